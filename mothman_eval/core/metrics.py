"""The six accuracies of the paper's Table 1, as exact percentages."""

import math
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from mothman_eval.core.case import Variant, by_group

METRICS = {
    "base": "Base",
    "sr": "SR",
    "cr": "CR",
    "base_sr": "Base&SR",
    "adversarial": "Adversarial",
    "overall": "Overall",
}

Scores = Mapping[str, Fraction | None]
Share = Fraction | int


class Tally(NamedTuple):
    """What one group adds to a metric."""

    right: Share
    size: int


def score(shares: Mapping[str, Share], has_variants: bool = True) -> Scores:
    """From the share of each case's answers that are right. None where nothing can be counted."""
    counted = tallies(shares, has_variants)
    return {metric: accuracy(each) if each else None for metric, each in counted.items()}


def share_right(marks: Sequence[bool]) -> Share:
    return int(marks[0]) if len(marks) == 1 else Fraction(sum(marks), len(marks))


def accuracy(groups: Collection[Tally]) -> Fraction:
    return Fraction(100 * sum(each.right for each in groups), sum(each.size for each in groups))


def tallies(shares: Mapping[str, Share], has_variants: bool = True) -> dict[str, list[Tally]]:
    """For each metric, the groups that count toward it, in the order of their first cases."""
    groups = by_group(shares, has_variants)
    in_use = {variant for group in groups.values() for variant in group}
    complete = [group for group in groups.values() if group.keys() == in_use]

    def instances(variant: Variant) -> list[Tally]:
        return [Tally(group[variant], 1) for group in groups.values() if variant in group]

    def all_right(*variants: Variant) -> list[Tally]:
        """Repeats are independent, so the product is the chance that one of each is right."""
        counted = complete if in_use.issuperset(variants) else []
        return [Tally(math.prod(group[variant] for variant in variants), 1) for group in counted]

    return {
        "base": instances("base"),
        "sr": instances("sr"),
        "cr": instances("cr"),
        "base_sr": all_right("base", "sr"),
        "adversarial": all_right("base", "sr", "cr"),
        "overall": [Tally(sum(group.values()), len(group)) for group in groups.values()],
    }
