"""What is kept of an accepted run: each question's outcome, and how to find its cassettes."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mothman_eval.core.case import Case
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

    def __post_init__(self) -> None:
        repeats = self._repeats.values()
        if (
            len(set(map(len, repeats))) != 1
            or not all(_OUTCOME.fullmatch(each) for outcomes in repeats for each in outcomes)
            or not isinstance(self.setup_digest, str | None)
            or self.first_label not in (None, *FIRST_LABELS)
        ):
            raise ValueError("these are not the outcomes of a whole run")

    @classmethod
    def of(cls, run: Run) -> "Baseline":
        outcomes = {case_id: outcome(results) for case_id, results in run.by_case.items()}
        return cls(run.cases.digest, outcomes, run.setup_digest, run.first_label, run.shuffle)

    @cached_property
    def scores(self) -> Scores:
        return self._scores_of(self.outcomes)

    def overall_of(self, ids: Iterable[str]) -> Fraction | None:
        return self._scores_of(ids)["overall"]

    def fits(self, run: Run) -> bool:
        return self.cases_digest == run.cases.digest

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

    def _scores_of(self, ids: Iterable[str]) -> Scores:
        scored = (each for each in ids if not self.outcomes[each].startswith("unscored"))
        return score({i: share_right([o == _CORRECT for o in self._repeats[i]]) for i in scored})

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
