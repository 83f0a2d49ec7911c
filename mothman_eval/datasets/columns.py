"""Find the columns of a user's table by name and by role. Dots in a name reach into nested rows."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mothman_eval.datasets import CASES_FORMAT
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


@dataclass(frozen=True)
class AnyColumns(Layout):
    """A table whose columns keep their own names. `other_names` only helps to find its header."""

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


def layout_for(roles: Mapping[str, str]) -> Layout:
    names = {role: (roles[role],) if role in roles else each for role, each in USUAL_NAMES.items()}
    return AnyColumns("case", "cases", "question", names, newest_format=CASES_FORMAT)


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
        if any(cell_at(row.record, nested) is not None for row in self._rows):
            return nested
        return next(((each,) for each in self.names if name_key(each) == name_key(name)), None)

    def require(self, name: str, purpose: str) -> Column:
        if column := self.find(name):
            return column
        known = list(self.names.values())
        hint = did_you_mean(name, known) or f" Its columns are {listed(known, 20)}."
        raise MothmanError(f"{self.file} has no column {name}, which is named {purpose}.{hint}")

    def named(self, roles: Mapping[str, str]) -> dict[str, Column]:
        """Find the columns that the user gave a role."""
        return {
            role: self.require(name, f"in column {role}={name}") for role, name in roles.items()
        }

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
        return found


def cell_at(record: Record, column: Column) -> Value:
    value: Value = record
    for key in column:
        if isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        else:
            value = value.get(key) if isinstance(value, Record) else None
    return value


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
