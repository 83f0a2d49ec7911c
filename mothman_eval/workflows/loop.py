"""One round: run, partition the failures, propose candidates and race them.

It never asks the test set. Given the same replies it makes the same calls, so it can resume.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from mothman_eval.analysis.comparison import compare
from mothman_eval.analysis.examples import NEW_EXAMPLES
from mothman_eval.analysis.guidance import Guidance
from mothman_eval.analysis.prompt_doubts import contradictions, given_away
from mothman_eval.analysis.race import Gains, Track, groups_within, race
from mothman_eval.analysis.split import Group, Split, cases_in, in_seeded_order
from mothman_eval.analysis.weakness import weakness_of
from mothman_eval.core.case import CaseSet
from mothman_eval.core.history import PATIENCE, Candidate, History, Outcome, Round, Trial
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Setup
from mothman_eval.core.text import digest
from mothman_eval.workflows.answers import Answers
from mothman_eval.workflows.ledger import Ledger
from mothman_eval.workflows.proposals import CANDIDATES, MOST_WRITER_CALLS, Proposals
from mothman_eval.workflows.writer import ATTEMPTS, Writer

_SMALLEST_PROBE, _LARGEST_PROBE = 12, 60
_PROBE_SHARE = 0.05
_HEAD_START = 4
_MOST_PROBES = 3


@dataclass(frozen=True)
class Loop:
    split: Split
    test: CaseSet
    guidance: Guidance
    answers: Answers
    ledger: Ledger
    writer: Setup
    seed: int
    _splits: dict[PromptSet, Split] = field(default_factory=dict, init=False)

    @property
    def advice(self) -> str:
        return digest([self.writer.digest, self.guidance.digest])

    def is_stuck(self, history: History, budget: int) -> bool:
        """A round under a smaller budget may only have lacked the calls for a proof."""
        fair = [r for r in history.fruitless if r.advice == self.advice and r.budget >= budget]
        return len(fair) >= PATIENCE

    def fewest_calls(self, history: History) -> int:
        """For the shortest round that could keep a candidate."""
        split = self.split_for(history)
        probe = cases_in(self._probe(history.current, split, _SMALLEST_PROBE))
        track = self._track(history.current, self._race_order(history, split))
        return len(probe) + MOST_WRITER_CALLS + track.fewest_calls(CANDIDATES)

    def next_round(self, history: History, calls: int) -> Round:
        """Makes at most so many calls, which must cover `fewest_calls`."""
        current, split, limit = history.current, self.split_for(history), self.ledger.spent + calls
        title, groups = f"Round {len(history.rounds) + 1}", self._race_order(history, split)
        self._find_failures(history, split, groups, calls, f"{title}, finding failures")
        run = self.answers.run(current, cases_in([*split.pool, *groups]))
        weakness = weakness_of(run, split.train, history, self.guidance)
        writer = Writer(self.writer, self.ledger, f"{title}, writing")
        is_given_up = any(r.writer_failed and r.advice == self.advice for r in history.rounds)
        proposals = Proposals(
            history, split, run, weakness, self.guidance, self.seed, None if is_given_up else writer
        )
        candidates = self._fit_to_race(proposals.candidates(), history, split)
        trials = self._race(current, candidates, groups, limit - self.ledger.spent, title)
        notes = tuple(_writer_notes(writer))
        has_failed = bool(writer.rejected) and not writer.accepted
        return Round(current, trials, self.ledger.spent, weakness, notes, self.advice, has_failed)

    def edit_round(self, history: History, edited: PromptSet, calls: int) -> Round:
        """A person's edit stands. It is measured as far as the calls reach, for their sake."""
        current, number, file = history.current, len(history.rounds) + 1, edited.name
        known = self.answers.of(current)
        groups = self.split_for(history).unseen_by(edited).development
        groups = _within([group for group in groups if group[0].id in known], calls // 2)
        edited = replace(edited, name=f"round-{number}-edit")
        self.answers.ask([current, edited], cases_in(groups), f"Round {number}, measuring the edit")
        candidate = Candidate("edit", f"A person's edit, from {file}.", edited)
        trial = self._trial(current, candidate, "kept", groups)
        notes = tuple(f"Check the edit: {doubt.detail}." for doubt in contradictions(edited))
        return Round(current, (trial,), self.ledger.spent, notes=notes, edited_file=file)

    def split_for(self, history: History) -> Split:
        """Nothing is asked that the current prompt set gives away."""
        if (current := history.current) not in self._splits:
            self._splits[current] = self.split.without(self.guidance.set_aside).unseen_by(current)
        return self._splits[current]

    def _race_order(self, history: History, split: Split) -> list[Group]:
        """Those already answered come first, reordered so that no few groups decide each round."""
        groups, known = {g[0].id: g for g in split.development}, self.answers.of(history.current)
        answered = in_seeded_order(groups.keys() & known, self.seed, len(history.rounds))
        return [groups[first] for first in dict.fromkeys([*answered, *groups])]

    def _probe(self, current: PromptSet, split: Split, questions: int) -> Sequence[Group]:
        known, solved = self.answers.of(current), self.guidance.solved
        fresh = [group for group in split.pool if group[0].id not in known]
        fresh.sort(key=lambda group: solved.isdisjoint(case.id for case in group))
        return _within(fresh, questions)

    def _find_failures(
        self, history: History, split: Split, groups: Sequence[Group], calls: int, purpose: str
    ) -> None:
        """The pool's failures make the candidates. The race's first groups show more of where."""
        current, start = history.current, self.ledger.spent
        size = min(max(int(_PROBE_SHARE * calls), _SMALLEST_PROBE), _LARGEST_PROBE)
        least = len(cases_in(self._probe(current, split, _SMALLEST_PROBE)))
        allowed = least + (calls - self.fewest_calls(history)) // 3

        def affordable(questions: int) -> int:
            return min(questions, allowed - (self.ledger.spent - start))

        for _ in range(_MOST_PROBES):
            probe = self._probe(current, split, affordable(size))
            self.answers.ask([current], cases_in(probe), purpose)
            if self.answers.run(current, cases_in(split.pool)).count("wrong") >= NEW_EXAMPLES:
                break
        # The race needs these answers anyway, so a head start costs next to nothing.
        first = _within(groups, affordable(min(_HEAD_START * size, 2 * _LARGEST_PROBE)))
        self.answers.ask([current], cases_in(first), purpose)

    def _fit_to_race(
        self, candidates: Sequence[Candidate], history: History, split: Split
    ) -> list[Candidate]:
        """A text that has been tried would only get another chance to be lucky."""
        tried = {each.digest for each in history.tried}
        fresh = {c.prompt_set.digest: c for c in candidates if c.prompt_set.digest not in tried}
        # A writer can quote a well-known question from memory.
        unseen = (split.development_set, self.test)
        return [c for c in fresh.values() if not any(given_away(c.prompt_set, s) for s in unseen)]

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

    def _trial(
        self, current: PromptSet, candidate: Candidate, outcome: Outcome, groups: Sequence[Group]
    ) -> Trial:
        if not groups:
            return Trial(candidate, outcome)
        runs = (
            self.answers.run(each, cases_in(groups)) for each in (current, candidate.prompt_set)
        )
        diff = compare(*runs).diffs.metrics["overall"]
        scores = float(diff.before), float(diff.after)
        return Trial(candidate, outcome, len(groups), *scores, diff.p.value)


def _within(groups: Sequence[Group], questions: int) -> Sequence[Group]:
    return groups[: groups_within(list(map(len, groups)), questions)]


def _writer_notes(writer: Writer) -> Iterator[str]:
    if writer.rejected and not writer.accepted:
        yield (
            f"The writer, {writer.setup.model}, gave nothing usable in {ATTEMPTS} attempts at each "
            f"text ({writer.rejected[0][1]}). The loop goes on with answers-only examples. "
            "To try another writer, run again with --writer-model."
        )
    else:
        for subject, fault in dict(writer.rejected).items():
            yield f"The writer's text for {subject} is left out: {fault}."
