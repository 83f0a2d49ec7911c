"""Text from users and models, made unable to steer a terminal or a CI runner."""

import re
from collections.abc import Iterable, Sequence

from tabulate import tabulate

from mothman_eval.ci_logs import without_log_commands

MOST_IDS = 30

# Control characters other than the line feed, and those that reorder text.
_STEERING = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PART_OF_LAST_WORD = re.compile(r" \S{0,15}$")
_PART_OF_FIRST_WORD = re.compile(r"^\S{0,15} ")


def printable(text: str) -> str:
    return _STEERING.sub(lambda match: ascii(match[0])[1:-1], text)


def for_output(text: str) -> str:
    """The last step before any text is printed, to a terminal or to a CI log."""
    return without_log_commands(printable(text))


def one_line(text: str) -> str:
    """A name with a line break in it could pass itself off as a line of ours."""
    return printable(text).replace("\n", "\\n")


def as_lines(texts: Iterable[str]) -> str:
    return "\n".join(map(one_line, texts))


def excerpt(text: str, length: int) -> str:
    """One line. The middle is what gets cut, since a verdict tends to come first or last."""
    line = " ".join(text.split())
    if len(line) > length + len(" [...] "):
        start, end = line[: length // 2 + 1], line[-length // 2 - 1 :]
        line = f"{_PART_OF_LAST_WORD.sub('', start)} [...] {_PART_OF_FIRST_WORD.sub('', end)}"
    return printable(line)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"


def table(
    headers: Sequence[str],
    rows: Iterable[Sequence[str]],
    align: str = "right",
    *,
    text_columns: int = 0,
) -> str:
    """`text_columns` counts those at the end that hold words, not figures."""
    cells = [[one_line(cell) for cell in row] for row in rows]
    columns = ["left", *[align] * (len(headers) - 1 - text_columns), *["left"] * text_columns]
    return tabulate(cells, list(map(one_line, headers)), colalign=columns, disable_numparse=True)
