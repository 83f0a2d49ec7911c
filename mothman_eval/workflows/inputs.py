"""The cases, the entered labels and the outputs that the settings name."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.core.entered import Entered
from mothman_eval.core.set_aside import SetAside
from mothman_eval.errors import MothmanError
from mothman_eval.files.answers import FormFlag
from mothman_eval.files.cases import load_cases
from mothman_eval.files.entered import load_entered
from mothman_eval.files.lookup import OFFICIAL_CASSETTES, bundled_sample, find_cases, is_official
from mothman_eval.files.set_aside import load_set_aside
from mothman_eval.files.text import read_bytes
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.options import GATE_SETTINGS, OPTIONS, SAMPLE_MODEL
from mothman_eval.settings import Settings
from mothman_eval.storage import check_not_an_input, shown


def chosen_cases(settings: Settings) -> CaseSet:
    return load_cases(cases_path(settings), form_flag(settings))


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
    """Refuse a named gate that would judge the bundled sample, for want of other cases."""
    if "cases" in settings.given or settings.given.isdisjoint(GATE_SETTINGS):
        return
    if bundled_sample(settings.cases, settings.root):
        raise MothmanError(
            f"A gate is named, but no cases are set in {settings.root}, so it would judge the "
            "bundled sample. Run it in your project's folder, or set cases in [tool.mothman]. "
            f"To gate the sample, add {OPTIONS['cases'].pytest_flag}=sample."
        )


def chosen_entered(settings: Settings) -> Entered:
    """A project has no such file until its first review, but a flag should name a real one."""
    if "entered" in settings.flagged and not settings.entered.exists():
        raise MothmanError(f"Cannot find the entered labels {shown(settings.entered)}.")
    return load_entered(settings.entered)


def chosen_set_aside(settings: Settings) -> Sequence[SetAside]:
    path = settings.set_aside
    if not path.exists():
        if "set-aside" in settings.given:
            raise MothmanError(f"Cannot find the set-aside list {shown(path)}.")
        path = path.with_suffix(".yml")
    return load_set_aside(path)


def chosen_cassettes(settings: Settings) -> Cassettes:
    """An official set's quote it, so by default they go where git ignores them."""
    folders = [settings.cassettes, *filter(None, [bundled_folder("cassettes", settings)])]
    asked = (settings.cases, *settings.other_cases)
    if "cassettes" not in settings.given and any(is_official(c, settings.root) for c in asked):
        folders.insert(0, settings.root / OFFICIAL_CASSETTES)
    return Cassettes(folders[0], folders[1:])


def bundled_folder(name: str, settings: Settings) -> Path | None:
    """The sample's cassettes or baselines, to read. A folder that the user names stands alone."""
    if name in settings.given or settings.model != SAMPLE_MODEL:
        return None
    sample = bundled_sample(settings.cases, settings.root)
    return sample and sample / name


def input_files(settings: Settings) -> tuple[Path, ...]:
    """What people keep in a project, and no output may replace."""
    return settings.entered, settings.set_aside, settings.set_aside.with_suffix(".yml")


def check_outputs(outputs: Iterable[Path | None], inputs: Sequence[Path]) -> None:
    """Before any call is paid for."""
    seen: set[Path] = set()
    for output in filter(None, outputs):
        check_not_an_input(output, inputs)
        if output.is_dir():
            raise MothmanError(f"{shown(output)} is a folder. Name a file to write.")
        if output.resolve() in seen:
            raise MothmanError(f"{shown(output)} is named for two outputs. Give each its own file.")
        seen.add(output.resolve())


def case_sets_named(names: Iterable[str], settings: Settings) -> Iterator[CaseSet]:
    """The official archive counts as all of its sets."""
    for name in names:
        path = find_cases(name, settings.root)
        if path.suffix.lower() == ".zip":
            from mothman_eval.files.archive import archive_case_sets  # slow to import

            yield from archive_case_sets(read_bytes(path), shown(path))
        else:
            yield load_cases(path, form_flag(settings))


def form_flag(settings: Settings) -> FormFlag:
    return FormFlag(OPTIONS["labels-as"].flag(settings.for_pytest), settings.labels_as)
