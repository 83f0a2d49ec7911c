"""What the commands share."""

import argparse
import json
import sys
from collections.abc import Callable
from typing import TypeAlias

from mothman_eval.options import OPTIONS, REPLAY_SETTINGS, REPORT_FORMATS
from mothman_eval.render.terminal import printable

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Runner: TypeAlias = Callable[[argparse.Namespace], int]

RUN_HELP = "a saved run, or a prompt set to replay from its cassettes"
RUN_SETTINGS = ("entered", "set-aside", *REPLAY_SETTINGS)
REPORT_SETTINGS = (*REPORT_FORMATS, "github-summary")


def add_group(parser: argparse.ArgumentParser) -> Commands:
    return parser.add_subparsers(title="commands", metavar="COMMAND", required=True)


def add_command(
    group: Commands, name: str, summary: str, run: Runner, settings: tuple[str, ...] = ()
) -> argparse.ArgumentParser:
    parser = group.add_parser(name, help=summary, description=summary)
    set_command(parser, run, settings)
    return parser


def set_command(parser: argparse.ArgumentParser, run: Runner, settings: tuple[str, ...]) -> None:
    parser.set_defaults(run=run)
    for setting in settings:
        parser.add_argument(f"--{setting}", **OPTIONS[setting].argparse_keywords())


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def whole_number(lowest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and int(text) >= lowest):
            least = f" of {lowest} or more" if lowest else ""
            raise argparse.ArgumentTypeError(f"{text} is not a whole number{least}")
        return int(text)

    return parse


def show(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def show_json(data: object) -> None:
    print(json.dumps(data, indent=2))
