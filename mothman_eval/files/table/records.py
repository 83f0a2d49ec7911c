"""The rows of a YAML or JSON table."""

from mothman_eval.files.fields import Fields, each_record
from mothman_eval.files.limits import check_rows
from mothman_eval.files.table.layout import Layout, Table
from mothman_eval.files.values import Record, Value


def record_table(document: Value, file: str, layout: Layout) -> Table:
    has_format = isinstance(document, Record) and "format" in document
    if isinstance(document, Record):
        document = _unwrapped(document, file, layout)
    if isinstance(document, list):
        check_rows(len(document), file)
    rows = list(each_record(document or [], file, layout.singular, layout.plural))
    renamings: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows:
        keys = tuple(row.record)
        if keys not in renamings:
            renamings[keys] = layout.renaming(keys, row.place)
        if names := renamings[keys]:
            row.record = Record({names.get(key, key): value for key, value in row.record.items()})
    return Table(rows, has_format=has_format)


def _unwrapped(top: Record, file: str, layout: Layout) -> Value:
    if layout.plural not in top and "format" not in top and (rows := _rows(top, layout)):
        return rows
    fields = Fields(top, file)
    fields.check_format(layout.newest_format)
    fields.allow_only(("format", "description", layout.plural))
    return top.get(layout.plural)


def _rows(top: Record, layout: Layout) -> Value:
    """The other ways in which people and pandas put rows into one mapping."""
    records = {key: value for key, value in top.items() if isinstance(value, Record)}
    if layout.has_key_column(top) or "id" in top:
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


def _with_id(row: Record, key: str, layout: Layout) -> Record:
    if not any(layout.known_as(name) == "id" for name in row):
        row["id"] = key
    return row
