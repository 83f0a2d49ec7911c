"""The text scorer: the reply must be an expected text, apart from case, accents and punctuation."""

import re
import unicodedata
from functools import lru_cache
from typing import Any

from mothman_eval.core import Score, clean, text_of, without_first_article
from mothman_eval.datasets.row import Row
from mothman_eval.scorers.fields import Field, all_fields, answer_fields

LONGEST_ANSWER = 200
# Python takes the vowel and tone marks of Indic and South-East Asian scripts for no letters.
LETTER = r"(?:[^\W_]|[\u0900-\u0963\u0966-\u0eff\u1000-\u1049\u1780-\u17d3])"
# A sign and a decimal point belong to their number, and the signs of C++ or A- to their name.
_TOKEN = re.compile(
    rf"(?<!\w)[A-Za-z]{{1,2}}-$|(?:(?<![\w.])[-.](?=\d))?{LETTER}+(?:(?<=\d)[.,/]\d+)*[+#]*"
)
_SYMBOL = re.compile(r"!=|[<>=%$\u20ac\u00a3\u00a5\u2264\u2265]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def read_expected(cell: Any) -> str:
    if isinstance(cell, dict | list):
        raise ValueError("is not text. For structured answers, use the json scorer")
    return clean(text_of(cell))


def score(row: Row, text: str, is_cut: bool) -> Score:
    whole = Field("", text, (0, len(text)))
    fields = all_fields(text)
    is_only_field = len(fields) == 1 and text.lstrip().startswith(("{", "<", "`"))
    named = fields if is_only_field else answer_fields(fields, row.expected_column)
    if len({_key(each.text) for each in named}) > 1:
        return Score(reason="ambiguous", span=(named[0].span[0], named[-1].span[1]))
    right = {_key(each): each for each in (*row.aliases, row.expected) if each is not None}
    given = whole if _key(text) in right or not named else named[0]
    if is_cut and given.span[1] == len(text):
        return Score(reason="cut off", span=given.span)
    answer = right.get(_key(given.text))
    if answer is not None and not _symbols_differ(answer, given.text):
        return Score(1, answer, "the same text", given.span)
    return Score(0, clean(given.text)[:LONGEST_ANSWER], "another text", given.span)


def without_accents(text: str) -> str:
    """Replace each accented Latin letter by its plain one, keeping every offset."""
    return text if text.isascii() else _NOT_ASCII.sub(lambda letter: _plain(letter[0]), text)


def tokens(text: str) -> list[str]:
    """Split a text into lower-case words, without an article at its start."""
    found = _TOKEN.findall(without_accents(unicodedata.normalize("NFC", text)).lower())
    return without_first_article(found)


def _symbols_differ(one: str, other: str) -> bool:
    """Whether two texts have other symbols, as $5 and 5% do. One of them may leave its own out."""
    ours, theirs = _SYMBOL.findall(one), _SYMBOL.findall(other)
    return bool(ours and theirs and ours != theirs)


def _key(text: str) -> str:
    return " ".join(tokens(text)) or clean(text)


@lru_cache(maxsize=4096)
def _plain(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter)[0]
    return base if base.isascii() else letter
