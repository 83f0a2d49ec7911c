"""How much of right and wrong an attribute explains, by a permutation test that keeps groups whole.

Any division explains a little by chance, the more so if it has many parts or follows the groups.
So the outcomes are dealt out again at random, to find what chance gives.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, pairwise, permutations
from statistics import fmean
from typing import NamedTuple

_MOST_DEALS, _FEWEST_DEALS = 999, 199
_ANSWERS_DEALT = 500_000
# Enough for the smallest p to survive Holm's correction.
_DEALS_FOR_EACH_TEST = 25
_ROUNDING = 1e-9

# For each variant, whether each repeat is right.
Group = Sequence[Sequence[bool]]
# The places of each part's members.
Division = Sequence[Sequence[int]]


class Effect(NamedTuple):
    explained: float
    """Percent of the variance that chance leaves."""
    p: float


class _Deal(NamedTuple):
    answers: Sequence[bool]
    group_rights: Sequence[int]
    group_sizes: Sequence[int]


class _Attribute(NamedTuple):
    division: Division
    is_of_groups: bool

    def fit(self, deal: _Deal) -> float:
        """The sum of squares between the parts, plus a constant that cancels in every use."""
        if self.is_of_groups:
            rights, sizes = deal.group_rights, deal.group_sizes
            return sum(_total(rights, part) ** 2 / _total(sizes, part) for part in self.division)
        return sum(_total(deal.answers, part) ** 2 / len(part) for part in self.division)


def effects_of(values: Sequence[Sequence[str]], groups: Sequence[Group]) -> list[Effect]:
    """`values` has each attribute's value for every answer, in the order of the groups."""
    answers = [list(chain(*group)) for group in groups]
    actual = _Deal(list(chain(*answers)), list(map(sum, answers)), list(map(len, answers)))
    attributes = [_attribute(each, actual.group_sizes) for each in values]
    count = min(_ANSWERS_DEALT // len(actual.answers), _MOST_DEALS)
    count = max(count, _FEWEST_DEALS, _DEALS_FOR_EACH_TEST * len(attributes))
    fits = ([each.fit(deal) for each in attributes] for deal in _deals(groups, actual, count))
    return [
        _effect(attribute.fit(actual), by_chance, perfect=sum(actual.answers))
        for attribute, by_chance in zip(attributes, zip(*fits, strict=True), strict=True)
    ]


def places(values: Sequence[str]) -> dict[str, list[int]]:
    found = defaultdict(list)
    for place, value in enumerate(values):
        found[value].append(place)
    return found


def _attribute(values: Sequence[str], group_sizes: Sequence[int]) -> _Attribute:
    bounds = pairwise(accumulate(group_sizes, initial=0))
    by_group = [set(values[start:end]) for start, end in bounds]
    if all(len(each) == 1 for each in by_group):
        return _Attribute(list(places([each.pop() for each in by_group]).values()), True)
    return _Attribute(list(places(values).values()), False)


def _deals(groups: Sequence[Group], actual: _Deal, count: int) -> Iterator[_Deal]:
    """As wholes, any two groups can change places. Answer by answer, only those of one shape can,
    and so can the variants of each. A case's repeats stay together."""
    generator = random.Random(0)
    wholes = list(zip(actual.group_rights, actual.group_sizes, strict=True))
    shapes = [tuple(map(len, group)) for group in groups]
    decks: dict[tuple[int, ...], list[list[list[bool]]]] = defaultdict(list)
    for group, shape in zip(groups, shapes, strict=True):
        orders = (each for each in permutations(group) if tuple(map(len, each)) == shape)
        decks[shape].append([list(chain(*order)) for order in orders])
    for _ in range(count):
        generator.shuffle(wholes)
        for deck in decks.values():
            generator.shuffle(deck)
        cards = {shape: iter(deck) for shape, deck in decks.items()}
        drawn = (next(cards[shape]) for shape in shapes)
        hands = (orders[int(generator.random() * len(orders))] for orders in drawn)
        yield _Deal(list(chain.from_iterable(hands)), *zip(*wholes, strict=True))


def _total(values: Sequence[int], part: Sequence[int]) -> int:
    return sum(map(values.__getitem__, part))


def _effect(seen: float, by_chance: Sequence[float], perfect: float) -> Effect:
    usual = fmean(by_chance)
    explained = 100 * (seen - usual) / (perfect - usual) if seen > usual + _ROUNDING else 0.0
    as_much = sum(each >= seen - _ROUNDING for each in by_chance)
    return Effect(explained, (1 + as_much) / (1 + len(by_chance)))
