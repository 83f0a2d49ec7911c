"""Whole files under safe names."""

import errno
import hashlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from mothman_eval.errors import MothmanError

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
ONLY_A_POINTER = (
    "is only a Git LFS pointer. Get the files with git lfs pull, or in GitHub Actions with "
    "lfs: true for actions/checkout."
)

_LONGEST_NAME = 48
_MAKE_ROOM = "Make room, and run the same command again."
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
        if not _write_unnamed(data, draft):
            with draft.open("xb") as file:
                _write(file, data)
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _write_unnamed(data: bytes, path: Path) -> bool:
    """Linux can name a file once it is whole, so that not even SIGKILL leaves a part of one."""
    if sys.platform != "linux":
        return False
    try:
        number = os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
        with os.fdopen(number, "wb") as file:
            _write(file, data)
            # Any folder's number makes Python follow the link. An absolute path ignores it.
            os.link(f"/proc/self/fd/{number}", path, src_dir_fd=number)
    except OSError:
        return False
    return True


def _write(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())


def check_writable(folder: Path) -> None:
    """Find out before a reply is paid for, and leave nothing behind."""
    nearest = _nearest_existing(folder)
    try:
        # Permissions alone do not tell, on a network drive or for root.
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise MothmanError(
            f"Cannot write to {shown(folder)}: {shown(nearest)} is not a writable folder "
            f"({error.strerror})."
        ) from error


def check_room(folder: Path, size: int) -> None:
    """Some network drives report no size at all."""
    with suppress(OSError):
        disk = shutil.disk_usage(_nearest_existing(folder))
        if disk.total and disk.free < size:
            raise MothmanError(f"Cannot write to {shown(folder)}: the disk is full. {_MAKE_ROOM}")


def _nearest_existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.path.lexists(each))


def check_not_an_input(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.resolve() in (each.resolve() for each in inputs):
        raise MothmanError(f"{shown(output)} is an input. Write to another file.")


def cannot(verb: str, path: Path, error: OSError) -> MothmanError:
    remedy = f" {_MAKE_ROOM}" if error.errno in (errno.ENOSPC, errno.EDQUOT) else ""
    return MothmanError(f"Cannot {verb} {shown(path)}: {error.strerror or error}.{remedy}")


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


def pytest_program() -> str:
    """As a user would type it. One in a virtual environment may not be on the PATH."""
    ours = Path(sys.argv[0]).absolute().parent / "pytest"
    return shown(ours) if ours.is_file() and shutil.which("pytest") != str(ours) else "pytest"
