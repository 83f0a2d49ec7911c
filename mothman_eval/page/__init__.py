"""The HTML report: the scores and comparisons, the sections of other features, and every reply."""

from typing import Any

from mothman_eval.analyze import diagnose
from mothman_eval.analyze import report as diagnosis
from mothman_eval.analyze.failures import typical_results
from mothman_eval.auditing import audit_cases
from mothman_eval.auditing import report as audit
from mothman_eval.core import Run
from mothman_eval.datasets.case import CaseSet, cases_of, has_choices
from mothman_eval.datasets.case import ChoiceRun as ChoiceRun
from mothman_eval.gate.comparison import run_changes
from mothman_eval.memory import collection_paused
from mothman_eval.page import failures
from mothman_eval.page.cost_plot import cost_plot
from mothman_eval.page.questions import Questions
from mothman_eval.report import Report, costs, overlap, runs_by_cases, scores
from mothman_eval.report.html import parts_values, render_page
from mothman_eval.report.quotes import quote_answer

_SHARED_FILES = ("report/parts.css", "page/filters.js", "page/grid.js", "page/cards.js")


@collection_paused()
def html_report(report: Report, case_set: CaseSet | None = None) -> str:
    """Render the page. Its audit checks the labels of `case_set`, or else the runs' own."""
    comparisons, scored = report.all_comparisons, [r for r in report.runs if r.shares]
    diagnoses = list(map(diagnose, scored))
    questions = Questions(report, diagnoses)
    runs: list[Run[Any]] = list(filter(has_choices, scored))
    given = case_set if case_set and case_set.is_labelled else None
    return render_page(
        "page/page",
        f"mothman: {scores.subject(report.runs)}",
        questions.data,
        _SHARED_FILES,
        report=report,
        notes=list(scores.report_notes(report.runs)),
        comparisons=comparisons,
        diagnoses=diagnoses,
        audited=runs and audit_cases(given or cases_of(runs), runs, runs[-1].set_aside),
        audit=audit,
        costs=costs,
        plots=list(filter(None, map(cost_plot, runs_by_cases(report.runs)))),
        diagnosis=diagnosis,
        failures=failures,
        link_to=questions.link,
        overlap=overlap,
        scores=scores,
        quote_answer=quote_answer,
        run_changes=run_changes,
        typical_results=typical_results,
        **parts_values(comparisons),
    )
