"""Test how much of the variance in right and wrong an attribute explains, keeping groups whole.

Any partition explains a little by chance, the more so if it has many parts or follows the groups.
So the outcomes are permuted at random, to find what chance alone explains.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple

from mothman_eval.stats.rotations import can_rotate, rotations
from mothman_eval.stats.shuffles import Drawing, GroupOutcomes, Outcomes, shuffles

_MOST_PERMUTATIONS, _FEWEST_PERMUTATIONS = 999, 199
_MOST_ANSWERS_PERMUTED = 500_000
# Enough for the smallest p to survive Holm's correction.
_PERMUTATIONS_PER_TEST = 25
_TOLERANCE = 1e-9
# A mask takes as long to apply as one in this many answers take to look up.
_MOST_MASKS = 24
# The indexes of each part's members.
Partition = Iterable[Sequence[int]]
# The sum of squares between an attribute's parts, plus a constant that always cancels.
_Fit = Callable[[Outcomes], float]


class Effect(NamedTuple):
    explained: float
    """The percentage explained, of the variance that chance does not explain."""
    p: float


def permutation_test(
    values: Sequence[Sequence[str]], groups: Sequence[GroupOutcomes], may_rotate: bool = False
) -> list[Effect]:
    """Test each attribute. `values` has its value for every answer, in the order of the groups.

    With `may_rotate`, thousands of groups are rotated and not shuffled. That is as valid and far
    quicker, but it draws other permutations, so it is not for figures in recorded requests.
    """
    sizes = [sum(map(len, group)) for group in groups]
    count = min(_MOST_ANSWERS_PERMUTED // sum(sizes), _MOST_PERMUTATIONS)
    count = max(count, _FEWEST_PERMUTATIONS, _PERMUTATIONS_PER_TEST * len(values))
    drawing = (rotations if may_rotate and can_rotate(groups, count) else shuffles)(groups, count)
    attributes = [_fit_of(each, sizes, drawing) for each in values]
    fits = ([fit(outcomes) for fit in attributes] for outcomes in drawing.permuted)
    return [
        _effect(fit(drawing.actual), by_chance, perfect=sum(drawing.actual.answers))
        for fit, by_chance in zip(attributes, zip(*fits, strict=True), strict=True)
    ]


def indexes_by_value(values: Sequence[str]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for index, value in enumerate(values):
        found[value].append(index)
    return found


def _fit_of(values: Sequence[str], group_sizes: Iterable[int], drawing: Drawing) -> _Fit:
    bounds = pairwise(accumulate(group_sizes, initial=0))
    by_group = [set(values[start:end]) for start, end in bounds]
    if all(len(each) == 1 for each in by_group):
        values = [by_group[index].pop() for index in drawing.group_order]
        return partial(_fit_groups, indexes_by_value(values).values())
    partition = indexes_by_value([values[index] for index in drawing.answer_order]).values()
    if len(partition) > _MOST_MASKS:
        return partial(_fit_answers, partition)
    return partial(_fit_masks, [(_mask(part, len(values)), len(part)) for part in partition])


def _fit_groups(partition: Partition, outcomes: Outcomes) -> float:
    rights, sizes = outcomes.group_rights, outcomes.group_sizes
    return sum(_total(rights, part) ** 2 / _total(sizes, part) for part in partition)


def _fit_answers(partition: Partition, outcomes: Outcomes) -> float:
    return sum(_total(outcomes.answers, part) ** 2 / len(part) for part in partition)


def _fit_masks(masks_and_sizes: Iterable[tuple[int, int]], outcomes: Outcomes) -> float:
    """Do as `_fit_answers` does, but count a whole part at once."""
    answers = int.from_bytes(outcomes.answers)
    return sum((answers & mask).bit_count() ** 2 / size for mask, size in masks_and_sizes)


def _mask(part: Iterable[int], answers: int) -> int:
    is_member = bytearray(answers)
    for index in part:
        is_member[index] = 1
    return int.from_bytes(is_member)


def _total(values: Sequence[int], part: Sequence[int]) -> int:
    return sum(map(values.__getitem__, part))


def _effect(observed: float, by_chance: Sequence[float], perfect: float) -> Effect:
    mean = fmean(by_chance)
    explained = 100 * (observed - mean) / (perfect - mean) if observed > mean + _TOLERANCE else 0.0
    as_large = sum(each >= observed - _TOLERANCE for each in by_chance)
    return Effect(explained, (1 + as_large) / (1 + len(by_chance)))
