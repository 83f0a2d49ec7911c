"""Look at a table with no choices, and pick its expected column and a scorer that fits."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from mothman_eval.core import text_of
from mothman_eval.datasets.columns import Columns, cell_at, layout_for
from mothman_eval.errors import MothmanError, listed, pluralize
from mothman_eval.files.records import Fields, typed_value
from mothman_eval.files.tables import read_table
from mothman_eval.scorers import json_value
from mothman_eval.storage import display_path

_CLASS_NAME = re.compile(r"label|intent|categor|class|sentiment|topic|team|queue|route|verdict")
_ANSWER_NAME = re.compile(r"expected|answer|target|truth|gold|correct|reference|ideal|solution")
_ID_NAME = re.compile(r"(?i:[ _-]id|uuid)$|[a-z]I[dD]$")
_WORKED_SOLUTION = re.compile(r"(?:####|\nA:|\\boxed).{1,40}$")
_PLAIN_NUMBER = re.compile(r"[-+$€£]*[\d.,/]+%?")
_MOST_WORDS_IN_A_LABEL = 6
_MOST_NUMBERED_CLASSES = 10


def expected_column(path: Path, roles: Mapping[str, str]) -> str | None:
    """Name the column of expected answers, where its name is not one that needs no setting."""
    _, columns = _read(path, roles)
    found = columns.by_role(roles)
    if "expected" in found:
        return None
    others = [name for key, name in columns.names.items() if (key,) not in found.values()]
    for form in (_ANSWER_NAME, _CLASS_NAME):
        if len(named := [name for name in others if form.search(name.lower())]) == 1:
            return named[0]
        if named:
            break
    if len(others) == 1 and "question" in found:
        return others[0]
    if not others:
        return None
    raise MothmanError(
        f"It is not clear which column of {columns.file} holds the expected answers. Name it with "
        f"--column expected=NAME. It has {listed(list(columns.names.values()), 20)}."
    )


def id_column(path: Path, roles: Mapping[str, str]) -> str | None:
    """Name a first column such as Ticket ID, where it has another value in every row."""
    rows, columns = _read(path, roles)
    (key, name), found = next(iter(columns.names.items())), columns.by_role(roles)
    if "id" in found or (key,) in found.values() or not _ID_NAME.search(name):
        return None
    values = {text_of(typed_value(row.record.get(key))).strip().casefold() for row in rows}
    return name if len(values - {""}) == len(rows) else None


def fitting_scorer(path: Path, roles: Mapping[str, str]) -> tuple[str, str]:
    """Return the scorer that suits a table's expected answers, and the reason."""
    rows, columns = _read(path, roles)
    if not (column := columns.by_role(roles).get("expected")):
        return "text", "no answer is expected"
    cells = [typed_value(cell_at(row.record, column)) for row in rows]
    if all(map(_is_structured, filter(None, cells))) and any(cells):
        return "json", "the expected answers are JSON"
    texts = [
        text_of(each[0] if isinstance(each, list) and each else each).strip() for each in cells
    ]
    texts = list(filter(None, texts))
    distinct, is_named = len(set(map(str.casefold, texts))), bool(_CLASS_NAME.search(column[-1]))
    is_short = all(len(each.split()) <= _MOST_WORDS_IN_A_LABEL for each in texts)
    recurs = 2 * distinct <= len(texts)
    if all(map(_PLAIN_NUMBER.fullmatch, texts)):
        if not is_named and not (recurs and distinct <= _MOST_NUMBERED_CLASSES):
            return "number", "the expected answers are numbers"
    elif all(map(_WORKED_SOLUTION.search, texts)):
        return "number", "the expected answers are solutions that end in a number"
    if is_short and (recurs or is_named):
        return "label", f"the expected answers are {pluralize(distinct, 'label')}"
    return "contains", "the expected answers are free text, and a reply must have one in it"


def _read(path: Path, roles: Mapping[str, str]) -> tuple[Sequence[Fields], Columns]:
    rows = read_table(path, layout_for(roles)).rows
    return rows, Columns(rows, display_path(path))


def _is_structured(cell: Any) -> bool:
    with suppress(ValueError):
        value = json_value.read_expected(cell)
        return isinstance(value, dict) or (isinstance(value, list) and dict in map(type, value))
    return False
