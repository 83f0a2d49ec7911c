"""Format text for a terminal or a CI log, so that a user's or a model's words stay text."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from typing import TextIO

from tabulate import tabulate

_LOG_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|#(?=#(?:vso|teamcity)?\[)", re.MULTILINE)
MOST_IDS = 30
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


def excerpt(text: str, length: int) -> str:
    """Shorten text to one line by cutting its middle, as a verdict tends to be at an end."""
    line = " ".join(text.split())
    if len(line) > length + len(" [...] "):
        start, end = line[: length // 2 + 1], line[-length // 2 - 1 :]
        line = f"{_PART_OF_LAST_WORD.sub('', start)} [...] {_PART_OF_FIRST_WORD.sub('', end)}"
    return printable(line)


def table(
    headers: Sequence[str],
    rows: Iterable[Sequence[str]],
    align: str = "right",
    *,
    text_columns: int = 0,
) -> str:
    """Lay out a table. The last `text_columns` hold words, and are aligned left."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    columns = ["left", *[align] * (len(headers) - 1 - text_columns), *["left"] * text_columns]
    return tabulate(cells, list(map(one_line, headers)), colalign=columns, disable_numparse=True)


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
