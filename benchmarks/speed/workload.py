"""The sample's puzzles, numbered to make as many as are needed, with their recorded replies."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mothman_eval.brainteaser import group_name
from mothman_eval.core import Setup
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.case import Case, ChoiceResult
from mothman_eval.files.yaml_format import dump_yaml
from mothman_eval.options import SAMPLE_MODEL
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.scorers.choice import read_result
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import question_call

REPOSITORY = Path(__file__).parents[2]
PROMPT_SET = "new-mix"

_MARK = re.compile(rb"This is puzzle (\d+) of ([\w-]+)\.")


class Mix(NamedTuple):
    """Mixes with the same replies differ only in their labels, so they share their cassettes."""

    name: str
    replies_of: str
    tenths_right: int

    def cases(self, count: int) -> list[Case]:
        return [self._case(number) for number in range(count)]

    def right_answers(self, count: int) -> int:
        return sum(self._case(n).label == self._result(n).predicted for n in range(count))

    def _result(self, number: int) -> ChoiceResult:
        return _recorded(self.replies_of, number)

    def _case(self, number: int) -> Case:
        case, picked = self._result(number).case, self._result(number).predicted or 0
        group = group_name(case.id)
        return replace(
            case,
            id=case.id.replace(group, f"{group}-{number // len(_sample(self.replies_of))}"),
            question=f"This is puzzle {number} of {self.replies_of}. {case.question}",
            label=(picked + (number % 10 >= self.tenths_right)) % len(case.choices),
        )


RIGHT = Mix("right", PROMPT_SET, 9)
WRONG = Mix("wrong", PROMPT_SET, 1)
# These replies are longer, and most do not end on "The answer is 2", which is quickest to read.
FREE = Mix("free-form", "zero-shot", 1)


def reply_to(request_body: bytes) -> str:
    ((number, prompt_set),) = _MARK.findall(request_body)
    return _recorded(prompt_set.decode(), int(number)).text


def _recorded(prompt_set: str, number: int) -> ChoiceResult:
    return _sample(prompt_set)[number % len(_sample(prompt_set))]


@cache
def _sample(prompt_set: str) -> list[ChoiceResult]:
    replay = Cassettes(REPOSITORY / "cassettes").replay
    cases = load_cases(REPOSITORY / "cases/sample.yaml").cases
    return [
        read_result(case, replay(question_call(_setup(prompt_set), case)), "0") for case in cases
    ]


@cache
def _setup(prompt_set: str) -> Setup:
    return Setup(load_prompt_set(REPOSITORY / f"prompt_sets/{prompt_set}.yaml"), SAMPLE_MODEL, {})


def write_cases(cases: Sequence[Case], path: Path) -> None:
    rows = [
        {"id": c.id, "question": c.question, "choices": list(c.choices), "label": c.label, **c.tags}
        for c in cases
    ]
    path.write_text(dump_yaml({"format": 1, "cases": rows}), "utf-8")


def write_questions(cases: Sequence[Case], path: Path) -> None:
    """For the peers, with each prompt ready made: they send the same messages as we do."""
    with path.open("w", encoding="utf-8") as file:
        for case in cases:
            messages = question_call(_setup(PROMPT_SET), case).body["messages"]
            system, user = (each["content"] for each in messages)
            row = {"id": case.id, "system": system, "prompt": user, "label": case.label}
            print(json.dumps(row), file=file)
