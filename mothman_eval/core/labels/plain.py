"""Step 2: text without markup, and the way back from it to the reply."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice

from mothman_eval.core.labels.own_words import BLANK, Part
from mothman_eval.core.labels.reading import Span

# Markup that has a meaning leaves a private-use character, which no reply keeps of its own.
ANSWER_MARK = "\ue000"
QUOTE_MARK = "\ue001"

_LOOKALIKES = {
    **dict.fromkeys("\u2018\u2019\u02bc", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb\u300c\u300d", '"'),
    **dict.fromkeys("\u2010\u2011\u2012\u2212\u2022", "-"),
    **dict.fromkeys("\u2192\u21d2\u27a1\u2794", "="),
    "\u2013": "\u2014",
    "\u3002": ".",
    "\u3010": "[",
    "\u3011": "]",
    "\u2026": ".",
    "\u0130": "I",  # the one letter whose lower case is longer
    ANSWER_MARK: BLANK,
    QUOTE_MARK: BLANK,
}
# All markup starts with one of these. To look for them alone is many times quicker.
_MAY_BE_MARKUP = re.compile(r'[<\[\\`"_&\x1b~*#${}]')
_MARKUP = re.compile(
    rf"(?={_MAY_BE_MARKUP.pattern})(?:"
    r"(?P<answer><(?:final_?)?answer>|\[(?:final_?)?answer\]|\\boxed|\\fbox|<\|begin_of_box\|>)"
    r"|(?P<line></(?:final_?)?answer>|\[/(?:final_?)?answer\]|<br ?/?>|</?(?:p|li|div|h\d)>"
    r"|</?(?:reasoning|explanation|response|output|result)>|<\|\w{1,20}\|>|\\n(?![a-z])|```\w*)"
    r'|(?P<quote>(?:(?<=\w )|(?<=", ))"(?=(?:the )?(?:\w+ )?(?:answer|choice)(?: is|:)))'
    r"|(?P<space>(?<=[a-z])_(?=[a-z])|&nbsp;|\\[ ,;])"
    r"|\x1b\[[\d;]{0,20}m|~~[^~\n]{0,200}+~~|</?(?:b|i|u|em|strong|code|span|mark)>"
    r"|\\(?:text|math|bold)[a-z]*|\\(?:left|right|displaystyle)\b|\\[][()]|[*_`#${}\"\\])",
    re.IGNORECASE,
)
_LEFT_BY: dict[str | None, str] = {
    "answer": ANSWER_MARK,
    "quote": QUOTE_MARK,
    "line": "\n",
    "space": " ",
}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_VISIBLE = re.compile(rf"[^\s{BLANK}]")


def plain(text: str) -> str:
    """Single spaces, and no empty line."""
    lines = _blanked(text).replace(BLANK, "").splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def span_in(part: Part, plain_text: str, span: Span) -> Span:
    """Only blanks and spaces were dropped, so the nth visible character is the same in both."""
    if part.text.strip() == plain_text:
        start = part.start + len(part.text) - len(part.text.lstrip())
        return start + span[0], start + span[1]
    # It counts from the end, where verdicts mostly are.
    inside, after = (
        len("".join(piece.split())) for piece in (plain_text[slice(*span)], plain_text[span[1] :])
    )
    visible = list(islice(_VISIBLE.finditer(_blanked(part.text)[::-1]), after, after + inside))
    end = part.start + len(part.text)
    return end - visible[-1].end(), end - visible[0].start()


def _blanked(text: str) -> str:
    """As long as the text itself."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda match: _ordinary(match[0]), text)
    return _MARKUP.sub(_blank, text) if _MAY_BE_MARKUP.search(text) else text


def _blank(markup: re.Match[str]) -> str:
    return _LEFT_BY.get(markup.lastgroup, BLANK).ljust(len(markup[0]), BLANK)


@lru_cache(maxsize=4096)
def _ordinary(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    normal = unicodedata.normalize("NFKC", character)
    if len(normal) == 1 and normal != character and "SUPERSCRIPT" not in _name(character):
        return normal
    is_ornament = category in ("So", "Cf", "Me") or "VARIATION SELECTOR" in _name(character)
    return BLANK if is_ornament else character


def _name(character: str) -> str:
    return unicodedata.name(character, "")
