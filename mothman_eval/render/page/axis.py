"""The one scale that all plots of a page share, so that their lengths can be compared."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from mothman_eval.analysis.diffs import Diff

_REACHES = (1, 2, 4, 6, 10, 20, 30, 40, 50, 60, 80, 100)
_HALF_WIDTH_PERCENT = 45


@dataclass(frozen=True)
class Axis:
    reach: int

    @classmethod
    def around(cls, diffs: Iterable[Diff]) -> "Axis":
        ends = (abs(end) for diff in diffs for end in diff.interval or (float(diff.change),))
        furthest = max(ends, default=0)
        return cls(next(reach for reach in _REACHES if reach >= furthest))

    @property
    def ticks(self) -> list[tuple[str, str]]:
        """Each one's place and text."""
        values = (self.reach * half / 2 for half in range(-2, 3))
        return [(self.place(value), f"{value:+g}" if value else "0") for value in values]

    def place(self, points: Fraction | float) -> str:
        return f"{50 + _HALF_WIDTH_PERCENT * float(points) / self.reach:.2f}%"
