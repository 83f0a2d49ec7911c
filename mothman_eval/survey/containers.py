"""Read the answer files in folders and zips. Google Forms hands out its CSV in a zip."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from mothman_eval.errors import MothmanError, listed
from mothman_eval.files import ZIP_START, read_bytes
from mothman_eval.files.zips import open_zip
from mothman_eval.project.run_file import is_saved_run
from mothman_eval.storage import display_path, file_error

_SUFFIXES = (".json", ".csv", ".tsv", ".xlsx", ".zip")
_FORM_SUFFIXES = (".html", ".gs")
_PASTED_ANSWERS_KEY = b'"answers"'


def contents(paths: Iterable[Path], notes: list[str]) -> Iterator[tuple[str, bytes]]:
    """Yield each file's name and data once, however often it is named. Note any left out."""
    seen: set[Path] = set()
    for path in paths:
        inside = files_in(path)
        files = [each for each in inside if each.resolve() not in seen]
        seen.update(each.resolve() for each in files)
        found = [(display_path(each), read_bytes(each)) for each in files]
        if path.is_dir() and (files or not inside):
            found = _answer_files(found, display_path(path), notes)
        for file, data in found:
            yield from _unpacked(file, data, notes)


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    try:
        found = sorted(each for each in path.rglob("*") if each.is_file())
    except OSError as error:
        raise file_error("read", path, error) from error
    return [each for each in found if _is_relevant(each.relative_to(path).as_posix())]


def _unpacked(file: str, data: bytes, notes: list[str]) -> list[tuple[str, bytes]]:
    if not data.startswith(ZIP_START):
        return [(file, data)]
    with open_zip(data, file) as archive:
        if "[Content_Types].xml" in archive.namelist():
            return [(file, data)]
        # Two members may have one name, so each is read by its entry.
        members = [each for each in archive.infolist() if _is_relevant(each.filename)]
        members.sort(key=lambda each: each.filename)
        if inner := [m.filename for m in members if m.filename.lower().endswith(".zip")]:
            raise MothmanError(f"{file} holds another zip, {inner[0]}. Unpack {file} first.")
        found = [(f"{file}/{each.filename}", archive.read(each)) for each in members]
        return _answer_files(found, file, notes)


def _is_relevant(name: str) -> bool:
    """Whether a name is neither a folder, a hidden file, Excel's lock file nor the form itself."""
    is_hidden = any(part.startswith((".", "~$")) for part in PurePosixPath(name).parts)
    return not (is_hidden or name.endswith(("/", *_FORM_SUFFIXES)))


def _answer_files(
    files: Iterable[tuple[str, bytes]], place: str, notes: list[str]
) -> list[tuple[str, bytes]]:
    kept, others = [], []
    for name, data in files:
        if (name.lower().endswith(_SUFFIXES) or _PASTED_ANSWERS_KEY in data) and not is_saved_run(
            data
        ):
            kept.append((name, data))
        else:
            others.append(name)
    if not kept:
        raise MothmanError(f"{place} holds no answers file (.json) or export (.csv, .tsv, .xlsx).")
    if others:
        notes.append(f"Left out, as no answers file or export: {listed(others)}.")
    return kept
