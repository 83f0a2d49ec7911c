"""Read and write prompt set files, each of which defines a task.

Every key is optional. An unknown key or an empty file is an error.

- `call` names your function, or `messages` is your template. With neither, the paper's prompt is
  built from `system`, `instruction` and `examples`.
- `description` is for people. `answer_field` names the field of a reply that holds the answer.
- `settings` has the keys of `[tool.mothman]`, apart from `save`, `compare`, `since`, `max-calls`,
  `max-cost` and the reports. A flag's `param` or `column` replaces only the keys that it names.

In the paper's prompt, an example has `question`, `choices` and `label`, and optionally `id` and
`reasoning`. `label` always counts from 0, and `first_label` (`0`, `1` or `A`) is what the model
sees the first choice called. Each example is put on one line, unless `keep_lines` is true. On a
table with no choices, the message has `Context:`, `Question:` and `Response:` lines.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.core import are_clean, clean, with_lines_kept
from mothman_eval.datasets.answers import read_label_cell
from mothman_eval.datasets.case import FIRST_LABELS
from mothman_eval.datasets.choices import Tidy, read_choices
from mothman_eval.errors import MothmanError
from mothman_eval.files import decode_text, read_bytes
from mothman_eval.files.json_format import parse_json
from mothman_eval.files.records import Fields, Record, Value, each_record, typed_value
from mothman_eval.files.yaml_format import dump_yaml, parse_yaml
from mothman_eval.options import OPTIONS
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.tasks.paper import Example, PromptSet

PROMPT_SET_FORMAT = 1
_KEYS = (
    *("format", "description", "system", "instruction", "first_label", "examples"),
    *("keep_lines", "messages", "call", "answer_field", "settings"),
)
_PARAMETERS = ("tools", "tool_choice", "response_format", "temperature", "max_tokens", "top_p")


def load_prompt_set(path: Path) -> PromptSet:
    parse = parse_json if path.suffix.lower() == ".json" else parse_yaml
    file = display_path(path)
    text, notes = decode_text(read_bytes(path), file)
    document = parse(text, file)
    if isinstance(document, str):
        raise MothmanError(
            f"{file} is plain text, not a prompt set. Convert it: mothman prompts import"
        )
    if document is None:
        raise MothmanError(f"{file} is empty. To send the question alone, write {{}} in it.")
    found = checked_prompt_set(document, path.stem, file, path.parent)
    return replace(found, file_notes=notes, source="" if found.is_papers else text)


def checked_prompt_set(document: Value, name: str, place: str, folder: Path = Path()) -> PromptSet:
    """Read a prompt set's keys. The files that it names start at `folder`."""
    fields = Fields(document, place)
    fields.check_format(PROMPT_SET_FORMAT)
    for key in (key for key in fields.record if key not in _KEYS):
        if key in _PARAMETERS or key in OPTIONS:
            where = "param in settings" if key in _PARAMETERS else "settings"
            raise fields.error(f"unknown key {key}. Put it under {where}.")
    fields.allow_only(_KEYS)
    return prompt_set_of(fields, name, folder)


def prompt_set_of(fields: Fields, name: str, folder: Path = Path()) -> PromptSet:
    first_label = clean(fields.text("first_label")).upper() or "0"
    if first_label not in FIRST_LABELS:
        raise fields.error(f"first_label is {first_label}. Use one of {', '.join(FIRST_LABELS)}.")
    own = fields.record.get("settings")
    common = PromptSet(
        name=name,
        description=clean(fields.text("description")),
        system=fields.text("system").strip(),
        instruction=fields.text("instruction").strip(),
        first_label=first_label,
        answer_field=clean(fields.text("answer_field")),
        keep_lines=_keeps_lines(fields),
        settings=typed_value(Fields(own, f"{fields.place}, settings").record) if own else {},
    )
    # Each kind is imported where it is needed, so that the paper's prompt replays quickly.
    if "call" in fields.record:
        from mothman_eval.tasks.app import app_function_of

        return app_function_of(fields, common)
    if "messages" in fields.record:
        from mothman_eval.tasks.template_file import template_of

        return template_of(fields, common, folder)
    examples = each_record(fields.record.get("examples") or [], fields.place, "example", "examples")
    return replace(common, examples=tuple(read_example(each, common) for each in examples))


def save_prompt_set(prompt_set: PromptSet, path: Path, to_fill_in: str = "") -> None:
    """Write a prompt set. `to_fill_in` heads it as a comment, and adds blank reasoning fields."""
    data = prompt_set_data(prompt_set)
    for example in data["examples"] if to_fill_in else ():
        example.setdefault("reasoning", "")
    data |= {"settings": dict(prompt_set.settings)} if prompt_set.settings else {}
    heading = f"# {to_fill_in}\n" if to_fill_in else ""
    write_atomically(path, heading + dump_yaml({"format": PROMPT_SET_FORMAT, **data}))


def prompt_set_data(prompt_set: PromptSet) -> dict[str, Any]:
    examples = [
        _without_empty(
            id=example.id,
            question=example.question,
            choices=list(example.choices),
            label=example.label,
            reasoning=example.reasoning,
        )
        for example in prompt_set.examples
    ]
    has_lines = not all(are_clean(each.question, *each.choices) for each in prompt_set.examples)
    return _without_empty(
        description=prompt_set.description,
        system=prompt_set.system,
        instruction=prompt_set.instruction,
        first_label=prompt_set.first_label,
        keep_lines=has_lines or "",
        examples=examples,
        answer_field=prompt_set.answer_field,
    )


def read_example(fields: Fields, prompt_set: PromptSet) -> Example:
    if "choices" not in fields.record and "choice_list" in fields.record:
        fields = Fields(Record(fields.record, choices=fields.record["choice_list"]), fields.place)
    fields.allow_only(("id", "question", "choices", "choice_list", "label", "reasoning"))
    tidy: Tidy = with_lines_kept if prompt_set.keep_lines else clean
    fields.required("question")
    choices = read_choices(fields, tidy)
    return Example(
        question=tidy(fields.text("question")),
        choices=choices.texts,
        label=read_label_cell(fields, "label", choices),
        reasoning=fields.text("reasoning").strip(),
        id=clean(fields.text("id")),
    )


def _keeps_lines(fields: Fields) -> bool:
    if (text := clean(fields.text("keep_lines")).lower()) not in ("", "true", "false"):
        raise fields.error(f"keep_lines is {text}. Use true or false.")
    return text == "true"


def _without_empty(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value not in ("", [])}
