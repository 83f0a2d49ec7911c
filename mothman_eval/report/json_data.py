"""Runs' figures and comparisons as JSON. Scripts depend on these keys."""

from dataclasses import asdict
from typing import Any

from mothman_eval.core import MetricValues, Run
from mothman_eval.gate.comparison import BROKE, FIXED, Comparison, run_changes
from mothman_eval.report import Report
from mothman_eval.report.breakdown import metrics_and_classes
from mothman_eval.report.costs import expenses_data
from mothman_eval.report.overlap import overlap_data, overlaps_of
from mothman_eval.stats.diffs import Diff, MetricDiffs

_DIFF_KEYS = (
    *("before", "after", "diff", "se", "low", "high"),
    *("p", "p_holm", "p_exact", "groups", "verdict"),
)


def report_data(report: Report) -> dict[str, Any]:
    """Return a report as JSON data.

    - Each of `runs` has `name`, `model`, `cases`, `repeats`, `shuffle`, `complete`, `metrics`,
      `unresolved`, `errors`, `tokens`, `cost`, `cost_per_thousand`, `latency` and
      `without_set_aside`.
    - `comparisons`, `since` and `people` are lists, with the keys of `compare --json`.
    """
    return {
        "runs": list(map(run_figures, report.runs)),
        "comparisons": list(map(comparison_data, report.comparisons)),
        "people": list(map(overlap_data, report.overlaps)),
        "since": report.since and list(map(comparison_data, report.since.comparisons)),
    }


def run_figures(run: Run) -> dict[str, Any]:
    return {
        "name": run.name,
        "model": run.model,
        "cases": run.cases.name,
        "repeats": run.repeats,
        "shuffle": run.shuffle,
        "complete": run.complete,
        **metrics_and_classes(run),
        "unresolved": run.count("unresolved"),
        "errors": run.count("error"),
        "tokens": run.tokens,
        **expenses_data(run.expenses),
        "without_set_aside": set_aside_data(run),
    }


def set_aside_data(run: Run) -> dict[str, Any] | None:
    if not (rest := run.without_set_aside):
        return None
    return {"ids": list(run.set_aside_reasons), "metrics": metrics_and_classes(rest)["metrics"]}


def comparison_data(comparison: Comparison) -> dict[str, Any]:
    """Return a comparison as JSON data.

    - `before` and `after` name the runs. `verdict` is `better`, `worse`, `within noise` or
      `too few groups`.
    - `metrics.METRIC` has `before`, `after`, `diff`, `se`, `low`, `high`, `p`, `p_holm`, `p_exact`,
      `groups` and `verdict`. `p` is not corrected: tables show it for Overall, and `p_holm` for the
      others.
    - `other_judge` says that the runs had different judges.
    - `sensitivity` has `detectable`, `smaller_change` and `groups_needed`.
    - `cost`, `cost_per_thousand` and `latency` have `before` and `after`, on the compared
      questions.
    - `fixed`, `broke` and `changed` are ids. `was_unreadable` and `now_unreadable` are parts of the
      first two.
    - `complete` says that nothing was left out, `questions` counts those compared, and
      `only_before`, `only_after` and `edited` are the ids left out.
    - `differences` has `changes[].{part,before,after}`, `unknown`, `tokens`, `same_replies`,
      `reread` and `entered`.
    - `gate` has `status` and `reasons`. `people` has the ids in `both`, `only_people`, `only_model`
      and `neither`. `without_set_aside` has `verdict` and `metrics`. Each may be null.
    """
    ids = comparison.flipped_ids
    diffs, differences = comparison.diffs, run_changes(comparison)
    tokens, rest = differences.tokens, comparison.without_set_aside
    old, new = map(expenses_data, comparison.expenses)
    overlaps = overlaps_of([comparison.before, comparison.after])
    return {
        "before": comparison.before.name,
        "after": comparison.after.name,
        "verdict": diffs.verdict,
        "complete": comparison.is_whole,
        "other_judge": bool(comparison.other_judge),
        "questions": len(comparison.pairs),
        "metrics": metrics_data(diffs),
        "without_set_aside": rest
        and {"verdict": rest.diffs.verdict, "metrics": metrics_data(rest.diffs)},
        "people": overlap_data(overlaps[0]) if overlaps else None,
        **{key: {"before": old[key], "after": new[key]} for key in new},
        "sensitivity": diffs.sensitivity and asdict(diffs.sensitivity),
        "fixed": ids(*FIXED),
        "broke": ids(*BROKE),
        "now_unreadable": ids("now unreadable"),
        "was_unreadable": ids("now readable"),
        "changed": ids("changed"),
        "only_before": comparison.only_before,
        "only_after": comparison.only_after,
        "edited": list(comparison.edited),
        "differences": asdict(differences)
        | {"tokens": tokens and {"before": tokens[0]._asdict(), "after": tokens[1]._asdict()}},
    }


def metrics_data(diffs: MetricDiffs) -> dict[str, Any]:
    return {metric: diff_data(diffs.metrics.get(metric)) for metric in diffs.metric_set.titles}


def diff_data(diff: Diff | None) -> dict[str, Any]:
    if diff is None:
        return dict.fromkeys(_DIFF_KEYS)
    points = map(float, (diff.before, diff.after, diff.change))
    spread = (diff.se, *(diff.interval or (None, None)))
    test = (diff.p.value, diff.holm_p, diff.p.is_exact, diff.groups, diff.verdict)
    return dict(zip(_DIFF_KEYS, (*points, *spread, *test), strict=True))


def scores_data(scores: MetricValues) -> dict[str, float | None]:
    return {metric: None if value is None else float(value) for metric, value in scores.items()}
