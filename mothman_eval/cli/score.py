"""`mothman score`: score replies that were made elsewhere."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from mothman_eval.cli.command import add_json_flag, set_command
from mothman_eval.cli.output import show, show_json, warn
from mothman_eval.config import load_settings
from mothman_eval.datasets.case import FIRST_LABELS
from mothman_eval.project import (
    cases_path,
    configured_cases,
    configured_labels,
    configured_set_aside,
    input_files,
)
from mothman_eval.project.external_replies import score_file
from mothman_eval.project.run_file import run_data, save_run
from mothman_eval.report.json_data import set_aside_data
from mothman_eval.report.scores import error_lines, partial_note, run_notes, scores_table
from mothman_eval.storage import check_not_an_input, display_path


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, ("cases", "labels-as", "entered", "set-aside", "save"))
    parser.add_argument("replies", type=Path, help="a table with id and reply, or a submission")
    parser.add_argument(
        "--first-label",
        type=str.upper,
        choices=FIRST_LABELS,
        help="what the first choice was called in the prompt (default: 0)",
    )
    parser.add_argument("--model", help="the model that replied, to name in the run")
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    cases = cases_path(settings)
    check_not_an_input(settings.save, (flags.replies, cases, *input_files(settings)))
    case_set, entered = configured_cases(settings), configured_labels(settings)
    run, warnings = score_file(flags.replies, case_set, flags.first_label, flags.model, entered)
    run = replace(run, set_aside=configured_set_aside(settings))
    saved = {run.name: settings.save} if settings.save else {}
    notes = [*warnings, *case_set.notes, *run_notes([run], saved, for_pytest=False)]
    if settings.save:
        save_run(run, settings.save)
    if flags.json:
        without = set_aside_data(run)
        show_json(run_data(run) | ({"without_set_aside": without} if without else {}))
        for note in notes:
            warn(note)
    else:
        show(scores_table([run], "Replies"))
        if notes := [*notes, *(f"Saved {display_path(path)}" for path in saved.values())]:
            show("\n" + "\n".join(notes))
    if run.complete:
        return 0
    for line in (*error_lines(run, run.results), partial_note(run)):
        warn(line)
    return 1
