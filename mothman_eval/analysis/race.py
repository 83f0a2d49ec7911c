"""Candidates against the current prompt set, a few whole groups at a time.

Dropping a candidate early cannot make a false winner. Stopping early for a leader can, so that
takes stronger evidence than the finish does. benchmarks/searching.py measures both.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from mothman_eval.analysis.diffs import FEWEST_GROUPS
from mothman_eval.analysis.sign_flip import sign_flip_test
from mothman_eval.analysis.statistics import ALPHA
from mothman_eval.core.history import Outcome

EARLY_P = 0.01

_MOST_QUESTIONS = 240
_MOST_LOOKS = 8
_FEWEST_QUESTIONS_A_LOOK = 12
# In standard errors: the lead that a candidate needs to stay in rises from start to finish.
_PACE_AT_START, _PACE_AT_FINISH = -0.5, 1.5
_FAR_BEHIND_THE_LEADER = 1.0

# For each group, how many more answers are right than with the current prompt set.
Gains = Sequence[int]
# Asks these candidates so many groups from the start, and returns each one's gains.
Ask = Callable[[Sequence[int], int], Mapping[int, Gains]]


class Finish(NamedTuple):
    outcome: Outcome
    groups: int


@dataclass(frozen=True)
class Track:
    sizes: Sequence[int]
    """The questions of each group, in the order of the race."""
    unanswered: Sequence[int]
    """Of those, how many the current prompt set has yet to answer."""

    def calls(self, candidates: int, start: int, end: int) -> int:
        return sum(self.unanswered[start:end]) + candidates * sum(self.sizes[start:end])

    def looks(self, length: int) -> list[int]:
        """The numbers of groups after which the candidates are judged."""
        enough = groups_within(self.sizes, _FEWEST_QUESTIONS_A_LOOK - 1) + 1
        step = max(enough, math.ceil(length / _MOST_LOOKS))
        return [*range(step, length, step), length]

    def fewest_calls(self, candidates: int, length: int = FEWEST_GROUPS) -> int:
        """All go to the first look, and one to the finish."""
        first = self.looks(length)[0]
        return self.calls(candidates, 0, first) + self.calls(1, first, length)

    def length(self, candidates: int, calls: int) -> int:
        """As far as the calls reach, with a runner-up for a third of the way."""

        def needed(length: int) -> int:
            runner_up = self.sizes[self.looks(length)[0] : length // 3] if candidates > 1 else ()
            return self.fewest_calls(candidates, length) + sum(runner_up)

        lengths = range(FEWEST_GROUPS, groups_within(self.sizes, _MOST_QUESTIONS) + 1)
        return max((each for each in lengths if needed(each) <= calls), default=FEWEST_GROUPS)


def groups_within(sizes: Sequence[int], questions: int) -> int:
    return sum(total <= questions for total in accumulate(sizes))


def race(candidates: int, track: Track, calls: int, ask: Ask) -> list[Finish]:
    """At most one is kept. `calls` must cover `track.fewest_calls`, and is never exceeded."""
    length = track.length(candidates, calls)
    running, done = list(range(candidates)), 0
    finishes: dict[int, Finish] = {}
    for look in track.looks(length):
        spare = calls - track.calls(1, done, length)
        running = running[: 1 + spare // sum(track.sizes[done:look])]
        if not running:
            break
        gains = ask(running, look)
        calls, done = calls - track.calls(len(running), done, look), look
        running.sort(key=lambda each: -sum(gains[each]))
        finishes |= dict.fromkeys(running, Finish("dropped", look))
        leader = gains[running[0]]
        if _is_proven(leader, ALPHA if look == length else EARLY_P):
            finishes[running[0]] = Finish("kept", look)
            break
        if look == length and sum(leader) > 0:
            finishes[running[0]] = Finish("unproven", look)
        running = [each for each in running if _keeps_up(gains[each], leader, look / length)]
    return [finishes[each] for each in range(candidates)]


def _is_proven(gains: Gains, level: float) -> bool:
    return len(gains) >= FEWEST_GROUPS and sum(gains) > 0 and sign_flip_test(gains).value <= level


def _keeps_up(gains: Gains, leader: Gains, progress: float) -> bool:
    pace = _PACE_AT_START + (_PACE_AT_FINISH - _PACE_AT_START) * progress
    gap = [ahead - own for ahead, own in zip(leader, gains, strict=True)]
    return _lead(gains) >= pace and _lead(gap) <= _FAR_BEHIND_THE_LEADER


def _lead(gains: Gains) -> float:
    """In standard errors, as they would be if the two were equally good."""
    return sum(gains) / (math.hypot(*gains) or 1)
