"""Print a notice to the user while a recording runs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mothman_eval.terminal import without_log_commands


def notify(notice: str) -> None:
    """Print a notice below the progress line, which on a terminal has no newline yet."""
    with suppress(OSError):  # after SIGHUP there is no terminal
        line_break = "\n" if sys.stderr.isatty() else ""
        print(line_break + without_log_commands(notice), file=sys.stderr, flush=True)


class Notices:
    """Prints the notices of any thread, but not while pytest may be capturing the output."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._is_held = False

    def add(self, notice: str) -> None:
        self._waiting.append(notice)
        self._flush()

    @contextmanager
    def held(self) -> Iterator[None]:
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False
            self._flush()

    def _flush(self) -> None:
        with suppress(IndexError):
            while not self._is_held:
                notify(self._waiting.pop(0))
