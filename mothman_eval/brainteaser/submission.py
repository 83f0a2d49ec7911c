"""Read and write the shared task's submissions: one label a line, in the official test order."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mothman_eval.core import Reply, Result, Score, digest
from mothman_eval.datasets.case import Case, CaseSet, ChoiceResult, label_texts
from mothman_eval.errors import MothmanError
from mothman_eval.files import ZIP_START, decode_text, read_bytes
from mothman_eval.files.zips import open_zip
from mothman_eval.storage import display_path, write_atomically

_OFFICIAL_ID = re.compile(r"[SW]P-\d+(?:_[SC]R)?", re.IGNORECASE)
_STARTS_WITH_A_LABEL = re.compile(r"\s*+(?:-?\d+(?:\.0)?|[A-Z])[ \t]*(?:\n|$)")


class Subtask(NamedTuple):
    """An official test set. Its order cannot be shipped, so hashes of it detect any other order."""

    cases: str
    member: str
    size: int
    ids_hash: str
    labels_hash: str


SUBTASKS = (
    Subtask("sp-test", "answer_sen.txt", 120, "a5f7b2245858082c", "905a30e639e62904"),
    Subtask("wp-test", "answer_word.txt", 96, "daee3c105652c5ab", "ed354131e646e0fe"),
)


def subtask_of(cases: Sequence[Case]) -> Subtask | None:
    return next((each for each in SUBTASKS if each.size == len(cases)), None)


def is_in_official_order(cases: Sequence[Case], name: str) -> bool:
    """Whether these are an official test set. Raise an error if they are, but in another order."""
    subtask = subtask_of(cases)
    if not subtask or not all(_OFFICIAL_ID.fullmatch(case.id) for case in cases):
        return False
    labels = [case.label for case in cases]
    if not digest([case.id.casefold() for case in cases]).startswith(subtask.ids_hash):
        mismatch = "questions"
    elif None not in labels and not digest(labels).startswith(subtask.labels_hash):
        mismatch = "choices and labels"
    else:
        return True
    raise MothmanError(
        f"The {mismatch} of {name} are not those of {subtask.cases} in the official order, and a "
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


def load_submission(
    path: Path, case_set: CaseSet, first_label: str
) -> tuple[ChoiceResult, ...] | None:
    """Read a submission as results, or return None if the file is not a submission."""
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
    """Return a submission's name for error messages and its text, or None if it is not one."""
    data, file = read_bytes(path), display_path(path)
    if data.startswith(ZIP_START):
        return _member_for(case_set, data, file)
    if path.suffix.lower() in (".xls", ".xlsx"):
        return None
    text = decode_text(data, file).text
    return (file, text) if _STARTS_WITH_A_LABEL.match(text) else None


def _member_for(case_set: CaseSet, data: bytes, file: str) -> tuple[str, str] | None:
    subtask = subtask_of(case_set.cases)
    with open_zip(data, file) as archive:
        members = {name.rpartition("/")[2]: name for name in archive.namelist()}
        if subtask and subtask.member in members:
            name = f"{file}, {subtask.member}"
            return name, decode_text(archive.read(members[subtask.member]), name).text
    if present := [each for each in SUBTASKS if each.member in members]:
        raise MothmanError(
            f"{file} has no answers for the {len(case_set.cases)} cases of {case_set.name}. "
            f"Pass {' or '.join(f'--cases {each.cases}' for each in present)}."
        )
    return None


def _result(case: Case, line: str, first_label: str, place: str) -> ChoiceResult:
    labels = label_texts(len(case.choices), first_label)
    if (label := line.removesuffix(".0")) not in labels:
        raise MothmanError(
            f"{place}: {line[:40]} is not a label from {labels[0]} to {labels[-1]}. "
            "Correct it, or pass --first-label if the file counts in another way."
        )
    score = Score.of(case, labels.index(label), span=(0, len(line)))
    return Result(replace(case, first_label=first_label), Reply(line), score)
