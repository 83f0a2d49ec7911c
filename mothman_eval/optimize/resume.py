"""Find the history to go on from: the folder's, if it fits the command, or else a new one."""

from dataclasses import replace
from typing import Any

from mothman_eval.errors import MothmanError, joined
from mothman_eval.optimize.calls import Fetch
from mothman_eval.optimize.folder import LoopFolder
from mothman_eval.optimize.history import HALVING, STEPWISE, History
from mothman_eval.optimize.holdout import held_out_ids
from mothman_eval.optimize.search import Problem, Search
from mothman_eval.storage import display_path
from mothman_eval.tasks.lint import leaked_ids


def resumed_history(
    problem: Problem, folder: LoopFolder, search: str | None, replay: Fetch
) -> History:
    """`search` is the one that the user names, if any. `replay` sends nothing."""
    if search == STEPWISE and not problem.fits_stepwise:
        raise MothmanError(
            "The stepwise search needs multiple-choice questions, the paper's prompt and --test. "
            "Leave out --search."
        )
    if stored := folder.history():
        changed = _differences(stored, problem, search)
        # A first round that failed, as with a misspelt model, does not tie the folder to anything.
        is_tied = stored.rounds or folder.editable()
        if changed and is_tied:
            raise MothmanError(
                f"{display_path(folder.path)} holds a run that differs in its {joined(changed)}. "
                "Choose another --out. Recorded replies are not paid for twice."
            )
        if is_tied or (not changed and stored.start.digest == problem.start.digest):
            return stored
    fresh = History(_basis(problem), problem.start, start_digest=problem.start.digest)
    if problem.test is None:
        unfit = {*leaked_ids(problem.start, problem.train), *problem.guidance.set_aside}
        answers = problem.budget // (1 + ("judge" in problem.solver.scoring))
        held_out = held_out_ids(problem.train, problem.start, answers, problem.seed, unfit)
        fresh = replace(fresh, held_out=held_out)
    was_stepwise = not search and _is_recorded_stepwise(problem, fresh, replay)
    return replace(fresh, search=search or (STEPWISE if was_stepwise else HALVING))


def _basis(problem: Problem) -> dict[str, Any]:
    setup, field = problem.solver.setup, problem.start.answer_field
    return {
        "training set": problem.train.digest,
        "model": setup.model,
        "parameters": dict(setup.parameters),
        "seed": problem.seed,
        "scorer": {**problem.solver.scoring, **({"answer_field": field} if field else {})},
    }


def _differences(stored: History, problem: Problem, search: str | None) -> list[str]:
    has_changed = {
        **{key: stored.basis.get(key, {}) != value for key, value in _basis(problem).items()},
        "search": search not in (None, stored.search),
        "template's other files": stored.start_digest not in ("", stored.start.digest),
        "split": problem.test is None and not stored.held_out,
    }
    return [name for name, each in has_changed.items() if each]


def _is_recorded_stepwise(problem: Problem, fresh: History, replay: Fetch) -> bool:
    """Whether the cassettes hold a first round of that search, which this command then made."""
    if not problem.fits_stepwise:
        return False
    try:
        done = Search(problem, replace(fresh, search=STEPWISE), replay).next_round()
    except MothmanError:
        return False
    return bool(done and done.trials)
