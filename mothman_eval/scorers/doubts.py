"""Tell from its clause whether a reply denies an answer, or only wonders about it."""

import re

from mothman_eval.core import Span

_WINDOW = 120
_CLAUSE_BREAK = re.compile(r"[.!?;:,](?:\s|$)|\n| but | so | - |[\u2014(]", re.IGNORECASE)
_NEGATION = re.compile(
    r"\b(?:not|never|neither|nor|cannot|unable|unlikely|rather than|instead of|other than)\b"
    r"|n['\u2019]t\b",
    re.IGNORECASE,
)
_DENIAL_FOLLOWS = re.compile(
    r"""[*_`"'\u201d]{0,3} (?:is|was|does|would)(?: not|n['\u2019]t)\b""", re.IGNORECASE
)
_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|might|may|could|possibly|either|whether|if|unsure|unclear)\b",
    re.IGNORECASE,
)
_OPEN_END = re.compile(r"""[*_`"'\u201d]{0,3}(?:\?|,? or\b| ?/)""", re.IGNORECASE)


def clause_before(text: str, position: int) -> str:
    return _CLAUSE_BREAK.split(text[max(position - _WINDOW, 0) : position])[-1]


def is_denied(text: str, span: Span) -> bool:
    before = clause_before(text, span[0])
    return bool(_NEGATION.search(before) or _DENIAL_FOLLOWS.match(text, span[1]))


def is_hedged(text: str, span: Span) -> bool:
    return bool(_HEDGE.search(clause_before(text, span[0])) or _OPEN_END.match(text, span[1]))
