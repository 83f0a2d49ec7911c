"""Split a reply into sentences, with a placeholder wherever one names a choice."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mothman_eval.core import Span, without_first_article, words
from mothman_eval.datasets.case import label_texts
from mothman_eval.scorers.choice.mentions import NOUN, ORDINALS, part_letters
from mothman_eval.scorers.choice.own_words import strip_markup

CHOICE = "\ue004"
"""Stands for a choice in a sentence's outline."""
_NOUN = rf"(?i:(?:{NOUN}|statement|sentence|solution)s?)"
# A label with no bracket or noun must stand where a vitamin's letter or a quantity would not.
_BEFORE_A_LABEL = re.compile(
    r"(?:\A|[]\n.,:;|=\u2014\ue002\ue003-] ?|\b(?:is|be|was|it's|only|so|hence|thus|therefore|that"
    r"|but|and|or|not|with|on|out|fits|while|since|between|makes|balance|want|need|both"
    r"|leaving|leaves|is it) )\Z",
    re.IGNORECASE,
)
_AFTER_A_LABEL = re.compile(
    r" ?(?:\Z|[^\w ])| (?:is|are|was|and|or|the|as|can|stands|it is|both|all"
    r"|\w+(?<![su])s(?= (?:the|a|an|all|both|this|best|every|exactly|from|\w+ly)\b))\b"
)
_BEFORE_ITS_TEXT = {True: (" ",), False: (". ", ": ", " (", " - ")}
_SAME_CHOICE = re.compile(r"[ .,:=|(\u2014-]{0,4}")
_ALTERNATIVE = re.compile(r"(?: \([^()\n]*\))?(?:,? (?:and|or|and/or|&) (?:maybe |also )?|, |/)")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\S))+[.!?]?")
_ARTICLE = r"(?:(?:the|an?) )?"
_LOOK_BACK = 12


class Reference(NamedTuple):
    span: Span
    indexes: frozenset[int]
    has_label: bool
    has_text: bool


class Sentence(NamedTuple):
    span: Span
    outline: str
    """Its text in lower case, with `CHOICE` for each reference."""
    references: Sequence[Reference]
    starts_line: bool


def sentences_of(
    text: str, question: str, choices: Sequence[str], first_label: str
) -> Iterator[Sentence]:
    references = _merged(text, _references(text, question, choices, first_label))
    masked = list(text.lower())
    for start, end in (each.span for each in references):
        masked[start:end] = CHOICE + "\0" * (end - start - 1)
    references.reverse()
    for sentence in _SENTENCE.finditer("".join(masked)):
        own = [references.pop() for _ in range(sentence[0].count(CHOICE))]
        start, end = sentence.span()
        outline = sentence[0].replace("\0", "").strip()
        yield Sentence((start, end), outline, own, start == 0 or text[start - 1] == "\n")


def _references(
    text: str, question: str, choices: Sequence[str], first_label: str
) -> Iterator[Reference]:
    labels = {label: n for n, label in enumerate(label_texts(len(choices), first_label))}
    places = {word: n for n, word in enumerate(ORDINALS)} | {"last": len(choices) - 1}
    by_words: dict[tuple[str, ...], set[int]] = {}
    for index, choice in enumerate(choices):
        by_words.setdefault(_bare_words(strip_markup(choice)), set()).add(index)
    longest_first = sorted(filter(None, by_words), key=len, reverse=True)
    texts = "|".join(r"[^\w\n]{1,4}".join(map(re.escape, each)) for each in longest_first)
    pattern = (
        rf"(?<![\w.-])(?:(?i:the (?P<place>{'|'.join(places)}) (?:option|choice))"
        rf"|(?P<noun>{_NOUN} )?(?P<open>\()?(?P<label>[A-Za-z]|\d\d?)(?P<close>\))"
        rf"|(?i:{_ARTICLE}(?P<text>{texts or '(?!)'}))(?![\w%]|[.,/]\d)"
        rf"|(?P<noun2>{_NOUN} )?(?P<bare>[A-Z]|\d\d?)(?![\w%]|[.,:/'-]\w))"
    )
    parts = part_letters(question, choices)
    every = list(re.finditer(pattern, text))
    for found, following in zip(every, [*every[1:], None], strict=False):
        label = found["label"] or found["bare"] or ""
        if found["text"]:
            indexes = by_words.get(_bare_words(found["text"]), set())
            also = {labels[found["text"]]} if found["text"] in labels else set()
            yield Reference(found.span(), frozenset(indexes | also), bool(also), True)
        elif found["place"]:
            yield Reference(found.span(), frozenset({places[found["place"].lower()]}), True, False)
        elif label.upper() in labels and label not in parts:
            index = labels[label.upper()]
            is_before_its_text = (
                following
                and text[found.end() : following.start()] in _BEFORE_ITS_TEXT[bool(found["close"])]
                and index in by_words.get(_bare_words(following["text"] or ""), ())
            )
            if is_before_its_text or _is_a_label(found):
                yield Reference(found.span(), frozenset({index}), True, False)


def _bare_words(text: str) -> tuple[str, ...]:
    return tuple(without_first_article(words(text)))


def _is_a_label(found: re.Match[str]) -> bool:
    start, end = found.span()
    before = found.string[max(start - _LOOK_BACK, 0) : start]
    if found["noun"] or found["noun2"] or found["open"]:
        return True
    return bool(
        _BEFORE_A_LABEL.search(before)
        and (found["close"] or _AFTER_A_LABEL.match(found.string, end))
    )


def _merged(text: str, references: Iterator[Reference]) -> list[Reference]:
    """Join a label with the text beside it, and then the choices that are listed together."""
    pairs: list[Reference] = []
    for new in references:
        last = pairs[-1] if pairs else None
        if last and last.has_label != new.has_label and last.has_label != last.has_text:
            gap = text[last.span[1] : new.span[0]]
            agreed = last.indexes & new.indexes
            if _SAME_CHOICE.fullmatch(gap) and (agreed or not gap.strip()):
                indexes = agreed or last.indexes | new.indexes
                end = new.span[1] + ("(" in gap and text.startswith(")", new.span[1]))
                pairs[-1] = Reference((last.span[0], end), indexes, True, True)
                continue
        pairs.append(new)
    merged: list[Reference] = []
    for new in pairs:
        if merged and _ALTERNATIVE.fullmatch(text, merged[-1].span[1], new.span[0]):
            last = merged.pop()
            merged.append(
                last._replace(span=(last.span[0], new.span[1]), indexes=last.indexes | new.indexes)
            )
        else:
            merged.append(new)
    return merged
