"""Load the runs that a command names: saved ones, and prompt sets replayed from cassettes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.config import Settings
from mothman_eval.core import Run
from mothman_eval.datasets.case import CaseSet, cases_of, require_choices
from mothman_eval.errors import MothmanError
from mothman_eval.options import REPLAY_SETTINGS, TABLE_SETTINGS
from mothman_eval.project import (
    check_outputs,
    configured_cases,
    configured_cassettes,
    configured_labels,
    configured_set_aside,
    input_files,
    with_breakdown,
)
from mothman_eval.project.evaluations import ProjectEvaluation, plan
from mothman_eval.project.lookup import find_saved_run
from mothman_eval.project.run_file import load_run
from mothman_eval.recording import Replies
from mothman_eval.runner import Evaluation
from mothman_eval.scorers import CHOICE
from mothman_eval.scorers.manual_labels import with_manual_labels
from mothman_eval.storage import display_path


def named_runs(
    names: Sequence[str], settings: Settings, every_model: bool = False
) -> list[Run[Any]]:
    found: list[tuple[Run[Any], Path | None]] = []
    for name in names:
        if path := find_saved_run(name, settings.root):
            found.append((_load_saved_run(path, settings), path))
        else:
            own = replace(settings, prompt_sets=(name,), compare=None, save=None)
            found += ((replayed(each), None) for each in plan(own, every_model))
    # A saved run holds its own questions, so --cases beside it does no harm.
    of_cases = {"cases"} if found else set(TABLE_SETTINGS)
    unused = sorted(settings.flagged.intersection((*REPLAY_SETTINGS, "models")) - of_cases)
    if unused and all(path for _, path in found):
        why = "these runs are saved" if found else "none is named"
        raise MothmanError(f"--{unused[0]} is for replaying a prompt set, and {why}.")
    return with_distinct_names(found)


def run_to_compare(
    evaluations: Sequence[Evaluation], outputs: Iterable[Path], settings: Settings
) -> Run[Any] | None:
    """Load the saved run that `compare` names, if any, and check it before a call is paid for."""
    if not settings.compare or not (path := find_saved_run(settings.compare, settings.root)):
        return None
    # A failed run that replaced this file would pass when it is tried again.
    check_outputs(outputs, (path,))
    run, case_set = _load_saved_run(path, settings), evaluations[0].dataset
    ours = {case.id.casefold(): case for case in case_set.cases}
    shared = (each.case for each in run.answered if each.case.id.casefold() in ours)
    if not any(case.is_same_question(ours[case.id.casefold()]) for case in shared):
        raise MothmanError(
            f"{display_path(path)} answers none of the questions of {case_set.name}, so there is "
            f"nothing to compare. It is a run on {run.cases.name}."
        )
    found: list[tuple[Run[Any], Path | None]] = [(each.run_of({}), None) for each in evaluations]
    return with_distinct_names([*found, (run, path)])[-1]


def with_distinct_names(found: Sequence[tuple[Run[Any], Path | None]]) -> list[Run[Any]]:
    """Rename runs that share a name, as before and after an edit, by their files or a number."""
    names = [run.name for run, _ in found]
    for name_from in (lambda path: path.stem, display_path):
        uses = Counter(names)
        names = [
            name_from(path) if path and uses[name] > 1 else name
            for name, (_, path) in zip(names, found, strict=True)
        ]
    names = [f"{name} #{n + 1}" if name in names[:n] else name for n, name in enumerate(names)]
    return [replace(run, name=name) for name, (run, _) in zip(names, found, strict=True)]


def replayed(evaluation: ProjectEvaluation) -> Run[Any]:
    run = evaluation.run(Replies(configured_cassettes(evaluation.settings)))
    if not run.answered:
        raise MothmanError(
            f"{run.name} has no replies from {run.model} on {run.cases.name}: "
            f"{str(run.results[0].error).rstrip('.')}. "
            "Record them with pytest --mothman-record=missing, or name a saved run."
        )
    return run


def cases_for_runs(
    runs: Sequence[Run[Any]], settings: Settings, feature: str = "This command"
) -> CaseSet:
    """Return the runs' cases. Prefer the cases file, which has more, such as stated answers."""
    for run in runs:
        require_choices(run, feature)
    if not runs or "cases" in settings.flagged:
        return configured_cases(settings, feature)
    own = cases_of(runs)
    if Path(settings.cases).stem != own.name or settings.scorer != CHOICE:
        return own
    configured = configured_cases(settings)
    shared = {c.as_asked for c in own.cases} & {c.as_asked for c in configured.cases}
    return configured if shared else own


def _load_saved_run(path: Path, settings: Settings) -> Run[Any]:
    check_outputs(settings.reports.values(), (path, *input_files(settings)))
    run = with_manual_labels(load_run(path), configured_labels(settings))
    cases, metric_set = [each.case for each in run.results], run.metric_set
    try:
        metric_set = with_breakdown(metric_set, cases, settings)
    except MothmanError:
        # The project's own slices may be those of another task.
        if not settings.flagged.isdisjoint({"slice", "max-drop", "fail-under"}):
            raise
    info = replace(run.cases, metric_set=metric_set)
    return replace(run, cases=info, set_aside=configured_set_aside(settings))
