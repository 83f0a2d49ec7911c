"""`mothman review --sample`: ask whether random replies are right, and hide the judge's verdict."""

import shlex
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mothman_eval.calibrate import check_can_be_labelled
from mothman_eval.calibrate.labels import (
    WORDS,
    add_label,
    check_can_add_to,
    details_of,
    draw_replies,
    label_key,
    load_labels,
    save_sheet,
)
from mothman_eval.cli.output import show
from mothman_eval.config import Settings
from mothman_eval.core import Result
from mothman_eval.errors import MothmanError, pluralize
from mothman_eval.project.runs import named_runs
from mothman_eval.scorers.review import check_new_sheet, reply_card
from mothman_eval.storage import check_writable, display_path


def review_sample(flags: Namespace, settings: Settings) -> int:
    _check_flags(flags)
    run, *others = named_runs([str(flags.saved)], settings)
    if others:
        raise MothmanError("review takes one run. Name it in place of all.")
    check_can_be_labelled(run)
    files = [Path(each).expanduser() for each in flags.labels]
    is_new = files and not (flags.sheet or files[-1].exists())
    known = load_labels(files[:-1] if is_new else files, run)
    wanted = [each for each in draw_replies(run, flags.sample) if label_key(each) not in known]
    if flags.sheet and wanted:
        check_new_sheet(flags.sheet)
        save_sheet(wanted, flags.sheet)
        replies, left = pluralize(len(wanted), "reply", "replies"), 0
        show(f"Wrote {replies} to {display_path(flags.sheet)}. Put yes or no under correct.")
        files.append(flags.sheet)
    else:
        left = len(wanted) - (_ask_each(wanted, files[-1]) if wanted else 0)
        show(f"{pluralize(left, 'reply', 'replies') if left else 'Nothing'} left to label.")
    if named := [f"--labels={display_path(each)}" for each in files if each.exists()]:
        show(f"Then: {shlex.join(['mothman', 'calibrate', str(flags.saved), *named])}")
    return int(bool(left))


def _check_flags(flags: Namespace) -> None:
    if not flags.sample:
        raise MothmanError("--labels is for a random sample. Give its size, as in --sample 100.")
    if flags.id or flags.source or flags.json:
        raise MothmanError(
            "--sample takes no --id, --from or --json. Give a filled-in sheet to mothman calibrate."
        )
    if not (flags.labels or flags.sheet):
        raise MothmanError(
            "Name a file for the labels: --labels FILE.csv to be asked here, or --sheet FILE.csv."
        )


def _ask_each(wanted: Sequence[Result[Any]], path: Path) -> int:
    """Ask about each reply, save each label at once, and count them."""
    check_can_add_to(path)
    check_writable(path.parent)
    count = 0
    for number, result in enumerate(wanted, 1):
        show(reply_card(result, f"{number} of {len(wanted)}", details_of(result)) + "\n")
        if (typed := _ask()) in ("q", "quit"):
            break
        if typed:
            add_label(path, result, WORDS[typed])
            count += 1
    return count


def _ask() -> str:
    while True:
        try:
            typed = input("Is it right? (yes, no, Enter to skip, quit): ").strip().lower()
        except EOFError:
            typed = "quit"
        show("")
        if typed in (*WORDS, "", "q", "quit"):
            return typed
        show(f"{typed} is none of those.")
