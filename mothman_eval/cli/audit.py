"""`mothman audit`"""

from argparse import ArgumentParser, Namespace

from mothman_eval.cli.command import (
    RUN_HELP,
    RUN_SETTINGS,
    add_json_flag,
    set_command,
    show,
    show_json,
    warn_of_each,
    whole_number,
)
from mothman_eval.cli.people_flags import add_survey_flags, with_people
from mothman_eval.render.audit import TOP, audit_data, audit_text, notices
from mothman_eval.render.figures import run_figures
from mothman_eval.render.notes import set_aside_notes
from mothman_eval.render.scores import scores_table
from mothman_eval.render.terminal import as_lines
from mothman_eval.settings import load_settings
from mothman_eval.storage import shown
from mothman_eval.workflows.inputs import chosen_set_aside
from mothman_eval.workflows.people import audit_of, cases_beside
from mothman_eval.workflows.runs import named_runs


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, RUN_SETTINGS)
    parser.add_argument("runs", nargs="*", metavar="RUN", help=RUN_HELP)
    add_survey_flags(parser)
    parser.add_argument(
        "--top",
        type=whole_number(0),
        default=TOP,
        metavar="N",
        help=f"how many to show (default: {TOP})",
    )
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    named = named_runs(flags.runs, settings)
    case_set = cases_beside(named, settings)
    runs = with_people(named, flags, settings, case_set)
    found = audit_of(case_set, runs, chosen_set_aside(settings))
    if flags.json:
        show_json(audit_data(found) | {"runs": list(map(run_figures, runs))})
        warn_of_each((*notices(found), *set_aside_notes(runs)))
        return 0
    show(audit_text(found, flags.top))
    if any(run.without_set_aside for run in runs):
        show("\n" + scores_table(runs, "Run"))
    hint = f'To set one aside, add a line "ID: the reason" to {shown(settings.set_aside)}.'
    if notes := list(set_aside_notes(runs)) or [hint] * bool(found.findings):
        show("\n" + as_lines(notes))
    return 0
