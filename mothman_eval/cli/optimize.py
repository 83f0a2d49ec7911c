"""`mothman optimize`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from mothman_eval.analysis.audit import Audit
from mothman_eval.analysis.conclusion import Conclusion
from mothman_eval.analysis.guidance import guidance_of
from mothman_eval.cli.command import (
    add_json_flag,
    set_command,
    show,
    show_json,
    warn,
    whole_number,
)
from mothman_eval.cli.people_flags import add_survey_flags, with_people
from mothman_eval.cli.progress import show_progress
from mothman_eval.cli.writer_flags import (
    CALL_SETTINGS,
    add_call_flags,
    chosen_writer,
    labelled_cases,
)
from mothman_eval.core.case import CaseSet
from mothman_eval.core.history import Round
from mothman_eval.core.request import Setup
from mothman_eval.core.run import Run
from mothman_eval.errors import listed
from mothman_eval.files.audits import load_audit
from mothman_eval.files.lookup import find_prompt_set
from mothman_eval.files.loop_folder import BEST, DOUBTFUL, PAGE, LoopFolder
from mothman_eval.files.prompt_sets import load_prompt_set
from mothman_eval.render.audit import audit_data
from mothman_eval.render.loop.text import conclusion_data, conclusion_text, round_text
from mothman_eval.render.loop.words import guidance_lines, plan_lines
from mothman_eval.render.terminal import as_lines, counted
from mothman_eval.settings import Settings, load_settings
from mothman_eval.storage import shown, write_atomically
from mothman_eval.workflows.inputs import chosen_entered, chosen_set_aside
from mothman_eval.workflows.optimize import Optimization
from mothman_eval.workflows.search import Task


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
    train = labelled_cases(flags.train, settings)
    people = with_people([], flags, settings, train)
    task = _task(flags, settings, train, people)
    optimization = Optimization(task, flags.out.expanduser(), settings, show_progress)
    tell = warn if flags.json else show
    tell(as_lines((*plan_lines(optimization.search.plan), *guidance_lines(task.guidance))))
    if flags.dry_run:
        if waiting := as_lines(_edit_lines(optimization, "leave out --dry-run")):
            tell(waiting)
        return 0

    def tell_round(number: int, done: Round) -> None:
        tell("\n" + round_text(number, done, flags.train))

    try:
        conclusion = optimization.run(flags.rounds, flags.finish, tell_round)
    except KeyboardInterrupt:
        warn("\nStopped. The same command goes on from here.")
        raise
    doubts = optimization.doubts(people, chosen_set_aside(settings))
    _write_findings(optimization.folder, conclusion, doubts, flags.train)
    if flags.json:
        show_json(conclusion_data(conclusion) | {"doubtful": [f.case.id for f in doubts.findings]})
    else:
        show("\n" + conclusion_text(conclusion))
    tell("\n" + as_lines(_next_steps(optimization, conclusion, doubts)))
    return 0


def _task(flags: Namespace, settings: Settings, train: CaseSet, people: Sequence[Run]) -> Task:
    start = load_prompt_set(find_prompt_set(flags.prompt_set, settings.root))
    audited = load_audit(flags.audit, train) if flags.audit else None
    return Task(
        train=train,
        test=labelled_cases(flags.test, settings),
        solver=Setup(start, settings.model, settings.parameters),
        writer=chosen_writer(settings),
        budget=flags.budget,
        seed=flags.seed,
        guidance=guidance_of(train, people, audited, chosen_set_aside(settings)),
        entered=chosen_entered(settings),
    )


def _write_findings(folder: LoopFolder, conclusion: Conclusion, doubts: Audit, train: str) -> None:
    from mothman_eval.render.loop.page import loop_page  # slow to import

    write_atomically(folder.path / PAGE, loop_page(conclusion, doubts, train))
    text = json.dumps({"format": 1, **audit_data(doubts)}, indent=2, ensure_ascii=False)
    write_atomically(folder.path / DOUBTFUL, text + "\n")


def _next_steps(optimization: Optimization, conclusion: Conclusion, doubts: Audit) -> Iterator[str]:
    folder, doubtful = optimization.folder, optimization.search.task.guidance.doubtful
    questions = counted(len(doubts.findings), "question")
    yield f"Wrote {BEST}, {PAGE} and {DOUBTFUL} ({questions}) in {shown(folder.path)}"
    if ids := [each.id for each in conclusion.best.examples if each.id in doubtful]:
        yield f"{BEST} still has doubtful examples: {listed(ids)}. Edit them out."
    if conclusion.stop == "paused":
        latest = shown(folder.round_file(len(conclusion.history.rounds)))
        yield f"To step in, edit {latest} and run this command again."
        yield "To go on as it is, leave out --rounds. To test it now, pass --finish instead."
    yield from _edit_lines(optimization, "run again")


def _edit_lines(optimization: Optimization, remedy: str) -> Iterator[str]:
    if edited := optimization.waiting_edit():
        yield f"{edited.name} has an edit that is not measured yet. To take it in, {remedy}."
