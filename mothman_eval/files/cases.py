"""Cases files: any table of questions."""

import difflib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from mothman_eval.core.case import Case, CaseSet, are_variant_ids
from mothman_eval.core.text import clean, digest
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.answers import (
    Answer,
    FormFlag,
    forms_that_fit,
    index_of_text,
    labels_in_any_form,
    labels_in_form,
    read_answer,
)
from mothman_eval.files.choices import choice_columns, read_choices
from mothman_eval.files.fields import Fields, check_distinct
from mothman_eval.files.json_values import value_of
from mothman_eval.files.table import read_table
from mothman_eval.files.table.layout import ID_NAMES, Layout, Table
from mothman_eval.files.table.records import record_table
from mothman_eval.files.values import Record
from mothman_eval.storage import shown

CASES_FORMAT = 1
CASES = Layout(
    "case",
    "cases",
    key_column="question",
    other_names={
        "id": ID_NAMES,
        "question": ("question text", "questions", "prompt", "puzzle", "riddle"),
        "choices": ("choice list", "options", "answer choices"),
        "label": ("answer index", "answer idx", "correct index", "gold label"),
        "answer": (
            *("correct", "correct answer", "correct choice", "correct option", "right answer"),
            *("answer key", "gold", "target", "ground truth"),
        ),
    },
    never_doubled=("label", "answer"),
    newest_format=CASES_FORMAT,
)

_PASSAGES = ("context", "passage", "article", "story", "paragraph", "prompt")
_WORDS_OF_A_TAG = 3
_NO_FLAG = FormFlag()
_ID_LENGTH = 12
# The official files repeat the choices under these keys, one of them misspelt.
_NOT_TAGS = ("choice_order", "distractor", "distrator", "unnamed: ")


def load_cases(path: Path, flag: FormFlag = _NO_FLAG) -> CaseSet:
    return _case_set_of(read_table(path, CASES), path.stem, shown(path), flag)


def cases_in_memory(
    rows: Sequence[object], name: str, place: str, flag: FormFlag = _NO_FLAG
) -> CaseSet:
    if not rows:
        raise MothmanError(f"{place}: there are no cases.")
    return _case_set_of(record_table(value_of(rows, place), place, CASES), name, place, flag)


def load_questions(path: Path) -> tuple[Case, ...]:
    """Without labels, so that no flag has to say how to read those."""
    rows = read_table(path, CASES).rows
    return tuple(Case(case_id, *question, None) for case_id, question in _questions(rows).items())


def _questions(rows: Sequence[Fields]) -> dict[str, tuple[str, tuple[str, ...]]]:
    ids = _given_ids(rows)
    questions = [(row.required("question"), read_choices(row)) for row in rows]
    return dict(zip(ids or _stable_ids(questions), questions, strict=True))


def _case_set_of(table: Table, name: str, file: str, flag: FormFlag) -> CaseSet:
    questions = _questions(table.rows)
    labels, note = _labels(table, [choices for _, choices in questions.values()], file, flag)
    has_variants = are_variant_ids(questions)
    cases = tuple(
        Case(case_id, question, choices, label, _tags(row), _stated_answer(row), has_variants)
        for (case_id, (question, choices)), label, row in zip(
            questions.items(), labels, table.rows, strict=True
        )
    )
    notes = (f"{file}: {each}" for each in (note, *_cautions(cases)) if each)
    return CaseSet(name, cases, notes=(*table.notes, *notes))


def _cautions(cases: Sequence[Case]) -> Iterator[str]:
    if ids := [case.id for case in cases if case.contradicts_itself]:
        yield f"the answer is not the labelled choice in {listed(ids)}. The label counts."
    for key in _PASSAGES:
        if any(len(case.tags.get(key, "").split()) > _WORDS_OF_A_TAG for case in cases):
            yield f"{key} is a tag, which the model does not see. Put its text in the question."


def _given_ids(rows: Sequence[Fields]) -> list[str]:
    if not _is_in_use("id", rows):
        return []
    ids = [row.required("id") for row in rows]
    check_distinct(zip(ids, rows, strict=True), "Rename one.")
    for case_id, row in zip(ids, rows, strict=True):
        row.place += f" ({case_id})"
    return ids


def _stable_ids(questions: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """From the text alone, so adding or sorting rows loses no cassette. This can never change."""
    seen: Counter[str] = Counter()
    ids = []
    for question in questions:
        made = f"q-{digest(question)[:_ID_LENGTH]}"
        seen[made] += 1
        ids.append(made if seen[made] == 1 else f"{made}-{seen[made]}")
    return ids


def _is_in_use(column: str, rows: Sequence[Fields]) -> bool:
    return any(row.text(column).strip() for row in rows)


def _labels(
    table: Table, choices: Sequence[Sequence[str]], file: str, flag: FormFlag
) -> tuple[Sequence[int | None], str]:
    """With a note where the file left something to be inferred."""
    # Hugging Face marks a test split's hidden labels so.
    is_hidden = len(table.rows) > 1 and all(row.text("label") == "-1" for row in table.rows)
    if is_hidden or not (_is_in_use("label", table.rows) or _is_in_use("answer", table.rows)):
        _refuse_misspelt_label(table.rows[0])
        return [None] * len(choices), "no label or answer is given, so nothing can be scored."
    column = "label" if _is_in_use("label", table.rows) else "answer"
    answers = [
        read_answer(row, "answer" if _gives_answer_only(row) else column, its_choices)
        for row, its_choices in zip(table.rows, choices, strict=True)
    ]
    if form := flag.value or _form_that_the_texts_confirm(answers):
        return labels_in_form(answers, form, flag), ""
    # In our own format, labels count from 0.
    if not table.is_sheet and all(each.column == "label" and each.is_number for each in answers):
        labels = labels_in_form(answers, "0", flag)
        if table.has_format or 0 in labels:
            return labels, ""
        return labels, f"no label is 0. They are read from 0; {flag.name}=1 reads them from 1."
    labels = labels_in_any_form(answers, file, flag)
    if forms_that_fit(answers) == ["1"]:
        return labels, "answers are read as counting from 1, since from 0 some are out of range."
    return labels, ""


def _gives_answer_only(row: Fields) -> bool:
    return "answer" in row.record and "label" not in row.record


def _form_that_the_texts_confirm(answers: Sequence[Answer]) -> str | None:
    """A file may give each answer twice, as a label and as text."""
    votes: Counter[str] = Counter()
    for answer in answers:
        if stated := _stated_answer(answer.row):
            index = index_of_text(stated, answer.choices)
            votes.update(form for form, meant in answer.meanings.items() if meant == index)
    fitting = forms_that_fit(answers)
    return next(
        (f for f, count in votes.items() if f in fitting and 2 * count > len(answers)), None
    )


def _refuse_misspelt_label(row: Fields) -> None:
    for column in ("label", "answer"):
        others = set(row.record) - {"label", "answer", *choice_columns(row)}
        if typos := difflib.get_close_matches(column, others, n=1, cutoff=0.8):
            raise row.error(f"{column} is missing. Is {typos[0]} a misspelling of it? Rename it.")


def _stated_answer(row: Fields) -> str:
    answer = row.record.get("answer")
    return clean(answer) if isinstance(answer, str) and row.record.get("label") else ""


def _tags(row: Fields) -> dict[str, str]:
    """Any other key is a tag, at the top of the case or under `tags`."""
    found = dict(row.record)
    for key in (*CASES.other_names, *choice_columns(row)):
        found.pop(key, None)
    if isinstance(nested := found.get("tags"), Record):
        found |= nested
    tags = {}
    for key, value in found.items():
        texts = value if isinstance(value, list) else [value]
        text = ", ".join(clean(text) for text in texts if isinstance(text, str))
        if text and not key.startswith(_NOT_TAGS):
            tags[key] = text
    return tags
