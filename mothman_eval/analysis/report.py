"""What every format of a report is drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mothman_eval.analysis.comparison import Comparison, compare
from mothman_eval.analysis.gate import Verdict
from mothman_eval.core.run import Run


@dataclass(frozen=True)
class Report:
    runs: Sequence[Run]
    comparisons: Sequence[Comparison]
    """Each run with the first."""
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)

    @classmethod
    def of(cls, runs: Sequence[Run], verdicts: Mapping[str, Verdict] | None = None) -> "Report":
        return cls(runs, [compare(runs[0], run) for run in runs[1:]], verdicts or {})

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
