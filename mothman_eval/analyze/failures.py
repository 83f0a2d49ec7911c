"""Classify failed answers by kind. One answer can be of several kinds.

Kinds are ranked by their share of the failures. The two about reasoning also occur in right
answers, and that share is subtracted. These are their JSON keys:

- `wrong` and `partly_right`: for a table with no choices.
- `unreadable`: the reply is unresolved. `no_consensus`: people did not agree.
- `memorized`: the base puzzle is right, and a variant wrong. With repeats, right means right in
  most.
- `whole_group`: every variant is wrong, so the trick is missed, or the puzzle is faulty.
- `wrong_none` and `missed_none`: "None of above" was picked wrongly, or was right and not picked.
- `unweighed`: the reply reasons, but names no other choice. `no_reasoning`: it has an answer and
  little else.
- `other`: none of these.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

from mothman_eval.analyze.reasoning import has_reasoning, weighs_other_choices
from mothman_eval.brainteaser import SIX_METRICS, Variant, by_group
from mothman_eval.core import Result, Run, Share, is_none_of_above
from mothman_eval.datasets.case import Case

FAILURE_KINDS = {
    "memorized": "Base right, but SR or CR wrong",
    "whole_group": "Every variant wrong",
    "wrong_none": 'Wrong "None of above"',
    "missed_none": 'Missed "None of above"',
    "unweighed": "Never weighs the other choices",
    "no_reasoning": "Gives no reasoning",
    "wrong": "Another answer than the expected one",
    "partly_right": "Partly right",
    "unreadable": "No readable answer",
    "no_consensus": "No consensus among people",
    "other": "None of these kinds",
}
_TYPICAL = 2


@dataclass(frozen=True)
class Failure:
    result: Result[Any]
    kinds: Sequence[str]


def failures_of(run: Run[Any]) -> list[Failure]:
    groups = by_group(run.shares, run.metric_set.plain == SIX_METRICS)
    return [
        Failure(result, list(_kinds(result, groups)) or ["other"])
        for result in run.answered
        if run.is_labelled and result.status != "correct"
    ]


def reasoning_kind(result: Result[Any]) -> str | None:
    """Return the fault in a reply's reasoning, if any. Right answers can have only these kinds."""
    if result.votes or not isinstance(result.case, Case):
        return None
    if not has_reasoning(result):
        return "no_reasoning"
    return None if weighs_other_choices(result) else "unweighed"


def typical_results(results: Sequence[Result[Any]]) -> list[Result[Any]]:
    """Pick the replies nearest the median length, each from a different group."""
    lengths = [len(result.text) for result in results]
    middle = median(lengths) if lengths else 0
    nearest: dict[str, Result[Any]] = {}
    for index in sorted(range(len(results)), key=lambda index: abs(lengths[index] - middle)):
        nearest.setdefault(results[index].case.group, results[index])
    return list(nearest.values())[:_TYPICAL]


def _kinds(result: Result[Any], groups: dict[str, dict[Variant, Share]]) -> Iterator[str]:
    case = result.case
    if result.predicted is None or case.expected is None:
        yield "no_consensus" if result.votes else "unreadable"
        return
    if not isinstance(case, Case):
        yield "partly_right" if result.score.value else "wrong"
        return
    # With repeats, a question is right when most of them are.
    variants = {} if case.own_group else groups[case.group]
    is_right = {name: 2 * share > 1 for name, share in variants.items()}
    if is_right.get("base") and not is_right[case.variant]:
        yield "memorized"
    if len(is_right) > 1 and not any(is_right.values()):
        yield "whole_group"
    if is_none_of_above(case.choices[result.predicted]):
        yield "wrong_none"
    if is_none_of_above(case.choices[case.expected]):
        yield "missed_none"
    if kind := reasoning_kind(result):
        yield kind
