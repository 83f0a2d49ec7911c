"""Replies made elsewhere: any table with a reply for each id, or for each question."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.core.request import Reply
from mothman_eval.core.text import folded
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.fields import Fields, check_distinct
from mothman_eval.files.table import read_table
from mothman_eval.files.table.layout import ID_NAMES, Layout
from mothman_eval.storage import shown

_REPLIES = Layout(
    "reply",
    "replies",
    key_column="reply",
    other_names={
        "id": ID_NAMES,
        "question": (),
        "reply": (
            *("response", "completion", "output", "generation", "prediction"),
            *("model reply", "model response", "model output", "model answer"),
        ),
        "finish_reason": ("stop reason",),
    },
    may_map_ids=True,
)


def load_replies(path: Path, case_set: CaseSet) -> dict[str, Reply]:
    """By the id as the cases spell it. A reply of null is a call that failed, and is left out."""
    rows = read_table(path, _REPLIES).rows
    by_question = "question" in rows[0].record and "id" not in rows[0].record
    ids = _ids_of_questions(rows, case_set) if by_question else [row.required("id") for row in rows]
    check_distinct(zip(ids, rows, strict=True), "Keep one.")
    known = {case.id.casefold(): case.id for case in case_set.cases}
    if strangers := [each for each in ids if each.casefold() not in known]:
        absent = sorted(set(known.values()) - {known.get(each.casefold()) for each in ids})
        raise MothmanError(
            f"{shown(path)} has ids that are not among the cases of {case_set.name}: "
            f"{listed(strangers)}."
            + (f" It has no reply for {listed(absent)}." if absent else "")
            + " Correct the ids, or name the right set with --cases."
        )
    replies = {}
    for case_id, row in zip(ids, rows, strict=True):
        if "reply" not in row.record:
            raise row.error(row.lacks("reply"))
        if row.record["reply"] is not None:
            finish_reason = row.text("finish_reason").strip() or None
            replies[known[case_id.casefold()]] = Reply(row.text("reply"), finish_reason)
    return replies


def _ids_of_questions(rows: Sequence[Fields], case_set: CaseSet) -> list[str]:
    ids = defaultdict(list)
    for case in case_set.cases:
        ids[folded(case.question)].append(case.id)
    found = []
    for row in rows:
        matches = ids[folded(row.required("question"))]
        if len(matches) != 1:
            raise row.error(
                f"it has no id, and {len(matches) or 'no'} cases of {case_set.name} have its "
                "question. Give each row an id; mothman data check --json lists them."
            )
        found += matches
    return found
