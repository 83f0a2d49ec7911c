"""Run the loop's rounds within a budget of calls, and test the winner at the end."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from mothman_eval.core import Setup, digest
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError, listed
from mothman_eval.gate.comparison import Comparison, compare
from mothman_eval.optimize.calls import AnswerCache, CallCounter, Fetch
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import History, Round
from mothman_eval.optimize.loop import Loop
from mothman_eval.optimize.split import Split, split_of
from mothman_eval.scorers.manual_labels import ManualLabels
from mothman_eval.tasks.lint import leaked_ids
from mothman_eval.tasks.paper import PromptSet

Stop = Literal["paused", "asked", "budget", "stuck"]


@dataclass(frozen=True)
class Problem:
    train: CaseSet
    test: CaseSet
    solver: Setup
    writer: Setup
    budget: int
    seed: int
    guidance: Guidance
    entered: ManualLabels

    @property
    def start(self) -> PromptSet:
        """The prompt set to start from, which is the solver's task."""
        assert isinstance(self.solver.task, PromptSet)
        return self.solver.task


@dataclass(frozen=True)
class Plan:
    split: Split
    budget: int
    spent: int
    reserved: int
    """The calls held back for the test."""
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
    """The start compared with the winner. None if the run paused, or nothing beat the start."""

    @property
    def is_gain(self) -> bool:
        return bool(self.test and self.test.diffs.verdict == "better")

    @property
    def best(self) -> PromptSet:
        """The prompt set to use: the winner, or the start if the test does not put it ahead."""
        is_refuted = self.test and self.test.diffs.metrics["overall"].change <= 0
        return self.history.start if is_refuted else self.history.current


class Search:
    """A run of the loop. `save` is called with the history before each batch of calls."""

    def __init__(
        self,
        problem: Problem,
        history: History,
        fetch: Fetch,
        save: Callable[[History], None] = lambda _: None,
    ) -> None:
        self.problem, self.history, self._save = problem, history, save
        self._check_unseen(history.start)
        self._counter = counter = CallCounter(fetch, self._before_batch)
        counter.count(history.calls)
        train, test, seed = problem.train, problem.test, problem.seed
        self.answers = answers = AnswerCache(train, problem.solver, problem.entered, counter)
        self._test = AnswerCache(test, problem.solver, problem.entered, counter)
        split = split_of(train, test, history.start, seed)
        self._loop = Loop(split, test, problem.guidance, answers, counter, problem.writer, seed)

    @property
    def plan(self) -> Plan:
        history, loop = self.history, self._loop
        reserved = self._test_cost(history.start) + len(self.problem.test.cases)
        split, fewest = loop.split_for(history), loop.fewest_calls(history)
        return Plan(split, self.problem.budget, self._counter.spent, reserved, fewest)

    def prepare(self, edited: PromptSet | None = None) -> None:
        """Begin the step for an edit, or else for a round. Raise if the budget is too small."""
        self._begin(digest([self.problem.budget, self._loop.advice, edited and edited.digest]))
        if edited:
            self._check_testable(edited)
        elif not self.history.rounds and (plan := self.plan).left < plan.fewest_for_a_round:
            raise MothmanError(
                f"A budget of {plan.budget:,} calls is too small for one round. The test takes "
                f"{plan.reserved:,}, and the shortest round up to {plan.fewest_for_a_round:,}. "
                f"Pass --budget {plan.spent + plan.reserved + plan.fewest_for_a_round} or more."
            )

    def take_edit(self, edited: PromptSet) -> None:
        self.prepare(edited)
        self._add(self._loop.edit_round(self.history, edited, self.plan.left))

    def next_round(self, most: int | None = None) -> Round | None:
        self.prepare()
        if self.stop(most):
            return None
        self._add(self._loop.next_round(self.history, self.plan.left))
        return self.history.rounds[-1]

    def stop(self, most_rounds: int | None = None) -> Stop | None:
        """Return the reason to stop, or None if another round can run."""
        if most_rounds is not None and len(self.history.since_edit) >= most_rounds:
            return "paused"
        if self._loop.is_stuck(self.history, self.problem.budget):
            return "stuck"
        plan = self.plan
        return "budget" if plan.left < plan.fewest_for_a_round else None

    def conclude(self, stop: Stop) -> Conclusion:
        """Test the winner against the start. No other step sends test questions."""
        start, winner, budget = self.history.start, self.history.current, self.problem.budget
        if stop == "paused" or winner.digest == start.digest:
            return Conclusion(self.history, stop, budget)
        self._begin("test")
        self._check_testable(winner)
        tested = (*self.history.tested, digest([winner.digest, self.problem.test.digest]))
        self.history = replace(self.history, tested=tuple(dict.fromkeys(tested)))
        self._test.ask([start, winner], self.problem.test.cases, "Test")
        self._begin("")
        test = compare(*map(self._test.run, (start, winner)))
        return Conclusion(self.history, stop, budget, test)

    def _begin(self, step: str) -> None:
        """Switch to a step, and count the calls that a different one had begun as spent."""
        if step != self.history.step:
            self._counter.count(self.history.step_calls)
            calls = self._counter.calls
            self.history = replace(self.history, calls=calls, step=step, step_calls=())

    def _before_batch(self) -> None:
        history = self.history
        begun = dict.fromkeys((*history.step_calls, *self._counter.calls[len(history.calls) :]))
        self.history = replace(history, step_calls=tuple(begun))
        self._save(self.history)

    def _check_testable(self, winner: PromptSet) -> None:
        self._check_unseen(winner)
        start = self.history.start
        cost = self._test_cost(start, winner) if winner.digest != start.digest else 0
        if cost and (needed := self._counter.spent + cost) > self.problem.budget:
            raise MothmanError(
                f"The budget does not cover the test of {winner.name}. "
                f"Pass --budget {needed} or more."
            )

    def _test_cost(self, *prompt_sets: PromptSet) -> int:
        return self._counter.cost(self._test.missing(prompt_sets, self.problem.test.cases))

    def _add(self, done: Round) -> None:
        self._begin("")
        rounds = (*self.history.rounds, replace(done, budget=self.problem.budget))
        self.history = replace(self.history, rounds=rounds, asked=self.answers.asked)

    def _check_unseen(self, prompt_set: PromptSet) -> None:
        if ids := leaked_ids(prompt_set, self.problem.test):
            raise MothmanError(
                f"{prompt_set.name} gives away questions of {self.problem.test.name}: "
                f"{listed(ids)}. Take them out of it. mothman prompts check FILE --cases TEST "
                "shows where they are."
            )
