"""What people, an audit and the data check say about the training questions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mothman_eval.analysis.audit import Audit, audit
from mothman_eval.core.case import CaseSet
from mothman_eval.core.run import Run, ids_of
from mothman_eval.core.set_aside import SetAside
from mothman_eval.core.text import digest


@dataclass(frozen=True)
class Guidance:
    doubtful: frozenset[str] = frozenset()
    """Never an example."""
    solved: frozenset[str] = frozenset()
    """By most people."""
    surveyed: frozenset[str] = frozenset()
    set_aside: frozenset[str] = frozenset()
    """Never asked."""

    @cached_property
    def digest(self) -> str:
        return digest([sorted(each) for each in (self.doubtful, self.solved, self.set_aside)])


def guidance_of(
    train: CaseSet,
    people: Sequence[Run] = (),
    audited: Mapping[str, bool] | None = None,
    set_aside: Sequence[SetAside] = (),
) -> Guidance:
    """`audited` says, by id, whether an earlier audit finds that people solve it, or doubts it."""
    found = audit(train, people, set_aside)
    answers = [result for run in people for result in run.answered]
    doubtful = {i for i, is_solved in (audited or {}).items() if not is_solved}
    doubtful |= {
        each.case.id
        for each in found.findings
        if each.evidence.objections or not each.people_solve_it
    }
    solved = {i for i, is_solved in (audited or {}).items() if is_solved}
    solved |= {*found.people_solve}
    return Guidance(
        doubtful=frozenset({*doubtful, *found.set_aside}),
        solved=frozenset(solved - doubtful),
        surveyed=frozenset({*ids_of(answers), *solved}),
        set_aside=frozenset(found.set_aside),
    )


def doubts_met(train: CaseSet, runs: Iterable[Run], set_aside: Sequence[SetAside]) -> Audit:
    """One wrong reply is no reason for doubt, and most questions have been asked only once."""
    found = audit(train, list(runs), set_aside)
    return replace(found, findings=[each for each in found.findings if each.has_weight])
