"""Write CSV in which no cell can run as a formula."""

import csv
import io
from collections.abc import Iterable

from mothman_eval.core import without_surrogates

_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    cells = ([escape_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(sheet).writerows(cells)
    text = sheet.getvalue()
    # Without a byte-order mark, Excel takes the file for Windows-1252.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def escape_cell(cell: str) -> str:
    """Escape a cell, so that a spreadsheet does not run it as a formula."""
    cell = without_surrogates(cell).replace("\0", "\ufffd")
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
