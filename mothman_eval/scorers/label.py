"""The label scorer: read which one of the table's labels a reply gives.

It tries the whole reply, then its fields, then its first and last lines, and then its prose.
A label may be an everyday word, so in prose it counts only where it is quoted or declared, and
where no other is named but to deny it or to give a reason.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from mothman_eval.core import Score, Span, clean, text_of
from mothman_eval.datasets.row import Row
from mothman_eval.scorers.doubts import clause_before, is_denied, is_hedged
from mothman_eval.scorers.fields import Field, all_fields, answer_fields

_LONGEST_LABEL = 200
_LONGEST_CUE = 40
_MOST_WORDS_OF_AN_UNKNOWN_LABEL = 3
_QUOTES = " \t\r\n*`\"'\u2018\u2019\u201c\u201d"
_WRAPPERS = (" \t\r\n", _QUOTES, f"{_QUOTES}.!\u3002", f"{_QUOTES}.!,_#>-[](){{}}<")
_GAP = re.compile(r"(?<=[^\W_])[\s_-]+(?=[^\W_])")
_FENCE = re.compile(r"```\w*\n(?=\s*[^`\s])")
_LINE = re.compile(r"[^\n]*[^\s`][^\n]*")
_CLOSING = r"""[*_`"'\u201d\]]{0,3}"""
_REMARK_FOLLOWS = re.compile(
    rf"{_CLOSING}(?:\s*$|[.,:;!](?:\s|$)| ?[\n(\u2013\u2014]| - | (?:because|since|as)\b)"
)
# As in "Spam: no".
_NO_FOLLOWS = re.compile(
    rf"{_CLOSING} ?[:(\u2013\u2014-][ *]*(?:no|not|false|0%?)(?![\w.]\w)\b", re.IGNORECASE
)
_LIST_GOES_ON = re.compile(rf"{_CLOSING}(?:,? (?:and|or|&) |[,;] ?| ?[/|] ?)[*`\"']{{0,3}}")
_CUE = re.compile(
    r"(?:\b(?:is|are|was|be|as|to|into|under|with|like|about|say|choose|pick|select|it's|that's)"
    r"|\b(?:therefore|thus|hence|so),?)"
    r"(?: (?:clearly|definitely|probably|likely|most likely))?(?: an?| the)? $",
    re.IGNORECASE,
)
_KIND_FOLLOWS = re.compile(
    r" (?:team|category|intent|label|class|department|queue|request|issue|ticket|question|review)\b"
)
_SECOND_THOUGHT = re.compile(
    r"\b(?:actually|wait|however|but|or|correction|second thought|reflection|i mean|also)\b",
    re.IGNORECASE,
)
_CONTRAST = re.compile(r"\b(?:but|however|though|actually)\b", re.IGNORECASE)
_REASON = re.compile(r"\b(?:because|since)\b", re.IGNORECASE)
_CONCLUSION = re.compile(r"\b(?:so|therefore|thus|hence)\b", re.IGNORECASE)
_NOT_THE_ANSWER = re.compile(
    r"\b(?:not|reject|exclud|alternat|second|runner|other|example|option|candidate|choice"
    r"|reason|explan|input|text|question|confiden|previous|old|original|fallback)"
)


class _Mention(NamedTuple):
    label: str
    span: Span


class _Vocabulary:
    """The labels, each found in any letter case, and with spaces, hyphens or underscores."""

    def __init__(self, spellings: Sequence[tuple[str, str]]) -> None:
        self._exact = {name.casefold(): label for name, label in spellings}
        self._loose: dict[str, str | None] = {}
        for name, label in self._exact.items():
            key = _GAP.sub(" ", name)
            self._loose[key] = label if self._loose.get(key, label) == label else None
        # The longest goes first, so that order_status is not taken for order.
        names = sorted(self._loose, key=len, reverse=True)
        forms = "|".join(r"[ _-]".join(map(re.escape, name.split(" "))) for name in names)
        self._mention = re.compile(rf"(?<![\w-])(?:{forms})(?![\w+#]|[-'.]\w)", re.IGNORECASE)

    def whole(self, text: str, offset: int = 0) -> _Mention | None:
        """Read a text that is a label and nothing else, apart from quotes and markup."""
        for wrappers in _WRAPPERS if len(text.strip()) <= _LONGEST_LABEL else ():
            name = (inner := text.strip(wrappers)).casefold().replace("\\_", "_")
            if label := self._exact.get(name) or self._loose.get(_GAP.sub(" ", name)):
                before, _, after = text.partition(inner)
                if before.endswith(("-", ".")) or after.startswith("-"):  # -1, .5 or A-
                    return None
                start = offset + len(before)
                return _Mention(label, (start, start + len(inner)))
        return None

    def mentions(self, text: str) -> Iterator[_Mention]:
        return filter(None, (self.whole(m[0], m.start()) for m in self._mention.finditer(text)))

    def opening(self, text: str, offset: int = 0) -> _Mention | None:
        """Read a label that starts a text, with only a remark after it."""
        if found := self.whole(text, offset):
            return found
        first = self._mention.match(text, len(text) - len(text.lstrip(f"{_QUOTES}#[")))
        if not first or not _REMARK_FOLLOWS.match(text, first.end()):
            return None
        gap = _LIST_GOES_ON.match(text, first.end())
        second = gap and self._mention.match(text, gap.end())
        is_list = second and any(
            f.match(text, second.end()) for f in (_REMARK_FOLLOWS, _LIST_GOES_ON)
        )
        return None if is_list else self.whole(first[0], offset + first.start())

    def could_go_on(self, start: str) -> bool:
        key = _GAP.sub(" ", start.casefold())
        return any(name != key and name.startswith(key) for name in self._loose)


@lru_cache(maxsize=64)
def _vocabulary(labels: tuple[str, ...], synonyms: tuple[tuple[str, str], ...]) -> _Vocabulary:
    return _Vocabulary([*synonyms, *((label, label) for label in labels)])


def read_expected(cell: Any) -> str:
    if isinstance(cell, dict | list):
        raise ValueError("is not a label. For structured answers, use the json scorer")
    # pandas writes 3 as 3.0 in a column that has a gap.
    return re.sub(r"^(-?\d+)\.0$", r"\1", clean(text_of(cell)))


def score(row: Row, text: str, is_cut: bool) -> Score:
    if not row.labels:  # a table with no expected answers names no labels
        return Score(0, clean(text)[:_LONGEST_LABEL], "the whole reply", (0, len(text)))
    choices = [c for c in row.roles.get("choices") or () if isinstance(c, str) and c.strip()]
    known = _vocabulary((*choices, *row.labels) if choices else row.labels, row.synonyms)
    found = _read(_FENCE.sub(lambda fence: " " * len(fence[0]), text), known, row, is_cut)
    if found.answer is None or not found.span:
        return found
    if is_cut and not text[found.span[1] :] and known.could_go_on(text[slice(*found.span)]):
        return Score(reason="cut off", span=found.span)
    is_right = found.answer in (row.expected, *row.aliases)
    return Score(int(is_right), found.answer, found.reason, found.span)


def _read(text: str, known: _Vocabulary, row: Row, is_cut: bool) -> Score:
    if whole := known.whole(text):
        return _agreed([whole], "the whole reply")
    fields = all_fields(text)
    if named := answer_fields(fields, row.expected_column):
        return _read_named(named, text, known)
    is_prose = not (is_cut or text.lstrip().startswith(("{", "[")))
    return (
        _read_lines(text, known)
        or _read_other_fields(fields, known)
        or (_read_prose(text, known) if is_prose else None)
        or _unresolved(text, known)
    )


def _read_lines(text: str, known: _Vocabulary) -> Score | None:
    """Read a label that opens a reply, or is its last line. No other may lead a line."""
    lines = list(_LINE.finditer(text))
    opening = known.opening(text)
    if not (given := opening or (lines and known.whole(lines[-1][0], lines[-1].start()))):
        return None
    if _NO_FOLLOWS.match(text, given.span[1]):
        return Score(reason="ambiguous", span=given.span)
    read_line = known.opening if opening else known.whole
    leading = filter(None, (read_line(line[0], line.start()) for line in lines))
    reason = "the reply's opening" if opening else "its last line"
    return _agreed([given, *leading, *_rivals(text, given.span[1], known)], reason)


def _read_other_fields(fields: Sequence[Field], known: _Vocabulary) -> Score | None:
    """Read a field of any name, unless an earlier one may hold a label that is not known."""
    others = [each for each in fields if not _NOT_THE_ANSWER.search(each.key)]
    if not (given := [_Mention(m.label, f.span) for f in others if (m := known.whole(f.text))]):
        return None
    earlier = (each.value for each in others if each.span < given[0].span)
    if any(isinstance(each, str) and _is_short(each) for each in earlier):
        return Score(reason="several fields")
    return _agreed(given, "the only field with a label", conflict="several fields")


def _unresolved(text: str, known: _Vocabulary) -> Score:
    if len({each.label for each in known.mentions(text)}) > 1:
        return Score(reason="ambiguous")
    if _is_short(text):
        return Score(reason="unknown label", span=(0, len(text)))
    return Score(reason="no verdict")


def _is_short(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS_OF_AN_UNKNOWN_LABEL


def _read_named(fields: Sequence[Field], text: str, known: _Vocabulary) -> Score:
    found = []
    for field in fields:
        if not (mention := known.opening(field.text)):
            is_several = len({each.label for each in known.mentions(field.text)}) > 1
            return Score(reason="ambiguous" if is_several else "unknown label", span=field.span)
        start, end = field.span
        if text[start:end] == field.text:
            start, end = start + mention.span[0], start + mention.span[1]
        found.append(_Mention(mention.label, (start, end)))
    is_json = text[found[-1].span[1] :].lstrip('"').lstrip().startswith((',"', ', "', ",\n", "}"))
    rivals = () if is_json else _rivals(text, found[-1].span[1], known)
    conflict = "several fields" if len({each.key for each in fields}) > 1 else "ambiguous"
    return _agreed([*found, *rivals], f"the field {fields[-1].name}", conflict)


def _read_prose(text: str, known: _Vocabulary) -> Score | None:
    affirmed = [each for each in known.mentions(text) if not is_denied(text, each.span)]
    if not (stated := [each for each in affirmed if _is_stated(text, each.span)]):
        return None
    if any(is_hedged(text, m.span) for m in stated) or _CONTRAST.search(text, stated[-1].span[1]):
        return Score(reason="ambiguous", span=stated[0].span)
    concluded = max((m.end() for m in _CONCLUSION.finditer(text, 0, stated[0].span[0])), default=0)
    others = (
        each
        for each in affirmed
        if each.span[0] >= concluded and not _REASON.search(clause_before(text, each.span[0]))
    )
    return _agreed([*stated, *others], "stated in the reply")


def _is_stated(text: str, span: Span) -> bool:
    """Whether a label is used as a label, and not as an everyday word."""
    start, end = span
    is_quoted = start and text[start - 1] in _QUOTES.strip() and text[end : end + 1].strip()
    if is_quoted or "_" in text[start:end]:
        return True
    if text.endswith(" to the ", 0, start):  # "to the account team", but not "to the account"
        return bool(_KIND_FOLLOWS.match(text, end))
    return _follows_cue(text, start) and bool(
        _ends_phrase(text, end) or _LIST_GOES_ON.match(text, end)
    )


def _rivals(text: str, position: int, known: _Vocabulary) -> Iterator[_Mention]:
    """Yield the labels that a reply turns to, or adds, after it has given one."""
    turn = _SECOND_THOUGHT.search(text, position)
    gap = _LIST_GOES_ON.match(text, position)

    def is_added(start: int) -> bool:
        if gap and gap.end() == start:
            return True
        if not turn or start < turn.end():
            return False
        leads = not (text[turn.end() : start].strip(" ,") and clause_before(text, start).strip())
        return leads or _follows_cue(text, start)

    for each in known.mentions(text) if turn or gap else ():
        start, end = each.span
        if is_added(start) and _ends_phrase(text, end) and not is_denied(text, each.span):
            yield each


def _follows_cue(text: str, start: int) -> bool:
    return bool(_CUE.search(text, max(start - _LONGEST_CUE, 0), start))


def _ends_phrase(text: str, end: int) -> bool:
    return bool(_REMARK_FOLLOWS.match(text, end) or _KIND_FOLLOWS.match(text, end))


def _agreed(mentions: Sequence[_Mention], reason: str, conflict: str = "ambiguous") -> Score:
    if len({each.label for each in mentions}) == 1:
        return Score(answer=mentions[0].label, reason=reason, span=mentions[0].span)
    starts, ends = zip(*(each.span for each in mentions), strict=True)
    return Score(reason=conflict, span=(min(starts), max(ends)))
