"""Find the training questions that may themselves be at fault, from the loop's replies."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mothman_eval.auditing import Audit, audit_cases
from mothman_eval.auditing.json_file import audit_data
from mothman_eval.core import Answer, Dataset, Item, Run, SetAside, text_of
from mothman_eval.datasets.case import CaseSet

FEWEST_THAT_AGREE = 3


class DoubtfulRow(NamedTuple):
    case: Item
    answer: Answer
    """The one answer that every prompt set gave."""
    replies: int


@dataclass(frozen=True)
class Doubts:
    cases: str
    audit: Audit | None = None
    """For multiple-choice questions."""
    rows: Sequence[DoubtfulRow] = ()

    @property
    def ids(self) -> list[str]:
        found = self.audit.findings if self.audit else self.rows
        return [each.case.id for each in found]

    @property
    def data(self) -> dict[str, Any]:
        if self.audit:
            return audit_data(self.audit)
        questions = [
            {"id": c.id, "question": c.text, "expected": c.expected, "answer": answer, "replies": n}
            for c, answer, n in self.rows
        ]
        return {"cases": self.cases, "questions": questions}


def doubts_about(
    train: Dataset[Any], runs: Sequence[Run[Any]], set_aside: Sequence[SetAside]
) -> Doubts:
    if isinstance(train, CaseSet):
        audit = audit_cases(train, runs, set_aside)
        # One wrong reply is no reason for doubt, and most questions have been asked only once.
        weighty = [each for each in audit.findings if each.has_weight]
        return Doubts(train.name, replace(audit, findings=weighty))
    read = defaultdict(list)
    for result in (each for run in runs for each in run.answered if each.predicted is not None):
        read[result.case.id].append(result)
    rows = [
        DoubtfulRow(each[0].case, each[0].predicted, len(each))
        for each in read.values()
        if len(each) >= FEWEST_THAT_AGREE
        and not any(r.score.value or r.case.is_judged for r in each)
        if len({text_of(result.predicted) for result in each}) == 1
    ]
    return Doubts(train.name, rows=sorted(rows, key=lambda each: (-each.replies, each.case.id)))
