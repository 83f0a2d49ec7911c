"""Metrics: how the scores of single cases add up to a percentage."""

from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

Share = Fraction | int
"""A score from 0 to 1. It is exact, so that rounding never decides a gate."""
Groups = Mapping[str, Mapping[str, Share]]
"""The score of each member of each group."""
MetricValues = Mapping[str, Fraction | None]
"""Percentages by metric. None where there is nothing to count."""


class Tally(NamedTuple):
    """What one group adds to a metric."""

    right: Share
    size: int


class Metric(NamedTuple):
    """A named percentage. `tallies` gives one tally for each group that counts toward it."""

    key: str
    title: str
    tallies: Callable[[Groups], list[Tally]]


def _every_case(groups: Groups) -> list[Tally]:
    return [Tally(sum(group.values()), len(group)) for group in groups.values()]


OVERALL = Metric("overall", "Overall", _every_case)


class MetricSet:
    """The metrics of a dataset. A subclass may have more than Overall, which comes last."""

    metrics: Sequence[Metric] = (OVERALL,)
    alias: str | None = None
    """A metric that only repeats Overall when no other has anything to count."""

    def __init__(self, groups: Mapping[str, str] | None = None) -> None:
        self._groups = groups or {}

    @property
    def titles(self) -> dict[str, str]:
        return {metric.key: metric.title for metric in self.metrics}

    def locate(self, case_id: str) -> tuple[str, str]:
        """Return a case's group, and its name within that group."""
        return self._groups.get(case_id, case_id), case_id

    def for_ids(self, ids: Collection[str]) -> "Sequence[MetricSet]":
        """List the sets that a baseline with these ids may be counted by, today's first."""
        return [self]

    def caveat(self, ids: Collection[str]) -> str:
        """Say which of these cases some metric leaves out, if any."""
        return ""

    def tallies(self, shares: Mapping[str, Share]) -> dict[str, list[Tally]]:
        """Count the cases' scores toward each metric, with the groups in the order of the cases."""
        groups: dict[str, dict[str, Share]] = {}
        for case_id, share in shares.items():
            group, member = self.locate(case_id)
            groups.setdefault(group, {})[member] = share
        return {metric.key: metric.tallies(groups) for metric in self.metrics}

    def values(self, shares: Mapping[str, Share]) -> MetricValues:
        return {key: accuracy(each) if each else None for key, each in self.tallies(shares).items()}


def mean_score(repeats: Sequence[Share]) -> Share:
    return repeats[0] if len(repeats) == 1 else Fraction(sum(repeats), len(repeats))


def accuracy(groups: Collection[Tally]) -> Fraction:
    return Fraction(100 * sum(each.right for each in groups), sum(each.size for each in groups))
