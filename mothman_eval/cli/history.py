"""`mothman history`: list a prompt set's accepted baselines in git."""

from argparse import ArgumentParser, Namespace

from mothman_eval.cli.command import add_json_flag, set_command
from mothman_eval.cli.output import show, show_json
from mothman_eval.config import load_settings
from mothman_eval.history import baseline_history
from mothman_eval.history.report import history_data, history_notes, history_text

_HELP = {"since": "start at the merge base with this git ref"}


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, ("cases", "model", "baselines", "since"), _HELP)
    parser.add_argument("name", metavar="NAME", help="the prompt set")
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    history = baseline_history(flags.name, load_settings(flags))
    if flags.json:
        show_json(history_data(history), history_notes(history))
    else:
        show(history_text(history))
    return 0
