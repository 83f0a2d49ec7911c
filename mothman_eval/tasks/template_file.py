"""Read a prompt set's `messages`, and the examples that go among them.

- The variables are the table's columns, and `Ticket Text` is also `ticket_text`. There are also
  `id`, `instruction`, each role that a column has, `labels` with the label or choice scorer, and
  `choices` where there are any. The expected answer is never among them.
- The language is Jinja, sandboxed and with no escaping. An unknown variable is an error, and so is
  a template that uses no column. A null prints as empty text. `{% include %}` reads files beside
  the template. A message with `raw: true` is sent with its braces.
- A message's `file` is read whole, with its last line break. `- file: turns.json`, with no role,
  stands for a list of messages in JSON or YAML.
- A message may have other keys, such as `name` or `tool_calls`, and a list of parts as `content`.
- An example has the columns that the next user message needs, and `expected` or the whole `reply`.
  With an `answer_field`, `expected` is written as JSON. `{user: ..., assistant: ...}` is sent as it
  is.
- Tools and other parameters go under `param`. A tool call counts as a line of the reply:
  `{"name": ..., "arguments": {...}}`.
"""

import os
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any

from mothman_eval.core import text_of
from mothman_eval.datasets.case import label_text, label_texts
from mothman_eval.datasets.columns import USUAL_NAMES, as_variables
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_text, read_verbatim
from mothman_eval.files.json_format import parse_json
from mothman_eval.files.records import Fields, Record, Value, each_record, typed_value
from mothman_eval.files.yaml_format import parse_yaml
from mothman_eval.storage import display_path
from mothman_eval.tasks import read_example
from mothman_eval.tasks.jinja_text import JinjaText
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.tasks.template import EXAMPLES, Shot, Template, Turn

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_MESSAGE_KEYS = ("role", "content", "file", "raw", "name", "tool_calls", "tool_call_id")


def template_of(fields: Fields, common: PromptSet, folder: Path) -> Template:
    if common.system:
        raise fields.error("system cannot stand beside messages. Make it the first message.")
    turns = list(_turns(fields.record["messages"], fields.place, folder, may_include=True))
    if EXAMPLES in turns and not any(
        isinstance(turn, dict) and turn["role"] == "user" for turn in turns[turns.index(EXAMPLES) :]
    ):
        raise fields.error("the line - examples must come before a user message.")
    examples = each_record(fields.record.get("examples") or [], fields.place, "example", "examples")
    shots = [_shot(each, common)._replace(written=typed_value(each.record)) for each in examples]
    return Template(**vars(common), turns=turns, shots=shots, place=fields.place, folder=folder)


def _turns(values: Value, file: str, folder: Path, may_include: bool) -> Iterator[Turn]:
    if isinstance(values, Record) and "messages" in values:
        values = values["messages"]
    if not (isinstance(values, list) and values):
        raise MothmanError(f"{file}: messages must be a list, each with a role and a content.")
    for number, value in enumerate(values, 1):
        if value == EXAMPLES:
            yield EXAMPLES
            continue
        line = value.line if isinstance(value, Record) else None
        turn = Fields(value, f"{file}, line {line}" if line else f"{file}, message {number}")
        if may_include and turn.record.keys() == {"file"}:
            path = _named_file(turn, folder)
            parse = parse_json if path.suffix.lower() == ".json" else parse_yaml
            listed = parse(read_text(path), display_path(path))
            yield from _turns(listed, display_path(path), path.parent, may_include=False)
        else:
            yield _message(turn, folder)


def _message(turn: Fields, folder: Path) -> Turn:
    if (role := turn.required("role")) not in _ROLES:
        raise turn.error(f"the role {role} is not one of {', '.join(_ROLES)}.")
    message = {
        key.lower() if key.lower() in _MESSAGE_KEYS else key: value
        for key, value in typed_value(turn.record).items()
    }
    content = turn.record.get("content")
    if not isinstance(is_raw := message.pop("raw", False), bool):
        raise turn.error("raw must be true or false.")
    if "file" in message:
        if "content" in message:
            raise turn.error("a message has a content or a file, and not both.")
        path = _named_file(turn, folder)
        del message["file"]
        text = read_verbatim(path)
        return message | {
            "content": text if is_raw else JinjaText(text, display_path(path), path.parent)
        }
    if isinstance(content, Record):
        raise turn.error("content must be text. Put quotes round one that starts with {.")
    if content is None and "tool_calls" not in message:
        raise turn.error(turn.lacks("content"))
    if content is not None:
        given = str(content) if isinstance(content, str) else message["content"]
        message["content"] = given if is_raw else _with_templates(given, turn.place, folder)
    return message


def _with_templates(value: Any, place: str, folder: Path) -> Any:
    if isinstance(value, dict):
        return {key: _with_templates(item, place, folder) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_templates(item, place, folder) for item in value]
    return JinjaText(value, place, folder) if isinstance(value, str) else value


def _named_file(turn: Fields, folder: Path) -> Path:
    path = Path(os.path.normpath(folder / turn.text("file").strip()))
    if not path.is_file():
        raise turn.error(
            f"there is no file {display_path(path)}. Its path starts at this file's folder."
        )
    return path


def _shot(example: Fields, common: PromptSet) -> Shot:
    cells = typed_value(example.record)
    if example.record.keys() == {"user", "assistant"}:
        return Shot(example.text("user"), _reply_text(example, "assistant"), example.place)
    if "reply" in example.record:
        del cells[example.record.as_typed("reply")]
        return Shot(as_variables(cells), _reply_text(example, "reply"), example.place)
    if {"question", "choices", "label"} <= example.record.keys():
        return _choice_shot(example, common)
    columns = common.settings.get("column")
    own = str(columns.get("expected", "")) if isinstance(columns, dict) else ""
    names = (own.lower(), common.answer_field.lower(), *USUAL_NAMES["expected"])
    if not (key := next((name for name in names if name in example.record), None)):
        raise example.error("this example has no answer. Add expected, or the model's whole reply.")
    answer = cells.pop(example.record.as_typed(key))
    return Shot(as_variables(cells), as_reply(answer, common.answer_field), example.place)


def _reply_text(example: Fields, key: str) -> str:
    value = example.record[key]
    return example.text(key) if isinstance(value, str | None) else text_of(typed_value(value))


def _choice_shot(fields: Fields, common: PromptSet) -> Shot:
    example, first = read_example(fields, common), common.first_label
    labels, label = label_texts(len(example.choices), first), label_text(example.label, first)
    asked = {"question": example.question, "choices": list(example.choices), "labels": labels}
    reply = f"{example.reasoning} The answer is {label}".lstrip()
    return Shot(
        asked, as_reply(label, common.answer_field) if common.answer_field else reply, fields.place
    )


def as_reply(answer: Any, answer_field: str) -> str:
    """Spell an answer as a whole reply: alone, or in JSON under its field."""
    keys = answer_field.split(".") if answer_field else []
    return text_of(reduce(lambda value, key: {key: value}, reversed(keys), answer))
