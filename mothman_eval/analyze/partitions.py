"""Partition a run's questions by variant, position and tag, and rank by variance explained."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any

from mothman_eval.brainteaser import TITLES, group_and_variant
from mothman_eval.core import Item, Result, Run, score_values
from mothman_eval.datasets.case import Case
from mothman_eval.stats import ALPHA, holm
from mothman_eval.stats.permutation import indexes_by_value, permutation_test

VARIANT = "variant"
POSITION = "right answer's position"
EXPECTED = "expected label"
NO_VALUE = "(none)"


@dataclass(frozen=True)
class Part:
    name: str
    results: Sequence[Result[Any]]

    @property
    def failed(self) -> list[Result[Any]]:
        return [result for result in self.results if result.status != "correct"]

    @cached_property
    def accuracy(self) -> float:
        return 100 * fmean(score_values(self.results))


@dataclass(frozen=True)
class Partition:
    name: str
    parts: Sequence[Part]
    """Sorted by accuracy, the lowest first."""
    explained: float
    """The percentage of the variance that it explains, beyond what chance would."""
    p: float
    """The p-value, with Holm's correction over the run's partitions."""

    @property
    def weakest(self) -> Part:
        """The part most standard errors below the mean, so one failed question is not picked."""
        whole = fmean([p.accuracy for p in self.parts], [len(p.results) for p in self.parts])
        return min(self.parts, key=lambda part: (part.accuracy - whole) * len(part.results) ** 0.5)

    @property
    def is_beyond_noise(self) -> bool:
        return self.p <= ALPHA


def partitions_of(run: Run[Any], may_rotate: bool = False) -> list[Partition]:
    """Rank the run's partitions. `may_rotate` is as in `permutation_test`."""
    groups = _groups(run)
    results = [result for group in groups for repeats in group for result in repeats]
    # A tag with another value for nearly every question is a remark, not a category.
    most_parts = max(len(run.by_case) / 2, 4)
    rows = [attributes_of(result.case) for result in results]
    names = dict.fromkeys(name for row in rows for name in row)
    columns = {name: [row.get(name, NO_VALUE) for row in rows] for name in names}
    attributes = {name: each for name, each in columns.items() if 1 < len(set(each)) <= most_parts}
    if not attributes or len({each.status == "correct" for each in results}) == 1:
        return []
    outcomes = [
        [[value == 1 for value in score_values(repeats)] for repeats in group] for group in groups
    ]
    effects = permutation_test(list(attributes.values()), outcomes, may_rotate)
    p_values = holm([effect.p for effect in effects])
    found = [
        Partition(name, _parts(values, results), effect.explained, p)
        for (name, values), effect, p in zip(attributes.items(), effects, p_values, strict=True)
    ]
    return sorted(found, key=lambda partition: (-partition.explained, partition.p))


def part_of(case: Case, partition: str, first_label: str) -> str:
    return attributes_of(replace(case, first_label=first_label)).get(partition, NO_VALUE)


def attributes_of(case: Item) -> dict[str, str]:
    """Return the part that a question is in, for each partition."""
    tags = {f"tag {name}": value or NO_VALUE for name, value in case.tags.items()}
    if not isinstance(case, Case):
        return {EXPECTED: case.expected, **tags} if getattr(case, "labels", ()) else tags
    return {VARIANT: TITLES[case.variant], POSITION: case.name_of(case.label or 0), **tags}


def _parts(values: Sequence[str], results: Sequence[Result[Any]]) -> list[Part]:
    indexes = indexes_by_value(values)
    parts = (Part(name, [results[n] for n in found]) for name, found in indexes.items())
    return sorted(parts, key=lambda part: (part.accuracy, -len(part.results), part.name))


def _groups(run: Run[Any]) -> list[list[Sequence[Result[Any]]]]:
    """Return the results by group, sorted so that p-values do not depend on the file's order."""
    groups: dict[str, list[Sequence[Result[Any]]]] = defaultdict(list)
    for case_id in sorted(run.by_case, key=group_and_variant):
        groups[run.metric_set.locate(case_id)[0]].append(run.by_case[case_id])
    return list(groups.values())
