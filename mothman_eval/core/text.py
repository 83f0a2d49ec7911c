"""Small rules about text that requests and files share."""

import hashlib
import json
import re
import unicodedata

# A sign or a decimal point belongs to its number.
WORD = re.compile(r"(?:(?<!\w)-(?=\d))?\w+(?:[.,/]\d+)?")
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")
_NONE_OF_ABOVE = re.compile(r"none of (?:the )?(?:above|these)\b", re.IGNORECASE)
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))


def clean(text: str) -> str:
    """One line with single spaces, as the paper prepares its questions."""
    return " ".join(encodable(text).split())


def folded(text: str) -> str:
    """Equal for texts that differ only in case, spacing, curly quotes or a last full stop."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_STRAIGHT)
    return " ".join(text.casefold().split()).rstrip(". ")


def words(text: str) -> list[str]:
    """What is left to compare without letter case, spacing and punctuation."""
    return WORD.findall(text.casefold())


def is_none_of_above(choice: str) -> bool:
    return bool(_NONE_OF_ABOVE.match(choice))


def encodable(text: str) -> str:
    """JSON can spell half of a surrogate pair, which no file or socket accepts."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def digest(value: object) -> str:
    """The same hash for the same JSON value, on every machine and in every release."""
    return hashlib.sha256(_CANONICAL.encode(value).encode()).hexdigest()
