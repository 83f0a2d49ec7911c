"""`mothman score`: score replies that were made elsewhere."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from mothman_eval.cli.command import add_json_flag, set_command
from mothman_eval.cli.output import show, show_json, show_notes, warn
from mothman_eval.config import load_settings
from mothman_eval.datasets.case import FIRST_LABELS
from mothman_eval.errors import NOT_RECORDED
from mothman_eval.options import SERVER_SETTINGS, TABLE_SETTINGS
from mothman_eval.project import (
    cases_path,
    configured_dataset,
    configured_set_aside,
    input_files,
    with_slices_of,
)
from mothman_eval.project.external_replies import reply_format, score_file
from mothman_eval.project.run_file import run_data, save_run
from mothman_eval.report.breakdown import breakdown_text
from mothman_eval.report.json_data import set_aside_data
from mothman_eval.report.scores import error_lines, partial_note, run_notes, scores_table
from mothman_eval.storage import check_not_an_input, display_path

_JUDGE_SETTINGS = ("judge", "record", "cassettes", *SERVER_SETTINGS)


def define(parser: ArgumentParser) -> None:
    settings = (*TABLE_SETTINGS, "slice", "entered", "set-aside", "save", *_JUDGE_SETTINGS)
    set_command(
        parser,
        _run,
        settings,
        {"record": "which of a judge's verdicts to get from its server (default: none)"},
    )
    parser.add_argument("replies", type=Path, help="a table with id and reply, or a submission")
    parser.add_argument(
        "--first-label",
        type=str.upper,
        choices=FIRST_LABELS,
        help="what the first choice was called in the prompt (default: 0)",
    )
    parser.add_argument(
        "--reply-column", metavar="COLUMN", help="the column that holds the replies"
    )
    parser.add_argument(
        "--answer-field", metavar="FIELD", help="the field of a JSON reply that holds the answer"
    )
    parser.add_argument("--model", help="the model that replied, to name in the run")
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    cases = cases_path(settings)
    check_not_an_input(settings.save, (flags.replies, cases, *input_files(settings)))
    case_set = with_slices_of(configured_dataset(settings), settings)
    form = reply_format(case_set, settings, flags.first_label, flags.answer_field)
    run, warnings = score_file(flags.replies, case_set, form, flags.reply_column)
    run = replace(run, model=flags.model, set_aside=configured_set_aside(settings))
    saved = {run.name: settings.save} if settings.save else {}
    every_note = (*warnings, *case_set.notes, *run_notes([run], saved, for_pytest=False))
    notes = list(dict.fromkeys(every_note))
    if settings.save:
        save_run(run, settings.save)
    if flags.json:
        without = set_aside_data(run)
        show_json(run_data(run) | ({"without_set_aside": without} if without else {}))
        for note in notes:
            warn(note)
    else:
        show("\n\n".join(filter(None, (scores_table([run], "Replies"), breakdown_text(run)))))
        if notes := [*notes, *(f"Saved {display_path(path)}" for path in saved.values())]:
            show_notes(notes)
    if run.complete:
        return 0
    failed = (each for each in run.results if each.error != NOT_RECORDED)
    for line in (*error_lines(run, failed), partial_note(run)):
        warn(line)
    if form.judged and (misses := form.judged.misses(run, "Add --record missing.")):
        warn(misses)
    return 1
