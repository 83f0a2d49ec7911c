"""`mothman compare`"""

from argparse import ArgumentParser, Namespace

from mothman_eval.analysis.gate import Policy, Verdict, judge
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
from mothman_eval.core.run import Run
from mothman_eval.errors import MothmanError
from mothman_eval.render.comparison import comparison_text
from mothman_eval.render.figures import comparison_data
from mothman_eval.render.findings import check_shared, notices, verdict_line
from mothman_eval.render.reports import write_reports
from mothman_eval.render.terminal import as_lines
from mothman_eval.settings import Settings, load_settings
from mothman_eval.workflows.runs import named_runs


def define(parser: ArgumentParser) -> None:
    settings = ("gate", "max-drop", "fail-under", *REPORT_SETTINGS, *RUN_SETTINGS)
    set_command(parser, _run, settings)
    parser.epilog = "Without --gate, --max-drop or --fail-under, no gate is run."
    parser.add_argument("before", metavar="BEFORE", help=RUN_HELP)
    parser.add_argument("after", metavar="AFTER", help="the run to judge, named in the same way")
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="show every flipped reply and every edit"
    )
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    runs = named_runs((flags.before, flags.after), settings)
    if len(runs) != 2:
        raise MothmanError("compare takes two runs. For more, use mothman report.")
    before, after = runs
    verdict = _gate(before, after, settings)
    report = Report.of(runs, {after.name: verdict} if verdict else {})
    (comparison,) = report.comparisons
    check_shared(comparison)
    written = write_reports(report, settings)
    if flags.json:
        gate = verdict and {"status": verdict.status, "reasons": verdict.reasons}
        show_json(comparison_data(comparison) | {"gate": gate})
        warn_of_each((*notices(comparison), *written))
    else:
        show(comparison_text(comparison, "all" if flags.verbose else "replies"))
        if ending := [*([verdict_line(after.name, verdict)] if verdict else []), *written]:
            show("\n" + as_lines(ending))
    return int(bool(verdict and verdict.status == "failed"))


def _gate(before: Run, after: Run, settings: Settings) -> Verdict | None:
    """Only flags ask for one. A floor alone does not judge the change."""
    compares = not settings.flagged.isdisjoint({"gate", "max-drop"})
    if not (compares or "fail-under" in settings.flagged):
        return None
    policy = Policy(settings.gate, settings.max_drop, settings.fail_under, compares)
    return judge(after, before if compares else None, policy, against=before.name)
