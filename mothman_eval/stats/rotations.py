"""Permute the outcomes of thousands of groups by seating them in a random circle, and turning it.

The turns of a circle form a group of permutations, so a test on them is exact too. Each turn gives
every group the outcomes of a random other one, as a shuffle does, for the price of copying bytes.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain

from mothman_eval.stats.shuffles import Drawing, GroupOutcomes, Outcomes, Shape, shape_of, shuffles

FEWEST_GROUPS_IN_A_CIRCLE = 2000


def can_rotate(groups: Iterable[GroupOutcomes], count: int) -> bool:
    return bool(_common_shapes(groups, count))


def rotations(groups: Sequence[GroupOutcomes], count: int) -> Drawing:
    """Draw permutations that move what `shuffles` moves. Groups of a rare shape are shuffled."""
    generator, shapes = random.Random(0), list(map(shape_of, groups))
    answers = bytes(chain.from_iterable(chain.from_iterable(groups)))
    starts = list(accumulate(map(sum, shapes), initial=0))
    group_order = generator.sample(range(len(groups)), len(groups))

    seats: dict[Shape, list[int]] = {shape: [] for shape in _common_shapes(groups, count)}
    for index in group_order:
        if (shape := shapes[index]) in seats:
            seats[shape] += _seated(shape, starts[index], generator)
    turning = [
        _turns(bytes(map(answers.__getitem__, circle)), sum(shape), count, generator)
        for shape, circle in seats.items()
    ]
    answer_order = list(chain.from_iterable(seats.values()))
    if rare := [index for index, shape in enumerate(shapes) if shape not in seats]:
        turning.append(each.answers for each in shuffles([groups[n] for n in rare], count).permuted)
        answer_order += chain.from_iterable(range(starts[n], starts[n + 1]) for n in rare)

    rights = [answers.count(1, starts[index], starts[index + 1]) for index in group_order]
    sizes = [sum(shapes[index]) for index in group_order]
    permuted = (
        Outcomes(b"".join(parts), rights[turn:] + rights[:turn], sizes[turn:] + sizes[:turn])
        for turn, *parts in zip(_some_turns(len(groups), count, generator), *turning, strict=True)
    )
    actual = Outcomes(bytes(map(answers.__getitem__, answer_order)), rights, sizes)
    return Drawing(actual, permuted, answer_order, group_order)


def _common_shapes(groups: Iterable[GroupOutcomes], count: int) -> list[Shape]:
    fewest = max(FEWEST_GROUPS_IN_A_CIRCLE, count + 1)
    return [shape for shape, found in Counter(map(shape_of, groups)).items() if found >= fewest]


def _seated(shape: Shape, start: int, generator: random.Random) -> list[int]:
    """List a group's answers by index. Cases with as many repeats come in a random order."""
    starts = accumulate(shape, initial=start)
    cases = sorted(
        (size, generator.random(), first) for size, first in zip(shape, starts, strict=False)
    )
    return [index for size, _, first in cases for index in range(first, first + size)]


def _turns(circle: bytes, group_size: int, count: int, generator: random.Random) -> Iterator[bytes]:
    cuts = [turn * group_size for turn in _some_turns(len(circle) // group_size, count, generator)]
    return (circle[cut:] + circle[:cut] for cut in cuts)


def _some_turns(groups: int, count: int, generator: random.Random) -> list[int]:
    """Draw different turns. No turn at all is the actual outcome, which the test counts itself."""
    return generator.sample(range(1, groups), count)
