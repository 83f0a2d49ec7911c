"""Look at a table with no choices, and pick the roles of its columns and a scorer that fits."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from mothman_eval.core import text_of
from mothman_eval.datasets.columns import Column, Columns, cell_at, cell_text, is_prose, layout_for
from mothman_eval.datasets.names import MORE_NAMES
from mothman_eval.datasets.roles import Roles, context_columns
from mothman_eval.datasets.row import are_yes_or_no
from mothman_eval.errors import MothmanError, listed, pluralize
from mothman_eval.files.faults import Faults
from mothman_eval.files.records import Fields, typed_value
from mothman_eval.files.tables import Table, read_table
from mothman_eval.scorers import json_value
from mothman_eval.storage import display_path

_CLASS_NAME = re.compile(
    r"label|intent|categor|class|sentiment|topic|team|queue|route|verdict|decision"
)
_ANSWER_NAME = re.compile(
    r"^(?!.*(?:long|expla|reason)).*"
    r"(?:expected|answer|target|truth|gold|correct|reference|ideal|solution)"
)
_ID_NAME = re.compile(r"(?i:[ _-]id|uuid)$|[a-z]I[dD]$")
_WORKED_SOLUTION = re.compile(r"(?:####|\nA:|\\boxed).{1,40}$")
_PLAIN_NUMBER = re.compile(r"(?!0\d)[-+$€£]*[\d.,/]+%?")
_NESTED_TEXTS = {"answer_start": "text", "aliases": "aliases"}
_MOST_WORDS_IN_A_LABEL = 6
_MOST_NUMBERED_CLASSES = 10


def inferred_roles(
    path: Path, roles: Mapping[str, str], needs_answers: bool, parameters: Iterable[str] = ()
) -> dict[str, str]:
    """Name the columns whose roles would not be found without a setting.

    If an app's `parameters` name just one column, that is the question, unless another is.
    """
    table, columns = _read(path, roles)
    if not table.has_header:
        return _by_position(table.rows, columns, roles)
    found, inferred = columns.by_role(roles), {}
    used = [each for each in map(columns.find, parameters) if each and each not in found.values()]
    usual = filter(None, map(columns.find, MORE_NAMES["question"]))
    likely = chain(used if len(used) == 1 else (), usual)
    if "question" not in found and (column := next(likely, None)):
        found["question"] = column
        inferred["question"] = columns.name_of(column)
    taken: Roles = {role: (column,) for role, column in found.items() if role != "context"}
    if "question" in found and "context" not in roles:
        column = next(context_columns(table.rows, columns, taken), None)
        if column and column != ("context",):
            found["context"] = column
            inferred["context"] = columns.name_of(column)
    if needs_answers and "expected" not in {*found, *roles}:
        inferred |= _expected_column(columns, found)
    if (
        needs_answers
        and "expected" not in roles
        and (column := columns.by_role({**roles, **inferred}).get("expected"))
    ):
        inferred |= _texts_inside(columns, columns.name_of(column))
        _refuse_letters_without_choices(table.rows, columns, column)
    return inferred


def _texts_inside(columns: Columns, name: str) -> dict[str, str]:
    """Expect the answers' texts, where they are stored with their offsets or as aliases."""
    for sign, texts in _NESTED_TEXTS.items():
        if columns.find(f"{name}.{sign}") and columns.find(f"{name}.{texts}"):
            return {"expected": f"{name}.{texts}"}
    return {}


def _refuse_letters_without_choices(
    rows: Sequence[Fields], columns: Columns, expected: Column
) -> None:
    letters = {cell_text(row.record, expected).strip().upper() for row in rows}
    if len(columns.names) > 3 and len(letters) > 1 and letters <= set("ABCDE"):
        raise MothmanError(
            f"The answers in {columns.file} are letters, and no choices are found. Name those with "
            f"--column choices=NAME,NAME, or pass --column expected={columns.name_of(expected)} if "
            f"the letters are labels. It has {listed(list(columns.names.values()), 20)}."
        )


def _expected_column(columns: Columns, found: Mapping[str, Column]) -> dict[str, str]:
    others = [name for key, name in columns.names.items() if (key,) not in found.values()]
    for form in (_ANSWER_NAME, _CLASS_NAME):
        named = [name for name in others if form.search(name.lower())]
        if len(named) == 1:
            return {"expected": named[0]}
        if named:
            break
    if len(others) == 1 and "question" in found:
        return {"expected": others[0]}
    if not others:
        return {}
    raise _unclear(columns)


def _by_position(
    rows: Sequence[Fields], columns: Columns, roles: Mapping[str, str]
) -> dict[str, str]:
    """In a sheet with no header, expect the column with the fewest values, if it is at an end."""
    free = [key for key in columns.names if key not in roles.values()]
    cells = {key: {cell_text(row.record, (key,)) for row in rows} for key in free}
    if "expected" in roles or len(free) < 2:
        return {}
    ends = (free[0], free[-1])
    first, last = ((len(cells[key]), any(map(is_prose, cells[key]))) for key in ends)
    if first == last:
        raise _unclear(columns)
    return {"expected": ends[last < first]}


def _unclear(columns: Columns) -> MothmanError:
    return MothmanError(
        f"It is not clear which column of {columns.file} holds the expected answers. Name it with "
        f"--column expected=NAME. It has {listed(list(columns.names.values()), 20)}. "
        "If it has choices, name those too, with --column choices=NAME,NAME."
    )


def id_column(path: Path, roles: Mapping[str, str]) -> str | None:
    """Name a first column such as Ticket ID, where it has another value in every row."""
    table, columns = _read(path, roles)
    (key, name), found = next(iter(columns.names.items())), columns.by_role(roles)
    if "id" in {*found, *roles} or (key,) in found.values() or not _ID_NAME.search(name):
        return None
    values = {cell_text(row.record, (key,)).strip().casefold() for row in table.rows}
    return name if len(values - {""}) == len(table.rows) else None


def fitting_scorer(path: Path, roles: Mapping[str, str]) -> tuple[str, str]:
    """Return the scorer that suits a table's expected answers, and the reason."""
    table, columns = _read(path, roles)
    if not (column := columns.by_role(roles).get("expected")):
        return "text", "no answer is expected"
    cells = [typed_value(cell_at(row.record, column)) for row in table.rows]
    if all(map(_is_structured, filter(None, cells))) and any(cells):
        return "json", "the expected answers are JSON"
    texts = [
        text_of(each[0] if isinstance(each, list) and each else each).strip() for each in cells
    ]
    texts = list(filter(None, texts))
    if are_yes_or_no(texts):
        return "label", "the expected answers are yes or no"
    distinct = len(set(map(str.casefold, texts)))
    is_named = bool(_CLASS_NAME.search(column[-1])) or (
        not table.has_header and distinct < len(texts)
    )
    is_short = all(len(each.split()) <= _MOST_WORDS_IN_A_LABEL for each in texts)
    recurs = 2 * distinct <= len(texts)
    if all(map(_PLAIN_NUMBER.fullmatch, texts)):
        if not is_named and not (recurs and distinct <= _MOST_NUMBERED_CLASSES):
            return "number", "the expected answers are numbers"
    elif all(map(_WORKED_SOLUTION.search, texts)):
        return "number", "the expected answers are solutions that end in a number"
    if (is_short and (recurs or is_named)) or all(len(each) == 1 for each in texts):
        return "label", f"the expected answers are {pluralize(distinct, 'label')}"
    return "contains", "the expected answers are free text, and a reply must have one in it"


def _read(path: Path, roles: Mapping[str, str]) -> tuple[Table, Columns]:
    file = display_path(path)
    # Broken rows are reported with any other faults, once the cases are loaded.
    table = read_table(path, layout_for(roles, whole=True), faults=Faults(file))
    return table, Columns(table.rows, file)


def _is_structured(cell: Any) -> bool:
    with suppress(ValueError):
        value = json_value.read_expected(cell)
        return isinstance(value, dict) or (isinstance(value, list) and dict in map(type, value))
    return False
