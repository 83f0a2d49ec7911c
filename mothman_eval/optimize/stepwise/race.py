"""Race candidates against the current prompt set, a few whole groups at a time.

Dropping a candidate early cannot make a false winner. Stopping early for a leader can, so that
takes stronger evidence than the finish does.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mothman_eval.optimize.history import Outcome
from mothman_eval.optimize.split import groups_within
from mothman_eval.stats import ALPHA
from mothman_eval.stats.diffs import FEWEST_GROUPS
from mothman_eval.stats.sign_flip import lead_in_errors, sign_flip_test

EARLY_P = 0.01
_MOST_QUESTIONS = 240
_MOST_CHECKPOINTS = 8
_FEWEST_QUESTIONS_PER_CHECKPOINT = 12
# The lead that a candidate needs to stay in, in standard errors. It rises from start to finish.
_LEAD_AT_START, _LEAD_AT_FINISH = -0.5, 1.5
_LARGEST_GAP_TO_LEADER = 1.0
# For each group, how many more answers are right than with the current prompt set.
Gains = Sequence[int]
# Runs the given candidates on the first N groups, and returns each one's gains.
Ask = Callable[[Sequence[int], int], Mapping[int, Gains]]


class Finish(NamedTuple):
    outcome: Outcome
    groups: int


@dataclass(frozen=True)
class Track:
    """The groups that a race runs over, and what they cost in calls."""

    sizes: Sequence[int]
    """The number of questions in each group, in the order of the race."""
    unanswered: Sequence[int]
    """Of those, how many the current prompt set has yet to answer."""

    def calls(self, candidates: int, start: int, end: int) -> int:
        return sum(self.unanswered[start:end]) + candidates * sum(self.sizes[start:end])

    def checkpoints(self, length: int) -> list[int]:
        """Return the numbers of groups after which the candidates are judged."""
        enough = groups_within(self.sizes, _FEWEST_QUESTIONS_PER_CHECKPOINT - 1) + 1
        step = max(enough, math.ceil(length / _MOST_CHECKPOINTS))
        return [*range(step, length, step), length]

    def fewest_calls(self, candidates: int, length: int = FEWEST_GROUPS) -> int:
        """Return the calls to take all candidates to the first checkpoint, and one to the end."""
        first = self.checkpoints(length)[0]
        return self.calls(candidates, 0, first) + self.calls(1, first, length)

    def length(self, candidates: int, calls: int) -> int:
        """Return the most groups that `calls` pay for, with a runner-up for a third of the way."""

        def needed(length: int) -> int:
            first = self.checkpoints(length)[0]
            runner_up = self.sizes[first : length // 3] if candidates > 1 else ()
            return self.fewest_calls(candidates, length) + sum(runner_up)

        lengths = range(FEWEST_GROUPS, groups_within(self.sizes, _MOST_QUESTIONS) + 1)
        return max((each for each in lengths if needed(each) <= calls), default=FEWEST_GROUPS)


def race(candidates: int, track: Track, calls: int, ask: Ask) -> list[Finish]:
    """Keep at most one candidate. `calls` must cover `track.fewest_calls`, and is not exceeded."""
    length = track.length(candidates, calls)
    running, done = list(range(candidates)), 0
    finishes: dict[int, Finish] = {}
    for checkpoint in track.checkpoints(length):
        spare = calls - track.calls(1, done, length)
        running = running[: 1 + spare // sum(track.sizes[done:checkpoint])]
        if not running:
            break
        gains = ask(running, checkpoint)
        calls, done = calls - track.calls(len(running), done, checkpoint), checkpoint
        running.sort(key=lambda each: -sum(gains[each]))
        finishes |= dict.fromkeys(running, Finish("dropped", checkpoint))
        leader = gains[running[0]]
        if _is_proven(leader, ALPHA if checkpoint == length else EARLY_P):
            finishes[running[0]] = Finish("kept", checkpoint)
            break
        if checkpoint == length and sum(leader) > 0:
            finishes[running[0]] = Finish("unproven", checkpoint)
        running = [each for each in running if _keeps_up(gains[each], leader, checkpoint / length)]
    return [finishes[each] for each in range(candidates)]


def _is_proven(gains: Gains, level: float) -> bool:
    return len(gains) >= FEWEST_GROUPS and sum(gains) > 0 and sign_flip_test(gains).value <= level


def _keeps_up(gains: Gains, leader: Gains, progress: float) -> bool:
    needed = _LEAD_AT_START + (_LEAD_AT_FINISH - _LEAD_AT_START) * progress
    gap = [ahead - own for ahead, own in zip(leader, gains, strict=True)]
    return lead_in_errors(gains) >= needed and lead_in_errors(gap) <= _LARGEST_GAP_TO_LEADER
