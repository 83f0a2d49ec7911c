"""Read from git the baselines that a prompt set has had."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from mothman_eval.brainteaser import SIX_METRICS
from mothman_eval.config import Settings
from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.gate.baseline import Baseline
from mothman_eval.gate.baseline_file import baseline_files, baseline_name, load_baseline
from mothman_eval.history.git import SHORT_ID, Commit, Repository
from mothman_eval.project.evaluations import named_prompt_set, setup_model
from mothman_eval.project.lookup import cases_name, prompt_set_name, split_model
from mothman_eval.storage import display_path

Version = tuple[Commit, Path]


@dataclass(frozen=True)
class Step:
    baseline: Baseline
    commit: str | None = None
    """None for a baseline that is accepted, and not committed yet."""
    date: str | None = None
    subject: str | None = None


@dataclass(frozen=True)
class BaselineHistory:
    name: str
    path: Path
    steps: Sequence[Step]
    unreadable: Sequence[str]
    """The commits whose baseline is damaged, or of a newer format."""
    is_shallow: bool


def baseline_history(prompt_set: str, settings: Settings) -> BaselineHistory:
    """Collect the baselines, oldest first. With --since, start at that of the merge base."""
    repository = Repository.containing(settings.root)
    bare, named_model = split_model(prompt_set, settings.root)
    name, model = prompt_set_name(bare), named_model or settings.model
    with suppress(MothmanError):  # the history of a prompt set outlasts its file
        task, settings = named_prompt_set(prompt_set, settings)
        model = setup_model(task, settings)
    path = settings.baselines / baseline_name(cases_name(settings.cases), model, name)
    versions = list(repository.versions(path))
    # Ignore a `since` in pyproject.toml: it is for pull requests, and would hide long-term drift.
    is_branch = "since" in settings.flagged
    if is_branch:
        versions = _versions_since(
            repository.merge_base(settings.since or ""), versions, path, repository
        )
    steps: list[Step] = []
    unreadable = []
    for commit, path_then in reversed(versions):
        try:
            baseline = _baseline_at(repository, commit.id, path_then)
        except MothmanError:
            unreadable.append(commit.id[:SHORT_ID])
            continue
        # Skip a merge of the ref into the branch, which only repeats the starting baseline.
        if baseline and not (is_branch and steps and steps[-1].baseline == baseline):
            steps.append(Step(baseline, commit.id[:SHORT_ID], commit.date, commit.subject))
    latest = load_baseline(path, SIX_METRICS)
    if latest and not (steps and steps[-1].baseline == latest):
        steps.append(Step(latest))
    if not steps:
        hint = _missing_baseline_hint(path)
        raise MothmanError(f"There is no baseline {display_path(path)}, now or in git.{hint}")
    return BaselineHistory(name, path, steps, unreadable, repository.is_shallow)


def _versions_since(
    base: str, versions: list[Version], path: Path, repository: Repository
) -> list[Version]:
    """Return the branch's versions after the merge base's, newest first, and then that one."""
    own = [each for each in versions if not repository.is_ancestor(each[0].id, base)]
    if not (first := next(repository.versions(repository.path_at(base, path), base), None)):
        return own
    later = (each for each in own[1:] if repository.is_ancestor(first[0].id, each[0].id))
    return [*own[:1], *later, first]


def _baseline_at(repository: Repository, commit: str, path: Path) -> Baseline | None:
    with TemporaryDirectory() as scratch:
        return load_baseline(repository.copy(commit, path, Path(scratch)), SIX_METRICS)


def _missing_baseline_hint(path: Path) -> str:
    files = baseline_files(path.parents[2])
    if others := [display_path(each) for each in files if each.name == path.name]:
        return f" For {listed(others)}, give --cases or --model."
    return did_you_mean(path.stem, (each.stem for each in files)) or (
        " Accept a run with pytest --snapshot-update."
    )
