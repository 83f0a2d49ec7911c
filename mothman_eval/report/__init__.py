"""The runs, comparisons and verdicts from which every format of a report is drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mothman_eval.core import Run
from mothman_eval.gate.comparison import Comparison, compare
from mothman_eval.gate.policy import GateResult
from mothman_eval.report.overlap import Overlap, overlaps_of


class Since(NamedTuple):
    """What changed since the baselines at a merge base."""

    lines: Sequence[str]
    comparisons: Sequence[Comparison] = ()


@dataclass(frozen=True)
class Report:
    runs: Sequence[Run]
    comparisons: Sequence[Comparison]
    """Each run with the first."""
    verdicts: Mapping[str, GateResult]
    since: Since | None = None

    @classmethod
    def of(
        cls,
        runs: Sequence[Run],
        verdicts: Mapping[str, GateResult] | None = None,
        by_cases: bool = False,
    ) -> "Report":
        """Compare each run with the first, or with `by_cases` the first on the same cases."""
        first, verdicts = runs[0], verdicts or {}
        judged = (verdict.comparison for verdict in verdicts.values())
        made = {each.after.name: each for each in judged if each and each.before is first}
        groups = runs_by_cases(runs) if by_cases else [list(runs)]
        pairs = ((group[0], run) for group in groups for run in group[1:])
        return cls(runs, [made.get(run.name) or compare(one, run) for one, run in pairs], verdicts)

    @cached_property
    def with_baselines(self) -> list[Comparison]:
        """The comparisons with the merge base, and the gates' own that show another change."""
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


def runs_by_cases(runs: Sequence[Run]) -> list[list[Run]]:
    """Group the runs of a project that has several tasks."""
    groups: dict[str, list[Run]] = {}
    for run in runs:
        groups.setdefault(run.cases.digest, []).append(run)
    return list(groups.values())


def _content(comparison: Comparison) -> object:
    """Make a key that is equal for comparisons of one run with one baseline."""
    answers = [[each.predicted for each in pair.before] for pair in comparison.pairs]
    return comparison.after.name, comparison.before.setup_digest, answers
