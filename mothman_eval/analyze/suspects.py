"""Narrow thousands of traits down to the few that may be the weakest spot.

This finds the same evidence as `FailureRates`, but for rounding. It keeps running sums, so each
further spot costs only as much as the groups that lose a question.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mothman_eval.analyze.failure_rates import FEWEST_GROUPS, log_likelihood_ratio
from mothman_eval.analyze.traits import Trait, traits_of
from mothman_eval.core import Item, Result

# Far more than sums in another order can differ by.
_MARGIN = 1e-3
_NO_EVIDENCE = 1e-7


class Shortlist(NamedTuple):
    leaders: Sequence[Trait]
    """The traits with the most evidence, or very nearly."""
    suspects: int
    """The number of traits that divide the groups."""


@dataclass(slots=True, eq=False)
class _Sums:
    """What the groups with one trait add up to."""

    ids: list[str] = field(default_factory=list)
    groups: int = 0
    whole_groups: int = 0
    """Those in which every question has the trait."""
    rates: float = 0.0
    """Of failure, on the questions with the trait."""
    change_without: float = 0.0
    """How the total of all groups' rates changes, once those questions are left out."""


# Some questions of one group, by id, with the sums of the traits that just those have.
_Cells = dict[tuple[str, ...], list[_Sums]]


class Suspects:
    def __init__(self, results: Iterable[Result[Any]]) -> None:
        self._losses: dict[str, float] = defaultdict(float)
        self._sizes: dict[str, int] = defaultdict(int)
        cases = {}
        for result in results:
            cases[result.case.id] = result.case
            self._losses[result.case.id] += 1 - float(result.score.value)
            self._sizes[result.case.id] += 1
        self._group_of = {case_id: case.group for case_id, case in cases.items()}
        self._members: dict[str, list[str]] = defaultdict(list)
        for case_id, group in self._group_of.items():
            self._members[group].append(case_id)
        self._sums: dict[Trait, _Sums] = defaultdict(_Sums)
        self._cells = {
            group: self._cells_of(map(cases.__getitem__, ids))
            for group, ids in self._members.items()
        }
        self._groups, self._rates = 0, 0.0
        for group in self._members:
            self._count(group, 1)

    def ids_with(self, trait: Trait) -> Sequence[str]:
        return self._sums[trait].ids

    def shortlist(self) -> Shortlist:
        evidence = {
            trait: log_likelihood_ratio(
                (sums.rates, sums.groups), (self._rates + sums.change_without, others)
            )
            for trait, sums in self._sums.items()
            if sums.groups >= FEWEST_GROUPS
            and (others := self._groups - sums.whole_groups) >= FEWEST_GROUPS
        }
        least = max(max(evidence.values(), default=0) - _MARGIN, _NO_EVIDENCE)
        leaders = [trait for trait, each in evidence.items() if each >= least]
        return Shortlist(leaders, len(evidence))

    def leave_out(self, ids: Sequence[str]) -> None:
        groups = dict.fromkeys(map(self._group_of.__getitem__, ids))
        for group in groups:
            self._count(group, -1)
        for case_id in ids:
            self._losses[case_id] = self._sizes[case_id] = 0
        for group in groups:
            self._count(group, 1)

    def _cells_of(self, group: Iterable[Item]) -> _Cells:
        having: dict[_Sums, list[str]] = defaultdict(list)
        for case in group:
            for sums in map(self._sums.__getitem__, traits_of(case)):
                having[sums].append(case.id)
        cells: _Cells = defaultdict(list)
        for sums, ids in having.items():
            sums.ids += ids
            cells[tuple(ids)].append(sums)
        return cells

    def _count(self, group: str, sign: int) -> None:
        """Add a group to the sums, or with a sign of -1 take it out again."""
        loss, size = self._loss_and_size(self._members[group])
        if not size:
            return
        self._groups += sign
        self._rates += sign * loss / size
        for ids, traits in self._cells[group].items():
            own_loss, own_size = self._loss_and_size(ids)
            if not own_size:
                continue
            is_whole = own_size == size
            rest = 0 if is_whole else (loss - own_loss) / (size - own_size)
            whole, rate = sign * is_whole, sign * own_loss / own_size
            change = sign * (rest - loss / size)
            for sums in traits:
                sums.groups += sign
                sums.whole_groups += whole
                sums.rates += rate
                sums.change_without += change

    def _loss_and_size(self, ids: Iterable[str]) -> tuple[float, int]:
        loss, size = 0.0, 0
        for case_id in ids:
            loss += self._losses[case_id]
            size += self._sizes[case_id]
        return loss, size
