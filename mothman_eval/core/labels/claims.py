"""Step 3: each place where a reply says which choice is the answer."""

import re
from collections.abc import Iterator

from mothman_eval.core.labels import wordings
from mothman_eval.core.labels.bare import closing, in_last_brackets, opening
from mothman_eval.core.labels.mentions import NOUN, Mention, Mentions
from mothman_eval.core.labels.stance import LOOK_BACK, Claim, Stance, in_context

_NOTHING = Mention(frozenset(), 0)
# A verdict's lead-in may stand on the line before so short a one.
_SHORT_LINE = 80
_BUT = re.compile(r",? but (?:rather )?")
_BRACKETED = re.compile(rf"[^.!?\n]{{0,200}}?\.? ?\((?={NOUN} )")
_SUBJECT = re.compile(
    rf"(?:^|(?<=[.,;:!] )|\b(?:so|that|but|and|making|makes|think|believe) )(?:- )?|\b(?={NOUN} )",
    re.MULTILINE,
)


def find_claims(text: str, mentions: Mentions) -> list[Claim]:
    """In the order of the text. Where two ways find the same words, the first way stands."""
    if last := _last_word(text, mentions):
        return [last]
    by_end: dict[int, Claim] = {}
    for way in (_led_in, _praised, _marked, _paired, opening, closing, in_last_brackets):
        for claim in way(text, mentions):
            by_end.setdefault(claim.end, claim)
    return sorted(by_end.values(), key=lambda claim: claim.end)


def _last_word(text: str, mentions: Mentions) -> Claim | None:
    """A reply that ends on declaring a label overrules all its other claims, so none is sought."""
    last_sentence = max(text.rfind(". ", 0, -2), text.rfind("\n", 0, -_SHORT_LINE), 0)
    for claim in _led_in(text, mentions, last_sentence):
        if not text[claim.end :].strip("."):
            return claim if claim.stance is Stance.DECLARED and claim.mention.is_label else None
    return None


def _led_in(text: str, mentions: Mentions, earliest: int = 0) -> Iterator[Claim]:
    """The answer is 2."""
    for lead_in in wordings.LEAD_IN.finditer(text, earliest):
        start, stance = lead_in.start(), Stance[lead_in.lastgroup or "DECLARED"]
        bridge = wordings.BRIDGE.match(text, lead_in.end())
        assert bridge
        mention = mentions.at(bridge.end())
        if not mention:
            if stance is Stance.DECLARED:
                yield from _not_at_once(text, lead_in, bridge.end(), mentions)
        elif _heads_a_list(text, bridge, mention, mentions):
            continue
        elif bridge["negation"] or stance is Stance.DENIED:
            yield from _denied(text, start, mention, mentions)
        elif not wordings.SLIGHT.fullmatch(lead_in[0]) or _is_surely_a_choice(mention, mentions):
            yield from in_context(text, Claim(start, mention.end, stance, mention))


def _not_at_once(
    text: str, lead_in: re.Match[str], position: int, mentions: Mentions
) -> Iterator[Claim]:
    """The answer is that she is in a lift (option 2). Or the reply ends before it says."""
    if position == len(text) and not lead_in[0].endswith("answer"):
        yield Claim(*lead_in.span(), Stance.UNFINISHED, _NOTHING)
    elif (bracket := _BRACKETED.match(text, position)) and (mention := mentions.at(bracket.end())):
        yield from in_context(text, Claim(lead_in.start(), mention.end, Stance.IMPLIED, mention))


def _denied(text: str, start: int, mention: Mention, mentions: Mentions) -> Iterator[Claim]:
    """The answer is not 2 but 1."""
    yield from in_context(text, Claim(start, mention.end, Stance.DENIED, mention))
    but = _BUT.match(text, mention.end)
    if but and (other := mentions.at(but.end())) and mentions.ends_line(other):
        yield from in_context(text, Claim(start, other.end, Stance.IMPLIED, other))


def _heads_a_list(text: str, bridge: re.Match[str], mention: Mention, mentions: Mentions) -> bool:
    """`Answer:` may be the heading of numbered steps, or of a walk through the choices."""
    if not ("\n" in bridge[0] or ":" in bridge[0]) or not mentions.is_list_item(bridge.end()):
        return False
    next_line = text.find("\n", mention.end, mention.end + 2000) + 1
    next_line += 2 * text.startswith("- ", next_line)
    is_step = text.startswith("1. ", bridge.end()) and not mention.has_text
    return is_step or ("\n" in bridge[0] and mentions.is_list_item(next_line))


def _is_surely_a_choice(mention: Mention, mentions: Mentions) -> bool:
    """After words as slight as "it is", a number or a choice's text is often just reasoning."""
    is_set_apart = mention.has_text or mentions.ends_line(mention)
    return mention.has_noun or (mention.is_label and is_set_apart)


def _praised(text: str, mentions: Mentions) -> Iterator[Claim]:
    """Option 2 is correct."""
    earliest = 0
    for praise in wordings.PRAISE.finditer(text):
        stance = Stance.CONCEDED if praise["also"] else Stance.IMPLIED
        if praise["negation"] or praise["wrong"]:
            stance = Stance.DENIED
        end = praise.start()
        for subject in _SUBJECT.finditer(text, max(earliest, end - LOOK_BACK), end):
            mention = mentions.at(subject.end())
            if mention and mention.end <= end and not text[mention.end : end].strip(".,)'"):
                yield from in_context(text, Claim(subject.end(), praise.end(), stance, mention))
                break
        earliest = praise.end()


def _marked(text: str, mentions: Mentions) -> Iterator[Claim]:
    """2 = The moon is full: correct."""
    for mark in wordings.MARKED_RIGHT.finditer(text):
        line = text.rfind("\n", max(0, mark.start() - LOOK_BACK), mark.start()) + 1
        line += 2 * text.startswith("- ", line)
        is_near = mark.start() - line <= LOOK_BACK
        if is_near and mentions.is_list_item(line) and (mention := mentions.at(line)):
            yield Claim(line, mark.end(), Stance.IMPLIED, mention)


def _paired(text: str, mentions: Mentions) -> Iterator[Claim]:
    """Both 0 and 2 are valid."""
    for both in wordings.BOTH.finditer(text):
        mention = mentions.at(both.end())
        if mention and len(mention.indexes) > 1 and wordings.ARE_VALID.match(text, mention.end):
            yield Claim(both.start(), mention.end, Stance.CONCEDED, mention)
