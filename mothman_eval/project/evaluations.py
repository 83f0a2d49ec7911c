"""Build the evaluation of each prompt set that a command names, under its own settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, cast

from mothman_eval.config import Settings
from mothman_eval.core import APP_MODEL, Dataset, Setup
from mothman_eval.datasets.case import needs_choices
from mothman_eval.datasets.unused import UNSEEN
from mothman_eval.errors import MothmanError, joined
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
from mothman_eval.project.judges import judge_notes, judge_of, scoring_of, without_judges
from mothman_eval.project.lookup import (
    find_prompt_set,
    find_prompt_sets,
    find_saved_run,
    split_model,
)
from mothman_eval.recording import Backend, CallBudget, RecordingOptions
from mothman_eval.recording.prices import Prices
from mothman_eval.runner import Evaluation
from mothman_eval.scorers import CHOICE, is_function
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import PromptSet

if TYPE_CHECKING:
    from mothman_eval.scorers.judge import Judge


@dataclass(frozen=True)
class ProjectEvaluation(Evaluation):
    settings: Settings = field(kw_only=True)
    """The command's settings, with the prompt set's own."""
    is_chosen: bool = True
    """False for one that is run only to be compared with."""
    is_reference: bool = False
    """Whether `compare` names it."""
    judge: "Judge | None" = None

    @property
    def prompt_set(self) -> PromptSet:
        return cast(PromptSet, self.setup.task)

    @property
    def prompt_notes(self) -> list[str]:
        task = self.prompt_set
        own = [*task.notes(), *judge_notes(self.judge, task, self.settings)]
        unused = {"param"} if self.named_model else {"model", "param"}
        ignored = sorted({*self.settings.flagged, *task.settings} & unused)
        if task.runs_user_code and ignored:
            hint = f" To try another model, name {task.name}@MODEL." * ("model" in ignored)
            own.append(
                f"the function sets its own {joined(ignored)}, so the one given is not used.{hint}"
            )
        return [*task.file_notes, *(f"{self.name}: {each}" for each in own)]

    @property
    def notes(self) -> list[str]:
        # A template or a function can use any column.
        is_papers = self.prompt_set.is_papers
        of_cases = (each for each in self.dataset.notes if is_papers or UNSEEN not in each)
        return [*of_cases, *self.prompt_notes]


def plan(settings: Settings, every_model: bool = True) -> list[ProjectEvaluation]:
    """Build an evaluation for each named prompt set and model. Any to compare with come first."""
    root, compare, names = settings.root, settings.compare, settings.prompt_sets
    compared = [compare] if compare and not find_saved_run(compare, root) else []
    named = [split_model(name, root) for name in (*compared, *names)]
    if compared:
        named[0] = str(find_prompt_set(named[0][0], root)), named[0][1]
    outputs = (settings.save, *settings.reports.values())
    check_outputs(outputs, find_prompt_sets((name for name, _ in named), root))
    found: dict[tuple[str, str], ProjectEvaluation] = {}
    datasets: dict[str, Dataset[Any]] = {}
    # Prompt sets that share one object of settings are recorded together.
    on_model = cache(lambda model: settings.on_model(model))
    for number, (name, model) in enumerate(named):
        loaded = {p: with_own_settings(p, settings) for p in find_prompt_sets([name], root)}
        if not (tasks := without_judges(loaded, settings) if name == "all" else loaded.values()):
            raise MothmanError("Every prompt set here is a judge. Add one for the model to answer.")
        for task, own in tasks:
            check_outputs(outputs, (cases_path(own), *input_files(own)))
            cases = _loaded_once(own, datasets)
            for each in own.models if every_model and own.models and not model else [model]:
                chosen = on_model(each) if own is settings else own.on_model(each)
                # NAME and NAME@MODEL may be one run, with one baseline.
                key = task.name, setup_model(task, chosen)
                is_reference = number < len(compared)
                if key not in found:
                    found[key] = replace(
                        evaluation_of(task, cases, chosen), is_reference=is_reference
                    )
                found[key] = replace(found[key], is_chosen=not is_reference)
    return list(found.values())


def _loaded_once(settings: Settings, datasets: dict[str, Dataset[Any]]) -> Dataset[Any]:
    reading = (settings.scorer, settings.columns, settings.labels_as, settings.whole_questions)
    key = repr((cases_path(settings), reading, sliced_columns_of(settings)))
    if key not in datasets:
        datasets[key] = configured_dataset(settings)
    return datasets[key]


def named_prompt_set(name: str, settings: Settings) -> tuple[PromptSet, Settings]:
    """Load a prompt set by its name, its path or NAME@MODEL, with its settings."""
    name, model = split_model(name, settings.root)
    task, own = with_own_settings(find_prompt_set(name, settings.root), settings)
    return task, own.on_model(model)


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
    parameters = {} if task.runs_user_code else settings.request_parameters
    judge, with_judge = judge_of(cases, settings)
    model = setup_model(task, settings)
    if judge and with_judge.server_of(model) != settings.server_of(model):
        raise MothmanError(
            f"The judge {judge.setup.task.name} names a server for {model}, which is also the "
            "model under test. Give the judge another model, or set the server for both."
        )
    return ProjectEvaluation(
        Setup(task.prepared(cases, settings.root), model, parameters),
        cases,
        configured_scorer(cases, task.answer_field, settings, judge),
        settings.repeats,
        settings.shuffle,
        configured_set_aside(settings),
        part,
        scoring=scoring_of(cases, judge),
        scorer_runs_user_code=is_function(name),
        prices=Prices(with_judge.prices),
        named_model=settings.model if settings.names_model else "",
        is_scored_in_turn=bool(judge and settings.stop_early),
        settings=with_judge,
        judge=judge,
    )


def setup_model(task: PromptSet, settings: Settings) -> str:
    """Return the model by which a baseline is filed. An app picks its own, unless one is named."""
    return APP_MODEL if task.runs_user_code and not settings.names_model else settings.model


def backend_of(
    evaluations: Sequence[ProjectEvaluation],
    budget: CallBudget,
    stream: TextIO,
    stop_reason: Callable[[], str] = str,
) -> Backend | None:
    """Return what records evaluations that have the same settings, if recording is on."""
    settings = evaluations[0].settings
    is_app = any(each.setup.model == APP_MODEL for each in evaluations)
    purpose = "recording" if is_app else f"recording from {settings.model}"
    return backend_for(settings, purpose, budget, stream, stop_reason)


def backend_for(
    settings: Settings,
    purpose: str,
    budget: CallBudget,
    stream: TextIO,
    stop_reason: Callable[[], str] = str,
) -> Backend | None:
    if settings.record == "none":
        return None
    from mothman_eval.recording.batch.backend import BatchBackend  # a replay needs no server
    from mothman_eval.recording.live import LiveBackend

    options = replace(RecordingOptions.of(settings, budget), stop_reason=stop_reason)
    return (BatchBackend if settings.batch else LiveBackend)(settings, options, purpose, stream)
