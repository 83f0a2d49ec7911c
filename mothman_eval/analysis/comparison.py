"""Two runs, question by question. Questions are paired by id, never by position."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal

from mothman_eval.analysis.diffs import Diffs, diffs_of
from mothman_eval.analysis.edits import Fingerprint
from mothman_eval.core.case import Case
from mothman_eval.core.run import Result, Run, Status, marks

Flip = Literal["now wrong", "now unreadable", "fixed", "now readable", "changed"]

BROKE: tuple[Flip, ...] = ("now wrong", "now unreadable")
FIXED: tuple[Flip, ...] = ("fixed", "now readable")


@dataclass(frozen=True)
class Pair:
    """One question's repeats in each run."""

    before: Sequence[Result]
    after: Sequence[Result]

    @property
    def case(self) -> Case:
        return self.after[0].case

    @cached_property
    def flip(self) -> Flip | None:
        old, new = ([each.predicted for each in side] for side in (self.before, self.after))
        if old == new:
            return None
        if (gain := self._growth("correct")) < 0:
            return "now wrong" if self._growth("wrong") > 0 else "now unreadable"
        if gain > 0:
            return "fixed" if self._growth("wrong") < 0 else "now readable"
        return None if Counter(old[: len(new)]) == Counter(new[: len(old)]) else "changed"

    def _growth(self, status: Status) -> Fraction:
        old, new = (
            Fraction(sum(each.status == status for each in side), len(side))
            for side in (self.before, self.after)
        )
        return new - old


@dataclass(frozen=True)
class Comparison:
    before: Run
    after: Run
    pairs: Sequence[Pair]
    only_before: Sequence[str]
    only_after: Sequence[str]
    edited: Mapping[str, Sequence[str]]
    """In both runs, each with what differs: its text, its choices or its label."""

    @property
    def is_whole(self) -> bool:
        is_left_out = self.only_before or self.only_after or self.edited
        return self.before.complete and self.after.complete and not is_left_out

    @cached_property
    def diffs(self) -> Diffs:
        scored = self.pairs if self.after.is_labelled else ()
        return diffs_of(
            {pair.case.id: marks(pair.before) for pair in scored},
            {pair.case.id: marks(pair.after) for pair in scored},
            self.after.has_variants,
        )

    @cached_property
    def without_set_aside(self) -> "Comparison | None":
        kept = [pair for pair in self.pairs if pair.case.id not in self.after.set_aside_reasons]
        return replace(self, pairs=kept) if 0 < len(kept) < len(self.pairs) else None

    @property
    def has_people_and_model(self) -> bool:
        return self.before.is_people != self.after.is_people

    def flipped(self, *flips: Flip) -> list[Pair]:
        """Of these kinds, or of any."""
        return [pair for pair in self.pairs if pair.flip and (pair.flip in flips or not flips)]

    def flipped_ids(self, *flips: Flip) -> list[str]:
        return [pair.case.id for pair in self.flipped(*flips)]


def compare(before: Run, after: Run) -> Comparison:
    earlier = {case_id.casefold(): results for case_id, results in before.by_case.items()}
    pairs, only_after, edited = [], [], {}
    for case_id, results in after.by_case.items():
        if not (old := earlier.pop(case_id.casefold(), None)):
            only_after.append(case_id)
        elif old[0].case.identity == results[0].case.identity:
            pairs.append(Pair(old, results))
        else:
            edited[case_id] = Fingerprint.of(old[0].case).changed_parts(
                Fingerprint.of(results[0].case)
            )
    only_before = [results[0].case.id for results in earlier.values()]
    return Comparison(before, after, pairs, only_before, only_after, edited)
