"""A table of replies for a person to label, and the labels in one that comes back."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from mothman_eval.core.entered import Entered, entry_key
from mothman_eval.core.prompt_set import label_texts, labelled
from mothman_eval.core.run import Result, Run
from mothman_eval.core.text import encodable
from mothman_eval.errors import did_you_mean
from mothman_eval.files.answers import index_of_text, read_label_cell
from mothman_eval.files.fields import Fields, check_distinct
from mothman_eval.files.table import read_table
from mothman_eval.files.table.layout import ID_NAMES, Layout
from mothman_eval.storage import write_atomically

NO_VERDICT = "none"

_LAYOUT = Layout(
    "label",
    "labels",
    key_column="label",
    other_names={"id": ID_NAMES, "label": ("answer", "entered"), "reply_hash": ()},
    may_map_ids=True,
)
_FORMULA_STARTS = ("=", "+", "-", "@")


def save_review_sheet(results: Sequence[Result], first_label: str, path: Path) -> None:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["id", "label", "reply", "question", "choices", "reason", "reply_hash"])
    for result in results:
        case, reply = result.case, result.reply.text if result.reply else ""
        choices = labelled(case.choices, first_label)
        cells = [case.id, "", reply, case.question, "\n".join(choices), result.reading.reason or ""]
        writer.writerow([*map(_as_text, cells), entry_key(result, first_label)[1]])
    # Without the mark, Excel takes the file for Windows-1252.
    write_atomically(path, sheet.getvalue().encode("utf-8-sig"))


def load_review_sheet(path: Path, run: Run, wanted: Sequence[Result]) -> Entered:
    """Numbers count as the model saw them. A row with an empty label is left for later."""
    rows = [row for row in read_table(path, _LAYOUT).rows if _is_filled_in(row)]
    check_distinct(((row.required("id"), row) for row in rows), "Keep one.")
    by_id = {each.case.id.casefold(): each for each in run.answered}
    by_id |= {_as_text(case_id): each for case_id, each in by_id.items()}
    open_ids = {each.case.id for each in (*wanted, *run.entered)}
    entered = {}
    for row in rows:
        case_id = row.required("id")
        if not (result := by_id.get(case_id.casefold())):
            hint = did_you_mean(case_id, open_ids)
            raise row.error(f"{run.name} has no reply to {case_id}.{hint}")
        key = entry_key(result, run.first_label)
        if row.text("reply_hash").strip() not in ("", key[1]):
            raise row.error(f"the reply to {case_id} has changed since this sheet was made.")
        if result.case.id not in open_ids:
            raise row.error(
                f"the reply to {case_id} is not under review. To label it, name it with --id."
            )
        entered[key] = _label(row, result, run.first_label)
    return entered


def _is_filled_in(row: Fields) -> bool:
    if "label" not in row.record:
        raise row.error(row.lacks("label"))
    return bool(row.text("label").strip())


def _label(row: Fields, result: Result, first_label: str) -> int | None:
    typed, choices = row.required("label"), result.case.choices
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


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    cell = encodable(cell).replace("\0", "\ufffd")
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
