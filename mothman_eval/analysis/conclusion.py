"""What a run of the loop plans to spend, and what it has found when it stops."""

from dataclasses import dataclass
from typing import Literal

from mothman_eval.analysis.comparison import Comparison
from mothman_eval.analysis.split import Split
from mothman_eval.core.history import History
from mothman_eval.core.prompt_set import PromptSet

Stop = Literal["paused", "asked", "budget", "stuck"]


@dataclass(frozen=True)
class Plan:
    split: Split
    budget: int
    spent: int
    reserved: int
    """For the test."""
    fewest_for_a_round: int

    @property
    def left(self) -> int:
        return max(self.budget - self.spent - self.reserved, 0)


@dataclass(frozen=True)
class Conclusion:
    history: History
    stop: Stop
    budget: int
    test: Comparison | None = None
    """The start against the winner. None in a pause, and where nothing beat the start."""

    @property
    def is_gain(self) -> bool:
        return bool(self.test and self.test.diffs.finding == "better")

    @property
    def best(self) -> PromptSet:
        """A winner that is not even ahead on the test set does not replace the start."""
        is_refuted = self.test and self.test.diffs.metrics["overall"].change <= 0
        return self.history.start if is_refuted else self.history.current
