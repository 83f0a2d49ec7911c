"""`mothman optimize`: improve a prompt set on training questions, and test the winner."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mothman_eval.auditing import Audit
from mothman_eval.auditing.json_file import audit_data, load_audit
from mothman_eval.cli.call_flags import (
    CALL_SETTINGS,
    add_call_flags,
    configured_writer,
    labelled_cases,
    papers_prompt_set,
)
from mothman_eval.cli.command import add_json_flag, set_command, whole_number
from mothman_eval.cli.output import show, show_json, warn
from mothman_eval.cli.survey_flags import add_survey_flags, with_people
from mothman_eval.config import Settings, load_settings
from mothman_eval.core import Setup
from mothman_eval.datasets.case import CaseSet, ChoiceRun
from mothman_eval.errors import listed, pluralize
from mothman_eval.optimize import Optimization
from mothman_eval.optimize.folder import BEST, DOUBTFUL, PAGE, LoopFolder
from mothman_eval.optimize.guidance import guidance_of
from mothman_eval.optimize.history import Round
from mothman_eval.optimize.report import (
    conclusion_data,
    conclusion_text,
    guidance_lines,
    plan_lines,
    round_text,
)
from mothman_eval.optimize.search import Conclusion, Problem
from mothman_eval.project import configured_labels, configured_set_aside
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.terminal import as_lines


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, (*CALL_SETTINGS, "entered"))
    parser.epilog = "The same command resumes a run, or goes on from a file edited in DIR."
    required = parser.add_argument_group("required")
    for flag, metavar, parse, text in (
        ("--train", "NAME|PATH", str, "the questions to take examples from, and to race on"),
        ("--test", "NAME|PATH", str, "the questions that judge the winner, at the end"),
        ("--prompt-set", "NAME|PATH", str, "the prompt set to start from"),
        ("--budget", "CALLS", whole_number(1), "the most calls, with the writer's and the test's"),
        ("--out", "DIR", Path, f"the folder for {BEST}, each round and the page"),
    ):
        required.add_argument(flag, metavar=metavar, type=parse, help=text, required=True)
    add_call_flags(parser)
    ending = parser.add_mutually_exclusive_group()
    ending.add_argument(
        "--rounds",
        type=whole_number(0),
        metavar="N",
        help="pause before the test, so many rounds after the start or the last edit",
    )
    ending.add_argument("--finish", action="store_true", help="run no more rounds, and test now")
    parser.add_argument("--dry-run", action="store_true", help="show the planned calls, and stop")
    parser.add_argument(
        "--audit", type=Path, metavar="FILE", help="from mothman audit --json, on the training set"
    )
    add_survey_flags(parser)
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    settings = replace(
        load_settings(flags), cases=flags.train, other_cases=(flags.test,), save=None, reports={}
    )
    start, settings = papers_prompt_set(flags.prompt_set, settings, "optimize")
    train = labelled_cases(flags.train, settings)
    people = with_people([], flags, settings, train)
    problem = _load_problem(flags, settings, start, train, people)
    optimization = Optimization(problem, flags.out.expanduser(), settings)
    progress = warn if flags.json else show
    progress(as_lines((*plan_lines(optimization.search.plan), *guidance_lines(problem.guidance))))
    if flags.dry_run:
        if waiting := as_lines(_waiting_edit_lines(optimization, "leave out --dry-run")):
            progress(waiting)
        return 0

    def show_round(number: int, done: Round) -> None:
        progress("\n" + round_text(number, done, flags.train))

    try:
        conclusion = optimization.run(flags.rounds, flags.finish, show_round)
    except KeyboardInterrupt:
        warn("\nStopped. The same command goes on from here.")
        raise
    doubts = optimization.doubts(people, configured_set_aside(settings))
    _write_findings(optimization.folder, conclusion, doubts, flags.train)
    if flags.json:
        show_json(conclusion_data(conclusion) | {"doubtful": [f.case.id for f in doubts.findings]})
    else:
        show("\n" + conclusion_text(conclusion))
    progress("\n" + as_lines(_next_steps(optimization, conclusion, doubts)))
    return 0


def _load_problem(
    flags: Namespace,
    settings: Settings,
    start: PromptSet,
    train: CaseSet,
    people: Sequence[ChoiceRun],
) -> Problem:
    audited = load_audit(flags.audit, train) if flags.audit else None
    return Problem(
        train=train,
        test=labelled_cases(flags.test, settings),
        solver=Setup(start, settings.model, settings.request_parameters),
        writer=configured_writer(settings),
        budget=flags.budget,
        seed=flags.seed,
        guidance=guidance_of(train, people, audited, configured_set_aside(settings)),
        entered=configured_labels(settings),
    )


def _write_findings(folder: LoopFolder, conclusion: Conclusion, doubts: Audit, train: str) -> None:
    from mothman_eval.optimize.page import loop_page  # slow to import

    write_atomically(folder.path / PAGE, loop_page(conclusion, doubts, train))
    text = json.dumps({"format": 1, **audit_data(doubts)}, indent=2, ensure_ascii=False)
    write_atomically(folder.path / DOUBTFUL, text + "\n")


def _next_steps(optimization: Optimization, conclusion: Conclusion, doubts: Audit) -> Iterator[str]:
    folder, doubtful = optimization.folder, optimization.search.problem.guidance.doubtful
    questions = pluralize(len(doubts.findings), "question")
    yield f"Wrote {BEST}, {PAGE} and {DOUBTFUL} ({questions}) in {display_path(folder.path)}"
    if ids := [each.id for each in conclusion.best.examples if each.id in doubtful]:
        yield f"{BEST} still has doubtful examples: {listed(ids)}. Edit them out."
    if conclusion.stop == "paused":
        latest = display_path(folder.round_file(len(conclusion.history.rounds)))
        yield f"To step in, edit {latest} and run this command again."
        yield "To go on as it is, leave out --rounds. To test it now, pass --finish instead."
    yield from _waiting_edit_lines(optimization, "run again")


def _waiting_edit_lines(optimization: Optimization, remedy: str) -> Iterator[str]:
    if edited := optimization.waiting_edit():
        yield f"{edited.name} has an edit that is not measured yet. To take it in, {remedy}."
