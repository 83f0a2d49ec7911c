"""`mothman score`"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from mothman_eval.cli.command import add_json_flag, set_command, show, show_json, warn
from mothman_eval.core.prompt_set import FIRST_LABELS
from mothman_eval.files.runs import run_data, save_run
from mothman_eval.render.figures import set_aside_data
from mothman_eval.render.notes import run_notes
from mothman_eval.render.scores import error_lines, partial_note, scores_table
from mothman_eval.settings import load_settings
from mothman_eval.storage import check_not_an_input, shown
from mothman_eval.workflows.inputs import (
    cases_path,
    chosen_cases,
    chosen_entered,
    chosen_set_aside,
    input_files,
)
from mothman_eval.workflows.score import score_file


def define(parser: ArgumentParser) -> None:
    settings = ("cases", "labels-as", "entered", "set-aside", "save")
    set_command(parser, _run, settings)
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
    case_set, entered = chosen_cases(settings), chosen_entered(settings)
    run, warnings = score_file(flags.replies, case_set, flags.first_label, flags.model, entered)
    run = replace(run, set_aside=chosen_set_aside(settings))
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
        if notes := [*notes, *(f"Saved {shown(path)}" for path in saved.values())]:
            show("\n" + "\n".join(notes))
    if run.complete:
        return 0
    for line in (*error_lines(run, run.results), partial_note(run)):
        warn(line)
    return 1
