"""Collect the faults of a file's rows, to report them all in one error."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from mothman_eval.errors import MothmanError, listed

_MOST_FAULTS = 1000
_MOST_KINDS = 100
_MOST_PLACES = 20
T = TypeVar("T")
R = TypeVar("R")


class RowError(MothmanError):
    """A fault of one row, after which the other rows can still be checked."""

    place = ""


def row_error(place: str, problem: str) -> RowError:
    error = RowError(f"{place}: {problem}")
    error.place = place
    return error


class Faults:
    """The faults found in a file so far. Reading stops at the `most`th."""

    def __init__(self, file: str, most: int = _MOST_FAULTS) -> None:
        self.file, self._most = file, most
        self._found: list[RowError] = []

    def add(self, fault: RowError) -> None:
        self._found.append(fault)
        if len(self._found) == self._most:
            self.check()

    def each(self, items: Iterable[T], read: Callable[[T], R]) -> list[R]:
        """Read each item, and leave out those that have a fault."""
        results = []
        for item in items:
            try:
                results.append(read(item))
            except RowError as fault:
                self.add(fault)
        return results

    def check(self) -> None:
        """Raise an error that lists the faults, if there are any. Alike ones share a line."""
        if len(self._found) == 1:
            raise MothmanError(str(self._found[0]))
        alike: dict[str, list[RowError]] = {}
        for fault in self._found:
            alike.setdefault(str(fault).removeprefix(fault.place), []).append(fault)
        if lines := list(map(self._line, alike.values())):
            count = f"{len(self._found):,}" + " or more" * (len(self._found) == self._most)
            rest = [f"and {len(lines) - _MOST_KINDS} more kinds"] * (len(lines) > _MOST_KINDS)
            title = f"{self.file} has {count} faults:"
            raise MothmanError("\n  ".join([title, *lines[:_MOST_KINDS], *rest]))

    def _line(self, alike: list[RowError]) -> str:
        places = [each.place.removeprefix(f"{self.file}, ") for each in alike[1:]]
        return f"{alike[0]} Also at {listed(places, _MOST_PLACES)}." if places else str(alike[0])
