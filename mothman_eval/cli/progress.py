"""Progress of recording, on standard error."""

import sys

from mothman_eval.render.terminal import one_line

_LINES_IN_A_LOG = 4


def show_progress(purpose: str, done: int, total: int) -> None:
    """One line that is redrawn on a terminal, and a few lines in a log."""
    line = one_line(f"{purpose}: {done}/{total} calls")
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done * _LINES_IN_A_LOG // total != (done - 1) * _LINES_IN_A_LOG // total:
        print(line, file=sys.stderr, flush=True)
