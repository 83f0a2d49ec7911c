"""Read multiple-choice questions as the first release did, each on one line and with no context.

Recorded requests were built this way, so it can never change. Notes say what it loses.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from mothman_eval.brainteaser import is_official_id
from mothman_eval.core import text_of
from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.choices import read_choices
from mothman_eval.datasets.marks import without_own_marks
from mothman_eval.datasets.names import CASES, CONTEXT_NAME, NO_COLUMN
from mothman_eval.datasets.questions import Question, case_set_of
from mothman_eval.datasets.series import choice_columns
from mothman_eval.datasets.unused import UNSEEN, column_summary, unseen_prose
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.faults import Faults
from mothman_eval.files.records import Fields, Record, Value
from mothman_eval.files.tables import Table

_REMEDY = "To change that, set whole-questions = true in [tool.mothman], and record again."
_WITH_THE_SETTING = " and whole-questions = true"
_MOST_WORDS_IN_A_TAG = 2


def read_flat(
    table: Table,
    name: str,
    faults: Faults,
    flag: LabelsAsFlag | None,
    settings: Mapping[str, str],
    warns: bool,
) -> CaseSet:
    is_grouped = "group" in settings
    cases = case_set_of(table, _question, name, faults, flag, is_grouped)
    first = table.rows[0]
    names = {key: first.record.as_typed(key) for key in first.record}
    used: dict[str, list[str]] = {role: [] for role in CASES.roles.values()}
    for key in (key for key in CASES.roles if key in names):
        used[CASES.roles[key]].append(names[key])
    used["choices"] += (names[key] for key in choice_columns(first))
    used["group"] = [names["group"]] if is_grouped and "group" in names else []
    notes = []
    if not cases.is_labelled and "expected" in first.record:
        notes.append("If the answers are in the column expected, set column expected=expected.")
    if warns and not is_official_id(cases.cases[0].id):
        losses = [f"{each}. {_REMEDY}" for each in _losses(cases.cases, first, settings)]
        unseen = () if "context" in settings else unseen_prose(cases, used, _WITH_THE_SETTING)
        notes += losses or unseen
    return replace(
        cases,
        notes=(*cases.notes, *(f"{faults.file}: {each}" for each in notes)),
        reading=tuple(column_summary(names.values(), used)),
    )


def _question(row: Fields) -> Question:
    return Question(row, row.required("question"), read_choices(row), choice_columns(row))


def _losses(cases: Sequence[Case], first: Fields, settings: Mapping[str, str]) -> Iterator[str]:
    """Describe what reading the questions whole would show the model."""
    records = [case.record or Record() for case in cases]
    if settings.get("context", NO_COLUMN) != NO_COLUMN:
        yield f"{UNSEEN} the column {settings['context']}"
    unnamed = () if "context" in settings else (key for record in records for key in record)
    for key in dict.fromkeys(unnamed):
        words = (len(case.tags.get(key, "").split()) for case in cases)
        if (CONTEXT_NAME.fullmatch(key) or key == "prompt") and max(words) > _MOST_WORDS_IN_A_TAG:
            yield f"{UNSEEN} the column {key}"
    pairs = list(zip((case.id for case in cases), records, strict=True))
    if ids := [case_id for case_id, record in pairs if _has_lines(record["question"])]:
        yield f"{UNSEEN} the line breaks and indents of {listed(ids, 3)}"
    keys = ("choices", *choice_columns(first))
    if ids := [case_id for case_id, r in pairs if any(_has_lines(r.get(key), key) for key in keys)]:
        yield f"the choices of {listed(ids, 3)} lose their line breaks"
    with suppress(MothmanError):
        if lost := [key for key in choice_columns(first, whole=True) if key not in keys]:
            names = listed(list(map(first.record.as_typed, lost)))
            yield f"the column {names} is left out of the choices"
    if without_own_marks(cases[0].choices):
        yield "the choices keep their own letters, beside those of the prompt"


def _has_lines(cell: Value, key: str = "") -> bool:
    if isinstance(cell, list | Record):
        return any(map(_has_lines, cell.values() if isinstance(cell, Record) else cell))
    # A list that is typed into a cell may wrap between its items.
    return ("\\n" if key == "choices" else "\n") in text_of(cell).strip()
