"""The `mothman` command. Exit status: 0 done, 1 a failed gate or a partial result, 2 bad input."""

import argparse
import io
import os
import re
import sys
from collections.abc import Collection, Sequence
from importlib import import_module

from mothman_eval import __version__
from mothman_eval.cli.command import add_group, add_parser
from mothman_eval.cli.output import warn, warn_of_each
from mothman_eval.errors import CallsFailed, MothmanError, did_you_mean
from mothman_eval.options import flag_name
from mothman_eval.terminal import for_output

# Each command has a module of its name with a `define` function, imported only when it is typed.
COMMANDS = {
    "init": "set up a project in this folder: cases, a prompt set, settings and CI",
    "compare": "say what changed between two runs, and whether it is real",
    "analyze": "find where and why a run's answers fail",
    "report": "set runs beside the first, as a page, Markdown, CSV or LaTeX",
    "history": "list a prompt set's accepted baselines in git, with the total change",
    "survey": "ask people the questions, and score their answers",
    "audit": "rank the questions that may be at fault themselves",
    "optimize": "improve a prompt set on training questions, and test the winner",
    "score": "score replies made elsewhere",
    "review": "enter labels for the replies that could not be read, or to check a judge",
    "calibrate": "measure a judge against people's labels, and correct its score",
    "submit": "write the shared task's zip",
    "prompts": "list, show, import, sample and check prompt sets",
    "data": "get the official BrainTeaser questions, check cases, and write variants",
    "cassettes": "find the recordings that nothing uses",
}
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every letter
    arguments = sys.argv[1:] if arguments is None else arguments
    flags = _parse_arguments(arguments)
    from mothman_eval.config.sources import repeated_flags  # --help needs no settings

    warn_of_each(repeated_flags(arguments, flags, for_pytest=False))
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


def command_line(defined: Collection[str] = COMMANDS) -> argparse.ArgumentParser:
    """Build the parser. Only the commands in `defined` are imported and get their flags."""
    parser = argparse.ArgumentParser(
        prog="mothman",
        description="Did this prompt change make the model better or worse?",
        epilog="The gate itself is a pytest run: pytest --prompt-set=new-mix",
    )
    parser.add_argument("--version", action="version", version=f"mothman-eval {__version__}")
    group = add_group(parser)
    for name, summary in COMMANDS.items():
        command = add_parser(group, name, summary)
        if name in defined:
            import_module(f"{__name__}.{name}").define(command)
    return parser


def _parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    parser = command_line(arguments[:1])
    is_unknown = arguments and arguments[0] not in COMMANDS
    if is_unknown and (hint := did_you_mean(arguments[0], COMMANDS)):
        parser.error(for_output(f"unknown command {arguments[0]}.{hint}"))
    flags, unknown = parser.parse_known_args(arguments)
    if unknown:
        typed = unknown[0].partition("=")[0]
        known = re.findall(r"--([\w-]+)", flags.parser.format_help())
        hint = did_you_mean(flag_name(typed), known, "--") if typed.startswith("--") else ""
        flags.parser.error(for_output(f"unknown argument {typed}.{hint}"))
    return flags
