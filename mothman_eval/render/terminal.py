"""Text from users and models, made unable to steer a terminal."""

import re

# Control characters other than the line feed, and those that reorder text.
_STEERING = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _STEERING.sub(lambda match: ascii(match[0])[1:-1], text)


def excerpt(text: str, length: int) -> str:
    """One line. The middle is what gets cut, since a verdict tends to come first or last."""
    line = " ".join(text.split())
    if len(line) > length:
        line = f"{line[: length // 2]} [...] {line[-length // 2 :]}"
    return printable(line)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"
