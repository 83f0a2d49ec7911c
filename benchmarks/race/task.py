"""What every method shares: the intents, the splits, the start prompt and the scorer."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from mothman_eval.core import Reply, digest
from mothman_eval.datasets.row import Row
from mothman_eval.scorers.reply import ReplyScorer

INTENTS = 15
# No intent is in two of these. Nothing was tuned on any but the first.
INTENT_SETS = ("tuning", "first", "second")
TRAIN_EACH, VALIDATION_EACH, TEST_EACH = 20, 4, 20
MOST_EXAMPLES = 30
INSTRUCTION = "Classify the user's request. Reply with the name of its intent, and nothing else."
PARAMETERS = {"temperature": 0, "max_tokens": 12}
WRITER_PARAMETERS = {"temperature": 0.7, "max_tokens": 200}
Messages = list[dict[str, str]]


class Question(NamedTuple):
    text: str
    intent: str


class Prompt(NamedTuple):
    """The two parts that a method may change."""

    instruction: str = INSTRUCTION
    examples: Sequence[Question] = ()


@dataclass(frozen=True)
class Task:
    intents: tuple[str, ...]
    train: Sequence[Question]
    validation: Sequence[Question]
    """Every intent comes once before any comes again."""

    def system(self, instruction: str) -> str:
        """The intents stand outside the instruction, so that no writer can lose them."""
        return f"{instruction}\n\nIntents: {', '.join(self.intents)}"

    def messages(self, prompt: Prompt, text: str) -> Messages:
        turns = [("system", self.system(prompt.instruction))]
        for example in prompt.examples:
            turns += ("user", example.text), ("assistant", example.intent)
        return [{"role": role, "content": content} for role, content in (*turns, ("user", text))]

    def is_right(self, question: Question, reply: Reply) -> bool:
        row = Row("", {}, question.intent, scorer="label", labels=self.intents)
        return ReplyScorer("label")(row, reply).value == 1


def load_task(folder: Path, intent_set: str, seed: int) -> tuple[Task, list[Question]]:
    """Return a seed's draw of training questions, and the test questions, which no seed changes."""
    train, test = (_read(folder / f"clinc150-{name}.csv") for name in ("train", "test"))
    start = INTENTS * INTENT_SETS.index(intent_set)
    intents = sorted(sorted({each.intent for each in train}, key=digest)[start : start + INTENTS])

    def drawn(questions: list[Question], salt: object, first: int, count: int) -> list[Question]:
        questions = sorted(questions, key=lambda each: digest([salt, each]))
        by_intent = [[q for q in questions if q.intent == each] for each in intents]
        layers = zip(*(each[first : first + count] for each in by_intent), strict=True)
        return list(chain(*(sorted(each, key=digest) for each in layers)))

    sides = drawn(train, seed, 0, TRAIN_EACH), drawn(train, seed, TRAIN_EACH, VALIDATION_EACH)
    return Task(tuple(intents), *sides), drawn(test, "test", 0, TEST_EACH)


def _read(path: Path) -> list[Question]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Question(row["text"], row["intent"]) for row in csv.DictReader(file)]
