"""Test the changes in classes and slices, of which there may be hundreds."""

import math
from collections import defaultdict
from collections.abc import Sequence

from mothman_eval.core import Ratios, Tally
from mothman_eval.stats import ALPHA

_LEVELS = 8


def ratio_changes(before: Ratios, after: Ratios) -> list[float]:
    """Return each group's part, in points, of the change in a mean of ratios, such as macro F1.

    Each ratio is linearised at its value over both runs. Swapping a group's two sides leaves that
    value alone and flips the sign of its part, so the sign-flip test stays valid.
    """
    parts: dict[str, float] = defaultdict(float)
    for old, new in zip(before, after, strict=True):
        tallies: Sequence[Tally] = (*old.values(), *new.values())
        size = float(sum(each.size for each in tallies))
        pooled = float(sum(each.right for each in tallies)) / size if size else 0.0
        for sign, side in ((-1, old), (1, new)):
            for group, (right, count) in side.items():
                parts[group] += sign * (right - pooled * count) * 200 / (size * len(before))
    return [round(each, 12) for each in parts.values()]


def in_whole_steps(changes: Sequence[float]) -> list[int]:
    """Round changes to a few sizes, keeping their signs, so that the exact test is quick."""
    largest = max(map(abs, changes), default=0)
    return [
        int(math.copysign(math.ceil(abs(each) / largest * _LEVELS), each))
        for each in filter(None, changes)
    ]


def tarone_size(changed_groups: Sequence[int]) -> int:
    """Return the number of tests to correct for, given how many groups changed in each.

    This is Tarone's form of Bonferroni's correction. A test in which too few groups changed to
    reach the corrected level can raise no false alarm, so it need not be counted.
    """
    smallest_p = sorted(min(2.0 ** (1 - count), 1.0) for count in changed_groups)
    return next((k for k, p in enumerate(smallest_p[1:], 1) if p > ALPHA / k), len(smallest_p))


def collapse_p(groups: int) -> float:
    """Bound the chance that, of two equally good runs, one is all right and the other all wrong."""
    return 2 * 0.25**groups
