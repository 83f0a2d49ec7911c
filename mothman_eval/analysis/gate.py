"""Judge a run against the accepted one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from mothman_eval.core.metrics import METRICS, Scores, score
from mothman_eval.core.run import Result, Run

CORRECT = "correct"


@dataclass(frozen=True)
class Baseline:
    cases_digest: str
    outcomes: Mapping[str, str]

    @classmethod
    def of(cls, run: Run) -> "Baseline":
        return cls(run.cases.digest, {each.case.id: outcome(each) for each in run.results})

    @cached_property
    def scores(self) -> Scores:
        is_unscored = any(each.startswith("unscored") for each in self.outcomes.values())
        outcomes = {} if is_unscored else self.outcomes
        return score({case_id: each == CORRECT for case_id, each in outcomes.items()})


@dataclass(frozen=True)
class Policy:
    exact: bool
    max_drop: Mapping[str, Fraction]
    fail_under: Mapping[str, Fraction]
    needs_baseline: bool


@dataclass(frozen=True)
class Verdict:
    status: Literal["passed", "failed", "skipped"]
    reasons: tuple[str, ...]
    baseline: Baseline | None = None
    """Set only where the run could be compared with it."""


def outcome(result: Result) -> str:
    if result.case.label is None:
        return f"unscored: {'unresolved' if result.predicted is None else result.predicted}"
    return f"wrong: {result.predicted}" if result.status == "wrong" else result.status


def changed(run: Run, baseline: Baseline) -> list[Result]:
    return [each for each in run.results if outcome(each) != baseline.outcomes[each.case.id]]


def judge(run: Run, baseline: Baseline | None, policy: Policy) -> Verdict:
    if not run.complete:
        return Verdict("failed", (f"{partial(run)}, so it cannot pass or become a baseline",))
    faults = list(_under_floor(run, policy))
    if not (run.is_labelled or policy.exact):
        unscored = "the cases have no labels, so only the exact gate can judge them"
        return Verdict("failed" if faults or policy.needs_baseline else "skipped", (unscored,))
    if baseline is None:
        return _without_baseline(faults, policy)
    if baseline.cases_digest != run.cases.digest or baseline.outcomes.keys() != _ids(run):
        faults.append(
            "the questions are not those of the baseline, so the scores cannot be compared; "
            "accept this run with --snapshot-update"
        )
        return Verdict("failed", tuple(faults))
    differing = len(changed(run, baseline))
    if not policy.exact:
        faults += _drops(run, baseline, policy)
    elif differing:
        faults.append(f"{differing} of {len(run.results)} answers differ from the baseline")
    if faults:
        return Verdict("failed", tuple(faults), baseline)
    if not differing:
        return Verdict("passed", ("every answer is as in the baseline",), baseline)
    beyond = " by more than is allowed" if policy.max_drop else ""
    return Verdict("passed", (f"no metric is below the baseline{beyond}",), baseline)


def partial(run: Run) -> str:
    return f"partial run: {len(run.answered)} of {run.cases.count} questions answered"


def _without_baseline(faults: list[str], policy: Policy) -> Verdict:
    none = "there is no baseline; accept this run with --snapshot-update"
    if faults or policy.needs_baseline:
        return Verdict("failed", tuple(faults) or (none,))
    if policy.fail_under:
        return Verdict("passed", ("the floor is met, and there is no baseline to compare",))
    return Verdict("skipped", (none,))


def _ids(run: Run) -> set[str]:
    return {result.case.id for result in run.results}


def _under_floor(run: Run, policy: Policy) -> Iterator[str]:
    for metric, floor in policy.fail_under.items():
        value = run.scores[metric]
        if value is None:
            yield f"{METRICS[metric]} has a floor, but these questions give it nothing to count"
        elif value < floor:
            shown = _beside(value, floor)
            yield f"{METRICS[metric]} is {shown}, under the floor of {float(floor):g}"


def _drops(run: Run, baseline: Baseline, policy: Policy) -> Iterator[str]:
    for metric, title in METRICS.items():
        before, after = baseline.scores[metric], run.scores[metric]
        allowed = policy.max_drop.get(metric, Fraction(0))
        if before is not None and after is not None and before - after > allowed:
            limit = f" ({float(allowed):g} allowed)" if allowed else ""
            yield f"{title} fell by {_beside(before - after, allowed)} points{limit}"


def _beside(value: Fraction, limit: Fraction) -> str:
    """One decimal, or more where one would hide that the value differs from its limit."""
    return f"{float(value):.{1 if abs(value - limit) >= Fraction(1, 10) else 3}f}"
