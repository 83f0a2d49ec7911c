"""Format text for a terminal or a CI log, so that a user's or a model's words stay text."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import TextIO

import wcwidth
from tabulate import tabulate

from mothman_eval.errors import listed

_LOG_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|#(?=#(?:vso|teamcity)?\[)", re.MULTILINE)
MOST_IDS = 30
SCREEN_LINES, SCREEN_COLUMNS = 50, 100
_CUT = " [...] "
_NARROWEST_NAME = 20
# Control characters other than the line feed, and those that reorder text.
_STEERING = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PART_OF_LAST_WORD = re.compile(r" \S{0,15}$")
_PART_OF_FIRST_WORD = re.compile(r"^\S{0,15} ")
_CALLS_A_LOG_LINE = 25
_CLEARED_COLUMNS = 60  # xdist leaves its own status on the line


def without_log_commands(text: str) -> str:
    """Put a backslash into each ::error:: at a line's start, and into each ##[error]."""
    return _LOG_COMMAND.sub(r"\g<0>\\", text)


def printable(text: str) -> str:
    return _STEERING.sub(lambda match: ascii(match[0])[1:-1], text)


def for_output(text: str) -> str:
    """Escape what could steer a terminal or a CI runner. Call it last, before printing."""
    return without_log_commands(printable(text))


def one_line(text: str) -> str:
    """Escape line breaks too, so that a name cannot pass for a line of ours."""
    return printable(text).replace("\n", "\\n")


def as_lines(texts: Iterable[str]) -> str:
    return "\n".join(map(one_line, texts))


def wrapped(text: str, indent: int = 2) -> list[str]:
    """Break one line at spaces to fit the screen. The rest is indented, as it is no new line."""
    line = one_line(text)
    if fits_screen(line):
        return [line]
    return wcwidth.wrap(
        line,
        SCREEN_COLUMNS,
        subsequent_indent=" " * (len(line) - len(line.lstrip()) + indent),
        line_break="ascii",  # a path, a flag or an id stays whole
        break_long_words=False,
        break_on_hyphens=False,
    )


def as_prose(texts: Iterable[str]) -> str:
    """Join sentences as lines that fit the screen. A command to copy needs `as_lines`."""
    return "\n".join(line for text in texts for line in wrapped(text))


def line_count(sections: Iterable[str]) -> int:
    """Count the lines of some sections, with the blank line after each."""
    return sum(section.count("\n") + 2 for section in sections if section)


def fits_screen(line: str) -> bool:
    return wcwidth.width(line) <= SCREEN_COLUMNS


def fitted(start: str, text: str) -> str:
    """Return one line of the screen: `start`, and as much of the text as there is room for."""
    text = " ".join(text.split())
    # Only its ends can show, and a reply may be far too long to cut again for every length.
    if len(text) > 2 * SCREEN_COLUMNS:
        text = f"{text[:SCREEN_COLUMNS]}{_CUT}{text[-SCREEN_COLUMNS:]}"
    for length in range(SCREEN_COLUMNS - len(start), _NARROWEST_NAME, -1):
        if fits_screen(line := one_line(start) + excerpt(text, length)):
            return line
    return one_line(start) + excerpt(text, _NARROWEST_NAME)


def with_ids(start: str, ids: Sequence[str]) -> str:
    """Return one line of the screen: `start`, and as many ids as there is room for."""
    lines = (one_line(f"{start} {listed(ids, most)}") for most in range(MOST_IDS, 0, -1))
    return next(filter(fits_screen, lines), fitted("", f"{start} {listed(ids, 1)}"))


def suggestion(purpose: str, command: str) -> list[str]:
    """Put a command after its purpose, or below it. It is never broken, so it can be copied."""
    line = one_line(f"{purpose}: {command}")
    return [line] if fits_screen(line) else [one_line(f"{purpose}:"), one_line(f"  {command}")]


def excerpt(text: str, length: int) -> str:
    """Shorten text to one line by cutting its middle, as a verdict tends to be at an end."""
    line = " ".join(text.split())
    if len(line) > length + len(_CUT):
        start, end = line[: length // 2 + 1], line[-length // 2 - 1 :]
        line = f"{_PART_OF_LAST_WORD.sub('', start)}{_CUT}{_PART_OF_FIRST_WORD.sub('', end)}"
    return printable(line)


def table(
    headers: Sequence[str],
    rows: Iterable[Sequence[str]],
    align: str = "right",
    *,
    text_columns: int = 0,
) -> str:
    """Lay out a table. The last `text_columns` hold words, and are aligned left.

    The widest cells are broken over lines, if that makes the table fit the screen.
    """
    cells = [[one_line(cell) for cell in row] for row in rows]
    columns = ["left", *[align] * (len(headers) - 1 - text_columns), *["left"] * text_columns]
    titles = list(map(one_line, headers))
    lay_out = partial(tabulate, headers=titles, colalign=columns, disable_numparse=True)
    text = lay_out(cells)
    # The rule below the headers has each column's width.
    rule = text.split("\n")[1]
    widths = list(map(len, rule.split()))
    if len(rule) <= SCREEN_COLUMNS:
        return text
    for _ in range(len(rule) - SCREEN_COLUMNS):
        widths[widths.index(max(widths))] -= 1
    if max(widths) < _NARROWEST_NAME:
        return text
    return lay_out([list(map(_broken, row, widths)) for row in cells])


def _broken(cell: str, width: int) -> str:
    return "\n".join(wcwidth.wrap(cell, width))


def percent(value: Fraction | float | None) -> str:
    return "n/a" if value is None else f"{float(value):.1f}"


def money(dollars: float | None) -> str:
    """Spell an amount with cents, or with two figures where cents would hide it."""
    if dollars is None:
        return "unknown"
    decimals = 2 if dollars >= 0.1 or not dollars else 1 - math.floor(math.log10(dollars))
    text = f"{dollars:,.{decimals}f}"
    return f"${text.removesuffix('0') if decimals > 2 else text}"


def signed(points: Fraction | float) -> str:
    return f"{float(points):+.1f}" if points else "0.0"


def p_text(p: float | None) -> str:
    if p is None:
        return "n/a"
    return f"{p:.4f}" if round(p, 4) else "<0.0001"


@contextmanager
def progress_line(
    purpose: str, stream: TextIO, unit: str = "calls"
) -> Iterator[Callable[[int, int], None]]:
    """Yield a function that shows the calls done: redrawn on a terminal, a few lines in a log."""

    def show(done: int, total: int) -> None:
        line = for_output(one_line(f"{purpose}: {done}/{total} {unit}"))
        if stream.isatty():
            print(f"\r{line:{_CLEARED_COLUMNS}}", end="", file=stream, flush=True)
        elif done == total or done % max(_CALLS_A_LOG_LINE, total // 10) == 0:
            print(line, file=stream, flush=True)

    try:
        yield show
    finally:
        if stream.isatty():
            print(file=stream)
