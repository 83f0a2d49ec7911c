"""The words that differ between two texts, with a few around them."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain
from typing import NamedTuple

from mothman_eval.core import SetupChange
from mothman_eval.errors import pluralize
from mothman_eval.terminal import excerpt, fits_screen, fitted

TEXT_PARTS = {
    "system": "system message",
    "preamble": "prompt",
    "instruction": "instruction",
    "template": "template",
    "messages": "conversation",
    "tools": "definition of the tools or the response format",
    "request": "request",
    "schema": "order of the JSON schema's keys",
}
_PART_NAMES = {"repeats": "number of repeats", "call": "function"}
_LONGEST_EDIT = 160
_MOST_SHORT_EDITS = 3
_CONTEXT = 4
_PIECE_LENGTHS = (100, 70, 50, 35, 25, 15)
# Past this, matching every "the" with every other takes too long.
_MOST_WORDS_MATCHED_FULLY = 500


class Piece(NamedTuple):
    kept: str = ""
    removed: str = ""
    added: str = ""


def hunks(change: SetupChange, context: int, keep_lines: bool = False) -> list[list[Piece]]:
    """Group the changed words into hunks, with so many words of context.

    With `keep_lines`, each line break is a word too.
    """
    found: list[list[Piece]] = []
    kept: list[str] = []
    for old, new in _word_spans(change, ["\n"] if keep_lines else []):
        if old == new:
            kept += old
            continue
        if not found or len(kept) > 2 * context:
            if found:
                found[-1].append(Piece(" ".join(kept[:context])))
            found.append([])
            kept = kept[-context:]
        found[-1] += [Piece(" ".join(kept)), Piece("", " ".join(old), " ".join(new))]
        kept = []
    if found:
        found[-1].append(Piece(" ".join(kept[:context])))
    return [list(filter(any, hunk)) for hunk in found]


def _word_spans(change: SetupChange, line_end: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Match lines and then words, since words alone take cubic time on similar examples."""
    if change.before.split() == change.after.split():
        return
    for old, new in _spans(change.before.splitlines(), change.after.splitlines(), is_long=True):
        sides = [[line.split() + line_end for line in side] for side in (old, new)]
        if len(old) != len(new):
            sides = [[list(chain(*side))] for side in sides]
        for before, after in zip(*sides, strict=True):
            yield from _spans(before, after, len(after) > _MOST_WORDS_MATCHED_FULLY)


def _spans(old: list[str], new: list[str], is_long: bool) -> list[tuple[list[str], list[str]]]:
    if old == new:
        return [(old, new)]
    opcodes = SequenceMatcher(None, old, new, autojunk=is_long).get_opcodes()
    return [(old[a:b], new[c:d]) for _, a, b, c, d in opcodes]


def change_sentence(change: SetupChange) -> str:
    if change.part not in TEXT_PARTS:
        before, after = (
            excerpt(each, _LONGEST_EDIT) or "none" for each in (change.before, change.after)
        )
        name = _PART_NAMES.get(change.part, change.part.replace("_", " "))
        return f"The {name} changed from {before} to {after}."
    if change.before.split() == change.after.split():
        return f"The {TEXT_PARTS[change.part]} changed only in its spaces or line breaks."
    return f"The {TEXT_PARTS[change.part]} changed:"


def marked_edits(change: SetupChange, most: int | None = 3) -> list[str]:
    """Mark edits as `git diff --word-diff` does. With no `most`, none is shortened."""
    lines = [" ".join(map(_marked, hunk)) for hunk in _edits(change)]
    if most is None:
        return lines
    rest = [f"and {pluralize(len(lines) - most, 'more place')}"] if len(lines) > most else []
    return [*(excerpt(line, _LONGEST_EDIT) for line in lines[:most]), *rest]


def change_lines(change: SetupChange, most: int | None = 3) -> list[str]:
    return [change_sentence(change), *(f"  {edit}" for edit in marked_edits(change, most))]


def short_change_lines(changes: Sequence[SetupChange], most_lines: int) -> Iterator[str]:
    """Name every change, and share the lines that are left among the edits to texts."""
    edits = list(map(_edits, changes))
    each = max((most_lines - len(changes)) // max(sum(map(bool, edits)), 1), 1)
    for change, found in zip(changes, edits, strict=True):
        sentence, shown = change_sentence(change), found[: min(each, _MOST_SHORT_EDITS)]
        if len(shown) < len(found):
            sentence = f"{sentence.rstrip(':')} in {len(found)} places, such as:"
        yield fitted("  ", sentence)
        yield from (_fitted_hunk("    ", hunk) for hunk in shown)


def _edits(change: SetupChange) -> list[list[Piece]]:
    return hunks(change, _CONTEXT) if change.part in TEXT_PARTS else []


def _fitted_hunk(start: str, hunk: Sequence[Piece]) -> str:
    """Drop the words round the edits, and then shorten each edit, so that its marks stay."""
    edited = [number for number, piece in enumerate(hunk) if not piece.kept]
    for length in _PIECE_LENGTHS:
        for pieces in (hunk, hunk[edited[0] : edited[-1] + 1]):
            cut = (Piece(*(excerpt(text, length) for text in piece)) for piece in pieces)
            if fits_screen(line := start + " ".join(map(_marked, cut))):
                return line
    return fitted(start, line)


def _marked(piece: Piece) -> str:
    kept, removed, added = piece
    return kept + (removed and f"[-{removed}-]") + (added and f"{{+{added}+}}")
