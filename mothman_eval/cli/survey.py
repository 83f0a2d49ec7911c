"""`mothman survey`: write forms that ask people the questions, and score their answers."""

import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from mothman_eval.brainteaser import TITLES, VARIANTS
from mothman_eval.cli.command import (
    RUN_HELP,
    add_command,
    add_group,
    add_json_flag,
    add_repeatable_flag,
)
from mothman_eval.cli.output import show, show_json, show_paragraph, warn_of_each
from mothman_eval.cli.survey_flags import EXPORT_HELP, add_respondent_flags, survey_from_flags
from mothman_eval.config import load_settings
from mothman_eval.datasets.case import Case, CaseSet, ChoiceRun
from mothman_eval.errors import MothmanError, joined
from mothman_eval.options import REPLAY_SETTINGS
from mothman_eval.project import configured_cases
from mothman_eval.project.run_file import save_run
from mothman_eval.project.runs import cases_for_runs, named_runs
from mothman_eval.report.scores import set_aside_notes
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.survey.questionnaire import INSTRUCTIONS, TITLE, Questionnaire, questionnaires_of
from mothman_eval.survey.report import survey_data, survey_notes, survey_text
from mothman_eval.survey.selection import failed_cases, filter_by_partition
from mothman_eval.terminal import one_line, table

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
    text = "ask only these, as in variant=cr, or a tag and its value"
    add_repeatable_flag(parser, "--partition", "NAME=VALUE", text)
    add_repeatable_flag(parser, "--wrong-in", "RUN", f"ask only what this got wrong: {RUN_HELP}")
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
    from mothman_eval.survey.form import form_page, google_script  # slow to import

    settings = load_settings(flags)
    runs = named_runs(flags.wrong_in, settings)
    case_set = cases_for_runs(runs, settings, "A survey")
    surveys = questionnaires_of(
        _select_questions(case_set, flags.partition, runs), flags.title, flags.instructions
    )
    written = {}
    for survey in surveys:
        form, script = (flags.out / f"{survey.variant}{suffix}" for suffix in (".html", ".gs"))
        write_atomically(form, form_page(survey))
        write_atomically(script, google_script(survey))
        ids = [case.id for case in survey.cases]
        written[survey.variant] = {
            "form": display_path(form),
            "script": display_path(script),
            "ids": ids,
        }
    if flags.json:
        show_json(written)
    else:
        rows = (
            [TITLES[variant], str(len(each["ids"])), str(each["form"]), str(each["script"])]
            for variant, each in written.items()
        )
        show(table(["Variant", "Questions", "Form", "Google Apps Script"], rows, text_columns=2))
        cases = f" --cases={shlex.quote(settings.cases)}" if "cases" in settings.flagged else ""
        show(
            "\nSend each person one form only. Put the files that come back in a folder, and run:"
            f"\n  {one_line(f'mothman survey score FOLDER{cases}')}"
        )
    warn_of_each((*case_set.notes, *_warnings(surveys, runs, flags.out)))
    return 0


def _select_questions(
    case_set: CaseSet, partitions: Sequence[str], runs: Sequence[ChoiceRun]
) -> list[Case]:
    cases = filter_by_partition(case_set.cases, partitions)
    if not cases:
        raise MothmanError(f"No question of {case_set.name} is in all of those partitions.")
    asked = {case.as_asked for case in case_set.cases}
    for run in runs:
        if not run.is_labelled:
            raise MothmanError(f"{run.name} has no wrong answers: its cases have no labels.")
        if asked.isdisjoint(each.case.as_asked for each in run.answered):
            raise MothmanError(f"{run.name} answers none of the questions of {case_set.name}.")
    if runs and not (cases := failed_cases(cases, runs)):
        names = joined([run.name for run in runs])
        raise MothmanError(
            f"{names} got none of these questions wrong, so there is nothing to ask."
        )
    return cases


def _warnings(
    surveys: Sequence[Questionnaire], runs: Sequence[ChoiceRun], folder: Path
) -> Iterator[str]:
    for run in (run for run in runs if not run.complete):
        yield f"{run.name} is a partial run, and what it did not answer is not asked."
    for each in surveys:
        labels = {case.label for case in each.cases}
        if len(each.cases) >= _ENOUGH_TO_NOTICE and len(labels) == 1 and None not in labels:
            yield f"{TITLES[each.variant]}: people may notice that one place is always right."
    for variant in sorted(set(VARIANTS) - {each.variant for each in surveys}):
        if (old := folder / f"{variant}.html").exists():
            yield f"{display_path(old)} is from an earlier survey, and is left as it was."


def _score(flags: Namespace) -> int:
    settings = load_settings(flags)
    results = survey_from_flags(flags, configured_cases(settings, "A survey"), settings)
    notes = [*results.case_set.notes, *survey_notes(results), *set_aside_notes([results.run])]
    if settings.save:
        save_run(results.run, settings.save)
    if flags.json:
        show_json(survey_data(results), notes)
        return 0
    ending = "To set people beside models, add --save=people.json."
    if settings.save:
        file = display_path(settings.save)
        ending = f"Saved {file}. To set it beside a model: mothman compare RUN {shlex.quote(file)}"
    show(survey_text(results))
    show_paragraph([*notes, ending])
    return 0
