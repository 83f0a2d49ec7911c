"""Change a template's instruction or examples in its own text, and leave the rest as written."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from mothman_eval.errors import MothmanError
from mothman_eval.files.json_format import parse_json
from mothman_eval.files.records import Fields, typed_value
from mothman_eval.files.yaml_format import dump_yaml, parse_yaml
from mothman_eval.tasks import checked_prompt_set
from mothman_eval.tasks.template import Template

_INCLUDE = re.compile(r"\{%[-+]?\s*(?:include|import|from|extends)\s")
_PATH_SETTINGS = ("cases", "judge")


def parse_template(source: str, name: str, place: str, folder: Path) -> Template:
    found = checked_prompt_set(parse_yaml(source, place), name, place, folder)
    assert isinstance(found, Template)
    return replace(found, source=source)


def check_movable(template: Template) -> None:
    if _INCLUDE.search(template.source):
        raise MothmanError(
            f"{template.place}: a message includes a file, which a copy in another folder would "
            "not find. Put that message in a file of its own, as in {role: system, file: NAME}."
        )


def with_keys(template: Template, name: str, values: Mapping[str, Any]) -> Template:
    """Return the template with other values for some of its top keys."""
    source = _as_block(template)
    try:
        for key, value in values.items():
            source = _with_key(source, key, value)
        edited = parse_template(source, name, template.place, template.folder)
    except (MothmanError, yaml.YAMLError):
        edited = None
    if not edited or (edited.turns, edited.settings) != (template.turns, template.settings):
        raise MothmanError(
            f"Cannot edit {template.place} and keep its messages. Write its instruction and "
            "examples with no YAML anchors, and leave the files that it names as they are."
        )
    return edited


def source_in(template: Template, folder: Path) -> str:
    """Return its text for a file in another folder, with each path leading where it did."""
    source = _as_block(template)
    nodes = set(_paths(_root_of(source), template.folder))
    for node in sorted(nodes, key=lambda each: -each.start_mark.index):
        old = node.value.strip()
        new = Path(os.path.relpath(template.folder / old, folder)).as_posix()
        if new != old and not Path(old).is_absolute():
            start, end = node.start_mark.index, _end_of(node, source)
            source = source[:start] + json.dumps(new, ensure_ascii=False) + source[end:]
    return source


def _root_of(source: str) -> Any:
    return yaml.compose(source, yaml.BaseLoader)


def _as_block(template: Template) -> str:
    """Return its text, or for JSON and the like the same in YAML, with a key on each line."""
    source, place = template.source, template.place
    if place.lower().endswith(".json") and source.lstrip().startswith("{"):
        return dump_yaml(typed_value(parse_json(source, place)))
    if _root_of(source).flow_style:
        return dump_yaml(typed_value(parse_yaml(source, place)))
    return source


def _with_key(source: str, key: str, value: Any) -> str:
    if isinstance(value, str) and "\n" in value:
        # A block is easier to edit, but cannot hold every text, or stand before every comment.
        block = _with_entry(source, key, f"{key}: |\n{indent(value, '  ')}")
        with suppress(MothmanError):
            if Fields(parse_yaml(block, key), key).text(key).strip() == value:
                return block
    return _with_entry(source, key, dump_yaml({key: value}))


def _with_entry(source: str, key: str, entry: str) -> str:
    root = _root_of(source)
    margin = " " * root.value[0][0].start_mark.column
    entry = indent(entry, margin).strip()
    for own_key, old in root.value:
        if own_key.value.lower() == key:
            return source[: own_key.start_mark.index] + entry + source[_end_of(old, source) :]
    if source.endswith("\n"):
        return f"{source}{margin}{entry}\n"
    # A line break after the last value could become a part of its text.
    last = root.value[-1][0].start_mark.index
    return f"{source[:last]}{entry}\n{margin}{source[last:]}"


def _end_of(node: Any, source: str) -> int:
    """Return where a value's own text ends, before any comments and blank lines."""
    while node.id != "scalar" and not node.flow_style:
        node = node.value[-1][1] if node.id == "mapping" else node.value[-1]
    return len(source[: node.end_mark.index].rstrip())


def _paths(root: Any, folder: Path) -> Iterator[Any]:
    """Yield the node of each path that starts at the template's folder."""
    messages = _child(root, "messages")
    for turn in (_child(messages, "messages") or messages).value:
        yield from filter(None, [_child(turn, "file")])
    for node in (_child(_child(root, "settings"), name) for name in _PATH_SETTINGS):
        if node and node.id == "scalar" and (folder / node.value).is_file():
            yield node


def _child(node: Any, key: str) -> Any:
    pairs = node.value if node and node.id == "mapping" else ()
    return next((value for name, value in pairs if name.value.lower() == key), None)
