"""`mothman compare`: say what changed between two runs, and whether it is real."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from mothman_eval.cli.command import RUN_HELP, add_json_flag, set_command
from mothman_eval.cli.output import show, show_json
from mothman_eval.config import Settings, load_settings
from mothman_eval.config.commands import mothman_command
from mothman_eval.datasets.case import ChoiceRun
from mothman_eval.errors import MothmanError
from mothman_eval.gate.comparison import Comparison
from mothman_eval.gate.policy import GateResult, Policy, apply_policy
from mothman_eval.memory import long_lived
from mothman_eval.options import REPORT_SETTINGS, RUN_SETTINGS
from mothman_eval.project.outputs import write_reports
from mothman_eval.project.runs import named_runs
from mothman_eval.report import Report
from mothman_eval.report.comparison import comparison_text
from mothman_eval.report.flips import TO_READ_FLIPS
from mothman_eval.report.json_data import comparison_data
from mothman_eval.report.phrases import check_shared, notices, verdict_line
from mothman_eval.terminal import SCREEN_LINES, as_lines, as_prose, line_count, suggestion


def define(parser: ArgumentParser) -> None:
    settings = ("gate", "max-drop", "fail-under", *REPORT_SETTINGS, *RUN_SETTINGS)
    set_command(parser, _run, settings)
    parser.epilog = "Without --gate, --max-drop or --fail-under, no gate is run."
    parser.add_argument("before", metavar="BEFORE", help=RUN_HELP)
    parser.add_argument("after", metavar="AFTER", help="the run to judge, named in the same way")
    parser.add_argument(
        "-v",
        "--verbose",
        action="store_true",
        help="show every flip, edit, class and slice",
    )
    add_json_flag(parser)


@long_lived()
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
        first = as_prose([verdict_line(after.name, verdict)] if verdict else [])
        last = as_lines([*written, *_next_step(flags, comparison, settings)])
        room = SCREEN_LINES - line_count([first, last])
        text = comparison_text(comparison, "all" if flags.verbose else "replies", room)
        show("\n\n".join(filter(None, (first, text, last))))
    return int(bool(verdict and verdict.status == "failed"))


def _next_step(flags: Namespace, comparison: Comparison, settings: Settings) -> Iterator[str]:
    if comparison.flipped() and not (flags.verbose or "html" in settings.reports):
        command = mothman_command(flags, "report", flags.before, flags.after, "--html=report.html")
        yield from suggestion(TO_READ_FLIPS, command)


def _apply_gate(before: ChoiceRun, after: ChoiceRun, settings: Settings) -> GateResult | None:
    """Apply the gate, but only if a flag asks for it. --fail-under alone ignores the change."""
    compares = not settings.flagged.isdisjoint({"gate", "max-drop"})
    if not (compares or "fail-under" in settings.flagged):
        return None
    policy = Policy(settings.gate, settings.max_drop, settings.fail_under, compares)
    return apply_policy(after, before if compares else None, policy, against=before.name)
