"""Step 4: judge how firmly a claim is made, from the sentence around it."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from mothman_eval.scorers.choice.mentions import Mention
from mothman_eval.scorers.choice.own_words import QUOTE_MARK

SENTENCE_BREAK = re.compile(r"[.!?;] |\n")
LOOK_BACK = 240
_CLAUSE_BREAK = re.compile(r":|\b(?:but|so|therefore|thus|hence|however)\b")
# The claim is the object of another verb: "... suggests that the answer is 2".
_EMBEDDED = re.compile(
    r"(?P<frame>[^,]*\b(?:that|sa(?:ys?|id|ying)|tells? \w+|th(?:inks?|ought)|believes?|argues?"
    r"|assumes?|guess|claims?|suggests?|means?|impl(?:y|ies)|sure|concluded?|writ(?:e|ing)|doubt))"
    r" (?:(?:the|my|our|a)\b ?\w* ?\w* ?)?$"
)
_NEGATION = re.compile(
    r"(?:\b(?:not|never|cannot|nothing|nobody|false|wrong|mistake|unlikely|tempting|easy)|n't"
    r"|\bno(?! doubt)|(?<!no )(?<!without )(?<!without a )\bdoubt)\b"
)
_OWN_VIEW = re.compile(
    r"\b(?:i|we|me|us|this|which|means|clear|follows|doubt|sure|given|safe to)\b"
)
_DISOWNED = re.compile(
    r"\b(?:whether|unless|if|wrong|incorrect|tempting|your|no|neither|nor)(?: \w+){0,2} $"
    r"|\b(?!riddle|puzzle|question|it|that|here|let)\w+'s $|\b(?:such as|e\.g|format)\b[^,]*$"
    r"|\bif\b[^,]*\b(?:had|were)\b(?! to | forced)"
)
_TENTATIVE = re.compile(
    rf"{QUOTE_MARK}|\b(?:maybe|perhaps|possibly|initially|thought|about to)\b[^,]*$|\bat first\b"
    r"|\baccording to (?!(?:the|this|these|my|our) (?:question|puzzle|riddle|clue|reasoning|logic"
    r"|analysis|information|given|above))"
    r"|\b(?:obvious|intuitive|naive|common|usual|initial|first|previous|original|other|another"
    r"|alternative|second.best|next|(?<!best )(?<!only )possible)(?: \w+)? $"
)
_CONDITION = re.compile(r"\b(?:if|otherwise|suppos(?:e|ing)|assume)\b|^(?:had|were) ")
_ONE_CASE = re.compile(r"for (?!th(?:e|is|at|ese|ose)\b|me\b|your\b)[^,]+, $")
_CONDITION_AFTER = re.compile(r",? (?:only )?(?:if|when|unless)\b")


class Stance(Enum):
    DECLARED = auto()  # The answer is 2.
    IMPLIED = auto()  # Option 2 is correct. Or a reply that opens or closes on "2".
    SUPPOSED = auto()  # If it is night, the answer is 2. Or: Some say the answer is 2.
    CONCEDED = auto()  # It could also be 2.
    DENIED = auto()  # The answer is not 2.
    UNFINISHED = auto()  # The answer is


class Claim(NamedTuple):
    start: int
    end: int
    stance: Stance
    mention: Mention

    @property
    def indexes(self) -> frozenset[int]:
        return self.mention.indexes


def in_context(text: str, claim: Claim) -> Iterator[Claim]:
    """Yield the claim, weakened if it is reported or supposed. Drop it if asked or disowned."""
    sentence = SENTENCE_BREAK.split(text[max(0, claim.start - LOOK_BACK) : claim.start])[-1]
    clause = _CLAUSE_BREAK.split(sentence)[-1]
    embedded = _EMBEDDED.match(clause.rpartition(",")[2])
    frame = embedded["frame"] if embedded else ""
    if text.startswith("?", claim.end) or _DISOWNED.search(clause) or _NEGATION.search(frame):
        return
    is_tentative = (
        (frame and not _OWN_VIEW.search(frame))
        or _TENTATIVE.search(clause)
        or _CONDITION.search(clause)
        or (claim.stance is Stance.IMPLIED and _ONE_CASE.match(clause))
        or _CONDITION_AFTER.match(text, claim.end)
    )
    if not is_tentative:
        yield claim
    elif claim.stance is not Stance.DENIED:
        yield claim._replace(stance=Stance.SUPPOSED)
