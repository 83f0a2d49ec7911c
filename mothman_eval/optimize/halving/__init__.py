"""The halving search: find the weak spots, propose many candidates, and race them by halves.

Loops are recorded with it, so given the same replies it must always make the same calls.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import median
from typing import Any

from mothman_eval.analyze.traits import traits_of
from mothman_eval.analyze.weak_spots import WeakSpot, weak_spots_of
from mothman_eval.core import Dataset, Item, Result, Share
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.optimize.editing import Editable
from mothman_eval.optimize.examples import MOST_EXAMPLES
from mothman_eval.optimize.halving.picking import Picker
from mothman_eval.optimize.halving.proposals import FAILURES_SHOWN, MOST_INSTRUCTIONS, Proposals
from mothman_eval.optimize.halving.race import CURRENT, candidates_for, race
from mothman_eval.optimize.halving.replies import ReplyForm
from mothman_eval.optimize.history import Candidate, History, Round, Trial, Weakness
from mothman_eval.optimize.loop import Loop
from mothman_eval.optimize.split import (
    Group,
    Split,
    cases_in,
    check_enough_groups,
    example_of,
    first_groups,
    groups_without,
    whole_groups,
)
from mothman_eval.optimize.writer import Writer
from mothman_eval.stats.diffs import FEWEST_GROUPS
from mothman_eval.tasks.lint import leaked_ids, leaking_examples
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.terminal import excerpt

_REFUSED = re.compile(r"\b(?:400|413|422)\b")
_LARGEST_ROUND = 720
_LARGEST_POOL = 1000
_LONGEST_QUOTE = 60
# Shares of a round's answers. The race gets the rest.
_FOR_WEAK_SPOTS, _FOR_THE_POOL, _FOR_THE_WRITER = 0.3, 0.06, 0.06
_QUESTIONS_AT_A_TIME = 12
_ENOUGH_FAILURES = 40
# Below this score nearly everything fails, so there is no weak spot to look for.
_HOPELESS = 0.2
_EXAMPLES_A_CLASS, _MOST_BY_DEFAULT, _CHARACTERS_BY_DEFAULT = 2, 32, 8000


def split_of(train: Dataset[Any], repeated: Sequence[str], start: PromptSet, seed: int) -> Split:
    """Give half of the groups to development. Those that the start shows go to the pool."""
    groups = groups_without(whole_groups(train, start, seed, "split"), repeated)
    check_enough_groups(train, len(groups))
    unseen = groups_without(groups, leaked_ids(start, train))
    development = unseen[: max(FEWEST_GROUPS, len(groups) // 2)]
    pool = groups_without(groups, [group[0].id for group in development])
    return Split(train, pool, development, repeated)


class HalvingLoop(Loop):
    def fewest_calls(self, history: History) -> int:
        """Three prompt sets each answer as many groups as a verdict needs."""
        groups = self._race_order(history, self.split_for(history))[:FEWEST_GROUPS]
        return 3 * len(cases_in(groups)) * self.answers.calls_per_answer

    def is_stuck(self, history: History, budget: int) -> bool:
        """A round with nothing to try is enough, since the next would have nothing either."""
        latest = history.rounds[-1:]
        is_empty = any(
            not r.trials and (r.advice, r.budget) == (self.advice, budget) for r in latest
        )
        return is_empty or super().is_stuck(history, budget)

    def next_round(self, history: History, calls_left: Callable[[], int]) -> Round:
        current, split = history.current, self.split_for(history)
        title, groups = f"Round {len(history.rounds) + 1}", self._race_order(history, split)
        rounds_left = math.ceil(calls_left() / self.answers.calls_per_answer / _LARGEST_ROUND)
        for_later = calls_left() - max(calls_left() // rounds_left, self.fewest_calls(history))

        def answers_left() -> int:
            return max(calls_left() - for_later, 0) // self.answers.calls_per_answer

        self._look_for_weak_spots(current, groups, answers_left, f"{title}, finding failures")
        spots = [each for each in weak_spots_of(self._results(current, split)) if each.p < 1]
        editable = Editable.of(current, groups[0][0], self.answers.parameters, self.most_examples)
        has_writer = not self._has_writer_failed(history)
        picker = self._picker(current, split, spots)
        size = _FOR_THE_POOL * answers_left()
        self._ask_the_pool(current, picker, editable, has_writer, size, f"{title}, asking the pool")
        writer = Writer(self.writer, self.counter, f"{title}, writing")
        picker, candidates = replace(picker, results=self._results(current, split)), []
        if any(each.status != "correct" for each in picker.results):
            share = 3 * _FOR_THE_WRITER if editable.examples_obstacle else _FOR_THE_WRITER
            proposals = Proposals(
                history,
                picker,
                editable,
                self._example_count(history, picker.pool),
                self.seed,
                writer if has_writer else None,
                round(share * answers_left()),
            )
            candidates = proposals.candidates(candidates_for(answers_left()))
        trials = self._race(
            current, self._eligible(candidates, history, split), groups, answers_left, title
        )
        weakness = self._weakness(spots[0], history) if spots else None
        notes, spent = (*_remarks_on(picker.results), *writer.notes), self.counter.spent
        return Round(current, trials, spent, weakness, notes, self.advice, writer.has_failed)

    def _split_for(self, current: PromptSet) -> Split:
        """The pool keeps the current examples, since candidates may show them again."""
        unseen = super()._split_for(current)
        return replace(unseen, pool=groups_without(self.split.pool, self.guidance.set_aside))

    def _results(self, prompt_set: PromptSet, split: Split) -> list[Result[Any]]:
        cases, known = cases_in([*split.development, *split.pool]), self.answers.of(prompt_set)
        return [known[case.id] for case in cases if case.id in known]

    def _look_for_weak_spots(
        self,
        current: PromptSet,
        groups: Sequence[Group],
        answers_left: Callable[[], int],
        purpose: str,
    ) -> None:
        """Ask the race's first groups until enough fail. The race needs these answers anyway."""
        if not self.answers.of(current):  # shows how many calls a scorer makes
            self.answers.ask([current], groups[0], purpose)
        reserve = (1 - _FOR_WEAK_SPOTS) * answers_left()
        while True:
            done = self.answers.answered(current, groups)
            asked, right = len(cases_in(done)), sum(self.answers.totals(current, done))
            is_hopeless = asked >= _QUESTIONS_AT_A_TIME and right < _HOPELESS * asked
            spare, waiting = answers_left() - reserve, groups[len(done) :]
            batch = first_groups(waiting, min(_QUESTIONS_AT_A_TIME, spare))
            batch = batch or first_groups(waiting[:1], spare)
            if is_hopeless or asked - right >= _ENOUGH_FAILURES or not batch:
                return
            self.answers.ask([current], cases_in(batch), purpose)

    def _ask_the_pool(
        self,
        current: PromptSet,
        picker: Picker,
        editable: Editable,
        has_writer: bool,
        most: float,
        purpose: str,
    ) -> None:
        """Collect failures for the writer, and right replies to show, where those are of use."""
        is_writing = has_writer and (current.is_papers or not editable.instruction_obstacle)
        failures = FAILURES_SHOWN * (MOST_INSTRUCTIONS if editable.examples_obstacle else 1)
        form = ReplyForm(current, picker.results)
        is_showing = not editable.examples_obstacle and form.are_own_worth_showing
        known, shown = self.answers.of(current), set(leaked_ids(current, self.split.train))
        ranked = picker.ranked(picker.like_the_failures(self.seed))
        waiting = [case for case in ranked if case.id not in known and case.id not in shown]
        waiting = waiting[: int(most) * (3 if editable.examples_obstacle or is_showing else 1)]
        while waiting:
            rights = [known[case.id].status == "correct" for case in ranked if case.id in known]
            lacking = max(
                (failures - rights.count(False)) * is_writing,
                (MOST_EXAMPLES - rights.count(True)) * is_showing,
            )
            if lacking <= 0:
                return
            self.answers.ask([current], waiting[:lacking], purpose)
            waiting = waiting[lacking:]

    def _picker(self, current: PromptSet, split: Split, spots: Sequence[WeakSpot]) -> Picker:
        groups, unfit = split.pool[:_LARGEST_POOL], set(self.guidance.doubtful)
        if isinstance(self.test, CaseSet):
            unseen = replace(self.test, cases=(*split.development_set, *self.test))
            examples = list(map(example_of, cases_in(groups)))
            unfit.update(each.id for each in leaking_examples(examples, unseen))
        pool = [
            tuple(c.presented(current.answer_format, None, 0) for c in group if c.id not in unfit)
            for group in groups
        ]
        results, weak = self._results(current, split), [each.trait for each in spots]
        return Picker(list(filter(None, pool)), results, weak, self.guidance.solved)

    def _example_count(self, history: History, pool: Sequence[Group]) -> int:
        """Return the limit that is set, or else two for each class, but fewer if they are long."""
        if self.most_examples is not None or not pool:
            return self.most_examples or 0
        cases: Sequence[Item] = cases_in(pool)
        for_classes = _EXAMPLES_A_CLASS * len(getattr(cases[0], "labels", ()))
        length = median(len("".join(history.start.values_sent(case))) for case in cases)
        fitting = max(int(_CHARACTERS_BY_DEFAULT / (length or 1)), 2)
        usual = min(max(MOST_EXAMPLES, for_classes), _MOST_BY_DEFAULT, fitting)
        return max(usual, history.current.example_count)

    def _weakness(self, spot: WeakSpot, history: History) -> Weakness:
        named = {(w.partition, w.part) for each in history.rounds if (w := each.weakness)}
        cases, answer_format = self.split.train.by_id, history.current.answer_format
        surveyed = (cases[i].presented(answer_format, None, 0) for i in self.guidance.surveyed)
        return Weakness(
            *spot.trait,
            right=len(spot.part.results) - len(spot.part.failed),
            answers=len(spot.part.results),
            is_beyond_noise=spot.is_beyond_noise,
            is_new=spot.trait not in named,
            is_surveyed=any(spot.trait in traits_of(case) for case in surveyed),
        )

    def _race(
        self,
        current: PromptSet,
        candidates: Sequence[Candidate],
        groups: Sequence[Group],
        answers_left: Callable[[], int],
        title: str,
    ) -> tuple[Trial, ...]:
        racers = {CURRENT: current} | {n: each.prompt_set for n, each in enumerate(candidates)}

        def ask(running: Sequence[int], count: int) -> Mapping[int, Sequence[Share]]:
            purpose = f"{title}, racing {len(running)} to group {count}"
            try:
                self.answers.ask([racers[n] for n in running], cases_in(groups[:count]), purpose)
            except MothmanError as error:
                if _REFUSED.search(str(error)) and (
                    most := max(r.example_count for r in racers.values())
                ):
                    error.args = (
                        f"{error} The candidates have up to {most} examples. If they make a "
                        "request too long, run again with a lower --max-examples.",
                    )
                raise
            return {each: self.answers.totals(racers[each], groups[:count]) for each in running}

        known = len(self.answers.answered(current, groups))
        finishes = race(len(candidates), list(map(len, groups)), known, answers_left, ask)
        return tuple(
            self._trial(current, candidate, outcome, groups[:count])
            for candidate, (outcome, count) in zip(candidates, finishes, strict=True)
        )


def _remarks_on(results: Sequence[Result[Any]]) -> Iterator[str]:
    unresolved = [each for each in results if each.status == "unresolved"]
    if all(each.status == "correct" for each in results):
        yield f"All {len(results)} answers so far are right, so there is no failure to learn from."
    elif 2 * len(unresolved) > len(results):
        first = unresolved[0]
        yield (
            f"{len(unresolved)} of {len(results)} replies have no readable answer, such as "
            f'"{excerpt(first.text, _LONGEST_QUOTE)}" ({first.score.reason}).'
        )
