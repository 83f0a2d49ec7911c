"""Download the official BrainTeaser archive, and convert it to cases files."""

import hashlib
import io
import urllib.request
import zlib
from collections.abc import Iterable
from http.client import HTTPException
from pathlib import Path
from typing import Any

import pyzipper

from mothman_eval.brainteaser.npy import read_npy
from mothman_eval.core import clean
from mothman_eval.datasets import CASES_FORMAT, cases_in_memory
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.files.yaml_format import dump_yaml
from mothman_eval.project.lookup import OFFICIAL_SETS
from mothman_eval.storage import write_atomically

_COMMIT = "4d164df75ba95682758248727bfc9d2746e598b7"
OFFICIAL_URL = f"https://raw.githubusercontent.com/1171-jpg/BrainTeaser/{_COMMIT}/data/BTDATA.zip"
OFFICIAL_SHA256 = "3982996c23ab8c2b278e88792071c440a6c2f9af1ffc92b2d43a0152c425a6f5"
# Its authors publish the password. It is there to keep crawlers out.
_PASSWORD = b"brainteaser"
_FULL_SETS = ("sentence_puzzle", "word_puzzle")
_LARGEST_MIB = 16
_TIMEOUT_SECONDS = 60
_DESCRIPTION = "From BrainTeaser, by Jiang et al. (2023). It has no licence: do not publish it."


def download_archive(url: str) -> bytes:
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            data: bytes = response.read(_LARGEST_MIB * 2**20)
    except (OSError, ValueError, HTTPException) as error:
        raise MothmanError(
            f"Cannot download {url}: {error}. "
            "If you have the file, use: mothman data import BTDATA.zip"
        ) from error
    if (found := hashlib.sha256(data).hexdigest()) != OFFICIAL_SHA256:
        raise MothmanError(
            f"The checksum of {url} is {found}, not {OFFICIAL_SHA256}. "
            "This is not the official archive, so nothing was imported."
        )
    return data


def import_archive(data: bytes, source: str, folder: Path) -> dict[Path, int]:
    """Write the four sets, or none if any is faulty. Return each file's number of cases."""
    sets = _read_sets(data, source, OFFICIAL_SETS)
    for name, rows in sets.items():
        _case_set(rows, name, source)
    write_atomically(folder / ".gitignore", "*\n")
    counts = {}
    for name, rows in sets.items():
        path = folder / f"{name}.yaml"
        document = {"format": CASES_FORMAT, "description": _DESCRIPTION, "cases": rows}
        write_atomically(path, dump_yaml(document))
        counts[path] = len(rows)
    return counts


def archive_case_sets(data: bytes, source: str) -> list[CaseSet]:
    """Return the four sets, and the two full sets that they were split from."""
    sets = _read_sets(data, source, (*OFFICIAL_SETS, *_FULL_SETS))
    return [_case_set(rows, name, source) for name, rows in sets.items()]


def _case_set(rows: list[dict[str, Any]], name: str, source: str) -> CaseSet:
    return cases_in_memory(rows, name, f"{source}, {name}")


def _read_sets(data: bytes, source: str, names: Iterable[str]) -> dict[str, list[dict[str, Any]]]:
    try:
        with pyzipper.AESZipFile(io.BytesIO(data)) as archive:
            archive.setpassword(_PASSWORD)
            return {name: _read_set(archive, name) for name in names}
    except (pyzipper.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise MothmanError(f"Cannot read {source} as BTDATA.zip: {error}.") from error


def _read_set(archive: Any, name: str) -> list[dict[str, Any]]:
    subtask, _, split = name.partition("-")
    stem = f"{subtask.upper()}_{split}" if split else name
    rows = _read_member(archive, f"{stem}.npy")
    try:
        if split == "test":
            answers = _read_member(archive, f"{stem}_answer.npy")
            rows = [
                {**row, "id": case_id, "label": label}
                for row, (case_id, label) in zip(rows, answers, strict=True)
            ]
        return [_case_data(row) for row in rows]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"{stem}.npy does not hold questions in the official form") from error


def _case_data(row: dict[str, Any]) -> dict[str, Any]:
    data = {
        "id": clean(row["id"]),
        "question": clean(row["question"]),
        "choices": [clean(choice) for choice in row["choice_list"]],
        "label": int(row["label"]),
    }
    # In a few rows the answer's text is not the labelled choice, so keep it for checking.
    if "answer" in row:
        data["answer"] = clean(row["answer"])
    return data


def _read_member(archive: Any, name: str) -> list[Any]:
    member = next((m for m in archive.infolist() if m.filename.split("/")[-1] == name), None)
    if member is None:
        raise ValueError(f"it has no {name}")
    if member.file_size > _LARGEST_MIB * 2**20:
        raise ValueError(f"{name} is larger than the limit of {_LARGEST_MIB} MiB")
    try:
        with archive.open(member) as file:
            return read_npy(file.read(member.file_size))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from error
