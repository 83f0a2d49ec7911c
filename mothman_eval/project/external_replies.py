"""Score replies that were made elsewhere: a table of them, a mapping, or a submission."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from mothman_eval.brainteaser.submission import is_in_official_order, load_submission
from mothman_eval.core import Reply, Result, Run, normalized
from mothman_eval.datasets.case import CaseSet, ChoiceResult, ChoiceRun
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.json_format import from_python
from mothman_eval.files.records import Fields, check_distinct
from mothman_eval.files.tables import ID_NAMES, Layout, read_table, record_table
from mothman_eval.scorers.choice import read_result
from mothman_eval.scorers.choice.manual_labels import ManualLabels, with_manual_labels
from mothman_eval.storage import display_path

_MOST_TRIED = 100
_ENOUGH_TO_EXPECT_A_ZERO = 20
# A run, with a warning for each thing that had to be assumed.
Scored = tuple[ChoiceRun, list[str]]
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


def score_file(
    path: Path, case_set: CaseSet, first_label: str | None, model: str | None, entered: ManualLabels
) -> Scored:
    first, warnings = first_label or "0", []
    submitted = load_submission(path, case_set, first)
    if submitted and not is_in_official_order(case_set.cases, case_set.name):
        warnings.append(f"its lines are taken to be in the order of {case_set.name}.")
    results = submitted or _results(load_replies(path, case_set), path.name, case_set, first)
    run = Run(path.stem, case_set.info, results, {"first_label": first}, model, parameters={})
    return _finish(run, first_label, entered, warnings)


def score_replies(
    by_id: Mapping[str, str | None],
    case_set: CaseSet,
    first_label: str | None,
    entered: ManualLabels,
) -> Scored:
    first, place = first_label or "0", "The mapping of replies"
    replies = {}
    if by_id:
        document = from_python([{"id": key, "reply": reply} for key, reply in by_id.items()], place)
        replies = _replies_by_id(record_table(document, place, _REPLIES).rows, case_set, place)
    results = _results(replies, "the mapping", case_set, first)
    run = Run("replies", case_set.info, results, {"first_label": first}, None, parameters={})
    return _finish(run, first_label, entered, [])


def load_replies(path: Path, case_set: CaseSet) -> dict[str, Reply]:
    return _replies_by_id(read_table(path, _REPLIES).rows, case_set, display_path(path))


def _results(
    replies: Mapping[str, Reply], source: str, case_set: CaseSet, first_label: str
) -> tuple[ChoiceResult, ...]:
    return tuple(
        read_result(case, reply, first_label)
        if (reply := replies.get(case.id))
        else Result(case, error=f"no reply in {source}")
        for case in case_set.cases
    )


def _finish(
    run: ChoiceRun, first_label: str | None, entered: ManualLabels, warnings: list[str]
) -> Scored:
    """Apply the entered labels, and warn if the replies seem to count from another label."""
    if not first_label and (other := _likelier_first_label(run)):
        warnings.append(
            f"the replies were read as counting from 0, but they look as if they count from "
            f"{other}. Pass --first-label={other}, or --first-label=0 to confirm."
        )
    return with_manual_labels(run, entered), [f"{run.name}: warning: {each}" for each in warnings]


def _likelier_first_label(run: ChoiceRun) -> str | None:
    """Return "1" or "A" if replies read from 0 seem to count from it. The user must confirm."""
    if any(each.predicted == 0 and "0" in each.deciding_text for each in run.answered):
        return None
    for other in ("1", "A"):
        for each in run.unresolved[:_MOST_TRIED]:
            if each.reply and read_result(each.case, each.reply, other).predicted is not None:
                return other
    numbered = sum(any(map(str.isdigit, each.deciding_text)) for each in run.answered)
    return "1" if numbered >= _ENOUGH_TO_EXPECT_A_ZERO else None


def _replies_by_id(rows: Sequence[Fields], case_set: CaseSet, file: str) -> dict[str, Reply]:
    """Key the replies by id, as the cases spell it. A null is a failed call, and is left out."""
    ids = _case_ids(rows, case_set)
    check_distinct(zip(ids, rows, strict=True), "Keep one.")
    if unknown := [each for each in ids if each not in case_set.by_id]:
        absent = sorted(case_set.by_id.keys() - ids)
        raise MothmanError(
            f"{file} has ids that are not among the cases of {case_set.name}: "
            f"{listed(unknown)}."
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


def _case_ids(rows: Sequence[Fields], case_set: CaseSet) -> list[str]:
    """Return each row's case id. Its question replaces a missing id, and exposes a wrong one."""
    spelling = {case.id.casefold(): case.id for case in case_set.cases}
    by_question = defaultdict(list)
    for case in case_set.cases if "question" in rows[0].record else ():
        by_question[normalized(case.question)].append(case.id)
    ids = []
    for row in rows:
        asked = by_question.get(normalized(row.text("question")), [])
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
