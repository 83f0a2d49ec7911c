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

    def put(self, key: str, value: "Value", place: str) -> None:
        key = record_key(key)
        if key in self:
            raise MothmanError(f"{place}: the key {key} is given twice. Keep one.")
        self[key] = value


Value: TypeAlias = str | list["Value"] | Record | None


@lru_cache(maxsize=1024)
def record_key(typed: str) -> str:
    return clean(typed).lower()
