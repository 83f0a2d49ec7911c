"""Read and write prompt set files, each of which defines a task."""

from pathlib import Path
from typing import Any

from mothman_eval.core import clean
from mothman_eval.datasets.answers import read_label_cell
from mothman_eval.datasets.case import FIRST_LABELS
from mothman_eval.datasets.choices import read_choices
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_text
from mothman_eval.files.json_format import parse_json
from mothman_eval.files.records import Fields, Record, Value, each_record
from mothman_eval.files.yaml_format import dump_yaml, parse_yaml
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.tasks.paper import Example, PromptSet

PROMPT_SET_FORMAT = 1
_KEYS = ("format", "description", "system", "instruction", "first_label", "examples")


def load_prompt_set(path: Path) -> PromptSet:
    parse = parse_json if path.suffix.lower() == ".json" else parse_yaml
    file = display_path(path)
    document = parse(read_text(path), file)
    if isinstance(document, str):
        raise MothmanError(
            f"{file} is plain text, not a prompt set. Convert it: mothman prompts import"
        )
    if document is None:
        raise MothmanError(f"{file} is empty. To send the question alone, write {{}} in it.")
    return checked_prompt_set(document, path.stem, file)


def checked_prompt_set(document: Value, name: str, place: str) -> PromptSet:
    fields = Fields(document, place)
    fields.check_format(PROMPT_SET_FORMAT)
    fields.allow_only(_KEYS)
    return prompt_set_of(fields, name)


def prompt_set_of(fields: Fields, name: str) -> PromptSet:
    first_label = clean(fields.text("first_label")).upper() or "0"
    if first_label not in FIRST_LABELS:
        raise fields.error(f"first_label is {first_label}. Use one of {', '.join(FIRST_LABELS)}.")
    listed = fields.record.get("examples") or []
    examples = each_record(listed, fields.place, "example", "examples")
    return PromptSet(
        name=name,
        description=clean(fields.text("description")),
        system=fields.text("system").strip(),
        instruction=fields.text("instruction").strip(),
        first_label=first_label,
        examples=tuple(map(_example, examples)),
    )


def save_prompt_set(prompt_set: PromptSet, path: Path, to_fill_in: str = "") -> None:
    """Write a prompt set. `to_fill_in` heads it as a comment, and adds blank reasoning fields."""
    data = prompt_set_data(prompt_set)
    for example in data["examples"] if to_fill_in else ():
        example.setdefault("reasoning", "")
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
    return _without_empty(
        description=prompt_set.description,
        system=prompt_set.system,
        instruction=prompt_set.instruction,
        first_label=prompt_set.first_label,
        examples=examples,
    )


def _example(fields: Fields) -> Example:
    if "choices" not in fields.record and "choice_list" in fields.record:
        fields = Fields(Record(fields.record, choices=fields.record["choice_list"]), fields.place)
    fields.allow_only(("id", "question", "choices", "choice_list", "label", "reasoning"))
    question, choices = fields.required("question"), read_choices(fields)
    return Example(
        question=question,
        choices=choices,
        label=read_label_cell(fields, "label", choices),
        reasoning=fields.text("reasoning").strip(),
        id=clean(fields.text("id")),
    )


def _without_empty(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value not in ("", [])}
