"""A prompt set, and the paper's text for it.

Cassettes are found by a hash of this text. Any change to it strands every paid recording.
"""

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mothman_eval.core.text import digest

FIRST_LABELS = ("0", "1", "A")


@dataclass(frozen=True, slots=True)
class Example:
    question: str
    choices: tuple[str, ...]
    label: int
    reasoning: str = ""
    id: str = ""


@dataclass(frozen=True)
class PromptSet:
    name: str
    description: str = ""
    system: str = ""
    instruction: str = ""
    first_label: str = "0"
    examples: tuple[Example, ...] = ()

    @cached_property
    def preamble(self) -> str:
        """The part of the user message that comes before every question."""
        blocks = [self.instruction, *map(self._answered, self.examples)]
        return "".join(f"{block}\n\n" for block in blocks if block)

    @cached_property
    def digest(self) -> str:
        return digest([self.system, self.preamble, self.first_label])

    def ask(self, question: str, choices: Sequence[str]) -> str:
        listed = " ".join(f"{each};" for each in labelled(choices, self.first_label))
        return f"Question: {question}\nChoices: {listed}\nResponse:"

    def _answered(self, example: Example) -> str:
        verdict = f"The answer is {label_text(example.label, self.first_label)}"
        response = example.reasoning
        if not re.search(rf"{verdict}\.?$", response, re.IGNORECASE):
            response = f"{response} {verdict}".lstrip()
        return f"{self.ask(example.question, example.choices)} {response}"


def label_text(index: int, first_label: str) -> str:
    """How the model sees the choice at this index."""
    return string.ascii_uppercase[index] if first_label == "A" else str(index + int(first_label))


def label_texts(count: int, first_label: str) -> list[str]:
    return [label_text(index, first_label) for index in range(count)]


def labelled(choices: Sequence[str], first_label: str) -> list[str]:
    """Each choice as the model sees it."""
    return [f"{label_text(index, first_label)} = {choice}" for index, choice in enumerate(choices)]


def label_index(text: str, first_label: str) -> int:
    """The inverse of label_text. The result may be out of range."""
    return ord(text.upper()) - ord("A") if first_label == "A" else int(text) - int(first_label)
