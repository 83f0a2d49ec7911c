"""How many chose each choice of one question."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from mothman_eval.core.case import Case
from mothman_eval.core.text import is_none_of_above

# The index of a choice. None is "Unsure".
Pick = int | None


@dataclass(frozen=True, slots=True)
class Votes:
    choices: tuple[int, ...]
    unsure: int = 0

    @classmethod
    def of(cls, case: Case, picks: Iterable[Pick]) -> "Votes":
        counts = Counter(picks)
        return cls(tuple(counts[index] for index in range(len(case.choices))), counts[None])

    def __add__(self, other: "Votes") -> "Votes":
        sums = (a + b for a, b in zip(self.choices, other.choices, strict=True))
        return Votes(tuple(sums), self.unsure + other.unsure)

    @property
    def total(self) -> int:
        return sum(self.choices) + self.unsure

    @property
    def ranked(self) -> list[int]:
        """The choices that have any votes, most first."""
        chosen = (index for index, count in enumerate(self.choices) if count)
        return sorted(chosen, key=lambda index: -self.choices[index])

    @property
    def majority(self) -> int | None:
        """The choice of more than half."""
        return next((n for n, count in enumerate(self.choices) if 2 * count > self.total), None)

    def as_scored(self, case: Case) -> "Votes":
        """With "Unsure" as "None of above", as in the paper. Without that choice it is wrong."""
        nones = [index for index, choice in enumerate(case.choices) if is_none_of_above(choice)]
        if not (nones and self.unsure):
            return self
        moved = (count + self.unsure * (n == nones[-1]) for n, count in enumerate(self.choices))
        return Votes(tuple(moved))

    def right(self, case: Case) -> int:
        return 0 if case.label is None else self.as_scored(case).choices[case.label]
