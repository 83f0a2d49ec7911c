"""People's yes or no on replies: draw the replies to label, and read and write their tables."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from mothman_eval.core import Result, Run, clean, digest, text_of
from mothman_eval.datasets.case import Case, labelled
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.files import read_text
from mothman_eval.files.csv_output import csv_bytes, escape_cell
from mothman_eval.files.records import Fields
from mothman_eval.files.tables import ID_NAMES, Layout, read_table
from mothman_eval.scorers.review import expected_text
from mothman_eval.storage import display_path, write_atomically

LabelKey = tuple[str, str]
"""A case's id, and its reply's hash."""
Labels = Mapping[LabelKey, bool]
WORDS = {
    **dict.fromkeys(("yes", "y", "true", "1", "1.0", "right", "correct"), True),
    **dict.fromkeys(("no", "n", "false", "0", "0.0", "wrong", "incorrect"), False),
}
_COLUMNS = ("id", "correct", "reply_hash")
_HASH_LENGTH = 12
_LAYOUT = Layout(
    "label",
    "labels",
    key_column="correct",
    other_names={"id": ID_NAMES, "correct": ("is correct", "right", "is right"), "reply_hash": ()},
    may_map_ids=True,
)


def label_key(result: Result[Any]) -> LabelKey:
    """Return a reply's key, which is the same under any scorer. Stored labels rely on it."""
    # The letter keeps a spreadsheet from taking the hash for a number.
    return result.case.id.casefold(), f"h{digest(clean(result.text))[:_HASH_LENGTH]}"


def draw_replies(run: Run[Any], questions: int) -> list[Result[Any]]:
    """Draw questions at random, and list their distinct replies. A larger draw holds a smaller."""
    ids = sorted(run.by_case, key=lambda each: digest(["calibrate", each.casefold()]))[:questions]
    return list({label_key(each): each for i in ids for each in run.by_case[i]}.values())


def details_of(result: Result[Any]) -> list[str]:
    """List what a person needs beside a question. Its other columns may hold a verdict."""
    case = result.case
    lines = [f"Context: {text_of(v)}" for k, v in case.context.items() if k.lower() == "context"]
    lines += labelled(case.as_shown.choices, case.first_label) if isinstance(case, Case) else ()
    return lines + ([f"Expected: {expected_text(case)}"] if case.expected != "" else [])


def load_labels(paths: Iterable[Path], run: Run[Any]) -> dict[LabelKey, bool]:
    """Read the labels of a run's replies. A row with an empty label is skipped."""
    by_id = {case_id.casefold(): each for case_id, each in run.by_case.items()}
    by_id = {escape_cell(case_id): each for case_id, each in by_id.items()} | by_id
    labels: dict[LabelKey, bool] = {}
    places: dict[LabelKey, str] = {}
    for row in (row for path in paths for row in read_table(path, _LAYOUT).rows):
        if (label := _label_in(row)) is None:
            continue
        case_id = row.required("id")
        if not (results := by_id.get(case_id.casefold()) or by_id.get(case_id.removesuffix(".0"))):
            raise row.error(
                f"{run.name} has no question {case_id}.{did_you_mean(case_id, run.by_case)}"
            )
        key = _key_for(row, results)
        if labels.setdefault(key, label) != label:
            raise row.error(f"{case_id} has the other label at {places[key]}. Keep one.")
        places.setdefault(key, row.place)
    return labels


def save_sheet(results: Sequence[Result[Any]], path: Path) -> None:
    rows = [["id", "correct", "question", "details", "reply", "reply_hash"]]
    for each in results:
        details = "\n".join(details_of(each))
        rows.append([each.case.id, "", each.case.text, details, each.text, label_key(each)[1]])
    write_atomically(path, csv_bytes(rows))


def check_can_add_to(path: Path) -> None:
    is_ours = not path.exists() or read_text(path).partition("\n")[0] == ",".join(_COLUMNS)
    if path.suffix.lower() != ".csv" or not is_ours:
        raise MothmanError(
            f"Labels are added only to a .csv file with just the columns {', '.join(_COLUMNS)}. "
            f"Keep --labels {display_path(path)}, and name a new file with another --labels."
        )


def add_label(path: Path, result: Result[Any], is_right: bool) -> None:
    """Add a row. The file is read again first, so two reviewers keep each other's labels."""
    earlier = read_table(path, _LAYOUT, may_be_empty=True).rows if path.exists() else ()
    rows = [[row.text(column) for column in _COLUMNS] for row in earlier]
    new = result.case.id, "yes" if is_right else "no", label_key(result)[1]
    write_atomically(path, csv_bytes([_COLUMNS, *rows, new]))


def _label_in(row: Fields) -> bool | None:
    if "correct" not in row.record:
        raise row.error(row.lacks("correct"))
    if not (text := clean(row.text("correct"))):
        return None
    if (word := text.casefold().rstrip(".")) not in WORDS:
        raise row.error(f"correct is {text}. Give yes or no, or leave it empty.")
    return WORDS[word]


def _key_for(row: Fields, results: Sequence[Result[Any]]) -> LabelKey:
    case_id, reply_hash = row.required("id"), clean(row.text("reply_hash"))
    keys = {key for key in map(label_key, results) if reply_hash in ("", key[1])}
    if not keys:
        raise row.error(
            f"the reply to {case_id} is not the one that was labelled. Labels hold for the replies "
            "of one run, so draw a new sample with mothman review --sample."
        )
    if len(keys) > 1:
        raise row.error(
            f"the repeats of {case_id} have {len(keys)} replies, and it is not clear which is "
            "labelled. Use mothman review --sample, whose reply_hash tells them apart."
        )
    return keys.pop()
