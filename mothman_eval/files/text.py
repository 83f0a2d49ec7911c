"""The text of a file, however its editor saved it."""

import codecs
import re
from pathlib import Path

from mothman_eval.errors import MothmanError
from mothman_eval.files.limits import LARGEST_FILE_MIB
from mothman_eval.storage import LFS_POINTER, ONLY_A_POINTER, cannot, shown

_CONFLICT = re.compile(r"^<{7}(?: |$)", re.MULTILINE)
# Windows-1252 would make nonsense of UTF-8, another script or Mac Roman.
_NOT_WESTERN = re.compile(
    rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\xbf]{2}"
    rb"|[\xc0-\xff]{4}|[\x80-\x9f\xa1-\xff]{6}|[a-z][\x87\x88\x8a\x8e\x9f\xd5]"
)
_FENCE = re.compile(r"```\w*(?=\n)")
_BINARY_REACH = 1000


class MergeConflict(MothmanError):
    """A file still has the marks that git left in it."""

    def __init__(self, place: str) -> None:
        super().__init__(place)
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: a merge conflict starts here. Resolve it."


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE_MIB * 2**20:
            raise MothmanError(f"{shown(path)} is larger than the limit of {LARGEST_FILE_MIB} MiB.")
        data = path.read_bytes()
    except OSError as error:
        raise cannot("read", path, error) from error
    if data.startswith(LFS_POINTER):
        raise MothmanError(f"{shown(path)} {ONLY_A_POINTER}")
    return data


def read_text(path: Path) -> str:
    return text_of(read_bytes(path), shown(path))


def text_of(data: bytes, file: str) -> str:
    text = _decoded(data, file).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\0", 0, _BINARY_REACH) > 2:
        raise MothmanError(
            f"{file} is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8."
        )
    if conflict := _CONFLICT.search(text):
        line = text.count("\n", 0, conflict.start()) + 1
        raise MergeConflict(f"{file}, line {line}")
    # Files that were joined with cat keep a mark at each seam.
    text = text.replace("\n\ufeff", "\n").lstrip("\ufeff")
    if (fence := _FENCE.match(text)) and (inside := text.rstrip()).endswith("\n```"):
        return inside[fence.end() : -len("```")]  # as pasted from a chat
    return text


def at_line(path: Path, line: int) -> str:
    return f"{shown(path)}, line {line}"


def _decoded(data: bytes, file: str) -> str:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        try:
            return data.decode("utf-16" if is_utf16 else "utf-8")
        except UnicodeDecodeError:
            if is_utf16 or data.startswith(codecs.BOM_UTF8) or _NOT_WESTERN.search(data):
                raise
            return data.decode("cp1252")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MothmanError(
            f"{file}, line {line}: this is not UTF-8, UTF-16 or Windows-1252 text, or it mixes "
            "them. Save the file as UTF-8."
        ) from error
