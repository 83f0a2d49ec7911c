"""What the commands share."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from mothman_eval.options import OPTIONS, REPLAY_SETTINGS, REPORT_FORMATS
from mothman_eval.render.terminal import for_output, one_line

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Runner: TypeAlias = Callable[[argparse.Namespace], int]

RUN_HELP = "a saved run, or a prompt set to replay from its cassettes"
RUN_SETTINGS = ("entered", "set-aside", *REPLAY_SETTINGS)
REPORT_SETTINGS = (*REPORT_FORMATS, "github-summary")


def add_group(parser: argparse.ArgumentParser) -> Commands:
    return parser.add_subparsers(title="commands", metavar="COMMAND", required=True)


def add_parser(group: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    """A script that shortened a flag would break as soon as a second one starts alike."""
    return group.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def add_command(
    group: Commands, name: str, summary: str, run: Runner, settings: tuple[str, ...] = ()
) -> argparse.ArgumentParser:
    parser = add_parser(group, name, summary)
    set_command(parser, run, settings)
    return parser


def set_command(
    parser: argparse.ArgumentParser,
    run: Runner,
    settings: tuple[str, ...],
    own_help: Mapping[str, str] | None = None,
) -> None:
    parser.set_defaults(run=run, parser=parser)
    for setting in settings:
        flag = parser.add_argument(f"--{setting}", **OPTIONS[setting].argparse_keywords())
        flag.help = (own_help or {}).get(setting, flag.help)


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
    print(for_output(text), flush=True)


def warn(text: str) -> None:
    print(for_output(text), file=sys.stderr)


def warn_of_each(notes: Iterable[str]) -> None:
    for note in notes:
        warn(one_line(note))


def show_json(data: object) -> None:
    """To a JSON reader the escape is the same text, and to a CI runner it is no ##[command]."""
    print(json.dumps(data, indent=2).replace("##", "#\\u0023"))
