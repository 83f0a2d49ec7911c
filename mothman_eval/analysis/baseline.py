"""What is kept of an accepted run: each question's outcome, and how to find its cassettes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from mothman_eval.analysis.diffs import Diffs, diffs_of
from mothman_eval.analysis.edits import Edits, Fingerprint, edits_between
from mothman_eval.core.case import Case, are_variant_ids
from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.metrics import Scores, score, share_right
from mothman_eval.core.prompt_set import FIRST_LABELS
from mothman_eval.core.request import Reply
from mothman_eval.core.run import Result, Run

NOT_KEPT = Reply("")

_CORRECT = "correct"
_BETWEEN_REPEATS = ", "
_OUTCOME = re.compile(r"correct|(?:unscored: )?unresolved|(?:wrong|unscored): \d{1,2}")


@dataclass(frozen=True)
class Baseline:
    cases_digest: str
    outcomes: Mapping[str, str]
    setup_digest: str | None = None
    first_label: str | None = None
    shuffle: int | None = None
    questions: Mapping[str, Fingerprint] | None = None
    """None in a file of the first release."""

    def __post_init__(self) -> None:
        repeats = self._repeats.values()
        if (
            len(set(map(len, repeats))) != 1
            or not all(_OUTCOME.fullmatch(each) for outcomes in repeats for each in outcomes)
            or not isinstance(self.setup_digest, str | None)
            or self.first_label not in (None, *FIRST_LABELS)
            or (self.questions or self.outcomes).keys() != self.outcomes.keys()
        ):
            raise ValueError("these are not the outcomes of a whole run")

    @classmethod
    def of(cls, run: Run) -> "Baseline":
        outcomes = {case_id: outcome(results) for case_id, results in run.by_case.items()}
        questions = {i: Fingerprint.of(results[0].case) for i, results in run.by_case.items()}
        recording = run.setup_digest, run.first_label, run.shuffle
        return cls(run.cases.digest, outcomes, *recording, questions)

    @cached_property
    def scores(self) -> Scores:
        return self.scores_with(are_variant_ids(self.outcomes))

    def scores_with(self, has_variants: bool) -> Scores:
        scored = self._marks.items() if self.is_labelled else ()
        return score({case_id: share_right(marks) for case_id, marks in scored}, has_variants)

    @property
    def is_labelled(self) -> bool:
        return not any(each.startswith("unscored") for each in self.outcomes.values())

    def fits(self, run: Run) -> bool:
        return self.cases_digest == run.cases.digest

    def edits_to(self, later: "Baseline") -> Edits:
        """What changed in the questions. Without fingerprints, ids are all that can be matched."""
        if self.questions and later.questions:
            return edits_between(self.questions, later.questions)
        return Edits(
            unchanged={each: each for each in later.outcomes if each in self.outcomes},
            edited={},
            added=[each for each in later.outcomes if each not in self.outcomes],
            removed=[each for each in self.outcomes if each not in later.outcomes],
        )

    def may_hide_edits(self, later: "Baseline") -> bool:
        """Whether `edits_to` could take an edited question for an unchanged one."""
        return self.cases_digest != later.cases_digest and not (self.questions and later.questions)

    def has_same_questions(self, later: "Baseline") -> bool:
        """Whatever their ids."""
        return not self.may_hide_edits(later) and self.edits_to(later).are_same_questions

    def diffs_to(self, later: "Baseline") -> Diffs:
        """Each metric's change, on the questions that did not change."""
        ids = self.edits_to(later).unchanged if self.is_labelled and later.is_labelled else {}
        before = {new: self._marks[old] for new, old in ids.items()}
        after = {new: later._marks[new] for new in ids}
        return diffs_of(before, after, are_variant_ids(later.outcomes))

    def carried_over(self, later: "Baseline") -> "Baseline":
        """Only the questions that the later one has unchanged, under its ids. It needs one."""
        outcomes = {new: self.outcomes[old] for new, old in self.edits_to(later).unchanged.items()}
        return replace(self, cases_digest=later.cases_digest, outcomes=outcomes, questions=None)

    def as_run(self, current: Run) -> Run:
        """With the current run's questions, so it has no results if those are other ones."""
        known = self._repeats if self.fits(current) else {}
        results = (
            Result(again[0].case, NOT_KEPT, _reading(each, again[0].case), repeat=repeat)
            for case_id, again in current.by_case.items()
            for repeat, each in enumerate(known.get(case_id, ()))
        )
        return Run(
            name=f"{current.name} baseline",
            cases=replace(current.cases, digest=self.cases_digest, count=len(self.outcomes)),
            results=tuple(results),
            first_label=self.first_label or current.first_label,
            model=current.model,
            parameters={},
            repeats=max(map(len, self._repeats.values())),
            shuffle=self.shuffle,
            stored_setup_digest=self.setup_digest,
        )

    @cached_property
    def _marks(self) -> dict[str, list[bool]]:
        return {i: [each == _CORRECT for each in repeats] for i, repeats in self._repeats.items()}

    @cached_property
    def _repeats(self) -> dict[str, list[str]]:
        return {case_id: each.split(_BETWEEN_REPEATS) for case_id, each in self.outcomes.items()}


def outcome(repeats: Iterable[Result]) -> str:
    return _BETWEEN_REPEATS.join(map(_outcome, repeats))


def _outcome(result: Result) -> str:
    if result.case.label is None:
        return f"unscored: {'unresolved' if result.predicted is None else result.predicted}"
    return f"wrong: {result.predicted}" if result.status == "wrong" else result.status


def _reading(outcome: str, case: Case) -> Reading:
    if outcome == _CORRECT:
        return Reading(case.label)
    label = outcome.rpartition(" ")[2]
    is_choice = label.isdecimal() and int(label) < len(case.choices)
    return Reading(int(label)) if is_choice else Reading()
