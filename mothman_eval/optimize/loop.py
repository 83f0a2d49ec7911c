"""What the two searches share. A loop never asks the test set, and can repeat any round exactly."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mothman_eval.core import Dataset, Setup, digest
from mothman_eval.gate.comparison import compare
from mothman_eval.optimize.answers import AnswerCache
from mothman_eval.optimize.calls import CallCounter
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import PATIENCE, Candidate, History, Outcome, Round, Trial
from mothman_eval.optimize.split import Group, Split, cases_in, first_groups, in_seeded_order
from mothman_eval.tasks.lint import contradictions, leaked_ids
from mothman_eval.tasks.paper import PromptSet


@dataclass(frozen=True)
class Loop(ABC):
    split: Split
    test: Dataset[Any]
    guidance: Guidance
    answers: AnswerCache
    counter: CallCounter
    writer: Setup
    seed: int
    most_examples: int | None = None
    _splits: dict[str, Split] = field(default_factory=dict, init=False)

    @abstractmethod
    def fewest_calls(self, history: History) -> int:
        """Return the calls needed for the shortest round that could keep a candidate."""

    @abstractmethod
    def next_round(self, history: History, calls_left: Callable[[], int]) -> Round:
        """Run one round within the calls that are left, which must cover `fewest_calls`."""

    @property
    def advice(self) -> str:
        """A digest of the writer, the guidance and any limit on examples."""
        limit = [] if self.most_examples is None else [self.most_examples]
        return digest([self.writer.digest, self.guidance.digest, *limit])

    def is_stuck(self, history: History, budget: int) -> bool:
        """Whether too many rounds kept nothing. Those with a smaller budget do not count.

        Such a round may only have lacked the calls to prove a gain.
        """
        comparable = [
            r for r in history.since_change if r.advice == self.advice and r.budget >= budget
        ]
        return len(comparable) >= PATIENCE

    def edit_round(self, history: History, edited: PromptSet, calls: int) -> Round:
        """Keep a person's edit, and measure it for their information as far as `calls` allow."""
        current, number, file = history.current, len(history.rounds) + 1, edited.name
        groups = self.answers.answered(
            current, self.split_for(history).unseen_by(edited).development
        )
        measured = first_groups(groups, calls // (2 * self.answers.calls_per_answer))
        edited = replace(edited, name=f"round-{number}-edit")
        self.answers.ask(
            [current, edited], cases_in(measured), f"Round {number}, measuring the edit"
        )
        candidate = Candidate("edit", f"A person's edit, from {file}.", edited)
        trial = self._trial(current, candidate, "kept", measured)
        notes = tuple(f"Check the edit: {each.detail}." for each in contradictions(edited))
        return Round(current, (trial,), self.counter.spent, notes=notes, edited_file=file)

    def split_for(self, history: History) -> Split:
        """Return the split without the groups set aside or leaked by the current prompt set."""
        if (key := history.current.digest) not in self._splits:
            self._splits[key] = self._split_for(history.current)
        return self._splits[key]

    def _split_for(self, current: PromptSet) -> Split:
        return self.split.without(self.guidance.set_aside).unseen_by(current)

    def _race_order(self, history: History, split: Split) -> list[Group]:
        """Put answered groups first, reshuffled so that the same few do not decide each round."""
        groups, known = {g[0].id: g for g in split.development}, self.answers.of(history.current)
        answered = in_seeded_order(groups.keys() & known, self.seed, len(history.rounds))
        return [groups[first] for first in dict.fromkeys([*answered, *groups])]

    def _has_writer_failed(self, history: History) -> bool:
        return any(each.writer_failed and each.advice == self.advice for each in history.rounds)

    def _eligible(
        self, candidates: Sequence[Candidate], history: History, split: Split
    ) -> list[Candidate]:
        """Drop candidates that leak, and those tried before, which could only win by luck now."""
        tried = {each.digest for each in history.tried}
        fresh = {c.prompt_set.digest: c for c in candidates if c.prompt_set.digest not in tried}
        # A writer can quote a well-known question from memory.
        unseen = (split.development_set, self.test)
        return [c for c in fresh.values() if not any(leaked_ids(c.prompt_set, s) for s in unseen)]

    def _trial(
        self, current: PromptSet, candidate: Candidate, outcome: Outcome, groups: Sequence[Group]
    ) -> Trial:
        """Compare a candidate with the current prompt set, on the groups that it has reached."""
        if not (shared := self.answers.answered(current, groups)):
            return Trial(candidate, outcome)
        runs = (self.answers.run(e, cases_in(shared)) for e in (current, candidate.prompt_set))
        diff = compare(*runs).diffs.metrics["overall"]
        scores = float(diff.before), float(diff.after)
        own = 100 * sum(self.answers.totals(candidate.prompt_set, groups)) / len(cases_in(groups))
        return Trial(
            candidate, outcome, len(shared), *scores, diff.p.value, len(groups), float(own)
        )
