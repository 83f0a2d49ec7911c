"""What any input file is read into: lists, records and text.

Scalars stay as they were typed, since a choice of `No` or `1.10` is neither false nor 1.1.
"""

from functools import lru_cache
from typing import TypeAlias

from mothman_eval.core.text import clean
from mothman_eval.errors import MothmanError


class Record(dict[str, "Value"]):
    """A mapping with lower-case keys, which knows its line where the format tells."""

    line: int | None = None
    _spellings: dict[str, str] | None = None

    def as_typed(self, key: str) -> str:
        return (self._spellings or {}).get(key, key)

    def put(self, typed: str, value: "Value", place: str) -> None:
        if (key := record_key(typed)) != typed:
            self._spellings = self._spellings or {}
            self._spellings[key] = typed
        if key in self:
            raise MothmanError(f"{place}: the key {key} is given twice. Keep one.")
        self[key] = value


Value: TypeAlias = str | list["Value"] | Record | None


@lru_cache(maxsize=1024)
def record_key(typed: str) -> str:
    return clean(typed).lower()
