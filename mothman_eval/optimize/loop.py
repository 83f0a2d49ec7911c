"""One round: run, partition the failures, propose candidates and race them.

It never asks the test set. Given the same replies it makes the same calls, so it can resume.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from mothman_eval.core import Setup, digest
from mothman_eval.datasets.case import CaseSet
from mothman_eval.gate.comparison import compare
from mothman_eval.optimize.calls import AnswerCache, CallCounter
from mothman_eval.optimize.examples import NEW_EXAMPLES
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import PATIENCE, Candidate, History, Outcome, Round, Trial
from mothman_eval.optimize.proposals import CANDIDATES, MOST_WRITER_CALLS, Proposals, weakness_of
from mothman_eval.optimize.race import Gains, Track, groups_within, race
from mothman_eval.optimize.split import Group, Split, cases_in, in_seeded_order
from mothman_eval.optimize.writer import ATTEMPTS, Writer
from mothman_eval.tasks.lint import contradictions, leaked_ids
from mothman_eval.tasks.paper import PromptSet

_SMALLEST_PROBE, _LARGEST_PROBE = 12, 60
_PROBE_SHARE = 0.05
_HEAD_START = 4
_MOST_PROBES = 3


@dataclass(frozen=True)
class Loop:
    split: Split
    test: CaseSet
    guidance: Guidance
    answers: AnswerCache
    counter: CallCounter
    writer: Setup
    seed: int
    _splits: dict[PromptSet, Split] = field(default_factory=dict, init=False)

    @property
    def advice(self) -> str:
        """A digest of the writer and the guidance."""
        return digest([self.writer.digest, self.guidance.digest])

    def is_stuck(self, history: History, budget: int) -> bool:
        """Whether too many rounds kept nothing. Those with a smaller budget do not count.

        Such a round may only have lacked the calls to prove a gain.
        """
        comparable = [
            r for r in history.since_change if r.advice == self.advice and r.budget >= budget
        ]
        return len(comparable) >= PATIENCE

    def fewest_calls(self, history: History) -> int:
        """Return the calls needed for the shortest round that could keep a candidate."""
        split = self.split_for(history)
        probe = cases_in(self._probe(history.current, split, _SMALLEST_PROBE))
        track = self._track(history.current, self._race_order(history, split))
        return len(probe) + MOST_WRITER_CALLS + track.fewest_calls(CANDIDATES)

    def next_round(self, history: History, calls: int) -> Round:
        """Run one round with at most `calls` calls, which must cover `fewest_calls`."""
        current, split, limit = history.current, self.split_for(history), self.counter.spent + calls
        title, groups = f"Round {len(history.rounds) + 1}", self._race_order(history, split)
        self._find_failures(history, split, groups, calls, f"{title}, finding failures")
        run = self.answers.run(current, cases_in([*split.pool, *groups]))
        weakness = weakness_of(run, split.train, history, self.guidance)
        writer = Writer(self.writer, self.counter, f"{title}, writing")
        is_given_up = any(r.writer_failed and r.advice == self.advice for r in history.rounds)
        proposals = Proposals(
            history, split, run, weakness, self.guidance, self.seed, None if is_given_up else writer
        )
        candidates = self._eligible(proposals.candidates(), history, split)
        trials = self._race(current, candidates, groups, limit - self.counter.spent, title)
        notes = tuple(_writer_notes(writer))
        spent = self.counter.spent
        return Round(current, trials, spent, weakness, notes, self.advice, writer.has_failed)

    def edit_round(self, history: History, edited: PromptSet, calls: int) -> Round:
        """Keep a person's edit, and measure it for their information as far as `calls` allow."""
        current, number, file = history.current, len(history.rounds) + 1, edited.name
        known = self.answers.of(current)
        groups = self.split_for(history).unseen_by(edited).development
        groups = _first_groups([group for group in groups if group[0].id in known], calls // 2)
        edited = replace(edited, name=f"round-{number}-edit")
        self.answers.ask([current, edited], cases_in(groups), f"Round {number}, measuring the edit")
        candidate = Candidate("edit", f"A person's edit, from {file}.", edited)
        trial = self._trial(current, candidate, "kept", groups)
        notes = tuple(f"Check the edit: {each.detail}." for each in contradictions(edited))
        return Round(current, (trial,), self.counter.spent, notes=notes, edited_file=file)

    def split_for(self, history: History) -> Split:
        """Return the split without the groups set aside or leaked by the current prompt set."""
        if (current := history.current) not in self._splits:
            self._splits[current] = self.split.without(self.guidance.set_aside).unseen_by(current)
        return self._splits[current]

    def _race_order(self, history: History, split: Split) -> list[Group]:
        """Put answered groups first, reshuffled so that the same few do not decide each round."""
        groups, known = {g[0].id: g for g in split.development}, self.answers.of(history.current)
        answered = in_seeded_order(groups.keys() & known, self.seed, len(history.rounds))
        return [groups[first] for first in dict.fromkeys([*answered, *groups])]

    def _probe(self, current: PromptSet, split: Split, questions: int) -> Sequence[Group]:
        """Pick unasked pool groups, up to `questions`, starting with those that people solve."""
        known, solved = self.answers.of(current), self.guidance.solved
        fresh = [group for group in split.pool if group[0].id not in known]
        fresh.sort(key=lambda group: solved.isdisjoint(case.id for case in group))
        return _first_groups(fresh, questions)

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
        first = _first_groups(groups, affordable(min(_HEAD_START * size, 2 * _LARGEST_PROBE)))
        self.answers.ask([current], cases_in(first), purpose)

    def _eligible(
        self, candidates: Sequence[Candidate], history: History, split: Split
    ) -> list[Candidate]:
        """Drop candidates that leak, and those tried before, which could only win by luck now."""
        tried = {each.digest for each in history.tried}
        fresh = {c.prompt_set.digest: c for c in candidates if c.prompt_set.digest not in tried}
        # A writer can quote a well-known question from memory.
        unseen = (split.development_set, self.test)
        return [c for c in fresh.values() if not any(leaked_ids(c.prompt_set, s) for s in unseen)]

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
        cases = cases_in(groups)
        runs = (self.answers.run(each, cases) for each in (current, candidate.prompt_set))
        diff = compare(*runs).diffs.metrics["overall"]
        scores = float(diff.before), float(diff.after)
        return Trial(candidate, outcome, len(groups), *scores, diff.p.value)


def _first_groups(groups: Sequence[Group], questions: int) -> Sequence[Group]:
    return groups[: groups_within(list(map(len, groups)), questions)]


def _writer_notes(writer: Writer) -> Iterator[str]:
    if writer.has_failed:
        yield (
            f"The writer, {writer.setup.model}, gave nothing usable in {ATTEMPTS} attempts at each "
            f"text ({writer.rejected[0][1]}). The loop goes on with answers-only examples. "
            "To try another writer, run again with --writer-model."
        )
    else:
        for subject, fault in dict(writer.rejected).items():
            yield f"The writer's text for {subject} is left out: {fault}."
