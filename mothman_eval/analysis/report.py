"""What every format of a report is drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from mothman_eval.analysis.comparison import Comparison, compare
from mothman_eval.analysis.gate import Verdict
from mothman_eval.analysis.overlap import Overlap, overlaps_of
from mothman_eval.analysis.since import Since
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
    since: Since | None = None

    @classmethod
    def of(cls, runs: Sequence[Run], verdicts: Mapping[str, Verdict] | None = None) -> "Report":
        """A comparison that a gate has made already is not made again."""
        first, verdicts = runs[0], verdicts or {}
        judged = (verdict.comparison for verdict in verdicts.values())
        made = {each.after.name: each for each in judged if each and each.before is first}
        return cls(runs, [made.get(run.name) or compare(first, run) for run in runs[1:]], verdicts)

    @cached_property
    def with_baselines(self) -> list[Comparison]:
        """Those with the merge base, and then the gates' own where they show another change."""
        judged = filter(None, (verdict.comparison for verdict in self.verdicts.values()))
        since = self.since.comparisons if self.since else []
        shown = list(map(_content, since))
        changed = (each for each in judged if each.before is not self.runs[0] and each.flipped())
        return [*since, *(each for each in changed if _content(each) not in shown)]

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


def _content(comparison: Comparison) -> object:
    """Equal for comparisons of one run with one baseline, wherever that was read from."""
    answers = [[each.predicted for each in pair.before] for pair in comparison.pairs]
    return comparison.after.name, comparison.before.setup_digest, answers
