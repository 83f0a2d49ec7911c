"""Replies or a submission made elsewhere → run."""

from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.core.entered import Entered, run_with_entered
from mothman_eval.core.run import Result, Run
from mothman_eval.files.replies import load_replies
from mothman_eval.files.submission import load_submission

_MOST_TRIED = 100
_ENOUGH_TO_EXPECT_A_ZERO = 20


def score_file(
    path: Path, case_set: CaseSet, first_label: str, model: str | None, entered: Entered
) -> Run:
    results = load_submission(path, case_set, first_label) or _read(path, case_set, first_label)
    run = Run(path.stem, case_set.info, results, first_label, model, parameters={})
    return run_with_entered(run, entered)


def _read(path: Path, case_set: CaseSet, first_label: str) -> tuple[Result, ...]:
    replies = load_replies(path, case_set)
    return tuple(
        Result.of(case, reply, first_label)
        if (reply := replies.get(case.id))
        else Result(case, error=f"no reply in {path.name}")
        for case in case_set.cases
    )


def likelier_first_label(run: Run) -> str | None:
    """Replies that were read from 0 may count from 1 or A. It is a sign only: the user must say."""
    if any(each.predicted == 0 and "0" in each.deciding_text for each in run.answered):
        return None
    for other in ("1", "A"):
        for each in run.unresolved[:_MOST_TRIED]:
            if each.reply and Result.of(each.case, each.reply, other).predicted is not None:
                return other
    numbered = sum(any(map(str.isdigit, each.deciding_text)) for each in run.answered)
    return "1" if numbered >= _ENOUGH_TO_EXPECT_A_ZERO else None
