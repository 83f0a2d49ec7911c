"""`mothman calibrate`: measure a judge against people's labels, and correct its score."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mothman_eval.calibrate import (
    Calibration,
    agreement_diff,
    check_can_be_labelled,
    check_same_replies,
    report,
)
from mothman_eval.calibrate.labels import load_labels
from mothman_eval.cli.command import RUN_HELP, add_json_flag, set_command
from mothman_eval.cli.output import show, show_json
from mothman_eval.config import load_settings
from mothman_eval.errors import MothmanError, joined
from mothman_eval.options import RUN_SETTINGS
from mothman_eval.project.runs import named_runs
from mothman_eval.storage import display_path


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, RUN_SETTINGS)
    parser.epilog = "To get the labels: mothman review RUN --sample 100 --labels labels.csv"
    parser.add_argument("name", metavar="RUN", help=RUN_HELP)
    parser.add_argument(
        "other", nargs="?", metavar="OTHER", help="the same replies under another judge, to compare"
    )
    parser.add_argument(
        "--labels",
        action="append",
        required=True,
        type=Path,
        metavar="FILE",
        help="a table with id and correct (yes or no), for a random part of the run; repeatable",
    )
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    names = list(filter(None, (flags.name, flags.other)))
    runs = named_runs(names, load_settings(flags))
    if len(runs) != len(names):
        raise MothmanError("calibrate takes one run, or two. Name them in place of all.")
    for run in runs:
        check_can_be_labelled(run)
        check_same_replies(runs[0], run)
    if not (labels := load_labels(flags.labels, runs[0])):
        files = joined([display_path(each) for each in flags.labels])
        raise MothmanError(f"No label is filled in yet in {files}. Put yes or no under correct.")
    first, *others = (Calibration(run, labels) for run in runs)
    if others:
        compared = first, others[0], agreement_diff(first, others[0])
        data, text = report.comparison_data(*compared), report.comparison_text(*compared)
    else:
        data, text = report.calibration_data(first), report.calibration_text(first)
    if flags.json:
        show_json(data, report.warnings(first))
    else:
        show(text)
    return 0
