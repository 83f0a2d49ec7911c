"""Whether a reply gives reasons, and whether those deal with the choices that it passed over.

This goes by labels and shared words, so it misses a choice that is only paraphrased.
"""

import math
import re

from mothman_eval.core import is_none_of_above, words
from mothman_eval.datasets.case import Case, ChoiceResult, label_texts
from mothman_eval.scorers.choice.mentions import ORDINALS

_FEWEST_WORDS_OF_REASONING = 6
_STEM = 5
_ENOUGH_SHARED_WORDS = 3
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
_ONE_LABEL = r"\(?\b(?:\d{1,2}|[A-Z])\b\)?"
_LABELS = re.compile(
    rf"(?i:\b{_NOUN}s?) \**#?{_ONE_LABEL}(?:(?:,|,? and|,? or) {_ONE_LABEL}){{0,25}}"
    r"|\((?:\d{1,2}|[A-Z])\)|\b(?:\d{1,2}|[A-Z]) = [A-Z]|^[ *-]{0,4}[A-Z][.):]",
    re.MULTILINE,
)
_LABEL = re.compile(r"(?<!= )\b(?:\d{1,2}|[A-Z])\b")
_PLACE = re.compile(rf"\b({'|'.join(ORDINALS)}) {_NOUN}", re.IGNORECASE)


def has_reasoning(result: ChoiceResult) -> bool:
    """Whether a reply says more than its verdict and the text of its choice."""
    picked = "" if result.predicted is None else result.case.choices[result.predicted]
    stated = set(words(f"{result.deciding_text} {picked} the correct answer to question is option"))
    own = [word for word in words(result.text) if word not in stated]
    return len(own) >= _FEWEST_WORDS_OF_REASONING or bool(_THE_REST.search(result.text))


def weighs_other_choices(result: ChoiceResult) -> bool:
    """Whether a reply mentions a choice that it did not pick, or dismisses them all at once."""
    case, picked = result.case.as_shown, result.case.place_of(result.predicted)
    others = [
        n for n, text in enumerate(case.choices) if n != picked and not is_none_of_above(text)
    ]
    if not others or _THE_REST.search(result.text):
        return True
    return not _mentioned(result.text, case, picked).isdisjoint(others)


def unweighed(reasoning: str, case: Case) -> list[int]:
    """Return the wrong choices that the reasoning neither names nor quotes.

    "None of above" is never among them, since a right choice refutes it.
    """
    settled = {case.label, *_mentioned(reasoning, case, case.label)}
    return [n for n, c in enumerate(case.choices) if n not in settled and not is_none_of_above(c)]


def _mentioned(text: str, case: Case, picked: int | None) -> set[int]:
    labels = label_texts(len(case.choices), case.first_label)
    named = {label for found in _LABELS.findall(text) for label in _LABEL.findall(found)}
    places = {ORDINALS.index(place.lower()) for place in _PLACE.findall(text)}
    said = _stems(text)
    given = _stems(f"{case.question} {'' if picked is None else case.choices[picked]}")
    return {
        n
        for n, choice in enumerate(case.choices)
        if labels[n] in named or n in places or _is_quoted(_stems(choice) - given, said)
    }


def _is_quoted(distinctive: set[str], said: set[str]) -> bool:
    needed = min(math.ceil(len(distinctive) / 2), _ENOUGH_SHARED_WORDS)
    return bool(distinctive) and len(distinctive & said) >= needed


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:_STEM] for word in words(text) if word not in COMMON_WORDS}
