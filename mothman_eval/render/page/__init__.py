"""The report as one page."""

from mothman_eval.analysis.diagnosis import diagnose
from mothman_eval.analysis.differences import differences_of
from mothman_eval.analysis.failures import KINDS, typical
from mothman_eval.analysis.report import Report
from mothman_eval.render import answers, diagnosis, overlap, scores
from mothman_eval.render.notes import report_notes
from mothman_eval.render.page.parts import parts_values
from mothman_eval.render.page.questions import questions_data
from mothman_eval.render.templates import filled_page

_MODULES = (answers, diagnosis, overlap, scores)
_FUNCTIONS = (differences_of, typical)


def page(report: Report) -> str:
    comparisons = report.all_comparisons
    diagnoses = [diagnose(run) for run in report.runs if run.answered and run.is_labelled]
    return filled_page(
        "page",
        f"mothman: {scores.subject(report.runs)}",
        questions_data(report, diagnoses),
        {"partition_row": diagnosis.partition_row, "kind_row": diagnosis.kind_row},
        ["parts.css"],
        report=report,
        notes=list(report_notes(report.runs)),
        comparisons=comparisons,
        diagnoses=diagnoses,
        KINDS=KINDS,
        **parts_values(comparisons, report.audit),
        **{module.__name__.rpartition(".")[2]: module for module in _MODULES},
        **{function.__name__: function for function in _FUNCTIONS},
    )
