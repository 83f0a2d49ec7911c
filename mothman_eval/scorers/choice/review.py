"""Show replies for a person to label, on the terminal or in a sheet, hiding the right answer."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence, Set
from pathlib import Path

from mothman_eval.datasets.answers import index_of_text, read_label_cell
from mothman_eval.datasets.case import Case, ChoiceResult, ChoiceRun, label_texts, labelled
from mothman_eval.errors import did_you_mean
from mothman_eval.files.csv_output import csv_bytes, escape_cell
from mothman_eval.files.records import Fields, check_distinct
from mothman_eval.files.tables import ID_NAMES, Layout, read_table
from mothman_eval.scorers.choice.manual_labels import ManualLabels, ReplyKey, reply_key
from mothman_eval.storage import write_atomically
from mothman_eval.terminal import excerpt

_LONGEST_REPLY = 6000
_LONGEST_SPAN = 100
_WIDEST = 100
NO_VERDICT = "none"
_LAYOUT = Layout(
    "label",
    "labels",
    key_column="label",
    other_names={"id": ID_NAMES, "label": ("answer", "entered"), "reply_hash": ()},
    may_map_ids=True,
)


def review_card(result: ChoiceResult, progress: str) -> str:
    case, score, reply = result.case, result.score, result.text
    state = score.reason if score.answer is None else case.name_of(score.answer)
    span = f': "{excerpt(result.deciding_text, _LONGEST_SPAN)}"' if score.span else ""
    if len(reply) > _LONGEST_REPLY:
        half, cut = _LONGEST_REPLY // 2, len(reply) - _LONGEST_REPLY
        reply = f"{reply[:half]}\n[{cut:,} characters left out; --sheet has all]\n{reply[-half:]}"
    return "\n".join(
        [
            f"--- {case.id} ({progress})",
            _wrap(case.question, ""),
            *(_wrap(choice, "  ") for choice in _choice_lines(case)),
            "",
            # The bar keeps a reply's text from being mistaken for our own output.
            *(_wrap(line, "| ") for line in reply.strip().splitlines() or ["(empty)"]),
            "",
            f"{'Entered' if score.entered else 'Read'} as {state}{span}",
        ]
    )


def entry_line(result: ChoiceResult) -> str:
    if (label := result.predicted) is None:
        return f"{result.case.id}: no verdict"
    return f"{result.case.id}: {result.case.name_of(label)} = {result.case.meaning_of(label)}"


def save_review_sheet(results: Sequence[ChoiceResult], path: Path) -> None:
    rows = [["id", "label", "reply", "question", "choices", "reason", "reply_hash"]]
    for result in results:
        case, reply = result.case, result.text
        choices = "\n".join(_choice_lines(case))
        reason, reply_hash = result.score.reason or "", reply_key(result.case, result.text)[1]
        rows.append([case.id, "", reply, case.question, choices, reason, reply_hash])
    write_atomically(path, csv_bytes(rows))


def load_review_sheet(path: Path, run: ChoiceRun, wanted: Sequence[ChoiceResult]) -> ManualLabels:
    """Read a sheet's labels, numbered as the model saw them. Skip rows with an empty label."""
    rows = [row for row in read_table(path, _LAYOUT).rows if _is_filled_in(row)]
    by_id = {case_id.casefold(): repeats for case_id, repeats in run.by_case.items()}
    by_id |= {escape_cell(case_id): repeats for case_id, repeats in by_id.items()}
    under_review = {reply_key(each.case, each.text) for each in (*wanted, *run.entered)}
    entered, names = {}, []
    for row in rows:
        case_id = row.required("id")
        if not (repeats := by_id.get(case_id.casefold())):
            hint = did_you_mean(case_id, (key[0] for key in under_review))
            raise row.error(f"{run.name} has no reply to {case_id}.{hint}")
        replies = {reply_key(each.case, each.text): each for each in repeats}
        key = _reply_key_for(row, replies, under_review)
        entered[key] = _read_label(row, replies[key].case.as_shown)
        names.append((case_id if len(replies) == 1 else " ".join(key), row))
    check_distinct(names, "Keep one.")
    return entered


def _reply_key_for(row: Fields, keys: Iterable[ReplyKey], under_review: Set[ReplyKey]) -> ReplyKey:
    case_id, reply_hash = row.required("id"), row.text("reply_hash").strip()
    if not (named := {key for key in keys if reply_hash in ("", key[1])}):
        raise row.error(f"the reply to {case_id} has changed since this sheet was made.")
    if not (named := named & under_review):
        raise row.error(
            f"the reply to {case_id} is not under review. To label it, name it with --id."
        )
    if len(named) > 1:
        raise row.error(
            f"{len(named)} repeats of {case_id} are under review. Fill in a --sheet, whose "
            "reply_hash tells them apart."
        )
    return named.pop()


def _is_filled_in(row: Fields) -> bool:
    if "label" not in row.record:
        raise row.error(row.lacks("label"))
    return bool(row.text("label").strip())


def _read_label(row: Fields, case: Case) -> int | None:
    typed, choices, first_label = row.required("label"), case.choices, case.first_label
    quoted = index_of_text(typed, choices)
    if typed.lower() == NO_VERDICT:
        if quoted is not None:
            raise row.error(f"{typed} is also a choice's text. Give its label, or leave it empty.")
        return None
    if typed.isdecimal() and typed not in label_texts(len(choices), first_label):
        if quoted is not None:
            return quoted
        if first_label == "A":
            raise row.error("the choices of this run have letters, so give a letter as the label.")
    return read_label_cell(row, "label", choices, "1" if first_label == "1" else "0")


def _choice_lines(case: Case) -> list[str]:
    return labelled(case.as_shown.choices, case.first_label)


def _wrap(line: str, margin: str) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return textwrap.fill(line, width, initial_indent=margin, subsequent_indent=margin) or margin
