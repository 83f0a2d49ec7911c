"""CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable

from mothman_eval.core.text import encodable

_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    sheet = io.StringIO()
    cells = ([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(sheet).writerows(cells)
    text = sheet.getvalue()
    # Without the mark, Excel takes the file for Windows-1252.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    cell = encodable(cell).replace("\0", "\ufffd")
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
