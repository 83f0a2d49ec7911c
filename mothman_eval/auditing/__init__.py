"""Find the questions that may themselves be at fault: step 5 of the paper.

Doubt is the percentage of votes against the label, with people and models weighing the same. Each
readable reply is one vote, so a run with repeats weighs more. Ties go to the question with more
evidence. A question gets 100 if its answer disagrees with its label, its right choice stands twice,
or it stands twice with different answers. The kinds of reason are:

- `another_answer`: more than half of the people, of the models, or of both, pick one other choice.
- `missed`: fewer than half are right, and no other choice has more than half.
- `split`: two choices each have a third of a side's votes, and at least two.
- `unsure`: a third of the people, and at least two, are unsure.
- `siblings_pass`: most votes miss this variant, and most are right for the others of its group.
- `data_check`: `mothman data check` objects to it.

A doubt has weight if it rests on people or the data check, or if two replies or more all miss and
most of them agree.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from mothman_eval.analyze.reasoning import has_reasoning
from mothman_eval.auditing.ballot import FEWEST_ALIKE, Ballot, ballot_of
from mothman_eval.auditing.ballot import DoubtReason as DoubtReason
from mothman_eval.brainteaser import by_group
from mothman_eval.core import SetAside, Votes, reasons_for
from mothman_eval.datasets.case import (
    Case,
    CaseSet,
    ChoiceResult,
    ChoiceRun,
    first_label_of,
    label_text,
)
from mothman_eval.datasets.lint import lint_cases
from mothman_eval.datasets.votes import right_votes
from mothman_eval.errors import LintWarning, MothmanError
from mothman_eval.memory import collection_paused


class RunReply(NamedTuple):
    run: ChoiceRun
    result: ChoiceResult


@dataclass(frozen=True)
class Evidence:
    """The votes on one question, and what the data check says about it."""

    case: Case
    people: Votes
    replies: Sequence[RunReply]
    """The models' readable replies. An unreadable one says nothing about its question."""
    objections: Sequence[LintWarning]
    ballot: Ballot = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        picks = [each.result.predicted for each in self.replies]
        object.__setattr__(self, "ballot", ballot_of(self.case, self.people, picks))

    @property
    def models(self) -> Votes:
        return self.ballot.models

    @property
    def sides(self) -> dict[str, Votes]:
        return dict(self.ballot.sides)

    @property
    def people_solve_it(self) -> bool:
        return self.ballot.people_solve_it


@dataclass(frozen=True)
class DoubtfulCase(Evidence):
    reasons: Sequence[DoubtReason]
    first_label: str = "0"
    """The first choice's label in the last model's prompt, so that its replies can be followed."""

    def name_of(self, index: int) -> str:
        return label_text(index, self.first_label)

    @property
    def doubt(self) -> Fraction:
        """The percentage of votes against the label, or 100 if the file itself contradicts it."""
        if any(each.undermines_label for each in self.objections):
            return Fraction(100)
        return self.ballot.doubt

    @property
    def has_weight(self) -> bool:
        """Whether it rests on people, the data check or replies that agree, not a stray reply."""
        if self.objections or any("people" in reason.sides for reason in self.reasons):
            return True
        is_agreed = self.models.total >= FEWEST_ALIKE and self.models.majority is not None
        return is_agreed and not right_votes(self.models, self.case) and not self.people_solve_it

    @property
    def dissent(self) -> RunReply | None:
        """A typical reply for the most popular wrong choice, preferably one with reasoning."""
        votes, label = self.people + self.models, self.case.label
        wrong = [index for index in votes.ranked if index != label]
        said = [each for each in self.replies if each.result.predicted != label]
        said = [each for each in said if has_reasoning(each.result)] or said
        for choice in wrong:
            if alike := [each for each in said if each.result.predicted == choice]:
                return sorted(alike, key=lambda each: len(each.result.text))[len(alike) // 2]
        return None


@dataclass(frozen=True)
class Audit:
    case_set: CaseSet
    runs: Sequence[ChoiceRun]
    findings: Sequence[DoubtfulCase]
    """Sorted by doubt, the highest first."""
    left_out: Mapping[str, Sequence[str]]
    """For each run, the ids of its questions that the cases lack, or have in other words."""
    set_aside: Mapping[str, str]
    """The reason for each question that is set aside, by id."""
    people_solve: Sequence[str] = ()


@collection_paused()
def audit_cases(
    case_set: CaseSet, runs: Sequence[ChoiceRun], set_aside: Sequence[SetAside] = ()
) -> Audit:
    """Find doubtful cases. Votes count against today's labels, so they survive a correction."""
    cases = {case.as_asked: case for case in case_set.cases}
    people = {case.id: Votes((0,) * len(case.choices)) for case in case_set.cases}
    replies: dict[str, list[RunReply]] = defaultdict(list)
    left_out: dict[str, dict[str, None]] = defaultdict(dict)
    for run in runs:
        for result in run.answered:
            if not (case := cases.get(result.case.as_asked)):
                left_out[run.name][result.case.id] = None
            elif result.votes:
                people[case.id] += result.votes
            elif result.predicted is not None:
                replies[case.id].append(RunReply(run, result))
    objections = _objections(lint_cases(case_set))
    evidence = {
        case.id: Evidence(case, people[case.id], replies[case.id], objections[case.id])
        for case in case_set.cases
    }
    groups = by_group(evidence, case_set.has_variants)
    first_label = next((first_label_of(r) for r in reversed(runs) if not r.is_people), "0")
    findings = [
        DoubtfulCase(each.case, each.people, each.replies, each.objections, reasons, first_label)
        for each in evidence.values()
        if (reasons := _reasons(each, groups[each.case.group].values()))
    ]
    findings.sort(key=lambda each: (-float(each.doubt), *_tie_breakers(each), each.case.id))
    listed = reasons_for(evidence, case_set.name, set_aside)
    solved = [case_id for case_id, each in evidence.items() if each.people_solve_it]
    unused = {name: list(ids) for name, ids in left_out.items()}
    return Audit(case_set, runs, findings, unused, listed, solved)


def checked_audit(
    case_set: CaseSet, runs: Sequence[ChoiceRun], set_aside: Sequence[SetAside]
) -> Audit:
    """Audit the cases, but refuse a run that casts no vote: it would seem to object to nothing."""
    if silent := [run.name for run in runs if not run.answered]:
        raise MothmanError(f"{silent[0]} has no replies to audit.")
    if not case_set.is_labelled:
        raise MothmanError(f"{case_set.name} has no labels, so there is no label to doubt.")
    found = audit_cases(case_set, runs, set_aside)
    for run in runs:
        if len(found.left_out.get(run.name, ())) == len(run.by_case):
            raise MothmanError(
                f"{run.name} answers none of the questions of {case_set.name}. It is a run on "
                f"{run.cases.name}."
            )
    return found


def _tie_breakers(finding: DoubtfulCase) -> tuple[int, ...]:
    """Order equal doubts: both sides before one, then more reasons, then more votes."""
    ballot = finding.ballot
    return -len(ballot.sides), -len(finding.reasons), -ballot.total


def _objections(warnings: Iterable[LintWarning]) -> dict[str, list[LintWarning]]:
    found = defaultdict(list)
    for warning in warnings:
        # A missing variant is no fault of the questions that its group does have.
        if not warning.is_minor and warning.kind != "incomplete groups":
            for case_id in warning.ids:
                found[case_id].append(warning)
    return found


def _reasons(evidence: Evidence, group: Iterable[Evidence]) -> list[DoubtReason]:
    reasons = list(evidence.ballot.reasons)
    if evidence.ballot.fails:
        siblings = [each.ballot for each in group if each is not evidence and each.ballot.total]
        if siblings and all(each.passes for each in siblings):
            reasons.append(DoubtReason("siblings_pass"))
    return reasons + [DoubtReason("data_check", objection=each) for each in evidence.objections]
