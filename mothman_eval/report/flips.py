"""The questions that flipped, for the terminal: all of them, or the most telling that fit."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest

from mothman_eval.core import Result
from mothman_eval.gate.comparison import BROKE, FIXED, Comparison, Pair
from mothman_eval.gate.remarks import short_names
from mothman_eval.report.quotes import both_answers, quote_lines
from mothman_eval.terminal import fitted, with_ids

TO_READ_FLIPS = "To read every flip, add -v, or run"
_MOST_QUOTED = 5
_FEWEST_ALIKE = 3
Flips = Mapping[str, Sequence[Pair]]
"""The pairs under each title."""


def every_flip(flips: Flips, comparison: Comparison) -> Iterator[list[str]]:
    for title, pairs in flips.items():
        yield [f"{title}:", *chain(*(_quoted(pair, comparison, True) for pair in pairs))]


def flipped_ids(flips: Flips) -> list[str]:
    return [with_ids(f"{title}:", short_names(p.case for p in flips[title])) for title in flips]


def telling_flips(flips: Flips, comparison: Comparison, room: int) -> list[list[str]]:
    """Name the flips of each kind, and quote as many as fit in `room` lines, or at least one."""
    sections = {
        title: [ids, *_shared_mistake(flips[title])]
        for title, ids in zip(flips, flipped_ids(flips), strict=True)
    }
    room -= sum(len(lines) + 1 for lines in sections.values()) - 1
    for number, (title, pair) in enumerate(_in_turn(flips)):
        lines = _quoted(pair, comparison, False)
        if len(lines) > room and number:
            break
        sections[title] += lines
        room -= len(lines)
    return list(sections.values())


def _in_turn(flips: Flips) -> list[tuple[str, Pair]]:
    """Order the quotes: two that broke for one that was fixed, and last those that only changed."""
    turns = []
    for title, pairs in flips.items():
        for rank, pair in enumerate(_most_telling(pairs)[:_MOST_QUOTED]):
            place = pair.flip == "changed", rank if pair.flip in BROKE else 2 * rank
            turns.append((place, title, pair))
    return [(title, pair) for _, title, pair in sorted(turns, key=lambda turn: turn[0])]


def _most_telling(pairs: Sequence[Pair]) -> list[Pair]:
    """Take one of each mistake in turn, the commonest first. Within it, the largest flip leads."""
    by_mistake: dict[str, list[Pair]] = {}
    for pair in sorted(pairs, key=lambda pair: abs(float(pair.gain)), reverse=True):
        by_mistake.setdefault(_mistake(pair), []).append(pair)
    rounds = zip_longest(*sorted(by_mistake.values(), key=len, reverse=True))
    return list(filter(None, chain(*rounds)))


def _mistake(pair: Pair) -> str:
    """Spell the wrong answer of a flip. It is empty for a verdict, or where there is no answer."""
    side: Sequence[Result] = pair.before if pair.flip in FIXED else pair.after
    result = next((each for each in side if each.status == "wrong"), None)
    if not result or result.predicted is None or result.case.is_judged:
        return ""
    return result.case.meaning_of(result.predicted) or result.case.name_of(result.predicted)


def _shared_mistake(pairs: Sequence[Pair]) -> Iterator[str]:
    """Name the wrong answer that most of these flips have in common, if there is one."""
    for mistake, count in Counter(filter(None, map(_mistake, pairs))).most_common(1):
        if count >= _FEWEST_ALIKE and 2 * count > len(pairs) and pairs[0].flip in BROKE + FIXED:
            tense = "was" if pairs[0].flip in FIXED else "is now"
            yield fitted(f"  In {count} of them, the answer {tense}: ", mistake)


def _quoted(pair: Pair, comparison: Comparison, in_full: bool) -> list[str]:
    return list(quote_lines(pair.case, both_answers(pair, comparison), in_full))
