"""Comparisons and diagnoses as JSON. Scripts depend on these keys."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from mothman_eval.analysis.comparison import BROKE, FIXED, Comparison
from mothman_eval.analysis.diagnosis import Diagnosis
from mothman_eval.analysis.differences import differences_of
from mothman_eval.analysis.diffs import Diff, Diffs
from mothman_eval.analysis.failures import KINDS, typical
from mothman_eval.analysis.overlap import overlaps_of
from mothman_eval.analysis.partitions import Partition
from mothman_eval.analysis.report import Report
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Result, Run, ids_of
from mothman_eval.files.runs import scores_data
from mothman_eval.render.overlap import overlap_data

_DIFF_KEYS = (
    *("before", "after", "diff", "se", "low", "high"),
    *("p", "p_holm", "p_exact", "groups", "verdict"),
)


def report_data(report: Report) -> dict[str, Any]:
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
        "metrics": scores_data(run.scores),
        "unresolved": run.count("unresolved"),
        "errors": run.count("error"),
        "tokens": run.tokens,
        "without_set_aside": set_aside_data(run),
    }


def set_aside_data(run: Run) -> dict[str, Any] | None:
    if not (rest := run.without_set_aside):
        return None
    return {"ids": list(run.set_aside_reasons), "metrics": scores_data(rest.scores)}


def comparison_data(comparison: Comparison) -> dict[str, Any]:
    ids = comparison.flipped_ids
    diffs, differences = comparison.diffs, differences_of(comparison)
    tokens, rest = differences.tokens, comparison.without_set_aside
    overlaps = overlaps_of([comparison.before, comparison.after])
    return {
        "before": comparison.before.name,
        "after": comparison.after.name,
        "verdict": diffs.finding,
        "complete": comparison.is_whole,
        "questions": len(comparison.pairs),
        "metrics": metrics_data(diffs),
        "without_set_aside": rest
        and {"verdict": rest.diffs.finding, "metrics": metrics_data(rest.diffs)},
        "people": overlap_data(overlaps[0]) if overlaps else None,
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


def metrics_data(diffs: Diffs) -> dict[str, Any]:
    return {metric: diff_data(diffs.metrics.get(metric)) for metric in METRICS}


def diff_data(diff: Diff | None) -> dict[str, Any]:
    if diff is None:
        return dict.fromkeys(_DIFF_KEYS)
    points = map(float, (diff.before, diff.after, diff.change))
    spread = (diff.se, *(diff.interval or (None, None)))
    test = (diff.p.value, diff.holm_p, diff.p.is_exact, diff.groups, diff.finding)
    return dict(zip(_DIFF_KEYS, (*points, *spread, *test), strict=True))


def diagnosis_data(diagnosis: Diagnosis) -> dict[str, Any]:
    return run_figures(diagnosis.run) | {
        "failures": len(diagnosis.failures),
        "partitions": list(map(_partition_data, diagnosis.partitions)),
        "kinds": [
            {
                "kind": kind.name,
                "title": KINDS[kind.name],
                "count": len(kind.results),
                "of_failures": kind.of_failures,
                "of_right_answers": kind.of_right_answers,
                **_members(kind.results),
            }
            for kind in diagnosis.kinds
        ],
        "positions": list(map(asdict, diagnosis.positions)),
        "unstable": diagnosis.run.unstable,
    }


def _partition_data(partition: Partition) -> dict[str, Any]:
    parts = [
        {
            "name": part.name,
            "answers": len(part.results),
            "failures": len(part.failed),
            "accuracy": part.accuracy,
            **_members(part.failed),
        }
        for part in partition.parts
    ]
    return {
        "name": partition.name,
        "explained": partition.explained,
        "p": partition.p,
        "weakest": partition.weakest.name,
        "parts": parts,
    }


def _members(failed: Sequence[Result]) -> dict[str, Any]:
    return {"ids": ids_of(failed), "typical": _replies(typical(failed))}


def _replies(results: Iterable[Result]) -> list[dict[str, Any]]:
    return [{"id": each.case.id, "reply": each.text} for each in results]
