"""Whole files under safe names."""

import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mothman_eval.errors import MothmanError

_LONGEST_NAME = 48
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leave the old file or the new one, never a part of either."""
    data = content if isinstance(content, bytes) else content.encode()
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device, which must not be replaced
        else:
            _replace(path.resolve() if path.is_symlink() else path, data)
    except OSError as error:
        raise cannot("write", path, error) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def check_writable(folder: Path) -> None:
    """Find out before a reply is paid for, and leave nothing behind."""
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise MothmanError(f"Cannot write to {shown(folder)}: it is not a writable folder.")


def check_not_an_input(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.resolve() in (each.resolve() for each in inputs):
        raise MothmanError(f"{shown(output)} is an input. Write to another file.")


def cannot(verb: str, path: Path, error: OSError) -> MothmanError:
    return MothmanError(f"Cannot {verb} {shown(path)}: {error.strerror or error}.")


def safe_name(text: str) -> str:
    """A file name that any system accepts. Text that had to change gets a hash to stay distinct."""
    # Cassettes and baselines are found by these names, so the rule can never change.
    name = re.sub(r"[^A-Za-z0-9._-]+", "-", text)[:_LONGEST_NAME].strip(".-")
    if name and name == text and not _WINDOWS_DEVICE.match(name):
        return name
    mark = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:8]
    return f"{name.replace('.', '-')}-{mark}".lstrip("-")


def shown(path: Path) -> str:
    """The path as a user would type it from the current folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)
