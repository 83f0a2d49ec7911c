"""xlsx workbooks, with each cell as a person sees it."""

import datetime
import io
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from mothman_eval.errors import MothmanError
from mothman_eval.files.limits import MOST_CELLS, too_many_cells
from mothman_eval.files.table.number_formats import shown_number
from mothman_eval.files.table.sheet import (
    HEADER_REACH,
    HeaderRule,
    Line,
    Sheet,
    find_header,
    rows_below,
)
from mothman_eval.files.zips import open_zip

_LAST_ROW = 2**20


def workbook_sheets(data: bytes, file: str, rule: HeaderRule) -> list[Sheet]:
    """The visible sheets that have a header."""
    with open_zip(data, file), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which we do not use
        try:
            return _with_headers(data, file, rule)
        except MothmanError:
            raise
        except Exception as error:  # openpyxl has no error of its own for a damaged file
            raise MothmanError(
                f"{file} is not a workbook that can be read ({error}). Save it as .xlsx or CSV."
            ) from error


def _with_headers(data: bytes, file: str, rule: HeaderRule) -> list[Sheet]:
    sheets = [sheet for sheet in _sheets(data, saved=False) if sheet.sheet_state == "visible"]
    tops = {sheet: list(islice(_lines(sheet, data, file), HEADER_REACH)) for sheet in sheets}
    headers = {sheet: found for sheet, top in tops.items() if (found := find_header(top, rule))}
    if not headers:
        raise rule.no_header(file, (line for top in tops.values() for line in top[:3]))
    return [
        Sheet(
            each.title, top, list(rows_below(top, _lines(each, data, file), file, can_slip=False))
        )
        for each, top in headers.items()
    ]


def _sheets(data: bytes, *, saved: bool) -> list[Any]:
    """With the values that were saved for formulas, or with the formulas themselves."""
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
            twin = next(each for each in _sheets(data, saved=True) if each.title == sheet.title)
            saved_rows = islice(twin.iter_rows(), number - 1, None)
        saved = row if saved_rows is None else next(saved_rows)
        texts = [_text(cell, value, place) for cell, value in zip(row, saved, strict=True)]
        if "".join(texts).strip():
            yield Line(place, texts)


def _text(cell: Any, saved: Any, place: str) -> str:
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
        return shown_number(value, saved.number_format or "")
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value)
