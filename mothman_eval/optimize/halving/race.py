"""Successive halving: every stage gets an equal share of the calls, and the worse half leaves.

The current prompt set runs along until the leader is far ahead of it. Until then, a last stage is
held back for the two of them.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from mothman_eval.core import Share
from mothman_eval.optimize.history import Outcome
from mothman_eval.stats.sign_flip import lead_in_errors

CURRENT = -1
MOST_CANDIDATES = 12
# With fewer questions than this, the first stage would drop candidates at random.
_FEWEST_IN_A_STAGE = 12
# Leads over the current prompt set, in standard errors.
_HOPELESS, _WORTH_KEEPING, _DECISIVE = -1.5, 1, 3
# Runs these racers on the first N groups, and returns each one's score in each group.
Ask = Callable[[Sequence[int], int], Mapping[int, Sequence[Share]]]


class Finish(NamedTuple):
    outcome: Outcome
    groups: int


def candidates_for(answers: int) -> int:
    """Return the most candidates that so many answers can tell apart."""
    counts = range(2, MOST_CANDIDATES + 1)
    affordable = (n for n in counts if n * _FEWEST_IN_A_STAGE * (_halvings(n) + 1) <= answers)
    return max(affordable, default=2)


def race(
    candidates: int, sizes: Sequence[int], known: int, answers_left: Callable[[], int], ask: Ask
) -> list[Finish]:
    """Keep at most one candidate. The current prompt set has answered the first `known` groups."""
    scores = {**dict.fromkeys(range(candidates), ()), **ask([CURRENT], known)}
    running, done, is_contested = list(range(candidates)), 0, True

    def lead(each: int) -> float:
        return lead_in_errors([a - b for a, b in zip(scores[each], scores[CURRENT], strict=False)])

    while running and (stages := _halvings(len(running)) + is_contested):
        racers = [CURRENT] * is_contested + running
        costs = (
            sum(n >= len(scores[each]) for each in racers) * size for n, size in enumerate(sizes)
        )
        left, totals = answers_left(), list(accumulate(costs))
        end = max(sum(each <= left / stages for each in totals), totals[0] <= left)
        if end > done:
            scores |= ask([each for each in racers if len(scores[each]) < end], done := end)
        if len(running) == 1:
            break
        running.sort(key=lambda each: (-sum(scores[each]), each))
        running = [e for e in running[: math.ceil(len(running) / 2)] if lead(e) > _HOPELESS]
        is_contested = not running or lead(running[0]) < _DECISIVE
    finishes = [Finish("dropped", len(scores[each])) for each in range(candidates)]
    if running and (margin := lead(running[0])) > 0:
        finishes[running[0]] = Finish("kept" if margin >= _WORTH_KEEPING else "unproven", done)
    return finishes


def _halvings(count: int) -> int:
    return (count - 1).bit_length()
