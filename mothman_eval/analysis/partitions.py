"""Ways to divide a run's questions, ranked by how much of right and wrong each explains.

Any division explains a little by chance, the more so if it has many parts or follows the groups.
So the outcomes are dealt out again at random, group by group, to find what chance gives.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, permutations
from statistics import fmean

from mothman_eval.analysis.statistics import ALPHA, holm
from mothman_eval.core.case import group_and_variant
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.run import Result, Run, marks

VARIANT = "variant"
POSITION = "right answer's position"

_NO_VALUE = "(none)"
_MOST_DEALS, _FEWEST_DEALS = 999, 199
_ANSWERS_DEALT = 500_000
_DEALS_FOR_EACH_TEST = 40
_ROUNDING = 1e-9

Group = Sequence[Sequence[Result]]


@dataclass(frozen=True)
class Part:
    name: str
    results: Sequence[Result]

    @property
    def failed(self) -> list[Result]:
        return [result for result in self.results if result.status != "correct"]

    @property
    def accuracy(self) -> float:
        return 100 * fmean(marks(self.results))


@dataclass(frozen=True)
class Partition:
    name: str
    parts: Sequence[Part]
    """The lowest accuracy first."""
    explained: float
    """Percent of the variance that chance leaves."""
    p: float
    """With Holm's correction over the run's partitions."""

    @property
    def weakest(self) -> Part:
        """In standard errors below the whole, so that a lone failed question is not the one."""
        whole = fmean([p.accuracy for p in self.parts], [len(p.results) for p in self.parts])
        return min(self.parts, key=lambda part: (part.accuracy - whole) * len(part.results) ** 0.5)

    @property
    def is_beyond_noise(self) -> bool:
        return self.p <= ALPHA


def partitions_of(run: Run) -> list[Partition]:
    shapes = _groups_by_shape(run)
    results = [r for groups in shapes.values() for g in groups for case in g for r in case]
    divisions = {name: _places(values) for name, values in _attributes(results, run.first_label)}
    # A tag with another value for nearly every question is a remark, not a category.
    divisions = {n: d for n, d in divisions.items() if 1 < len(d) <= max(len(run.by_case) / 2, 4)}
    if not divisions:
        return []
    outcomes = marks(results)
    deals = min(_ANSWERS_DEALT // len(results), _MOST_DEALS)
    deals = max(deals, _FEWEST_DEALS, _DEALS_FOR_EACH_TEST * len(divisions))
    chance: dict[str, list[float]] = {name: [] for name in divisions}
    for dealt in _deals(shapes, deals):
        for name, division in divisions.items():
            chance[name].append(_fit(dealt, division))
    seen = {name: _fit(outcomes, division) for name, division in divisions.items()}
    p_values = holm([_p_value(seen[name], chance[name]) for name in divisions])
    found = [
        Partition(
            name,
            _parts(division, results),
            _explained(seen[name], fmean(chance[name]), perfect=sum(outcomes)),
            p,
        )
        for (name, division), p in zip(divisions.items(), p_values, strict=True)
    ]
    return sorted(found, key=lambda partition: (-partition.explained, partition.p))


def _attributes(results: Sequence[Result], first_label: str) -> Iterator[tuple[str, list[str]]]:
    yield VARIANT, [METRICS[group_and_variant(result.case.id)[1]] for result in results]
    yield POSITION, [label_text(r.as_shown.case.label or 0, first_label) for r in results]
    for tag in dict.fromkeys(tag for result in results for tag in result.case.tags):
        yield f"tag {tag}", [result.case.tags.get(tag) or _NO_VALUE for result in results]


def _places(values: Sequence[str]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, value in enumerate(values):
        places[value].append(place)
    return places


def _parts(division: Mapping[str, Sequence[int]], results: Sequence[Result]) -> list[Part]:
    parts = (Part(name, [results[n] for n in places]) for name, places in division.items())
    return sorted(parts, key=lambda part: (part.accuracy, -len(part.results), part.name))


def _groups_by_shape(run: Run) -> dict[tuple[int, ...], list[Group]]:
    """Only groups with as many cases and repeats can take each other's place."""
    groups = defaultdict(list)
    for case_id in sorted(run.by_case, key=group_and_variant):
        groups[group_and_variant(case_id)[0]].append(run.by_case[case_id])
    shapes: dict[tuple[int, ...], list[Group]] = defaultdict(list)
    for group in groups.values():
        shapes[tuple(map(len, group))].append(group)
    return shapes


def _deals(shapes: Mapping[tuple[int, ...], Sequence[Group]], count: int) -> Iterator[list[bool]]:
    """Groups change places, and so do the variants of each. A case's repeats stay together."""
    generator = random.Random(0)
    decks = [
        [
            [
                marks(chain(*cases))
                for cases in permutations(group)
                if tuple(map(len, cases)) == shape
            ]
            for group in groups
        ]
        for shape, groups in shapes.items()
    ]
    for _ in range(count):
        for deck in decks:
            generator.shuffle(deck)
        hands = (orders[int(generator.random() * len(orders))] for orders in chain(*decks))
        yield list(chain.from_iterable(hands))


def _fit(outcomes: Sequence[bool], division: Mapping[str, Sequence[int]]) -> float:
    """The sum of squares between the parts, plus a constant that cancels wherever this is used."""
    return sum(sum(map(outcomes.__getitem__, each)) ** 2 / len(each) for each in division.values())


def _p_value(seen: float, chance: Sequence[float]) -> float:
    return (1 + sum(each >= seen - _ROUNDING for each in chance)) / (1 + len(chance))


def _explained(seen: float, chance: float, perfect: float) -> float:
    return 100 * (seen - chance) / (perfect - chance) if seen > chance + _ROUNDING else 0.0
