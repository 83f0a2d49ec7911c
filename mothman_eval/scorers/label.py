"""The label scorer: read which one of the table's labels a reply gives.

It tries the whole reply, then its fields, then its first and last lines, and then its prose.
A label may be an everyday word, so in prose it counts only where it is quoted or declared.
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
    r"\b(?:actually|wait|however|but|or|correction|second thought|i mean|also)\b", re.IGNORECASE
)
_NOT_THE_ANSWER = re.compile(
    r"\b(?:not|reject|exclud|alternat|second|runner|other|example|option|candidate|choice"
    r"|reason|explan|input|text|question|confiden)"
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
                start = offset + text.index(inner)
                return _Mention(label, (start, start + len(inner)))
        return None

    def mentions(self, text: str) -> Iterator[_Mention]:
        return filter(None, (self.whole(m[0], m.start()) for m in self._mention.finditer(text)))

    def opening(self, text: str) -> _Mention | None:
        """Read a label that starts a text, with only a remark after it."""
        if found := self.whole(text):
            return found
        first = self._mention.match(text, len(text) - len(text.lstrip(f"{_QUOTES}#[")))
        if not first or not _REMARK_FOLLOWS.match(text, first.end()):
            return None
        gap = _LIST_GOES_ON.match(text, first.end())
        second = gap and self._mention.match(text, gap.end())
        is_list = second and any(
            f.match(text, second.end()) for f in (_REMARK_FOLLOWS, _LIST_GOES_ON)
        )
        return None if is_list else self.whole(first[0], first.start())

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
    lines = [known.whole(line[0], line.start()) for line in _LINE.finditer(text)]
    opening = known.opening(text)
    if opening or (lines and lines[-1]):
        alone = [each for each in (opening, *lines) if each]
        rivals = _rivals(text, alone[0].span[1], known)
        return _agreed([*alone, *rivals], "the reply's opening" if opening else "its last line")
    others = [each for each in fields if not _NOT_THE_ANSWER.search(each.key)]
    if given := [_Mention(m.label, f.span) for f in others if (m := known.whole(f.text))]:
        return _agreed(given, "the only field with a label", conflict="several fields")
    if not (is_cut or text.lstrip().startswith(("{", "["))) and (found := _read_prose(text, known)):
        return found
    is_short = len(text.split()) <= _MOST_WORDS_OF_AN_UNKNOWN_LABEL
    if len({each.label for each in known.mentions(text)}) > 1:
        return Score(reason="ambiguous")
    return (
        Score(reason="unknown label", span=(0, len(text)))
        if is_short
        else Score(reason="no verdict")
    )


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
    stated = [
        m for m in known.mentions(text) if _is_stated(text, m) and not is_denied(text, m.span)
    ]
    if not stated:
        return None
    if any(is_hedged(text, each.span) for each in stated):
        return Score(reason="ambiguous", span=stated[0].span)
    return _agreed([*stated, *_rivals(text, stated[0].span[1], known)], "stated in the reply")


def _is_stated(text: str, mention: _Mention) -> bool:
    """Whether a label is used as a label, and not as an everyday word."""
    start, end = mention.span
    if "_" in text[start:end] or (
        start and text[start - 1] in _QUOTES.strip() and text[end : end + 1].strip()
    ):
        return True
    is_last = _REMARK_FOLLOWS.match(text, end) or _KIND_FOLLOWS.match(text, end)
    is_listed = _LIST_GOES_ON.match(text, end)
    return bool(_CUE.search(text, max(start - 40, 0), start) and (is_last or is_listed))


def _rivals(text: str, position: int, known: _Vocabulary) -> Iterator[_Mention]:
    """Yield the labels that a reply turns to, or adds, after it has given one."""
    turn = _SECOND_THOUGHT.search(text, position)
    gap = _LIST_GOES_ON.match(text, position)
    for each in known.mentions(text) if turn or gap else ():
        start, end = each.span
        is_added = (gap and gap.end() == start) or (turn and turn.end() <= start)
        is_named = not clause_before(text, start).strip() or _CUE.search(
            text, max(start - 40, 0), start
        )
        is_adjacent = (gap and gap.end() == start) or (
            turn and not text[turn.end() : start].strip(" ,")
        )
        is_last = _REMARK_FOLLOWS.match(text, end) or _KIND_FOLLOWS.match(text, end)
        if is_added and (is_named or is_adjacent) and is_last and not is_denied(text, each.span):
            yield each


def _agreed(mentions: Sequence[_Mention], reason: str, conflict: str = "ambiguous") -> Score:
    if len({each.label for each in mentions}) == 1:
        return Score(answer=mentions[0].label, reason=reason, span=mentions[0].span)
    starts, ends = zip(*(each.span for each in mentions), strict=True)
    return Score(reason=conflict, span=(min(starts), max(ends)))
