"""How each metric moved, and whether that is more than noise.

The variants of a puzzle are not independent, so the unit of evidence is the group. Overall is the
question that was asked, so its own p decides. The other metrics are five more chances to mistake
noise for a change, so they go by Holm's correction.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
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
    is_overall: bool = False

    @property
    def change(self) -> Fraction:
        return self.after - self.before

    @property
    def interval(self) -> tuple[float, float] | None:
        """None with too few groups, or where all moved alike: that shows no spread to go by."""
        if self.groups < FEWEST_GROUPS or not self.se:
            return None
        margin = t_quantile(1 - ALPHA / 2, self.groups - 1) * self.se
        return max(self.change - margin, -100.0), min(self.change + margin, 100.0)

    @property
    def finding(self) -> Finding:
        if self.holm_p is None:
            return "too few groups"
        if (self.p.value if self.is_overall else self.holm_p) > ALPHA:
            return "within noise"
        return "better" if self.change > 0 else "worse"

    @property
    def survives_holm(self) -> bool:
        return self.holm_p is not None and self.holm_p <= ALPHA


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

    def found(self, finding: Finding) -> list[str]:
        return [metric for metric, diff in self.metrics.items() if diff.finding == finding]

    @property
    def lacks_variants(self) -> bool:
        """Base is then Overall by another name, and each question is a group."""
        return self.metrics.keys() == {"base", "overall"}

    @property
    def finding(self) -> Finding | None:
        return self.metrics["overall"].finding if self.metrics else None


def diffs_of(before: Marks, after: Marks, has_variants: bool = True) -> Diffs:
    """Both have the same cases."""
    old, new = (
        tallies({i: share_right(side[i]) for i in after}, has_variants) for side in (before, after)
    )
    tested_old, tested_new = old, new
    if any(len(before[i]) != len(after[i]) for i in after):
        # Means of unequal samples differ lopsidedly, which the test would take for a change.
        shared = {i: min(len(before[i]), len(after[i])) for i in after}
        tested_old, tested_new = (
            tallies({i: share_right(side[i][: shared[i]]) for i in after}, has_variants)
            for side in (before, after)
        )
    diffs = {
        metric: _diff(old[metric], new[metric], _changes(tested_old[metric], tested_new[metric]))
        for metric in old
        if old[metric]
    }
    tested = [metric for metric, diff in diffs.items() if diff.groups >= FEWEST_GROUPS]
    if not tested:
        return Diffs(diffs)
    p_values = [diffs[metric].p.value for metric in tested]
    # With one variant, Overall is that variant's metric again, and is no second chance of an alarm.
    for metric, holm_p in zip(tested, holm(p_values) if len(diffs) > 2 else p_values, strict=True):
        diffs[metric] = replace(diffs[metric], holm_p=holm_p, is_overall=metric == "overall")
    return Diffs(diffs, _sensitivity(diffs["overall"], len(after)))


def _changes(before: Iterable[Tally], after: Iterable[Tally]) -> list[Share]:
    return [new.right - old.right for old, new in zip(before, after, strict=True)]


def _diff(before: Sequence[Tally], after: Sequence[Tally], tested: Sequence[Share]) -> Diff:
    changes, sizes = _changes(before, after), [each.size for each in after]
    se = clustered_error([100 * float(c) for c in changes], sizes) if len(sizes) > 1 else None
    p = sign_flip_test(tested) if sum(tested) * sum(changes) > 0 else PValue(1.0)
    return Diff(accuracy(before), accuracy(after), len(sizes), se, p)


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
