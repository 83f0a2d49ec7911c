"""The contains scorer: the reply must have an expected text in it, as whole words."""

import re

from mothman_eval.core import Score, clean
from mothman_eval.datasets.row import Row
from mothman_eval.scorers.doubts import clause_before
from mothman_eval.scorers.text import LONGEST_ANSWER, read_expected, tokens, without_accents

__all__ = ["read_expected", "score"]

# These scripts put no space between words.
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_LETTER = rf"(?!{_UNSPACED.pattern})[^\W_]"
_DENIAL = re.compile(
    r"(?:\b(?:not|never|neither|nor|rather than|instead of)|n['\u2019]t)"
    r"(?: (?:be|in|an?|the))* \W*$",
    re.IGNORECASE,
)


def score(row: Row, text: str, is_cut: bool) -> Score:
    plain, denied = without_accents(text), None
    for answer in () if row.expected is None else (row.expected, *row.aliases):
        for match in re.finditer(_pattern(answer), plain, re.IGNORECASE):
            if not _DENIAL.search(clause_before(plain, match.start())):
                return Score(1, answer, "found in the reply", match.span())
            denied = match.span()
    if denied or is_cut:
        return Score(reason="only denied" if denied else "cut off", span=denied)
    return Score(0, clean(text)[:LONGEST_ANSWER], "not in the reply", (0, len(text)))


def _pattern(answer: str) -> str:
    if not (found := tokens(answer)):
        return re.escape(answer)
    words = r"[\W_]{0,5}".join(map(re.escape, found))
    start = "" if _UNSPACED.match(found[0]) else rf"(?<!{_LETTER})"
    end = "" if _UNSPACED.match(found[-1][-1]) else rf"(?!{_LETTER}|[+#])"
    # 5 is not in 1.5, in 5,000 or in -5.
    start += r"(?<!\d[.,])(?<!\s-)(?<!^-)" if found[0][0].isdigit() else ""
    return start + words + end + (r"(?![.,]\d)" if found[-1][-1].isdigit() else "")
