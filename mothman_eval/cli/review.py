"""`mothman review`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from mothman_eval.cli.command import add_json_flag, set_command, show, show_json
from mothman_eval.core.entered import Entered, entry_key, run_with_entered
from mothman_eval.core.prompt_set import label_texts
from mothman_eval.core.run import Result, Run
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.files.entered import add_entered, load_entered
from mothman_eval.files.review_sheet import NO_VERDICT, load_review_sheet, save_review_sheet
from mothman_eval.files.runs import load_run, run_data
from mothman_eval.render.review import entry_line, review_card
from mothman_eval.render.scores import scores_table
from mothman_eval.render.terminal import counted
from mothman_eval.settings import load_settings
from mothman_eval.storage import check_not_an_input, shown


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, ("entered",))
    parser.add_argument("saved", type=Path, metavar="RUN", help="a saved run")
    parser.add_argument(
        "--id", action="append", help="review this reply instead, even if it was read; repeatable"
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--from", dest="source", type=Path, metavar="FILE", help="take labels from a table"
    )
    source.add_argument(
        "--sheet", type=Path, metavar="FILE.csv", help="write a table to fill in for --from"
    )
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = load_settings(flags)
    check_not_an_input(settings.entered, filter(None, (flags.saved, flags.source)))
    run = run_with_entered(load_run(flags.saved), load_entered(settings.entered))
    if run.is_people:
        raise MothmanError(f"{shown(flags.saved)} holds people's votes, and no reply to review.")
    wanted = _named(run, flags.id) if flags.id else run.awaiting_review
    # Repeats with the same reply share one label.
    wanted = list({entry_key(each, run.first_label): each.as_shown for each in wanted}.values())
    if flags.sheet:
        return _write_sheet(run, wanted, flags)
    entered: Entered = {}
    if flags.source:
        entered = load_review_sheet(flags.source, run, wanted)
        if entered:
            add_entered(settings.entered, entered)
    elif not flags.json:
        entered = _ask_each(run, wanted, settings.entered)
    run = run_with_entered(run, entered)
    if flags.json:
        show_json(run_data(run))
    else:
        _report(run, entered, settings.entered)
    return int(bool(run.awaiting_review))


def _named(run: Run, ids: Sequence[str]) -> list[Result]:
    by_id = {case_id.casefold(): repeats for case_id, repeats in run.by_case.items()}
    for case_id in ids:
        if case_id.casefold() not in by_id:
            hint = did_you_mean(case_id, run.by_case)
            raise MothmanError(f"{run.name} has no reply to {case_id}.{hint}")
    return [result for case_id in ids for result in by_id[case_id.casefold()]]


def _write_sheet(run: Run, wanted: Sequence[Result], flags: Namespace) -> int:
    if flags.sheet.suffix.lower() != ".csv":
        raise MothmanError(f"The sheet is CSV, so {shown(flags.sheet)} must end in .csv.")
    if flags.sheet.exists():
        raise MothmanError(f"{shown(flags.sheet)} exists, and may hold labels. Name another file.")
    save_review_sheet(wanted, run.first_label, flags.sheet)
    if flags.json:
        show_json(run_data(run))
    else:
        replies = counted(len(wanted), "reply", "replies")
        show(f"Wrote {replies} to {shown(flags.sheet)}. Fill in the labels, and pass it to --from.")
    return 0


def _ask_each(run: Run, wanted: Sequence[Result], path: Path) -> Entered:
    """Each label is saved at once, so stopping loses nothing."""
    entered = {}
    for number, result in enumerate(wanted, 1):
        show(review_card(result, run.first_label, f"{number} of {len(wanted)}"))
        labels = label_texts(len(result.case.choices), run.first_label)
        typed = _ask(labels)
        if typed == "QUIT":
            break
        if typed:
            key = entry_key(result, run.first_label)
            entered[key] = labels.index(typed) if typed in labels else None
            add_entered(path, {key: entered[key]})
    return entered


def _ask(labels: Sequence[str]) -> str:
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


def _report(run: Run, entered: Entered, path: Path) -> None:
    for result in run.entered:
        if entry_key(result, run.first_label) in entered:
            show(entry_line(result.as_shown, run.first_label))
    if entered:
        show(f"Saved {counted(len(entered), 'label')} in {shown(path)}. Commit that file.\n")
    show(scores_table([run], "Run"))
    left = len(run.awaiting_review)
    show(f"\n{counted(left, 'reply', 'replies') if left else 'Nothing'} left to review.")
