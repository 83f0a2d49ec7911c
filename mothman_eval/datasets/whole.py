"""Read multiple-choice questions whole: with their context, line breaks and every choice."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from mothman_eval.brainteaser import is_official_id
from mothman_eval.core import clean, with_lines_kept
from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.datasets.case import CaseSet
from mothman_eval.datasets.choice_cells import (
    choices_in_cell,
    in_seeded_order,
    without_marks,
    wrong_answers,
)
from mothman_eval.datasets.choices import Choices, Tidy, checked_choices, in_columns
from mothman_eval.datasets.columns import (
    Column,
    Columns,
    cell_at,
    cell_text,
    standardize,
    without_cell,
)
from mothman_eval.datasets.marks import may_be_initials, split_choices
from mothman_eval.datasets.names import CASES, ROWS_TO_LOOK_AT, WRONG_ANSWER_NAME
from mothman_eval.datasets.questions import Question, case_set_of
from mothman_eval.datasets.roles import ANSWER, Roles, find_roles, has_choices, require_question
from mothman_eval.datasets.series import choice_columns
from mothman_eval.datasets.unused import column_summary, unseen_prose
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.faults import Faults
from mothman_eval.files.records import Fields, Record, Value
from mothman_eval.files.tables import Table

_MOVED = ("id", "expected", "group")
_BESIDE_CHOICES = "labels"


def read_whole(
    table: Table, name: str, faults: Faults, flag: LabelsAsFlag | None, settings: Mapping[str, str]
) -> CaseSet:
    columns = Columns(table.rows, faults.file)
    roles = find_roles(table, columns, settings)
    require_question(columns, roles)
    if not has_choices(table, columns, roles):
        raise _no_choices(columns)
    moved = {role: next(iter(roles[role]), ()) for role in _MOVED if role in roles}
    if (right := moved.get("expected")) in roles.get("choices", ()):
        roles["choices"] = (ANSWER, *(each for each in roles["choices"] if each != right))
    read = {role: each for role, each in roles.items() if role not in _MOVED}
    kept = {column[0] for each in read.values() for column in each if column != ANSWER}
    kept |= {key for key in columns.names if CASES.column_for(key) in read}
    standardize(table.rows, moved, kept)
    reader = _Reader(read, table.rows)
    cases = case_set_of(table, reader.question, name, faults, flag, bool(moved.get("group")))
    used = reader.used_columns(table.rows, moved, columns)
    notes = () if "context" in settings else unseen_prose(cases, used)
    names = [*columns.names.values(), *table.texts_beside]
    return replace(
        cases,
        notes=(*cases.notes, *(f"{faults.file}: {each}" for each in notes)),
        reading=(*column_summary(names, used), *reader.remarks),
    )


def _no_choices(columns: Columns) -> MothmanError:
    names = list(columns.names.values())
    return MothmanError(
        f"{columns.file}: choices is missing. Columns such as A, B, C or Option 1 serve too, or "
        f"name them with the setting column choices=NAME,NAME. It has {listed(names, 20)}."
    )


class _Reader:
    def __init__(self, roles: Roles, rows: Sequence[Fields]) -> None:
        self._question: Column = roles["question"][0] if "question" in roles else ("question",)
        self._context, self._choices = roles.get("context", ()), roles.get("choices", ())
        self._choice_names: dict[str, None] = {}
        self.remarks: dict[str, None] = {}
        """What was done to the choices, in order and once each."""
        sample = rows[:ROWS_TO_LOOK_AT]
        self._has_own_marks = 2 * sum(map(self._is_marked, sample)) >= len(sample)

    def question(self, row: Fields) -> Question:
        """Read a row, and take the cells that tell the right choice out of its record."""
        tidy = clean if is_official_id(row.text("id")) else with_lines_kept
        stem = tidy(_required(row, self._question))
        columns = self._choice_columns(row)
        self._choice_names |= dict.fromkeys(_name(row, each) for each in columns)
        if is_split := columns[0] == self._question:
            stem, choices = self._split(stem, row, tidy)
        elif columns[0] == ANSWER:
            choices = self._right_and_wrong(stem, columns[1:], row, tidy)
        else:
            choices = self._listed(columns, row, tidy)
        used = {self._question[0], *(each[0] for each in columns)}
        if choices.right is not None:
            for column in (*columns, (_BESIDE_CHOICES,)):
                row.record = without_cell(row.record, column)
        context = "\n\n".join(filter(None, (tidy(cell_text(row.record, c)) for c in self._context)))
        if "question" in used and (is_split or len(self._question) > 1):
            row.record["question"] = stem  # for templates, which get the choices apart
        choices = choices._replace(is_lenient=True)
        return Question(row, stem, choices, used, context, may_count_from_one=len(columns) > 1)

    def used_columns(
        self, rows: Sequence[Fields], moved: Mapping[str, Column], columns: Columns
    ) -> dict[str, list[str]]:
        """Return the typed names of each role's columns."""
        used = {
            "question": [_name(rows[0], self._question)],
            "context": [_name(rows[0], each) for each in self._context],
            "choices": list(self._choice_names),
        }
        if _BESIDE_CHOICES in columns.names and len(self._choice_names) == 1:
            used["their labels"] = [columns.names[_BESIDE_CHOICES]]
        for role in _MOVED:
            named = (n for k, n in columns.names.items() if CASES.role_for(k) == role)
            used[role] = [columns.name_of(moved[role])] if moved.get(role) else []
            used[role] += named if role not in moved else ()
        return used

    def _choice_columns(self, row: Fields) -> Sequence[Column]:
        return self._choices or [(k,) for k in choice_columns(row, whole=True)] or [("choices",)]

    def _is_marked(self, row: Fields) -> bool:
        with suppress(MothmanError):  # reported when the row is read
            choices = _choices_in(self._choice_columns(row), row, clean)
            return without_marks(choices) is not choices
        return False

    def _listed(self, columns: Sequence[Column], row: Fields, tidy: Tidy) -> Choices:
        choices = _choices_in(columns, row, tidy)
        if choices.right is not None:
            self.remarks["The right choice is the one with the highest score."] = None
        if may_be_initials(choices.texts) and not self._has_own_marks:
            return choices
        if (bare := without_marks(choices)) is not choices:
            self.remarks["The choices' own letters or numbers are taken off."] = None
        return bare

    def _split(self, text: str, row: Fields, tidy: Tidy) -> tuple[str, Choices]:
        if not (split := split_choices(text)) or not split.stem:
            raise row.error(
                f"{_name(row, self._question)} has no question followed by choices marked (A), "
                "(B) and so on. Add them, or set scorer for a table with no choices."
            )
        self.remarks["The choices are taken out of the question's text."] = None
        return split.stem, checked_choices([*split.choices], row, tidy)

    def _right_and_wrong(
        self, stem: str, wrong: Sequence[Column], row: Fields, tidy: Tidy
    ) -> Choices:
        cells = [_required(row, ANSWER), *(each for c in wrong for each in _wrong_in(row, c))]
        self.remarks["The right answer stands among the wrong ones in a seeded order."] = None
        return in_seeded_order(checked_choices(cells, row, tidy), stem)


def _choices_in(columns: Sequence[Column], row: Fields, tidy: Tidy) -> Choices:
    if len(columns) > 1:
        return in_columns({".".join(c): cell_at(row.record, c) for c in columns}, row, tidy)
    cell = cell_at(row.record, columns[0])
    return choices_in_cell(cell, row.record.get(_BESIDE_CHOICES), row, tidy)


def _wrong_in(row: Fields, column: Column) -> Iterator[Value]:
    name = WRONG_ANSWER_NAME.fullmatch(column[-1])
    yield from wrong_answers(cell_at(row.record, column), bool(name and name["plural"]))


def _required(row: Fields, column: Column) -> str:
    """Return a cell's text as typed, and refuse one that is empty or no text."""
    if len(column) > 1:
        key = ".".join(column)
        row, column = Fields(Record({key: cell_at(row.record, column)}), row.place), (key,)
    row.required(column[0])
    return row.text(column[0])


def _name(row: Fields, column: Column) -> str:
    return ".".join((row.record.as_typed(column[0]), *column[1:]))
