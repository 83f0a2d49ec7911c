"""The words that differ between two texts, with a few around them."""

from difflib import SequenceMatcher
from typing import NamedTuple

from mothman_eval.core.change import Change
from mothman_eval.render.terminal import counted, excerpt

TEXT_PARTS = {"system": "system message", "preamble": "prompt"}

_PART_NAMES = {"first_label": "first label", "repeats": "number of repeats"}
_LONGEST_EDIT = 160
# Past this, matching every "the" with every other would take minutes.
_MOST_WORDS_MATCHED_FULLY = 5000


class Piece(NamedTuple):
    kept: str = ""
    removed: str = ""
    added: str = ""


def hunks(change: Change, context: int) -> list[list[Piece]]:
    before, after = change.before.split(), change.after.split()
    matcher = SequenceMatcher(None, before, after, len(after) > _MOST_WORDS_MATCHED_FULLY)
    return [
        [
            Piece(kept=" ".join(before[old:old_end]))
            if kind == "equal"
            else Piece("", " ".join(before[old:old_end]), " ".join(after[new:new_end]))
            for kind, old, old_end, new, new_end in hunk
        ]
        for hunk in matcher.get_grouped_opcodes(context)
    ]


def change_sentence(change: Change) -> str:
    if change.part not in TEXT_PARTS:
        before, after = (
            excerpt(each, _LONGEST_EDIT) or "none" for each in (change.before, change.after)
        )
        return f"The {_PART_NAMES.get(change.part, change.part)} changed from {before} to {after}."
    if change.before.split() == change.after.split():
        return f"The {TEXT_PARTS[change.part]} changed only in its spaces or line breaks."
    return f"The {TEXT_PARTS[change.part]} changed:"


def edits(change: Change, most: int | None = 3) -> list[str]:
    """Marked as `git diff --word-diff` does. With no limit on their number, they are whole."""
    found = hunks(change, context=4) if change.part in TEXT_PARTS else []
    lines = [" ".join(map(_marked, hunk)) for hunk in found]
    if most is None:
        return lines
    rest = [f"and {counted(len(lines) - most, 'more place')}"] if len(lines) > most else []
    return [*(excerpt(line, _LONGEST_EDIT) for line in lines[:most]), *rest]


def change_lines(change: Change, most: int | None = 3) -> list[str]:
    return [change_sentence(change), *(f"  {edit}" for edit in edits(change, most))]


def _marked(piece: Piece) -> str:
    kept, removed, added = piece
    return kept + (removed and f"[-{removed}-]") + (added and f"{{+{added}+}}")
