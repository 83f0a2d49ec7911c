"""`mothman data vary`: have a model write SR and CR variants of the user's questions."""

import shlex
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.cli.command import add_json_flag, add_number_flag, add_record_flag, set_command
from mothman_eval.cli.output import show, show_json, show_paragraph, warn, warn_of_each
from mothman_eval.config import Settings, load_settings
from mothman_eval.core import Dataset
from mothman_eval.datasets.case import Case
from mothman_eval.datasets.rows import finds_choices
from mothman_eval.errors import MothmanError, joined, pluralize
from mothman_eval.options import SERVER_SETTINGS, TABLE_SETTINGS, WRITER_SETTINGS
from mothman_eval.project import cases_path, configured_dataset
from mothman_eval.project.evaluations import named_prompt_set
from mothman_eval.scorers import CHOICE, JUDGE
from mothman_eval.storage import display_path
from mothman_eval.vary import plan_variants, report, write_variants
from mothman_eval.vary.calls import Calls
from mothman_eval.vary.case_file import CaseFile

_SETTINGS = (
    *(*TABLE_SETTINGS, "judge", "model", "param", "api", "cassettes"),
    *(*SERVER_SETTINGS, *WRITER_SETTINGS),
)
_OWN_HELP = {
    "model": "the model that solves each variant blind",
    "writer-model": "the model that writes the variants (default: --model)",
}


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, _SETTINGS, _OWN_HELP)
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="FILE",
        help="a new .yaml, .json, .jsonl or .csv file, for the questions and their variants",
    )
    parser.add_argument(
        "--prompt-set",
        metavar="NAME|PATH",
        help="solve the variants with this, under its settings (default: a plain prompt)",
    )
    add_number_flag(parser, "--budget", default=1000, help="the most calls to plan for", lowest=1)
    add_record_flag(parser)
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings, solver = load_settings(flags), None
    if flags.prompt_set:
        solver, settings = named_prompt_set(flags.prompt_set, settings)
    if settings.scorer == JUDGE and finds_choices(cases_path(settings), settings.columns):
        settings, solver = replace(settings, scorer=CHOICE), None  # its variants need choices too
    cases = _checked_cases(settings)
    file, calls = CaseFile(flags.out, cases, settings), Calls(cases, solver, settings)
    plan = plan_variants(cases, flags.budget // calls.per_variant)
    warn_of_each([*cases.notes, *report.plan_notes(plan, calls.per_variant)])
    if not plan.orders:
        why = "the budget is too small" if plan.past_budget else "each question has its variants"
        raise MothmanError(f"There is nothing to write, as {why}.")
    most = pluralize(len(plan.orders) * calls.per_variant, "call")
    warn_of_each([f"Writing {pluralize(len(plan.orders), 'variant')}, in at most {most}."])
    written = write_variants(cases, plan.orders, calls.write, calls.solve)
    if kept := [each for each in written if not each.fault]:
        file.save(kept, calls.writer_model)
    out = display_path(flags.out)
    notes = list(report.caveats(cases, calls.writer_model, calls.solver_model)) if kept else []
    if flags.json:
        show_json({"out": out if kept else None, **report.variants_data(written, plan)}, notes)
    else:
        show(report.variants_table(written))
        saved = f"Saved {pluralize(len(cases), 'question')} and {pluralize(len(kept), 'variant')}"
        show_paragraph(
            [f"{saved} in {out}.", *notes, *_next_step(out, flags, settings)] if kept else []
        )
    if not kept:
        warn("No variant passed, so no file was written. Try a stronger --writer-model or --model.")
    return int(not kept)


def _checked_cases(settings: Settings) -> Dataset[Any]:
    cases = configured_dataset(settings)
    first = cases.cases[0]
    if any(case.expected in (None, "") for case in cases):
        raise MothmanError(f"{cases.name} lacks expected answers, so no variant could be checked.")
    if not isinstance(first, Case) and len(first.inputs) > 1:
        raise MothmanError(
            f"{cases.name} has the columns {joined(list(first.inputs))}. Name the one to vary with "
            "the setting column question=NAME."
        )
    return cases


def _next_step(out: str, flags: Namespace, settings: Settings) -> list[str]:
    """Give the gate's command, with the flags that said how the cases are read."""
    given = [
        f"--mothman-{name}" + f"={text}" * (name != "whole-questions")
        for name in TABLE_SETTINGS[1:]
        for text in settings.source.flags.get(name, ())
    ]
    named = f"--prompt-set={flags.prompt_set or 'all'}", f"--mothman-cases={out}"
    return ["Next:", f"  {shlex.join(['pytest', *named, *given, '--mothman-record=missing'])}"]
