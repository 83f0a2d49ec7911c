"""Pick sets of examples from the pool: some for the weak spots, and the rest evenly by class."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mothman_eval.analyze.failure_rates import FailureRates
from mothman_eval.analyze.traits import Trait, traits_of
from mothman_eval.core import Item, Result, digest, words
from mothman_eval.optimize.split import Group, cases_in, class_of

_FOR_ONE_WEAK_SPOT = 4
_SHORTEST_TELLING_WORD = 3
Rank = Callable[[Item], Any]


@dataclass(frozen=True)
class Picker:
    pool: Sequence[Group]
    results: Sequence[Result[Any]]
    """All that the current prompt set has answered."""
    weak: Sequence[Trait]
    solved: Collection[str]
    """The questions that people solve, which come first."""

    def like_the_failures(self, *seed: object) -> Rank:
        """Rank known failures first, and then the questions that have most in common with them."""
        scores = {result.case.id: result.score.value for result in self.results}
        return lambda case: (
            case.id not in self.solved,
            scores.get(case.id) == 1,
            -self._likeness[case.id],
            digest([*seed, case.id]),
        )

    def hard(self, *seed: object) -> Rank:
        """Rank at random, but last the questions that name their label, which teach copying."""
        return lambda c: (c.id not in self.solved, _names_its_label(c), digest([*seed, c.id]))

    def ranked(self, rank: Rank) -> list[Item]:
        return sorted(cases_in(self.pool), key=rank)

    def pick(self, count: int, rank: Rank, for_weak_spots: int) -> list[Item]:
        """Pick up to `count` cases, each from another group, and so many for the weak spots."""
        ranked, chosen = self.ranked(rank), list[Item]()
        for trait in self.weak:
            alike = [case for case in ranked if trait in self._traits[case.id]]
            self._extend(
                chosen, alike, min(len(chosen) + _FOR_ONE_WEAK_SPOT, for_weak_spots, count)
            )
        self._extend(chosen, ranked, count)
        return chosen

    def at_random(self, count: int, *seed: object) -> list[Item]:
        chosen: list[Item] = []
        self._extend(chosen, self.ranked(lambda case: digest([*seed, case.id])), count, lambda _: 0)
        return chosen

    def count_weak(self, cases: Sequence[Item]) -> int:
        return sum(self.weak[0] in self._traits[case.id] for case in cases) if self.weak else 0

    def _extend(
        self,
        chosen: list[Item],
        ranked: Sequence[Item],
        count: int,
        kind_of: Callable[[Item], object] = class_of,
    ) -> None:
        """Add the best of the rarest class, again and again, since examples teach their labels."""
        taken = {self._group_of[case.id] for case in chosen}
        counts, left = Counter(map(kind_of, chosen)), list(ranked)
        while left and len(chosen) < count:
            best = left.pop(min(range(len(left)), key=lambda n: counts[kind_of(left[n])]))
            if self._group_of[best.id] not in taken:
                chosen.append(best)
                taken.add(self._group_of[best.id])
                counts[kind_of(best)] += 1

    @cached_property
    def _group_of(self) -> Mapping[str, int]:
        return {case.id: number for number, group in enumerate(self.pool) for case in group}

    @cached_property
    def _traits(self) -> Mapping[str, Sequence[Trait]]:
        asked = (result.case for result in self.results)
        return {case.id: traits_of(case) for case in (*cases_in(self.pool), *asked)}

    @cached_property
    def _likeness(self) -> Mapping[str, float]:
        rates = FailureRates(self.results, self._traits)
        return {case.id: rates.likeness(case) for case in cases_in(self.pool)}


def in_turns(cases: Sequence[Item], *seed: object) -> list[Item]:
    """Order examples so that the classes take turns. A run of one label makes a model repeat it."""
    seen, places = Counter[object](), {}
    for case in sorted(cases, key=lambda each: digest([*seed, each.id])):
        # The last turn is the one with every class, since the latest examples weigh most.
        places[case.id] = -seen[class_of(case)], digest([*seed, class_of(case)])
        seen[class_of(case)] += 1
    return sorted(cases, key=lambda case: places[case.id])


def in_place_of(old: Sequence[Item], new: Sequence[Item]) -> list[Item]:
    """Order `new` like `old`. A newcomer stands in for a leaver of its class, or comes last."""
    staying, known = {case.id for case in new}, {case.id for case in old}
    waiting, ordered = in_turns([case for case in new if case.id not in known]), []
    for case in old:
        alike = [each for each in waiting if class_of(each) == class_of(case)]
        if case.id in staying:
            ordered.append(case)
        elif alike:
            ordered.append(alike[0])
            waiting.remove(alike[0])
    return ordered + waiting


def _names_its_label(case: Item) -> bool:
    label = str(case.expected) if getattr(case, "labels", ()) else ""
    parts = (each for each in words(label.replace("_", " ")) if len(each) >= _SHORTEST_TELLING_WORD)
    return any(each in case.text.casefold() for each in parts)
