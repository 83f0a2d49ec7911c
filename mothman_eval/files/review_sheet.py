"""A table of replies for a person to label, and the labels in one that comes back."""

from collections.abc import Iterable, Sequence, Set
from pathlib import Path

from mothman_eval.core.entered import Entered, EntryKey, entry_key
from mothman_eval.core.prompt_set import label_texts, labelled
from mothman_eval.core.run import Result, Run
from mothman_eval.errors import did_you_mean
from mothman_eval.files.answers import index_of_text, read_label_cell
from mothman_eval.files.fields import Fields, check_distinct
from mothman_eval.files.table import read_table
from mothman_eval.files.table.layout import ID_NAMES, Layout
from mothman_eval.files.table.writing import as_text, csv_bytes
from mothman_eval.storage import write_atomically

NO_VERDICT = "none"

_LAYOUT = Layout(
    "label",
    "labels",
    key_column="label",
    other_names={"id": ID_NAMES, "label": ("answer", "entered"), "reply_hash": ()},
    may_map_ids=True,
)


def save_review_sheet(results: Sequence[Result], first_label: str, path: Path) -> None:
    """The results are as the model saw them."""
    rows = [["id", "label", "reply", "question", "choices", "reason", "reply_hash"]]
    for result in results:
        case, reply = result.case, result.text
        choices = "\n".join(labelled(case.choices, first_label))
        reason, reply_hash = result.reading.reason or "", entry_key(result, first_label)[1]
        rows.append([case.id, "", reply, case.question, choices, reason, reply_hash])
    write_atomically(path, csv_bytes(rows))


def load_review_sheet(path: Path, run: Run, wanted: Sequence[Result]) -> Entered:
    """Numbers count as the model saw them. A row with an empty label is left for later."""
    rows = [row for row in read_table(path, _LAYOUT).rows if _is_filled_in(row)]
    by_id = {case_id.casefold(): repeats for case_id, repeats in run.by_case.items()}
    by_id |= {as_text(case_id): repeats for case_id, repeats in by_id.items()}
    open_keys = {entry_key(each, run.first_label) for each in (*wanted, *run.entered)}
    entered, names = {}, []
    for row in rows:
        case_id = row.required("id")
        if not (repeats := by_id.get(case_id.casefold())):
            hint = did_you_mean(case_id, (key[0] for key in open_keys))
            raise row.error(f"{run.name} has no reply to {case_id}.{hint}")
        replies = {entry_key(each, run.first_label): each for each in repeats}
        key = _reply_meant(row, replies, open_keys)
        entered[key] = _label(row, replies[key].as_shown, run.first_label)
        names.append((case_id if len(replies) == 1 else " ".join(key), row))
    check_distinct(names, "Keep one.")
    return entered


def _reply_meant(row: Fields, keys: Iterable[EntryKey], open_keys: Set[EntryKey]) -> EntryKey:
    case_id, reply_hash = row.required("id"), row.text("reply_hash").strip()
    if not (named := {key for key in keys if reply_hash in ("", key[1])}):
        raise row.error(f"the reply to {case_id} has changed since this sheet was made.")
    if not (named := named & open_keys):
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
