"""Define commands and their flags with argparse."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable, Mapping
from typing import TypeAlias

from mothman_eval.options import OPTIONS

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"
Handler: TypeAlias = Callable[[Namespace], int]

RUN_HELP = "a saved run, or a prompt set to replay from its cassettes, as NAME or NAME@MODEL"


def add_group(parser: ArgumentParser) -> Commands:
    return parser.add_subparsers(title="commands", metavar="COMMAND", required=True)


def add_parser(group: Commands, name: str, summary: str) -> ArgumentParser:
    """Add a parser that refuses shortened flags, which a new flag could make ambiguous."""
    return group.add_parser(name, help=summary, description=summary, allow_abbrev=False)


def add_command(
    group: Commands, name: str, summary: str, run: Handler, settings: tuple[str, ...] = ()
) -> ArgumentParser:
    parser = add_parser(group, name, summary)
    set_command(parser, run, settings)
    return parser


def set_command(
    parser: ArgumentParser,
    run: Handler,
    settings: tuple[str, ...],
    own_help: Mapping[str, str] | None = None,
) -> None:
    """Make `run` the parser's handler, and add a flag for each of the settings."""
    parser.set_defaults(run=run, parser=parser)
    for setting in settings:
        flag = parser.add_argument(f"--{setting}", **OPTIONS[setting].argparse_keywords())
        flag.help = (own_help or {}).get(setting, flag.help)


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def add_record_flag(parser: ArgumentParser) -> None:
    """Add the flag of a command whose whole job is to call a model, and so records unless told."""
    parser.add_argument(
        "--record",
        dest=OPTIONS["record"].dest,
        choices=("missing", "none"),
        default="missing",
        help="none only replays, with no network (default: missing)",
    )


def add_repeatable_flag(parser: ArgumentParser, flag: str, metavar: str, help: str) -> None:
    text = f"{help}; repeatable"
    parser.add_argument(flag, action="append", default=[], metavar=metavar, help=text)


def add_number_flag(
    parser: ArgumentParser, *flags: str, default: int, help: str, lowest: int = 0
) -> None:
    text = f"{help} (default: {default})"
    parser.add_argument(*flags, type=whole_number(lowest), default=default, metavar="N", help=text)


def whole_number(lowest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and int(text) >= lowest):
            least = f" of {lowest} or more" if lowest else ""
            raise ArgumentTypeError(f"{text} is not a whole number{least}")
        return int(text)

    return parse
