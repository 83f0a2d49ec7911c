"""Rounds within a budget, and then the test. It keeps nothing on disk."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from mothman_eval.analysis.comparison import compare
from mothman_eval.analysis.conclusion import Conclusion, Plan, Stop
from mothman_eval.analysis.guidance import Guidance
from mothman_eval.analysis.prompt_doubts import given_away
from mothman_eval.analysis.split import split_of
from mothman_eval.core.case import CaseSet
from mothman_eval.core.entered import Entered
from mothman_eval.core.history import History, Round
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Setup
from mothman_eval.core.text import digest
from mothman_eval.errors import MothmanError, listed
from mothman_eval.workflows.answers import Answers
from mothman_eval.workflows.ledger import Fetch, Ledger
from mothman_eval.workflows.loop import Loop


@dataclass(frozen=True)
class Task:
    train: CaseSet
    test: CaseSet
    solver: Setup
    """With the prompt set to start from."""
    writer: Setup
    budget: int
    seed: int
    guidance: Guidance
    entered: Entered


class Search:
    """`keep` gets the history before each batch of calls."""

    def __init__(
        self,
        task: Task,
        history: History,
        fetch: Fetch,
        keep: Callable[[History], None] = lambda _: None,
    ) -> None:
        self.task, self.history, self._keep = task, history, keep
        self._check_unseen(history.start)
        self._ledger = ledger = Ledger(fetch, self._before_batch)
        ledger.count(history.calls)
        self.answers, self._test = (
            Answers(each, task.solver, task.entered, ledger) for each in (task.train, task.test)
        )
        split = split_of(task.train, task.test, history.start, task.seed)
        self._loop = Loop(
            split, task.test, task.guidance, self.answers, ledger, task.writer, task.seed
        )

    @property
    def plan(self) -> Plan:
        history, loop = self.history, self._loop
        reserved = self._test_cost(history.start) + len(self.task.test.cases)
        split, fewest = loop.split_for(history), loop.fewest_calls(history)
        return Plan(split, self.task.budget, self._ledger.spent, reserved, fewest)

    def prepare(self, edited: PromptSet | None = None) -> None:
        """For an edit, or else for a round. Refuses what the budget cannot pay for."""
        task = self.task
        self._begin(digest([task.budget, self._loop.advice, edited and edited.digest]))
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
        if most_rounds is not None and len(self.history.since_edit) >= most_rounds:
            return "paused"
        if self._loop.is_stuck(self.history, self.task.budget):
            return "stuck"
        plan = self.plan
        return "budget" if plan.left < plan.fewest_for_a_round else None

    def conclude(self, stop: Stop) -> Conclusion:
        """The only step that sends test questions."""
        start, winner, budget = self.history.start, self.history.current, self.task.budget
        if stop == "paused" or winner.digest == start.digest:
            return Conclusion(self.history, stop, budget)
        self._begin("test")
        self._check_testable(winner)
        tested = (*self.history.tested, digest([winner.digest, self.task.test.digest]))
        self.history = replace(self.history, tested=tuple(dict.fromkeys(tested)))
        self._test.ask([start, winner], self.task.test.cases, "Test")
        self._begin("")
        test = compare(*map(self._test.run, (start, winner)))
        return Conclusion(self.history, stop, budget, test)

    def _begin(self, step: str) -> None:
        if step != self.history.step:
            self._ledger.count(self.history.step_calls)
            self.history = replace(self.history, calls=self._ledger.calls, step=step, step_calls=())

    def _before_batch(self) -> None:
        history = self.history
        begun = dict.fromkeys((*history.step_calls, *self._ledger.calls[len(history.calls) :]))
        self.history = replace(history, step_calls=tuple(begun))
        self._keep(self.history)

    def _check_testable(self, winner: PromptSet) -> None:
        self._check_unseen(winner)
        start = self.history.start
        cost = self._test_cost(start, winner) if winner.digest != start.digest else 0
        if cost and (needed := self._ledger.spent + cost) > self.task.budget:
            raise MothmanError(
                f"The budget does not cover the test of {winner.name}. "
                f"Pass --budget {needed} or more."
            )

    def _test_cost(self, *prompt_sets: PromptSet) -> int:
        cases = self.task.test.cases
        return self._ledger.cost(r for each in prompt_sets for r in self._test.missing(each, cases))

    def _add(self, done: Round) -> None:
        self._begin("")
        rounds = (*self.history.rounds, replace(done, budget=self.task.budget))
        self.history = replace(self.history, rounds=rounds, asked=self.answers.asked)

    def _check_unseen(self, prompt_set: PromptSet) -> None:
        if ids := given_away(prompt_set, self.task.test):
            raise MothmanError(
                f"{prompt_set.name} gives away questions of {self.task.test.name}: {listed(ids)}. "
                "Take them out of it. mothman prompts check FILE --cases TEST shows where they are."
            )
