"""The shared task's format: one label a line, in the order of the official test set."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mothman_eval.core.case import Case, CaseSet
from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.prompt_set import label_texts
from mothman_eval.core.request import Reply
from mothman_eval.core.run import Result
from mothman_eval.core.text import digest
from mothman_eval.errors import MothmanError
from mothman_eval.files.text import read_bytes, text_of
from mothman_eval.files.zips import ZIP_START, open_zip
from mothman_eval.storage import shown, write_atomically


class Subtask(NamedTuple):
    """The official order cannot ship, but its hashes can, and they show any other order up."""

    cases: str
    member: str
    size: int
    ids_hash: str
    labels_hash: str


SUBTASKS = (
    Subtask("sp-test", "answer_sen.txt", 120, "a5f7b2245858082c", "905a30e639e62904"),
    Subtask("wp-test", "answer_word.txt", 96, "daee3c105652c5ab", "ed354131e646e0fe"),
)

_OFFICIAL_ID = re.compile(r"[SW]P-\d+(?:_[SC]R)?", re.IGNORECASE)
_STARTS_WITH_A_LABEL = re.compile(r"\s*+(?:-?\d+(?:\.0)?|[A-Z])[ \t]*(?:\n|$)")


def subtask_of(cases: Sequence[Case]) -> Subtask | None:
    return next((each for each in SUBTASKS if each.size == len(cases)), None)


def is_in_official_order(cases: Sequence[Case], name: str) -> bool:
    """False where nothing tells. Official questions in another order are refused."""
    subtask = subtask_of(cases)
    if not subtask or not all(_OFFICIAL_ID.fullmatch(case.id) for case in cases):
        return False
    labels = [case.label for case in cases]
    if not digest([case.id.casefold() for case in cases]).startswith(subtask.ids_hash):
        fault = "questions"
    elif None not in labels and not digest(labels).startswith(subtask.labels_hash):
        fault = "choices and labels"
    else:
        return True
    raise MothmanError(
        f"The {fault} of {name} are not those of {subtask.cases} in the official order, and a "
        f"submission has nothing but that order. Use the cases {subtask.cases}: mothman data fetch"
    )


def save_submission(labels: Mapping[Subtask, Sequence[int]], path: Path) -> None:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for subtask in sorted(labels):
            # A ZipInfo has a fixed date, so the same labels give the same bytes.
            member = zipfile.ZipInfo(subtask.member)
            member.external_attr = 0o644 << 16
            archive.writestr(member, "".join(f"{label}\n" for label in labels[subtask]))
    write_atomically(path, buffer.getvalue())


def load_submission(path: Path, case_set: CaseSet, first_label: str) -> tuple[Result, ...] | None:
    """None if the file is no submission."""
    if not (found := _submitted_text(path, case_set)):
        return None
    file, text = found
    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line]
    if len(lines) != len(case_set.cases):
        raise MothmanError(
            f"{file} has {len(lines)} labels, and {case_set.name} has {len(case_set.cases)} cases. "
            "A submission has one label a line for each. Name the right set with --cases."
        )
    return tuple(
        _result(case, line, first_label, f"{file}, line {number}")
        for case, (number, line) in zip(case_set.cases, lines, strict=True)
    )


def _submitted_text(path: Path, case_set: CaseSet) -> tuple[str, str] | None:
    """The name by which errors call it, and its text."""
    data, file = read_bytes(path), shown(path)
    if data.startswith(ZIP_START):
        return _member_for(case_set, data, file)
    if path.suffix.lower() in (".xls", ".xlsx"):
        return None
    text = text_of(data, file)
    return (file, text) if _STARTS_WITH_A_LABEL.match(text) else None


def _member_for(case_set: CaseSet, data: bytes, file: str) -> tuple[str, str] | None:
    subtask = subtask_of(case_set.cases)
    with open_zip(data, file) as archive:
        members = {name.rpartition("/")[2]: name for name in archive.namelist()}
        if subtask and subtask.member in members:
            name = f"{file}, {subtask.member}"
            return name, text_of(archive.read(members[subtask.member]), name)
    if held := [each for each in SUBTASKS if each.member in members]:
        raise MothmanError(
            f"{file} has no answers for the {len(case_set.cases)} cases of {case_set.name}. "
            f"Pass {' or '.join(f'--cases {each.cases}' for each in held)}."
        )
    return None


def _result(case: Case, line: str, first_label: str, place: str) -> Result:
    labels = label_texts(len(case.choices), first_label)
    if (label := line.removesuffix(".0")) not in labels:
        raise MothmanError(
            f"{place}: {line[:40]} is not a label from {labels[0]} to {labels[-1]}. "
            "Correct it, or pass --first-label if the file counts in another way."
        )
    return Result(case, Reply(line), Reading(labels.index(label), span=(0, len(line))))
