"""`mothman submit`: write the shared task's zip from saved runs."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mothman_eval.brainteaser.submission import (
    SUBTASKS,
    Subtask,
    is_in_official_order,
    save_submission,
    subtask_of,
)
from mothman_eval.cli.command import add_json_flag, set_command
from mothman_eval.cli.output import show, show_json, warn
from mothman_eval.config import load_settings
from mothman_eval.datasets.case import ChoiceRun, require_choices
from mothman_eval.errors import MothmanError, listed
from mothman_eval.gate.policy import describe_partial
from mothman_eval.project import configured_labels
from mothman_eval.project.run_file import load_run
from mothman_eval.scorers.manual_labels import with_manual_labels
from mothman_eval.storage import check_not_an_input, display_path
from mothman_eval.terminal import table


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, ("entered",))
    parser.add_argument(
        "runs", nargs="+", type=Path, metavar="RUN", help="a run on sp-test, on wp-test, or both"
    )
    parser.add_argument(
        "--out", type=Path, default=Path("submission.zip"), help="the zip (default: submission.zip)"
    )
    parser.add_argument(
        "--unresolved",
        type=int,
        choices=range(4),
        metavar="LABEL",
        help="enter this label, from 0, for each unresolved reply",
    )
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    out = display_path(flags.out)
    check_not_an_input(flags.out, (*flags.runs, settings.entered))
    if flags.out.suffix.lower() != ".zip":
        raise MothmanError(f"A submission is a zip file, so {out} must end in .zip.")
    entered = configured_labels(settings)
    runs: dict[Subtask, ChoiceRun] = {}
    for path in flags.runs:
        run, file = with_manual_labels(load_run(path), entered), display_path(path)
        subtask = _checked_subtask(require_choices(run, "A submission"), file)
        if runs.setdefault(subtask, run) is not run:
            raise MothmanError(f"{file} is a second run for {subtask.member}. Give one.")
        if flags.unresolved is None and run.unresolved:
            raise MothmanError(
                f"{file} has unresolved replies, and a submission needs a label for each: "
                f"{listed([each.case.id for each in run.unresolved])}. Enter them with mothman "
                "review, or give them all one label with --unresolved LABEL."
            )
    labels = {
        subtask: [flags.unresolved if r.predicted is None else r.predicted for r in run.results]
        for subtask, run in runs.items()
    }
    save_submission(labels, flags.out)
    members = [
        {
            "file": subtask.member,
            "run": run.name,
            "labels": len(run.results),
            "entered": sum(each.predicted is not None for each in run.entered),
            "filled": len(run.unresolved),
        }
        for subtask, run in runs.items()
    ]
    if flags.json:
        show_json({"members": members})
    else:
        rows = [list(map(str, member.values())) for member in members]
        show(table(["File", "Run", "Labels", "Entered", "Filled in"], rows, align="left"))
        show(f"\nWrote {out}")
    return 0


def _checked_subtask(run: ChoiceRun, file: str) -> Subtask:
    if not run.complete:
        raise MothmanError(f"{file} is a {describe_partial(run)}. Get the missing replies first.")
    if run.repeats > 1:
        raise MothmanError(
            f"{file} has {run.repeats} repeats, and a submission takes one answer a question. "
            "Save the run again without repeats: it replays the first of each."
        )
    cases = [result.case for result in run.results]
    subtask = subtask_of(cases)
    if subtask is None:
        sizes = " or ".join(f"the {each.size} of {each.cases}" for each in SUBTASKS)
        raise MothmanError(f"{file} has {len(cases)} questions. A submission answers {sizes}.")
    if not is_in_official_order(cases, file):
        warn(f"{file} has no official ids, so its order is taken to be that of {subtask.cases}.")
    return subtask
