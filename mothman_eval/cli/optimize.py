"""`mothman optimize`: improve a prompt set on training questions, and test the winner."""

import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.auditing.json_file import load_audit
from mothman_eval.cli.call_flags import CALL_SETTINGS, add_call_flags, configured_writer, labelled
from mothman_eval.cli.command import add_json_flag, set_command, whole_number
from mothman_eval.cli.output import show, show_json, warn, warn_of_each
from mothman_eval.cli.survey_flags import add_survey_flags, with_people
from mothman_eval.config import Settings, load_settings
from mothman_eval.core import Dataset, Run, Setup
from mothman_eval.datasets.case import CaseSet, needs_choices
from mothman_eval.errors import MothmanError, listed, pluralize
from mothman_eval.optimize import Optimization
from mothman_eval.optimize.doubts import Doubts
from mothman_eval.optimize.editing import check_is_no_function, examples_in, id_of
from mothman_eval.optimize.folder import BEST, DOUBTFUL, PAGE
from mothman_eval.optimize.guidance import guidance_of
from mothman_eval.optimize.history import SEARCHES, Round
from mothman_eval.optimize.json_data import conclusion_data
from mothman_eval.optimize.report import conclusion_text, guidance_lines, plan_lines, round_text
from mothman_eval.optimize.search import Conclusion, Problem
from mothman_eval.options import OPTIONS
from mothman_eval.project import configured_dataset, configured_set_aside
from mothman_eval.project.evaluations import ProjectEvaluation, evaluation_of, named_prompt_set
from mothman_eval.stats.diffs import FEWEST_GROUPS
from mothman_eval.storage import display_path
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.terminal import as_lines

_READING_SETTINGS = ("cases", "scorer", "column", "judge", "entered")
_GATE_FLAGS = (*_READING_SETTINGS, "model", "param", "api", "cassettes", "labels-as")
# They shape the task's replies, and would cut an instruction short or wrap it.
_REPLY_PARAMETERS = (
    *("max_tokens", "max_completion_tokens", "max_output_tokens", "stop", "logit_bias"),
    *("response_format", "text", "tools", "tool_choice", "parallel_tool_calls"),
)


def define(parser: ArgumentParser) -> None:
    own_help = {"cases": "another name for --train"}
    set_command(parser, _run, (*CALL_SETTINGS, *_READING_SETTINGS), own_help)
    parser.epilog = "The same command resumes a run, or goes on from a file edited in DIR."
    required = parser.add_argument_group("required")
    for flag, metavar, parse, text in (
        ("--prompt-set", "NAME|PATH", str, "the prompt set to start from"),
        ("--budget", "CALLS", whole_number(1), "the most calls, with the writer's and a judge's"),
        ("--out", "DIR", Path, f"the folder for {BEST}, each round and the page"),
    ):
        required.add_argument(flag, metavar=metavar, type=parse, help=text, required=True)
    for flag, text in (
        ("--train", "the questions to take examples from, and to race on (default: your cases)"),
        ("--test", "the questions that judge the winner (default: a part of --train, held out)"),
    ):
        parser.add_argument(flag, metavar="NAME|PATH", help=text)
    parser.add_argument(
        "--max-examples",
        type=whole_number(0),
        metavar="N",
        help="the most examples in a new set (default: 8, or two for each label up to 32)",
    )
    parser.add_argument(
        "--search",
        choices=SEARCHES,
        help="how to spend the calls (default: halving, unless the run was recorded stepwise)",
    )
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
    start, settings = _start_and_settings(flags)
    solver = _solver(start, settings)
    people = _people(flags, settings, solver.dataset)
    problem = _load_problem(flags, start, solver, people)
    optimization = Optimization(problem, flags.out.expanduser(), solver.settings, flags.search)
    progress = warn if flags.json else show
    plan = *plan_lines(optimization.search.plan), *guidance_lines(problem.guidance)
    progress(as_lines((*plan, *problem.editable(start).notes(), *_test_warnings(problem))))
    if flags.dry_run:
        if waiting := as_lines(_waiting_edit_lines(optimization, "leave out --dry-run")):
            progress(waiting)
        return 0

    def show_round(number: int, done: Round) -> None:
        progress("\n" + round_text(number, done, optimization.cases_to_survey))

    try:
        conclusion = optimization.run(flags.rounds, flags.finish, show_round)
    except KeyboardInterrupt:
        warn("\nStopped. The same command goes on from here.")
        raise
    doubts = optimization.write_findings(conclusion, people)
    if flags.json:
        show_json(conclusion_data(conclusion) | {"doubtful": doubts.ids})
    else:
        show("\n" + conclusion_text(conclusion))
    steps = list(_next_steps(optimization, conclusion, doubts))
    if conclusion.test and conclusion.best is not conclusion.history.start:
        steps.append(f"To run it in the gate: {_gate_command(flags, settings)}")
    progress("\n" + as_lines(steps))
    return 0


def _start_and_settings(flags: Namespace) -> tuple[PromptSet, Settings]:
    given = load_settings(flags)
    if flags.train and "cases" in given.flagged:
        raise MothmanError("Give either --train or --cases, and not both.")
    start, own = named_prompt_set(flags.prompt_set, given)
    check_is_no_function(start)
    others = (flags.test,) if flags.test else ()
    return start, replace(own, cases=flags.train or own.cases, other_cases=others)


def _solver(start: PromptSet, settings: Settings) -> ProjectEvaluation:
    """Ask each question once, as it stands. What the settings say of the gate does not apply."""
    cases = labelled(configured_dataset(settings))
    plain = replace(settings, repeats=1, shuffle=None, sample=None, shard=None, stop_early=False)
    plain = replace(plain, slices=(), max_drop={}, fail_under={}, names_model=False)
    solver = replace(evaluation_of(start, cases, plain), set_aside=())
    warn_of_each(solver.notes)
    return solver


def _people(flags: Namespace, settings: Settings, train: Dataset[Any]) -> Sequence[Run[Any]]:
    if isinstance(train, CaseSet):
        return with_people([], flags, settings, train)
    if flags.exports or flags.respondents or flags.without or flags.apart:
        raise needs_choices("A survey", f"the scorer is {settings.scorer}")
    return ()


def _load_problem(
    flags: Namespace, start: PromptSet, solver: ProjectEvaluation, people: Sequence[Run[Any]]
) -> Problem:
    settings, train, test = solver.settings, solver.dataset, None
    if flags.test:
        test = labelled(configured_dataset(replace(settings, cases=flags.test)))
        warn_of_each(test.notes)
    audited = load_audit(flags.audit, train) if flags.audit else None
    return Problem(
        start=start,
        solver=solver,
        test=test,
        writer=_writer(start, solver),
        budget=flags.budget,
        seed=flags.seed,
        guidance=guidance_of(train, people, audited, configured_set_aside(settings)),
        most_examples=flags.max_examples,
    )


def _writer(start: PromptSet, solver: ProjectEvaluation) -> Setup:
    writer = configured_writer(solver.settings)
    is_papers = start.is_papers and not start.answer_field and not solver.scoring
    if is_papers or solver.settings.writer_params:
        return writer
    kept = {key: value for key, value in writer.parameters.items() if key not in _REPLY_PARAMETERS}
    return replace(writer, parameters=kept)


def _test_warnings(problem: Problem) -> Iterator[str]:
    if not (test := problem.test):
        return
    if (groups := len(test.seeded_groups)) < FEWEST_GROUPS:
        yield f"{test.name} has {pluralize(groups, 'group')}, and a gain needs {FEWEST_GROUPS}."
    ours, theirs = (getattr(each.cases[0], "labels", ()) for each in (problem.train, test))
    if ours != theirs and "labels" in getattr(problem.start, "variables", ()):
        others = listed(sorted({*ours} ^ {*theirs}))
        yield (
            f"{{{{ labels }}}} differs between the two tables, by {others}, so the test sends "
            "another prompt than the rounds. Write the labels out in the template."
        )


def _gate_command(flags: Namespace, settings: Settings) -> str:
    """Spell the pytest command for the result, with those of this one's flags that it needs."""
    given = {k: v for k, v in load_settings(flags).source.flags.items() if k in _GATE_FLAGS}
    given |= {"model": [settings.model]} if settings.names_model else {}
    given |= {"cases": [flags.test or flags.train]} if flags.test or flags.train else {}
    own = (f"{OPTIONS[name].pytest_flag}={text}" for name in given for text in given[name])
    return shlex.join(
        ["pytest", f"--prompt-set={flags.out / BEST}", *own, "--mothman-record=missing"]
    )


def _next_steps(
    optimization: Optimization, conclusion: Conclusion, doubts: Doubts
) -> Iterator[str]:
    folder, problem = optimization.folder, optimization.search.problem
    questions = pluralize(len(doubts.ids), "question")
    yield f"Wrote {BEST}, {PAGE} and {DOUBTFUL} ({questions}) in {display_path(folder.path)}"
    shown = [
        each for each in map(id_of, examples_in(conclusion.best)) if each in problem.train.by_id
    ]
    if ids := [each for each in shown if each in problem.guidance.doubtful]:
        yield f"{BEST} still has doubtful examples: {listed(ids)}. Edit them out."
    if shown and problem.test is None:
        yield (
            f"{BEST} shows {pluralize(len(shown), 'question')} of {problem.train.name}, which "
            "flatters its score on the whole table. Take them out of the table that you gate."
        )
    if conclusion.stop == "paused":
        latest = display_path(folder.round_file(len(conclusion.history.rounds)))
        yield f"To step in, edit {latest} and run this command again."
        yield "To go on as it is, leave out --rounds. To test it now, pass --finish instead."
    yield from _waiting_edit_lines(optimization, "run again")


def _waiting_edit_lines(optimization: Optimization, remedy: str) -> Iterator[str]:
    if edited := optimization.waiting_edit():
        yield f"{edited.name} has an edit that is not measured yet. To take it in, {remedy}."
