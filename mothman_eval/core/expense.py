"""What the calls of a question cost and took, and what those of many add up to."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_DECIMALS = 10


class Expense(NamedTuple):
    """Of one repeat of one case. None means unknown."""

    dollars: float | None = None
    seconds: float | None = None
    """The sum of its calls' times, as recorded."""
    scorer_dollars: float | None = 0.0
    """Of the scorer's own calls, which are in neither of the others."""
    is_batch: bool = False
    unpriced: tuple[str, ...] = ()
    """The models whose cost is unknown. A saved run does not keep them."""


class Latency(NamedTuple):
    p50: float | None
    p95: float | None


class Expenses(NamedTuple):
    """Of several results."""

    each: Sequence[Expense]

    @property
    def total(self) -> float | None:
        """The dollars of every call, or None if any is unknown."""
        amounts = (part for each in self.each for part in (each.dollars, each.scorer_dollars))
        return known_sum(amounts) if self.each else None

    @property
    def per_thousand(self) -> float | None:
        """The dollars of asking a thousand questions once, without scoring them."""
        dollars = known_sum(each.dollars for each in self.each) if self.each else None
        return dollars and round(1000 * dollars / len(self.each), _DECIMALS)

    @property
    def is_any_known(self) -> bool:
        return any(each.dollars or each.seconds is not None for each in self.each)

    @property
    def timed(self) -> list[float]:
        return sorted(each.seconds for each in self.each if each.seconds is not None)

    @property
    def latency(self) -> Latency:
        """The median and the 95th percentile, by nearest rank, of those that were timed."""
        if not (times := self.timed):
            return Latency(None, None)
        return Latency(*(times[math.ceil(percent * len(times) / 100) - 1] for percent in (50, 95)))


def known_sum(amounts: Iterable[float | None]) -> float | None:
    """Add amounts up. The sum is unknown if any of them is."""
    found = list(amounts)
    return None if None in found else round(math.fsum(filter(None, found)), _DECIMALS)
