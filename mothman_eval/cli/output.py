"""Print a command's results and warnings, escaped for a terminal or a CI log."""

import json
import sys
from collections.abc import Iterable, Sequence

from mothman_eval.terminal import as_lines, as_prose, for_output, one_line


def show(text: str) -> None:
    print(for_output(text), flush=True)


def show_paragraph(lines: Sequence[str]) -> None:
    """Print the lines after a blank one, or nothing if there are none."""
    if lines:
        show("\n" + as_lines(lines))


def show_notes(notes: Iterable[str]) -> None:
    """Print sentences as a paragraph that fits the screen, or nothing if there are none."""
    if text := as_prose(notes):
        show("\n" + text)


def show_json(data: object, notes: Iterable[str] = ()) -> None:
    """Print JSON to stdout, and the notes to stderr."""
    # The escape reads as the same JSON, but a CI runner cannot take it for a ##[command].
    print(json.dumps(data, indent=2).replace("##", "#\\u0023"))
    warn_of_each(notes)


def warn(text: str) -> None:
    print(for_output(text), file=sys.stderr)


def warn_of_each(notes: Iterable[str]) -> None:
    for note in notes:
        warn(one_line(note))
