"""One CSV row a run: its scores, and then its diffs from the run that it was compared with."""

from mothman_eval.analysis.report import Report
from mothman_eval.core.metrics import METRICS
from mothman_eval.files.table.writing import csv_bytes
from mothman_eval.render.figures import diff_data, run_figures

_DIFF_COLUMNS = ("diff", "se", "low", "high", "p", "p_holm", "verdict")


def spreadsheet(report: Report) -> bytes:
    comparisons = {each.after.name: each for each in report.all_comparisons}
    rows = []
    for run in report.runs:
        figures = run_figures(run)
        row = {"run": figures.pop("name"), **figures.pop("metrics"), **figures}
        if comparison := comparisons.get(run.name):
            diffs = comparison.diffs
            row |= {"compared_with": comparison.before.name, "verdict": diffs.finding}
            row["compared_questions"] = len(comparison.pairs)
            for metric in METRICS:
                diff = diff_data(diffs.metrics.get(metric))
                row |= {f"{metric}_{column}": diff[column] for column in _DIFF_COLUMNS}
        rows.append(row)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    return csv_bytes([columns, *([row.get(column) for column in columns] for row in rows)])
