"""`mothman compare`: say what changed between two runs, and whether it is real."""

from argparse import ArgumentParser, Namespace

from mothman_eval.cli.command import RUN_HELP, add_json_flag, set_command
from mothman_eval.cli.output import show, show_json, show_paragraph
from mothman_eval.config import Settings, load_settings
from mothman_eval.datasets.case import ChoiceRun
from mothman_eval.errors import MothmanError
from mothman_eval.gate.policy import GateResult, Policy, apply_policy
from mothman_eval.options import REPORT_SETTINGS, RUN_SETTINGS
from mothman_eval.project.outputs import write_reports
from mothman_eval.project.runs import named_runs
from mothman_eval.report import Report
from mothman_eval.report.comparison import comparison_text
from mothman_eval.report.json_data import comparison_data
from mothman_eval.report.phrases import check_shared, notices, verdict_line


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
    verdict = _apply_gate(before, after, settings)
    report = Report.of(runs, {after.name: verdict} if verdict else {})
    (comparison,) = report.comparisons
    check_shared(comparison)
    written = write_reports(report, settings)
    if flags.json:
        gate = verdict and {"status": verdict.status, "reasons": verdict.reasons}
        show_json(comparison_data(comparison) | {"gate": gate}, (*notices(comparison), *written))
    else:
        show(comparison_text(comparison, "all" if flags.verbose else "replies"))
        show_paragraph([verdict_line(after.name, verdict), *written] if verdict else written)
    return int(bool(verdict and verdict.status == "failed"))


def _apply_gate(before: ChoiceRun, after: ChoiceRun, settings: Settings) -> GateResult | None:
    """Apply the gate, but only if a flag asks for it. --fail-under alone ignores the change."""
    compares = not settings.flagged.isdisjoint({"gate", "max-drop"})
    if not (compares or "fail-under" in settings.flagged):
        return None
    policy = Policy(settings.gate, settings.max_drop, settings.fail_under, compares)
    return apply_policy(after, before if compares else None, policy, against=before.name)
