"""How often the questions with each trait fail. A group counts as one question."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from mothman_eval.analyze.traits import Trait
from mothman_eval.core import Item, Result

FEWEST_GROUPS = 3


class FailureRates:
    def __init__(
        self, results: Sequence[Result[Any]], traits: Mapping[str, Sequence[Trait]]
    ) -> None:
        """`traits` has those of each question, by id."""
        self._traits = traits
        self._losses: dict[Trait, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self._all: dict[str, list[float]] = defaultdict(list)
        for result in results:
            loss, group = 1 - float(result.score.value), result.case.group
            self._all[group].append(loss)
            for trait in traits[result.case.id]:
                self._losses[trait][group].append(loss)
        self._totals = {trait: _total(groups) for trait, groups in self._losses.items()}
        self._total = _total(self._all)

    def evidence(self) -> Iterator[tuple[Trait, float]]:
        """Yield each trait that divides the groups, with its log likelihood ratio as a weakness."""
        sums = {group: sum(losses) for group, losses in self._all.items()}
        sizes = {group: len(losses) for group, losses in self._all.items()}
        for trait, groups in self._losses.items():
            if len(groups) < FEWEST_GROUPS:
                continue
            rest_total, others = self._total, len(self._all)
            for group, losses in groups.items():
                rest_total -= sums[group] / sizes[group]
                if outside := sizes[group] - len(losses):
                    rest_total += (sums[group] - sum(losses)) / outside
                else:
                    others -= 1
            if others >= FEWEST_GROUPS:
                own, rest = (self._totals[trait], len(groups)), (rest_total, others)
                yield trait, log_likelihood_ratio(own, rest)

    def likeness(self, case: Item) -> float:
        """Score how much a question is like the failures of other groups. 0 means not at all."""
        mean, score = self._total / max(len(self._all), 1), 0.0
        for trait in self._traits[case.id] if 0 < mean < 1 else ():
            groups = self._losses.get(trait, {})
            own = groups.get(case.group)
            if count := len(groups) - bool(own):
                excess = self._totals[trait] - fmean(own or [0]) - count * mean
                # Most traits stray by one standard error or so, which means nothing.
                score += max(excess / math.sqrt(count * mean * (1 - mean)) - 1, 0) ** 2
        return score


def _total(groups: Mapping[str, Sequence[float]]) -> float:
    return sum(sum(each) / len(each) for each in groups.values())


def log_likelihood_ratio(own: tuple[float, int], rest: tuple[float, int]) -> float:
    """Compare two rates of failure, each as a total and a count. It is 0 unless `own` is higher."""
    if own[0] / own[1] <= rest[0] / rest[1]:
        return 0.0
    both = own[0] + rest[0], own[1] + rest[1]
    return _log_likelihood(*own) + _log_likelihood(*rest) - _log_likelihood(*both)


def _log_likelihood(failures: float, count: int) -> float:
    return sum(each * math.log(each / count) for each in (failures, count - failures) if each > 0)
