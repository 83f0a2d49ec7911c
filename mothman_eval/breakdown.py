"""Metrics for each class and each slice of a set of cases, beside its usual ones."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from mothman_eval.core import Item, MetricSet, Ratios, Scores, Share, Tally, normalized, text_of
from mothman_eval.errors import MothmanError, did_you_mean, listed

MACRO_F1 = "macro_f1"
NO_VALUE = "(none)"
# What a metric's name starts with, before "=", where it is about classes and is no slice.
CLASS_METRICS = ("recall", "precision", "distinguishes")


@dataclass(frozen=True, eq=False)
class Breakdown(MetricSet):
    usual: MetricSet
    classes: Mapping[str, str] = field(default_factory=dict)
    """Each case's expected label, by id. Empty unless the answers are labels."""
    slices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """For each column, each case's value, by id."""
    pairs: Sequence[tuple[str, str]] = ()
    """The confusions that are gated: a label, and the one that it must not be taken for."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "alias", self.usual.alias)

    @cached_property
    def labels(self) -> list[str]:
        return sorted(set(self.classes.values()))

    @cached_property
    def slice_keys(self) -> list[str]:
        slices = self.slices.items()
        return [f"{name}={value}" for name, each in slices for value in sorted(set(each.values()))]

    @cached_property
    def details(self) -> Collection[str]:
        of_classes = (f"{kind}={label}" for kind in CLASS_METRICS[:2] for label in self.labels)
        confusions = (f"distinguishes={one}/{other}" for one, other in self.pairs)
        return dict.fromkeys((*self.slice_keys, *of_classes, *confusions))

    @cached_property
    def titles(self) -> dict[str, str]:
        macro = {MACRO_F1: "Macro F1"} if self.classes else {}
        return self.usual.titles | macro | {key: key for key in self.details}

    @property
    def plain(self) -> MetricSet:
        return self.usual

    def locate(self, case_id: str) -> tuple[str, str]:
        return self.usual.locate(case_id)

    def for_ids(self, ids: Collection[str]) -> Sequence[MetricSet]:
        return [replace(self, usual=each) for each in self.usual.for_ids(ids)]

    def caveat(self, ids: Collection[str]) -> str:
        return self.usual.caveat(ids)

    def tallies(self, shares: Mapping[str, Share]) -> dict[str, list[Tally]]:
        parts: dict[str, _Tallies] = defaultdict(_Tallies)
        for name, values in {**self.slices, "recall": self.classes}.items():
            for case_id in filter(values.__contains__, shares):
                parts[f"{name}={values[case_id]}"].add(self.locate(case_id)[0], shares[case_id], 1)
        return self.usual.tallies(shares) | {k: list(each.values()) for k, each in parts.items()}

    def ratios(self, scores: Scores) -> dict[str, Ratios]:
        precision: dict[str, _Tallies] = defaultdict(_Tallies)
        f1: dict[str, _Tallies] = defaultdict(_Tallies)
        told_apart = {pair: _Tallies() for pair in self.pairs}
        for case_id in filter(self.classes.__contains__, scores):
            label, group, repeats = self.classes[case_id], self.locate(case_id)[0], scores[case_id]
            weight = 1 if len(repeats) == 1 else Fraction(1, len(repeats))
            for score in repeats:
                given = label if score.value == 1 else text_of(score.answer)
                right = weight * (given == label)
                precision[given].add(group, right, weight)
                # F1 is twice the right answers, over the expected ones and the given ones.
                f1[label].add(group, right, weight)
                f1[given].add(group, right, weight)
                for pair in (pair for pair in self.pairs if pair[0] == label):
                    told_apart[pair].add(group, weight * (given != pair[1]), weight)
        asked = sorted({self.classes[i] for i in scores if i in self.classes})
        return {
            **({MACRO_F1: [f1[label] for label in asked]} if asked else {}),
            **{f"precision={label}": [precision[label]] for label in self.labels},
            **{f"distinguishes={a}/{b}": [each] for (a, b), each in told_apart.items()},
        }

    def confusions(self, scores: Scores) -> Counter[tuple[str, str]]:
        """Count the wrong answers by the expected label and the given one."""
        return Counter(
            (self.classes[case_id], text_of(score.answer))
            for case_id in filter(self.classes.__contains__, scores)
            for score in scores[case_id]
            if score.value != 1 and score.answer is not None
        )


class _Tallies(dict[str, Tally]):
    def add(self, group: str, right: Share, size: Share) -> None:
        before = self.get(group, (0, 0))
        self[group] = Tally(before[0] + right, before[1] + size)


def sliced_columns(slices: Iterable[str], metrics: Iterable[str]) -> list[str]:
    """List the columns to slice by: those asked for, and those in a metric's name."""
    named = (each.partition("=")[0].strip() for each in metrics if "=" in each)
    return [*slices, *(name for name in named if name.lower() not in CLASS_METRICS)]


def with_classes(usual: MetricSet, cases: Iterable[Item]) -> Breakdown:
    return Breakdown(usual, {case.id: case.expected for case in cases if case.expected is not None})


def with_slices(
    metric_set: MetricSet, cases: Sequence[Item], slices: Iterable[str], metrics: Sequence[str]
) -> MetricSet:
    """Add these slices, and any slice or confusion that one of these metrics names."""
    found = metric_set if isinstance(metric_set, Breakdown) else Breakdown(metric_set)
    by_name = {
        name.lower(): name for name in (*reversed(sliced_columns(slices, metrics)), *found.slices)
    }
    new = {name: _values(name, cases) for name in by_name.values() if name not in found.slices}
    named = {each.casefold() for each in metrics if each.casefold().startswith("distinguishes=")}
    pairs = [
        (one, other)
        for one in (found.labels if named else ())
        for other in found.labels
        if f"distinguishes={one}/{other}".casefold() in named
    ]
    if not (new or pairs):
        return metric_set
    return replace(found, slices={**found.slices, **new}, pairs=sorted({*found.pairs, *pairs}))


def _values(column: str, cases: Sequence[Item]) -> dict[str, str]:
    """Return each case's value in a column. Values that are only typed differently are one."""
    key, known = column.lower(), list(dict.fromkeys(tag for case in cases for tag in case.tags))
    if key in CLASS_METRICS:
        raise MothmanError(f"A slice cannot be called {column}, as a metric is. Rename the column.")
    if key not in known:
        others = f" There are {listed(known)}." if known else ""
        raise MothmanError(
            f"There is no column {column} to slice by.{did_you_mean(key, known) or others}"
        )
    values = {case.id: case.tags.get(key) or NO_VALUE for case in cases}
    spellings = {normalized(value): value for value in sorted(values.values())}
    return {case_id: spellings[normalized(value)] for case_id, value in values.items()}
