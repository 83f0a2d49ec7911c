"""Show replies for a person to label, on the terminal or in a sheet, hiding the right answer."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence, Set
from pathlib import Path
from typing import Any

from mothman_eval.core import Item, Result, Run, text_of
from mothman_eval.datasets.answers import index_of_text, read_label_cell
from mothman_eval.datasets.case import Case, label_texts, labelled
from mothman_eval.datasets.choices import Choices
from mothman_eval.datasets.row import Row
from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files.csv_output import csv_bytes, escape_cell
from mothman_eval.files.records import Fields, check_distinct
from mothman_eval.files.tables import ID_NAMES, Layout, read_table
from mothman_eval.scorers import gives_verdicts
from mothman_eval.scorers.manual_labels import ManualLabels, ReplyKey, reply_key, typed_score
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.terminal import excerpt

_LONGEST_REPLY = 6000
_LONGEST_SPAN = 100
_WIDEST = 100
_MOST_LABELS = 30
NO_VERDICT = "none"
_LAYOUT = Layout(
    "label",
    "labels",
    key_column="label",
    other_names={"id": ID_NAMES, "label": ("answer", "entered"), "reply_hash": ()},
    may_map_ids=True,
)


def review_card(result: Result[Any], progress: str) -> str:
    case, score = result.case, result.score
    state = score.reason if score.answer is None else case.name_of(score.answer)
    span = f': "{excerpt(result.deciding_text, _LONGEST_SPAN)}"' if score.span else ""
    reading = f"{'Entered' if score.entered else 'Read'} as {state}{span}"
    return f"{reply_card(result, progress, _choice_lines(case))}\n\n{reading}"


def reply_card(result: Result[Any], progress: str, details: Iterable[str]) -> str:
    """Show a question, these details of it and its reply, with nothing of the score."""
    case, reply = result.case, result.text
    if len(reply) > _LONGEST_REPLY:
        half, cut = _LONGEST_REPLY // 2, len(reply) - _LONGEST_REPLY
        reply = f"{reply[:half]}\n[{cut:,} characters left out; --sheet has all]\n{reply[-half:]}"
    return "\n".join(
        [
            f"--- {case.id} ({progress})",
            _wrap(case.text, ""),
            *(_wrap(line, "  ") for line in details),
            "",
            # The bar keeps a reply's text from being mistaken for our own output.
            *(_wrap(line, "| ") for line in reply.strip().splitlines() or ["(empty)"]),
        ]
    )


def entry_line(result: Result[Any]) -> str:
    if (label := result.predicted) is None:
        return f"{result.case.id}: no verdict"
    parts = result.case.name_of(label), result.case.meaning_of(label)
    return f"{result.case.id}: {' = '.join(filter(None, parts))}"


def typed_answer(row: Row, typed: str) -> str | None:
    """Check the answer that a person typed. None means that the reply gives none."""
    if typed.lower() == NO_VERDICT and NO_VERDICT not in map(str.lower, row.labels):
        return None
    if (score := typed_score(row, typed)).answer is None:
        raise ValueError(
            f"{typed} cannot be read: {score.reason}.{did_you_mean(typed, row.labels)}"
        )
    return typed


def check_new_sheet(path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise MothmanError(f"The sheet is CSV, so {display_path(path)} must end in .csv.")
    if path.exists():
        raise MothmanError(f"{display_path(path)} exists, and may hold labels. Name another file.")


def save_review_sheet(results: Sequence[Result[Any]], path: Path) -> None:
    rows = [["id", "label", "reply", "question", "choices", "reason", "reply_hash"]]
    for result in results:
        case, reply = result.case, result.text
        choices = "\n".join(_choice_lines(case))
        reason, reply_hash = result.score.reason or "", reply_key(result.case, result.text)[1]
        rows.append([case.id, "", reply, case.text, choices, reason, reply_hash])
    write_atomically(path, csv_bytes(rows))


def load_review_sheet(path: Path, run: Run[Any], wanted: Sequence[Result[Any]]) -> ManualLabels:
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


def _read_label(row: Fields, case: Case | Row) -> int | str | None:
    if isinstance(case, Row):
        try:
            return typed_answer(case, row.text("label").strip())
        except ValueError as error:
            raise row.error(str(error)) from error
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
    return read_label_cell(
        row, "label", Choices(tuple(choices)), "1" if first_label == "1" else "0"
    )


def expected_text(case: Item) -> str:
    """Spell every answer that is right."""
    answers = (case.expected, *case.aliases)
    return " | ".join(case.meaning_of(each) or text_of(each) for each in answers)


def _choice_lines(case: Case | Row) -> list[str]:
    """List what a reviewer chooses from. To give a verdict, they need the right answer."""
    if isinstance(case, Row):
        if gives_verdicts(case.scorer):
            return [f"Expected: {expected_text(case)}"] if case.expected != "" else []
        return [f"Labels: {listed(case.labels, _MOST_LABELS)}"] if case.labels else []
    return labelled(case.as_shown.choices, case.first_label)


def _wrap(text: str, margin: str) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    wrapper = textwrap.TextWrapper(width, margin, margin)
    return "\n".join(wrapper.fill(line) or margin for line in text.split("\n"))
