"""People beside a model: which of the two has each question right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mothman_eval.analysis.comparison import compare
from mothman_eval.core.run import Result, Run, marks

CELLS = {
    "both": "Both right",
    "only_people": "Only people",
    "only_model": "Only the model",
    "neither": "Neither",
}


class Answers(NamedTuple):
    people: Result
    model: Sequence[Result]


@dataclass(frozen=True)
class Overlap:
    people: Run
    model: Run
    cells: Mapping[str, Sequence[Answers]]


def overlaps_of(runs: Sequence[Run]) -> list[Overlap]:
    scored = [run for run in runs if run.is_labelled]
    people, models = ([r for r in scored if r.is_people == wanted] for wanted in (True, False))
    found = (_overlap(each, model) for each in people for model in models)
    return [each for each in found if any(each.cells.values())]


def _overlap(people: Run, model: Run) -> Overlap:
    cells: dict[str, list[Answers]] = {name: [] for name in CELLS}
    for pair in compare(people, model).pairs:
        # With repeats, a question is right when most of them are.
        is_model_right = 2 * sum(marks(pair.after)) > len(pair.after)
        if pair.before[0].status == "correct":
            cell = "both" if is_model_right else "only_people"
        else:
            cell = "only_model" if is_model_right else "neither"
        cells[cell].append(Answers(pair.before[0], pair.after))
    return Overlap(people, model, cells)
