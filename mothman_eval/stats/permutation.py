"""Test how much of the variance in right and wrong an attribute explains, keeping groups whole.

Any partition explains a little by chance, the more so if it has many parts or follows the groups.
So the outcomes are permuted at random, to find what chance alone explains.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, permutations
from statistics import fmean
from typing import NamedTuple

_MOST_PERMUTATIONS, _FEWEST_PERMUTATIONS = 999, 199
_MOST_ANSWERS_PERMUTED = 500_000
# Enough for the smallest p to survive Holm's correction.
_PERMUTATIONS_PER_TEST = 25
_MOST_CASES_IN_EVERY_ORDER = 5
_TOLERANCE = 1e-9
# For each case of a group, whether each repeat is right.
GroupOutcomes = Sequence[Sequence[bool]]
# The indexes of each part's members.
Partition = Sequence[Sequence[int]]


class Effect(NamedTuple):
    explained: float
    """The percentage explained, of the variance that chance does not explain."""
    p: float


class _Permutation(NamedTuple):
    answers: Sequence[bool]
    group_rights: Sequence[int]
    group_sizes: Sequence[int]


class _Attribute(NamedTuple):
    partition: Partition
    is_per_group: bool

    def fit(self, outcomes: _Permutation) -> float:
        """Return the sum of squares between the parts, plus a constant that always cancels."""
        if self.is_per_group:
            rights, sizes = outcomes.group_rights, outcomes.group_sizes
            return sum(_total(rights, part) ** 2 / _total(sizes, part) for part in self.partition)
        return sum(_total(outcomes.answers, part) ** 2 / len(part) for part in self.partition)


def permutation_test(
    values: Sequence[Sequence[str]], groups: Sequence[GroupOutcomes]
) -> list[Effect]:
    """Test each attribute. `values` has its value for every answer, in the order of the groups."""
    answers = [list(chain(*group)) for group in groups]
    actual = _Permutation(list(chain(*answers)), list(map(sum, answers)), list(map(len, answers)))
    attributes = [_attribute(each, actual.group_sizes) for each in values]
    count = min(_MOST_ANSWERS_PERMUTED // len(actual.answers), _MOST_PERMUTATIONS)
    count = max(count, _FEWEST_PERMUTATIONS, _PERMUTATIONS_PER_TEST * len(attributes))
    permuted = _permutations(groups, actual, count)
    fits = ([each.fit(outcomes) for each in attributes] for outcomes in permuted)
    return [
        _effect(attribute.fit(actual), by_chance, perfect=sum(actual.answers))
        for attribute, by_chance in zip(attributes, zip(*fits, strict=True), strict=True)
    ]


def indexes_by_value(values: Sequence[str]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for index, value in enumerate(values):
        found[value].append(index)
    return found


def _attribute(values: Sequence[str], group_sizes: Sequence[int]) -> _Attribute:
    bounds = pairwise(accumulate(group_sizes, initial=0))
    by_group = [set(values[start:end]) for start, end in bounds]
    if is_per_group := all(len(each) == 1 for each in by_group):
        values = [each.pop() for each in by_group]
    return _Attribute(list(indexes_by_value(values).values()), is_per_group)


def _permutations(
    groups: Sequence[GroupOutcomes], actual: _Permutation, count: int
) -> Iterator[_Permutation]:
    """Yield random permutations of the outcomes, keeping each case's repeats together.

    Group totals move between any groups. Single answers move only between groups of the same
    shape, and between the cases of a group.
    """
    generator = random.Random(0)
    totals = list(zip(actual.group_rights, actual.group_sizes, strict=True))
    shapes = [tuple(map(len, group)) for group in groups]
    by_shape: dict[tuple[int, ...], list[list[list[bool]]]] = defaultdict(list)
    for group, shape in zip(groups, shapes, strict=True):
        orders = (each for each in _orders(group) if tuple(map(len, each)) == shape)
        by_shape[shape].append([list(chain(*order)) for order in orders])
    for _ in range(count):
        generator.shuffle(totals)
        for same_shape in by_shape.values():
            generator.shuffle(same_shape)
        remaining = {shape: iter(same_shape) for shape, same_shape in by_shape.items()}
        drawn = (next(remaining[shape]) for shape in shapes)
        answers = (orders[int(generator.random() * len(orders))] for orders in drawn)
        yield _Permutation(list(chain.from_iterable(answers)), *zip(*totals, strict=True))


def _orders(group: GroupOutcomes) -> Iterable[GroupOutcomes]:
    """List every order of a small group's cases, and some random ones of a large group's."""
    if len(group) <= _MOST_CASES_IN_EVERY_ORDER:
        return permutations(group)
    generator = random.Random(repr(group))
    return [group, *(generator.sample(group, len(group)) for _ in range(_FEWEST_PERMUTATIONS))]


def _total(values: Sequence[int], part: Sequence[int]) -> int:
    return sum(map(values.__getitem__, part))


def _effect(observed: float, by_chance: Sequence[float], perfect: float) -> Effect:
    mean = fmean(by_chance)
    explained = 100 * (observed - mean) / (perfect - mean) if observed > mean + _TOLERANCE else 0.0
    as_large = sum(each >= observed - _TOLERANCE for each in by_chance)
    return Effect(explained, (1 + as_large) / (1 + len(by_chance)))
