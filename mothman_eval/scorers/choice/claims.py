"""Step 3: find each place where a reply says which choice is the answer."""

import re
from collections.abc import Iterator
from itertools import islice

from mothman_eval.core import is_none_of_above
from mothman_eval.scorers.choice import wordings
from mothman_eval.scorers.choice.mentions import NOUN, Mention, Mentions
from mothman_eval.scorers.choice.stance import LOOK_BACK, SENTENCE_BREAK, Claim, Stance, in_context

_NO_MENTION = Mention(frozenset(), 0)
# If the last line is shorter than this, the verdict's lead-in may be on the line before.
_SHORT_LINE = 80
_BUT = re.compile(r",? but (?:rather )?")
_BRACKETED = re.compile(rf"[^.!?\n]{{0,200}}?\.? ?\((?={NOUN} )")
_SUBJECT = re.compile(
    rf"(?:^|(?<=[.,;:!] )|\b(?:so|that|but|and|making|makes|think|believe) )(?:- )?|\b(?={NOUN} )",
    re.MULTILINE,
)
_OPENING_WORDS = re.compile(r"- |it(?:'s| is) |because ")
_EXPLAINED = re.compile(
    r"[.,:)]? ?(?:[=\u2014(]|- |i\.e\.|(?:because|since|as)\b)|[.):] |(?<=\)) (?!is |was |and )"
)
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


def find_claims(text: str, mentions: Mentions) -> list[Claim]:
    """Return the claims in text order. Of two that end at one place, the first finder's is kept."""
    signs = wordings.ANOTHER_QUESTION, wordings.THE_EXAMPLES
    may_answer_several = any(each.search(text) for each in signs)
    if not may_answer_several and (last := _final_declaration(text, mentions)):
        return [last]
    by_end: dict[int, Claim] = {}
    for find in (_led_in, _praised, _paired, _opening, _closing, _in_last_brackets):
        for claim in find(text, mentions):
            by_end.setdefault(claim.end, claim)
    return sorted(by_end.values(), key=lambda claim: claim.end)


def _final_declaration(text: str, mentions: Mentions) -> Claim | None:
    """Return the label that a reply ends by declaring, if any. It overrules every other claim."""
    last_sentence = max(text.rfind(". ", 0, -2), text.rfind("\n", 0, -_SHORT_LINE), 0)
    for claim in _led_in(text, mentions, last_sentence):
        if not text[claim.end :].strip("."):
            return claim if claim.stance is Stance.DECLARED and claim.mention.is_label else None
    return None


def _led_in(text: str, mentions: Mentions, earliest: int = 0) -> Iterator[Claim]:
    """Find claims that follow a lead-in: "The answer is 2"."""
    for lead_in in wordings.LEAD_IN.finditer(text, earliest):
        start, stance = lead_in.start(), Stance[lead_in.lastgroup or "DECLARED"]
        bridge = wordings.BRIDGE.match(text, lead_in.end())
        assert bridge
        mention = mentions.at(bridge.end())
        if not mention:
            if stance is Stance.DECLARED:
                yield from _delayed(text, lead_in, bridge.end(), mentions)
        elif _heads_a_list(text, bridge, mention, mentions) or _ends_an_item(
            text, bridge, mentions
        ):
            continue
        elif bridge["negation"] or stance is Stance.DENIED:
            yield from _denied(text, start, mention, mentions)
        elif not wordings.VAGUE.fullmatch(lead_in[0]) or _is_surely_a_choice(mention, mentions):
            yield from in_context(text, Claim(start, mention.end, stance, mention))


def _delayed(
    text: str, lead_in: re.Match[str], position: int, mentions: Mentions
) -> Iterator[Claim]:
    """Find a choice named later ("The answer is a lift (option 2)"), or a reply that ends first."""
    if position == len(text) and not lead_in[0].endswith("answer"):
        yield Claim(*lead_in.span(), Stance.UNFINISHED, _NO_MENTION)
    elif (bracket := _BRACKETED.match(text, position)) and (mention := mentions.at(bracket.end())):
        yield from in_context(text, Claim(lead_in.start(), mention.end, Stance.IMPLIED, mention))


def _denied(text: str, start: int, mention: Mention, mentions: Mentions) -> Iterator[Claim]:
    """Yield a denial, and any correction after it: "The answer is not 2 but 1"."""
    yield from in_context(text, Claim(start, mention.end, Stance.DENIED, mention))
    but = _BUT.match(text, mention.end)
    if but and (other := mentions.at(but.end())) and mentions.ends_line(other):
        yield from in_context(text, Claim(start, other.end, Stance.IMPLIED, other))


def _heads_a_list(text: str, bridge: re.Match[str], mention: Mention, mentions: Mentions) -> bool:
    """Whether a lead-in such as "Answer:" only heads numbered steps or a list of the choices."""
    if not ("\n" in bridge[0] or ":" in bridge[0]) or not mentions.is_list_item(bridge.end()):
        return False
    next_line = text.find("\n", mention.end, mention.end + 2000) + 1
    next_line += 2 * text.startswith("- ", next_line)
    is_step = text.startswith("1. ", bridge.end()) and not mention.has_text
    return is_step or ("\n" in bridge[0] and mentions.is_list_item(next_line))


def _ends_an_item(text: str, bridge: re.Match[str], mentions: Mentions) -> bool:
    """Whether a word such as "answer" closes one item of a list, and the next item follows."""
    line = text.rfind("\n", max(0, bridge.start() - LOOK_BACK), bridge.start()) + 1
    line += 2 * text.startswith("- ", line)
    return "\n" in bridge[0] and mentions.is_list_item(line) and mentions.is_list_item(bridge.end())


def _is_surely_a_choice(mention: Mention, mentions: Mentions) -> bool:
    """Whether a mention counts after a vague lead-in like "it is", often mere reasoning."""
    is_set_apart = mention.has_text or mentions.ends_line(mention)
    return mention.has_noun or (mention.is_label and is_set_apart)


def _praised(text: str, mentions: Mentions) -> Iterator[Claim]:
    """Find claims that call a choice right or wrong: "Option 2 is correct"."""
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


def _paired(text: str, mentions: Mentions) -> Iterator[Claim]:
    """Find claims that accept two choices: "Both 0 and 2 are valid"."""
    for both in wordings.BOTH.finditer(text):
        mention = mentions.at(both.end())
        if mention and len(mention.indexes) > 1 and wordings.ARE_VALID.match(text, mention.end):
            yield Claim(both.start(), mention.end, Stance.CONCEDED, mention)


def _opening(text: str, mentions: Mentions) -> Iterator[Claim]:
    """Find a choice that opens the reply: "2, because..."."""
    start = words.end() if (words := _OPENING_WORDS.match(text)) else 0
    mention = mentions.at(0) or mentions.at(start)
    if not mention:
        return
    # A list of the choices starts with the first, so any other on a line of its own is no item.
    if mentions.is_list_item(start) and (0 in mention.indexes or not mentions.ends_line(mention)):
        return
    if mentions.ends_line(mention):
        next_line = text.find("\n", mention.end) + 1
        other = mentions.at(next_line) if next_line else None
        is_answer = not (other and other.has_text and mentions.ends_line(other))
    elif mention.has_text:
        is_done = text[mention.end] in ".!" or text.startswith(", because", mention.end)
        is_answer = is_done and not _TAKEN_BACK.match(text, mention.end)
    else:
        is_step = text.startswith(("1. ", "1) "), start)
        is_heading = mention.has_noun and _REJECTED.match(text, mention.end)
        is_answer = bool(_EXPLAINED.match(text, mention.end)) and not is_step and not is_heading
    if is_answer:
        yield Claim(0, mention.end, Stance.IMPLIED, mention)


def _closing(text: str, mentions: Mentions) -> Iterator[Claim]:
    """Find a choice that closes the reply: "...so, 2"."""
    window = max(0, len(text) - LOOK_BACK)
    breaks = (*SENTENCE_BREAK.finditer(text, window), *_SO.finditer(text, window))
    for start in sorted(each.end() for each in breaks):
        concluding = _CONCLUDING.match(text, start)
        assert concluding
        mention = mentions.at(concluding.end())
        if not mention or text[mention.end :].strip(" .!;)'"):
            continue
        is_signalled = (
            (mention.is_label and not (start and mentions.is_small_letter(start)))
            or concluding[0].strip("- ")
            or is_none_of_above(text[start:])
            or _follows_prose(text, start)
        )
        ends_a_series = text.endswith(("=\n", "; "), 0, start)
        if is_signalled and not ends_a_series and not mentions.is_list_item(concluding.end()):
            yield from in_context(text, Claim(start, mention.end, Stance.IMPLIED, mention))
        return


def _in_last_brackets(text: str, mentions: Mentions) -> Iterator[Claim]:
    """Find a closing citation, "She is in a lift (option 2)", if no other choice is cited so."""
    cited = [each.end() for each in islice(_CITED.finditer(text), 2)]
    mention = mentions.at(cited[0]) if len(cited) == 1 else None
    if mention and not text[mention.end :].strip(".!)"):
        sentence = SENTENCE_BREAK.split(text[max(0, cited[0] - LOOK_BACK) : cited[0]])[-1]
        if not _REJECTED.search(sentence):
            yield from in_context(text, Claim(cited[0], mention.end, Stance.IMPLIED, mention))


def _follows_prose(text: str, start: int) -> bool:
    """Whether a line follows a long one, so a choice's text there is an answer, not a list item."""
    line_before = text[text.rfind("\n", 0, start - 1) + 1 : start]
    is_own_line = line_before.endswith("\n") and not text.startswith("- ", start)
    return is_own_line and len(line_before) > _LINE_OF_PROSE
