"""Every question with each run's replies, as the page's script takes them."""

from collections.abc import Mapping, Sequence
from typing import Any

from mothman_eval.analysis.baseline import NOT_KEPT
from mothman_eval.analysis.diagnosis import Diagnosis
from mothman_eval.analysis.failures import KINDS
from mothman_eval.analysis.report import Report
from mothman_eval.core.case import MOST_CHOICES, Case, group_name
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.prompt_set import label_texts
from mothman_eval.core.run import Result


def questions_data(report: Report, diagnoses: Sequence[Diagnosis]) -> dict[str, Any]:
    runs = [*report.runs, *(each.before for each in report.with_baselines)]
    kinds = {id(each.result): each.kinds for found in diagnoses for each in found.failures}
    questions: dict[object, dict[str, Any]] = {}
    for number, run in enumerate(runs):
        for result in run.results:
            key = result.case.identity
            if key not in questions:
                questions[key] = _question(result.case) | {"answers": [[] for _ in runs]}
            questions[key]["answers"][number].append(_answer(result, kinds))
    names = [run.name for run in runs]
    return {
        "runs": [
            {"name": r.name, "labels": label_texts(MOST_CHOICES, r.first_label)} for r in runs
        ],
        "pairs": [
            [names.index(run.name) for run in (each.before, each.after)]
            for each in report.all_comparisons
        ],
        "kinds": KINDS,
        "questions": list(questions.values()),
    }


def _question(case: Case) -> dict[str, Any]:
    return {
        "id": case.id,
        "group": group_name(case.id) if case.has_variants else case.id,
        "variant": METRICS[case.variant],
        "text": case.question,
        "choices": case.choices,
        "label": case.label,
        "tags": dict(case.tags),
    }


def _answer(result: Result, kinds: Mapping[int, Sequence[str]]) -> dict[str, Any]:
    # Cut here, as the script would count the span in UTF-16 units.
    text, (start, end) = result.text, result.reading.span or (0, 0)
    is_kept = result.reply and result.reply is not NOT_KEPT
    optional = {
        "reply": is_kept and [text[:start].lstrip(), text[start:end], text[end:].rstrip()],
        "reason": result.reading.reason or result.error,
        "entered": result.reading.entered,
        "order": result.order,
        "kinds": kinds.get(id(result)),
    }
    present = {key: value for key, value in optional.items() if value}
    return {"status": result.status, "predicted": result.predicted, **present}
