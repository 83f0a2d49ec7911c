"""Run the loop's rounds within a budget of calls, and test the winner at the end.

- The budget counts every distinct request: the model's, the writer's and a scorer's. The test is
  reserved in advance. A replayed call counts as a live one does, so a replay makes the same
  decisions. A retry does not count.
- With no `--test`, at most a third of the table is held out, and as much as 30% of the budget pays
  for. A group stays on one side, and so do copies of a question. The part does not change when the
  budget is raised.
- With `--test`, training questions that it has too are left out. If that is over half of them, the
  run is refused, as is a start or an edit that leaks a test question.
- The loop stops when the budget cannot pay for a round, when three in a row keep nothing, or when
  there is nothing to try.
- A winner that is ahead on the test without being beyond noise there becomes `best.yaml` only at p
  <= 0.025 over the test and development questions together. That is half the usual level, because
  the race chose it on some of them. After an edit by hand, being ahead is enough.
- If you change course after a stop, the whole batch that was under way counts as spent.
- To replay a run into a new folder, repeat its commands in order, since each budget shapes its own
  rounds.
- Another start, training set, model, parameter, scorer or seed needs another `--out`, and so does a
  change to a file that the template names. Another `--test` does not.
- A call that the server always refuses blocks the run. Lower `--max-examples` if requests get too
  long. Otherwise set such a training question aside, or delete such a test question.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from mothman_eval.core import Call, Dataset, Setup, digest
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError, listed
from mothman_eval.gate.comparison import Comparison, compare
from mothman_eval.optimize import halving
from mothman_eval.optimize.answers import AnswerCache
from mothman_eval.optimize.calls import CallCounter, Fetch
from mothman_eval.optimize.editing import Editable
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import STEPWISE, History, Round
from mothman_eval.optimize.holdout import sides_of
from mothman_eval.optimize.loop import Loop
from mothman_eval.optimize.overlap import repeated_ids
from mothman_eval.optimize.split import Split, whole_groups
from mothman_eval.optimize.stepwise import StepwiseLoop
from mothman_eval.optimize.stepwise.split import split_of
from mothman_eval.optimize.usage import UsageMeter
from mothman_eval.runner import Evaluation
from mothman_eval.stats.sign_flip import sign_flip_test
from mothman_eval.tasks.lint import leaked_ids
from mothman_eval.tasks.paper import PromptSet

Stop = Literal["paused", "asked", "budget", "stuck", "unfinished"]
# Half the usual level, since the race picked its winner on some of the pooled groups.
POOLED_LEVEL = 0.025


@dataclass(frozen=True)
class Problem:
    start: PromptSet
    solver: Evaluation
    """The model and the scorer, with the training questions."""
    test: Dataset[Any] | None
    """With None, the history names the part of the training questions that is held out."""
    writer: Setup
    budget: int
    seed: int = 0
    guidance: Guidance = Guidance()  # noqa: RUF009 (it is frozen)
    most_examples: int | None = None

    @property
    def train(self) -> Dataset[Any]:
        return self.solver.dataset

    def editable(self, prompt_set: PromptSet) -> Editable:
        parameters = self.solver.setup.parameters
        return Editable.of(prompt_set, self.train.cases[0], parameters, self.most_examples)

    @property
    def fits_stepwise(self) -> bool:
        is_papers = self.start.is_papers and not self.start.answer_field
        return is_papers and isinstance(self.train, CaseSet) and self.test is not None


@dataclass(frozen=True)
class Plan:
    split: Split
    held_out: int
    """The test questions that come from the same table."""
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
    pooled_p: float | None = None
    """Over the test's groups and the development groups that both have answered."""

    @property
    def is_gain(self) -> bool:
        """Whether Overall is better beyond noise, and no other metric is worse beyond noise."""
        if not self.test or self.test.diffs.found("worse"):
            return False
        return self.test.diffs.metrics["overall"].verdict == "better"

    @property
    def is_ahead(self) -> bool:
        return bool(self.test and self.test.diffs.metrics["overall"].change > 0)

    @property
    def is_proven(self) -> bool:
        """Whether there is enough to change the prompt. A person's edit needs no proof."""
        rounds = self.history.rounds
        if self.history.search == STEPWISE or any(each.edited_file for each in rounds):
            return True  # the stepwise search has proven each step
        return self.is_gain or (self.pooled_p is not None and self.pooled_p <= POOLED_LEVEL)

    @property
    def best(self) -> PromptSet:
        """The prompt set to use. After a test, the winner has to be ahead and proven."""
        is_refuted = self.test and not (self.is_ahead and self.is_proven)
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
        train, test = problem.train, problem.test
        if test is None or history.held_out:  # fresh questions may judge a split table's winner
            train, held_out = sides_of(train, history.held_out)
            test = test or held_out
        self.train, self.test = train, test
        self._check_unseen(history.start)
        meter = UsageMeter(problem.solver.prices, history.usage)
        self._counter = CallCounter(fetch, self._before_batch, problem.budget, meter)
        self._counter.count(history.calls, is_metered=True)
        self._counter.unmetered.update(history.unmetered)
        self.answers = AnswerCache(problem.solver, train, self._counter)
        self._test = AnswerCache(problem.solver, test, self._counter)
        self._test_calls: dict[str, list[Call]] = {}
        self._loop = self._new_loop()

    def _new_loop(self) -> Loop:
        problem, start, train, test = self.problem, self.history.start, self.train, self.test
        shared = test, problem.guidance, self.answers, self._counter, problem.writer, problem.seed
        if self.history.search == STEPWISE:
            split = split_of(train, test, start, problem.seed)
            return StepwiseLoop(split, *shared)
        repeated = repeated_ids(train, test, start, may_refuse=problem.test is not None)
        split = halving.split_of(train, repeated, start, problem.seed)
        return halving.HalvingLoop(split, *shared, problem.most_examples)

    @property
    def plan(self) -> Plan:
        history, loop = self.history, self._loop
        reserved = self._test_cost(history.start) + len(self.test) * self.answers.calls_per_answer
        split, fewest = loop.split_for(history), loop.fewest_calls(history)
        budget, spent = self.problem.budget, self._counter.spent
        return Plan(
            split,
            len(self.test) if self.problem.test is None else 0,
            budget,
            spent,
            reserved,
            fewest,
        )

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
        self._add(self._loop.next_round(self.history, lambda: self.plan.left))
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
        tested = (*self.history.tested, digest([winner.digest, self.test.digest]))
        self.history = replace(self.history, tested=tuple(dict.fromkeys(tested)))
        self._test.ask([start, winner], self.test.cases, "Test")
        self._begin("")
        test = compare(*map(self._test.run, (start, winner)))
        return Conclusion(self.history, stop, budget, test, self._pooled_p(start, winner))

    def _pooled_p(self, start: PromptSet, winner: PromptSet) -> float:
        """Test for a gain on all that both have answered. The race's part flatters the winner."""
        development = self._loop.split_for(self.history).development
        tested, gains = whole_groups(self.test, start), []
        for answers, groups in ((self.answers, development), (self._test, tested)):
            shared = answers.answered(start, answers.answered(winner, groups))
            before, after = (answers.totals(each, shared) for each in (start, winner))
            gains += [new - old for new, old in zip(after, before, strict=True)]
        return sign_flip_test(gains).value if sum(gains) > 0 else 1.0

    def _begin(self, step: str) -> None:
        """Switch to a step, and count the calls that a different one had begun as spent."""
        if step != self.history.step:
            counter = self._counter
            counter.count(self.history.step_calls)
            self.history = replace(
                self.history,
                calls=counter.calls,
                usage=counter.meter.totals,
                unmetered=tuple(sorted(counter.unmetered)),
                step=step,
                step_calls=(),
            )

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
        for each in prompt_sets:
            if each.digest not in self._test_calls:
                self._test_calls[each.digest] = self._test.missing([each], self.test.cases)
        calls = (call for each in prompt_sets for call in self._test_calls[each.digest])
        return self._counter.cost(calls) * self.answers.calls_per_answer

    def _add(self, done: Round) -> None:
        self._begin("")
        rounds = (*self.history.rounds, replace(done, budget=self.problem.budget))
        self.history = replace(self.history, rounds=rounds, asked=self.answers.asked)

    def _check_unseen(self, prompt_set: PromptSet) -> None:
        if ids := leaked_ids(prompt_set, self.test):
            raise MothmanError(
                f"{prompt_set.name} gives away questions of {self.test.name}: "
                f"{listed(ids)}. Take them out of it. mothman prompts check FILE --cases TEST "
                "shows where they are."
            )
