"""Steps 1 and 2: reduce a reply to the model's own words, without markup, keeping their offsets."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from mothman_eval.core import Span, words
from mothman_eval.scorers.thinking import BLANK, without_thinking

_NEXT_TURN = re.compile(
    r"(?:^[ \t*#>]{0,12}(?:\d{1,2}[.)] \**)?"
    r"|(?:(?<=[.!\d] )|(?<=[.!\d]))(?=Question:|Human:|User:))"
    r"(?:(?:(?:Next|New|Another) )?(?:[Qq]uestion|QUESTION|[Pp]uzzle|[Rr]iddle)(?: #?\d{1,3})?"
    r"|Q|User|USER|Human|Instruction|Input)\*{0,2}:"
    r"|^[ \t*#]{0,12}(?:Q|Question |Puzzle |Riddle |Problem |Exercise )\d{1,3}\**(?:[.:)]|$)"
    # A question with no heading, but with choices of its own.
    r"|^(?=[^\n]{10,300}\?\n+\(?A[.)] (?P<first>[^\n]{1,60})\n+\(?B[.)] [^\n]{1,60}\n)"
    r"|(?<=[\w.])Human:|<\|(?:im_end|endoftext|eot_id|end_of_text|user)\|>|<end_of_turn>|</s>",
    re.MULTILINE,
)
# Each heading holds one of these. Looking for them first is many times faster.
_IN_A_HEADING = (":", "<", "?\n", "Q", "Puzzle ", "Riddle ", "Problem ", "Exercise ")
_RESPONSE = re.compile(
    r"(?:^[ \t*#]{0,12}|; )(?:Response|Assistant|A(?=: \w\.?$))\*{0,2}:", re.MULTILINE
)
_JSON_OBJECT = re.compile(r"\s*+(?:```\w*+\s*+)?\[?\s*+\{\s*+[\"']")
_JSON_VERDICT = re.compile(
    r"""["'](?:(?:final|correct|best|selected|chosen|predicted)[_ ]?)?"""
    r"""(?:answer|label|choice|option|prediction|index|selected)"""
    r"""(?:[_ ]?(?:index|number|letter|text))?["']"""
    r"""\s{0,8}:\s{0,20}(?:"(?:[^"\\\n]|\\.){0,2000}+"|'[^'\n]{0,2000}+'|\[[^][]{0,99}+\]|[\w.-]+)"""
    r"[,}\s]?",
    re.IGNORECASE,
)
_RESTATEMENT_WINDOW = 4000
_SHARE_OF_WORDS = 0.6

# Meaningful markup is replaced by these private-use characters. A reply's own are blanked.
ANSWER_MARK = "\ue000"
QUOTE_MARK = "\ue001"
TICK_MARK = "\ue002"
CROSS_MARK = "\ue003"
_TICKS = {
    **dict.fromkeys("\u2705\u2713\u2714\u2611", TICK_MARK),
    **dict.fromkeys("\u274c\u274e\u2717\u2718\u2716", CROSS_MARK),
    **dict.fromkeys("\ue002\ue003\ue004", BLANK),
}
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
# All markup starts with one of these. Looking only for them is many times faster.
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
_MARKS: dict[str | None, str] = {
    "answer": ANSWER_MARK,
    "quote": QUOTE_MARK,
    "line": "\n",
    "space": " ",
}
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_VISIBLE = re.compile(rf"[^\s{BLANK}]")


class Passage(NamedTuple):
    text: str
    start: int
    ends_reply: bool


def own_passages(
    reply: str, question: str, choices: Sequence[str], is_cut: bool = False
) -> Iterator[Passage]:
    """Yield the opening, then each turn that is about our question. The first verdict counts."""
    text, _ = without_thinking(reply)
    start = 0
    found = _NEXT_TURN.finditer(text) if any(map(text.__contains__, _IN_A_HEADING)) else ()
    headings = [each for each in found if not _lists_our_choices(each, choices)]
    ends_with_ours = not is_cut and _answers_the_examples_too(text, headings)
    # Where one turn has our question's very words, one that is only like it is another question.
    is_quoted = bool(headings and question) and question in text[headings[0].end() :]
    for heading in (*headings, None):
        end = heading.start() if heading else len(text)
        turn = text[start:end]
        is_opening = not headings or heading is headings[0]
        if ends_with_ours or is_opening:
            is_ours = is_opening or not heading
        else:
            is_ours = question in turn if is_quoted else _restates(turn, question, choices)
        if is_ours:
            echo = _RESPONSE.search(turn) if start or "Choices" in turn else _RESPONSE.match(turn)
            skipped = echo.end() if echo else 0
            yield Passage(_verdict_fields(turn[skipped:]), start + skipped, heading is None)
        start = heading.end() if heading else end


def with_ticks(part: Passage) -> Passage:
    """Turn ticks and crosses into marks, which `strip_markup` keeps."""
    text = part.text.translate(str.maketrans(_TICKS)).replace("[x]", TICK_MARK + 2 * BLANK)
    return part._replace(text=text)


def ends_in_thought(reply: str) -> bool:
    return without_thinking(reply)[1]


def strip_markup(text: str) -> str:
    """Remove markup and empty lines, and collapse spaces."""
    lines = _blank_markup(text).replace(BLANK, "").splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def span_in(part: Passage, plain_text: str, span: Span) -> Span:
    """Map a span of the stripped text back to the reply, by counting visible characters."""
    if part.text.strip() == plain_text:
        start = part.start + len(part.text) - len(part.text.lstrip())
        return start + span[0], start + span[1]
    # Stripping drops only blanks and spaces. Count from the end, where most verdicts are.
    inside, after = (
        len("".join(piece.split())) for piece in (plain_text[slice(*span)], plain_text[span[1] :])
    )
    visible = list(islice(_VISIBLE.finditer(_blank_markup(part.text)[::-1]), after, after + inside))
    end = part.start + len(part.text)
    return end - visible[-1].end(), end - visible[0].start()


def _lists_our_choices(heading: re.Match[str], choices: Sequence[str]) -> bool:
    return bool(heading["first"]) and set(words(choices[0])[:3]) <= set(words(heading["first"]))


def _answers_the_examples_too(text: str, headings: Sequence[re.Match[str]]) -> bool:
    """Whether a reply numbers its answers from 1 and asks nothing, so that ours is the last."""
    numbers = ["".join(filter(str.isdigit, each[0])) for each in headings]
    counts_up = numbers == [str(number) for number in range(1, len(numbers) + 1)]
    return len(numbers) > 1 and counts_up and "?" not in text


def _restates(turn: str, question: str, choices: Sequence[str]) -> bool:
    found = set(words(turn[: _RESTATEMENT_WINDOW + len(question)]))
    # Short words are in any question, and short choices in many.
    stem = question.rpartition("\n\n")[2]  # a reply seldom repeats the passage
    for ours, fewest in ((question, 1), (stem, 3), (" ".join(choices), 8)):
        keywords = {word for word in words(ours) if len(word) > 3} or set(words(ours))
        if len(keywords) >= fewest and len(keywords & found) >= _SHARE_OF_WORDS * len(keywords):
            return True
    return False


def _verdict_fields(text: str) -> str:
    """Blank out all but the answer's fields of a JSON reply. Return other text unchanged."""
    opening = _JSON_OBJECT.match(text)
    if not opening or not text.rstrip().endswith(("}", "]", "```")):
        return text
    pieces, position, lists = [], 0, -text.count("[", 0, opening.end())
    for field in _JSON_VERDICT.finditer(text):
        skipped = text[position : field.start()]
        lists += skipped.count("[") - skipped.count("]")
        # Inside a list, it is one of the choices that the reply goes through.
        pieces += ["\n" * len(skipped), "\n" * len(field[0]) if lists > 0 else field[0]]
        position = field.end()
    return "".join(pieces) or text


def _blank_markup(text: str) -> str:
    """Replace markup and unusual characters, keeping the text's length."""
    if not text.isascii():
        text = _NOT_ASCII.sub(lambda match: _plain_character(match[0]), text)
    return _MARKUP.sub(_replacement, text) if _MAY_BE_MARKUP.search(text) else text


def _replacement(markup: re.Match[str]) -> str:
    return _MARKS.get(markup.lastgroup, BLANK).ljust(len(markup[0]), BLANK)


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    normal, name = unicodedata.normalize("NFKC", character), unicodedata.name(character, "")
    if len(normal) == 1 and normal != character and "SUPERSCRIPT" not in name:
        return normal
    is_ornament = category in ("So", "Cf", "Me") or "VARIATION SELECTOR" in name
    return BLANK if is_ornament else character
