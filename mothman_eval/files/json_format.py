"""Parse JSON, JSON Lines and Python values into lists, records and text."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from mothman_eval.errors import MothmanError
from mothman_eval.files import DEEPEST_NESTING, check_rows, too_deep
from mothman_eval.files.faults import Faults, RowError, row_error
from mothman_eval.files.records import Bare, Record, Value

_CONTENT = re.compile(r"\S")
_WHOLE_LINE = re.compile(r"^\{.*\}[ \t]*$", re.MULTILINE)


def parse_json(text: str, file: str, faults: Faults | None = None) -> Value:
    """Return the one value of a JSON text, or a list of the values of JSON Lines.

    With `faults`, a broken line of JSON Lines is added to them, and the other lines are read.
    """
    is_lines = cache(lambda: _is_json_lines(text))
    values: list[Value] = []
    line, counted_to, position = 1, 0, 0

    def record(pairs: list[tuple[str, Any]]) -> Record:
        result, place = Record(), f"{file}, line {line}" if values else file
        for key, value in pairs:
            result.put(key, value, place)
        return result

    # Python writes a missing value as NaN.
    decoder = json.JSONDecoder(
        object_pairs_hook=record,
        parse_int=Bare,
        parse_float=Bare,
        parse_constant=lambda name: None if name == "NaN" else name,
    )
    while content := _CONTENT.search(text, position):
        line += text.count("\n", counted_to, content.start())
        counted_to = content.start()
        try:
            value, position = decoder.raw_decode(text, counted_to)
        except json.JSONDecodeError as error:
            if not (faults and is_lines()):
                raise _syntax_error(error, f"{file}, line {error.lineno}") from error
            position = text.find("\n", counted_to) + 1 or len(text)
            alone = json.JSONDecodeError(
                error.msg, text[counted_to:position], min(error.pos, position - 1) - counted_to
            )
            faults.add(_syntax_error(alone, f"{file}, line {line}"))
            continue
        except RecursionError as error:
            raise too_deep(f"{file}, line {line}") from error
        if isinstance(value, Record):
            value.line = line
        values.append(_normalize(value, 0, f"{file}, line {line}"))
        check_rows(len(values), file)
    return values[0] if len(values) == 1 else values


def from_python(data: object, place: str) -> Value:
    """Convert Python data to the value that reading it from a JSON file would give."""
    try:
        return parse_json(json.dumps(data, default=_as_json), place)
    except (TypeError, ValueError, RecursionError) as error:
        raise MothmanError(f"{place}: {error}.") from error


def _as_json(value: Any) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays, as pandas gives them
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} is no text, number, list or mapping")


def _is_json_lines(text: str) -> bool:
    objects = sum(1 for _ in _WHOLE_LINE.finditer(text))
    is_one_value = text.lstrip().startswith("[") or text.partition("\n")[0].rstrip().endswith("[")
    return not is_one_value and 2 * objects > text.strip().count("\n") + 1


def _syntax_error(error: json.JSONDecodeError, line: str) -> RowError:
    return row_error(
        f"{line}, column {error.colno}",
        f"this is not valid JSON ({error.msg.removesuffix(' at')}). "
        + _advice(error.doc, error.pos),
    )


def _advice(text: str, position: int) -> str:
    if text.startswith(("//", "/*", "#"), position):
        return "JSON has no comments, so remove this one."
    if text[position : position + 200].lstrip(", \n").startswith(("]", "}")):
        return "Remove any comma before the closing bracket."
    return "Check the commas and the straight double quotes, and that the file is whole."


def _normalize(value: Any, depth: int, place: str) -> Any:
    """Turn booleans into text, in place, and refuse nesting that is too deep."""
    if depth > DEEPEST_NESTING:
        raise too_deep(place)
    if isinstance(value, bool):
        return Bare(json.dumps(value))
    if isinstance(value, list | dict):
        for key, item in enumerate(value) if isinstance(value, list) else value.items():
            if not isinstance(item, str):
                value[key] = _normalize(item, depth + 1, place)
    return value
