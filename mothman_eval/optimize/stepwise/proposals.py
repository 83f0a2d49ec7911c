"""Find where the current prompt set is weakest, and propose candidates to improve it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from mothman_eval.analyze.failures import FAILURE_KINDS, failures_of
from mothman_eval.analyze.partitions import part_of, partitions_of
from mothman_eval.core import Dataset, Result
from mothman_eval.datasets.case import Case, ChoiceResult, ChoiceRun, first_label_of
from mothman_eval.errors import joined
from mothman_eval.optimize.examples import NEW_EXAMPLES, add_examples, pick, style_of
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import Candidate, CandidateKind, History, Weakness
from mothman_eval.optimize.split import Split, cases_in, example_of, in_seeded_order, leaks_into
from mothman_eval.optimize.writer import ATTEMPTS, Writer
from mothman_eval.optimize.writer_prompts import Style
from mothman_eval.tasks.paper import Example, PromptSet

CANDIDATES = 3
MOST_WRITER_CALLS = (2 * NEW_EXAMPLES + 1) * ATTEMPTS
_FAILURES_SHOWN = 3
_KINDS_SHOWN = ("wrong_none", "missed_none", "unweighed", "no_reasoning", "unreadable")


def weakness_of(
    run: ChoiceRun, train: Dataset[Case], history: History, guidance: Guidance
) -> Weakness | None:
    """Pick the weakest part of the top partition.

    While no partition stands out from noise, each round that keeps nothing moves on to the next.
    """
    if not (partitions := partitions_of(run)):
        return None
    turn = 0 if partitions[0].is_beyond_noise else len(history.since_change)
    partition = partitions[turn % len(partitions)]
    part, name = partition.weakest, partition.name
    named = {(w.partition, w.part) for each in history.rounds if (w := each.weakness)}
    surveyed = (part_of(train.by_id[i], name, first_label_of(run)) for i in guidance.surveyed)
    return Weakness(
        partition=name,
        part=part.name,
        right=len(part.results) - len(part.failed),
        answers=len(part.results),
        is_beyond_noise=partition.is_beyond_noise,
        is_new=(name, part.name) not in named,
        is_surveyed=part.name in surveyed,
    )


@dataclass(frozen=True)
class Proposals:
    history: History
    split: Split
    run: ChoiceRun
    """The current prompt set's results so far."""
    weakness: Weakness | None
    guidance: Guidance
    seed: int
    writer: Writer | None

    def candidates(self) -> list[Candidate]:
        if self.run.count("correct") == len(self.run.results):
            return []
        return [*self._examples(), *self._reasoning(), *self._instruction()]

    def _examples(self) -> Iterator[Candidate]:
        current, unseen = self.history.current, self.split.development_set
        cases = [each.case for each in self._ranked]
        weak = pick(filter(self._is_weak, cases), unseen, NEW_EXAMPLES - 1)
        chosen = {case.id for case in pick(cases, unseen, NEW_EXAMPLES, weak)}
        subjects = [each for each in self._ranked if each.case.id in chosen]
        new = self._as_examples(subjects, style_of(current))
        if new := new or self._as_examples(subjects, "answers"):
            count = sum(self._is_weak(self.split.train.by_id[each.id]) for each in new)
            where = f", {count} of them where {self.weakness.name}" if self.weakness else ""
            yield self._with_examples("examples", f"Adds {_names(new)} as examples{where}.", new)

    def _reasoning(self) -> Iterator[Candidate]:
        fooled = {each.case.id: each for each in self._ranked if each.status == "wrong"}
        cases = (each.case for each in fooled.values())
        chosen = pick(cases, self.split.development_set, NEW_EXAMPLES)
        if new := self._as_examples([fooled[case.id] for case in chosen], "refuting"):
            reason = f"Adds {_names(new)}, with reasoning against each choice that fooled it."
            yield self._with_examples("reasoning", reason, new)

    def _instruction(self) -> Iterator[Candidate]:
        failed = [each for each in self._ranked if each.status in ("wrong", "unresolved")]
        safe = (each for each in failed if not leaks_into(each.case, self.split.development_set))
        shown, current = list(islice(safe, _FAILURES_SHOWN)), self.history.current
        if not (self.writer and shown):
            return
        failures = failures_of(self.run)
        kinds, total = Counter(kind for each in failures for kind in each.kinds), len(failures)
        patterns = [f"{FAILURE_KINDS[k]}: {kinds[k]} of {total}" for k in _KINDS_SHOWN if kinds[k]]
        if text := self.writer.instruction(current, shown, patterns):
            names = joined([each.case.id for each in shown])
            reason = f"Rewrites the instruction from the failed replies to {names}."
            yield self._candidate("instruction", reason, replace(current, instruction=text))

    @cached_property
    def _ranked(self) -> list[ChoiceResult]:
        """The pool's undoubted questions, the most promising first, each with its answer if any."""
        cases = {case.id: case for case in cases_in(self.split.pool)}
        tried = {example.id for each in self.history.tried for example in each.examples}
        ids = in_seeded_order(cases.keys() - self.guidance.doubtful, self.seed, self._round_number)
        results = [self.run.by_case.get(i, (Result(cases[i]),))[0] for i in ids]
        # If most mistakes pick one label, an example with that label would reinforce the habit.
        mistakes = Counter(each.predicted for each in self.run.results if each.status == "wrong")
        habit = {label for label, count in mistakes.items() if 2 * count > mistakes.total()}

        def rank(result: ChoiceResult) -> tuple[bool, ...]:
            has_failed = result.status in ("wrong", "unresolved")
            is_gap = has_failed and result.case.id in self.guidance.solved
            return result.case.id in tried, result.case.label in habit, not is_gap, not has_failed

        return sorted(results, key=rank)

    @property
    def _round_number(self) -> int:
        return len(self.history.rounds) + 1

    def _is_weak(self, case: Case) -> bool:
        weak = self.weakness
        return bool(weak and part_of(case, weak.partition, first_label_of(self.run)) == weak.part)

    def _as_examples(self, subjects: Sequence[ChoiceResult], style: Style) -> list[Example]:
        """Turn results into examples, leaving out those that the writer found no reasoning for."""
        if style == "answers":
            return [example_of(each.case) for each in subjects]
        if not self.writer:
            return []
        texts = self.writer.reasoning(subjects, style, first_label_of(self.run))
        return [example_of(s.case, text) for s, text in zip(subjects, texts, strict=True) if text]

    def _with_examples(self, kind: CandidateKind, reason: str, new: Sequence[Example]) -> Candidate:
        current = self.history.current
        weak = [case.id for case in self.split.train.cases if self._is_weak(case)]
        examples = add_examples(current.examples, new, weak)
        return self._candidate(kind, reason, replace(current, examples=examples))

    def _candidate(self, kind: CandidateKind, reason: str, prompt_set: PromptSet) -> Candidate:
        description = f"From {self.history.start.name}, in round {self._round_number}. {reason}"
        name = f"round-{self._round_number}-{kind}"
        return Candidate(kind, reason, replace(prompt_set, name=name, description=description))


def _names(examples: Sequence[Example]) -> str:
    return joined([each.id for each in examples])
