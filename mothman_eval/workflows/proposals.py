"""A round's candidates. Only questions of the pool reach a prompt or the writer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from mothman_eval.analysis.examples import NEW_EXAMPLES, pick, style_of, with_room
from mothman_eval.analysis.failures import KINDS, failures_of
from mothman_eval.analysis.guidance import Guidance
from mothman_eval.analysis.split import Split, cases_in, example_of, gives_away, in_seeded_order
from mothman_eval.analysis.weakness import is_in
from mothman_eval.core.briefs import Style
from mothman_eval.core.case import Case
from mothman_eval.core.history import Candidate, History, Kind, Weakness
from mothman_eval.core.prompt_set import Example, PromptSet
from mothman_eval.core.run import Result, Run
from mothman_eval.errors import joined
from mothman_eval.workflows.writer import ATTEMPTS, Writer

CANDIDATES = 3
MOST_WRITER_CALLS = (2 * NEW_EXAMPLES + 1) * ATTEMPTS

_FAILURES_SHOWN = 3
_PATTERNS = ("wrong_none", "missed_none", "unweighed", "no_reasoning", "unreadable")


@dataclass(frozen=True)
class Proposals:
    history: History
    split: Split
    run: Run
    """All that the current prompt set has answered."""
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
        new = self._written(subjects, style_of(current))
        if new := new or self._written(subjects, "answers"):
            count = sum(self._is_weak(self.split.train.by_id[each.id]) for each in new)
            where = f", {count} of them where {self.weakness.name}" if self.weakness else ""
            yield self._with_examples("examples", f"Adds {_names(new)} as examples{where}.", new)

    def _reasoning(self) -> Iterator[Candidate]:
        fooled = {each.case.id: each for each in self._ranked if each.status == "wrong"}
        cases = (each.case for each in fooled.values())
        chosen = pick(cases, self.split.development_set, NEW_EXAMPLES)
        if new := self._written([fooled[case.id] for case in chosen], "refuting"):
            reason = f"Adds {_names(new)}, with reasoning against each choice that fooled it."
            yield self._with_examples("reasoning", reason, new)

    def _instruction(self) -> Iterator[Candidate]:
        failed = [each for each in self._ranked if each.status in ("wrong", "unresolved")]
        safe = (each for each in failed if not gives_away(each.case, self.split.development_set))
        shown, current = list(islice(safe, _FAILURES_SHOWN)), self.history.current
        if not (self.writer and shown):
            return
        failures = failures_of(self.run)
        kinds = Counter(kind for each in failures for kind in each.kinds if kind in _PATTERNS)
        patterns = [f"{KINDS[k]}: {kinds[k]} of {len(failures)}" for k in _PATTERNS if kinds[k]]
        if text := self.writer.instruction(current, shown, patterns):
            names = joined([each.case.id for each in shown])
            reason = f"Rewrites the instruction from the failed replies to {names}."
            yield self._candidate("instruction", reason, replace(current, instruction=text))

    @cached_property
    def _ranked(self) -> list[Result]:
        """The pool's sound questions, the most promising first, each with any answer to it."""
        cases = {case.id: case for case in cases_in(self.split.pool)}
        tried = {example.id for each in self.history.tried for example in each.examples}
        ids = in_seeded_order(cases.keys() - self.guidance.doubtful, self.seed, self._number)
        results = [self.run.by_case.get(i, (Result(cases[i]),))[0] for i in ids]
        # An example of the label that most mistakes go to would feed that habit.
        mistakes = Counter(each.predicted for each in self.run.results if each.status == "wrong")
        habit = {label for label, count in mistakes.items() if 2 * count > mistakes.total()}

        def rank(result: Result) -> tuple[bool, ...]:
            has_failed = result.status in ("wrong", "unresolved")
            is_gap = has_failed and result.case.id in self.guidance.solved
            return result.case.id in tried, result.case.label in habit, not is_gap, not has_failed

        return sorted(results, key=rank)

    @property
    def _number(self) -> int:
        return len(self.history.rounds) + 1

    def _is_weak(self, case: Case) -> bool:
        return bool(self.weakness and is_in(case, self.weakness, self.run.first_label))

    def _written(self, subjects: Sequence[Result], style: Style) -> list[Example]:
        """Without those that the writer found no reasoning for."""
        if style == "answers":
            return [example_of(each.case) for each in subjects]
        if not self.writer:
            return []
        texts = self.writer.reasoning(subjects, style, self.run.first_label)
        return [example_of(s.case, text) for s, text in zip(subjects, texts, strict=True) if text]

    def _with_examples(self, kind: Kind, reason: str, new: Sequence[Example]) -> Candidate:
        current = self.history.current
        weak = [case.id for case in self.split.train.cases if self._is_weak(case)]
        examples = with_room(current.examples, new, weak)
        return self._candidate(kind, reason, replace(current, examples=examples))

    def _candidate(self, kind: Kind, reason: str, prompt_set: PromptSet) -> Candidate:
        description = f"From {self.history.start.name}, in round {self._number}. {reason}"
        name = f"round-{self._number}-{kind}"
        return Candidate(kind, reason, replace(prompt_set, name=name, description=description))


def _names(examples: Sequence[Example]) -> str:
    return joined([each.id for each in examples])
