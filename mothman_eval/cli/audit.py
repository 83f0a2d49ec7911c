"""`mothman audit`: rank the questions that may be at fault themselves."""

from argparse import ArgumentParser, Namespace

from mothman_eval.auditing import checked_audit
from mothman_eval.auditing.json_file import audit_data
from mothman_eval.auditing.report import TOP, audit_notices, audit_text
from mothman_eval.cli.command import RUN_HELP, add_json_flag, add_number_flag, set_command
from mothman_eval.cli.output import show, show_json, show_paragraph
from mothman_eval.cli.survey_flags import add_survey_flags, with_people
from mothman_eval.config import load_settings
from mothman_eval.memory import long_lived
from mothman_eval.options import RUN_SETTINGS
from mothman_eval.project import configured_set_aside
from mothman_eval.project.runs import cases_for_runs, named_runs
from mothman_eval.report.json_data import run_figures
from mothman_eval.report.scores import scores_table, set_aside_notes
from mothman_eval.storage import display_path


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, RUN_SETTINGS)
    parser.add_argument("runs", nargs="*", metavar="RUN", help=RUN_HELP)
    add_survey_flags(parser)
    add_number_flag(parser, "--top", default=TOP, help="how many to show")
    add_json_flag(parser)


@long_lived()
def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    named = named_runs(flags.runs, settings)
    case_set = cases_for_runs(named, settings, "An audit")
    runs = with_people(named, flags, settings, case_set)
    found = checked_audit(case_set, runs, configured_set_aside(settings))
    if flags.json:
        data = audit_data(found) | {"runs": list(map(run_figures, runs))}
        show_json(data, (*audit_notices(found), *set_aside_notes(runs)))
        return 0
    show(audit_text(found, flags.top))
    if any(run.without_set_aside for run in runs):
        show("\n" + scores_table(runs, "Run"))
    hint = f'To set one aside, add a line "ID: the reason" to {display_path(settings.set_aside)}.'
    show_paragraph(list(set_aside_notes(runs)) or ([hint] if found.findings else []))
    return 0
