"""Read CSV, and find a sheet's header below any title, empty rows or empty columns."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import NamedTuple, Protocol

from mothman_eval.errors import MothmanError
from mothman_eval.files import MOST_CELLS, check_rows, too_many_cells
from mothman_eval.files.faults import Faults, row_error

HEADER_SEARCH_ROWS = 50
_SEPARATORS = ",;\t|"
_TOP_CHARACTERS = 2**20


class Line(NamedTuple):
    place: str
    cells: Sequence[str]


class Sheet(NamedTuple):
    name: str
    header: Line
    rows: Iterable[Line]
    """No row is empty, or shorter than the header."""


class HeaderRule(Protocol):
    """Recognises the header of one kind of sheet."""

    def header_score(self, cells: Sequence[str]) -> tuple[int, int]:
        """Score a row as the header. The highest wins, and (0, 0) rules the row out."""

    def no_header(self, file: str, top: Iterable[Line]) -> MothmanError: ...

    def starts_with_data(self, top: Sequence[Line]) -> bool:
        """Whether these first rows have no header, so that the columns go by their numbers."""
        return False


def find_header(top: Sequence[Line], rule: HeaderRule) -> Line | None:
    """Return the header. A sheet that needs none gets one with no place, numbered from 1."""
    width = max((n for line in top for n, c in enumerate(line.cells, 1) if c.strip()), default=0)
    if top and rule.starts_with_data([Line(place, cells[:width]) for place, cells in top]):
        return Line("", [str(number) for number in range(1, len(top[0].cells[:width]) + 1)])
    best = max(top, key=lambda line: rule.header_score(line.cells), default=None)
    return best if best and any(rule.header_score(best.cells)) else None


def rows_below(
    header: Line, lines: Iterable[Line], file: str, split_rows: Faults | None = None
) -> Iterator[Line]:
    """Yield the rows under a header. One that a stray separator split goes to `split_rows`."""
    width = max(n for n, cell in enumerate(header.cells, 1) if cell.strip())
    below, rows, cells = iter(lines), 0, 0
    if header.place:
        next(line for line in below if line.place == header.place)
    for place, line in below:
        if (cells := cells + max(len(line), width)) > MOST_CELLS:
            raise too_many_cells(file)
        if split_rows and len(line) > len(header.cells) and "".join(line[width:]).strip():
            problem = (
                f"this row has {len(line)} cells, and the {'header' if header.place else 'first'} "
                f"has {len(header.cells)}. Put double quotes round a cell that holds the separator."
            )
            split_rows.add(row_error(place, problem))
        # Joined files repeat their header.
        elif "".join(line).strip() and not (header.place and line == header.cells):
            check_rows(rows := rows + 1, file)
            yield Line(place, [*line, *[""] * (len(header.cells) - len(line))])


def delimited_sheet(text: str, file: str, rule: HeaderRule, faults: Faults) -> Sheet:
    tops = {each: _top_lines(text[:_TOP_CHARACTERS], file, each) for each in _SEPARATORS}
    headers = {each: found for each, top in tops.items() if (found := find_header(top, rule))}
    if not headers:
        raise rule.no_header(file, (line for top in tops.values() for line in top[:3]))

    def merit(separator: str) -> tuple[bool, tuple[int, int], int, int]:
        place, cells = header = headers[separator]
        depth = tops[separator].index(header) if place else 0
        return not place, rule.header_score(cells), -depth, len(cells)

    separator = max(headers, key=merit)
    header, lines = headers[separator], _lines(text, file, separator)
    if separator == "\t" and _has_no_quoting(text, file, header):
        numbered = enumerate(text.split("\n"), 1)
        lines = (Line(f"{file}, line {number}", line.split("\t")) for number, line in numbered)
    return Sheet(file, header, list(rows_below(header, lines, file, faults)))


def _has_no_quoting(text: str, file: str, header: Line) -> bool:
    """Detect unquoted TSV, like Google's: its lines have equal tabs, and quoting garbles them."""
    tabs = (line.count("\t") for line in text.split("\n") if line.strip())
    if set(dropwhile(lambda count: count == 0, tabs)) != {len(header.cells) - 1}:
        return False
    try:
        cells = (cell for line in _lines(text, file, "\t") for cell in line.cells)
        return any("\t" in cell and "\n" in cell for cell in cells)
    except MothmanError:
        return True


def _top_lines(text: str, file: str, separator: str) -> list[Line]:
    top: list[Line] = []
    with suppress(MothmanError):  # the wrong separator makes any quoting look broken
        for line in _lines(text, file, separator):
            top += [line] if "".join(line.cells).strip() else []
            if len(top) == HEADER_SEARCH_ROWS:
                break
    return top


def _lines(text: str, file: str, separator: str) -> Iterator[Line]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for cells in reader:
            yield Line(f"{file}, line {number}", cells)
            number = reader.line_num + 1
    except csv.Error as error:
        raise MothmanError(
            f"{file}, line {number}: a quoted cell in this row does not end at its closing quote. "
            'Remove what follows that quote, and write a quote inside a cell as "".'
        ) from error
