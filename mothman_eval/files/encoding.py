"""Turn a file's bytes into text."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from mothman_eval.errors import MothmanError

# What editors and spreadsheets save. Each further candidate makes a short file's guess worse.
_ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman", "gb18030", "big5"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1259))),
)
# The first release read all other bytes as Windows-1252. Requests depend on it: never change this.
_NOT_WESTERN = re.compile(
    rb"\A(?:\xff\xfe|\xfe\xff|\xef\xbb\xbf)|[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\xbf]{2}"
    rb"|[\xc0-\xff]{4}|[\x80-\x9f\xa1-\xff]{6}|[a-z][\x87\x88\x8a\x8e\x9f\xd5]"
)
_MISREAD_UTF8 = re.compile("\xc3[\xa0-\xbf]|\xe2\u20ac")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_AROUND_A_SAMPLE = 12


class Decoded(NamedTuple):
    text: str
    notes: tuple[str, ...] = ()


def decode(data: bytes, file: str, as_first_release: bool = True) -> Decoded:
    """Decode UTF-8, or else what chardet detects. A note shows how any guess came out.

    `as_first_release` keeps the text that recorded requests were built from, even if garbled.
    """
    with suppress(UnicodeDecodeError):
        return Decoded(data.decode())
    if as_first_release and not _NOT_WESTERN.search(data):
        with suppress(UnicodeDecodeError):
            return _as_western(data, file)
    encoding = _detect(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _no_one_encoding(file, data.count(b"\n", 0, error.start) + 1) from error
    if encoding.lower().startswith("utf"):
        return Decoded(text)
    if mixed := _MISREAD_UTF8.search(text):
        raise _no_one_encoding(file, text.count("\n", 0, mixed.start()) + 1)
    note = (
        f'{file} is not UTF-8, so it is read as {encoding}: "{_sample(text)}". '
        "If that looks garbled, save it as UTF-8."
    )
    return Decoded(text, (note,))


def _no_one_encoding(file: str, line: int) -> MothmanError:
    return MothmanError(
        f"{file}, line {line}: this is not text in one known encoding. Save the file as UTF-8."
    )


def _detect(data: bytes) -> str:
    import chardet  # slow to import

    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    found = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def _as_western(data: bytes, file: str) -> Decoded:
    text, encoding = data.decode("cp1252"), _detect(data)
    if (likelier := data.decode(encoding, "replace")) == text:
        return Decoded(text)
    note = (
        f'{file} is read as Windows-1252, as its requests always were: "{_sample(text)}". '
        f'It looks like {encoding}: "{_sample(likelier)}". Save it as UTF-8 to settle that.'
    )
    return Decoded(text, (note,))


def _sample(text: str) -> str:
    """Return the words around the first character that depends on the encoding."""
    start = found.start() if (found := _NOT_ASCII.search(text)) else 0
    return " ".join(text[max(start - _AROUND_A_SAMPLE, 0) : start + 3 * _AROUND_A_SAMPLE].split())
