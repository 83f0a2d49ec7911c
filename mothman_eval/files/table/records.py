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
    """The list under a key, one row by itself, or a value for each id."""
    fields = Fields(top, file)
    if layout.plural not in top and "format" not in top:
        if layout.has_key_column(top) or "id" in top:
            return [top]
        if len(top) == 1 and isinstance(rows := next(iter(top.values())), list):
            return rows
        if layout.may_map_ids:
            return [Record({"id": key, layout.key_column: value}) for key, value in top.items()]
    fields.check_format(layout.newest_format)
    fields.allow_only(("format", "description", layout.plural))
    return top.get(layout.plural)
