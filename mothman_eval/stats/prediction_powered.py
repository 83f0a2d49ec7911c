"""Estimate the score that people would give a whole run, from a judge and some of their labels.

This is prediction-powered inference with a tuned weight (PPI++): the labels' mean, moved by how far
the judge's score on the labelled replies is from its score on all of them.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from statistics import fmean
from typing import NamedTuple

from mothman_eval.stats import ALPHA, t_quantile
from mothman_eval.stats.diffs import FEWEST_GROUPS

# Each pairing of a verdict and a label. One of each is imagined beside those that were seen, so
# that a judge who has made no mistake yet is not taken to make none.
_CORNERS = list(product((0, 1), repeat=2))
_ERRORS_OF_A_PICKED_SAMPLE = 3.3


class Observation(NamedTuple):
    group: str
    verdict: float
    """The judge's score, from 0 to 1."""
    label: int | None
    """A person's, or None where nobody was asked."""


class Estimate(NamedTuple):
    """A share from 0 to 1, with its 95% interval."""

    score: float
    low: float
    high: float

    @property
    def width(self) -> float:
        return self.high - self.low


class LabelledSample:
    """The replies of a run, of which a random part is labelled: singly, or by whole groups."""

    def __init__(self, observations: Sequence[Observation]) -> None:
        self._all = observations
        self._labelled = [each for each in observations if each.label is not None]
        self._labels = [each.label or 0 for each in self._labelled]
        self._verdicts = [each.verdict for each in self._labelled]
        self._share = len(self._labelled) / len(observations)
        self._groups = Counter(each.group for each in self._labelled)
        self._clustering = self._share_drawn_by_group()
        singly = (1 - self._clustering) / len(self._labelled)
        self._units = 1 / (self._clustering / len(self._groups) + singly)

    @property
    def has_interval(self) -> bool:
        """Whether enough was drawn. If not, an estimate's bounds are those that are certain."""
        return round(self._units) >= FEWEST_GROUPS

    def corrected(self) -> Estimate:
        return self._estimate(self._weight())

    def from_labels_alone(self) -> Estimate:
        return self._estimate(0.0)

    def labels_to_halve(self) -> int:
        """Count the further labels that would halve the interval, if drawn in the same way."""
        count, total = len(self._labelled), len(self._all)
        return math.ceil(round(4 * count * total / (total + 3 * count), 6)) - count

    def seems_picked(self) -> bool:
        """Whether the judge's score on the labelled replies is too unusual for a random draw."""
        mean = fmean(each.verdict for each in self._all)
        spread = fmean((each.verdict - mean) ** 2 for each in self._all)
        count = len(self._labelled)
        size = 1 + self._clustering * (count / len(self._groups) - 1)
        error = math.sqrt(spread * size * (1 - self._share) / count)
        return abs(fmean(self._verdicts) - mean) > _ERRORS_OF_A_PICKED_SAMPLE * error + 1 / count

    def _weight(self) -> float:
        """Return how far to trust the judge: the slope of the labels on its verdicts."""
        verdict, label = fmean(self._verdicts), fmean(self._labels)
        pairs = zip(self._verdicts, self._labels, strict=True)
        covariance = sum((v - verdict) * (y - label) for v, y in pairs)
        # The 1 is the spread of the imagined replies, which draws a slope from few toward 0.
        spread = sum((each - verdict) ** 2 for each in self._verdicts) + 1
        return min(max(covariance / spread, 0.0), 1.0)

    def _estimate(self, weight: float) -> Estimate:
        count, total, right = len(self._labelled), len(self._all), sum(self._labels)
        lowest, highest = right / total, (right + total - count) / total
        errors = [y - weight * v for v, y in zip(self._verdicts, self._labels, strict=True)]
        bias = fmean(errors)
        score = min(max(weight * fmean(each.verdict for each in self._all) + bias, lowest), highest)
        units = self._units
        if not self.has_interval:
            return Estimate(score, lowest, highest)
        unseen = sum((y - weight * v - bias) ** 2 for v, y in _CORNERS) * self._design_effect() ** 2
        squares = self._squares(errors) * units / (units - 1) + unseen
        error = math.sqrt((1 - self._share) * squares) / count
        margin = t_quantile(1 - ALPHA / 2, round(units) - 1) * error
        return Estimate(score, max(score - margin, lowest), min(score + margin, highest))

    def _squares(self, values: Sequence[float]) -> float:
        """Sum the squared deviations: singly, or by group as far as groups were drawn together."""
        mean, totals = fmean(values), defaultdict[str, float](float)
        for each, value in zip(self._labelled, values, strict=True):
            totals[each.group] += value - mean
        singly = sum((value - mean) ** 2 for value in values)
        by_group = sum(total**2 for total in totals.values())
        return singly + self._clustering * (by_group - singly)

    def _design_effect(self) -> float:
        """Return how many labels say no more than one would, as those of a group are alike."""
        mean = fmean(self._labels)
        if singly := sum((label - mean) ** 2 for label in self._labels):
            return max(self._squares(self._labels) / singly, 1.0)
        return 1 + self._clustering * (len(self._labels) / len(self._groups) - 1)

    def _share_drawn_by_group(self) -> float:
        """Return 0 if replies were drawn singly, and 1 if whole groups were.

        It is the weight of a pair from one group in the Horvitz-Thompson variance, and goes by how
        many such pairs are labelled.
        """
        sizes = Counter(each.group for each in self._all)
        pairs, possible = (sum(n * (n - 1) for n in c.values()) for c in (self._groups, sizes))
        if not pairs or self._share == 1:
            return 0.0
        if all(count == sizes[group] for group, count in self._groups.items()):
            return 1.0
        return min(max((1 - self._share**2 * possible / pairs) / (1 - self._share), 0.0), 1.0)


def kappa(verdicts: Sequence[bool], labels: Sequence[bool]) -> float | None:
    """Return Cohen's kappa, or None where both sides always say the same thing."""
    agreement = fmean(one == other for one, other in zip(verdicts, labels, strict=True))
    yes, labelled_yes = fmean(verdicts), fmean(labels)
    chance = yes * labelled_yes + (1 - yes) * (1 - labelled_yes)
    return None if chance == 1 else (agreement - chance) / (1 - chance)
