"""Find the columns of a user's table by name and by role. Dots in a name reach into nested rows."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mothman_eval.core import text_of
from mothman_eval.datasets.case import label_texts
from mothman_eval.datasets.names import CASES, CASES_FORMAT, NO_COLUMN
from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files.records import Fields, Record, Value, record_key, typed_value
from mothman_eval.files.tables import Layout, name_key

# The first of these that a table has plays the role, unless the user names another.
USUAL_NAMES = {
    "id": ("id", "question id", "case id", "qid"),
    "question": (
        *("question", "text", "input", "query", "prompt", "message", "ticket"),
        *("utterance", "sentence", "body", "content"),
    ),
    "context": ("context",),
    "choices": ("choices",),
    "expected": ("expected", "label", "answer", "target"),
    "group": ("group",),
}
Column = tuple[str, ...]
"""The keys that lead from a row to a cell."""
_TWO_WORDS = re.compile(r"[A-Za-z]+ [A-Za-z]+")
_SHORT_LABELS = (re.compile(r"[A-Za-z]"), re.compile(r"-?\d{1,2}"))


@dataclass(frozen=True)
class AnyColumns(Layout):
    """A table whose columns keep their own names. `other_names` only helps to find its header."""

    is_numbered: bool = False
    """Whether the user names its columns by number, as it has no header."""

    def renaming(self, keys: Iterable[str], place: str) -> dict[str, str]:
        return {}

    def has_key_column(self, keys: Iterable[str]) -> bool:
        return any(map(self.column_for, keys))

    def header_score(self, cells: Sequence[str]) -> tuple[int, int]:
        """Prefer a row that names the question or the answer, to the first with two cells."""
        roles = [self.column_for(cell) for cell in cells if cell.strip()]
        if len(roles) > 1:
            return int("expected" in roles or "question" in roles), 1
        return 0, int(roles == ["question"])

    def starts_with_data(self, top: Sequence[Sequence[str]]) -> bool:
        """Whether the first row is like the others, with a label where they have one."""
        first, *others = rows = [[cell.strip() for cell in row] for row in top]
        alike = [row for row in others if len(row) == len(first) and row != first]
        if len(first) < 2 or 2 * (len(alike) + 1) <= len(rows):
            return False
        roles = [{self.column_for(cell) for cell in row} - {None} for row in rows]
        if self.is_numbered:
            numberings = (label_texts(len(first), start) for start in ("0", "1"))
            return not roles[0] and first not in numberings
        if roles[0] or all(map(_may_be_a_name, first)) or any(len(each) > 1 for each in roles):
            return False
        for end in (0, -1):
            label, below = first[end], [row[end] for row in alike]
            kinds = (k for k in _SHORT_LABELS if k.fullmatch(label))
            if any(2 * sum(map(bool, map(k.fullmatch, below))) >= len(below) for k in kinds):
                return True
            if label and label in below and not any(roles):
                return True
        return False


def _may_be_a_name(cell: str) -> bool:
    return not is_prose(cell) or bool(_TWO_WORDS.fullmatch(cell))


def is_prose(text: str) -> bool:
    """Whether a text has several words, or is in a script that needs no spaces."""
    return " " in text.strip() or not text.isascii()


def layout_for(
    roles: Mapping[str, str],
    whole: bool = False,
    kind: type[AnyColumns] = AnyColumns,
    usual_names: Mapping[str, Sequence[str]] = USUAL_NAMES,
) -> Layout:
    return kind(
        "case",
        "cases",
        "question",
        {**usual_names, **_names_in_settings(roles)},
        newest_format=CASES_FORMAT,
        as_first_release=not whole,
        is_numbered=roles.get("question", "").isdecimal(),
    )


def _names_in_settings(roles: Mapping[str, str]) -> dict[str, tuple[str, ...]]:
    """Return the names that the `column` setting gives, by which a header can be known."""
    named = {role: name for role, name in roles.items() if name != NO_COLUMN}
    return {role: (name,) for role, name in named.items() if not name.isdecimal()}


class Columns:
    """The columns that any of a table's rows has."""

    def __init__(self, rows: Sequence[Fields], file: str) -> None:
        self._rows, self.file = rows, file
        self.names: dict[str, str] = {}
        """Each column's name as it was typed, by its key."""
        for row in rows:
            if not row.record.keys() <= self.names.keys():
                self.names = {key: row.record.as_typed(key) for key in row.record} | self.names

    def find(self, name: str) -> Column | None:
        if (key := record_key(name)) in self.names:
            return (key,)
        nested = tuple(key.split("."))
        cells = (cell_at(row.record, nested) for row in self._rows if nested[0] in self.names)
        if "." in key and any(cell is not None for cell in cells):
            return nested
        return next(((each,) for each in self.names if name_key(each) == name_key(name)), None)

    def require(self, name: str, purpose: str) -> Column:
        if column := self.find(name):
            return column
        known = list(self.names.values())
        hint = did_you_mean(name, known) or f" Its columns are {listed(known, 20)}."
        raise MothmanError(f"{self.file} has no column {name}, which is named {purpose}.{hint}")

    def name_of(self, column: Column) -> str:
        return ".".join((self.names[column[0]], *column[1:]))

    def named(self, roles: Mapping[str, str]) -> dict[str, Column]:
        """Find the columns that the user gave a role. A role that is to have none gets ()."""
        return {role: self._named(role, name) for role, name in roles.items()}

    def named_lists(self, roles: Mapping[str, str]) -> dict[str, tuple[Column, ...]]:
        """Find them where the context and the choices may be several, with commas between."""
        found = {}
        for role, text in roles.items():
            is_list = role in ("context", "choices") and not self.find(text)
            names = filter(None, map(str.strip, text.split(","))) if is_list else [text]
            found[role] = tuple(filter(None, (self._named(role, name) for name in names)))
        return found

    def _named(self, role: str, name: str) -> Column:
        if name == NO_COLUMN and role != "question" and not self.find(name):
            return ()
        return self.require(name, f"in column {role}={name}")

    def by_role(self, roles: Mapping[str, str]) -> dict[str, Column]:
        """Find each role's column, by the user's word or else by its usual name."""
        found = self.named(roles)
        for role in (role for role in USUAL_NAMES if role not in found):
            usual = [c for c in map(self.find, USUAL_NAMES[role]) if c and c not in found.values()]
            if role == "expected" and len(usual) > 1 and usual[0] != ("expected",):
                one, other = (self.names[column[0]] for column in usual[:2])
                raise MothmanError(
                    f"{self.file}: both {one} and {other} could hold the expected answer. "
                    f"Name the right one, as in the setting column expected={one}."
                )
            found |= {role: usual[0]} if usual else {}
        return {role: column for role, column in found.items() if column}


def standardize(
    rows: Sequence[Fields], roles: Mapping[str, Column], kept: Collection[str] = ()
) -> None:
    """Rename the columns that have these roles or a usual name, apart from those to be kept."""
    keys = {"answer" if role == "expected" else role: column for role, column in roles.items()}
    replaced = {*keys, *(CASES.exclusive if "answer" in keys else ())}
    renamings: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows:
        cells = {key: cell_at(row.record, column) for key, column in keys.items() if column}
        record = without_cell(row.record, keys.get("answer") or ("",))
        spellings = {key: record.as_typed(c[0]) for key, c in keys.items() if len(c) == 1}
        for key in [k for k in record if (k,) in keys.values() or CASES.column_for(k) in replaced]:
            if key not in kept:
                del record[key]
        if (free := tuple(key for key in record if key not in kept)) not in renamings:
            renamings[free] = CASES.renaming(free, row.place)
        for key, name in renamings[free].items():
            record[name], spellings[name] = record.pop(key), record.as_typed(key)
        record.update(cells)
        record.spellings, row.record = (record.spellings or {}) | spellings, record


def cell_at(record: Record, column: Column) -> Value:
    value: Value = record
    for key in column:
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        else:
            value = value.get(key) if isinstance(value, Record) else None
    return value


def cell_text(record: Record, column: Column) -> str:
    """Return any cell as text: a list of texts as lines, and other structures as JSON."""
    cell = cell_at(record, column) if column else None
    if isinstance(cell, list) and all(isinstance(each, str) for each in cell):
        return "\n".join(map(str, cell))
    return str(cell) if isinstance(cell, str) else text_of(typed_value(cell))


def without_cell(record: Record, column: Column) -> Record:
    """Copy a row without one cell. A list that holds it goes as a whole."""
    key, *deeper = column
    rest = Record(record)
    rest.spellings = record.spellings
    if deeper and isinstance(inner := record.get(key), Record):
        rest[key] = without_cell(inner, tuple(deeper))
    else:
        rest.pop(key, None)
    return rest


def typed_cells(record: Record, names: Mapping[str, str]) -> dict[str, Any]:
    """Return these columns of a row under their typed names. One that it lacks is None."""
    return {name: typed_value(record.get(key)) for key, name in names.items()}


def as_variables(cells: Mapping[str, Any]) -> dict[str, Any]:
    """Name each cell as its file does, and also as a program can: "Ticket Text" as ticket_text."""
    return {**{variable_name(name): value for name, value in cells.items()}, **cells}


@lru_cache(maxsize=1024)
def variable_name(name: str) -> str:
    return re.sub(r"^(?=\d)", "_", re.sub(r"\W+", "_", name.lower()).strip("_"))
