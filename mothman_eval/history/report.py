"""Report a baseline history as text or JSON: the change at each step, and in total."""

from collections.abc import Iterator
from typing import Any

from mothman_eval.errors import listed, pluralize
from mothman_eval.gate.baseline import Baseline
from mothman_eval.gate.comparison import other_judge
from mothman_eval.gate.remarks import describe_change
from mothman_eval.history import BaselineHistory, Step
from mothman_eval.history.git import FETCH_HISTORY
from mothman_eval.report import phrases
from mothman_eval.report.json_data import metrics_data, scores_data
from mothman_eval.storage import display_path
from mothman_eval.terminal import as_lines, excerpt, percent, table

_HEADERS = ("Commit", "Date", "Overall", "Change", "Subject")
_LONGEST_SUBJECT = 40


def history_text(history: BaselineHistory) -> str:
    rows = [
        [
            step.commit or "uncommitted",
            step.date or "",
            percent(step.baseline.metrics["overall"]),
            describe_change(before, step.baseline) if before else "",
            excerpt(step.subject or "", _LONGEST_SUBJECT),
        ]
        for before, step in _with_previous(history)
    ]
    count = pluralize(len(rows), "accepted baseline")
    sections = [
        [f"{history.name}: {count} in {display_path(history.path)}"],
        table(_HEADERS, rows, text_columns=2).splitlines(),
        *_total_change(history),
        list(history_notes(history)),
    ]
    return "\n\n".join(map(as_lines, filter(None, sections)))


def history_notes(history: BaselineHistory) -> Iterator[str]:
    if history.unreadable:
        yield f"Left out, as the baseline cannot be read there: {listed(history.unreadable)}."
    if history.is_shallow:
        yield f"This clone is shallow, so older baselines may be missing. {FETCH_HISTORY}"


def history_data(history: BaselineHistory) -> dict[str, Any]:
    """Return a baseline history as JSON data.

    It has `name`, `baselines[].{commit,date,subject,metrics,change}` and `total`. A change and the
    total have `verdict`, `complete`, `questions` and `metrics`, as in a comparison.
    """
    first, last = history.steps[0].baseline, history.steps[-1].baseline
    return {
        "name": history.name,
        "baselines": [
            {
                "commit": step.commit,
                "date": step.date,
                "subject": step.subject,
                "metrics": scores_data(step.baseline.metrics),
                "change": before and _change_data(before, step.baseline),
            }
            for before, step in _with_previous(history)
        ],
        "total": _change_data(first, last) if history.steps[1:] else None,
    }


def _with_previous(history: BaselineHistory) -> Iterator[tuple[Baseline | None, Step]]:
    return zip([None, *(step.baseline for step in history.steps)], history.steps, strict=False)


def _total_change(history: BaselineHistory) -> Iterator[list[str]]:
    """Compare the last baseline with the first, since drops within noise can add up."""
    if steps := len(history.steps) - 1:
        first, last = history.steps[0].baseline, history.steps[-1].baseline
        yield [f"Total change over {pluralize(steps, 'step')}: {describe_change(first, last)}"]
        if (diffs := first.diffs_to(last)).metrics:
            yield table(["Metric", *phrases.DIFF_HEADERS], phrases.diff_rows(diffs)).splitlines()


def _change_data(before: Baseline, after: Baseline) -> dict[str, Any]:
    diffs, edits = before.diffs_to(after), before.edits_to(after)
    return {
        "verdict": diffs.verdict,
        "complete": before.has_same_questions(after),
        "other_judge": bool(other_judge(before.answer_format, after.answer_format)),
        "questions": len(edits.unchanged),
        "metrics": metrics_data(diffs),
    }
