"""Blank out the thinking that some models put before their reply."""

import re

# Replaces each character that is removed, so that offsets do not change.
BLANK = "\0"
_THINKING = re.compile(
    r"[<\[\u25c1](?P<end>/)?(?:think(?:ing)?|thought|scratchpad)[>\]\u25b7]"
    r"|<\|(?:begin|(?P<end2>end))_of_thought\|>"
    r"|<\|channel\|>(?:analysis|(?P<end3>final))(?:<\|message\|>)?"
    # gpt-oss's channels, where a server has dropped the special tokens around their names.
    r"|(?-i:\A\s*analysis(?=[A-Z])|assistant(?:analysis|commentary|(?P<end4>final))"
    r"|\A(?P<end5>final)(?=[A-Z*]))",
    re.IGNORECASE,
)


def without_thinking(reply: str) -> tuple[str, bool]:
    """Blank out thinking, and say if the reply ends in it. A chat template may omit its start."""
    pieces: list[str] = []
    position, is_thinking = 0, False
    for tag in _THINKING.finditer(reply):
        is_end = tag.lastgroup is not None
        before = reply[position : tag.start()]
        pieces += [BLANK * len(before) if is_end or is_thinking else before, BLANK * len(tag[0])]
        position, is_thinking = tag.end(), not is_end
    rest = reply[position:]
    return "".join([*pieces, BLANK * len(rest) if is_thinking else rest]), is_thinking
