"""`mothman report`: compare runs with the first, as a page, Markdown, CSV or LaTeX."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from mothman_eval.cli.command import RUN_HELP, add_json_flag, set_command
from mothman_eval.cli.output import show, show_json, show_notes, show_paragraph
from mothman_eval.cli.survey_flags import add_survey_flags, with_people
from mothman_eval.config import load_settings
from mothman_eval.datasets.case import has_choices
from mothman_eval.history.since import MergeBase
from mothman_eval.memory import long_lived
from mothman_eval.options import REPORT_SETTINGS, RUN_SETTINGS
from mothman_eval.project.outputs import write_reports
from mothman_eval.project.runs import cases_for_runs, named_runs
from mothman_eval.report import Report
from mothman_eval.report.breakdown import breakdown_text
from mothman_eval.report.comparison import comparison_text
from mothman_eval.report.costs import cost_text
from mothman_eval.report.json_data import report_data
from mothman_eval.report.overlap import overlaps_text
from mothman_eval.report.phrases import headline
from mothman_eval.report.scores import report_notes, scores_table
from mothman_eval.terminal import as_lines, as_prose


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, (*REPORT_SETTINGS, "since", "baselines", "models", *RUN_SETTINGS))
    parser.add_argument("runs", nargs="+", metavar="RUN", help=RUN_HELP)
    add_survey_flags(parser)
    add_json_flag(parser)


@long_lived()
def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    runs = with_people(named_runs(flags.runs, settings, every_model=True), flags, settings)
    report = Report.of(runs, by_cases="all" in flags.runs)
    cases = (
        cases_for_runs(runs, settings)
        if "html" in settings.reports and all(map(has_choices, runs))
        else None
    )
    if settings.since:
        models = [run for run in report.runs if run.task]
        report = replace(report, since=MergeBase(settings.since, settings).changes_in(models))
    notes, written = list(report_notes(report.runs)), write_reports(report, settings, cases)
    if flags.json:
        show_json(report_data(report), (*notes, *written))
        return 0
    if report.comparisons:
        show(as_prose(map(headline, report.comparisons)) + "\n")
    show(scores_table(report.runs, "Run"))
    if costs := cost_text(report, report.runs):
        show("\n" + costs)
    if len(report.runs) == 1 and (text := breakdown_text(report.runs[0])):
        show("\n" + text)
    if report.overlaps:
        show("\n" + overlaps_text(report.overlaps))
    if report.since:
        for comparison in report.since.comparisons:
            show("\n" + comparison_text(comparison))
        show("\n" + as_lines(report.since.lines))
    show_notes(notes)
    show_paragraph(written or ["To write a report, add --html, --markdown, --csv or --latex FILE."])
    return 0
