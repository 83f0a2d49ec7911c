"""Replies or a submission made elsewhere → run."""

from collections.abc import Mapping
from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.core.entered import Entered, run_with_entered
from mothman_eval.core.request import Reply
from mothman_eval.core.run import Result, Run
from mothman_eval.files.replies import load_replies, replies_in_memory
from mothman_eval.files.submission import is_in_official_order, load_submission

_MOST_TRIED = 100
_ENOUGH_TO_EXPECT_A_ZERO = 20


# A run, with a warning for each thing that had to be assumed.
Scored = tuple[Run, list[str]]


def score_file(
    path: Path, case_set: CaseSet, first_label: str | None, model: str | None, entered: Entered
) -> Scored:
    first, warnings = first_label or "0", []
    submitted = load_submission(path, case_set, first)
    if submitted and not is_in_official_order(case_set.cases, case_set.name):
        warnings.append(f"its lines are taken to be in the order of {case_set.name}.")
    results = submitted or _read(load_replies(path, case_set), path.name, case_set, first)
    run = Run(path.stem, case_set.info, results, first, model, parameters={})
    return _scored(run, first_label, entered, warnings)


def score_replies(
    by_id: Mapping[str, str | None], case_set: CaseSet, first_label: str | None, entered: Entered
) -> Scored:
    first = first_label or "0"
    results = _read(replies_in_memory(by_id, case_set), "the mapping", case_set, first)
    return _scored(
        Run("replies", case_set.info, results, first, None, {}), first_label, entered, []
    )


def _read(
    replies: Mapping[str, Reply], source: str, case_set: CaseSet, first_label: str
) -> tuple[Result, ...]:
    return tuple(
        Result.of(case, reply, first_label)
        if (reply := replies.get(case.id))
        else Result(case, error=f"no reply in {source}")
        for case in case_set.cases
    )


def _scored(run: Run, first_label: str | None, entered: Entered, warnings: list[str]) -> Scored:
    if not first_label and (other := _likelier_first_label(run)):
        warnings.append(
            f"the replies were read as counting from 0, but they look as if they count from "
            f"{other}. Pass --first-label={other}, or --first-label=0 to confirm."
        )
    return run_with_entered(run, entered), [f"{run.name}: warning: {each}" for each in warnings]


def _likelier_first_label(run: Run) -> str | None:
    """Replies that were read from 0 may count from 1 or A. It is a sign only: the user must say."""
    if any(each.predicted == 0 and "0" in each.deciding_text for each in run.answered):
        return None
    for other in ("1", "A"):
        for each in run.unresolved[:_MOST_TRIED]:
            if each.reply and Result.of(each.case, each.reply, other).predicted is not None:
                return other
    numbered = sum(any(map(str.isdigit, each.deciding_text)) for each in run.answered)
    return "1" if numbered >= _ENOUGH_TO_EXPECT_A_ZERO else None
