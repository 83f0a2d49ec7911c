"""Cells under a header, which may stand below a title and among empty rows and columns."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from mothman_eval.errors import MothmanError
from mothman_eval.files.limits import MOST_CELLS, check_rows, too_many_cells

HEADER_REACH = 50


class Line(NamedTuple):
    place: str
    cells: Sequence[str]


class Sheet(NamedTuple):
    name: str
    header: Line
    rows: Iterable[Line]
    """None is empty, or shorter than the header."""


class HeaderRule(Protocol):
    """How one kind of sheet knows its header."""

    def likeness(self, cells: Sequence[str]) -> tuple[int, int]:
        """The likeliest row is the header. (0, 0) for a row that cannot be."""

    def no_header(self, file: str, top: Iterable[Line]) -> MothmanError: ...


def find_header(top: Iterable[Line], rule: HeaderRule) -> Line | None:
    best = max(top, key=lambda line: rule.likeness(line.cells), default=None)
    return best if best and any(rule.likeness(best.cells)) else None


def rows_below(header: Line, lines: Iterable[Line], file: str, *, can_slip: bool) -> Iterator[Line]:
    """Cells can slip sideways where a stray separator makes two of one."""
    width = max(n for n, cell in enumerate(header.cells, 1) if cell.strip())
    below, rows, cells = iter(lines), 0, 0
    next(line for line in below if line.place == header.place)
    for place, line in below:
        if (cells := cells + max(len(line), width)) > MOST_CELLS:
            raise too_many_cells(file)
        if can_slip and len(line) > len(header.cells) and "".join(line[width:]).strip():
            raise MothmanError(
                f"{place}: this row has {len(line)} cells, and the header has "
                f"{len(header.cells)}. Put double quotes round a cell that holds the separator."
            )
        # Joined files repeat their header.
        if "".join(line).strip() and line != header.cells:
            check_rows(rows := rows + 1, file)
            yield Line(place, [*line, *[""] * (len(header.cells) - len(line))])
