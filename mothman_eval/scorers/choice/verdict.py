"""Step 5: reduce a reply's claims to one label, or to the reason why there is none."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from mothman_eval.core import Span
from mothman_eval.scorers.choice.mentions import OUT_OF_RANGE
from mothman_eval.scorers.choice.stance import LOOK_BACK, Claim, Stance
from mothman_eval.scorers.choice.wordings import (
    ANOTHER_QUESTION,
    THE_EXAMPLES,
    asks_for_the_wrong_one,
)

UnresolvedReason = Literal[
    "no verdict", "ambiguous", "out of range", "refused", "cut off", "too long", "no consensus"
]
SECOND_THOUGHT = re.compile(
    r"(?:^|[.!?,\u2014(] ?|- |\bbut )(?:wait(?=[,.!\u2014]| no\b| a | -)|hold on|scratch that"
    r"|correction\b|edit:|actually\b|no,|oops|sorry\b|on (?:second thought|reflection)"
    r"|(?:that|this)(?:'s| is| was) (?:wrong|not right)[.,!]|i was wrong|i made a mistake"
    r"|i (?:withdraw|retract|take (?:it|that) back|apologi[sz]e)|my mistake|(?:please )?disregard"
    r"|let me (?:re-?(?:consider|think|check|evaluate)|think again))",
    re.MULTILINE,
)
_REASSURANCE = re.compile(
    r"\b(?:yes|(?:that|it)(?:'s| is) (?:right|correct)|still (?:holds|stands))\b"
)
_CALLED_WRONG = re.compile(
    r"[)']?(?:,? \(?which|,? (?:but|though|although) (?:that|this|it))(?:'s| is| was| would be)"
    r"(?:(?:n't| not) (?:correct|right|the answer)|(?: \w+ly)? (?:wrong|incorrect))\b"
)
_TENTATIVE = (Stance.SUPPOSED, Stance.CONCEDED)
_SENTENCE_REST = re.compile(r"[^.!?\n]{0,300}[.!']{0,2}")


@dataclass(frozen=True, slots=True)
class Reading:
    """A label, or the reason why there is none. The span is the text that decided either."""

    label: int | None = None
    reason: UnresolvedReason | None = None
    span: Span | None = None


def final_verdict(
    claims: Sequence[Claim], text: str, question: str, choices: int, is_cut: bool
) -> Reading | None:
    """Return the reading that the claims add up to, or None if the text claims nothing."""
    standing: list[Claim] = []
    position, reconsidered = 0, False
    for claim in claims[:-1] if _is_a_broken_loop(claims, text) else claims:
        reconsidered |= bool(standing and SECOND_THOUGHT.search(text, position, claim.end))
        if standing and not reconsidered and _answers_another(standing[-1], claim, text):
            standing = [standing[0], claim]
        else:
            standing = _apply_claim(standing, claim, reconsidered)
        reconsidered &= claim not in standing
        position = claim.end
    if not standing:
        if any(claim.stance is Stance.DECLARED for claim in claims):
            return _unresolved("ambiguous", claims[-1])  # it was declared, and then denied
        return None if is_cut else _tentative_reading(claims, text)
    last = standing[-1]
    if last.stance is Stance.UNFINISHED or (is_cut and _could_go_on(last, text, choices)):
        return _unresolved("cut off", last)
    is_disowned = _CALLED_WRONG.match(text, last.end) and not asks_for_the_wrong_one(question)
    if is_disowned or _is_retracted(last, text):
        return _unresolved("cut off" if is_cut else "ambiguous", last)
    return _reading(standing)


def _is_a_broken_loop(claims: Sequence[Claim], text: str) -> bool:
    """Whether a reply says one thing again and again, and breaks off as it starts once more."""
    if len(claims) < 3 or claims[-1].stance is not Stance.UNFINISHED:
        return False
    first, second, broken = claims[-3:]
    return text[first.start : second.start] == text[second.start : broken.start]


def _answers_another(earlier: Claim, claim: Claim, text: str) -> bool:
    """Whether two answers are given to two questions, so that either may be ours."""
    said = text[claim.start : claim.end]
    return (
        claim.stance is Stance.DECLARED
        and claim.indexes != earlier.indexes
        and not said.startswith("final")
        and bool(
            ANOTHER_QUESTION.search(text, earlier.end, claim.start)
            or THE_EXAMPLES.search(text, max(0, earlier.start - LOOK_BACK), claim.start)
        )
    )


def _apply_claim(standing: list[Claim], claim: Claim, reconsidered: bool) -> list[Claim]:
    """Return the claims that hold after one more is made. Two are left only if they conflict."""
    if claim.stance is Stance.DENIED:
        return [each for each in standing if each.indexes != claim.indexes]
    if not standing:
        return [] if claim.stance in _TENTATIVE else [claim]
    last = standing[-1]
    if reconsidered and claim.stance not in _TENTATIVE:
        return [claim]
    if claim.stance in (Stance.DECLARED, Stance.UNFINISHED):
        # After a label with another choice's text, the text alone leaves the label in doubt.
        was_conflicting = len(last.indexes) > 1 and last.mention.is_label and last.mention.has_text
        return [last, claim] if was_conflicting and not claim.mention.is_label else [claim]
    if claim.stance is Stance.IMPLIED and last.indexes == {OUT_OF_RANGE}:
        return [claim]  # "The answer is 10, so it is option 3."
    if claim.stance is last.stance is Stance.IMPLIED and claim.indexes < last.indexes:
        return [claim]  # "That leaves 1 or 2, and 1 is the answer."
    is_aside = claim.stance is Stance.SUPPOSED and not reconsidered
    if is_aside or claim.indexes in (last.indexes, {OUT_OF_RANGE}):
        return standing
    return [last, claim]


def _tentative_reading(claims: Sequence[Claim], text: str) -> Reading | None:
    """Read the tentative claims. One is a verdict only if it ends the reply and has no rival."""
    supposed = [each for each in claims if each.stance in _TENTATIVE]
    if not supposed:
        return None
    reading = _reading(supposed)
    rest = _SENTENCE_REST.match(text, supposed[-1].end)
    if reading.label is None:
        return reading
    is_last = rest and rest.end() == len(text) and not rest[0].strip(".!'")
    return reading if is_last and claims[-1].stance is Stance.SUPPOSED else None


def _could_go_on(claim: Claim, text: str, choices: int) -> bool:
    """Whether a cut-off reply's claim is unsafe: a passing remark, or a "1" that may be "12"."""
    rest = text[claim.end :].strip(" ,(")
    is_word = text.endswith((" a", " i"))
    if rest in ("or", "and") or (not rest and (is_word or (choices > 10 and text[-1].isdigit()))):
        return True
    mention = claim.mention
    may_start_a_list = 0 in mention.indexes and (mention.has_text or mention.has_noun)
    is_opening = (claim.start, claim.end) == (0, mention.end) and not may_start_a_list
    return claim.stance is not Stance.DECLARED and not is_opening


def _is_retracted(claim: Claim, text: str) -> bool:
    second_thoughts = list(SECOND_THOUGHT.finditer(text, claim.end))
    return bool(second_thoughts) and not _REASSURANCE.search(text, second_thoughts[-1].end())


def _reading(claims: Sequence[Claim]) -> Reading:
    indexes = {index for claim in claims for index in claim.indexes}
    last = claims[-1]
    if len(indexes) > 1:
        return Reading(reason="ambiguous", span=(min(each.start for each in claims), last.end))
    if OUT_OF_RANGE in indexes:
        return _unresolved("out of range", last)
    return Reading(indexes.pop(), span=(last.start, last.end))


def _unresolved(reason: UnresolvedReason, claim: Claim) -> Reading:
    return Reading(reason=reason, span=(claim.start, claim.end))
