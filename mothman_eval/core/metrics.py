"""Metrics: how the scores of single cases add up to a percentage."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from mothman_eval.core.run import Score

Share = Fraction | int
"""A score from 0 to 1. It is exact, so that rounding never decides a gate."""
Groups = Mapping[str, Mapping[str, Share]]
"""The score of each member of each group."""
MetricValues = Mapping[str, Fraction | None]
"""Percentages by metric. None where there is nothing to count."""


class Tally(NamedTuple):
    """What one group adds to a metric."""

    right: Share
    size: Share


Scores = Mapping[str, Sequence["Score"]]
"""The score of each repeat, by case id."""
Ratios = Sequence[Mapping[str, Tally]]
"""A metric that is the mean of some ratios, each with its tallies by group."""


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

    @property
    def details(self) -> Collection[str]:
        """The metrics of one class or slice each. There may be hundreds, so no table has all."""
        return ()

    @property
    def main_titles(self) -> dict[str, str]:
        return {key: title for key, title in self.titles.items() if key not in self.details}

    @property
    def plain(self) -> "MetricSet":
        """This set without its classes and slices."""
        return self

    def says_more_than_overall(self, keys: Iterable[str]) -> bool:
        """Whether any of these metrics does, apart from classes and slices."""
        return bool(set(keys) - {OVERALL.key, self.alias, *self.details})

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

    def ratios(self, scores: Scores) -> dict[str, Ratios]:
        """Count the metrics that depend on which wrong answer was given, such as precision."""
        return {}

    def values(self, shares: Mapping[str, Share], scores: Scores | None = None) -> MetricValues:
        found = {
            key: accuracy(each) if each else None for key, each in self.tallies(shares).items()
        }
        found |= {key: mean_ratio(each) for key, each in self.ratios(scores or {}).items()}
        return {key: found.get(key) for key in self.titles}


def mean_score(repeats: Sequence[Share]) -> Share:
    return repeats[0] if len(repeats) == 1 else Fraction(sum(repeats), len(repeats))


def accuracy(groups: Collection[Tally]) -> Fraction:
    return Fraction(100 * sum(each.right for each in groups), sum(each.size for each in groups))


def mean_ratio(ratios: Ratios) -> Fraction | None:
    if not (ratios and all(ratios)):
        return None
    return Fraction(sum(accuracy(each.values()) for each in ratios), len(ratios))
