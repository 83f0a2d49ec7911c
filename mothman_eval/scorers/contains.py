"""The contains scorer: the reply must have an expected text in it, as whole words."""

import re
from collections.abc import Iterator

from mothman_eval.core import Score, Span, clean
from mothman_eval.datasets.row import Row
from mothman_eval.scorers.doubts import clause_before
from mothman_eval.scorers.text import LETTER, LONGEST_ANSWER, read_expected, tokens, without_accents

__all__ = ["read_expected", "score"]

# These scripts put no space between words.
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_LETTER = rf"(?!{_UNSPACED.pattern}){LETTER}"
# 5 is not in 1.5, in 5,000, in 5/8 or in -5, and C is not in C++.
_STARTS_INSIDE = re.compile(rf"(?<={_LETTER}){_LETTER}|(?:(?<=\d[.,/])|(?<=\s-)|(?<=^-))\d")
_ENDS_INSIDE = re.compile(rf"(?<={_LETTER})(?:{_LETTER}|[+#])|(?<=\d)[.,/]\d|(?<=\+)\+")
_DENIAL = re.compile(
    r"(?:\b(?:not?|no longer|never|neither|nor|rather than|instead of)|n['\u2019]t)"
    r"(?: (?:be|in|an?|the))* \W*$|\bnon-$",
    re.IGNORECASE,
)


def score(row: Row, text: str, is_cut: bool) -> Score:
    plain, denied = without_accents(text), None
    for answer in () if row.expected is None else (row.expected, *row.aliases):
        for span in _places_of(answer, plain):
            if not _DENIAL.search(clause_before(plain, span[0])):
                return Score(1, answer, "found in the reply", span)
            denied = span
    if denied or is_cut:
        return Score(reason="only denied" if denied else "cut off", span=denied)
    return Score(0, clean(text)[:LONGEST_ANSWER], "not in the reply", (0, len(text)))


def _places_of(answer: str, text: str) -> Iterator[Span]:
    words = tokens(answer) or [answer.lower()]
    if not all(map(text.lower().__contains__, words)):  # most aliases, and far quicker to tell
        return
    for match in re.finditer(r"[\W_]{0,5}".join(map(re.escape, words)), text, re.IGNORECASE):
        if not (_STARTS_INSIDE.match(text, match.start()) or _ENDS_INSIDE.match(text, match.end())):
            yield match.span()
