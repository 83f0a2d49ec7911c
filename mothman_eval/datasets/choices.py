"""Read a row's choices from a list, from a list typed into one cell, or from one column each."""

import ast
import json
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from mothman_eval.core import clean
from mothman_eval.datasets.case import FEWEST_CHOICES, MOST_CHOICES
from mothman_eval.datasets.series import choice_columns
from mothman_eval.files.records import Fields, Record, Value, record_key

# NumPy leaves the commas out, and Python would then join the texts into one.
_ITEM = re.compile(
    r"""\s*+(?:(?P<quoted>'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")\s*+(?:,|(?=['"]|$))"""
    r"""|(?P<bare>[^'",\[\u2018\u201c][^,]*+)(?:,|$))""",
    re.DOTALL,
)
_NUMPY_SCALAR = re.compile(r"""np\.\w+\(('(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|[\w.+-]++)\)""")
_SPACED_NUMBERS = re.compile(r"(?:-?[\d.]++\s++)++-?[\d.]++")
_PADDING = ("None", "nan")
_SPREADSHEET_ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#ERROR!", "#DIV/0!", "#N/A")
Tidy = Callable[[str], str]
"""Tidies the white space of a text."""


class Choices(NamedTuple):
    texts: tuple[str, ...]
    names: Mapping[str, int] = {}
    """The file's own names for them, such as a label or a column's name, with their indexes."""
    right: int | None = None
    """The index of the right one, where the choices themselves tell it."""
    is_lenient: bool = False
    """Whether "(b)" will do for the name B. The first release took only the name itself."""

    def index_by_name(self, text: str) -> int | None:
        spellings = [text, key] if len(key := record_key(text)) > 2 else [text]
        if self.is_lenient and text not in self.texts:
            spellings += key, text.strip("().").upper(), text.strip("().").lower()
        return next((self.names[each] for each in spellings if each in self.names), None)


def read_choices(row: Fields, tidy: Tidy = clean) -> Choices:
    """Read the shapes of the first release."""
    if columns := choice_columns(row):
        choices = in_columns({key: row.record[key] for key in columns}, row, tidy)
        return choices._replace(names={key: n for key, n in choices.names.items() if len(key) > 2})
    cell = row.record.get("choices")
    choices = checked_choices(read_list(cell, row), row, tidy)
    if isinstance(cell, Record) and isinstance(names := cell.get("label"), list):
        return choices._replace(names={str(name): names.index(name) for name in names})
    return choices


def in_columns(cells: Mapping[str, Value], row: Fields, tidy: Tidy) -> Choices:
    values, keys = list(cells.values()), list(cells)
    while values and not str(values[-1] or "").strip():
        values.pop()  # this question has fewer choices than others
    # A column called B or 2 gives no name that its place does not.
    names = {key: n for n, key in enumerate(keys) if key != chr(ord("a") + n) and not key.isdigit()}
    return checked_choices(values, row, tidy, keys)._replace(names=names)


def checked_choices(
    values: Sequence[Value], row: Fields, tidy: Tidy, columns: Sequence[str] = ()
) -> Choices:
    if not FEWEST_CHOICES <= len(values) <= MOST_CHOICES:
        raise row.error(
            f"a question needs {FEWEST_CHOICES} to {MOST_CHOICES} choices, not {len(values)}."
            + ("" if values else " If this row is no question, such as a total, delete it.")
        )
    choices = []
    for index, value in enumerate(values):
        name = columns[index] if columns else f"choice {index}"
        if not isinstance(value, str | None):
            raise row.error(f"{name} must be text. Put quotes round it.")
        if not (choice := tidy(value or "")):
            raise row.error(f"{name} is empty. Fill it in, or move the later choices up.")
        if columns and choice in _SPREADSHEET_ERRORS:
            raise row.error(f"{name} is the spreadsheet error {choice}. Type it again as text.")
        choices.append(choice)
    return Choices(tuple(choices))


def read_list(value: Value, row: Fields) -> list[Value]:
    if not value:
        raise row.error(f"{row.lacks('choices')} Columns such as A, B, C or Option 1 serve too.")
    if isinstance(value, Record):
        texts = value.get("text")  # as Hugging Face stores ARC and similar sets
        keys = () if texts else choice_columns(Fields(value, row.place))
        value = [value[key] for key in keys] if len(keys) == len(value) else texts
    if isinstance(value, str):
        value = parse_list(value.strip())
    if not isinstance(value, list):
        raise row.error(
            "choices must be a list, as in ['Sand', 'Rain'] with straight quotes. "
            "In a sheet, each choice may have a column instead."
        )
    return value


def parse_list(text: str) -> list[Value] | None:
    if text[:1] + text[-1:] not in ("[]", "()"):
        return None
    if '"' in text[:3]:
        with suppress(ValueError, RecursionError):
            return list(json.loads(text, parse_int=str, parse_float=str))
    items: list[Value] = []
    inside, position = _NUMPY_SCALAR.sub(r"\1", text[1:-1]).strip(), 0
    if _SPACED_NUMBERS.fullmatch(inside):
        return list(inside.split())
    while item := _ITEM.match(inside, position):
        bare = (item["bare"] or "").strip()
        is_padding = bare in _PADDING and inside.startswith(("'", '"'))
        items.append(None if is_padding else bare or _unquote(item["quoted"] or "''"))
        position = item.end()
    while items and items[-1] is None:
        items.pop()
    return items if position == len(inside) else None


def _unquote(literal: str) -> str:
    if "\\" in literal:
        with warnings.catch_warnings(), suppress(SyntaxError, ValueError):
            warnings.simplefilter("ignore")
            return str(ast.literal_eval(literal.replace("\n", " ")))
    return literal[1:-1]
