"""Read a row's choices from a list, from a list typed into one cell, or from one column each."""

import ast
import difflib
import json
import re
import warnings
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache

from mothman_eval.core import clean
from mothman_eval.datasets.case import FEWEST_CHOICES, MOST_CHOICES
from mothman_eval.files.records import Fields, Record, Value, record_key

_COLUMN = re.compile(r"(option|choice|answer|alternative|opt|)[ _.#(-]*(\d{1,2}|[a-z])[.):]?")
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


def read_choices(row: Fields) -> tuple[str, ...]:
    columns = choice_columns(row)
    values = _from_columns(columns, row) if columns else _from_list(row)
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
        if not (choice := clean(value or "")):
            raise row.error(f"{name} is empty. Fill it in, or move the later choices up.")
        if columns and choice in _SPREADSHEET_ERRORS:
            raise row.error(f"{name} is the spreadsheet error {choice}. Type it again as text.")
        choices.append(choice)
    return tuple(choices)


def index_by_name(text: str, row: Fields) -> int | None:
    """Find a choice by the file's own name for it: "Option 2", or Hugging Face's label."""
    choices = row.record.get("choices")
    if isinstance(choices, Record) and isinstance(names := choices.get("label"), list):
        return names.index(text) if text in names else None
    key, columns = record_key(text), choice_columns(row)
    return columns.index(key) if key in columns and len(key) > 2 else None


def choice_columns(row: Fields) -> tuple[str, ...]:
    """Return the keys that hold one choice each, in the order of their names, not of the file."""
    try:
        return () if "choices" in row.record else _column_series(tuple(row.record))
    except ValueError as error:
        raise row.error(str(error)) from error


@lru_cache(maxsize=256)
def _column_series(keys: tuple[str, ...]) -> tuple[str, ...]:
    series: dict[tuple[str, bool], list[tuple[int, str]]] = defaultdict(list)
    for match in filter(None, map(_COLUMN.fullmatch, keys)):
        prefix, mark = match.groups()
        place = int(mark) if mark.isdigit() else ord(mark) - ord("a")
        series[prefix, mark.isdigit()].append((place, match[0]))
    found = [(kind, sorted(each)) for kind, each in series.items() if len(each) > 1]
    if not found:
        return ()
    ((_, is_numbered), columns), *others = found
    places, names = [place for place, _ in columns], tuple(name for _, name in columns)
    if others:
        raise ValueError(f"both {names[0]} and {others[0][1][0][1]} could be choices. Rename some.")
    first = min(places[0], 1) if is_numbered else 0
    if places != list(range(first, first + len(places))):
        raise ValueError(
            f"the choice columns {', '.join(names)} have a gap or a repeat. "
            "Name them in one series, and rename any that is not a choice."
        )
    length = len(names[0])
    for key in keys:
        is_alike = length > 2 and difflib.get_close_matches(key[:length], names, 1, 0.8)
        if is_alike and key not in names and re.search(r"\d|\b[a-z]\b", key):
            raise ValueError(f"{key} looks like one more choice after {names[-1]}. Rename it.")
    return names


def _from_columns(columns: tuple[str, ...], row: Fields) -> list[Value]:
    values = [row.record[key] for key in columns]
    while values and not str(values[-1] or "").strip():
        values.pop()  # this question has fewer choices than others
    return values


def _from_list(row: Fields) -> list[Value]:
    if not (value := row.record.get("choices")):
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
