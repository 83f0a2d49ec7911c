"""The paper's task: an instruction, worked examples, and a multiple-choice question.

Cassettes are found by a hash of this text, so it can never change.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mothman_eval.core import Call, Chat, Dataset, Item, Reply, Setup, Task, digest, text_of
from mothman_eval.datasets.case import Case, first_label_in, label_text, labelled, needs_its_choices

_VARIABLE = re.compile(r"\{\{ ?\w+ ?\}\}")
_ROW_PARTS = ("context", "question", "choices")


@dataclass(frozen=True, slots=True)
class Example:
    """A worked example in the paper's prompt.

    It has `question`, `choices`, `label`, `reasoning` and `id`.
    """

    question: str
    choices: tuple[str, ...]
    label: int
    reasoning: str = ""
    id: str = ""


@dataclass(frozen=True)
class PromptSet(Task):
    """A system message, an instruction and examples, which come before every question.

    Its public attributes are `name`, `description`, `system`, `instruction`, `first_label`,
    `answer_field`, `settings` and `examples`. Vary one with `dataclasses.replace`.
    """

    name: str
    description: str = ""
    system: str = ""
    instruction: str = ""
    first_label: str = "0"
    examples: tuple[Example, ...] = ()
    answer_field: str = ""
    settings: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Its own values for keys of [tool.mothman]."""
    keep_lines: bool = field(default=False, compare=False)
    """Whether the examples in its file keep their line breaks and indents."""
    file_notes: tuple[str, ...] = field(default=(), compare=False)
    """What had to be assumed about its file's encoding."""
    source: str = field(default="", compare=False, repr=False)
    """A template's file, as it is written."""

    @property
    def is_papers(self) -> bool:
        """Whether it builds the paper's request, and is no template or function."""
        return type(self) is PromptSet

    @property
    def looks_like_a_judge(self) -> bool:
        """Whether it has variables for a reply and the expected answer."""
        return False

    @property
    def example_count(self) -> int:
        return len(self.examples)

    def values_sent(self, item: Item) -> list[str]:
        """List the texts of a case that reach the model."""
        return [text_of(each) for each in item.inputs.values()]

    def prepared(self, cases: Dataset[Any], root: Path) -> "PromptSet":
        """Check that it can run on these cases, before any call is paid for."""
        return self.without_choices if self.examples and cases.cases[0].is_judged else self

    @property
    def without_choices(self) -> "PromptSet":
        """This prompt for open-ended questions: its examples lose their choices and reasoning."""
        examples = (
            f"Question: {each.question}\nResponse: {each.choices[each.label]}"
            for each in self.examples
            if not needs_its_choices(each.question, each.choices[each.label])
        )
        text = "\n\n".join(filter(None, (self.instruction, *examples)))
        return replace(self, instruction=text, examples=())

    def notes(self) -> Iterator[str]:
        """Warn of anything in the file that does not do what it seems to."""
        if variable := _VARIABLE.search(self.system + self.instruction):
            yield f"{variable[0]} is sent as typed. Variables are filled in only under messages."

    @cached_property
    def preamble(self) -> str:
        """The part of the user message that comes before every question."""
        blocks = [self.instruction, *map(self._example_text, self.examples)]
        return "".join(f"{block}\n\n" for block in blocks if block)

    @cached_property
    def digest(self) -> str:
        return digest([self.system, self.preamble, self.first_label])

    @property
    def prompt(self) -> Mapping[str, str]:
        return {"system": self.system, "preamble": self.preamble}

    @property
    def answer_format(self) -> Mapping[str, str]:
        named = {"answer_field": self.answer_field} if self.answer_field else {}
        return {"first_label": self.first_label, **named}

    def __call__(self, item: Item, chat: Chat) -> Reply:
        if isinstance(item, Case):
            return chat(self.ask(item.question, item.as_shown.choices))
        values = item.variables | {"question": item.text}
        lines = (
            f"{key.title()}: {text_of(values[key])}\n" for key in _ROW_PARTS if values.get(key)
        )
        return chat(f"{''.join(lines)}Response:")

    def restored(self, earlier: Task, answer_format: Mapping[str, str]) -> "PromptSet":
        """Rebuild an earlier prompt set, whose examples become plain text in its instruction."""
        system, preamble = (earlier.prompt.get(part, "") for part in self.prompt)
        first_label = first_label_in(answer_format)
        return PromptSet(earlier.name, "", system, preamble.removesuffix("\n\n"), first_label)

    def ask(self, question: str, choices: Sequence[str]) -> str:
        listed = " ".join(f"{each};" for each in labelled(choices, self.first_label))
        return f"Question: {question}\nChoices: {listed}\nResponse:"

    def _example_text(self, example: Example) -> str:
        verdict = f"The answer is {label_text(example.label, self.first_label)}"
        response = example.reasoning
        if not re.search(rf"{verdict}\.?$", response, re.IGNORECASE):
            response = f"{response} {verdict}".lstrip()
        return f"{self.ask(example.question, example.choices)} {response}"


def question_call(setup: Setup, case: Case, repeat: int = 0) -> Call:
    """Build the one call that a prompt set makes for a question."""
    assert isinstance(setup.task, PromptSet)
    return Call(setup, case.id, setup.task.ask(case.question, case.choices), repeat)
