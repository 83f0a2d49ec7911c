"""Judge a run against the accepted one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from mothman_eval.core import MetricSet, Run
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.gate.comparison import Comparison, compare, run_changes
from mothman_eval.stats.diffs import FEWEST_GROUPS, Diff, MetricDiffs, Verdict

THE_BASELINE = "the baseline"
ACCEPT = "accept this run with --snapshot-update"
_FEWEST_GROUPS_TO_LOSE = 3
_MOST_DROPS_NAMED = 8
_PHRASES: dict[Verdict, str] = {
    "worse": "is beyond noise",
    "too few groups": "has too few {unit}s to tell whether it is noise",
    "within noise": "is within noise",
}


@dataclass(frozen=True)
class Policy:
    gate: str
    max_drop: Mapping[str, Fraction]
    """By metric. Under "" stands the tolerance of those that are not named."""
    fail_under: Mapping[str, Fraction]
    needs_baseline: bool = True

    def for_metrics(self, metric_set: MetricSet) -> "Policy":
        """Spell each class and slice that it names as these cases do, and refuse unknown ones."""
        known = {key.casefold(): key for key in metric_set.titles}

        def spelt(limits: Mapping[str, Fraction]) -> dict[str, Fraction]:
            return {_metric_named(name, known): limit for name, limit in limits.items()}

        return replace(self, max_drop=spelt(self.max_drop), fail_under=spelt(self.fail_under))

    def allowed(self, metric: str, diffs: MetricDiffs) -> Fraction:
        """Return the drop to tolerate. A metric that repeats Overall shares its tolerance."""
        is_overall = diffs.is_overall_only and metric not in diffs.metric_set.details
        names = (diffs.metric_set.alias or "", "overall") if is_overall else (metric,)
        named = (self.max_drop[name] for name in names if name and name in self.max_drop)
        return min(named, default=self.max_drop.get("", Fraction(0)))


def _metric_named(name: str, known: Mapping[str, str]) -> str:
    key = "=".join(part.strip() for part in name.casefold().split("=", 1))
    if key in known or not ("=" in key or key == "macro_f1"):
        return known.get(key, name)
    needs = " Macro F1 and classes need the label scorer." if "macro_f1" not in known else ""
    is_of_classes = key.partition("=")[0] in ("macro_f1", "recall", "precision", "distinguishes")
    hint = needs if is_of_classes and needs else did_you_mean(name, known.values())
    raise MothmanError(
        f"A floor or a tolerance names {name}, and the cases have no such metric.{hint}"
    )


@dataclass(frozen=True)
class GateResult:
    status: Literal["passed", "failed", "skipped"]
    reasons: tuple[str, ...]
    comparison: Comparison | None = None
    """Set only where the runs could be compared."""
    can_be_accepted: bool = False
    """Whether it failed only by differing from its baseline, which accepting it would replace."""

    def adding(self, remarks: Iterable[str]) -> "GateResult":
        return replace(self, reasons=(*self.reasons, *remarks))


def apply_policy(
    run: Run, before: Run | None, policy: Policy, against: str = THE_BASELINE
) -> GateResult:
    """Judge a run by its floors and an earlier run, which the reasons call `against`."""
    if not run.complete:
        or_accepted = " or become a baseline" if against == THE_BASELINE else ""
        return GateResult("failed", (f"{describe_partial(run)}, so it cannot pass{or_accepted}",))
    policy = policy.for_metrics(run.metric_set)
    faults = list(_under_floor(run, policy))
    if not run.is_labelled and policy.gate != "exact":
        unscored = "the cases have no labels, so only the exact gate can judge them"
        return GateResult("failed" if faults or policy.needs_baseline else "skipped", (unscored,))
    if before is None:
        return _without_baseline(faults, policy, against)
    comparison = compare(before, run)
    if not comparison.is_whole:
        return GateResult("failed", (*faults, _not_comparable(before, run, against)))
    if what := comparison.other_judge:
        return GateResult("failed", (*faults, _other_judge(what, against)), comparison)
    if faults := [
        *faults,
        *check_any_resolved(run),
        *_RULES[policy.gate](comparison, policy, against),
    ]:
        return GateResult("failed", tuple(faults), comparison)
    return GateResult("passed", tuple(_why_it_passes(comparison, policy, against)), comparison)


def combine_results(verdicts: Mapping[str, GateResult]) -> GateResult:
    """Combine verdicts, given by what each is against. The last one's comparison is kept."""
    reasons = (f"against {name}, {'; '.join(each.reasons)}" for name, each in verdicts.items())
    is_passed = all(each.status == "passed" for each in verdicts.values())
    *_, last = verdicts.values()
    return GateResult("passed" if is_passed else "failed", tuple(reasons), last.comparison)


def describe_partial(run: Run) -> str:
    whole = sum(len(repeats) == run.repeats for repeats in run.by_case.values())
    times = f" {run.repeats} times" if run.repeats > 1 else ""
    return f"partial run: {whole} of {run.cases.count} questions answered{times}"


def check_any_resolved(run: Run) -> Iterator[str]:
    """Yield a reason to refuse a run with no answer, as no later run could fall below it."""
    if len(run.unresolved) == len(run.results):
        yield "every reply is unresolved, so the run cannot pass or become a baseline"


def _without_baseline(faults: list[str], policy: Policy, against: str) -> GateResult:
    none = f"there is no baseline; {ACCEPT}"
    if faults or policy.needs_baseline:
        return GateResult("failed", tuple(faults) or (none,))
    if policy.fail_under:
        alone = ", and there is no baseline to compare" if against == THE_BASELINE else ""
        return GateResult("passed", (f"the floor is met{alone}",))
    return GateResult("skipped", (none,))


def _not_comparable(before: Run, run: Run, against: str) -> str:
    if against != THE_BASELINE and before.cases.digest == run.cases.digest:
        return f"{against} is a {describe_partial(before)}, so there is no whole run to judge by"
    return f"the questions are not those of {against}, so the scores cannot be compared"


def _other_judge(what: str, against: str) -> str:
    remedy = (
        f"accept the new {what} with --snapshot-update, and on the old prompt if that changed too"
        if against == THE_BASELINE
        else f"give both runs one {what}"
    )
    return f"the {what} is not that of {against}, so the scores cannot be compared; {remedy}"


def _why_it_passes(comparison: Comparison, policy: Policy, against: str) -> Iterator[str]:
    if policy.gate == "no-worse" and not _is_same_run(comparison):
        for metric in _to_rule_out(comparison.diffs, policy):
            allowed = float(policy.allowed(metric, comparison.diffs))
            title = comparison.diffs.titles([metric])
            yield f"a drop in {title} of more than {allowed:g} points is ruled out"
    elif not comparison.flipped():
        yield f"every answer is as in {against}"
    elif not (fallen := _fallen(comparison.diffs, policy)):
        diffs, limit = comparison.diffs, " by more than is allowed" if policy.max_drop else ""
        has_dips = any(
            diff.change < 0
            for key, diff in diffs.metrics.items()
            if key in diffs.metric_set.details
        )
        but = ", apart from classes or slices within noise" if has_dips else ""
        yield f"no metric is below {against}{limit}{but}"
    else:
        yield from _noise_in(fallen, comparison)
    if worse := comparison.diffs.titles(comparison.diffs.found("worse")):
        yield f"the drop in {worse} is beyond noise, but max-drop allows it"
    if lost := [
        m
        for m, diff in comparison.diffs.distinct.items()
        if m in comparison.diffs.metric_set.details
        and diff.has_collapsed
        and diff.verdict != "worse"
    ]:
        yield f"{comparison.diffs.titles(lost)} fell from 100 to 0, on too few questions to tell"


def _under_floor(run: Run, policy: Policy) -> Iterator[str]:
    for metric, floor in policy.fail_under.items():
        value, title = run.metrics.get(metric), run.metric_set.titles.get(metric, metric)
        if value is None:
            yield f"{title} has a floor, but these questions give it nothing to count"
        elif value < floor:
            shown = _format_against(value, floor)
            yield f"{title} is {shown}, under the floor of {float(floor):g}"


def _changed_answers(comparison: Comparison, _: Policy, against: str) -> Iterator[str]:
    before, after = comparison.before.repeats, comparison.after.repeats
    if before != after:
        yield f"the number of repeats is {after}, and {before} in {against}"
    elif flipped := comparison.flipped():
        yield f"{len(flipped)} of {len(comparison.pairs)} answers differ from {against}"


def _drops(comparison: Comparison, policy: Policy, _: str) -> Iterator[str]:
    if fallen := _fallen(comparison.diffs, policy):
        yield from list(fallen.values())[:_MOST_DROPS_NAMED]
        if more := list(fallen)[_MOST_DROPS_NAMED:]:
            yield f"so did {len(more)} more"
        yield from _noise_in(fallen, comparison)


def _significant_drops(comparison: Comparison, policy: Policy, against: str) -> Iterator[str]:
    diffs = comparison.diffs
    fallen = list(_fallen(diffs, policy))
    if real := [metric for metric in fallen if diffs.metrics[metric].verdict == "worse"]:
        yield f"the drop in {diffs.titles(real)} is beyond noise"
    elif fallen and _is_from_code_alone(comparison):
        yield f"the app's code, and no new reply, caused the drop in {diffs.titles(fallen)}"
    elif fallen and (diff := diffs.metrics[fallen[0]]).is_untestable_drop:
        # Otherwise no drop at all could fail this gate.
        yield (
            f"{diffs.titles(fallen)} fell, and too few {diffs.unit}s have a right answer in "
            f"{against} to tell a drop from noise ({diff.groups_right}, not {FEWEST_GROUPS}); "
            "add questions, or use the drop gate"
        )


def _is_from_code_alone(comparison: Comparison) -> bool:
    """Whether an app's answers changed only where it got no new reply, so with no noise."""
    before, after = comparison.before, comparison.after
    if not after.is_app or before.repeats != after.repeats:
        return False
    return before.answer_format == after.answer_format and all(
        old.exchanges
        and {(e.key, e.reply) for e in new.exchanges} <= {(e.key, e.reply) for e in old.exchanges}
        for pair in comparison.flipped()
        for old, new in zip(pair.before, pair.after, strict=False)
    )


def _possible_drops(comparison: Comparison, policy: Policy, against: str) -> Iterator[str]:
    if _is_same_run(comparison):
        return
    diffs = comparison.diffs
    yield from (real := list(_significant_drops(comparison, policy, against)))
    doubts = [
        f"a drop of {_format_against(Fraction(largest), allowed)} points in "
        f"{diffs.titles([metric])} is not ruled out ({float(allowed):g} allowed)"
        for metric in _to_rule_out(diffs, policy)
        if (largest := diffs.metrics[metric].largest_drop)
        > (allowed := policy.allowed(metric, diffs))
    ]
    yield from doubts
    if doubts and not real:
        yield (
            "that allows for changes too rare to show in these questions or in the interval, so "
            "add questions, or raise max-drop"
        )


def _to_rule_out(diffs: MetricDiffs, policy: Policy) -> list[str]:
    """List the metrics that no-worse checks: Overall, and each with its own tolerance."""
    return [metric for metric in diffs.distinct if metric == "overall" or metric in policy.max_drop]


def _is_same_run(comparison: Comparison) -> bool:
    """Whether the same requests have the same answers, so that there is no change to doubt."""
    before, after = comparison.before, comparison.after
    if comparison.flipped() or before.answer_format != after.answer_format:
        return False
    if before.request_keys or after.request_keys:
        return before.request_keys == after.request_keys
    if before.setup_digest and after.setup_digest:
        return before.setup_digest == after.setup_digest
    return run_changes(comparison).same_replies is not False


_RULES = {
    "drop": _drops,
    "significant": _significant_drops,
    "no-worse": _possible_drops,
    "exact": _changed_answers,
}


def _noise_in(fallen: Iterable[str], comparison: Comparison) -> Iterator[str]:
    """Say of each drop whether it is beyond noise."""
    by_finding = defaultdict(list)
    for metric in fallen:
        by_finding[comparison.diffs.metrics[metric].verdict].append(metric)
    for finding, phrase in _PHRASES.items():
        if metrics := by_finding[finding]:
            diffs = comparison.diffs
            yield f"the drop in {diffs.titles(metrics)} {phrase.format(unit=diffs.unit)}"
    if comparison.before.repeats != comparison.after.repeats:
        yield "noise is judged mainly on the repeats that both runs have"


def _fallen(diffs: MetricDiffs, policy: Policy) -> dict[str, str]:
    """Describe each metric that fell by more than its tolerance."""
    fallen = {}
    for metric, diff in diffs.distinct.items():
        allowed = policy.allowed(metric, diffs)
        if -diff.change > allowed and (
            metric not in diffs.metric_set.details or _counts(metric, diff, policy)
        ):
            limit = f" ({float(allowed):g} allowed)" if allowed else ""
            points = _format_against(-diff.change, allowed)
            fallen[metric] = f"{diffs.titles([metric])} fell by {points} points{limit}"
    return fallen


def _counts(detail: str, diff: Diff, policy: Policy) -> bool:
    """Whether a drop in a class or a slice can fail. Among many, some fall in every run."""
    is_lost = diff.has_collapsed and diff.groups >= _FEWEST_GROUPS_TO_LOSE and policy.gate == "drop"
    return is_lost or diff.verdict == "worse" or detail in policy.max_drop


def _format_against(value: Fraction, limit: Fraction) -> str:
    """Format a value with enough decimals to show that it differs from its limit."""
    return f"{float(value):.{1 if abs(value - limit) >= Fraction(1, 10) else 3}f}"
