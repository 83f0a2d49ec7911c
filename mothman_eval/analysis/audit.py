"""Which questions may be at fault themselves: step 5 of the paper."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from mothman_eval.analysis.case_doubts import case_doubts
from mothman_eval.analysis.doubts import Doubt
from mothman_eval.core.case import Case, CaseSet, by_group
from mothman_eval.core.run import Result, Run
from mothman_eval.core.set_aside import SetAside, reasons_for
from mothman_eval.core.votes import Votes
from mothman_eval.core.weighing import has_reasoning

# What "many" and "a split" take: a third of the votes, and more than a lone one.
_MANY = Fraction(1, 3)
_FEWEST_ALIKE = 2


class Said(NamedTuple):
    run: Run
    result: Result


@dataclass(frozen=True)
class Evidence:
    case: Case
    people: Votes
    replies: Sequence[Said]
    """The models' that have a label. An unreadable reply says nothing about its question."""
    objections: Sequence[Doubt]

    @cached_property
    def models(self) -> Votes:
        return Votes.of(self.case, (each.result.predicted for each in self.replies))

    @property
    def sides(self) -> dict[str, Votes]:
        sides = {"people": self.people, "models": self.models}
        return {side: votes for side, votes in sides.items() if votes.total}

    @property
    def people_solve_it(self) -> bool:
        return 2 * self.people.right(self.case) > self.people.total

    @cached_property
    def missed(self) -> Fraction | None:
        """The share of votes against the label. People and models weigh the same."""
        shares = [Fraction(votes.right(self.case), votes.total) for votes in self.sides.values()]
        return 1 - sum(shares, Fraction(0)) / len(shares) if shares else None


class Reason(NamedTuple):
    kind: str
    sides: tuple[str, ...] = ()
    choices: tuple[int, ...] = ()
    objection: Doubt | None = None


@dataclass(frozen=True)
class Finding:
    evidence: Evidence
    reasons: Sequence[Reason]

    @property
    def case(self) -> Case:
        return self.evidence.case

    @property
    def doubt(self) -> Fraction:
        """From 0 to 100. No vote can clear a label that the file itself contradicts."""
        if any(each.undermines_label for each in self.evidence.objections):
            return Fraction(100)
        return 100 * (self.evidence.missed or Fraction(0))

    @property
    def people_solve_it(self) -> bool:
        return self.evidence.people_solve_it

    @property
    def has_weight(self) -> bool:
        """It rests on people, the data check or replies that agree, and not on a stray reply."""
        evidence, models = self.evidence, self.evidence.models
        if evidence.objections or any("people" in reason.sides for reason in self.reasons):
            return True
        is_agreed = models.total >= _FEWEST_ALIKE and models.majority is not None
        return is_agreed and not models.right(self.case) and not self.people_solve_it

    @property
    def dissent(self) -> Said | None:
        """A typical reply for the wrong choice with most votes, with reasoning if any has it."""
        votes, label = self.evidence.people + self.evidence.models, self.case.label
        wrong = [index for index in votes.ranked if index != label]
        said = [each for each in self.evidence.replies if each.result.predicted != label]
        said = [each for each in said if has_reasoning(each.result)] or said
        for choice in wrong:
            if alike := [each for each in said if each.result.predicted == choice]:
                return sorted(alike, key=lambda each: len(each.result.text))[len(alike) // 2]
        return None


@dataclass(frozen=True)
class Audit:
    case_set: CaseSet
    runs: Sequence[Run]
    findings: Sequence[Finding]
    """The most doubtful first."""
    left_out: Mapping[str, Sequence[str]]
    """For each run, the ids of its questions that the cases lack, or have in other words."""
    set_aside: Mapping[str, str]
    """The reasons, by id."""
    people_solve: Sequence[str] = ()


def audit(case_set: CaseSet, runs: Sequence[Run], set_aside: Sequence[SetAside] = ()) -> Audit:
    """Votes are held against the cases' labels, so they outlive a corrected label."""
    cases = {case.as_asked: case for case in case_set.cases}
    people = {case.id: Votes.of(case, ()) for case in case_set.cases}
    replies: dict[str, list[Said]] = defaultdict(list)
    left_out: dict[str, dict[str, None]] = defaultdict(dict)
    for run in runs:
        for result in run.answered:
            if not (case := cases.get(result.case.as_asked)):
                left_out[run.name][result.case.id] = None
            elif result.votes:
                people[case.id] += result.votes
            elif result.predicted is not None:
                replies[case.id].append(Said(run, result))
    objections = _objections(case_doubts(case_set))
    evidence = {
        case.id: Evidence(case, people[case.id], replies[case.id], objections[case.id])
        for case in case_set.cases
    }
    groups = by_group(evidence, case_set.has_variants)
    findings = [
        Finding(each, reasons)
        for each in evidence.values()
        if (reasons := list(_reasons(each, groups[each.case.group].values())))
    ]
    findings.sort(key=lambda each: (-each.doubt, *_strength(each), each.case.id))
    listed = reasons_for(evidence, case_set.name, set_aside)
    solved = [case_id for case_id, each in evidence.items() if each.people_solve_it]
    return Audit(
        case_set, runs, findings, {n: [*ids] for n, ids in left_out.items()}, listed, solved
    )


def _strength(finding: Finding) -> tuple[int, ...]:
    """At equal doubt: both sides before one, more reasons, and then more votes."""
    sides = finding.evidence.sides
    return -len(sides), -len(finding.reasons), -sum(votes.total for votes in sides.values())


def _objections(doubts: Iterable[Doubt]) -> dict[str, list[Doubt]]:
    found = defaultdict(list)
    for doubt in doubts:
        # A group's gap is no fault of the questions that it has.
        for case_id in () if doubt.is_minor or doubt.kind == "incomplete groups" else doubt.ids:
            found[case_id].append(doubt)
    return found


def _reasons(evidence: Evidence, group: Iterable[Evidence]) -> Iterator[Reason]:
    yield from _another_answer(evidence)
    for side, votes in evidence.sides.items():
        leaders = tuple(votes.ranked[:2])
        if len(leaders) == 2 and _are_many(votes.choices[leaders[1]], votes):
            yield Reason("split", (side,), leaders)
    if _are_many(evidence.people.unsure, evidence.people):
        yield Reason("unsure", ("people",))
    siblings = [each.missed for each in group if each is not evidence and each.missed is not None]
    if siblings and 2 * max(siblings) < 1 < 2 * (evidence.missed or 0):
        yield Reason("siblings_pass")
    yield from (Reason("data_check", objection=each) for each in evidence.objections)


def _another_answer(evidence: Evidence) -> Iterator[Reason]:
    case, agreeing, scattered = evidence.case, defaultdict(list), []
    for side, votes in evidence.sides.items():
        if votes.majority not in (None, case.label):
            agreeing[votes.majority].append(side)
        elif 2 * votes.right(case) < votes.total:
            scattered.append(side)
    for choice, sides in agreeing.items():
        yield Reason("another_answer", tuple(sides), (choice,))
    yield from (Reason("missed", (side,)) for side in scattered)


def _are_many(count: int, votes: Votes) -> bool:
    return count >= _FEWEST_ALIKE and count >= _MANY * votes.total
