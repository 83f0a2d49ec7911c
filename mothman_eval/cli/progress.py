"""Progress of recording, on standard error."""

import sys

from mothman_eval.render.terminal import for_output, one_line

_CALLS_A_LOG_LINE = 25


def show_progress(purpose: str, done: int, total: int) -> None:
    """One line that is redrawn on a terminal, and a few lines in a log."""
    line = for_output(one_line(f"{purpose}: {done}/{total} calls"))
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done == total or done % _CALLS_A_LOG_LINE == 0:
        print(line, file=sys.stderr, flush=True)
