"""Score replies that were made elsewhere: a table of them, a mapping, or a submission.

The table has `id`, `reply` and optionally `finish_reason`. `reply` may be called `response`,
`completion`, `output` or `prediction`, and `--reply-column` names any other column, which the
cases' own table may hold. A `question` column can take the place of `id`. YAML or JSON may be plain
`ID: REPLY` pairs.

An empty reply is unresolved. A null or missing one makes the run partial, with exit status 1. An
unknown or repeated id gives exit status 2.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mothman_eval.brainteaser.submission import is_in_official_order, load_submission
from mothman_eval.config import Settings
from mothman_eval.core import Dataset, Item, Reply, Result, Run, Score, normalized, text_of
from mothman_eval.datasets.case import Case, CaseSet, ChoiceRun
from mothman_eval.datasets.columns import Columns, cell_at, layout_for
from mothman_eval.errors import MothmanError, ReplyError, listed
from mothman_eval.files.json_format import from_python
from mothman_eval.files.records import Fields, Record, Value, check_distinct, typed_value
from mothman_eval.files.tables import ID_NAMES, Layout, read_table, record_table
from mothman_eval.project import configured_labels, configured_scorer, scorer_of
from mothman_eval.project.judges import judge_of, scoring_of
from mothman_eval.project.judges.replies import JudgedReplies
from mothman_eval.report.unresolved import misreading_note
from mothman_eval.scorers import CHOICE
from mothman_eval.scorers.choice import ChoiceScorer, read_result
from mothman_eval.scorers.manual_labels import ManualLabels, with_manual_labels
from mothman_eval.storage import display_path

_MOST_TRIED = 100
_ENOUGH_TO_EXPECT_A_ZERO = 20
# A run, with a warning for each thing that had to be assumed.
Scored = tuple[Run[Any], list[str]]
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


@dataclass(frozen=True)
class ReplyFormat:
    """How replies that were made elsewhere are to be read."""

    scorer: Callable[..., Score] = field(default_factory=ChoiceScorer)
    entered: ManualLabels = field(default_factory=dict)
    first_label: str | None = None
    answer_field: str = ""
    judged: JudgedReplies | None = None


def reply_format(
    cases: Dataset[Any], settings: Settings, first_label: str | None, answer_field: str | None
) -> ReplyFormat:
    judge, settings = judge_of(cases, settings)
    scorer = configured_scorer(cases, answer_field or "", settings, judge)
    judged = JudgedReplies(judge, scorer, settings) if judge else None
    return ReplyFormat(scorer, configured_labels(settings), first_label, answer_field or "", judged)


def score_file(
    path: Path, cases: Dataset[Any], form: ReplyFormat, column: str | None = None
) -> Scored:
    """Score a table of replies, or a submission. `column` names the replies' column."""
    warnings, submitted = [], None
    if isinstance(cases, CaseSet) and not column:
        submitted = load_submission(path, cases, form.first_label or "0")
    if submitted and not is_in_official_order(cases.cases, cases.name):
        warnings.append(f"its lines are taken to be in the order of {cases.name}.")
    results = submitted or _results(load_replies(path, cases, column), path.name, cases, form)
    return _finish(path.stem, cases, results, form, warnings)


def score_replies(
    by_id: Mapping[str, str | None], cases: Dataset[Any], form: ReplyFormat
) -> Scored:
    place, replies = "The mapping of replies", {}
    if by_id:
        document = from_python([{"id": key, "reply": reply} for key, reply in by_id.items()], place)
        replies = _replies_by_id(record_table(document, place, _REPLIES).rows, cases, place)
    return _finish("replies", cases, _results(replies, "the mapping", cases, form), form, [])


def load_replies(path: Path, cases: Dataset[Any], column: str | None = None) -> dict[str, Reply]:
    file, inputs = display_path(path), list(cases.cases[0].inputs)
    if not column:
        asked = {"question": inputs[:1]} if len(inputs) == 1 else {}
        layout = replace(_REPLIES, other_names={**_REPLIES.other_names, **asked})
        return _replies_by_id(read_table(path, layout).rows, cases, file)
    rows = read_table(path, layout_for({"expected": column})).rows
    columns = Columns(rows, file)
    found = {"reply": columns.require(column, "as that of the replies")}
    for key, usual in {"id": ("id", *ID_NAMES), "finish_reason": ("finish_reason",)}.items():
        if each := next(filter(None, map(columns.find, usual)), None):
            found[key] = each
    # A table that holds the cases too, in their order, needs no ids.
    names = [name for name in inputs if columns.find(name) and name != "choices"]
    asked_in = [columns.require(name, "among the cases") for name in names]
    texts = [[_cell_text(cell_at(row.record, each)) for each in asked_in] for row in rows]
    own = [[normalized(text_of(case.inputs[name])) for name in names] for case in cases]
    is_own_table = bool(names) and texts == own
    for number, row in enumerate(rows):
        cells = {key: cell_at(row.record, each) for key, each in found.items()}
        if is_own_table:
            cells["id"] = cases.cases[number].id
        elif len(asked_in) == 1:
            cells["question"] = cell_at(row.record, asked_in[0])
        row.record = Record(cells)
    return _replies_by_id(rows, cases, file)


def _cell_text(cell: Value) -> str:
    return normalized(text_of(typed_value(cell)))


def _results(
    replies: Mapping[str, Reply], source: str, cases: Dataset[Any], form: ReplyFormat
) -> tuple[Result[Any], ...]:
    if form.judged:
        return form.judged.results(replies, source, cases)

    def result_of(case: Item) -> Result[Any]:
        if not (reply := replies.get(case.id)):
            return Result(case, error=f"no reply in {source}")
        shown = case.presented({"first_label": form.first_label or "0"}, None, 0)
        try:
            return Result(shown, reply, form.scorer(shown, reply))
        except ReplyError as error:
            if isinstance(case, Case):
                raise
            return Result(case, error=str(error))

    return tuple(map(result_of, cases))


def _finish(
    name: str,
    cases: Dataset[Any],
    results: tuple[Result[Any], ...],
    form: ReplyFormat,
    warnings: list[str],
) -> Scored:
    """Apply the entered labels, and warn if the replies seem to count from another label."""
    answer_format = {
        "first_label": form.first_label or "0",
        **({"answer_field": form.answer_field} if form.answer_field else {}),
        **scoring_of(cases, form.judged.judge if form.judged else None),
    }
    run = Run(name, cases.info, results, answer_format, None, parameters={})
    warnings = [f"{name}: warning: {each}" for each in warnings]
    if scorer_of(cases) == CHOICE and not form.first_label:
        if note := misreading_note(run):
            warnings.append(f"{name}: {note}")
        elif other := _likelier_first_label(run):
            warnings.append(
                f"{name}: warning: the replies were read as counting from 0, but they look as if "
                f"they count from {other}. Pass --first-label={other}, or --first-label=0 to "
                "confirm."
            )
    return with_manual_labels(run, form.entered), warnings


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


def _replies_by_id(rows: Sequence[Fields], case_set: Dataset[Any], file: str) -> dict[str, Reply]:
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
    if (value := row.record["reply"]) is None:
        return None
    # A reply that is JSON may be stored as an object.
    text = row.text("reply") if isinstance(value, str) else text_of(typed_value(value))
    return Reply(text, finish_reason or None)


def _case_ids(rows: Sequence[Fields], case_set: Dataset[Any]) -> list[str]:
    """Return each row's case id. Its question replaces a missing id, and exposes a wrong one."""
    spelling = {case.id.casefold(): case.id for case in case_set.cases}
    by_question = defaultdict(list)
    for case in case_set.cases if "question" in rows[0].record else ():
        by_question[normalized(case.text)].append(case.id)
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
