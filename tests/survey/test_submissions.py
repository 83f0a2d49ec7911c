import json
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.survey.questionnaire import question_hash
from mothman_eval.survey.submissions import load_submissions
from support.people import UNSURE, csv_text

CASES = (
    Case(
        "Q1", 'Who said "it\'s late", and why?', ("The moth's wife.", "A, B", "None of above."), 0
    ),
    Case("Q2", "=1+1 gives what?", ("=2", "-2", "None of above."), 1),
    Case("Q10", "Which lamp is lit?", ("The red one.", "The tall one.", "None of above."), 2),
)
TITLES = [f"{case.id} {case.question}" for case in CASES]
ROWS = [["The moth's wife.", "-2", "Unsure"], ["A, B", "=2", "The tall one."]]
PICKS = [{"Q1": 0, "Q2": 1, "Q10": UNSURE}, {"Q1": 1, "Q2": 0, "Q10": 1}]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_read(content=None, cases=CASES, name="export.csv", **dialect):
        if content is not None:
            text = content if isinstance(content, str) else csv_text(content, **dialect)
            (tmp_path / name).write_text(text, "utf-8")
        return load_submissions([tmp_path / name], CaseSet("quiz", tuple(cases)))

    return write_and_read


def picks_of(found):
    return [dict(each.picks) for each in found[0]]


def answers_file(answers, **changes):
    rows = [
        {"id": case.id, "question": question_hash(case.question), "answer": answer}
        for case, answer in zip(CASES, answers, strict=True)
    ]
    return json.dumps({"format": 1, "browser": "abc", "answers": rows} | changes)


@pytest.mark.parametrize(
    "title",
    [
        *("{id} {text}", "[{id}] {text}", "{id}: {text}", "{id}. {text}", "{id} - {text}"),
        *("({id}) {text}", "{text} ({id})", "{text}", "{id}", "[{id}]", "7. {text}", "'{text}"),
        *("  {id}\n{text} ", "Question 2: {text}"),
    ],
)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_header_is_an_id_a_question_or_both(read, title, delimiter):
    header = [title.format(id=case.id.lower(), text=case.question) for case in CASES]
    found = read([header, *ROWS], delimiter=delimiter)
    assert (picks_of(found), found[1]) == (PICKS, [])


def test_order_extra_columns_and_a_title_change_nothing(read):
    quiz = [each + suffix for each in TITLES[::-1] for suffix in ("", " [Score]", " [Feedback]")]
    rows = [
        [f"1/2/2026 10:00:0{n}", f"p{n}@example.org", "2 / 3"]
        + [cell for answer in row[::-1] for cell in (answer, "1 / 1", "")]
        for n, row in enumerate(ROWS)
    ]
    found = read([["Our survey"], [], ["Timestamp", "Username", "Total score", *quiz], *rows])
    assert (picks_of(found), found[1]) == (PICKS, [])


@pytest.mark.parametrize(
    ("cell", "column", "pick"),
    [
        (" THE  MOTH\u2019S\xa0WIFE ", 0, 0),
        ("a,b", 0, 1),
        ("unsure.", 0, UNSURE),
        ("\u2060=2", 1, 0),
        ("'-2", 1, 1),
    ],
)
def test_an_answer_is_matched_however_it_is_spaced_or_quoted(read, cell, column, pick):
    assert picks_of(read([[TITLES[column]], [cell]])) == [{CASES[column].id: pick}]


def test_an_answer_that_matches_no_choice_is_named_with_its_cell(read):
    rows = [["Time", *TITLES], ["", *ROWS[0]], ["", "The moths wives.", "2", "The tall one."]]
    with pytest.raises(MothmanError) as caught:
        read(rows)
    first, second, _ = str(caught.value).splitlines()
    assert first.startswith('export.csv, line 3, column B: "The moths wives." is no choice of Q1.')
    assert first.endswith('The nearest is "The moth\'s wife."')
    assert second.startswith('export.csv, line 3, column C: "2" is no choice of Q2.')


def test_choices_that_differ_only_in_case_are_never_confused(read):
    cases = [Case("Q1", "Which is the country?", ("Turkey", "turkey", "Unsure"), 0)]
    assert picks_of(read([["Q1"], ["turkey"], ["Unsure"]], cases)) == [{"Q1": 1}, {"Q1": 2}]
    with pytest.raises(MothmanError, match="could be several choices"):
        read([["Q1"], ["TURKEY"]], cases)


@pytest.mark.parametrize(("cell", "pick"), [("2.5", 0), ("10.0", 1), ("?-1", 2), ("7", 3)])
def test_a_number_is_matched_as_a_spreadsheet_saves_it(read, cell, pick):
    cases = [Case("Q1", "How much?", ("2.50", "10", "-1", "007", "1"), 0)]
    assert picks_of(read([["Q1"], [cell]], cases)) == [{"Q1": pick}]


@pytest.mark.parametrize(
    ("later", "earlier", "is_known"),
    [
        ("2/14/2026 9:00:00", "2/9/2026 10:00:00", True),
        ("1.3.2026 09:00", "14.2.2026 10:00", True),
        ("2026/02/14 1:00:00 PM EST", "2026/02/14 11:00:00 AM EST", True),
        ("2/1/2026 9:00:00", "1/2/2026 9:00:00", False),
    ],
)
def test_rows_are_put_in_time_unless_their_dates_read_two_ways(read, later, earlier, is_known):
    (first, second), _ = read([["Time", *TITLES], [later, *ROWS[0]], [earlier, *ROWS[1]]])
    assert (first.saved_at > second.saved_at) is is_known
    assert bool(first.saved_at) is is_known


def test_a_choice_that_stands_twice_is_right_if_either_is(read):
    assert picks_of(read([["Q1"], ["Ice"]], [Case("Q1", "?", ("Ice", "Ice"), 1)])) == [{"Q1": 1}]


def test_an_empty_cell_is_a_skipped_question(read):
    (found,), _ = read([TITLES, ["A, B", " "]])
    assert (found.picks, found.skipped) == ({"Q1": 1}, ("Q2", "Q10"))


def test_a_text_that_two_variants_share_goes_by_the_sheet_and_is_never_guessed(read):
    twins = [replace(case, id=f"{case.id}_SR") for case in CASES]
    twins[0] = replace(twins[0], question="Who spoke?")
    found = read([[case.question for case in twins], ROWS[1]], [*CASES, *twins])
    assert picks_of(found) == [{"Q1_SR": 1, "Q2_SR": 0, "Q10_SR": 1}]
    with pytest.raises(MothmanError, match="column A: Q2 and Q2_SR have this question"):
        read([[CASES[1].question], ["=2"]], [*CASES, *twins])


def test_questions_with_one_text_are_told_apart_by_their_answers(read):
    cases = [replace(case, question="Which is true?") for case in CASES]
    assert picks_of(read([["Which is true?"] * 3, *ROWS], cases)) == PICKS


def test_a_forms_own_numbers_are_not_taken_for_ids(read):
    cases = [replace(case, id=str(3 - n)) for n, case in enumerate(CASES)]
    header = [f"{n}. {case.question}" for n, case in enumerate(cases, 1)]
    assert picks_of(read([header, ROWS[1]], cases)) == [{"3": 1, "2": 0, "1": 1}]


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ([*TITLES[:2], "Which lamp was lit?"], "column C: .* is much like Q10"),
        (
            [*TITLES[:2], f"[Q1] {CASES[2].question}"],
            "the id is Q1, but the question is that of Q10",
        ),
        ([*TITLES[:2], "Q2"], "columns B and C are both Q2"),
        (["Time", "Name", "Age"], "none of the first 50 rows .* --cases"),
    ],
)
def test_a_doubtful_header_is_refused(read, header, message):
    with pytest.raises(MothmanError, match=message):
        read([header, *ROWS])


def test_a_numbered_consent_or_follow_up_column_is_no_question(read):
    cases = [Case(str(n), f"Does lamp {n} burn at dusk?", ("Yes", "No"), 0) for n in (1, 2)]
    header = ["1. Do you consent?", f"2. {cases[1].question}", "2. Does lamp 2 burn at dusk? Why?"]
    found = read([header, ["Yes", "No", "No"]], cases)
    assert picks_of(found) == [{"2": 1}]
    assert "column A" in found[1][0]


@pytest.mark.parametrize("case_id", ["#1", "(a)", "[x] y", "a. b"])
def test_the_scripts_headers_are_read_whatever_the_id(read, case_id):
    case = replace(CASES[2], id=case_id)
    assert picks_of(read([[f"[{case_id}] {case.question}"], ["Unsure"]], [case])) == [
        {case_id: None}
    ]


def test_other_wording_and_other_columns_are_noted(read):
    found = read([[*TITLES[:2], "Q10 Which lamp burns?", "Any remarks?"], [*ROWS[0], "Fun"]])
    assert picks_of(found) == PICKS[:1]
    assert "other words" in found[1][0]
    assert found[1][1].endswith('column D ("Any remarks?").')


def test_each_sheet_of_a_workbook_is_read_and_names_its_cells(read, tmp_path):
    book = openpyxl.Workbook()
    for title, row in zip(("First", "Second"), ROWS, strict=True):
        sheet = book.create_sheet(title)
        sheet.append(TITLES)
        sheet.append(row)
        sheet["B2"].data_type = "s"
    book.save(tmp_path / "export.xlsx")
    assert picks_of(read(name="export.xlsx")) == PICKS
    sheet["C2"] = "Blue"
    book.save(tmp_path / "export.xlsx")
    with pytest.raises(MothmanError, match="sheet Second, row 2, column C"):
        read(name="export.xlsx")


def test_a_folder_and_a_zip_stand_for_their_files(read, tmp_path):
    (folder := tmp_path / "back").mkdir()
    with zipfile.ZipFile(folder / "a.csv.zip", "w") as archive:
        archive.writestr("a.csv", csv_text([TITLES, ROWS[0]]))
        archive.writestr("__MACOSX/._a.csv", b"\0\0\0\0")
    for name, text in {
        "b.txt": f"Hi,\n{answers_file(ROWS[1])}\nBye",
        "notes.txt": "Hi",
        "base.html": "",
    }.items():
        (folder / name).write_text(text, "utf-8")
    found = read(name="back")
    assert picks_of(found) == PICKS
    assert found[1] == ["Left out, as no answers file or export: back/notes.txt."]


def test_an_answers_file_outlives_reordered_choices_and_notes_an_edited_question(read):
    cases = [replace(replace(CASES[0], order=(2, 1, 0)).as_shown, question="Who?"), CASES[1]]
    (found,), notes = read(answers_file(["The moth's wife.", None, "Unsure"]), cases, "a.json")
    assert (found.picks, found.skipped) == ({"Q1": 2}, ("Q2",))
    assert [note.rpartition(": ")[2] for note in notes] == [
        "Q10. Those answers are left out.",
        "Q1.",
    ]


def test_the_hash_in_answers_files_never_changes():
    assert question_hash("Which lamp is lit?") == "15049d8c"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("<!doctype html><p>", "is a web page"),
        ('{"format": 1, "results": []}', "a saved run"),
        (answers_file(ROWS[0], format=2), "Upgrade"),
        (answers_file(ROWS[0])[:-9], "not valid JSON"),
        (answers_file(["Blue", None, None]), 'answer 1: "Blue" is no choice of Q1'),
        ('{"answers": [{"id": "X", "answer": "a"}]}', "not among the cases of quiz: X"),
    ],
)
def test_what_is_no_answers_file_is_named(read, text, message):
    with pytest.raises(MothmanError, match=f"^a.json.*{message}"):
        read(text, name="a.json")
