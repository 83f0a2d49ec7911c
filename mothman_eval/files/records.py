"""The values that every input file is parsed into (lists, records and text), and their checks.

Scalars stay as they were typed, since a choice of `No` or `1.10` is neither false nor 1.1.
"""

import json
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeAlias

from mothman_eval.core import clean, without_surrogates
from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files.faults import Faults, RowError, row_error


class Bare(str):
    """A number, true or false that was typed without quotes. `typed_value` gives it its type."""

    __slots__ = ()


class _Decimal(float):
    """A float that prints as it was typed."""

    def __init__(self, text: str) -> None:
        self._text = str(text)

    def __str__(self) -> str:
        return self._text


class Record(dict[str, "Value"]):
    """A mapping with lower-case keys. It has its line number, if the format gives one."""

    line: int | None = None
    spellings: dict[str, str] | None = None

    def as_typed(self, key: str) -> str:
        return (self.spellings or {}).get(key, key)

    def put(self, typed: str, value: "Value", place: str) -> None:
        if (key := record_key(typed)) != typed:
            self.spellings = self.spellings or {}
            self.spellings[key] = typed
        if key in self:
            raise MothmanError(f"{place}: the key {key} is given twice. Keep one.")
        self[key] = value


Value: TypeAlias = str | list["Value"] | Record | None


def typed_value(value: Value) -> Any:
    """Convert a value to what a JSON parser would give, with its keys as they were typed."""
    if isinstance(value, Record):
        return {value.as_typed(key): typed_value(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(typed_value, value))
    if isinstance(value, Bare):
        with suppress(ValueError):  # Python refuses an integer of thousands of digits
            return json.loads(value.lower(), parse_float=_Decimal)
    return value and without_surrogates(str(value))


@lru_cache(maxsize=1024)
def record_key(typed: str) -> str:
    return clean(typed).lower()


class Fields:
    """Reads a record's values, and raises errors that name the record's place in its file."""

    def __init__(self, value: Value, place: str) -> None:
        self.place = place
        if not isinstance(value, Record):
            raise self.error("expected keys with values here, in the form key: value.")
        self.record = value

    def error(self, problem: str) -> RowError:
        return row_error(self.place, problem)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.record:
            if key not in keys:
                hint = did_you_mean(key, keys) or f" The keys are {', '.join(keys)}."
                raise self.error(f"unknown key {key}.{hint}")

    def check_format(self, newest: int) -> None:
        found = self.text("format") or "1"
        if found not in map(str, range(1, newest + 1)):
            raise self.error(
                f"format {found} is not one that this release reads (up to {newest}). "
                "Upgrade mothman-eval."
            )

    def text(self, key: str) -> str:
        value = self.record.get(key)
        if not isinstance(value, str | None):
            raise self.error(
                f"{key} must be text, not a list or keys with values. Put quotes round it."
            )
        return without_surrogates(str(value or ""))

    def required(self, key: str) -> str:
        if text := clean(self.text(key)):
            return text
        raise self.error(self.lacks(key))

    def lacks(self, key: str) -> str:
        if key in self.record:
            return f"{key} is empty. Fill it in."
        typo = next((other for other in self.record if did_you_mean(other, [key])), None)
        hint = f" Is {typo} a misspelling of it?" if typo else " Add it."
        return f"{key} is missing.{hint}"

    def whole_number(self, key: str) -> int | None:
        text = clean(self.text(key)).removesuffix(".0")  # as pandas writes whole numbers
        if text and not re.fullmatch(r"-?\d{1,15}", text):
            raise self.error(f"{key} {text} is not a whole number.")
        return int(text) if text else None


def each_record(values: Value, file: str, singular: str, plural: str) -> Iterator[Fields]:
    if not isinstance(values, list):
        raise MothmanError(f"{file}: expected a list of {plural}.")
    for number, value in enumerate(values, 1):
        line = value.line if isinstance(value, Record) else None
        yield Fields(value, f"{file}, line {line}" if line else f"{file}, {singular} {number}")


def given_ids(rows: Sequence[Fields], read: Callable[[Fields], str], faults: Faults) -> list[str]:
    """Read the rows' ids, check that they differ, and add each to its row's place."""
    found = faults.each(rows, lambda row: (read(row), row))
    try:
        check_distinct(found, "Rename one, or add the setting column id=none.")
    except RowError as fault:
        faults.add(fault)
    for case_id, row in found:
        row.place += f" ({case_id})"
    return [case_id for case_id, _ in found]


def check_distinct(ids: Iterable[tuple[str, Fields]], remedy: str) -> None:
    """Refuse duplicate ids, ignoring case: ids name files, and some file systems ignore it."""
    first: dict[str, Fields] = {}
    repeats = [(key, row) for key, row in ids if first.setdefault(key.casefold(), row) is not row]
    if repeats:
        (case_id, row), others = repeats[0], list(dict.fromkeys(each for each, _ in repeats[1:]))
        earlier = first[case_id.casefold()].place.rpartition(", ")[2]
        more = f" Also repeated: {listed(others)}." if others else ""
        raise row.error(f"duplicate id {case_id}, first used at {earlier}. {remedy}{more}")
