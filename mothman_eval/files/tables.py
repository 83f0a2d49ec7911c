"""Read a table from YAML, JSON, CSV or xlsx, and give its columns their standard names.

Cases, replies and labels are all tables: YAML, JSON, JSON Lines, CSV, TSV or xlsx.

- The separator is a comma, semicolon, tab or bar. A title may stand above the header, and empty
  rows are skipped. An unnamed column is left out, with a note if a cases file has text in it.
- Letter case does not matter in column names and ids.
- Text that is not UTF-8 is decoded as chardet detects it. A few letters are too little to be sure
  of, so a note shows how a cases file came out. Bytes that may be Windows-1252 are read as that, so
  that recorded requests stay the same, unless `whole-questions` is set.
- In YAML and JSON the rows may stand under a key such as `cases`, `data` or `examples`, beside
  `format: 1` and `description`. Other text beside them is named as not used. A mapping from id to
  row reads too, as does pandas' default `to_json()`.
- Values stay as they were typed, so YAML's bare `No`, `1.10` and `007` are not converted. Bare text
  that YAML would cut, such as `seed #1` or `!important`, is refused until it has quotes.
- A workbook is read from its one visible sheet that has the header. A number is read as its format
  shows it, such as `007` or `50%`, and a date as `2020-02-29`. Superscripts lose their raising, and
  a merged cell counts in its first row only.
- All the faults of a cases file are reported at once, up to 1,000.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files import ZIP_START, check_rows, decode_text, read_bytes
from mothman_eval.files.faults import Faults
from mothman_eval.files.json_format import parse_json
from mothman_eval.files.records import Fields, Record, Value, each_record, record_key
from mothman_eval.files.sheets import HEADER_SEARCH_ROWS, HeaderRule, Line, Sheet, delimited_sheet
from mothman_eval.files.yaml_format import parse_yaml
from mothman_eval.storage import display_path

ID_NAMES = ("question id", "case id", "qid")
_FORMATS = {
    ".yaml": "yaml",
    ".yml": "yaml",
    ".json": "json",
    ".jsonl": "json",
    ".ndjson": "json",
    ".csv": "delimited",
    ".tsv": "delimited",
    ".xlsx": "workbook",
}
TABLE_SUFFIXES = tuple(_FORMATS)
_OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
_PARQUET_START = b"PAR1"
_WRAPPERS = ("data", "examples", "rows", "questions", "items", "instances", "results")
_JSON_START = re.compile(r"\s*+[\[{]")
_YAML_START = re.compile(r"(?:[ \t]*+(?:#.*+)?\n)*+(?:---|-\s|(?:format|description|cases):)")


@dataclass(frozen=True)
class Table:
    rows: Sequence[Fields]
    is_sheet: bool = False
    """Whether it is cells under a header, where only convention says what a number means."""
    has_format: bool = False
    notes: tuple[str, ...] = ()
    has_header: bool = True
    """If not, its columns are named 1, 2 and so on."""
    texts_beside: tuple[str, ...] = ()
    """The keys of texts that stand beside its rows, such as an instruction, and are not read."""


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of table, and the other names that people give them."""

    singular: str
    plural: str
    key_column: str
    """The column whose name identifies a header or a row."""
    other_names: Mapping[str, Sequence[str]]
    exclusive: Collection[str] = ()
    """Columns that may not appear beside one of their other names: either might be meant."""
    newest_format: int = 1
    may_map_ids: bool = False
    """Whether `id: value` pairs are a table too."""
    as_first_release: bool = True
    """Whether its bytes are decoded as in the first release."""
    roles: Mapping[str, str] = field(default_factory=dict)
    """The role of each column in the `column` setting, where that can name it."""

    def column_for(self, key: str) -> str | None:
        return self._columns.get(name_key(key))

    def role_for(self, key: str) -> str | None:
        return self.roles.get(self.column_for(key) or "")

    def has_key_column(self, keys: Collection[str]) -> bool:
        return any(self.column_for(key) == self.key_column for key in keys)

    def header_score(self, cells: Sequence[str]) -> tuple[int, int]:
        """Count the known columns, then all cells. A title has fewer known names than a header."""
        keys = [cell for cell in cells if cell.strip()]
        if len(keys) < 2 or not self.has_key_column(keys):
            return 0, 0
        return len(set(map(self.column_for, keys)) - {None}), len(keys)

    def starts_with_data(self, top: Sequence[Sequence[str]]) -> bool:
        """Whether a sheet with these first rows has no header, and can be read without one."""
        return False

    def renaming(self, keys: Collection[str], place: str) -> dict[str, str]:
        """Map keys to their standard column names, except where that name is a key already."""
        found: dict[str, str] = {}
        for key in keys:
            column = self.column_for(key)
            if not column or (column in keys and column not in self.exclusive):
                continue
            if found.setdefault(column, key) != key:
                role = self.roles.get(column)
                raise MothmanError(
                    f"{place}: both {found[column]} and {key} could be the {column}. "
                    f"Call the right one {column}, and the other something else, such as note."
                    + (f" Or add the setting column {role}={key}." if role else "")
                )
        return {key: column for column, key in found.items() if key != column}

    @cached_property
    def _columns(self) -> dict[str, str]:
        return {
            name_key(name): column
            for column, others in self.other_names.items()
            for name in (column, *others)
        }


def read_table(
    path: Path, layout: Layout, *, may_be_empty: bool = False, faults: Faults | None = None
) -> Table:
    """Read a table. With `faults`, broken rows are left out, for the caller to report with more."""
    file = display_path(path)
    found = faults or Faults(file)
    table = _parse(read_bytes(path), file, _FORMATS.get(path.suffix.lower()), layout, found)
    if not (faults and table.rows):
        found.check()
    if not (table.rows or may_be_empty):
        raise MothmanError(f"{file}: there are no {layout.plural} in it.")
    return table


def sheets_if_workbook(data: bytes, file: str, rule: HeaderRule) -> list[Sheet]:
    if data.startswith(_OLD_OFFICE_START):
        raise MothmanError(f"{file} is an old .xls file, or has a password. Save it as .xlsx.")
    if data.startswith(_PARQUET_START) and data.endswith(_PARQUET_START):
        raise MothmanError(
            f"{file} is a Parquet file. Save it as JSON Lines, as pandas does with "
            'to_json(path, orient="records", lines=True).'
        )
    if not data.startswith(ZIP_START):
        return []
    from mothman_eval.files.workbook import workbook_sheets  # slow to import

    return workbook_sheets(data, file, rule)


def record_table(document: Value, file: str, layout: Layout) -> Table:
    has_format = isinstance(document, Record) and "format" in document
    beside: tuple[str, ...] = ()
    if isinstance(top := document, Record):
        document = _unwrap(top, file, layout)
        if layout.plural not in top and any(document is each for each in top.values()):
            beside = tuple(top.as_typed(key) for key in top if isinstance(top[key], str))
    if isinstance(document, list):
        check_rows(len(document), file)
    rows = list(each_record(document or [], file, layout.singular, layout.plural))
    renamings: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows:
        keys = tuple(row.record)
        if keys not in renamings:
            renamings[keys] = layout.renaming(keys, row.place)
        if names := renamings[keys]:
            spellings = {names.get(key, key): row.record.as_typed(key) for key in keys}
            row.record = Record({names.get(key, key): value for key, value in row.record.items()})
            row.record.spellings = spellings
    return Table(rows, has_format=has_format, texts_beside=beside)


def _parse(
    data: bytes, file: str, named_format: str | None, layout: Layout, faults: Faults
) -> Table:
    if sheets := sheets_if_workbook(data, file, _NamedColumns(layout)):
        if len(sheets) > 1:
            names = " and ".join(sheet.name for sheet in sheets)
            raise MothmanError(
                f"{file}: the sheets {names} hold {layout.plural}. Keep or show one."
            )
        return _sheet_table(sheets[0], layout)
    text, notes = decode_text(data, file, layout.as_first_release)
    is_unnamed = named_format in (None, "workbook")
    if named_format == "json" or (is_unnamed and _JSON_START.match(text)):
        table = record_table(parse_json(text, file, faults), file, layout)
    elif named_format == "yaml" or (is_unnamed and _YAML_START.match(text)) or not text.strip():
        table = record_table(parse_yaml(text, file), file, layout)
    else:
        table = _sheet_table(delimited_sheet(text, file, _NamedColumns(layout), faults), layout)
    return replace(table, notes=(*notes, *table.notes))


def _unwrap(top: Record, file: str, layout: Layout) -> Value:
    if layout.plural not in top and "format" not in top and (rows := _rows_in_mapping(top, layout)):
        return rows
    fields = Fields(top, file)
    fields.check_format(layout.newest_format)
    fields.allow_only(("format", "description", layout.plural))
    return top.get(layout.plural)


def _rows_in_mapping(top: Record, layout: Layout) -> Value:
    """Extract rows from a mapping without our wrapper, as people and pandas write them."""
    records = {key: value for key, value in top.items() if isinstance(value, Record)}
    wrapped = (top[key] for key in _WRAPPERS if _is_list_of_rows(top.get(key), layout))
    known = {layout.column_for(key) for key in top if key not in _WRAPPERS} - {None, "id"}
    is_one_row = "question" in top or (layout.key_column in known and len(known) > 1)
    if not is_one_row and (rows := next(wrapped, None)):
        return rows
    is_by_id = len(records) == len(top) and all(map(layout.has_key_column, records.values()))
    if not is_by_id and (layout.has_key_column(top) or "id" in top):
        if len(records) < len(top):
            return [top]
        indexes = next(iter(records.values()))  # a mapping for each column
        return [Record({key: cells.get(n) for key, cells in records.items()}) for n in indexes]
    if records and len(records) == len(top):
        return [_with_id(row, top.as_typed(key), layout) for key, row in records.items()]
    if "columns" not in top and (len(top) == 1 or "data" in top):
        rows = top.get("data", next(iter(top.values())))
        if isinstance(rows, list):
            return rows
    if layout.may_map_ids and "columns" not in top:
        return [
            Record({"id": top.as_typed(key), layout.key_column: value})
            for key, value in top.items()
        ]
    return None


def _is_list_of_rows(value: Value, layout: Layout) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, Record) and layout.has_key_column(first)


def _with_id(row: Record, key: str, layout: Layout) -> Record:
    if not any(layout.column_for(name) == "id" for name in row):
        row["id"] = key
    return row


@dataclass(frozen=True)
class _NamedColumns(HeaderRule):
    layout: Layout

    def header_score(self, cells: Sequence[str]) -> tuple[int, int]:
        return self.layout.header_score(cells)

    def starts_with_data(self, top: Sequence[Line]) -> bool:
        return self.layout.starts_with_data([line.cells for line in top])

    def no_header(self, file: str, top: Iterable[Line]) -> MothmanError:
        key = self.layout.key_column
        rows = [[c.strip() for c in line.cells if c.strip() and len(c) < 30] for line in top]
        if typo := next((c for row in rows for c in row if did_you_mean(c, [key])), None):
            hint = f"Is {typo} meant as that column?"
        elif len(likeliest := max(rows, key=self._header_score, default=[])) > 1:
            hint = f"If the header is {listed(likeliest)}, rename one of those to {key}."
        else:
            hint = f"Give the columns a header, and call one {key}."
        return MothmanError(
            f"{file}: no header row with a {key} column and others beside it is among "
            f"the first {HEADER_SEARCH_ROWS} rows. {hint}"
        )

    def _header_score(self, cells: Sequence[str]) -> tuple[bool, int]:
        return len(cells) > 1 and any(map(self.layout.column_for, cells)), len(cells)


def _sheet_table(sheet: Sheet, layout: Layout) -> Table:
    columns = _columns(sheet.header, layout)
    first, rows = min(columns), []
    notes: list[str] = []
    spellings = {key: sheet.header.cells[n].strip() for n, key in columns.items()}
    for place, line in sheet.rows:
        rows.append(Fields(Record({key: line[n] for n, key in columns.items()}), place))
        rows[-1].record.spellings = spellings
        unnamed = (n for n in range(first, len(line)) if n not in columns and line[n].strip())
        if not notes and (stray := next(unnamed, None)):
            notes.append(f"{place}: column {stray + 1} has no name, so its text is left out.")
    return Table(rows, is_sheet=True, notes=tuple(notes), has_header=bool(sheet.header.place))


def _columns(header: Line, layout: Layout) -> dict[int, str]:
    """Map column indexes to names. A column with no name, such as pandas's index, is left out."""
    keys = {n: key for n, key in enumerate(map(record_key, header.cells)) if key}
    seen: set[str] = set()
    for key in keys.values():
        if key in seen:
            raise MothmanError(f"{header.place}: two columns are named {key}. Rename one.")
        seen.add(key)
    names = layout.renaming(dict.fromkeys(keys.values()), header.place)
    return {n: names.get(key, key) for n, key in keys.items()}


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Make a key that is equal for spellings such as "Ticket ID" and ticket_id."""
    return re.sub(r"[\W_]", "", name.casefold())
