"""Find the columns that hold one choice each, such as A to D or ans0 to ans2."""

import difflib
import re
from collections import defaultdict
from functools import lru_cache
from itertools import count

from mothman_eval.files.records import Fields

_FIRST_PREFIXES = "option|choice|answer|alternative|opt|"
_MORE_PREFIXES = "ans|ending|sol|op|hyp|candidate|mc_answer|"
_PLACE = r"[ _.#(-]*(\d{1,2}|[a-z])[.):]?"
_COLUMN = {
    False: re.compile(f"({_FIRST_PREFIXES}){_PLACE}"),
    True: re.compile(f"({_MORE_PREFIXES}{_FIRST_PREFIXES}){_PLACE}"),
}
_NAME_THE_CHOICES = "Or list them in the setting column choices=NAME,NAME."


def choice_columns(row: Fields, whole: bool = False) -> tuple[str, ...]:
    """Return the keys that hold one choice each, in the order of their names, not of the file.

    Without `whole`, they are those that the first release found.
    """
    try:
        return () if "choices" in row.record else _column_series(tuple(row.record), whole)
    except ValueError as error:
        raise row.error(f"{error} {_NAME_THE_CHOICES}") from error


def may_hold_a_choice(key: str) -> bool:
    return bool(_COLUMN[True].fullmatch(key))


@lru_cache(maxsize=256)
def _column_series(keys: tuple[str, ...], whole: bool) -> tuple[str, ...]:
    series: dict[tuple[str, bool], list[tuple[int, str]]] = defaultdict(list)
    for match in filter(None, map(_COLUMN[whole].fullmatch, keys)):
        prefix, mark = match.groups()
        place = int(mark) if mark.isdigit() else ord(mark) - ord("a")
        series[prefix, mark.isdigit()].append((place, match[0]))
    found = [(kind, sorted(each)) for kind, each in series.items() if len(each) > 1]
    if not found:
        return ()
    (_, is_numbered), columns = found[0]
    first = min(columns[0][0], 1) if is_numbered else 0
    if whole:
        alike = (each for kind, more in series.items() if kind[1] == is_numbered for each in more)
        columns = _filled_up(columns, dict(alike), first)
    places, names = [place for place, _ in columns], tuple(name for _, name in columns)
    if others := [name for _, each in found[1:] for _, name in each if name not in names]:
        raise ValueError(f"both {names[0]} and {others[0]} could be choices. Rename some.")
    if places != list(range(first, first + len(places))):
        raise ValueError(
            f"the choice columns {', '.join(names)} have a gap or a repeat. "
            "Name them in one series, and rename any that is not a choice."
        )
    length = len(names[0])
    for key in keys:
        is_alike = length > 2 and difflib.get_close_matches(key[:length], names, 1, 0.8)
        if is_alike and key not in names and re.search(r"\d|\b[a-z]\b", key):
            raise ValueError(f"{key} looks like one more choice after {names[-1]}. Rename it.")
    return names


def _filled_up(
    columns: list[tuple[int, str]], by_place: dict[int, str], first: int
) -> list[tuple[int, str]]:
    """Add the columns that go on counting under another name, as Option D does after A, B, C."""
    missing = (place for place in count(first) if place not in dict(columns))
    added = []
    while (place := next(missing)) in by_place:
        added.append((place, by_place[place]))
    return sorted([*columns, *added])
