"""What every format of a report is drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from mothman_eval.analysis.comparison import Comparison, compare
from mothman_eval.analysis.gate import Verdict
from mothman_eval.analysis.overlap import Overlap, overlaps_of
from mothman_eval.core.case import CaseSet
from mothman_eval.core.run import Run, cases_of

if TYPE_CHECKING:  # every replay makes a report, and few need an audit
    from mothman_eval.analysis.audit import Audit


@dataclass(frozen=True)
class Report:
    runs: Sequence[Run]
    comparisons: Sequence[Comparison]
    """Each run with the first."""
    verdicts: Mapping[str, Verdict]
    case_set: CaseSet | None = None
    """What the audit holds the votes against, if not the runs' own questions."""

    @classmethod
    def of(cls, runs: Sequence[Run], verdicts: Mapping[str, Verdict] | None = None) -> "Report":
        """A comparison that a gate has made already is not made again."""
        first, verdicts = runs[0], verdicts or {}
        judged = (verdict.comparison for verdict in verdicts.values())
        made = {each.after.name: each for each in judged if each and each.before is first}
        return cls(runs, [made.get(run.name) or compare(first, run) for run in runs[1:]], verdicts)

    @property
    def with_baselines(self) -> list[Comparison]:
        """Those of the gates' comparisons that found a change, and are not among the others."""
        judged = (verdict.comparison for verdict in self.verdicts.values())
        return [
            each for each in judged if each and each.before is not self.runs[0] if each.flipped()
        ]

    @property
    def all_comparisons(self) -> list[Comparison]:
        return [*self.with_baselines, *self.comparisons]

    @cached_property
    def overlaps(self) -> list[Overlap]:
        return overlaps_of(self.runs)

    @cached_property
    def audit(self) -> "Audit | None":
        from mothman_eval.analysis.audit import audit

        scored = [run for run in self.runs if run.answered and run.is_labelled]
        if not scored:
            return None
        given = self.case_set if self.case_set and self.case_set.is_labelled else None
        return audit(given or cases_of(scored), scored, scored[-1].set_aside)
