"""People beside a model: which of the two has each question right."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mothman_eval.core import Result, Run, score_values
from mothman_eval.errors import listed
from mothman_eval.gate.comparison import compare
from mothman_eval.terminal import MOST_IDS, as_prose, table

CELLS = {
    "both": "Both right",
    "only_people": "Only people",
    "only_model": "Only the model",
    "neither": "Neither",
}
HEADERS = ("People beside", *CELLS.values())
MEANING = (
    "Where only people are right, a better prompt can help. Where neither is, the question may be "
    "at fault."
)


class AnswerPair(NamedTuple):
    people: Result
    model: Sequence[Result]


@dataclass(frozen=True)
class Overlap:
    people: Run
    model: Run
    cells: Mapping[str, Sequence[AnswerPair]]


def overlaps_of(runs: Sequence[Run]) -> list[Overlap]:
    scored = [run for run in runs if run.is_labelled]
    people, models = ([r for r in scored if r.is_people == wanted] for wanted in (True, False))
    found = (_overlap(each, model) for each in people for model in models)
    return [each for each in found if any(each.cells.values())]


def _overlap(people: Run, model: Run) -> Overlap:
    cells: dict[str, list[AnswerPair]] = {name: [] for name in CELLS}
    for pair in compare(people, model).pairs:
        # With repeats, a question is right when most of them are.
        is_model_right = 2 * sum(score_values(pair.after)) > len(pair.after)
        if pair.before[0].status == "correct":
            cell = "both" if is_model_right else "only_people"
        else:
            cell = "only_model" if is_model_right else "neither"
        cells[cell].append(AnswerPair(pair.before[0], pair.after))
    return Overlap(people, model, cells)


def rows(overlaps: Sequence[Overlap]) -> list[list[str]]:
    return [
        [title(each, overlaps), *(str(len(cell)) for cell in each.cells.values())]
        for each in overlaps
    ]


def title(overlap: Overlap, among: Sequence[Overlap]) -> str:
    has_one_panel = all(each.people is overlap.people for each in among)
    return overlap.model.name + ("" if has_one_panel else f" ({overlap.people.name})")


def ids(cell: Sequence[AnswerPair]) -> list[str]:
    return [each.people.case.id for each in cell]


def only_people_lines(overlaps: Sequence[Overlap]) -> Iterator[str]:
    for each in overlaps:
        if cell := each.cells["only_people"]:
            yield f"Only people, not {title(each, overlaps)}: {listed(ids(cell), MOST_IDS)}"


def overlaps_text(overlaps: Sequence[Overlap]) -> str:
    lines = as_prose((MEANING, *only_people_lines(overlaps)))
    return f"{table(HEADERS, rows(overlaps))}\n\n{lines}"


def overlap_data(overlap: Overlap) -> dict[str, Any]:
    cells = {name: ids(cell) for name, cell in overlap.cells.items()}
    return {"people": overlap.people.name, "model": overlap.model.name, **cells}
