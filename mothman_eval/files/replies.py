"""Replies made elsewhere: any table with a reply for each id, or for each question."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.core.request import Reply
from mothman_eval.core.text import folded
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.fields import Fields, check_distinct
from mothman_eval.files.json_values import value_of
from mothman_eval.files.table import read_table
from mothman_eval.files.table.layout import ID_NAMES, Layout
from mothman_eval.files.table.records import record_table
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
    return _replies(read_table(path, _REPLIES).rows, case_set, shown(path))


def replies_in_memory(by_id: Mapping[str, str | None], case_set: CaseSet) -> dict[str, Reply]:
    place = "The mapping of replies"
    document = value_of([{"id": key, "reply": reply} for key, reply in by_id.items()], place)
    return _replies(record_table(document, place, _REPLIES).rows, case_set, place) if by_id else {}


def _replies(rows: Sequence[Fields], case_set: CaseSet, file: str) -> dict[str, Reply]:
    """By the id as the cases spell it. A reply of null is a call that failed, and is left out."""
    ids = _ids(rows, case_set)
    check_distinct(zip(ids, rows, strict=True), "Keep one.")
    known = {case.id for case in case_set.cases}
    if strangers := [each for each in ids if each not in known]:
        absent = sorted(known - set(ids))
        raise MothmanError(
            f"{file} has ids that are not among the cases of {case_set.name}: "
            f"{listed(strangers)}."
            + (f" It has no reply for {listed(absent)}." if absent else "")
            + " Correct the ids, or name the right set with --cases."
        )
    replies = {case_id: _reply(row) for case_id, row in zip(ids, rows, strict=True)}
    return {case_id: reply for case_id, reply in replies.items() if reply}


def _reply(row: Fields) -> Reply | None:
    if "reply" not in row.record:
        raise row.error(row.lacks("reply"))
    finish_reason = row.text("finish_reason").strip()
    if len(finish_reason.split()) > 2:
        raise row.error("finish_reason holds a sentence. Put double quotes round the whole reply.")
    return None if row.record["reply"] is None else Reply(row.text("reply"), finish_reason or None)


def _ids(rows: Sequence[Fields], case_set: CaseSet) -> list[str]:
    """A row's question stands in for a missing id, and shows up an id that has slipped."""
    spelling = {case.id.casefold(): case.id for case in case_set.cases}
    by_question = defaultdict(list)
    for case in case_set.cases if "question" in rows[0].record else ():
        by_question[folded(case.question)].append(case.id)
    ids = []
    for row in rows:
        asked = by_question.get(folded(row.text("question")), [])
        if "id" in rows[0].record or not by_question:
            typed = row.required("id")
            key = typed.casefold()
            ids.append(spelling.get(key) or spelling.get(key.removesuffix(".0"), typed))
            if asked and ids[-1] not in asked:
                raise row.error(f"the id is {typed}, but the question is that of {asked[0]}.")
        elif len(asked) == 1:
            ids += asked
        else:
            raise row.error(
                f"it has no id, and {len(asked) or 'no'} cases of {case_set.name} have its "
                "question. Give each row an id; mothman data check --json lists them."
            )
    return ids
