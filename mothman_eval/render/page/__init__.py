"""The report as one page."""

from mothman_eval.analysis.diagnosis import diagnose
from mothman_eval.analysis.differences import differences_of
from mothman_eval.analysis.failures import KINDS, typical
from mothman_eval.analysis.report import Report
from mothman_eval.core.metrics import METRICS
from mothman_eval.render import answers, audit, diagnosis, findings, overlap, scores, word_diff
from mothman_eval.render.notes import report_notes
from mothman_eval.render.page.axis import Axis
from mothman_eval.render.page.questions import questions_data
from mothman_eval.render.templates import filled_page
from mothman_eval.render.terminal import excerpt

_MOST_SHOWN = 100
_MODULES = (answers, audit, diagnosis, findings, overlap, scores, word_diff)
_FUNCTIONS = (differences_of, typical, excerpt)


def page(report: Report) -> str:
    comparisons = report.all_comparisons
    diagnoses = [diagnose(run) for run in report.runs if run.answered and run.is_labelled]
    return filled_page(
        "page",
        f"mothman: {scores.subject(report.runs)}",
        questions_data(report, diagnoses),
        {"partition_row": diagnosis.partition_row, "kind_row": diagnosis.kind_row},
        report=report,
        notes=list(report_notes(report.runs)),
        comparisons=comparisons,
        axis=Axis.around(diff for each in comparisons for diff in each.diffs.metrics.values()),
        diagnoses=diagnoses,
        MOST_SHOWN=_MOST_SHOWN,
        METRICS=METRICS,
        KINDS=KINDS,
        **{module.__name__.rpartition(".")[2]: module for module in _MODULES},
        **{function.__name__: function for function in _FUNCTIONS},
    )
