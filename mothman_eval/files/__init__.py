"""Read and decode input files, within limits on their size.

- A file may have 256 MiB, also when unpacked. A workbook or zip may unpack to 100 times its own
  size, plus 4 MiB.
- A table may have 500,000 rows, and a sheet 20 million cells, with 49 filled rows above its header.
- Values may be nested 32 deep, and YAML aliases may expand to 50 million characters.
"""

import re
from pathlib import Path

from mothman_eval.errors import MothmanError
from mothman_eval.files.encoding import Decoded, decode
from mothman_eval.storage import LFS_POINTER, ONLY_A_POINTER, display_path, file_error

LARGEST_FILE_MIB = 256  # each limit is far above real use
MOST_ROWS = 500_000
MOST_CELLS = 20_000_000
DEEPEST_NESTING = 32
MOST_ALIASED_CHARACTERS = 50_000_000
MOST_COMPRESSION = 100
ZIP_START = b"PK\x03\x04"
_CONFLICT = re.compile(r"^<{7}(?: |$)", re.MULTILINE)
_FENCE = re.compile(r"```\w*(?=\n)")
_BINARY_CHECK_LENGTH = 1000


class MergeConflict(MothmanError):
    """A file still contains git's conflict markers."""

    def __init__(self, place: str) -> None:
        super().__init__(place)
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: a merge conflict starts here. Resolve it."


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE_MIB * 2**20:
            raise MothmanError(
                f"{display_path(path)} is larger than the limit of {LARGEST_FILE_MIB} MiB."
            )
        data = path.read_bytes()
    except OSError as error:
        raise file_error("read", path, error) from error
    if data.startswith(LFS_POINTER):
        raise MothmanError(f"{display_path(path)} {ONLY_A_POINTER}")
    return data


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), display_path(path)).text


def read_verbatim(path: Path) -> str:
    """Read a file as Python's own `read_text` would, apart from a byte-order mark."""
    return _with_newlines(decode(read_bytes(path), display_path(path)).text).removeprefix("\ufeff")


def decode_text(data: bytes, file: str, as_first_release: bool = True) -> Decoded:
    text, notes = decode(data, file, as_first_release)
    text = _with_newlines(text)
    if text.count("\0", 0, _BINARY_CHECK_LENGTH) > 2:
        raise MothmanError(
            f"{file} is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8."
        )
    if "<<<<<<<" in text and (conflict := _CONFLICT.search(text)):  # `in` is far quicker
        raise MergeConflict(place_at(file, text, conflict.start()))
    # Files that were joined with cat keep a byte-order mark at the start of each part.
    text = text.replace("\n\ufeff", "\n").lstrip("\ufeff")
    if (fence := _FENCE.match(text)) and (inside := text.rstrip()).endswith("\n```"):
        text = inside[fence.end() : -len("```")]  # as pasted from a chat
    return Decoded(text, notes)


def place_at(file: str, text: str, offset: int) -> str:
    """Return "FILE, line N" for an offset in the file's text."""
    line = text.count("\n", 0, offset) + 1
    return f"{file}, line {line}"


def check_rows(count: int, file: str) -> None:
    if count > MOST_ROWS:
        raise MothmanError(f"{file} has more than the limit of {MOST_ROWS:,} rows. Split it.")


def too_deep(place: str) -> MothmanError:
    return MothmanError(f"{place}: nested more than {DEEPEST_NESTING} deep, which is the limit.")


def too_many_cells(file: str) -> MothmanError:
    return MothmanError(f"{file} has more than the limit of {MOST_CELLS:,} cells. Split it.")


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
