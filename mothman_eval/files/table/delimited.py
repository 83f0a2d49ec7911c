"""CSV and TSV, with whichever separator gives a header."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile

from mothman_eval.errors import MothmanError
from mothman_eval.files.table.sheet import (
    HEADER_REACH,
    HeaderRule,
    Line,
    Sheet,
    find_header,
    rows_below,
)

_SEPARATORS = ",;\t|"
_TOP_CHARACTERS = 2**20


def delimited_sheet(text: str, file: str, rule: HeaderRule) -> Sheet:
    tops = {each: _top(text[:_TOP_CHARACTERS], file, each) for each in _SEPARATORS}
    headers = {each: found for each, top in tops.items() if (found := find_header(top, rule))}
    if not headers:
        raise rule.no_header(file, (line for top in tops.values() for line in top[:3]))
    separator = max(headers, key=lambda each: rule.likeness(headers[each].cells))
    header, lines = headers[separator], _lines(text, file, separator)
    if separator == "\t" and _has_no_quoting(text, file, header):
        numbered = enumerate(text.split("\n"), 1)
        lines = (Line(f"{file}, line {number}", line.split("\t")) for number, line in numbered)
    return Sheet(file, header, rows_below(header, lines, file, can_slip=True))


def _has_no_quoting(text: str, file: str, header: Line) -> bool:
    """Google's TSV has none: its lines are even, and quoting would break or join them."""
    tabs = (line.count("\t") for line in text.split("\n") if line.strip())
    if set(dropwhile(lambda count: count == 0, tabs)) != {len(header.cells) - 1}:
        return False
    try:
        cells = (cell for line in _lines(text, file, "\t") for cell in line.cells)
        return any("\t" in cell and "\n" in cell for cell in cells)
    except MothmanError:
        return True


def _top(text: str, file: str, separator: str) -> list[Line]:
    top: list[Line] = []
    with suppress(MothmanError):  # the wrong separator makes any quoting look broken
        for line in _lines(text, file, separator):
            top += [line] if "".join(line.cells).strip() else []
            if len(top) == HEADER_REACH:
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
