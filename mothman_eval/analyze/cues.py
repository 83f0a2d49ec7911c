"""Search a text only where a match can start. `re` tries every place, which is much slower."""

import re
from collections.abc import Iterable, Iterator

# Ignoring case, `re` takes these for i and s, but `lower` does not.
_AS_RE_SEES_THEM = str.maketrans("\u0130\u0131\u017f", "iis")


def lowered(text: str) -> str:
    """Put a text in lower case, with each character in its place."""
    if "\u0130" in text or "\u0131" in text or "\u017f" in text:
        text = text.translate(_AS_RE_SEES_THEM)
    return text.lower()


def places_of(cues: Iterable[str], text: str) -> list[int]:
    """List the places at which any of the cues starts, in no order."""
    places = []
    for cue in cues:
        if cue in text:
            place = -1
            while (place := text.find(cue, place + 1)) >= 0:
                places.append(place)
    return places


def matches_at(pattern: re.Pattern[str], text: str, places: Iterable[int]) -> Iterator[str]:
    """Yield what `findall` would, given every place at which a match can start."""
    end = 0
    for place in sorted(places):
        if place >= end and (found := pattern.match(text, place)):
            end = found.end()
            yield found[0]
