"""A prompt set's accepted baselines, as git has them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.history import BaselineHistory, Step
from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files.git import SHORT_ID, Commit, Repository
from mothman_eval.files.lookup import cases_name, prompt_set_name
from mothman_eval.settings import Settings
from mothman_eval.storage import shown
from mothman_eval.workflows.baseline_files import baseline_files, baseline_name, load_baseline

Version = tuple[Commit, Path]


def baseline_history(prompt_set: str, settings: Settings) -> BaselineHistory:
    """With --since, it starts at the baseline that the merge base has."""
    repository = Repository.around(settings.root)
    name = prompt_set_name(prompt_set)
    path = settings.baselines / baseline_name(cases_name(settings.cases), settings.model, name)
    versions = list(repository.versions(path))
    # A stored ref is for pull requests, and would hide the drift that this is here to show.
    is_branch = "since" in settings.flagged
    if is_branch:
        versions = _since(repository.merge_base(settings.since or ""), versions, path, repository)
    steps: list[Step] = []
    unreadable = []
    for commit, path_then in reversed(versions):
        try:
            baseline = _baseline_at(repository, commit.id, path_then)
        except MothmanError:
            unreadable.append(commit.id[:SHORT_ID])
            continue
        # A merge of the ref into the branch only brings in the baseline that it starts from.
        if baseline and not (is_branch and steps and steps[-1].baseline == baseline):
            steps.append(Step(baseline, commit.id[:SHORT_ID], commit.date, commit.subject))
    if (latest := load_baseline(path)) and not (steps and steps[-1].baseline == latest):
        steps.append(Step(latest))
    if not steps:
        raise MothmanError(f"There is no baseline {shown(path)}, now or in git.{_hint(path)}")
    return BaselineHistory(name, path, steps, unreadable, repository.is_shallow)


def _since(base: str, versions: list[Version], path: Path, repository: Repository) -> list[Version]:
    """The branch's versions that came after the merge base's, and then that one."""
    own = [each for each in versions if not repository.is_ancestor(each[0].id, base)]
    if not (first := next(repository.versions(repository.path_at(base, path), base), None)):
        return own
    later = (each for each in own[1:] if repository.is_ancestor(first[0].id, each[0].id))
    return [*own[:1], *later, first]


def _baseline_at(repository: Repository, commit: str, path: Path) -> Baseline | None:
    with TemporaryDirectory() as scratch:
        return load_baseline(repository.copy(commit, path, Path(scratch)))


def _hint(path: Path) -> str:
    files = baseline_files(path.parents[2])
    if others := [shown(each) for each in files if each.name == path.name]:
        return f" For {listed(others)}, give --cases or --model."
    return did_you_mean(path.stem, (each.stem for each in files)) or (
        " Accept a run with pytest --snapshot-update."
    )
