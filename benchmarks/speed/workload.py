"""The sample's puzzles, numbered to make as many as are needed, with their recorded replies."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from mothman_eval.core.case import Case, group_name
from mothman_eval.core.request import Request, Setup
from mothman_eval.core.run import Result
from mothman_eval.files.cases import load_cases
from mothman_eval.files.prompt_sets import load_prompt_set
from mothman_eval.files.yaml_values import dump_yaml
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.options import SAMPLE_MODEL

REPOSITORY = Path(__file__).parents[2]
PROMPT_SET = "new-mix"

_SETUP = Setup(load_prompt_set(REPOSITORY / f"prompt_sets/{PROMPT_SET}.yaml"), SAMPLE_MODEL, {})
_NUMBER = re.compile(rb"This is puzzle (\d+)\.")


@cache
def _sample() -> list[Result]:
    replay = Cassettes(REPOSITORY / "cassettes").replay
    cases = load_cases(REPOSITORY / "cases/sample.yaml").cases
    return [Result.of(case, replay(Request(_SETUP, case)), "0") for case in cases]


def reply_to(request_body: bytes) -> str:
    (number,) = _NUMBER.findall(request_body)
    return _sample()[int(number) % len(_sample())].text


def made_cases(count: int, *, mostly_right: bool) -> list[Case]:
    """Nine answers in ten are right, or wrong. Only the labels differ, so the cassettes do not."""
    cases = []
    for number in range(count):
        copy, index = divmod(number, len(_sample()))
        case, picked = _sample()[index].case, _sample()[index].predicted or 0
        is_right = _is_right(number, mostly_right)
        group = group_name(case.id)
        cases.append(
            replace(
                case,
                id=case.id.replace(group, f"{group}-{copy}"),
                question=f"This is puzzle {number}. {case.question}",
                label=picked if is_right else (picked + 1) % len(case.choices),
            )
        )
    return cases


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
            system, user = (each["content"] for each in Request(_SETUP, case).body["messages"])
            row = {"id": case.id, "system": system, "prompt": user, "label": case.label}
            print(json.dumps(row), file=file)


def right_answers(count: int, *, mostly_right: bool) -> int:
    return sum(_is_right(number, mostly_right) for number in range(count))


def _is_right(number: int, mostly_right: bool) -> bool:
    return mostly_right != (number % 10 == 0)
