"""The runs that a command names: saved ones, and prompt sets replayed from their cassettes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mothman_eval.core.entered import run_with_entered
from mothman_eval.core.run import Run
from mothman_eval.errors import MothmanError
from mothman_eval.files.lookup import find_saved_run
from mothman_eval.files.runs import load_run
from mothman_eval.options import REPLAY_SETTINGS
from mothman_eval.settings import Settings
from mothman_eval.storage import safe_name, shown
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.inputs import (
    check_outputs,
    chosen_cassettes,
    chosen_entered,
    chosen_set_aside,
    input_files,
)
from mothman_eval.workflows.plan import plan


def named_runs(names: Sequence[str], settings: Settings) -> list[Run]:
    found: list[tuple[Run, Path | None]] = []
    for name in names:
        if path := find_saved_run(name, settings.root):
            found.append((_saved_run(path, settings), path))
        else:
            evaluations = plan(replace(settings, prompt_sets=(name,), compare=None, save=None))
            found += ((replayed(each, settings), None) for each in evaluations)
    # A saved run holds its own questions, so --cases beside it does no harm.
    unused = sorted(settings.flagged.intersection(REPLAY_SETTINGS) - {"cases"})
    if unused and all(path for _, path in found):
        why = "these runs are saved" if found else "none is named"
        raise MothmanError(f"--{unused[0]} is for replaying a prompt set, and {why}.")
    return with_distinct_names(found)


def run_to_compare(evaluations: Sequence[Evaluation], settings: Settings) -> Run | None:
    """The saved run that the settings name, if they do. It is checked before a call is paid for."""
    if not settings.compare or not (path := find_saved_run(settings.compare, settings.root)):
        return None
    # A failed run that replaced this file would pass when it is tried again.
    check_outputs(save_paths(evaluations, settings).values(), (path,))
    run, case_set = _saved_run(path, settings), evaluations[0].case_set
    ours = {case.identity for case in case_set.cases}
    if ours.isdisjoint(each.case.identity for each in run.answered):
        raise MothmanError(
            f"{shown(path)} answers none of the questions of {case_set.name}, so there is nothing "
            f"to compare. It is a run on {run.cases.name}."
        )
    found: list[tuple[Run, Path | None]] = [(each.run_of({}), None) for each in evaluations]
    return with_distinct_names([*found, (run, path)])[-1]


def save_paths(evaluations: Sequence[Evaluation], settings: Settings) -> dict[str, Path]:
    """By prompt set. Several share the file's name, and each adds its own."""
    if not (path := settings.save):
        return {}
    names = [each.name for each in evaluations if not each.is_reference]
    if len(names) == 1:
        return {names[0]: path}
    return {name: path.with_stem(f"{path.stem}.{safe_name(name)}") for name in names}


def _saved_run(path: Path, settings: Settings) -> Run:
    check_outputs(settings.reports.values(), (path, *input_files(settings)))
    run = run_with_entered(load_run(path), chosen_entered(settings))
    return replace(run, set_aside=chosen_set_aside(settings))


def with_distinct_names(found: Sequence[tuple[Run, Path | None]]) -> list[Run]:
    """Runs from before and after an edit have one name, so their files tell them apart."""
    names = [run.name for run, _ in found]
    for spelt in (lambda path: path.stem, shown):
        uses = Counter(names)
        names = [
            spelt(path) if path and uses[name] > 1 else name
            for name, (_, path) in zip(names, found, strict=True)
        ]
    names = [f"{name} #{n + 1}" if name in names[:n] else name for n, name in enumerate(names)]
    return [replace(run, name=name) for name, (run, _) in zip(names, found, strict=True)]


def replayed(evaluation: Evaluation, settings: Settings) -> Run:
    run = evaluation.run(chosen_cassettes(settings).replay)
    if not run.answered:
        raise MothmanError(
            f"{run.name} has no replies from {run.model} on {run.cases.name}: "
            f"{run.results[0].error}. Record them with pytest --mothman-record=missing, "
            "or name a saved run."
        )
    return run
