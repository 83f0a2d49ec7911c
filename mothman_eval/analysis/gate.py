"""Judge a run against the accepted one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from mothman_eval.analysis.comparison import Comparison, compare
from mothman_eval.analysis.diffs import FEWEST_GROUPS, Diffs
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Run
from mothman_eval.errors import joined

THE_BASELINE = "the baseline"

_ACCEPT = "accept this run with --snapshot-update"


@dataclass(frozen=True)
class Policy:
    gate: str
    max_drop: Mapping[str, Fraction]
    fail_under: Mapping[str, Fraction]
    needs_baseline: bool = True


@dataclass(frozen=True)
class Verdict:
    status: Literal["passed", "failed", "skipped"]
    reasons: tuple[str, ...]
    comparison: Comparison | None = None
    """Set only where the runs could be compared."""


def judge(run: Run, before: Run | None, policy: Policy, against: str = THE_BASELINE) -> Verdict:
    """`against` is what the reasons call the earlier run."""
    if not run.complete:
        or_accepted = " or become a baseline" if against == THE_BASELINE else ""
        return Verdict("failed", (f"{partial(run)}, so it cannot pass{or_accepted}",))
    faults = list(_under_floor(run, policy))
    if not run.is_labelled and policy.gate != "exact":
        unscored = "the cases have no labels, so only the exact gate can judge them"
        return Verdict("failed" if faults or policy.needs_baseline else "skipped", (unscored,))
    if before is None:
        return _without_baseline(faults, policy)
    comparison = compare(before, run)
    if not comparison.is_whole:
        return Verdict("failed", (*faults, _not_comparable(before, run, against)))
    rule = {"drop": _drops, "significant": _significant_drops, "exact": _changes}[policy.gate]
    if faults := [*faults, *rule(comparison, policy, against)]:
        return Verdict("failed", tuple(faults), comparison)
    return Verdict("passed", (_why_it_passes(comparison, policy, against),), comparison)


def partial(run: Run) -> str:
    whole = sum(len(repeats) == run.repeats for repeats in run.by_case.values())
    times = f" {run.repeats} times" if run.repeats > 1 else ""
    return f"partial run: {whole} of {run.cases.count} questions answered{times}"


def _without_baseline(faults: list[str], policy: Policy) -> Verdict:
    none = f"there is no baseline; {_ACCEPT}"
    if faults or policy.needs_baseline:
        return Verdict("failed", tuple(faults) or (none,))
    if policy.fail_under:
        return Verdict("passed", ("the floor is met, and there is no baseline to compare",))
    return Verdict("skipped", (none,))


def _not_comparable(before: Run, run: Run, against: str) -> str:
    if against != THE_BASELINE and before.cases.digest == run.cases.digest:
        return f"{against} is a {partial(before)}, so there is no whole run to judge by"
    remedy = f"; {_ACCEPT}" if against == THE_BASELINE else ""
    return f"the questions are not those of {against}, so the scores cannot be compared{remedy}"


def _why_it_passes(comparison: Comparison, policy: Policy, against: str) -> str:
    if not comparison.flipped():
        return f"every answer is as in {against}"
    if fallen := _fallen(comparison.diffs, policy):
        if "overall" in fallen and (diffs := comparison.diffs).finding == "worse":
            return (
                "the drop in Overall is beyond noise on its own, but not after Holm's correction "
                f"over the metrics (p = {diffs.metrics['overall'].holm_p:.2g})"
            )
        return f"the drop from {against} in {_titles(list(fallen))} is within noise"
    beyond = " by more than is allowed" if policy.max_drop else ""
    return f"no metric is below {against}{beyond}"


def _under_floor(run: Run, policy: Policy) -> Iterator[str]:
    for metric, floor in policy.fail_under.items():
        value = run.scores[metric]
        if value is None:
            yield f"{METRICS[metric]} has a floor, but these questions give it nothing to count"
        elif value < floor:
            shown = _beside(value, floor)
            yield f"{METRICS[metric]} is {shown}, under the floor of {float(floor):g}"


def _changes(comparison: Comparison, _: Policy, against: str) -> Iterator[str]:
    before, after = comparison.before.repeats, comparison.after.repeats
    if before != after:
        yield f"the number of repeats is {after}, and {before} in {against}"
    elif flipped := comparison.flipped():
        yield f"{len(flipped)} of {len(comparison.pairs)} answers differ from {against}"


def _drops(comparison: Comparison, policy: Policy, _: str) -> Iterator[str]:
    diffs = comparison.diffs
    fallen = _fallen(diffs, policy)
    yield from fallen.values()
    if real := [metric for metric in diffs.found("worse") if metric in fallen]:
        yield f"the drop in {_titles(real)} is beyond noise"
    elif fallen and diffs.finding == "too few groups":
        yield "there are too few groups to tell whether that is noise"
    elif fallen:
        yield "that is within noise, which the significant gate lets pass"


def _significant_drops(comparison: Comparison, policy: Policy, _: str) -> Iterator[str]:
    diffs = comparison.diffs
    fallen = _fallen(diffs, policy)
    if real := [metric for metric in fallen if diffs.metrics[metric].survives_holm]:
        yield f"the drop in {_titles(real)} is beyond noise"
    elif fallen and diffs.finding == "too few groups":
        # Otherwise no drop at all could fail this gate.
        yield (
            f"{_titles(list(fallen))} fell, and it takes {FEWEST_GROUPS} groups to tell a drop "
            "from noise; add questions, or use the drop gate"
        )


def _fallen(diffs: Diffs, policy: Policy) -> dict[str, str]:
    """The metrics that fell by more than their tolerance, each with the words for it."""
    fallen = {}
    for metric, diff in diffs.metrics.items():
        allowed = policy.max_drop.get(metric, Fraction(0))
        if -diff.change > allowed:
            limit = f" ({float(allowed):g} allowed)" if allowed else ""
            points = _beside(-diff.change, allowed)
            fallen[metric] = f"{METRICS[metric]} fell by {points} points{limit}"
    return fallen


def _titles(metrics: list[str]) -> str:
    return joined([METRICS[metric] for metric in metrics])


def _beside(value: Fraction, limit: Fraction) -> str:
    """One decimal, or more where one would hide that the value differs from its limit."""
    return f"{float(value):.{1 if abs(value - limit) >= Fraction(1, 10) else 3}f}"
