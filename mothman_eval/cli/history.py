"""`mothman history`"""

from argparse import ArgumentParser, Namespace

from mothman_eval.cli.command import add_json_flag, set_command, show, show_json, warn_of_each
from mothman_eval.render.history import history_data, history_notes, history_text
from mothman_eval.settings import load_settings
from mothman_eval.workflows.history import baseline_history

_HELP = {"since": "start at the merge base with this git ref"}


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, ("cases", "model", "baselines", "since"), _HELP)
    parser.add_argument("name", metavar="NAME", help="the prompt set")
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    history = baseline_history(flags.name, load_settings(flags))
    if flags.json:
        show_json(history_data(history))
        warn_of_each(history_notes(history))
    else:
        show(history_text(history))
    return 0
