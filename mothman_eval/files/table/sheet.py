"""Cells under a header, which may stand below a title and among empty rows and columns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.files.fields import Fields
from mothman_eval.files.limits import MOST_CELLS, check_rows, too_many_cells
from mothman_eval.files.table.layout import Layout, Table
from mothman_eval.files.values import Record, record_key

HEADER_REACH = 50


class Line(NamedTuple):
    place: str
    cells: Sequence[str]


def likeness_to_header(line: Line, layout: Layout) -> tuple[int, int]:
    """(0, 0) for no header. A title may have one of our words, but the header has more."""
    keys = [cell for cell in line.cells if cell.strip()]
    if len(keys) < 2 or not layout.has_key_column(keys):
        return 0, 0
    return len(set(map(layout.known_as, keys)) - {None}), len(keys)


def find_header(top: Iterable[Line], layout: Layout) -> Line | None:
    best = max(top, key=lambda line: likeness_to_header(line, layout), default=None)
    return best if best and any(likeness_to_header(best, layout)) else None


def no_header(file: str, top: Iterable[Line], layout: Layout) -> MothmanError:
    cells = [cell.strip() for line in top for cell in line.cells if len(cell) < 30]
    typo = next((cell for cell in cells if did_you_mean(cell, [layout.key_column])), None)
    others = " or ".join(layout.other_names[layout.key_column][:3])
    return MothmanError(
        f"{file}: no header row with a {layout.key_column} column and others beside it is among "
        f"the first {HEADER_REACH} rows. "
        + (f"Is {typo} meant as that column?" if typo else f"It may also be called {others}.")
    )


def sheet_table(
    lines: Iterable[Line], header: Line, file: str, layout: Layout, *, can_slip: bool = True
) -> Table:
    """Cells can slip sideways where a stray separator makes two of one."""
    columns = _columns(header, layout)
    first, width, rows, cells = min(columns), max(columns) + 1, [], 0
    notes: list[str] = []
    below = iter(lines)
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
            record = Record({key: line[n] if n < len(line) else "" for n, key in columns.items()})
            rows.append(Fields(record, place))
            unnamed = (n for n in range(first, len(line)) if n not in columns and line[n].strip())
            if not notes and (stray := next(unnamed, None)):
                notes.append(f"{place}: column {stray + 1} has no name, so its text is left out.")
            check_rows(len(rows), file)
    return Table(rows, is_sheet=True, notes=tuple(notes))


def _columns(header: Line, layout: Layout) -> dict[int, str]:
    """A column with no name, such as the index that pandas writes, is left out."""
    keys = {n: key for n, key in enumerate(map(record_key, header.cells)) if key}
    seen: set[str] = set()
    for key in keys.values():
        if key in seen:
            raise MothmanError(f"{header.place}: two columns are named {key}. Rename one.")
        seen.add(key)
    names = layout.renaming(dict.fromkeys(keys.values()), header.place)
    return {n: names.get(key, key) for n, key in keys.items()}
