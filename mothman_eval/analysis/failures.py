"""The kinds of failure. One answer can be of several."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from mothman_eval.core.case import Variant, by_group
from mothman_eval.core.metrics import Share
from mothman_eval.core.run import Result, Run
from mothman_eval.core.text import is_none_of_above
from mothman_eval.core.weighing import has_reasoning, weighs_other_choices

KINDS = {
    "memorized": "Base right, but SR or CR wrong",
    "whole_group": "Every variant wrong",
    "wrong_none": 'Wrong "None of above"',
    "missed_none": 'Missed "None of above"',
    "unweighed": "Never weighs the other choices",
    "no_reasoning": "Gives no reasoning",
    "unreadable": "No readable answer",
    "no_consensus": "No consensus among people",
    "other": "None of these kinds",
}

_TYPICAL = 2


@dataclass(frozen=True)
class Failure:
    result: Result
    kinds: Sequence[str]


def failures_of(run: Run) -> list[Failure]:
    groups = by_group(run.shares, run.has_variants)
    return [
        Failure(result, list(_kinds(result, groups, run.first_label)) or ["other"])
        for result in run.answered
        if run.is_labelled and result.status != "correct"
    ]


def reasoning_kind(result: Result, first_label: str) -> str | None:
    """The one fault that right answers can have too."""
    if result.votes:
        return None
    if not has_reasoning(result):
        return "no_reasoning"
    return None if weighs_other_choices(result, first_label) else "unweighed"


def typical(results: Sequence[Result]) -> list[Result]:
    """Those nearest the median length, each from another group."""
    lengths = [len(result.text) for result in results]
    middle = median(lengths) if lengths else 0
    nearest: dict[str, Result] = {}
    for index in sorted(range(len(results)), key=lambda index: abs(lengths[index] - middle)):
        nearest.setdefault(results[index].case.group, results[index])
    return list(nearest.values())[:_TYPICAL]


def _kinds(
    result: Result, groups: dict[str, dict[Variant, Share]], first_label: str
) -> Iterator[str]:
    case = result.case
    if result.predicted is None or case.label is None:
        yield "no_consensus" if result.votes else "unreadable"
        return
    # With repeats, a question is right when most of them are.
    is_right = {name: 2 * share > 1 for name, share in groups[case.group].items()}
    if is_right.get("base") and not is_right[case.variant]:
        yield "memorized"
    if len(is_right) > 1 and not any(is_right.values()):
        yield "whole_group"
    if is_none_of_above(case.choices[result.predicted]):
        yield "wrong_none"
    if is_none_of_above(case.choices[case.label]):
        yield "missed_none"
    if kind := reasoning_kind(result, first_label):
        yield kind
