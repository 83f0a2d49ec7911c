"""A sheet whose columns have the names of a layout."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files.fields import Fields
from mothman_eval.files.table.layout import Layout, Table
from mothman_eval.files.table.sheet import HEADER_REACH, Line, Sheet
from mothman_eval.files.values import Record, record_key


@dataclass(frozen=True)
class NamedColumns:
    layout: Layout

    def likeness(self, cells: Sequence[str]) -> tuple[int, int]:
        """A title may have one of our words, but the header has more."""
        keys = [cell for cell in cells if cell.strip()]
        if len(keys) < 2 or not self.layout.has_key_column(keys):
            return 0, 0
        return len(set(map(self.layout.known_as, keys)) - {None}), len(keys)

    def no_header(self, file: str, top: Iterable[Line]) -> MothmanError:
        key = self.layout.key_column
        rows = [[c.strip() for c in line.cells if c.strip() and len(c) < 30] for line in top]
        if typo := next((c for row in rows for c in row if did_you_mean(c, [key])), None):
            hint = f"Is {typo} meant as that column?"
        elif len(likeliest := max(rows, key=self._look_of_a_header, default=[])) > 1:
            hint = f"If the header is {listed(likeliest)}, rename one of those to {key}."
        else:
            hint = f"Give the columns a header, and call one {key}."
        return MothmanError(
            f"{file}: no header row with a {key} column and others beside it is among "
            f"the first {HEADER_REACH} rows. {hint}"
        )

    def _look_of_a_header(self, cells: Sequence[str]) -> tuple[bool, int]:
        return len(cells) > 1 and any(map(self.layout.known_as, cells)), len(cells)


def sheet_table(sheet: Sheet, layout: Layout) -> Table:
    columns = _columns(sheet.header, layout)
    first, rows = min(columns), []
    notes: list[str] = []
    for place, line in sheet.rows:
        rows.append(Fields(Record({key: line[n] for n, key in columns.items()}), place))
        unnamed = (n for n in range(first, len(line)) if n not in columns and line[n].strip())
        if not notes and (stray := next(unnamed, None)):
            notes.append(f"{place}: column {stray + 1} has no name, so its text is left out.")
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
