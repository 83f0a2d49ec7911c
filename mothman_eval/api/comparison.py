"""Compare two runs. The results are plain values, named as in `mothman compare --json`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from mothman_eval.api.arguments import Name, public, settings_with
from mothman_eval.api.run import Run, as_run
from mothman_eval.gate import comparison as analysis
from mothman_eval.gate.policy import Policy, apply_policy
from mothman_eval.project import with_breakdown
from mothman_eval.project.runs import with_distinct_names
from mothman_eval.report.comparison import comparison_text
from mothman_eval.report.json_data import comparison_data, diff_data
from mothman_eval.report.phrases import check_shared, verdict_line
from mothman_eval.stats.diffs import Verdict
from mothman_eval.terminal import for_output, one_line


@dataclass(frozen=True)
class Diff:
    """One metric, in points. `low` and `high` bound its 95% interval."""

    before: float
    after: float
    diff: float
    se: float | None
    low: float | None
    high: float | None
    p: float
    p_holm: float | None
    p_exact: bool
    groups: int
    verdict: Verdict


class Comparison:
    """What changed between two runs, and whether it is more than noise.

    `to_dict()` gives the JSON of `mothman compare`, and
    `assert_no_regression(gate, max_drop=, fail_under=)` is the gate.
    """

    def __init__(self, comparison: analysis.Comparison) -> None:
        self._core = comparison

    @property
    def verdict(self) -> Verdict | None:
        """Worse if any metric is, and otherwise Overall's. None where the cases have no labels."""
        return self._core.diffs.verdict

    @property
    def complete(self) -> bool:
        """Whether both runs are complete, and on the same questions."""
        return self._core.is_whole

    @cached_property
    def metrics(self) -> dict[str, Diff]:
        return {key: Diff(**diff_data(diff)) for key, diff in self._core.diffs.metrics.items()}

    @property
    def fixed(self) -> list[str]:
        return self._core.flipped_ids(*analysis.FIXED)

    @property
    def broke(self) -> list[str]:
        return self._core.flipped_ids(*analysis.BROKE)

    def to_dict(self) -> dict[str, Any]:
        return comparison_data(self._core)

    @public
    def assert_no_regression(
        self,
        gate: Literal["drop", "significant", "no-worse", "exact"] | None = None,
        *,
        max_drop: float | Mapping[str, float] | None = None,
        fail_under: float | Mapping[str, float] | None = None,
    ) -> None:
        """Raise AssertionError, with the comparison, where pytest's gate would fail."""
        __tracebackhide__ = True
        settings = settings_with(gate=gate, max_drop=max_drop, fail_under=fail_under)
        policy = Policy(settings.gate, settings.max_drop, settings.fail_under)
        before, after = self._core.before, self._core.after
        metric_set = with_breakdown(after.metric_set, [r.case for r in after.results], settings)
        after = replace(after, cases=replace(after.cases, metric_set=metric_set))
        if (verdict := apply_policy(after, before, policy, before.name)).status != "passed":
            line = one_line(verdict_line(after.name, verdict))
            raise AssertionError(for_output(f"{line}\n\n{self}"))

    def __repr__(self) -> str:
        return for_output(comparison_text(self._core))


@public
def compare(before: Run | Name, after: Run | Name) -> Comparison:
    """Compare two runs, pairing questions by id. A name or a path is loaded with `load_run`."""
    runs = with_distinct_names([(as_run(each), None) for each in (before, after)])
    comparison = analysis.compare(*runs)
    check_shared(comparison)
    return Comparison(comparison)
