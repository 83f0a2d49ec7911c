"""A CSV row for each run and comparison: the run's scores, and then its diffs."""

from mothman_eval.files.csv_output import csv_bytes
from mothman_eval.gate.comparison import Comparison
from mothman_eval.report import Report
from mothman_eval.report.breakdown import metrics_and_classes
from mothman_eval.report.json_data import metrics_data, run_figures
from mothman_eval.report.scores import scored_runs

_DIFF_COLUMNS = ("diff", "se", "low", "high", "p", "p_holm", "verdict")
_COST_COLUMNS = ("cost", "cost_per_thousand", "latency_p50", "latency_p95")


def csv_report(report: Report) -> bytes:
    rows = []
    for run in scored_runs(report.runs):
        figures = run_figures(run)
        del figures["without_set_aside"]  # that is a row of its own
        figures = {
            key: each for key, each in figures.items() if key not in ("classes", "confusions")
        }
        costs = {key: figures.pop(key) for key in _COST_COLUMNS[:2]}
        costs |= {f"latency_{key}": each for key, each in figures.pop("latency").items()}
        scores = {"run": figures.pop("name"), **figures.pop("metrics"), **figures}
        diffs = [_diff_cells(each) for each in report.all_comparisons if each.after is run]
        rows += [scores | costs | cells for cells in diffs or [{}]]
    # The costs come last, so that the columns of earlier releases keep their places.
    columns = sorted(dict.fromkeys(c for row in rows for c in row), key=_COST_COLUMNS.__contains__)
    return csv_bytes([columns, *([row.get(column) for column in columns] for row in rows)])


def _diff_cells(comparison: Comparison) -> dict[str, object]:
    diffs = metrics_data(comparison.diffs)
    diffs = {key: diffs[key] for key in metrics_and_classes(comparison.after)["metrics"]}
    return {
        "compared_with": comparison.before.name,
        "compared_questions": len(comparison.pairs),
        **{f"{metric}_{key}": diffs[metric][key] for metric in diffs for key in _DIFF_COLUMNS},
    }
