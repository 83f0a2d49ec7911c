import csv
import datetime
import io
import json
import sys
import tempfile
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.core import clean
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.case import Case
from mothman_eval.errors import MothmanError
from mothman_eval.files import MOST_ROWS
from support.seeded import seeded

HEADER = ["id", "question", "A", "B", "answer"]
ROWS = [["Q1", "Caf\u00e9; or \u201ctea\u201d, then?", "No", "1.10", "B"]]
EXPECTED = (Case("Q1", ROWS[0][1], ("No", "1.10"), 1),)


def delimited(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(rows, change=lambda book: None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(data)
    return data.getvalue()


def load(content, name="quiz.csv"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_cases(path).cases


@pytest.mark.parametrize(
    "content",
    [
        delimited([HEADER, *ROWS]).encode("utf-8-sig"),
        delimited([HEADER, *ROWS], ";").encode("cp1252"),
        delimited([HEADER, *ROWS], "\t").encode("utf-16"),
        "sep=;\n" + delimited([HEADER, *ROWS], ";"),
        delimited([["Question", "set 2"], [], HEADER, [""] * 5, *ROWS, [], HEADER]),
        delimited([["", *HEADER, ""], ["17", *ROWS[0], ""]]),
        delimited([[" ID", "Question\nText", "a", "b ", "Correct Answer"], *ROWS]),
        delimited([HEADER, [" Q1 ", ROWS[0][1].replace(" ", "\n "), "No ", " 1.10", "b"]]),
        # Its bytes hold the time, so as an id they could differ between xdist's workers.
        pytest.param(workbook([["My quiz"], [], HEADER, [], [*ROWS[0], "a note"]]), id="xlsx"),
    ],
)
def test_a_sheet_reads_the_same_however_it_was_saved(content):
    assert load(content) == EXPECTED


@pytest.mark.parametrize("name", ["quiz.json", "quiz.jsonl", "quiz.txt"])
@pytest.mark.parametrize("form", ["{}", "[{}]", '{{"data": [{}]}}', "\n{}\n\n"])
def test_json_and_json_lines_read_under_either_name(name, form):
    assert load(form.format(json.dumps(dict(zip(HEADER, ROWS[0], strict=True)))), name) == EXPECTED


def test_a_tsv_without_quoting_may_open_a_cell_with_a_quotation():
    (case,) = load('question\tA\tB\n"Why" is asked?\tx\ty\n', "quiz.tsv")
    assert case.question == '"Why" is asked?'
    cases = load('question\tA\tB\n"Twas when?\tx\ty\nIs it 12"\tx\ty\n', "quiz.tsv")
    assert [case.question for case in cases] == ['"Twas when?', 'Is it 12"']


@pytest.mark.parametrize(
    ("value", "number_format", "seen"),
    [
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (0.5, "0%", "50%"),
        (1200, "#,##0", "1,200"),
        (0.1 + 0.2, "General", "0.3"),
        (12.5, "0", "13"),
        (4 / 3, "# ?/?", "1 1/3"),
        (5, '0.0# "kg"', "5.0 kg"),
        (-1500, "#,##0.00\\ [$\u20ac-407]", "-1,500.00 \u20ac"),
        (5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "$5.00"),
        (1500, "0.00E+00", "1500"),
        (True, "General", "TRUE"),
        (datetime.date(2020, 2, 29), "yyyy-mm-dd", "2020-02-29"),
    ],
)
def test_a_workbooks_cell_is_what_a_person_sees(value, number_format, seen):
    def formatted(book):
        book.active["C2"].number_format = number_format

    (case,) = load(workbook([HEADER, ["Q1", "Why?", value, "No", "A"]], formatted), "quiz.xlsx")
    assert case.choices == (seen, "No")


def test_the_sheet_with_the_header_is_found_and_a_hidden_one_is_not():
    def add_sheets(book):
        book.copy_worksheet(book.active).sheet_state = "hidden"
        book.create_sheet("Notes", 0).append(["Read", "me"])

    assert load(workbook([HEADER, *ROWS], add_sheets), "quiz.xlsx") == EXPECTED


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


ALIAS_BOMB = "a0: &a0 [lol]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12)
)
# From 3.13, Python points at a trailing comma, not at the bracket after it.
COMMA_COLUMN = 3 if sys.version_info >= (3, 13) else 4
FAULTS = {
    "line 2: this row has 6 cells": ("quiz.csv", ",".join(HEADER) + "\nQ1,Why, now?,x,y,A"),
    "line 2: a quoted cell": ("quiz.csv", ",".join(HEADER) + '\nQ1,"Why?,x,y,A\n'),
    "two columns are named a": ("quiz.csv", delimited([[*HEADER, "a"], *ROWS])),
    "Is qestion meant": ("quiz.csv", "qestion,A,B\nWhy?,x,y"),
    "both gold and target could be the answer": ("quiz.csv", "question,A,B,gold,target\nQ,x,y,A,B"),
    "there are no cases": ("quiz.csv", delimited([HEADER])),
    "row 2: the formula in C2": ("quiz.xlsx", workbook([HEADER, ["Q1", "Q", "=1+1", "y", "A"]])),
    "b is the spreadsheet error": ("quiz.xlsx", workbook([HEADER, ["Q1", "Q", "x", "#NAME?"]])),
    "the sheets Sheet and Sheet Copy": (
        "quiz.xlsx",
        workbook([HEADER, *ROWS], lambda book: book.copy_worksheet(book.active)),
    ),
    "is damaged": ("quiz.xlsx", workbook([HEADER, *ROWS])[:900]),
    "is not a workbook": ("quiz.xlsx", zipped({"other.txt": "x"})),
    "old .xls file": ("quiz.xls", b"\xd0\xcf\x11\xe0" + bytes(99)),
    "would unpack to 20 MiB": ("quiz.xlsx", zipped({"xl/workbook.xml": bytes(20 * 2**20)})),
    "the aliases expand": ("quiz.yaml", ALIAS_BOMB),
    "nested more than 32 deep": ("quiz.json", "[" * 40 + "]" * 40),
    "line 1: nested more than 32": ("quiz.json", "[" * 100_000),
    f"line 1, column {COMMA_COLUMN}.*Remove any comma": ("quiz.json", "[1,]"),
    "limit of 500,000 rows": ("quiz.json", json.dumps(["x"] * (MOST_ROWS + 1))),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_faulty_table_is_refused_with_its_cause(message):
    name, content = FAULTS[message]
    with pytest.raises(MothmanError, match=f"{name}.*{message}"):
        load(content, name)


texts = st.text(" \n\t,;|\"'\\[]:#-ab01\u00e9\u2019", max_size=12).filter(str.strip)
questions = st.tuples(texts, st.lists(texts, min_size=2, max_size=5), st.integers(0, 1))


def as_records(rows):
    return [{"question": q, "choices": choices, "label": "AB"[n]} for q, choices, n in rows]


def as_columns(rows):
    header = ["Question", "Answer", *(f"Option {n}" for n in range(1, 6))]
    return [header, *([q, "AB"[n], *choices] for q, choices, n in rows)]


def as_lists(rows, spell):
    return [["question", "choices", "label"], *([q, spell(c), "AB"[n]] for q, c, n in rows)]


def as_tsv(rows):
    # With tabs and line breaks in its cells, a quoted file can also be a valid unquoted one.
    cells = [[cell.replace("\t", " ") for cell in row] for row in as_columns(rows)]
    return delimited(cells, "\t").encode("utf-16")


WRITERS = {
    "quiz.yaml": lambda rows: yaml.safe_dump(as_records(rows)),
    "quiz.json": lambda rows: json.dumps(as_records(rows), indent=1),
    "quiz.jsonl": lambda rows: "\r\n".join(map(json.dumps, as_records(rows))),
    "quiz.csv": lambda rows: delimited(as_columns(rows), ";").encode("utf-8-sig"),
    "quiz.tsv": as_tsv,
    "python.csv": lambda rows: delimited(as_lists(rows, repr)),
    "json.csv": lambda rows: delimited(as_lists(rows, json.dumps)),
    "quiz.xlsx": lambda rows: workbook(as_columns(rows)),
}


@seeded
@given(st.lists(questions, min_size=1, max_size=3), st.sampled_from(list(WRITERS)))
def test_every_format_gives_back_what_was_written(rows, name):
    rows = [(question, [f"{choice}x" for choice in choices], n) for question, choices, n in rows]
    found = [(case.question, case.choices, case.label) for case in load(WRITERS[name](rows), name)]
    assert found == [(clean(q), tuple(map(clean, choices)), n) for q, choices, n in rows]


@seeded
@given(st.sampled_from(list(WRITERS)), st.integers(0, 5000), st.binary(max_size=3), st.booleans())
def test_a_damaged_file_loads_or_is_refused_and_never_crashes(name, place, noise, is_cut):
    content = WRITERS[name]([("Why?", ["Yes", "No"], 1)] * 2)
    data = content if isinstance(content, bytes) else content.encode()
    place %= len(data)
    try:
        cases = load(data[:place] + noise + (b"" if is_cut else data[place + 1 :]), name)
    except MothmanError as error:
        is_named = name in str(error)
        assert is_named
    else:
        assert all(case.label in (None, *range(len(case.choices))) for case in cases)
