"""Claims that are made with no words of verdict: a reply opens or closes on a choice."""

import re
from collections.abc import Iterator
from itertools import islice

from mothman_eval.core.labels.mentions import Mentions
from mothman_eval.core.labels.stance import LOOK_BACK, SENTENCE_BREAK, Claim, Stance, in_context
from mothman_eval.core.text import is_none_of_above

_OPENING_WORDS = re.compile(r"- |it(?:'s| is) |because ")
_EXPLAINED = re.compile(r"[.,:)]? ?(?:[=\u2014(]|- |i\.e\.|(?:because|since|as)\b)|[.):] |(?<=\)) ")
_REJECTED = re.compile(
    r"[^.\n]{0,80}?(?:n't|\b(?:no|not|cannot|wrong|incorrect|unlikely|fails|rules? out|unlike"
    r"|rather than))\b"
)
_TAKEN_BACK = re.compile(
    r"[.!] (?:wait|but|however|no\b|(?:this|that) (?:\w+ ){0,2}(?:not|\w+n't|unlikely|wrong))"
)
_SO = re.compile(r"(?<=[,\u2014] )(?=so\b|hence\b|therefore\b)")
_CONCLUDING = re.compile(
    r"(?:- )?(?:(?:so|therefore|thus|hence|no|yes|wait|actually|probably|definitely)\b[,:]? ){0,3}"
)
_CITED = re.compile(r"\((?=(?:option|choice) )")
_LINE_OF_PROSE = 80


def opening(text: str, mentions: Mentions) -> Iterator[Claim]:
    """2, because..."""
    start = words.end() if (words := _OPENING_WORDS.match(text)) else 0
    mention = mentions.at(0) or mentions.at(start)
    if not mention or mentions.is_list_item(start):
        return
    if mentions.ends_line(mention):
        next_line = text.find("\n", mention.end) + 1
        other = mentions.at(next_line) if next_line else None
        is_answer = not (other and other.has_text and mentions.ends_line(other))
    elif mention.has_text:
        is_answer = text[mention.end] in ".!" and not _TAKEN_BACK.match(text, mention.end)
    else:
        is_step = text.startswith(("1. ", "1) "), start)
        is_heading = mention.has_noun and _REJECTED.match(text, mention.end)
        is_answer = bool(_EXPLAINED.match(text, mention.end)) and not is_step and not is_heading
    if is_answer:
        yield Claim(0, mention.end, Stance.IMPLIED, mention)


def closing(text: str, mentions: Mentions) -> Iterator[Claim]:
    """...so, 2."""
    window = max(0, len(text) - LOOK_BACK)
    breaks = (*SENTENCE_BREAK.finditer(text, window), *_SO.finditer(text, window))
    for start in sorted(each.end() for each in breaks):
        concluding = _CONCLUDING.match(text, start)
        assert concluding
        mention = mentions.at(concluding.end())
        if not mention or text[mention.end :].strip(" .!;)'"):
            continue
        is_signalled = (
            mention.is_label
            or concluding[0].strip("- ")
            or is_none_of_above(text[start:])
            or _follows_prose(text, start)
        )
        ends_a_series = text.endswith(("=\n", "; "), 0, start)
        if is_signalled and not ends_a_series and not mentions.is_list_item(concluding.end()):
            yield from in_context(text, Claim(start, mention.end, Stance.IMPLIED, mention))
        return


def in_last_brackets(text: str, mentions: Mentions) -> Iterator[Claim]:
    """She is in a lift (option 2). It counts only where no other choice is cited like that."""
    cited = [each.end() for each in islice(_CITED.finditer(text), 2)]
    mention = mentions.at(cited[0]) if len(cited) == 1 else None
    if mention and not text[mention.end :].strip(".!)"):
        sentence = SENTENCE_BREAK.split(text[max(0, cited[0] - LOOK_BACK) : cited[0]])[-1]
        if not _REJECTED.search(sentence):
            yield from in_context(text, Claim(cited[0], mention.end, Stance.IMPLIED, mention))


def _follows_prose(text: str, start: int) -> bool:
    """A choice's text on a last line of its own is an answer, unless it ends a list of them."""
    line_before = text[text.rfind("\n", 0, start - 1) + 1 : start]
    is_own_line = line_before.endswith("\n") and not text.startswith("- ", start)
    return is_own_line and len(line_before) > _LINE_OF_PROSE
