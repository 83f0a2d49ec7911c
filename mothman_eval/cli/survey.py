"""`mothman survey create | score`"""

import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from mothman_eval.analysis.selection import in_partitions, wrong_in
from mothman_eval.cli.command import (
    RUN_HELP,
    add_command,
    add_group,
    add_json_flag,
    show,
    show_json,
    warn_of_each,
)
from mothman_eval.cli.people_flags import EXPORT_HELP, add_respondent_flags, chosen_poll
from mothman_eval.core.case import VARIANTS, Case, CaseSet
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Run
from mothman_eval.core.survey import INSTRUCTIONS, TITLE, Survey, surveys_of
from mothman_eval.errors import MothmanError, joined
from mothman_eval.files.runs import save_run
from mothman_eval.options import REPLAY_SETTINGS
from mothman_eval.render.notes import set_aside_notes
from mothman_eval.render.people import poll_data, poll_notes, poll_text
from mothman_eval.render.terminal import as_lines, one_line, table
from mothman_eval.settings import load_settings
from mothman_eval.storage import shown, write_atomically
from mothman_eval.workflows.inputs import chosen_cases
from mothman_eval.workflows.people import cases_beside
from mothman_eval.workflows.runs import named_runs

_ENOUGH_TO_NOTICE = 5


def define(parser: ArgumentParser) -> None:
    group = add_group(parser)
    summary = "write a form and a Google Apps Script for each variant"
    parser = add_command(group, "create", summary, _create, ("entered", *REPLAY_SETTINGS))
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("surveys"),
        metavar="DIR",
        help="where to write (default: surveys)",
    )
    parser.add_argument(
        "--partition",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="ask only these, as in variant=cr, or a tag and its value; repeatable",
    )
    parser.add_argument(
        "--wrong-in",
        action="append",
        default=[],
        metavar="RUN",
        help=f"ask only what this got wrong: {RUN_HELP}; repeatable",
    )
    parser.add_argument("--title", default=TITLE, help=f"the heading (default: {TITLE})")
    parser.add_argument(
        "--instructions",
        default=INSTRUCTIONS,
        metavar="TEXT",
        help="what people are told, in your own words",
    )
    add_json_flag(parser)

    summary = "score people's answers, as in the paper's Table 2"
    parser = add_command(
        group, "score", summary, _score, ("cases", "labels-as", "save", "set-aside")
    )
    parser.add_argument("exports", nargs="+", type=Path, metavar="EXPORT", help=EXPORT_HELP)
    add_respondent_flags(parser)
    add_json_flag(parser)


def _create(flags: Namespace) -> int:
    from mothman_eval.render.form import form_page, google_script  # slow to import

    settings = load_settings(flags)
    runs = named_runs(flags.wrong_in, settings)
    case_set = cases_beside(runs, settings)
    surveys = surveys_of(
        _questions(case_set, flags.partition, runs), flags.title, flags.instructions
    )
    written = {}
    for survey in surveys:
        form, script = (flags.out / f"{survey.variant}{suffix}" for suffix in (".html", ".gs"))
        write_atomically(form, form_page(survey))
        write_atomically(script, google_script(survey))
        ids = [case.id for case in survey.cases]
        written[survey.variant] = {"form": shown(form), "script": shown(script), "ids": ids}
    if flags.json:
        show_json(written)
    else:
        rows = (
            [METRICS[variant], str(len(each["ids"])), str(each["form"]), str(each["script"])]
            for variant, each in written.items()
        )
        show(table(["Variant", "Questions", "Form", "Google Apps Script"], rows, text_columns=2))
        cases = f" --cases={shlex.quote(settings.cases)}" if "cases" in settings.flagged else ""
        show(
            "\nSend each person one form only. Put the files that come back in a folder, and run:"
            f"\n  {one_line(f'mothman survey score FOLDER{cases}')}"
        )
    warn_of_each((*case_set.notes, *_cautions(surveys, runs, flags.out)))
    return 0


def _questions(case_set: CaseSet, partitions: Sequence[str], runs: Sequence[Run]) -> list[Case]:
    cases = in_partitions(case_set.cases, partitions)
    if not cases:
        raise MothmanError(f"No question of {case_set.name} is in all of those partitions.")
    asked = {case.as_asked for case in case_set.cases}
    for run in runs:
        if not run.is_labelled:
            raise MothmanError(f"{run.name} has no wrong answers: its cases have no labels.")
        if asked.isdisjoint(each.case.as_asked for each in run.answered):
            raise MothmanError(f"{run.name} answers none of the questions of {case_set.name}.")
    if runs and not (cases := wrong_in(cases, runs)):
        names = joined([run.name for run in runs])
        raise MothmanError(
            f"{names} got none of these questions wrong, so there is nothing to ask."
        )
    return cases


def _cautions(surveys: Sequence[Survey], runs: Sequence[Run], folder: Path) -> Iterator[str]:
    for run in (run for run in runs if not run.complete):
        yield f"{run.name} is a partial run, and what it did not answer is not asked."
    for each in surveys:
        labels = {case.label for case in each.cases}
        if len(each.cases) >= _ENOUGH_TO_NOTICE and len(labels) == 1 and None not in labels:
            yield f"{METRICS[each.variant]}: people may notice that one place is always right."
    for variant in sorted(set(VARIANTS) - {each.variant for each in surveys}):
        if (old := folder / f"{variant}.html").exists():
            yield f"{shown(old)} is from an earlier survey, and is left as it was."


def _score(flags: Namespace) -> int:
    settings = load_settings(flags)
    poll = chosen_poll(flags, chosen_cases(settings), settings)
    notes = [*poll.case_set.notes, *poll_notes(poll), *set_aside_notes([poll.run])]
    if settings.save:
        save_run(poll.run, settings.save)
    if flags.json:
        show_json(poll_data(poll))
        warn_of_each(notes)
        return 0
    ending = "To set people beside models, add --save=people.json."
    if settings.save:
        file = shown(settings.save)
        ending = f"Saved {file}. To set it beside a model: mothman compare RUN {shlex.quote(file)}"
    show(poll_text(poll) + "\n\n" + as_lines((*notes, ending)))
    return 0
