"""Whether a reply gives reasons, and whether those deal with the choices that it passed over.

This goes by labels and shared words, so it misses a choice that is only paraphrased.
"""

import math
import re
from collections.abc import Container, Iterable
from functools import lru_cache

from mothman_eval.analyze.cues import lowered, matches_at, places_of
from mothman_eval.core import is_none_of_above, words
from mothman_eval.datasets.case import Case, ChoiceResult, label_texts
from mothman_eval.scorers.choice.mentions import ORDINALS

_FEWEST_WORDS_OF_REASONING = 6
_OPENING = 100
_STEM = 5
_ENOUGH_SHARED_WORDS = 3
_MOST_TEXTS_KEPT = 2**16
_COMMON_TEXT = """
    a an the and or but nor so if as of to in on at by for from with without into about than then
    he she it they him her his its their them i you we is are was were be been being am has have
    had do does did not no s t can could will would may might must should this that these those
    there who which what when where how why because all any some one each both more most very too
    just only also up out other actually
"""
COMMON_WORDS = frozenset(_COMMON_TEXT.split())
_NOUN = r"(?:option|choice|answer|alternative|explanation|possibilit(?:y|ie))"
_THE_REST = re.compile(
    rf"\b(?:other|remaining|rest of the|neither|(?:none|all|each|any) of (?:the |these )?|all )"
    rf" ?(?:\w+ ){{0,2}}{_NOUN}s?\b|\bthe others? (?:two|three|are|do|don)\b"
    rf"|\b{_NOUN}s (?:\w+ ){{0,2}}(?:do not|don't|are not|aren't|fail)",
    re.IGNORECASE,
)
_NOUNS = ("option", "choice", "answer", "alternative", "explanation", "possibilit")
# Every match of _THE_REST starts with one of these.
_CUES_FOR_THE_REST = (
    *("other", "the other", "remaining", "rest of the", "neither"),
    *("none of ", "all ", "each of ", "any of "),
    *("options ", "choices ", "answers ", "alternatives ", "explanations ", "possibilit"),
)
_ONE_LABEL = r"\(?\b(?:\d{1,2}|[A-Z])\b\)?"
_LABELS = re.compile(
    rf"(?i:\b{_NOUN}s?) \**#?{_ONE_LABEL}(?:(?:,|,? and|,? or) {_ONE_LABEL}){{0,25}}"
    r"|\((?:\d{1,2}|[A-Z])\)|\b(?:\d{1,2}|[A-Z]) = [A-Z]|^[ *-]{0,4}[A-Z][.):]",
    re.MULTILINE,
)
_LABEL = re.compile(r"(?<!= )\b(?:\d{1,2}|[A-Z])\b")
_BEFORE_A_NOUN = tuple(f"{ordinal} " for ordinal in ORDINALS)
_PLACE = re.compile(rf"\b({'|'.join(ORDINALS)}) {_NOUN}", re.IGNORECASE)


def has_reasoning(result: ChoiceResult) -> bool:
    """Whether a reply says more than its verdict and the text of its choice."""
    picked = "" if result.predicted is None else result.case.choices[result.predicted]
    stated = set(words(f"{result.deciding_text} {picked} the correct answer to question is option"))
    # A reply's opening usually settles it.
    for text in (result.text[:_OPENING].rpartition(" ")[0], result.text):
        if len([word for word in words(text) if word not in stated]) >= _FEWEST_WORDS_OF_REASONING:
            return True
    return _dismisses_the_rest(result.text)


def weighs_other_choices(result: ChoiceResult) -> bool:
    """Whether a reply mentions a choice that it did not pick, or dismisses them all at once."""
    case, picked = result.case.as_shown, result.case.place_of(result.predicted)
    others = [
        n for n, text in enumerate(case.choices) if n != picked and not is_none_of_above(text)
    ]
    if not others or not _named(result.text, case).isdisjoint(others):
        return True
    return _dismisses_the_rest(result.text) or bool(_quoted(result.text, case, picked, others))


def unweighed(reasoning: str, case: Case) -> list[int]:
    """Return the wrong choices that the reasoning neither names nor quotes.

    "None of above" is never among them, since a right choice refutes it.
    """
    settled = {case.label, *_named(reasoning, case)}
    others = [n for n, c in enumerate(case.choices) if n not in settled and not is_none_of_above(c)]
    quoted = _quoted(reasoning, case, case.label, others)
    return [n for n in others if n not in quoted]


def _dismisses_the_rest(text: str) -> bool:
    places = places_of(_CUES_FOR_THE_REST, lowered(text))
    return any(_THE_REST.match(text, place) for place in places)


def _named(text: str, case: Case) -> set[int]:
    """Return the choices that a text names by label, or by place as in "the second option"."""
    lower = lowered(text)
    nouns = places_of(_NOUNS, lower)
    starts = [0, *nouns, *places_of("(", text), *(end + 1 for end in places_of("\n", text))]
    # A label before " = " has one character or two.
    starts += (sign - length for sign in places_of([" = "], text) for length in (1, 2))
    named = {label for each in matches_at(_LABELS, text, starts) for label in _LABEL.findall(each)}
    has_places = any(lower.endswith(_BEFORE_A_NOUN, 0, noun) for noun in nouns)
    places = {ORDINALS.index(lowered(each)) for each in _PLACE.findall(text)} if has_places else ()
    if not (named or places):
        return set()
    labels = label_texts(len(case.choices), case.first_label)
    return {n for n, label in enumerate(labels) if label in named or n in places}


def _quoted(text: str, case: Case, picked: int | None, among: Iterable[int]) -> list[int]:
    """Return those of the choices whose own words a text repeats."""
    given = _stems_in_case(case.question)
    if picked is not None:
        given |= _stems_in_case(case.choices[picked])
    distinctive = {n: _stems_in_case(case.choices[n]) - given for n in among}
    # A stem that is nowhere in the text starts none of its words, and that is quicker to check.
    folded = text.casefold()
    likely = [n for n, each in distinctive.items() if _is_quoted(each, folded)]
    said = _stems(text) if likely else frozenset()
    return [n for n in likely if _is_quoted(distinctive[n], said)]


def _is_quoted(distinctive: frozenset[str], said: Container[str]) -> bool:
    needed = min(math.ceil(len(distinctive) / 2), _ENOUGH_SHARED_WORDS)
    return bool(distinctive) and sum(map(said.__contains__, distinctive)) >= needed


def _stems(text: str) -> frozenset[str]:
    return frozenset([word.removesuffix("s")[:_STEM] for word in set(words(text)) - COMMON_WORDS])


# Every run and every repeat has the same questions and choices.
_stems_in_case = lru_cache(_MOST_TEXTS_KEPT)(_stems)
