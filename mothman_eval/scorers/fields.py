"""Find the named values in a reply: in JSON, a tool call, a tag or a "Name: value" line."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mothman_eval.core import Span, text_of

_MOST_FAILED_PARSES = 50
_LONGEST_BROKEN_VALUE = 20_000
_BRACKET = re.compile(r"[][{}]")
_JSON_START = re.compile(r"""\{\s{0,200}+["}]|\[\s{0,200}+(?:[\]\[{"\d-]|true|false|null)""")
_TAG = re.compile(r"<(?P<name>[A-Za-z][\w-]{0,40})>\s*+(?P<value>[^<>]{0,2000}+)</(?P=name)>")
_LINE = re.compile(
    r"""(?:^|(?<=[.!] ))[ \t>#*_`"'{-]{0,12}+(?P<name>[^\W\d_](?:[\w-]{0,30}+ ?){0,5}?)"""
    r"""[*_`"']{0,3}[ \t]?[:=\uff1a](?:[*_]{1,3}(?=\s))?\s{0,20}+(?P<value>[^\n]++)""",
    re.MULTILINE,
)
_DECLARATION = re.compile(
    r"(?:^|(?<=[.!,:] )|(?<=\bso )|(?<=\bthink )|(?<=\bbelieve ))[*_]{0,3}(?:(?:the|my|its) )?"
    r"(?P<name>(?:(?:final|correct|best|right) )?(?:answer|label|intent|category|class|verdict))"
    r" (?:is|would be|should be):?\s{1,20}+(?P<value>[^\n]++)",
    re.IGNORECASE | re.MULTILINE,
)
_ANSWER_NAME = re.compile(
    r"(?:(?:the|my|final|correct|best|right|predicted|selected|chosen) )*"
    r"(?:a|answer|label|intent|category|class|classification|verdict|prediction|result|output"
    r"|decision|sentiment)"
)


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")


_DECODER = json.JSONDecoder(parse_constant=_refuse)


class Field(NamedTuple):
    name: str
    value: Any
    span: Span

    @property
    def text(self) -> str:
        return text_of(self.value)

    @property
    def key(self) -> str:
        return field_key(self.name)


def field_key(name: str) -> str:
    """Spell a name in lower-case words, whether it is in snake case or camel case."""
    return " ".join(re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name).lower().split())


def json_values(text: str) -> Iterator[Field]:
    """Yield each outermost JSON object or list in a text, fenced or not."""
    position, failures = 0, 0
    while failures < _MOST_FAILED_PARSES and (start := _JSON_START.search(text, position)):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            # What is nested in a broken value is not the reply's own.
            position = max(getattr(error, "pos", 0), _end_of_brackets(text, start.start()))
            failures += 1
        else:
            yield Field("", value, (start.start(), position))


def _end_of_brackets(text: str, start: int) -> int:
    """Return the place after a bracket's match, or after the bracket itself if it has none."""
    depth = 0
    for bracket in _BRACKET.finditer(text, start, start + _LONGEST_BROKEN_VALUE):
        if not (depth := depth + (1 if bracket[0] in "{[" else -1)):
            return bracket.end()
    return start + 1


def arguments_of(value: Any) -> Any:
    """Return a tool call's arguments, or any other value as it is."""
    is_call = isinstance(value, dict) and value.keys() == {"name", "arguments"}
    return value["arguments"] if is_call else value


def fields_at(text: str, path: str) -> list[Field]:
    """Find the values of one field. Dots in its name go deeper."""
    objects = [each for each in json_values(text) if _has_keys(each.value)]
    if not objects:
        return [each for each in _plain_fields(text) if each.key == field_key(path)]
    found = []
    for whole in objects:
        values = (_value_at(each, path) for each in (arguments_of(whole.value), whole.value))
        if (value := next((each for each in values if each is not None), None)) is not None:
            found.append(_located(path.rpartition(".")[2], value, text, whole.span))
    return found


def all_fields(text: str) -> list[Field]:
    """Find the fields of a reply's JSON, or else its tags, lines and declarations."""
    found = [
        _located(name, value, text, whole.span)
        for whole in json_values(text)
        for name, value in _leaves(arguments_of(whole.value))
    ]
    return found or _plain_fields(text)


def answer_fields(fields: Sequence[Field], column: str) -> list[Field]:
    """Pick the fields that are named as the answer. A final one beats the others."""
    own = [each for each in fields if each.key == field_key(column)]
    usual = [each for each in fields if _ANSWER_NAME.fullmatch(each.key)]
    return [each for each in usual if "final" in each.key] or own or usual


def _plain_fields(text: str) -> list[Field]:
    matches = (match for form in (_TAG, _LINE, _DECLARATION) for match in form.finditer(text))
    return sorted(
        (Field(m["name"], m["value"], m.span("value")) for m in matches), key=lambda f: f.span
    )


def _has_keys(value: Any) -> bool:
    return any(isinstance(each, dict) for each in (value if isinstance(value, list) else [value]))


def _value_at(value: Any, path: str) -> Any:
    if isinstance(value, dict) and path in value:
        return value[path]
    for key in path.split("."):
        if isinstance(value, list) and len(value) == 1 and not key.isdecimal():
            value = value[0]
        if isinstance(value, list):
            value = value[int(key)] if key.isdecimal() and int(key) < len(value) else None
        else:
            value = value.get(key) if isinstance(value, dict) else None
    return value


def _leaves(value: Any, depth: int = 3) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    for name, item in value.items() if isinstance(value, Mapping) else ():
        if isinstance(item, dict) and depth:
            yield from _leaves(item, depth - 1)
        else:
            yield name, item[0] if isinstance(item, list) and len(item) == 1 else item


def _located(name: str, value: Any, text: str, within: Span) -> Field:
    """Give a JSON field the span of its value, or else that of its whole object."""
    spelt = json.dumps(value, ensure_ascii=False)
    start = text.find(spelt, max(text.find(f'"{name}"', *within), within[0]) + len(name), within[1])
    quotes = isinstance(value, str)
    return Field(
        name, value, (start + quotes, start + len(spelt) - quotes) if start >= 0 else within
    )
