"""The json scorer: the reply's JSON must equal the expected value, with its keys in any order."""

import ast
import json
from contextlib import suppress
from typing import Any

from mothman_eval.core import Answer, Score, without_surrogates
from mothman_eval.datasets.row import Row
from mothman_eval.files import DEEPEST_NESTING
from mothman_eval.scorers.fields import Field, arguments_of, json_values


def read_expected(cell: Any) -> Answer:
    """Take a value as it is, or parse a cell of JSON, or of Python as pandas writes it."""
    for parse in (json.loads, ast.literal_eval) if isinstance(cell, str) else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError):
            if (value := _plain(parse(cell.strip()))) is not None:
                return value
    if isinstance(cell, str) and cell.lstrip().startswith(("{", "[")):
        raise ValueError("is not valid JSON. Correct it")
    return _plain(cell)


def score(row: Row, text: str, is_cut: bool) -> Score:
    found = list(json_values(text))
    with suppress(ValueError, RecursionError):
        found = [Field("", json.loads(text), (0, len(text)))]
    # Prose may have brackets of its own, such as a citation.
    found = [each for each in found if isinstance(each.value, type(row.expected))] or found
    is_call = arguments_of(row.expected) is not row.expected
    try:
        values = [_plain(each.value if is_call else arguments_of(each.value)) for each in found]
    except ValueError:
        values = []
    if not values or values[0] is None:
        return Score(reason="no JSON")
    if not all(_are_equal(values[0], each) for each in values):
        return Score(reason="ambiguous", span=(found[0].span[0], found[-1].span[1]))
    # A cell does not say whether 12345 is a number or a text.
    is_same_digits = type(row.expected) in (int, float) and values[0] == json.dumps(row.expected)
    if is_same_digits or _are_equal(values[0], row.expected):
        return Score(1, row.expected, "the same value", found[0].span)
    return Score(0, values[0], _difference(values[0], row.expected), found[0].span)


def _plain(value: Any, depth: int = DEEPEST_NESTING) -> Any:
    """Copy a value as any JSON file can hold it, with sorted keys and 1.0 as 1."""
    if not depth or value in (float("inf"), float("-inf")) or value != value:
        raise ValueError("is not plain JSON. Correct it")
    if isinstance(value, dict):
        return {_plain(str(key)): _plain(value[key], depth - 1) for key in sorted(value, key=str)}
    if isinstance(value, list | tuple):
        return [_plain(each, depth - 1) for each in value]
    if isinstance(value, float):
        return int(value) if value.is_integer() else float(value)
    if not isinstance(value, str | int | None):
        raise ValueError("is not plain JSON. Correct it")
    return without_surrogates(value) if isinstance(value, str) else value


def _are_equal(one: Any, other: Any) -> bool:
    return json.dumps(one) == json.dumps(other)  # to Python, true equals 1


def _difference(given: Any, expected: Any) -> str:
    if not (isinstance(given, dict) and isinstance(expected, dict)):
        return "another value"
    keys = (
        key for key in {**expected, **given} if not _are_equal(given.get(key), expected.get(key))
    )
    return f"differs in {', '.join(keys) or 'its keys'}"
