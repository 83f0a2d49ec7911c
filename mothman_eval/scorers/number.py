"""The number scorer: read the number that a reply ends on, and compare its value.

It takes what follows the last mark of a final answer, or else the reply's only number, or else
the result in its last sentence.
"""

import math
import re
from fractions import Fraction
from typing import Any, NamedTuple

from mothman_eval.core import Score, Span, text_of
from mothman_eval.datasets.row import Row
from mothman_eval.scorers.doubts import is_denied, is_hedged
from mothman_eval.scorers.fields import all_fields, answer_fields, json_values

_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SEPARATOR = r"(?:,|\{,\}|\\,|[\u202f\u2009])"
_NUMBER = re.compile(
    r"(?<![\w.])(?<![A-Z]-)(?P<sign>(?<![)%])[-\u2212\u2013]|negative )?"
    r"(?:\\?[$\u20ac\u00a3\u00a5])?"
    r"(?:\\[dt]?frac\{(?P<top>-?\d{1,30})\}\{(?P<bottom>\d{1,30})\}"
    rf"|(?P<digits>(?:\d{{1,3}}(?:{_SEPARATOR}\d{{3}}(?!\d)){{1,12}}|\d{{1,40}}+(?!\d))(?:\.\d{{1,40}})?|\.\d{{1,40}})"
    r"(?:(?P<exponent>[eE][-+]?\d{1,2}(?!\d))|/(?P<divisor>\d{1,30}))?)"
    rf"(?: (?P<scale>{'|'.join(_SCALES)})\b)?"
)
_MARK = re.compile(
    r"\\boxed\s*\{|####(?= ?\W{0,3}\d++(?![.)] \w)[^\n]{0,30}$)|<(?:final_)?answer>|^[ \t*]*A:"
    r"|\b(?:answer|^[ \t*#]*result)\b[*_]*(?: is\b| would be\b|:| ?=)[*_:]*",
    re.IGNORECASE | re.MULTILINE,
)
_STATEMENT = re.compile(r"(?:\s|\\\[|\$\$)*+((?:(?![.!?]\s|</|\\\])[^\n])*+)")
_SENTENCE_END = re.compile(r"[.!?]\s|\n")
_REMARK = re.compile(
    r"(?<![-+*/x\u00d7]) \(|,? (?:because|since|as|which|after|for|out of|in|per|on|at|if)\b"
)
_REASON = re.compile(r",? (?:\(|because|since|as|which)")
_LEAD = re.compile(r"(?:\\[a-z]+|\W|about|approximately)*+", re.IGNORECASE)
_LIST_ITEM = re.compile(r"(?<=\n)\d+[.)] +\S")
_ASIDE = re.compile(
    r"\W*(?:confidence|check|verif|note|because|(?:this|that) (?:comes from|is because))", re.I
)
# With one of these, the number is only a part of the value.
_BEFORE_A_PART = re.compile(
    r"(?:\\sqrt\{?|\u221a|\}\{|\{- |(?:^|\s)[<>\u2264\u2265]=? ?"
    r"|\b(?:(?:more|less|fewer|greater) than|at least|at most) )$"
)
_AFTER_A_PART = re.compile(r" ?(?:\\pi|\\sqrt|[\u03c0\u221a])|[kKMB]\b|!\}")
_EMPHASIS = re.compile(r"\*\*[^*\n]{1,80}\*\*")
_SECOND_THOUGHT = re.compile(r"\b(?:actually|wait|correction|i mean|oops)\b", re.IGNORECASE)
# An accountant's negative number, or a spreadsheet's error such as #DIV/0!.
_NO_PLAIN_NUMBER = re.compile(r"(?:\([^()]+\)|\S+-|#[A-Z]\S+)$")
_LONGEST_QUALIFIER = 20
_TOLERANCE = 1e-9


class _Number(NamedTuple):
    value: int | float
    span: Span


def read_expected(cell: Any) -> int | float:
    """Read a number, or the one that a worked solution ends on."""
    found = _read(text := text_of(cell).strip())
    if found.answer is None or _NO_PLAIN_NUMBER.match(text):
        raise ValueError("does not hold one number. Correct it, or use another scorer")
    return found.answer  # type: ignore[no-any-return]


def score(row: Row, text: str, is_cut: bool) -> Score:
    found = _read(text)
    if found.answer is None or not found.span:
        return found
    if is_cut and not (_MARK.search(text) and text[found.span[1] :].strip(".,")):
        return Score(reason="cut off", span=found.span)
    right = () if row.expected is None else (row.expected, *row.aliases)
    is_right = any(_are_equal(found.answer, each) for each in right)
    return Score(int(is_right), found.answer, found.reason, found.span)


def _are_equal(one: float, other: float) -> bool:
    if isinstance(one, int) and isinstance(other, int):
        return one == other
    return math.isclose(one, other, rel_tol=_TOLERANCE)


def _read(text: str) -> Score:
    objects = [each for each in json_values(text) if each.value and isinstance(each.value, dict)]
    if objects and not _MARK.search(text, objects[-1].span[1]):
        fields = all_fields(text)
        if not (named := answer_fields(fields, "") or (fields if len(fields) == 1 else [])):
            return Score(reason="several fields")
        return _one_in(text, named[-1].span, f"the field {named[-1].name}")
    for mark in reversed(list(_MARK.finditer(text))):
        if (found := _read_marked(text, mark)).reason != "no number":
            return found
    numbers = _numbers(text, (0, len(text)))
    if len({each.value for each in numbers}) < 2:
        return _one_in(text, (0, len(text)), "the only number")
    last = numbers[-1].span
    start = max((end.end() for end in _SENTENCE_END.finditer(text, 0, last[0])), default=0)
    if _ASIDE.match(text, start):
        return Score(reason="ambiguous", span=last)
    end = _SENTENCE_END.search(text, last[1])
    return _one_in(text, (start, end.start() if end else len(text)), "the last sentence", False)


def _read_marked(text: str, mark: re.Match[str]) -> Score:
    """Read the number after a mark, unless the reply takes it back or is still working it out."""
    start, end = statement = _statement_after(text, mark)
    found = _one_in(text, statement, "marked as the answer")
    if found.answer is None or not found.span:
        return found
    is_step = _LIST_ITEM.match(text, start) or not _LEAD.fullmatch(text, start, found.span[0])
    turn = _SECOND_THOUGHT.search(text, mark.end())
    later = _numbers(text, (turn.end() if turn else end, len(text))) if turn or is_step else []
    if any(each.value != found.answer for each in later):
        return Score(reason="ambiguous", span=found.span)
    return found


def _statement_after(text: str, mark: re.Match[str]) -> Span:
    if mark[0].endswith("{"):
        depth = 1
        for brace in re.finditer(r"[{}]", text[mark.end() :]):
            if not (depth := depth + (1 if brace[0] == "{" else -1)):
                return mark.end(), mark.end() + brace.start()
    statement = _STATEMENT.match(text, mark.end())
    return statement.span(1) if statement else mark.span()


def _one_in(text: str, span: Span, reason: str, may_lead: bool = True) -> Score:
    """Read a passage's one number. With `may_lead`, a remark after it may have others."""
    start, end = span
    if (word := text[start:end].strip(" \n*.\"'").lower()) in _WORDS:
        return Score(answer=_WORDS.index(word), reason=reason, span=span)
    if not (numbers := _numbers(text, span)):
        return Score(reason="no number")
    bold = [n for each in _EMPHASIS.finditer(text, start, end) for n in _numbers(text, each.span())]
    leads = may_lead and _LEAD.fullmatch(text, start, numbers[0].span[0])
    remark = _REMARK.search(text, numbers[0].span[1], end) if leads else None
    # In "9 at $2 = 18", what looks like a remark is the sum.
    if remark and (text.find("=", remark.start(), end) < 0 or _REASON.match(remark[0])):
        end = remark.start()
    after_equals = _numbers(text, (max(text.rfind("=", start, end), start), end))
    chosen = bold if len(bold) == 1 else after_equals
    if len({each.value for each in chosen}) != 1:
        return Score(reason="ambiguous", span=(numbers[0].span[0], numbers[-1].span[1]))
    value, place = chosen[-1]
    passage = text[start : span[1]], (place[0] - start, place[1] - start)
    if is_denied(*passage) or (is_hedged(*passage) and text[place[1] : place[1] + 1] != "/"):
        return Score(reason="ambiguous", span=place)
    before = text[max(place[0] - _LONGEST_QUALIFIER, 0) : place[0]]
    if _BEFORE_A_PART.search(before) or _AFTER_A_PART.match(text, place[1]):
        return Score(reason="no plain number", span=place)
    return Score(answer=value, reason=reason, span=place)


def _numbers(text: str, span: Span) -> list[_Number]:
    found = []
    for match in _NUMBER.finditer(text, *span):
        digits = re.sub(r"[^\d.]", "", match["digits"] or "") + (match["exponent"] or "")
        if divisor := int(match["divisor"] or match["bottom"] or 1):
            value = Fraction(match["top"] or digits) / divisor * _SCALES.get(match["scale"], 1)
            value *= -1 if match["sign"] else 1
            found.append(
                _Number(int(value) if value.denominator == 1 else float(value), match.span())
            )
    return found
