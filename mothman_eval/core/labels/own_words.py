"""Step 1: the parts of a reply in which the model answers the question that it was asked."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mothman_eval.core.text import words

# Takes the place of text that is set aside, so that every offset stays what it was.
BLANK = "\0"

_THINKING = re.compile(
    r"[<\[\u25c1](?P<end>/)?(?:think(?:ing)?|thought|scratchpad)[>\]\u25b7]"
    r"|<\|(?:begin|(?P<end2>end))_of_thought\|>"
    r"|<\|channel\|>(?:analysis|(?P<end3>final))(?:<\|message\|>)?",
    re.IGNORECASE,
)
_NEXT_TURN = re.compile(
    r"(?:^[ \t*#>]{0,12}(?:\d{1,2}[.)] \**)?"
    r"|(?:(?<=[.!\d] )|(?<=[.!\d]))(?=Question:|Human:|User:))"
    r"(?:(?:(?:Next|New|Another) )?(?:[Qq]uestion|QUESTION|[Pp]uzzle|[Rr]iddle)(?: #?\d{1,3})?"
    r"|Q|User|USER|Human|Instruction|Input)\*{0,2}:"
    r"|^[ \t*#]{0,12}(?:Q|Question |Puzzle |Riddle |Problem |Exercise )\d{1,3}\**(?:[.:)]|$)"
    r"|<\|(?:im_end|endoftext|eot_id|end_of_text|user)\|>|<end_of_turn>|</s>",
    re.MULTILINE,
)
# Each heading holds one of these. To look for them first is many times quicker.
_IN_A_HEADING = (":", "<", "Q", "Puzzle ", "Riddle ", "Problem ", "Exercise ")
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
_RESTATEMENT_REACH = 4000
_SHARE_OF_WORDS = 0.6


class Part(NamedTuple):
    text: str
    start: int
    ends_reply: bool


def own_parts(reply: str, question: str, choices: Sequence[str]) -> Iterator[Part]:
    """The opening, then each turn that restates our question. The first with a verdict counts."""
    text, _ = _without_thinking(reply)
    start = 0
    headings = _NEXT_TURN.finditer(text) if any(map(text.__contains__, _IN_A_HEADING)) else ()
    for heading in (*headings, None):
        end = heading.start() if heading else len(text)
        turn = text[start:end]
        if start == 0 or _restates(turn, question, choices):
            echo = _RESPONSE.search(turn) if start or "Choices" in turn else _RESPONSE.match(turn)
            skipped = echo.end() if echo else 0
            yield Part(_verdict_fields(turn[skipped:]), start + skipped, heading is None)
        start = heading.end() if heading else end


def ends_in_thought(reply: str) -> bool:
    return _without_thinking(reply)[1]


def _without_thinking(reply: str) -> tuple[str, bool]:
    """Chat templates often open the block themselves, so an end may come with no start."""
    pieces: list[str] = []
    position, is_thinking = 0, False
    for tag in _THINKING.finditer(reply):
        is_end = tag.lastgroup is not None
        before = reply[position : tag.start()]
        pieces += [BLANK * len(before) if is_end or is_thinking else before, BLANK * len(tag[0])]
        position, is_thinking = tag.end(), not is_end
    rest = reply[position:]
    return "".join([*pieces, BLANK * len(rest) if is_thinking else rest]), is_thinking


def _restates(turn: str, question: str, choices: Sequence[str]) -> bool:
    found = set(words(turn[: _RESTATEMENT_REACH + len(question)]))
    # Short words are in any question, and short choices in many.
    for ours, fewest in ((question, 1), (" ".join(choices), 8)):
        telling = {word for word in words(ours) if len(word) > 3} or set(words(ours))
        if len(telling) >= fewest and len(telling & found) >= _SHARE_OF_WORDS * len(telling):
            return True
    return False


def _verdict_fields(text: str) -> str:
    """In a JSON reply the answer's field decides, whatever the other fields say."""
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
