"""Permute a run's outcomes by shuffling its groups anew each time.

The optimiser's recorded requests depend on these very draws, so they can never change.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, permutations
from typing import NamedTuple

_MOST_CASES_IN_EVERY_ORDER = 5
_ORDERS_OF_A_LARGE_GROUP = 199
# For each case of a group, whether each repeat is right.
GroupOutcomes = Sequence[Sequence[bool]]
# For each case of a group, its number of repeats.
Shape = tuple[int, ...]


class Outcomes(NamedTuple):
    answers: bytes
    """1 for each right answer, and 0 for each wrong one."""
    group_rights: Sequence[int]
    group_sizes: Sequence[int]


class Drawing(NamedTuple):
    actual: Outcomes
    permuted: Iterator[Outcomes]
    answer_order: Sequence[int]
    """For each place in the outcomes, the index of the answer that it stands for."""
    group_order: Sequence[int]


def shuffles(groups: Sequence[GroupOutcomes], count: int) -> Drawing:
    """Draw random permutations of the outcomes, keeping each case's repeats together.

    Group totals move between any groups. Single answers move only between groups of the same
    shape, and between the cases of a group.
    """
    answers = [bytes(chain(*group)) for group in groups]
    actual = Outcomes(b"".join(answers), list(map(sum, answers)), list(map(len, answers)))
    permuted = _shuffled(groups, actual, count)
    return Drawing(actual, permuted, range(len(actual.answers)), range(len(groups)))


def shape_of(group: GroupOutcomes) -> Shape:
    return tuple(map(len, group))


def _shuffled(groups: Sequence[GroupOutcomes], actual: Outcomes, count: int) -> Iterator[Outcomes]:
    generator = random.Random(0)
    totals = list(zip(actual.group_rights, actual.group_sizes, strict=True))
    shapes = list(map(shape_of, groups))
    by_shape: dict[Shape, list[list[bytes]]] = defaultdict(list)
    for group, shape in zip(groups, shapes, strict=True):
        orders = (each for each in _orders(group) if shape_of(each) == shape)
        by_shape[shape].append([bytes(chain(*order)) for order in orders])
    for _ in range(count):
        generator.shuffle(totals)
        for same_shape in by_shape.values():
            generator.shuffle(same_shape)
        remaining = {shape: iter(same_shape) for shape, same_shape in by_shape.items()}
        drawn = map(next, map(remaining.__getitem__, shapes))
        answers = [orders[int(generator.random() * len(orders))] for orders in drawn]
        yield Outcomes(b"".join(answers), *zip(*totals, strict=True))


def _orders(group: GroupOutcomes) -> Iterable[GroupOutcomes]:
    """List every order of a small group's cases, and some random ones of a large group's."""
    if len(group) <= _MOST_CASES_IN_EVERY_ORDER:
        return permutations(group)
    generator = random.Random(repr(group))
    return [group, *(generator.sample(group, len(group)) for _ in range(_ORDERS_OF_A_LARGE_GROUP))]
