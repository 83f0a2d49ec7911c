"""A prompt set's accepted baselines, as git has them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.history import BaselineHistory, Step
from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files.git import SHORT_ID, Repository
from mothman_eval.settings import Settings
from mothman_eval.storage import shown
from mothman_eval.workflows.baseline_files import baseline_files, baseline_name, load_baseline
from mothman_eval.workflows.inputs import cases_path


def baseline_history(prompt_set: str, settings: Settings) -> BaselineHistory:
    """With --since, it starts at the baseline that the merge base has."""
    repository = Repository.around(settings.root)
    is_file = Path(prompt_set).suffix.lower() in (".yaml", ".yml", ".json")
    name = Path(prompt_set).stem if is_file else prompt_set
    path = settings.baselines / baseline_name(cases_path(settings).stem, settings.model, name)
    # A stored ref is for pull requests, and would hide the drift that this is here to show.
    start = repository.merge_base(settings.since or "") if "since" in settings.flagged else None
    steps, unreadable = [], []
    for commit, path_then in repository.versions(path):
        try:
            if baseline := _baseline_at(repository, commit.id, path_then):
                steps.append(Step(baseline, commit.id[:SHORT_ID], commit.date, commit.subject))
        except MothmanError:
            unreadable.append(commit.id[:SHORT_ID])
        if start and repository.is_ancestor(commit.id, start):
            break
    steps.reverse()
    if (latest := load_baseline(path)) and not (steps and steps[-1].baseline == latest):
        steps.append(Step(latest))
    if not steps:
        raise MothmanError(f"There is no baseline {shown(path)}, now or in git.{_hint(path)}")
    return BaselineHistory(name, path, steps, unreadable, repository.is_shallow)


def _baseline_at(repository: Repository, commit: str, path: Path) -> Baseline | None:
    with TemporaryDirectory() as scratch:
        repository.export(commit, path.parent, Path(scratch), Path(path.name).__eq__)
        return load_baseline(Path(scratch, path.name))


def _hint(path: Path) -> str:
    files = baseline_files(path.parents[2])
    if others := [shown(each) for each in files if each.name == path.name]:
        return f" For {listed(others)}, give --cases or --model."
    return did_you_mean(path.stem, (each.stem for each in files)) or (
        " Accept a run with pytest --snapshot-update."
    )
