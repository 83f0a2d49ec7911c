"""The two-sided sign-flip test: how often random signs make the changes add up to as much."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

DRAWS = 50_000
_MOST_STEPS = 10_000_000


class PValue(NamedTuple):
    value: float
    is_exact: bool = True


def sign_flip_test(changes: Iterable[Fraction | int]) -> PValue:
    """Return the exact p-value, or a sampled one if many repeats give too many distinct sizes."""
    whole = _whole_numbers([change for change in changes if change])
    sizes = list(map(abs, whole))
    # A sum is as far from zero as ours when the sizes with one sign add up to this or less.
    limit = (sum(sizes) - abs(sum(whole))) // 2
    if 2 * limit == sum(sizes):
        return PValue(1.0)
    counts = sorted(Counter(sizes).items(), key=lambda each: (each[1], each[0]))
    if _exact_cost(counts, limit) > _MOST_STEPS:
        return PValue(_sampled_p(sizes, limit), is_exact=False)
    return PValue(min(1.0, 2 * _chance_up_to(counts, limit)))


def lead_in_errors(changes: Sequence[Fraction | int]) -> float:
    """Return the total change in standard errors, assuming that both sides are equally good."""
    return sum(changes) / (math.hypot(*changes) or 1)


def _whole_numbers(changes: Sequence[Fraction | int]) -> list[int]:
    denominator = math.lcm(*(change.denominator for change in changes))
    scaled = [int(change * denominator) for change in changes]
    unit = math.gcd(*scaled)
    return [each // unit for each in scaled]


def _exact_cost(counts: Sequence[tuple[int, int]], limit: int) -> int:
    steps, reach = 0, 1
    for size, count in counts[:-1]:
        steps += reach * (count + 1)
        reach = min(reach + size * count, limit + 1)
        steps += reach
    return steps


def _chance_up_to(counts: Sequence[tuple[int, int]], limit: int) -> float:
    """Return P(sum <= limit) by convolving binomials. The commonest, last, needs only its tail."""
    chances = [1.0]
    for size, count in counts[:-1]:
        grown = [0.0] * min(len(chances) + size * count, limit + 1)
        for start, weight in zip(range(0, len(grown), size), _binomial(count), strict=False):
            window = slice(start, start + len(chances))
            pairs = zip(grown[window], chances, strict=False)
            grown[window] = [so_far + weight * chance for so_far, chance in pairs]
        chances = grown
    size, count = counts[-1]
    tail = list(accumulate(_binomial(count)))
    return math.fsum(
        chance * tail[min((limit - total) // size, count)] for total, chance in enumerate(chances)
    )


def _binomial(count: int) -> list[float]:
    ways, outcomes, chances = 1, 1 << count, []
    for heads in range(count + 1):
        chances.append(ways / outcomes)
        ways = ways * (count - heads) // (heads + 1)
    return chances


def _sampled_p(sizes: Sequence[int], limit: int) -> float:
    """Estimate p from random signs. Ours count as one more draw, to keep false alarms in bounds."""
    # With one mask for each binary digit of the sizes, a sum takes a few bit counts.
    masks = [
        sum((size >> digit & 1) << place for place, size in enumerate(sorted(sizes)))
        for digit in range(max(sizes).bit_length())
    ]
    generator, total, hits = random.Random(0), sum(sizes), 0
    for _ in range(DRAWS):
        signs = generator.getrandbits(len(sizes))
        side = sum((mask & signs).bit_count() << digit for digit, mask in enumerate(masks))
        hits += min(side, total - side) <= limit
    return (hits + 1) / (DRAWS + 1)
