"""Normalise, compare and hash text."""

import hashlib
import json
import re
import unicodedata

# A sign or a decimal point belongs to its number.
WORD = re.compile(r"(?:(?<!\w)-(?=\d))?\w+(?:[.,/]\d+)?")
_INSIDE_A_NUMBER = re.compile(r"[-.,/][0-9]")
_PUNCTUATION_TO_SPACES = re.sub(rb"\W", b" ", bytes(range(256))).lower()
ARTICLES = ("a", "an", "the")
_LINE_END = re.compile(r"\r\n?|\n")
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")
_NONE_OF_ABOVE = re.compile(r"none of (?:the )?(?:above|these)\b", re.IGNORECASE)
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def clean(text: str) -> str:
    """Collapse whitespace to single spaces, as the paper does with its questions."""
    return " ".join(without_surrogates(text).split())


def are_clean(*texts: str) -> bool:
    """Whether cleaning these texts would lose nothing, such as a line break."""
    return all(clean(text) == text for text in texts)


def with_lines_kept(text: str) -> str:
    """Trim a text and the end of each line, and keep its line breaks and indents."""
    lines = [line.rstrip() for line in _LINE_END.split(without_surrogates(text))]
    kept = "\n".join(lines).strip("\n")
    return kept if "\n" in kept else kept.lstrip()


def normalized(text: str) -> str:
    """Make a key that ignores case, spacing, curly quotes and a last full stop."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_STRAIGHT)
    return " ".join(text.casefold().split()).rstrip(". ")


def words(text: str) -> list[str]:
    """Split text into lower-case words, without punctuation."""
    if text.isascii() and not _INSIDE_A_NUMBER.search(text):  # the same words, much sooner
        return text.encode().translate(_PUNCTUATION_TO_SPACES).decode().split()
    return WORD.findall(text.casefold())


def is_none_of_above(choice: str) -> bool:
    return bool(_NONE_OF_ABOVE.match(choice))


def without_surrogates(text: str) -> str:
    """Replace lone surrogates, which JSON can spell and no file or socket accepts."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def digest(value: object) -> str:
    """Hash a JSON value. The result is the same on every machine and in every release."""
    return hashlib.sha256(_CANONICAL.encode(value).encode()).hexdigest()


def text_of(value: object) -> str:
    """Spell a JSON value: a text as it is, null as nothing, and any other as JSON."""
    if isinstance(value, str | None):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def without_first_article(found: list[str]) -> list[str]:
    return found[1:] if found[1:] and found[0] in ARTICLES else found
