"""`mothman report`"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from mothman_eval.analysis.report import Report
from mothman_eval.cli.command import (
    REPORT_SETTINGS,
    RUN_HELP,
    RUN_SETTINGS,
    add_json_flag,
    set_command,
    show,
    show_json,
    warn_of_each,
)
from mothman_eval.cli.people_flags import add_survey_flags, with_people
from mothman_eval.render.comparison import comparison_text
from mothman_eval.render.figures import report_data
from mothman_eval.render.findings import headline
from mothman_eval.render.notes import report_notes
from mothman_eval.render.overlap import overlaps_text
from mothman_eval.render.reports import write_reports
from mothman_eval.render.scores import scores_table
from mothman_eval.render.since import since_lines
from mothman_eval.render.terminal import as_lines
from mothman_eval.settings import load_settings
from mothman_eval.workflows.people import cases_beside
from mothman_eval.workflows.runs import named_runs
from mothman_eval.workflows.since import MergeBase


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, (*REPORT_SETTINGS, "since", "baselines", *RUN_SETTINGS))
    parser.add_argument("runs", nargs="+", metavar="RUN", help=RUN_HELP)
    add_survey_flags(parser)
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    report = Report.of(with_people(named_runs(flags.runs, settings), flags, settings))
    if "html" in settings.reports:
        report = replace(report, case_set=cases_beside(report.runs, settings))
    if settings.since:
        models = [run for run in report.runs if run.prompt_set]
        report = replace(report, since=MergeBase(settings.since, settings).changes_in(models))
    notes, written = list(report_notes(report.runs)), write_reports(report, settings)
    if flags.json:
        show_json(report_data(report))
        warn_of_each((*notes, *written))
        return 0
    show(scores_table(report.runs, "Run"))
    if report.overlaps:
        show("\n" + overlaps_text(report.overlaps))
    if report.since:
        for comparison in report.since.comparisons:
            show("\n" + comparison_text(comparison))
        show("\n" + as_lines(since_lines(report.since)))
    ending = written or ["To write a report, add --html, --markdown, --csv or --latex FILE."]
    for lines in filter(None, (notes, list(map(headline, report.comparisons)), ending)):
        show("\n" + as_lines(lines))
    return 0
