"""Build the evaluation of each prompt set that a command names, under its own settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TextIO, cast

from mothman_eval.config import Settings
from mothman_eval.core import APP_MODEL, Dataset, Setup
from mothman_eval.datasets.case import needs_choices
from mothman_eval.datasets.unused import UNSEEN
from mothman_eval.errors import joined
from mothman_eval.project import (
    cases_path,
    check_outputs,
    configured_dataset,
    configured_scorer,
    configured_set_aside,
    input_files,
    scorer_of,
    sliced_columns_of,
    with_slices_of,
)
from mothman_eval.project.lookup import find_prompt_set, find_prompt_sets, find_saved_run
from mothman_eval.recording import Backend, CallBudget
from mothman_eval.runner import Evaluation
from mothman_eval.scorers import CHOICE, is_function
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import PromptSet


@dataclass(frozen=True)
class ProjectEvaluation(Evaluation):
    settings: Settings = field(kw_only=True)
    """The command's settings, with the prompt set's own."""

    @property
    def prompt_set(self) -> PromptSet:
        return cast(PromptSet, self.setup.task)

    @property
    def prompt_notes(self) -> list[str]:
        task = self.prompt_set
        own = list(task.notes())
        ignored = sorted({*self.settings.flagged, *task.settings} & {"model", "param"})
        if task.runs_user_code and ignored:
            own.append(
                f"the function sets its own {joined(ignored)}, so the one given is not used."
            )
        return [*task.file_notes, *(f"{self.name}: {each}" for each in own)]

    @property
    def notes(self) -> list[str]:
        # A template or a function can use any column.
        is_papers = self.prompt_set.is_papers
        of_cases = (each for each in self.dataset.notes if is_papers or UNSEEN not in each)
        return [*of_cases, *self.prompt_notes]


def plan(settings: Settings) -> list[ProjectEvaluation]:
    """Build an evaluation for each named prompt set. The one to compare with comes first."""
    root, compare, names = settings.root, settings.compare, settings.prompt_sets
    paths = find_prompt_sets(names, root)
    if compare and not find_saved_run(compare, root):
        paths = find_prompt_sets((str(find_prompt_set(compare, root)), *names), root)
    outputs = (settings.save, *settings.reports.values())
    check_outputs(outputs, paths)
    evaluations, loaded = [], dict[str, Dataset[Any]]()
    for path in paths:
        task, own = with_own_settings(path, settings)
        check_outputs(outputs, (cases_path(own), *input_files(own)))
        reading = (own.scorer, own.columns, own.labels_as, own.whole_questions)
        key = repr((cases_path(own), reading, sliced_columns_of(own)))
        if key not in loaded:
            loaded[key] = configured_dataset(own)
        evaluations.append(evaluation_of(task, loaded[key], own))
    return evaluations


def with_own_settings(path: Path, settings: Settings) -> tuple[PromptSet, Settings]:
    """Load a prompt set, and return it with the settings that it runs under."""
    task = load_prompt_set(path)
    return task, settings.with_own(task.settings, path)


def evaluation_of(task: PromptSet, cases: Dataset[Any], settings: Settings) -> ProjectEvaluation:
    name = scorer_of(cases)
    if settings.shuffle is not None and name != CHOICE:
        raise needs_choices("A shuffle", f"{task.name} has the {name} scorer")
    cases = with_slices_of(cases, settings)
    part = cases.sample(settings.sample) if settings.sample else cases.cases
    part = settings.shard.cases_of(part) if settings.shard else part
    model = (APP_MODEL, {}) if task.runs_user_code else (settings.model, settings.parameters)
    return ProjectEvaluation(
        Setup(task.prepared(cases, settings.root), *model),
        cases,
        configured_scorer(cases, task.answer_field, settings),
        settings.repeats,
        settings.shuffle,
        configured_set_aside(settings),
        part,
        scoring={} if name == CHOICE else {"scorer": name},
        scorer_runs_user_code=is_function(name),
        settings=settings,
    )


def live_backend(
    evaluations: Sequence[ProjectEvaluation], budget: CallBudget, stream: TextIO
) -> Backend | None:
    """Return what records evaluations that have the same settings, if recording is on."""
    if (settings := evaluations[0].settings).record == "none":
        return None
    from mothman_eval.recording.live import LiveBackend  # a replay needs no server

    is_app = any(each.setup.task.runs_user_code for each in evaluations)
    return LiveBackend(
        settings, budget, "recording" if is_app else f"recording from {settings.model}", stream
    )
