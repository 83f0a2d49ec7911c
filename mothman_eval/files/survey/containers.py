"""A folder or a zip stands for the files in it. Google Forms hands out its CSV in a zip."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.text import read_bytes
from mothman_eval.files.zips import ZIP_START, open_zip
from mothman_eval.storage import cannot, shown

_SUFFIXES = (".json", ".csv", ".tsv", ".xlsx", ".zip")
_OF_THE_SURVEY_ITSELF = (".html", ".gs")
_PASTED = b'"answers"'


def contents(paths: Iterable[Path], notes: list[str]) -> Iterator[tuple[str, bytes]]:
    """Each file's name and data, once however often it is named. Adds a note on any other files."""
    seen: set[Path] = set()
    for path in paths:
        inside = files_in(path)
        files = [each for each in inside if each.resolve() not in seen]
        seen.update(each.resolve() for each in files)
        found = [(shown(each), read_bytes(each)) for each in files]
        if path.is_dir() and (files or not inside):
            found = _with_answers(found, shown(path), notes)
        for file, data in found:
            yield from _unpacked(file, data, notes)


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    try:
        found = sorted(each for each in path.rglob("*") if each.is_file())
    except OSError as error:
        raise cannot("read", path, error) from error
    return [each for each in found if _is_of_note(each.relative_to(path).as_posix())]


def _unpacked(file: str, data: bytes, notes: list[str]) -> list[tuple[str, bytes]]:
    if not data.startswith(ZIP_START):
        return [(file, data)]
    with open_zip(data, file) as archive:
        if "[Content_Types].xml" in archive.namelist():
            return [(file, data)]
        names = sorted(name for name in archive.namelist() if _is_of_note(name))
        if inner := [name for name in names if name.lower().endswith(".zip")]:
            raise MothmanError(f"{file} holds another zip, {inner[0]}. Unpack {file} first.")
        return _with_answers([(f"{file}/{n}", archive.read(n)) for n in names], file, notes)


def is_saved_run(data: bytes) -> bool:
    return b'"first_label":' in data and b'"results":' in data


def _is_of_note(name: str) -> bool:
    """Not a folder, a hidden file, Excel's lock file or the form."""
    is_hidden = any(part.startswith((".", "~$")) for part in PurePosixPath(name).parts)
    return not (is_hidden or name.endswith(("/", *_OF_THE_SURVEY_ITSELF)))


def _with_answers(
    files: Iterable[tuple[str, bytes]], place: str, notes: list[str]
) -> list[tuple[str, bytes]]:
    kept, others = [], []
    for name, data in files:
        if (name.lower().endswith(_SUFFIXES) or _PASTED in data) and not is_saved_run(data):
            kept.append((name, data))
        else:
            others.append(name)
    if not kept:
        raise MothmanError(f"{place} holds no answers file (.json) or export (.csv, .tsv, .xlsx).")
    if others:
        notes.append(f"Left out, as no answers file or export: {listed(others)}.")
    return kept
