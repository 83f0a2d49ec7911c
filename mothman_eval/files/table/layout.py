"""What a kind of table holds, and what people call its columns."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from mothman_eval.errors import MothmanError
from mothman_eval.files.fields import Fields

ID_NAMES = ("question id", "case id", "qid")


@dataclass(frozen=True)
class Table:
    rows: Sequence[Fields]
    is_sheet: bool = False
    """Cells under a header, where nothing but convention says what a number means."""
    has_format: bool = False
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Layout:
    singular: str
    plural: str
    key_column: str
    """The column by which a header or a row is known."""
    other_names: Mapping[str, Sequence[str]]
    never_doubled: Collection[str] = ()
    """Columns that another name may not stand beside, since either might be the one meant."""
    newest_format: int = 1
    may_map_ids: bool = False
    """Whether `id: value` pairs are a table too."""

    def known_as(self, key: str) -> str | None:
        return self._columns.get(_squeezed(key))

    def has_key_column(self, keys: Collection[str]) -> bool:
        return any(self.known_as(key) == self.key_column for key in keys)

    def renaming(self, keys: Collection[str], place: str) -> dict[str, str]:
        """Our name for each key that has another. Beside our own name, the others stay free."""
        found: dict[str, str] = {}
        for key in keys:
            column = self.known_as(key)
            if not column or (column in keys and column not in self.never_doubled):
                continue
            if found.setdefault(column, key) != key:
                raise MothmanError(
                    f"{place}: both {found[column]} and {key} could be the {column}. "
                    f"Call the right one {column}, and the other something else, such as note."
                )
        return {key: column for column, key in found.items() if key != column}

    @cached_property
    def _columns(self) -> dict[str, str]:
        return {
            _squeezed(name): column
            for column, others in self.other_names.items()
            for name in (column, *others)
        }


@lru_cache(maxsize=1024)
def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
