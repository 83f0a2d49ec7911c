"""How each metric moved, and whether that is more than noise.

The variants of a puzzle are not independent, so the unit of evidence is the group. Overall is the
question that was asked, so its own p decides. The other metrics are five more chances to mistake
noise for a change, so they go by Holm's correction. Every verdict, interval and gate follows from
that one p for each metric, so that they cannot disagree.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from mothman_eval.analysis.sign_flip import PValue, sign_flip_test
from mothman_eval.analysis.statistics import (
    ALPHA,
    clustered_error,
    clusters_to_detect,
    errors_to_detect,
    holm,
    t_quantile,
)
from mothman_eval.core.metrics import Share, Tally, accuracy, share_right, tallies

# With seven, not even a change in every group is rare enough for six metrics: 2/2**7 > 0.05/6.
FEWEST_GROUPS = 8
# Repeats that only one run has may be of a later day, so they get this much of a test's level.
_SHARE_FOR_LATER_REPEATS = 0.1

_STEPS_TO_SETTLE = 40

Finding = Literal["better", "worse", "within noise", "too few groups"]
# By case id, whether each repeat is right.
Marks = Mapping[str, Sequence[bool]]


@dataclass(frozen=True)
class Diff:
    """One metric, in points."""

    before: Fraction
    after: Fraction
    groups: int
    se: float | None
    p: PValue
    holm_p: float | None = None
    rivals: int = 1
    """The number of metrics that its verdict is corrected for. Overall's is for none but itself."""
    could_fall: int = FEWEST_GROUPS
    """The number of groups that had any right answer before."""

    @property
    def change(self) -> Fraction:
        return self.after - self.before

    @property
    def deciding_p(self) -> float | None:
        """None with too few groups."""
        return self.p.value if self.rivals == 1 and self.holm_p is not None else self.holm_p

    @property
    def finding(self) -> Finding:
        if self.deciding_p is None:
            return "too few groups"
        if self.deciding_p <= ALPHA:
            return "better" if self.change > 0 else "worse"
        return "too few groups" if self.is_untestable_drop else "within noise"

    @property
    def is_untestable_drop(self) -> bool:
        """With so few right answers to lose, hardly any drop could be shown to be real."""
        return self.change < 0 and self.could_fall < FEWEST_GROUPS

    @property
    def interval(self) -> tuple[float, float] | None:
        """Student's, which leaves out 0 exactly when the verdict is better or worse.

        None with too few groups, or where all moved alike: that shows no spread to go by.
        """
        if self.deciding_p is None or not self.se or self.finding == "too few groups":
            return None
        change, is_real = float(self.change), self.deciding_p <= ALPHA
        margin = self._errors(ALPHA / self.rivals) * self.se
        # Student's t is approximate and p is exact, so where they differ about 0, p is right.
        if is_real and margin >= abs(change):
            margin = abs(change) * self._errors(ALPHA) / self._errors(self.deciding_p)
        low, high = max(change - margin, -100.0), min(change + margin, 100.0)
        return (low, high) if is_real else (min(low, 0.0), max(high, 0.0))

    @property
    def largest_drop(self) -> float:
        """The largest true drop that these groups do not rule out.

        The interval goes by the spread that was seen, which is too small where few answers changed.
        As Wilson's interval does, this adds the variance that the drop itself would bring.
        """
        if self.deciding_p is None:
            return 100.0
        if self.finding == "better":
            return 0.0
        errors = self._errors(ALPHA)
        unseen = errors**2 * (100 / self.groups) / 2
        margin = unseen + math.hypot(unseen, errors * (self.se or 0.0))
        shown = -self.interval[0] if self.interval else 0.0
        return min(max(margin - float(self.change), shown), 100.0)

    def _errors(self, level: float) -> float:
        """How many standard errors a two-sided interval at this level reaches."""
        return t_quantile(1 - level / 2, self.groups - 1)


@dataclass(frozen=True)
class Sensitivity:
    """What these groups can show of a change in Overall, at the noise that was seen."""

    detectable: float
    smaller_change: float
    groups_needed: int


@dataclass(frozen=True)
class Diffs:
    metrics: Mapping[str, Diff]
    """Without those that have nothing to count."""
    sensitivity: Sensitivity | None = None

    @property
    def lacks_variants(self) -> bool:
        """Base is then Overall by another name, and each question is a group."""
        return self.metrics.keys() == {"base", "overall"}

    @property
    def distinct(self) -> Mapping[str, Diff]:
        """The metrics, without Base where that is Overall again."""
        return {"overall": self.metrics["overall"]} if self.lacks_variants else self.metrics

    def found(self, finding: Finding) -> list[str]:
        return [metric for metric, diff in self.distinct.items() if diff.finding == finding]

    @property
    def finding(self) -> Finding | None:
        """The comparison's verdict: Overall's, unless a drop in another metric outweighs it."""
        if not self.metrics:
            return None
        if self.found("worse"):
            return "worse"
        if any(diff.is_untestable_drop for diff in self.metrics.values()):
            return "too few groups"
        return self.metrics["overall"].finding


def diffs_of(before: Marks, after: Marks, has_variants: bool = True) -> Diffs:
    """Each metric's change. Both sides have the same cases."""

    def counted(side: Marks) -> dict[str, list[Tally]]:
        return tallies({i: share_right(side[i]) for i in after}, has_variants)

    old, new = counted(before), counted(after)
    samples = [(old, new)]
    if any(len(before[i]) != len(after[i]) for i in after):
        samples = [(counted(a), counted(b)) for a, b in _equal_samples(before, after)]
    could_fall = sum(group.right > 0 for group in old["overall"])
    diffs = {
        metric: _diff(
            old[metric],
            new[metric],
            [_changes(a[metric], b[metric]) for a, b in samples],
            could_fall,
        )
        for metric in old
        if old[metric]
    }
    tested = [metric for metric, diff in diffs.items() if diff.groups >= FEWEST_GROUPS]
    if not tested:
        return Diffs(diffs)
    p_values = [diffs[metric].p.value for metric in tested]
    # With one variant, Overall is that variant's metric again, and is no second chance of an alarm.
    is_one_test = len(diffs) <= 2
    for metric, holm_p in zip(tested, p_values if is_one_test else holm(p_values), strict=True):
        rivals = 1 if is_one_test or metric == "overall" else len(tested)
        diffs[metric] = replace(diffs[metric], holm_p=holm_p, rivals=rivals)
    return Diffs(diffs, _sensitivity(diffs["overall"], len(after)))


def _equal_samples(before: Marks, after: Marks) -> Iterator[tuple[Marks, Marks]]:
    """The repeats that both have, and then each further set of as many from the longer side.

    Means of unequal samples differ lopsidedly, which the test would take for a change.
    """
    shared = {i: min(len(before[i]), len(after[i])) for i in after}

    def part(side: Marks, number: int) -> Marks:
        starts = {i: min(number * shared[i], len(side[i]) - shared[i]) for i in after}
        return {i: side[i][starts[i] :][: shared[i]] for i in after}

    count = max(math.ceil(max(len(before[i]), len(after[i])) / shared[i]) for i in after)
    return ((part(before, number), part(after, number)) for number in range(count))


def _changes(before: Iterable[Tally], after: Iterable[Tally]) -> list[Share]:
    return [new.right - old.right for old, new in zip(before, after, strict=True)]


def _diff(
    before: Sequence[Tally],
    after: Sequence[Tally],
    tested: Sequence[Sequence[Share]],
    could_fall: int,
) -> Diff:
    changes, sizes = _changes(before, after), [each.size for each in after]
    se = clustered_error([100 * float(c) for c in changes], sizes) if len(sizes) > 1 else None
    p, *later = (
        sign_flip_test(each) if sum(each) * sum(changes) > 0 else PValue(1.0) for each in tested
    )
    for each in later:
        if (weighed := each.value * len(later) / _SHARE_FOR_LATER_REPEATS) < p.value:
            p = PValue(weighed, each.is_exact)
    return Diff(accuracy(before), accuracy(after), len(sizes), se, p, could_fall=could_fall)


def _sensitivity(overall: Diff, questions: int) -> Sensitivity:
    """A change brings noise of its own: each further question that flips adds its variance."""
    variance, seen, one_flip = (overall.se or 0.0) ** 2, abs(float(overall.change)), 100 / questions

    def error_at(change: float) -> float:
        return math.sqrt(max(variance + max(change - seen, 0) * one_flip, change * one_flip))

    errors, detectable = errors_to_detect(overall.groups, ALPHA), 100.0
    for _ in range(_STEPS_TO_SETTLE):
        detectable = min(errors * error_at(detectable), 100.0)
    is_unproven = overall.finding == "within noise" and 0 < seen < detectable
    smaller = seen if is_unproven else _round_down(detectable / 2)
    deviation = error_at(smaller) * math.sqrt(overall.groups)
    return Sensitivity(detectable, smaller, clusters_to_detect(smaller, deviation, ALPHA))


def _round_down(points: float) -> float:
    """To 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(points))
    return next((step * power for step in (5, 2) if step * power <= points), power)
