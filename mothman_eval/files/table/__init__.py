"""One reader for every table: YAML, JSON, JSON Lines, CSV, TSV and xlsx."""

import re
from pathlib import Path

from mothman_eval.errors import MothmanError
from mothman_eval.files.json_values import parse_json
from mothman_eval.files.table.columns import NamedColumns, sheet_table
from mothman_eval.files.table.delimited import delimited_sheet
from mothman_eval.files.table.layout import Layout, Table
from mothman_eval.files.table.records import record_table
from mothman_eval.files.table.sheet import HeaderRule, Sheet
from mothman_eval.files.text import read_bytes, text_of
from mothman_eval.files.yaml_values import parse_yaml
from mothman_eval.files.zips import ZIP_START
from mothman_eval.storage import shown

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
_JSON_START = re.compile(r"\s*+[\[{]")
_YAML_START = re.compile(r"(?:[ \t]*+(?:#.*+)?\n)*+(?:---|-\s|(?:format|description|cases):)")


def read_table(path: Path, layout: Layout, *, may_be_empty: bool = False) -> Table:
    table = _parse(read_bytes(path), shown(path), _FORMATS.get(path.suffix.lower()), layout)
    if not (table.rows or may_be_empty):
        raise MothmanError(f"{shown(path)}: there are no {layout.plural} in it.")
    return table


def sheets_if_workbook(data: bytes, file: str, rule: HeaderRule) -> list[Sheet]:
    if data.startswith(_OLD_OFFICE_START):
        raise MothmanError(f"{file} is an old .xls file, or has a password. Save it as .xlsx.")
    if not data.startswith(ZIP_START):
        return []
    from mothman_eval.files.table.workbook import workbook_sheets  # slow to import

    return workbook_sheets(data, file, rule)


def _parse(data: bytes, file: str, named_format: str | None, layout: Layout) -> Table:
    if sheets := sheets_if_workbook(data, file, NamedColumns(layout)):
        if len(sheets) > 1:
            names = " and ".join(sheet.name for sheet in sheets)
            raise MothmanError(
                f"{file}: the sheets {names} hold {layout.plural}. Keep or show one."
            )
        return sheet_table(sheets[0], layout)
    text = text_of(data, file)
    is_unnamed = named_format in (None, "workbook")
    if named_format == "json" or (is_unnamed and _JSON_START.match(text)):
        return record_table(parse_json(text, file), file, layout)
    if named_format == "yaml" or (is_unnamed and _YAML_START.match(text)) or not text.strip():
        return record_table(parse_yaml(text, file), file, layout)
    return sheet_table(delimited_sheet(text, file, NamedColumns(layout)), layout)
