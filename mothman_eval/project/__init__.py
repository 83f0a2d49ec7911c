"""Load and check the inputs that a project's settings name, and build its evaluations."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from mothman_eval.config import Settings
from mothman_eval.core import SetAside, Setup, Task, clean
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.files.records import Fields, check_distinct
from mothman_eval.files.tables import ID_NAMES, TABLE_SUFFIXES, Layout, read_table
from mothman_eval.options import GATE_SETTINGS, OPTIONS, SAMPLE_MODEL
from mothman_eval.project.lookup import (
    OFFICIAL_CASSETTES,
    bundled_sample,
    find_cases,
    find_prompt_set,
    find_prompt_sets,
    find_saved_run,
    is_official,
)
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.runner import Evaluation
from mothman_eval.scorers.choice import ChoiceScorer
from mothman_eval.scorers.choice.manual_labels import ManualLabels, load_manual_labels
from mothman_eval.storage import check_not_an_input, display_path
from mothman_eval.tasks import load_prompt_set

SET_ASIDE_FORMAT = 1
_SET_ASIDE_LAYOUT = Layout(
    "question",
    "questions",
    key_column="reason",
    other_names={"id": ID_NAMES, "reason": ("why", "reasons"), "cases": ()},
    newest_format=SET_ASIDE_FORMAT,
    may_map_ids=True,
)


def plan(settings: Settings) -> list[Evaluation]:
    """Build an evaluation for each named prompt set. The one to compare with comes first."""
    root, compare, names = settings.root, settings.compare, settings.prompt_sets
    paths = find_prompt_sets(names, root)
    if compare and not find_saved_run(compare, root):
        paths = find_prompt_sets((str(find_prompt_set(compare, root)), *names), root)
    inputs = (*paths, cases_path(settings), *input_files(settings))
    check_outputs((settings.save, *settings.reports.values()), inputs)
    return evaluations_of(map(load_prompt_set, paths), configured_cases(settings), settings)


def evaluations_of(tasks: Iterable[Task], cases: CaseSet, settings: Settings) -> list[Evaluation]:
    scorer, set_aside = ChoiceScorer(configured_labels(settings)), configured_set_aside(settings)
    part = cases.sample(settings.sample) if settings.sample else cases.cases
    part = settings.shard.cases_of(part) if settings.shard else part
    setups = (Setup(task, settings.model, settings.parameters) for task in tasks)
    sampling = settings.repeats, settings.shuffle
    return [Evaluation(setup, cases, scorer, *sampling, set_aside, part) for setup in setups]


def configured_cases(settings: Settings) -> CaseSet:
    return load_cases(cases_path(settings), labels_as_flag(settings))


def cases_path(settings: Settings) -> Path:
    try:
        return find_cases(settings.cases, settings.root)
    except MothmanError as error:
        if "cases" in settings.given - settings.flagged:
            raise MothmanError(
                f"{error} Correct cases in [tool.mothman] of pyproject.toml."
            ) from error
        raise


def check_gate_has_cases(settings: Settings) -> None:
    """Refuse a named gate that would judge the bundled sample because no cases are set."""
    if "cases" in settings.given or settings.given.isdisjoint(GATE_SETTINGS):
        return
    if bundled_sample(settings.cases, settings.root):
        raise MothmanError(
            f"A gate is named, but no cases are set in {settings.root}, so it would judge the "
            "bundled sample. Run it in your project's folder, or set cases in [tool.mothman]. "
            f"To gate the sample, add {OPTIONS['cases'].pytest_flag}=sample."
        )


def configured_labels(settings: Settings) -> ManualLabels:
    """Load the entered labels. Their file may not exist yet, unless a flag names it."""
    if "entered" in settings.flagged and not settings.entered.exists():
        raise MothmanError(f"Cannot find the entered labels {display_path(settings.entered)}.")
    return load_manual_labels(settings.entered)


def configured_set_aside(settings: Settings) -> Sequence[SetAside]:
    path = settings.set_aside
    if not path.exists():
        if "set-aside" in settings.given:
            raise MothmanError(f"Cannot find the set-aside list {display_path(path)}.")
        path = path.with_suffix(".yml")
    rows = read_table(path, _SET_ASIDE_LAYOUT, may_be_empty=True).rows if path.exists() else ()
    found = [SetAside(r.required("id"), r.required("reason"), _case_set_name(r)) for r in rows]
    names = (f"{each.id} of {each.cases}" if each.cases else each.id for each in found)
    check_distinct(zip(names, rows, strict=True), "Keep one.")
    return found


def configured_cassettes(settings: Settings) -> Cassettes:
    """Open the cassettes. An official set's quote it, so they default to a git-ignored folder."""
    folders = [settings.cassettes, *filter(None, [bundled_folder("cassettes", settings)])]
    asked = (settings.cases, *settings.other_cases)
    if "cassettes" not in settings.given and any(is_official(c, settings.root) for c in asked):
        folders.insert(0, settings.root / OFFICIAL_CASSETTES)
    return Cassettes(folders[0], folders[1:])


def bundled_folder(name: str, settings: Settings) -> Path | None:
    """Return the sample's cassettes or baselines to read, unless the user names that folder."""
    if name in settings.given or settings.model != SAMPLE_MODEL:
        return None
    sample = bundled_sample(settings.cases, settings.root)
    return sample and sample / name


def input_files(settings: Settings) -> tuple[Path, ...]:
    """Return the files that people maintain in a project, which no output may replace."""
    return settings.entered, settings.set_aside, settings.set_aside.with_suffix(".yml")


def check_outputs(outputs: Iterable[Path | None], inputs: Sequence[Path]) -> None:
    """Refuse an output that is an input, a folder or named twice, before any call is paid for."""
    seen: set[Path] = set()
    for output in filter(None, outputs):
        check_not_an_input(output, inputs)
        if output.is_dir():
            raise MothmanError(f"{display_path(output)} is a folder. Name a file to write.")
        if output.resolve() in seen:
            raise MothmanError(
                f"{display_path(output)} is named for two outputs. Give each its own file."
            )
        seen.add(output.resolve())


def labels_as_flag(settings: Settings) -> LabelsAsFlag:
    return LabelsAsFlag(OPTIONS["labels-as"].flag(settings.for_pytest), settings.labels_as)


def _case_set_name(row: Fields) -> str:
    """Return the name of the row's set of cases. As with --cases, it may be given as a file."""
    path = Path(text := clean(row.text("cases")))
    return path.stem if path.suffix.lower() in TABLE_SUFFIXES else text
