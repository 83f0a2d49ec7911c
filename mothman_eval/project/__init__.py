"""Load and check the inputs that a project's settings name."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mothman_eval.config import Settings
from mothman_eval.core import Dataset, Item, MetricSet, Scorer, SetAside, clean
from mothman_eval.core import Setup as Setup
from mothman_eval.core import Task as Task
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.datasets.case import CaseSet, needs_choices
from mothman_eval.errors import MothmanError
from mothman_eval.files.records import Fields, check_distinct
from mothman_eval.files.tables import ID_NAMES, TABLE_SUFFIXES, Layout, read_table
from mothman_eval.options import GATE_SETTINGS, OPTIONS, SAMPLE_MODEL, SCORERS
from mothman_eval.project.lookup import OFFICIAL_CASSETTES, bundled_sample, find_cases, is_official
from mothman_eval.project.lookup import find_prompt_set as find_prompt_set
from mothman_eval.project.lookup import find_prompt_sets as find_prompt_sets
from mothman_eval.project.lookup import find_saved_run as find_saved_run
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.runner import Evaluation as Evaluation
from mothman_eval.scorers import CHOICE, JUDGE, reader_of
from mothman_eval.scorers.choice import ChoiceScorer
from mothman_eval.scorers.manual_labels import ManualLabels, load_manual_labels
from mothman_eval.storage import check_not_an_input, display_path
from mothman_eval.tasks import load_prompt_set as load_prompt_set

if TYPE_CHECKING:
    from mothman_eval.datasets.rows import RowFormat
    from mothman_eval.scorers.judge import Judge

SET_ASIDE_FORMAT = 1
_SET_ASIDE_LAYOUT = Layout(
    "question",
    "questions",
    key_column="reason",
    other_names={"id": ID_NAMES, "reason": ("why", "reasons"), "cases": ()},
    newest_format=SET_ASIDE_FORMAT,
    may_map_ids=True,
)


def scorer_of(cases: Dataset[Any]) -> str:
    return str(getattr(cases.cases[0], "scorer", CHOICE))


def configured_scorer(
    cases: Dataset[Any], answer_field: str, settings: Settings, judge: "Judge | None" = None
) -> Scorer:
    name, labels = scorer_of(cases), configured_labels(settings)
    if name == CHOICE and not answer_field:
        return ChoiceScorer(labels)
    from mothman_eval.scorers.reply import ReplyScorer  # the paper's prompt needs no other

    if judge:
        return ReplyScorer(name, answer_field, labels, judge)
    return ReplyScorer.named(name, answer_field, labels, settings.root, cases.cases[0])


def with_slices_of(cases: Dataset[Any], settings: Settings) -> Dataset[Any]:
    metric_set = with_breakdown(cases.metric_set, cases.cases, settings)
    return cases if metric_set is cases.metric_set else replace(cases, counted_by=metric_set)


def with_breakdown(metric_set: MetricSet, cases: Sequence[Item], settings: Settings) -> MetricSet:
    """Add the slices that the settings ask for, or name in a floor or a tolerance."""
    if not (settings.slices or any("=" in each for each in settings.named_metrics)):
        return metric_set
    from mothman_eval.breakdown import with_slices

    return with_slices(metric_set, cases, settings.slices, settings.named_metrics)


def sliced_columns_of(settings: Settings) -> list[str]:
    """List the columns to slice by: those asked for, and those in a metric's name."""
    named = (each.partition("=")[0].strip() for each in settings.named_metrics if "=" in each)
    return [*settings.slices, *named]


def configured_dataset(settings: Settings) -> Dataset[Any]:
    """Load the cases as their scorer needs them: with choices, or as the rows of any table."""
    if settings.scorer == CHOICE:
        return configured_cases(settings)
    from mothman_eval.datasets.rows import finds_choices, load_rows

    if settings.scorer == JUDGE and finds_choices(cases_path(settings), settings.columns):
        from mothman_eval.datasets.open_ended import without_choices

        try:
            cases = configured_cases(replace(settings, scorer=CHOICE))
        except MothmanError as error:
            hint = "If it is no multiple-choice table, add the setting column choices=none."
            raise MothmanError(f"{error} {hint}") from error
        return without_choices(cases)
    return load_rows(cases_path(settings), row_format(settings))


def row_format(settings: Settings) -> "RowFormat":
    from mothman_eval.datasets.rows import RowFormat

    read_expected = reader_of(settings.scorer).read_expected
    slices, whole = sliced_columns_of(settings), bool(settings.whole_questions)
    return RowFormat(settings.scorer, read_expected, settings.columns, slices, whole)


def configured_cases(settings: Settings, feature: str = "This command") -> CaseSet:
    """Load multiple-choice cases, for a feature that can use no others."""
    if settings.scorer != CHOICE:
        raise needs_choices(feature, f"the scorer is {settings.scorer}")
    path = cases_path(settings)
    try:
        return load_cases(
            path, labels_as_flag(settings), settings.columns, settings.whole_questions
        )
    except MothmanError as error:
        from mothman_eval.datasets.rows import lacks_choices

        if not lacks_choices(path, settings.columns):
            raise
        flag = OPTIONS["scorer"].flag(settings.for_pytest)
        raise MothmanError(
            f"{error} For a table with no choices, set scorer ({flag}) to one of "
            f"{', '.join(SCORERS[1:])}."
        ) from error


def cases_path(settings: Settings) -> Path:
    try:
        return find_cases(settings.cases, settings.root)
    except MothmanError as error:
        if "cases" in settings.given - settings.flagged:
            raise MothmanError(f"{error} Correct {settings.source.place_of('cases')}.") from error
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
