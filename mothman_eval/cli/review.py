"""`mothman review`: enter labels for the replies that could not be read."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mothman_eval.cli.command import add_json_flag, add_repeatable_flag, set_command, whole_number
from mothman_eval.cli.output import show, show_json
from mothman_eval.cli.review_sample import review_sample
from mothman_eval.config import load_settings
from mothman_eval.core import Result, Run
from mothman_eval.datasets.case import Case, label_texts
from mothman_eval.datasets.row import Row
from mothman_eval.errors import MothmanError, did_you_mean, pluralize
from mothman_eval.project.lookup import known_prompt_sets
from mothman_eval.project.run_file import load_run, run_data
from mothman_eval.project.runs import named_runs
from mothman_eval.report.scores import scores_table
from mothman_eval.scorers import gives_verdicts
from mothman_eval.scorers.manual_labels import (
    ManualLabels,
    ReplyKey,
    add_manual_labels,
    load_manual_labels,
    reply_key,
    with_manual_labels,
)
from mothman_eval.scorers.review import (
    NO_VERDICT,
    check_new_sheet,
    entry_line,
    load_review_sheet,
    review_card,
    save_review_sheet,
    typed_answer,
)
from mothman_eval.storage import check_not_an_input, display_path


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, ("entered",))
    parser.add_argument(
        "saved", type=Path, metavar="RUN", help="a saved run, or a prompt set to replay"
    )
    add_repeatable_flag(parser, "--id", "ID", "review this reply instead, even if it was read")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--from", dest="source", type=Path, metavar="FILE", help="take labels from a table"
    )
    source.add_argument(
        "--sheet", type=Path, metavar="FILE.csv", help="write a table to fill in for --from"
    )
    parser.add_argument(
        "--sample",
        type=whole_number(1),
        metavar="N",
        help="instead, ask if the replies to N random questions are right, for mothman calibrate",
    )
    add_repeatable_flag(
        parser, "--labels", "FILE", "with --sample: the labels so far; new ones go to the last"
    )
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    if flags.sample or flags.labels:
        return review_sample(flags, settings)
    check_not_an_input(settings.entered, filter(None, (flags.saved, flags.source)))
    if flags.saved.exists() or str(flags.saved) not in known_prompt_sets(settings.root):
        run = with_manual_labels(load_run(flags.saved), load_manual_labels(settings.entered))
    else:
        (run,) = named_runs([str(flags.saved)], settings)
    if run.is_people:
        raise MothmanError(
            f"{display_path(flags.saved)} holds people's votes, and no reply to review."
        )
    wanted = _results_with_ids(run, flags.id) if flags.id else run.awaiting_review
    # Repeats with the same reply share one label.
    wanted = list({reply_key(each.case, each.text): each for each in wanted}.values())
    if flags.sheet:
        return _write_sheet(run, wanted, flags)
    entered: ManualLabels = {}
    if flags.source:
        entered = load_review_sheet(flags.source, run, wanted)
        if entered:
            add_manual_labels(settings.entered, entered)
    elif not flags.json:
        entered = _ask_each(wanted, settings.entered)
    run = with_manual_labels(run, entered)
    if flags.json:
        show_json(run_data(run))
    else:
        _show_summary(run, entered, settings.entered)
    return int(bool(run.awaiting_review))


def _results_with_ids(run: Run[Any], ids: Sequence[str]) -> list[Result[Any]]:
    by_id = {case_id.casefold(): repeats for case_id, repeats in run.by_case.items()}
    for case_id in ids:
        if case_id.casefold() not in by_id:
            hint = did_you_mean(case_id, run.by_case)
            raise MothmanError(f"{run.name} has no reply to {case_id}.{hint}")
    return [result for case_id in ids for result in by_id[case_id.casefold()]]


def _write_sheet(run: Run[Any], wanted: Sequence[Result[Any]], flags: Namespace) -> int:
    file = display_path(flags.sheet)
    check_new_sheet(flags.sheet)
    save_review_sheet(wanted, flags.sheet)
    if flags.json:
        show_json(run_data(run))
    else:
        replies = pluralize(len(wanted), "reply", "replies")
        show(f"Wrote {replies} to {file}. Fill in the labels, and pass it to --from.")
    return 0


def _ask_each(wanted: Sequence[Result[Any]], path: Path) -> ManualLabels:
    """Ask for each reply's label, and save it at once, so that stopping loses nothing."""
    entered: dict[ReplyKey, int | str | None] = {}
    for number, result in enumerate(wanted, 1):
        show(review_card(result, f"{number} of {len(wanted)}"))
        key, case = reply_key(result.case, result.text), result.case
        if isinstance(case, Case):
            labels = label_texts(len(case.choices), case.first_label)
            typed = _ask_label(labels)
            label: int | str | None = labels.index(typed) if typed in labels else None
        else:
            typed = _ask_answer(case)
            label = typed_answer(case, typed) if typed not in ("", "QUIT") else None
        if typed == "QUIT":
            break
        if typed:
            entered[key] = label
            add_manual_labels(path, {key: label})
    return entered


def _ask_answer(row: Row) -> str:
    asked = "Is it right? (yes, no" if gives_verdicts(row.scorer) else "Its answer (as it gives it"
    while True:
        try:
            typed = input(f"{asked}, {NO_VERDICT}, Enter to skip, quit): ").strip()
        except EOFError:
            return "QUIT"
        show("")
        if typed.lower() == "quit" and "quit" not in row.labels:
            return "QUIT"
        try:
            if typed:
                typed_answer(row, typed)
        except ValueError as error:
            show(str(error))
        else:
            return typed


def _ask_label(labels: Sequence[str]) -> str:
    prompt = f"Its verdict ({labels[0]} to {labels[-1]}, {NO_VERDICT}, Enter to skip, quit): "
    while True:
        try:
            typed = input(prompt).strip().upper()
        except EOFError:
            typed = "QUIT"
        show("")
        if typed == "Q" and typed not in labels:
            return "QUIT"
        if typed in (*labels, NO_VERDICT.upper(), "", "QUIT"):
            return typed
        show(f"{typed} is none of those.")


def _show_summary(run: Run[Any], entered: ManualLabels, path: Path) -> None:
    for result in run.entered:
        if reply_key(result.case, result.text) in entered:
            show(entry_line(result))
    if entered:
        labels = pluralize(len(entered), "label")
        show(f"Saved {labels} in {display_path(path)}. Commit that file.\n")
    show(scores_table([run], "Run"))
    left = len(run.awaiting_review)
    show(f"\n{pluralize(left, 'reply', 'replies') if left else 'Nothing'} left to review.")
