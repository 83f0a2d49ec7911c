"""Read and change the instruction and examples of a template or of the paper's prompt."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mothman_eval.core import Item, text_of
from mothman_eval.datasets.case import Case, labelled
from mothman_eval.errors import MothmanError, joined
from mothman_eval.optimize.split import example_of
from mothman_eval.tasks.paper import Example, PromptSet
from mothman_eval.tasks.template import Shot, Template
from mothman_eval.tasks.template_edit import check_movable, with_keys

_MEASURED_SETTINGS = ("model", "models", "param", "api", "scorer", "column")
Written = Example | Mapping[str, Any]
"""An example, as a prompt set's file has it."""


class ShownExample(NamedTuple):
    id: str
    asked: str
    reply: str


@dataclass(frozen=True)
class Editable:
    """Says why each part cannot be edited. The text is empty where it can."""

    instruction_obstacle: str
    examples_obstacle: str
    lost_variables: Sequence[str] = ()
    """Those of a case that are sent outside the turn which an example repeats."""

    @classmethod
    def of(
        cls, prompt_set: PromptSet, case: Item, parameters: Mapping[str, Any], limit: int | None
    ) -> "Editable":
        """`limit` is the most examples that the user allows."""
        instruction = examples = ""
        if limit == 0 and not prompt_set.example_count:
            examples = "--max-examples is 0"
        if not isinstance(prompt_set, Template):
            no_rows = "only a template, with messages, can show a table's rows"
            return cls("", examples if isinstance(case, Case) else no_rows)
        if "instruction" in case.variables:
            instruction = "the cases have a column called instruction"
        elif "instruction" not in prompt_set.variables:
            instruction = "no message has {{ instruction }}"
        if "tools" in parameters:
            examples = "an example cannot show a tool call"
        elif not _values_for(prompt_set, case):
            examples = "there is no line - examples before the message with the question"
        outside = prompt_set.variables - prompt_set.example_variables - {"labels", "id"}
        return cls(instruction, examples, sorted(outside & case.variables.keys()))

    def notes(self) -> Iterator[str]:
        if self.instruction_obstacle:
            yield f"The instruction is not edited, as {self.instruction_obstacle}."
        if self.examples_obstacle:
            yield f"The examples are not edited, as {self.examples_obstacle}."
        elif self.lost_variables:
            yield (
                f"An example will lack its own {joined(self.lost_variables)}. If the answer rests "
                "on that, move it to the user message after - examples, or pass --max-examples 0."
            )


def check_is_no_function(prompt_set: PromptSet) -> None:
    if prompt_set.runs_user_code:
        raise MothmanError(
            f"{prompt_set.name} calls a function, whose prompt optimize cannot edit. Write that "
            "prompt as a template, with messages, {{ instruction }} and the line - examples."
        )


def check_editable(prompt_set: PromptSet, found: Editable) -> None:
    """Refuse a prompt set that the loop cannot change, before any call is paid for."""
    check_is_no_function(prompt_set)
    if found.instruction_obstacle and found.examples_obstacle:
        raise MothmanError(
            f"There is nothing to edit in {prompt_set.name}: {found.instruction_obstacle}, and "
            f"{found.examples_obstacle}. Move the words that may change to the key instruction, "
            "with {{ instruction }} in their place, or add the line - examples to its messages."
        )
    if isinstance(prompt_set, Template):
        check_movable(prompt_set)
        edited(prompt_set, prompt_set.name, "", "Any.", [])


def check_same_settings(edited: PromptSet, file: str, versions: Sequence[PromptSet]) -> None:
    """Refuse an edit of how replies are asked for or read, which the loop would not measure."""

    def values_of(each: PromptSet) -> dict[str, Any]:
        own = {key: each.settings.get(key) for key in _MEASURED_SETTINGS}
        return own | {"answer_field": each.answer_field}

    new, known = values_of(edited), list(map(values_of, versions))
    if new not in known:
        keys = joined([key for key, value in known[-1].items() if new[key] != value])
        raise MothmanError(
            f"{file} has another {keys} than the run, which the loop cannot measure. Undo that "
            "edit, or start from this file with another --out."
        )


def examples_in(prompt_set: PromptSet) -> list[Written]:
    if isinstance(prompt_set, Template):
        return [shot.written for shot in prompt_set.shots]
    return list(prompt_set.examples)


def id_of(example: Written) -> str:
    return example.id if isinstance(example, Example) else text_of(example.get("id"))


def example_for(prompt_set: PromptSet, case: Any, reply: str) -> Written:
    """Write a case as an example. The paper's prompt adds the right answer to `reply`."""
    if not isinstance(prompt_set, Template):
        return example_of(case, reply)
    shown = case.presented(prompt_set.answer_format, None, 0)
    values = _values_for(prompt_set, shown)
    if "reply" not in map(str.lower, values):
        return {"id": case.id, **values, "reply": reply}
    # A column has the name of the key for the model's reply, so the turn is spelt out.
    alone = replace(prompt_set, shots=[Shot(values, "", "")], turns=prompt_set.turns_from_examples)
    return {"user": text_of(alone.messages(shown)[0]["content"]), "assistant": reply}


def edited(
    prompt_set: PromptSet,
    name: str,
    description: str,
    instruction: str | None = None,
    examples: Sequence[Any] | None = None,
) -> PromptSet:
    """Return it with the parts that are given. A template keeps its own description."""
    values: dict[str, Any] = {} if instruction is None else {"instruction": instruction}
    if isinstance(prompt_set, Template):
        values |= {} if examples is None else {"examples": list(examples)}
        return with_keys(prompt_set, name, values)
    values |= {} if examples is None else {"examples": tuple(examples)}
    return replace(prompt_set, name=name, description=description, **values)


def shown_examples(prompt_set: PromptSet) -> list[ShownExample]:
    if isinstance(prompt_set, Template):
        return [ShownExample(id_of(s.written), _asked(s), s.reply) for s in prompt_set.shots]
    shown = []
    for each in prompt_set.examples:
        answer = labelled(each.choices, prompt_set.first_label)[each.label]
        shown.append(ShownExample(each.id, each.question, f"{each.reasoning} {answer}".strip()))
    return shown


def _asked(shot: Shot) -> str:
    if isinstance(shot.asked, str):
        return shot.asked
    values = (text_of(value) for name, value in shot.asked.items() if name not in ("id", "labels"))
    return " | ".join(dict.fromkeys(values))


def _values_for(template: Template, case: Item) -> dict[str, Any]:
    """Pick the variables that an example of this case needs. A table's labels are shared."""
    names = template.example_variables - ({"labels"} if getattr(case, "labels", ()) else set())
    return {name: value for name, value in case.variables.items() if name in names}
