"""A prompt set's accepted baselines, each beside the one before, and the last beside the first."""

from collections.abc import Iterator
from typing import Any

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.history import BaselineHistory, Step
from mothman_eval.errors import listed
from mothman_eval.files.git import FETCH_HISTORY
from mothman_eval.files.runs import scores_data
from mothman_eval.render import findings
from mothman_eval.render.baselines import change
from mothman_eval.render.figures import metrics_data
from mothman_eval.render.scores import percent
from mothman_eval.render.terminal import as_lines, counted, excerpt, table
from mothman_eval.storage import shown

_HEADERS = ("Commit", "Date", "Overall", "Change", "Subject")
_LONGEST_SUBJECT = 40


def history_text(history: BaselineHistory) -> str:
    rows = [
        [
            step.commit or "uncommitted",
            step.date or "",
            percent(step.baseline.scores["overall"]),
            change(before, step.baseline) if before else "",
            excerpt(step.subject or "", _LONGEST_SUBJECT),
        ]
        for before, step in _with_previous(history)
    ]
    title = f"{history.name}: {counted(len(rows), 'accepted baseline')} in {shown(history.path)}"
    sections = [[title], table(_HEADERS, rows, text_columns=2).splitlines(), *_total(history)]
    return "\n\n".join(map(as_lines, filter(None, [*sections, list(history_notes(history))])))


def history_notes(history: BaselineHistory) -> Iterator[str]:
    if history.unreadable:
        yield f"Left out, as the baseline cannot be read there: {listed(history.unreadable)}."
    if history.is_shallow:
        yield f"This clone is shallow, so older baselines may be missing. {FETCH_HISTORY}"


def history_data(history: BaselineHistory) -> dict[str, Any]:
    first, last = history.steps[0].baseline, history.steps[-1].baseline
    return {
        "name": history.name,
        "baselines": [
            {
                "commit": step.commit,
                "date": step.date,
                "subject": step.subject,
                "metrics": scores_data(step.baseline.scores),
                "change": before and _change_data(before, step.baseline),
            }
            for before, step in _with_previous(history)
        ],
        "total": _change_data(first, last) if history.steps[1:] else None,
    }


def _with_previous(history: BaselineHistory) -> Iterator[tuple[Baseline | None, Step]]:
    return zip([None, *(step.baseline for step in history.steps)], history.steps, strict=False)


def _total(history: BaselineHistory) -> Iterator[list[str]]:
    """Small drops that were each within noise may add up to one that is not."""
    if steps := len(history.steps) - 1:
        first, last = history.steps[0].baseline, history.steps[-1].baseline
        yield [f"Total change over {counted(steps, 'step')}: {change(first, last)}"]
        if (diffs := first.diffs_to(last)).metrics:
            yield table(["Metric", *findings.DIFF_HEADERS], findings.diff_rows(diffs)).splitlines()


def _change_data(before: Baseline, after: Baseline) -> dict[str, Any]:
    diffs, edits = before.diffs_to(after), before.edits_to(after)
    return {
        "verdict": diffs.finding,
        "complete": before.has_same_questions(after),
        "questions": len(edits.unchanged),
        "metrics": metrics_data(diffs),
    }
