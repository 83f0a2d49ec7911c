"""The `mothman` command. Exit status: 0 done, 1 a failed gate or a partial result, 2 bad input."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from mothman_eval.cli import (
    analyze,
    audit,
    compare,
    data,
    optimize,
    prompts,
    report,
    review,
    score,
    submit,
    survey,
)
from mothman_eval.cli.command import warn
from mothman_eval.errors import CallsFailed, MothmanError

_COMMANDS = (
    compare,
    analyze,
    report,
    survey,
    audit,
    optimize,
    score,
    review,
    submit,
    prompts,
    data,
)
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every letter
    flags = _parser().parse_args(arguments)
    try:
        status: int = flags.run(flags)
        sys.stdout.flush()
    except CallsFailed as error:
        warn(f"mothman: {error}\nThe replies so far are recorded, and no rerun pays for them.")
        return 1
    except MothmanError as error:
        warn(f"mothman: {error}")
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mothman",
        description="Did this prompt change make the model better or worse?",
        epilog="The gate itself is a pytest run: pytest --prompt-set=new-mix",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in _COMMANDS:
        module.register(commands)
    return parser
