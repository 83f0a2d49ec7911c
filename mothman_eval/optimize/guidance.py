"""What people, an audit and the data check say about the training questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mothman_eval.auditing import audit_cases
from mothman_eval.core import Dataset, SetAside, digest, ids_of, reasons_for
from mothman_eval.datasets.case import CaseSet, ChoiceRun


@dataclass(frozen=True)
class Guidance:
    doubtful: frozenset[str] = frozenset()
    """Questions that are never used as examples."""
    solved: frozenset[str] = frozenset()
    """Questions that most people answer correctly."""
    surveyed: frozenset[str] = frozenset()
    set_aside: frozenset[str] = frozenset()
    """Questions that are never asked."""

    @cached_property
    def digest(self) -> str:
        return digest([sorted(each) for each in (self.doubtful, self.solved, self.set_aside)])


def guidance_of(
    train: Dataset[Any],
    people: Sequence[ChoiceRun] = (),
    audited: Mapping[str, bool] | None = None,
    set_aside: Sequence[SetAside] = (),
) -> Guidance:
    """Build the guidance. `audited` is an earlier audit by id: True if solved, False if doubted."""
    audited = audited or {}
    doubtful = {i for i, is_solved in audited.items() if not is_solved}
    if not isinstance(train, CaseSet):
        unasked = frozenset(reasons_for(train.by_id, train.name, set_aside))
        return Guidance(doubtful=unasked | doubtful, set_aside=unasked)
    audit = audit_cases(train, people, set_aside)
    answers = [result for run in people for result in run.answered]
    doubtful |= {f.case.id for f in audit.findings if f.objections or not f.people_solve_it}
    solved = {i for i, is_solved in audited.items() if is_solved} | set(audit.people_solve)
    return Guidance(
        doubtful=frozenset({*doubtful, *audit.set_aside}),
        solved=frozenset(solved - doubtful),
        surveyed=frozenset({*ids_of(answers), *solved}),
        set_aside=frozenset(audit.set_aside),
    )
