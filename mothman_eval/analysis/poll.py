"""Submissions → respondents → those who count → their consensus."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mothman_eval.analysis.human_scores import consensus_run
from mothman_eval.analysis.respondents import Respondent, once_each
from mothman_eval.core.case import CaseSet, Variant
from mothman_eval.core.run import Run
from mothman_eval.core.set_aside import SetAside
from mothman_eval.core.survey import Submission


@dataclass(frozen=True)
class Poll:
    case_set: CaseSet
    submissions: Sequence[Submission]
    everyone: Sequence[Respondent]
    selected: Sequence[Respondent]
    notes: Sequence[str]
    """What reading the files left out."""
    set_aside: Sequence[SetAside] = ()

    @cached_property
    def counted(self) -> Sequence[Respondent]:
        return once_each(self.selected)

    @cached_property
    def people(self) -> Counter[Variant]:
        return Counter(each.variant for each in self.counted)

    @cached_property
    def run(self) -> Run:
        return consensus_run(self.counted, self.case_set, self.set_aside)
