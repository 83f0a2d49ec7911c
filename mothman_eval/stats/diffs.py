"""Compute each metric's change between two runs, and test whether it is more than noise.

The cases of a group are not independent, so the unit of evidence is the group. Overall is the
primary metric, so its own p decides. Each other metric is one more chance of a false alarm, so
those use Holm's correction, or Tarone's where there are classes or slices. Every verdict, interval
and gate follows from that one p for each metric, so that they cannot disagree.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from mothman_eval import stats
from mothman_eval.core import MetricSet, Scores, Share, Tally, accuracy, mean_ratio, mean_score
from mothman_eval.errors import joined, listed
from mothman_eval.stats import ALPHA
from mothman_eval.stats.sign_flip import PValue, sign_flip_test

# With seven, not even a change in every group is rare enough for six metrics: 2/2**7 > 0.05/6.
FEWEST_GROUPS = 8
# Repeats that only one run has may be of a later day, so they get this much of a test's level.
_SHARE_FOR_LATER_REPEATS = 0.1
_ITERATIONS = 40
_MOST_NAMED = 6
Verdict = Literal["better", "worse", "within noise", "too few groups"]
# By case id, the score of each repeat.
RepeatScores = Mapping[str, Sequence[Share]]


@dataclass(frozen=True)
class Diff:
    """One metric's change between two runs, in percentage points."""

    before: Fraction
    after: Fraction
    groups: int
    se: float | None
    p: PValue
    holm_p: float | None = None
    family_size: int = 1
    """The number of metrics that its verdict is corrected for. It is 1 for Overall."""
    groups_right: int = FEWEST_GROUPS
    """The number of groups that had any right answer before."""
    groups_changed: int = 0

    @property
    def change(self) -> Fraction:
        return self.after - self.before

    @property
    def has_collapsed(self) -> bool:
        return self.change == -100

    @property
    def deciding_p(self) -> float | None:
        """The p-value that decides the verdict, or None with too few groups."""
        return self.p.value if self.family_size == 1 and self.holm_p is not None else self.holm_p

    @property
    def verdict(self) -> Verdict:
        if self.deciding_p is None:
            return "too few groups"
        if self.deciding_p <= ALPHA:
            return "better" if self.change > 0 else "worse"
        return "too few groups" if self.is_untestable_drop else "within noise"

    @property
    def is_untestable_drop(self) -> bool:
        """Whether it fell, with too few right answers before for a drop to be shown to be real."""
        return self.change < 0 and self.groups_right < FEWEST_GROUPS

    @property
    def interval(self) -> tuple[float, float] | None:
        """Student's t interval, which excludes 0 exactly when the verdict is better or worse.

        It is None with too few groups, or if all changed equally, which leaves no spread to use.
        """
        if self.deciding_p is None or not self.se or self.verdict == "too few groups":
            return None
        change, is_real = float(self.change), self.deciding_p <= ALPHA
        margin = self._critical_t(ALPHA / self.family_size) * self.se
        # Student's t is approximate and p is exact, so where they differ about 0, p is right.
        if is_real and margin >= abs(change):
            margin = abs(change) * self._critical_t(ALPHA) / self._critical_t(self.deciding_p)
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
        if self.verdict == "better":
            return 0.0
        errors = self._critical_t(ALPHA)
        unseen = errors**2 * (100 / self.groups) / 2
        margin = unseen + math.hypot(unseen, errors * (self.se or 0.0))
        shown = -self.interval[0] if self.interval else 0.0
        return min(max(margin - float(self.change), shown), 100.0)

    def _critical_t(self, level: float) -> float:
        """Return the half-width, in standard errors, of a two-sided interval at this level."""
        return stats.t_quantile(1 - level / 2, self.groups - 1)


@dataclass(frozen=True)
class Sensitivity:
    """The change in Overall that these groups can detect, given the observed noise."""

    detectable: float
    smaller_change: float
    groups_needed: int


@dataclass(frozen=True)
class MetricDiffs:
    metrics: Mapping[str, Diff]
    """The change in each metric that has anything to count."""
    metric_set: MetricSet
    questions: int
    sensitivity: Sensitivity | None = None

    @property
    def is_overall_only(self) -> bool:
        """Whether no metric, apart from classes and slices, says more than Overall."""
        return "overall" in self.metrics and not self.metric_set.says_more_than_overall(
            self.metrics
        )

    @property
    def unit(self) -> str:
        """What the statistics count: a group, unless each question stands alone."""
        return "question" if self.metrics["overall"].groups == self.questions else "group"

    def titles(self, metrics: Iterable[str]) -> str:
        """Name some metrics, as a sentence lists them."""
        names = [self.metric_set.titles[metric] for metric in metrics]
        return joined(names) if len(names) <= _MOST_NAMED else listed(names, _MOST_NAMED)

    @property
    def distinct(self) -> Mapping[str, Diff]:
        """The metrics, without one that only repeats Overall."""
        repeated = self.metric_set.alias if self.is_overall_only else None
        return {key: diff for key, diff in self.metrics.items() if key != repeated}

    def found(self, verdict: Verdict) -> list[str]:
        return [metric for metric, diff in self.distinct.items() if diff.verdict == verdict]

    @property
    def verdict(self) -> Verdict | None:
        """The comparison's verdict: Overall's, unless a drop in another metric outweighs it."""
        if not self.metrics:
            return None
        if self.found("worse"):
            return "worse"
        overall = self.metrics["overall"].verdict
        # Some class or slice dips in nearly every run, which casts no doubt on a real gain.
        ignored = self.metric_set.details if overall == "better" else ()
        if any(d.is_untestable_drop for key, d in self.metrics.items() if key not in ignored):
            return "too few groups"
        return overall


def diff_scores(before: Scores, after: Scores, metric_set: MetricSet) -> MetricDiffs:
    """Compute and test each metric's change. Both sides must have the same cases."""
    old, new = ({i: [s.value for s in side[i]] for i in after} for side in (before, after))
    ratios = _ratio_diffs(before, after, metric_set) if metric_set.details else {}
    return diff_metrics(old, new, metric_set, ratios)


def diff_metrics(
    before: RepeatScores,
    after: RepeatScores,
    metric_set: MetricSet,
    ratios: Mapping[str, Diff] | None = None,
) -> MetricDiffs:
    """Test the metrics that need only the scores' values, and correct them along with `ratios`."""

    def tallies_of(side: RepeatScores) -> dict[str, list[Tally]]:
        return metric_set.tallies({i: mean_score(side[i]) for i in after})

    old, new = tallies_of(before), tallies_of(after)
    samples = [(old, new)]
    if any(len(before[i]) != len(after[i]) for i in after):
        samples = [(tallies_of(a), tallies_of(b)) for a, b in _equal_samples(before, after)]
    groups_right = sum(group.right > 0 for group in old["overall"])
    diffs: dict[str, Diff] = {}
    for metric in old:
        if old[metric]:
            sample_changes = [_changes(a[metric], b[metric]) for a, b in samples]
            diffs[metric] = _diff(old[metric], new[metric], sample_changes, groups_right)
    diffs |= {key: replace(each, groups_right=groups_right) for key, each in (ratios or {}).items()}
    diffs = {key: diffs[key] for key in metric_set.titles if key in diffs}
    tested = [metric for metric, diff in diffs.items() if diff.groups >= FEWEST_GROUPS]
    if not tested:
        return MetricDiffs(diffs, metric_set, len(after))
    if metric_set.details:
        diffs |= _corrected_with_details(diffs, tested, metric_set)
        tested = []
    p_values = [diffs[metric].p.value for metric in tested]
    # A metric that counts just what Overall counts is no second chance of a false alarm.
    is_one_test = all((old[m], new[m]) == (old["overall"], new["overall"]) for m in old if old[m])
    adjusted = p_values if is_one_test else stats.holm(p_values)
    for metric, holm_p in zip(tested, adjusted, strict=True):
        family_size = 1 if is_one_test or metric == "overall" else len(tested)
        diffs[metric] = replace(diffs[metric], holm_p=holm_p, family_size=family_size)
    return MetricDiffs(diffs, metric_set, len(after), _sensitivity(diffs["overall"], len(after)))


def _ratio_diffs(before: Scores, after: Scores, metric_set: MetricSet) -> dict[str, Diff]:
    """Diff metrics such as precision. They are tested on the repeats that both sides have."""
    from mothman_eval.stats.details import in_whole_steps, ratio_changes

    whole = shared = [metric_set.ratios(side) for side in (before, after)]
    if any(len(before[i]) != len(after[i]) for i in after):
        counts = {i: min(len(before[i]), len(after[i])) for i in after}
        shared = [metric_set.ratios({i: s[i][: counts[i]] for i in after}) for s in (before, after)]
    diffs = {}
    for key in whole[1]:
        old, new = (mean_ratio(side[key]) for side in whole)
        if old is None or new is None:
            continue
        parts = ratio_changes(shared[0][key], shared[1][key])
        steps, count = in_whole_steps(parts), len(parts)
        se = count * stats.clustered_error(parts, [1] * count) if count > 1 else None
        p = sign_flip_test(steps) if sum(steps) * (new - old) > 0 else PValue(1.0)
        diffs[key] = Diff(old, new, count, se, p, groups_changed=len(steps))
    return diffs


def _corrected_with_details(
    diffs: Mapping[str, Diff], tested: Sequence[str], metric_set: MetricSet
) -> dict[str, Diff]:
    """Correct every p but Overall's. A fall from 100 to 0 is rare enough for a test of its own."""
    from mothman_eval.stats.details import collapse_p, tarone_size

    others = [key for key in tested if key != "overall"]
    # Never 1, which would say that no correction was made.
    size = max(tarone_size([diffs[key].groups_changed for key in others]), 2)
    found = {
        key: replace(diffs[key], holm_p=min(size * diffs[key].p.value, 1.0), family_size=size)
        for key in others
    }
    # Precision has no fixed cases to fall on, so the bound does not hold for it.
    fixed = [k for k in diffs if k in metric_set.details and not k.startswith("precision=")]
    for key in (key for key in fixed if diffs[key].has_collapsed):
        p, count = collapse_p(diffs[key].groups), max(len(fixed), 2)
        if count * p <= min(ALPHA, found.get(key, diffs[key]).holm_p or 1.0):
            found[key] = replace(diffs[key], p=PValue(p), holm_p=count * p, family_size=count)
    return found | {"overall": replace(diffs["overall"], holm_p=diffs["overall"].p.value)}


def _equal_samples(
    before: RepeatScores, after: RepeatScores
) -> Iterator[tuple[RepeatScores, RepeatScores]]:
    """Yield equal-sized samples: the repeats that both sides have, then the longer side's others.

    The difference of means of unequal samples is skewed, which the test would take for a change.
    """
    shared = {i: min(len(before[i]), len(after[i])) for i in after}

    def part(side: RepeatScores, number: int) -> RepeatScores:
        starts = {i: min(number * shared[i], len(side[i]) - shared[i]) for i in after}
        return {i: side[i][starts[i] :][: shared[i]] for i in after}

    count = max(math.ceil(max(len(before[i]), len(after[i])) / shared[i]) for i in after)
    return ((part(before, number), part(after, number)) for number in range(count))


def _changes(before: Iterable[Tally], after: Iterable[Tally]) -> list[Share]:
    return [new.right - old.right for old, new in zip(before, after, strict=True)]


def _diff(
    before: Sequence[Tally],
    after: Sequence[Tally],
    samples: Sequence[list[Share]],
    groups_right: int,
) -> Diff:
    changes, sizes = _changes(before, after), [int(each.size) for each in after]
    se = stats.clustered_error([100 * float(c) for c in changes], sizes) if len(sizes) > 1 else None
    p, *later = (
        sign_flip_test(each) if sum(each) * sum(changes) > 0 else PValue(1.0) for each in samples
    )
    for each in later:
        if (weighted := each.value * len(later) / _SHARE_FOR_LATER_REPEATS) < p.value:
            p = PValue(weighted, each.is_exact)
    return Diff(
        accuracy(before),
        accuracy(after),
        len(sizes),
        se,
        p,
        groups_right=groups_right,
        groups_changed=max(sum(map(bool, each)) for each in samples),
    )


def _sensitivity(overall: Diff, questions: int) -> Sensitivity:
    """Estimate the detectable change. Each further question that flips adds its own variance."""
    variance, seen, one_flip = (overall.se or 0.0) ** 2, abs(float(overall.change)), 100 / questions

    def error_at(change: float) -> float:
        return math.sqrt(max(variance + max(change - seen, 0) * one_flip, change * one_flip))

    errors, detectable = stats.errors_to_detect(overall.groups, ALPHA), 100.0
    for _ in range(_ITERATIONS):
        detectable = min(errors * error_at(detectable), 100.0)
    is_unproven = overall.verdict == "within noise" and 0 < seen < detectable
    smaller = seen if is_unproven else _round_down(detectable / 2)
    deviation = error_at(smaller) * math.sqrt(overall.groups)
    return Sensitivity(detectable, smaller, stats.clusters_to_detect(smaller, deviation, ALPHA))


def _round_down(points: float) -> float:
    """Round down to 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(points))
    return next((step * power for step in (5, 2) if step * power <= points), power)
