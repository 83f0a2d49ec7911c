"""Read xlsx workbooks, with each cell's text as a spreadsheet displays it."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from mothman_eval.errors import MothmanError
from mothman_eval.files import MOST_CELLS, too_many_cells
from mothman_eval.files.sheets import (
    HEADER_SEARCH_ROWS,
    HeaderRule,
    Line,
    Sheet,
    find_header,
    rows_below,
)
from mothman_eval.files.zips import open_zip

_LAST_ROW = 2**20
_FORMAT_PARTS = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|\[[^]]*\]|[_*].'
    r"|(?P<fraction>(?P<mixed>[#0]+\\? )?[?#]+/(?P<denominator>[?#]+|\d+))"
    r"|(?P<digits>(?P<whole>[#0,]*[#0])(?:\.(?P<decimals>[#0]+))?)|(?P<other>.)"
)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def workbook_sheets(data: bytes, file: str, rule: HeaderRule) -> list[Sheet]:
    """Return the visible sheets that have a header."""
    with open_zip(data, file), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which we do not use
        try:
            return _sheets_with_headers(data, file, rule)
        except MothmanError:
            raise
        except Exception as error:  # openpyxl has no error of its own for a damaged file
            raise MothmanError(
                f"{file} is not a workbook that can be read ({error}). Save it as .xlsx or CSV."
            ) from error


def _sheets_with_headers(data: bytes, file: str, rule: HeaderRule) -> list[Sheet]:
    sheets = [sheet for sheet in _worksheets(data, saved=False) if sheet.sheet_state == "visible"]
    tops = {sheet: list(islice(_lines(sheet, data, file), HEADER_SEARCH_ROWS)) for sheet in sheets}
    headers = {sheet: found for sheet, top in tops.items() if (found := find_header(top, rule))}
    if not headers:
        raise rule.no_header(file, (line for top in tops.values() for line in top[:3]))
    return [
        Sheet(sheet.title, header, list(rows_below(header, _lines(sheet, data, file), file)))
        for sheet, header in headers.items()
    ]


def _worksheets(data: bytes, *, saved: bool) -> list[Any]:
    """Load the worksheets, with each formula's saved value if `saved`, or else the formula."""
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved)
    sheets: list[Any] = book.worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs state too few rows
    return sheets


def _lines(sheet: Any, data: bytes, file: str) -> Iterator[Line]:
    saved_rows, cells = None, 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        if (cells := cells + len(row)) > MOST_CELLS or number > _LAST_ROW:
            raise too_many_cells(file)
        place = f"{file}, sheet {sheet.title}, row {number}"
        if saved_rows is None and any(cell.data_type == "f" for cell in row):
            twin = next(each for each in _worksheets(data, saved=True) if each.title == sheet.title)
            saved_rows = islice(twin.iter_rows(), number - 1, None)
        saved = row if saved_rows is None else next(saved_rows)
        texts = [_cell_text(cell, value, place) for cell, value in zip(row, saved, strict=True)]
        if "".join(texts).strip():
            yield Line(place, texts)


def _cell_text(cell: Any, saved: Any, place: str) -> str:
    value = saved.value
    if value is None and cell.data_type == "f" and saved.data_type != "str":
        raise MothmanError(
            f"{place}: the formula in {cell.coordinate} was never calculated. "
            "Open the file in a spreadsheet and save it, or store the cell as text."
        )
    if value is None:
        return ""
    if isinstance(value, str):
        return str(unescape(value))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _format_number(value, saved.number_format or "")
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value)


def _format_number(value: float, number_format: str) -> str:
    """Apply a number format. Return the plain number for General, or a format not understood."""
    plain = f"{value:.15g}"
    parts = list(_FORMAT_PARTS.finditer(number_format.partition(";")[0]))
    others = "".join(part["other"] or "" for part in parts)
    numeric_parts = [part for part in parts if part["digits"] or part["fraction"]]
    if len(numeric_parts) != 1 or "E" in others.upper():
        return plain
    number = abs(Decimal(plain)) * (100 if "%" in others else 1)
    return "-" * (value < 0) + "".join(_format_part(part, number) for part in parts).strip()


def _format_part(part: re.Match[str], number: Decimal) -> str:
    if part["fraction"]:
        denominator = part["denominator"]
        largest = max(1, int(denominator)) if denominator.isdigit() else 10 ** len(denominator) - 1
        whole = int(number) if part["mixed"] else 0
        rest = Fraction(number - whole).limit_denominator(largest)
        return " ".join(str(each) for each in (whole, rest) if each) or "0"
    if part["digits"]:
        decimals = part["decimals"] or ""
        rounded = number.quantize(Decimal(10) ** -len(decimals), context=_ROUNDING)
        before, _, after = format(rounded, ",f" if "," in part["whole"] else "f").partition(".")
        after = after.rstrip("0").ljust(decimals.count("0"), "0")
        return before.zfill(part["whole"].count("0")) + (f".{after}" if after else "")
    return part["quoted"] or part["escaped"] or part["currency"] or part["other"] or ""
