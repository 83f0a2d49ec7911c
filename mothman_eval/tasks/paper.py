"""The paper's task: an instruction, worked examples, and a multiple-choice question.

Cassettes are found by a hash of this text, so it can never change.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from mothman_eval.core import Call, Chat, Reply, Setup, Task, digest
from mothman_eval.datasets.case import Case, first_label_in, label_text, labelled


@dataclass(frozen=True, slots=True)
class Example:
    question: str
    choices: tuple[str, ...]
    label: int
    reasoning: str = ""
    id: str = ""


@dataclass(frozen=True)
class PromptSet(Task):
    """A system message, an instruction and examples, which come before every question."""

    name: str
    description: str = ""
    system: str = ""
    instruction: str = ""
    first_label: str = "0"
    examples: tuple[Example, ...] = ()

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
        return {"first_label": self.first_label}

    def __call__(self, item: Case, chat: Chat) -> Reply:
        return chat(self.ask(item.question, item.as_shown.choices))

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
