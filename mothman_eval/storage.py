"""Write files atomically, and name them safely."""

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
    """Write a file so that a crash leaves the old one or the new one, never a part."""
    data = content if isinstance(content, bytes) else content.encode()
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device, which must not be replaced
        else:
            _replace(path.resolve() if path.is_symlink() else path, data)
    except OSError as error:
        raise file_error("write", path, error) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def check_writable(folder: Path) -> None:
    """Raise if nothing can be written to a folder. The check leaves no file behind."""
    nearest = _nearest_existing(folder)
    try:
        # Permissions alone do not tell, on a network drive or for root.
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise MothmanError(
            f"Cannot write to {display_path(folder)}: {display_path(nearest)} is not a writable "
            f"folder ({error.strerror})."
        ) from error


def check_room(folder: Path, size: int) -> None:
    """Raise if the disk has less free space than this. Some network drives report no size."""
    with suppress(OSError):
        disk = shutil.disk_usage(_nearest_existing(folder))
        if disk.total and disk.free < size:
            raise MothmanError(
                f"Cannot write to {display_path(folder)}: the disk is full. {_MAKE_ROOM}"
            )


def _nearest_existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.path.lexists(each))


def check_not_an_input(output: Path | None, inputs: Iterable[Path]) -> None:
    if output and output.resolve() in (each.resolve() for each in inputs):
        raise MothmanError(f"{display_path(output)} is an input. Write to another file.")


def file_error(verb: str, path: Path, error: OSError) -> MothmanError:
    remedy = f" {_MAKE_ROOM}" if error.errno in (errno.ENOSPC, errno.EDQUOT) else ""
    return MothmanError(f"Cannot {verb} {display_path(path)}: {error.strerror or error}.{remedy}")


def safe_name(text: str) -> str:
    """Make a file name that any system accepts. Text that had to change gets a hash too."""
    # Cassettes and baselines are found by these names, so the rule can never change.
    name = re.sub(r"[^A-Za-z0-9._-]+", "-", text)[:_LONGEST_NAME].strip(".-")
    if name and name == text and not _WINDOWS_DEVICE.match(name):
        return name
    mark = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:8]
    return f"{name.replace('.', '-')}-{mark}".lstrip("-")


def display_path(path: Path) -> str:
    """Spell a path as a user would type it from the current folder."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def program(name: str) -> str:
    """Spell one of our environment's commands, with its path if that is not on the PATH."""
    ours = Path(sys.argv[0]).absolute().parent / name
    return display_path(ours) if ours.is_file() and shutil.which(name) != str(ours) else name
