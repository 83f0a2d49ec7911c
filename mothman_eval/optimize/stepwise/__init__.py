"""The stepwise search: three candidates a round, and one is kept only once it is proven.

It is for multiple-choice questions under the paper's prompt. Loops were recorded with it, so given
the same replies it must always make the same calls.
"""

from collections.abc import Callable, Mapping, Sequence

from mothman_eval.optimize.examples import NEW_EXAMPLES
from mothman_eval.optimize.history import Candidate, History, Round, Trial
from mothman_eval.optimize.loop import Loop
from mothman_eval.optimize.split import Group, Split, cases_in, first_groups
from mothman_eval.optimize.stepwise.proposals import (
    CANDIDATES,
    MOST_WRITER_CALLS,
    Proposals,
    weakness_of,
)
from mothman_eval.optimize.stepwise.race import Gains, Track, race
from mothman_eval.optimize.writer import Writer
from mothman_eval.tasks.paper import PromptSet

_SMALLEST_PROBE, _LARGEST_PROBE = 12, 60
_PROBE_SHARE = 0.05
_HEAD_START = 4
_MOST_PROBES = 3


class StepwiseLoop(Loop):
    def fewest_calls(self, history: History) -> int:
        split = self.split_for(history)
        probe = cases_in(self._probe(history.current, split, _SMALLEST_PROBE))
        track = self._track(history.current, self._race_order(history, split))
        return len(probe) + MOST_WRITER_CALLS + track.fewest_calls(CANDIDATES)

    def next_round(self, history: History, calls_left: Callable[[], int]) -> Round:
        calls = calls_left()
        current, split, limit = history.current, self.split_for(history), self.counter.spent + calls
        title, groups = f"Round {len(history.rounds) + 1}", self._race_order(history, split)
        self._find_failures(history, split, groups, calls, f"{title}, finding failures")
        run = self.answers.run(current, cases_in([*split.pool, *groups]))
        weakness = weakness_of(run, split.train, history, self.guidance)
        writer = Writer(self.writer, self.counter, f"{title}, writing")
        is_given_up = self._has_writer_failed(history)
        proposals = Proposals(
            history, split, run, weakness, self.guidance, self.seed, None if is_given_up else writer
        )
        candidates = self._eligible(proposals.candidates(), history, split)
        trials = self._race(current, candidates, groups, limit - self.counter.spent, title)
        notes = tuple(writer.notes)
        spent = self.counter.spent
        return Round(current, trials, spent, weakness, notes, self.advice, writer.has_failed)

    def _probe(self, current: PromptSet, split: Split, questions: int) -> Sequence[Group]:
        """Pick unasked pool groups, up to `questions`, starting with those that people solve."""
        known, solved = self.answers.of(current), self.guidance.solved
        fresh = [group for group in split.pool if group[0].id not in known]
        fresh.sort(key=lambda group: solved.isdisjoint(case.id for case in group))
        return first_groups(fresh, questions)

    def _find_failures(
        self, history: History, split: Split, groups: Sequence[Group], calls: int, purpose: str
    ) -> None:
        """Ask the pool for failures to build on, then the race's first groups to locate more."""
        current, start = history.current, self.counter.spent
        size = min(max(int(_PROBE_SHARE * calls), _SMALLEST_PROBE), _LARGEST_PROBE)
        least = len(cases_in(self._probe(current, split, _SMALLEST_PROBE)))
        allowed = least + (calls - self.fewest_calls(history)) // 3

        def affordable(questions: int) -> int:
            return min(questions, allowed - (self.counter.spent - start))

        for _ in range(_MOST_PROBES):
            probe = self._probe(current, split, affordable(size))
            self.answers.ask([current], cases_in(probe), purpose)
            if self.answers.run(current, cases_in(split.pool)).count("wrong") >= NEW_EXAMPLES:
                break
        # The race needs these answers anyway, so a head start costs next to nothing.
        first = first_groups(groups, affordable(min(_HEAD_START * size, 2 * _LARGEST_PROBE)))
        self.answers.ask([current], cases_in(first), purpose)

    def _track(self, current: PromptSet, groups: Sequence[Group]) -> Track:
        known = self.answers.of(current)
        unanswered = [sum(case.id not in known for case in group) for group in groups]
        return Track(list(map(len, groups)), unanswered)

    def _race(
        self,
        current: PromptSet,
        candidates: Sequence[Candidate],
        groups: Sequence[Group],
        calls: int,
        title: str,
    ) -> tuple[Trial, ...]:
        def right(prompt_set: PromptSet, group: Group) -> int:
            return sum(self.answers.of(prompt_set)[case.id].status == "correct" for case in group)

        def ask(running: Sequence[int], count: int) -> Mapping[int, Gains]:
            racers = {each: candidates[each].prompt_set for each in running}
            kinds = ", ".join(candidates[each].kind for each in running)
            purpose = f"{title}, racing to group {count} ({kinds})"
            self.answers.ask([current, *racers.values()], cases_in(groups[:count]), purpose)
            return {
                each: [right(racer, group) - right(current, group) for group in groups[:count]]
                for each, racer in racers.items()
            }

        finishes = race(len(candidates), self._track(current, groups), calls, ask)
        return tuple(
            self._trial(current, candidate, outcome, groups[:count])
            for candidate, (outcome, count) in zip(candidates, finishes, strict=True)
        )
