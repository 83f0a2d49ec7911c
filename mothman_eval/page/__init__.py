"""The HTML report: the scores and comparisons, the sections of other features, and every reply."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from mothman_eval.analyze import Diagnosis, diagnose
from mothman_eval.analyze import report as diagnosis
from mothman_eval.analyze.failures import FAILURE_KINDS, typical_results
from mothman_eval.auditing import audit_cases
from mothman_eval.auditing import report as audit
from mothman_eval.brainteaser import TITLES, group_and_variant, group_name
from mothman_eval.core import Item, Result, Run, text_of
from mothman_eval.datasets.case import (
    MOST_CHOICES,
    Case,
    CaseSet,
    cases_of,
    first_label_of,
    has_choices,
    label_texts,
)
from mothman_eval.datasets.case import ChoiceRun as ChoiceRun
from mothman_eval.gate.comparison import NOT_KEPT, run_changes
from mothman_eval.page.cost_plot import cost_plot
from mothman_eval.report import Report, costs, overlap, runs_by_cases, scores
from mothman_eval.report.breakdown import breakdown_tables
from mothman_eval.report.comparison import quote_answer
from mothman_eval.report.html import parts_values, render_page


def html_report(report: Report, case_set: CaseSet | None = None) -> str:
    """Render the page. Its audit checks the labels of `case_set`, or else the runs' own."""
    comparisons, scored = report.all_comparisons, [r for r in report.runs if r.shares]
    diagnoses = list(map(diagnose, scored))
    runs: list[Run[Any]] = list(filter(has_choices, scored))
    given = case_set if case_set and case_set.is_labelled else None
    return render_page(
        "page/page",
        f"mothman: {scores.subject(report.runs)}",
        _questions_data(report, diagnoses),
        {
            "weak_spot_row": diagnosis.weak_spot_row,
            "partition_row": diagnosis.partition_row,
            "kind_row": diagnosis.kind_row,
        },
        ["report/parts.css"],
        report=report,
        notes=list(scores.report_notes(report.runs)),
        comparisons=comparisons,
        diagnoses=diagnoses,
        audited=runs and audit_cases(given or cases_of(runs), runs, runs[-1].set_aside),
        FAILURE_KINDS=FAILURE_KINDS,
        audit=audit,
        breakdown_tables=breakdown_tables,
        costs=costs,
        plots=list(filter(None, map(cost_plot, runs_by_cases(report.runs)))),
        diagnosis=diagnosis,
        overlap=overlap,
        scores=scores,
        quote_answer=quote_answer,
        run_changes=run_changes,
        typical_results=typical_results,
        **parts_values(comparisons),
    )


def _unjudged_cases(runs: Sequence[Run[Any]]) -> dict[str, list[Item]]:
    """List the cases of the runs that have no judge, by id."""
    found = defaultdict(list)
    for result in (result for run in runs if not run.judge for result in run.results):
        found[result.case.id.casefold()].append(result.case)
    return found


def _questions_data(report: Report, diagnoses: Sequence[Diagnosis]) -> dict[str, Any]:
    """Return the data for the page's script: each question, with every run's answers to it."""
    runs = [*report.runs, *(each.before for each in report.with_baselines)]
    kinds = {id(each.result): each.kinds for found in diagnoses for each in found.failures}
    questions: dict[object, dict[str, Any]] = {}
    # A question without its choices goes on the card that has them.
    unjudged = _unjudged_cases(runs) if any(run.judge for run in runs) else {}
    for number, run in enumerate(runs):
        for result in run.results:
            case = result.case
            alike = unjudged.get(case.id.casefold(), ())
            shown = next(filter(case.is_same_question, alike), case)
            if (key := shown.identity) not in questions:
                questions[key] = _question(shown) | {"answers": [[] for _ in runs]}
            questions[key]["answers"][number].append(_answer(result, kinds))
    names = [run.name for run in runs]
    return {
        "runs": [
            {"name": r.name, "labels": label_texts(MOST_CHOICES, first_label_of(r))} for r in runs
        ],
        "pairs": [
            [names.index(run.name) for run in (each.before, each.after)]
            for each in report.all_comparisons
        ],
        "kinds": FAILURE_KINDS,
        "questions": list(questions.values()),
    }


def _question(item: Item) -> dict[str, Any]:
    data = {"id": item.id, "text": item.text, "label": item.expected, "tags": dict(item.tags)}
    if not isinstance(item, Case):
        shown = {**item.context, "Expected": item.expected, "Also right": item.aliases or None}
        lines = [
            f"{name}: {text_of(value)}"
            for name, value in shown.items()
            if text_of(value) and name.lower() not in item.tags
        ]
        own_group, variant = group_and_variant(item.id)
        is_variant = own_group == item.group
        group, title = (group_name(item.id), TITLES[variant]) if is_variant else (item.id, "Base")
        return data | {"group": group, "variant": title, "choices": [], "details": lines}
    group = group_name(item.id) if item.has_variants else item.id
    return data | {"group": group, "variant": TITLES[item.variant], "choices": item.choices}


def _answer(result: Result, kinds: Mapping[int, Sequence[str]]) -> dict[str, Any]:
    # Split the reply here, because the script would count the span in UTF-16 units.
    text, (start, end) = result.text, result.score.span or (0, 0)
    is_kept = result.reply and result.reply is not NOT_KEPT
    said = [each.reply for each in result.exchanges if each.reply is not None]
    optional = {
        "said": said if said != [text] else None,
        "reply": is_kept and [text[:start].lstrip(), text[start:end], text[end:].rstrip()],
        "reason": result.score.reason or result.error,
        "judged": result.case.is_judged,
        "entered": result.score.entered,
        "order": isinstance(result.case, Case) and result.case.order,
        "kinds": kinds.get(id(result)),
    }
    present = {key: value for key, value in optional.items() if value}
    is_choice = isinstance(result.case, Case) or result.predicted is None
    predicted = result.predicted if is_choice else text_of(result.predicted)
    return {"status": result.status, "predicted": predicted, **present}
