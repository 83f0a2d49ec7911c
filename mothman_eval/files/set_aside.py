"""The committed list of questions to set aside, each with its reason."""

from collections.abc import Sequence
from pathlib import Path

from mothman_eval.core.set_aside import SetAside
from mothman_eval.core.text import clean
from mothman_eval.files.fields import Fields, check_distinct
from mothman_eval.files.table import TABLE_SUFFIXES, read_table
from mothman_eval.files.table.layout import ID_NAMES, Layout

SET_ASIDE_FORMAT = 1

_LAYOUT = Layout(
    "question",
    "questions",
    key_column="reason",
    other_names={"id": ID_NAMES, "reason": ("why", "reasons"), "cases": ()},
    newest_format=SET_ASIDE_FORMAT,
    may_map_ids=True,
)


def load_set_aside(path: Path) -> Sequence[SetAside]:
    rows = read_table(path, _LAYOUT, may_be_empty=True).rows if path.exists() else ()
    found = [SetAside(r.required("id"), r.required("reason"), _set_name(r)) for r in rows]
    names = (f"{each.id} of {each.cases}" if each.cases else each.id for each in found)
    check_distinct(zip(names, rows, strict=True), "Keep one.")
    return found


def _set_name(row: Fields) -> str:
    """As with --cases, a file stands for the set in it."""
    path = Path(text := clean(row.text("cases")))
    return path.stem if path.suffix.lower() in TABLE_SUFFIXES else text
