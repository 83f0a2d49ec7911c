"""runs + the baselines and cassettes at a merge base → what changed since then."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.since import RunSince, Since
from mothman_eval.core.run import Run
from mothman_eval.errors import MothmanError
from mothman_eval.files.git import SHORT_ID, Repository
from mothman_eval.files.lookup import cases_name
from mothman_eval.model.cassettes import Cassettes, setup_folder_name
from mothman_eval.settings import Settings
from mothman_eval.settings.pyproject import PYPROJECT, stored_settings
from mothman_eval.workflows.baseline import AcceptedRuns
from mothman_eval.workflows.baseline_files import baseline_files, baseline_name, load_baseline
from mothman_eval.workflows.inputs import chosen_cassettes, chosen_entered


class MergeBase:
    """The commit where this branch left a ref."""

    def __init__(self, ref: str, settings: Settings) -> None:
        self._ref, self._settings, self._fault = ref, settings, ""
        try:
            self._repository = Repository.around(settings.root)
            self._commit = self._repository.merge_base(ref)
        except MothmanError as error:
            # A stored ref must not stop a run in a copy of the project that has no history.
            if "since" in settings.flagged:
                raise MothmanError(f"Cannot show the change since {ref}: {error}") from error
            self._fault = str(error)

    def changes_in(self, runs: Sequence[Run]) -> Since:
        if self._fault:
            return Since(self._ref, fault=self._fault)
        with TemporaryDirectory() as scratch:
            old = Path(scratch)
            kept = self._folder_then("baselines", self._settings.baselines)
            self._repository.export(self._commit, kept, old, lambda path: path.suffix == ".ambr")
            names = [path.relative_to(old) for path in baseline_files(old)]
            gone = [name for name in names if not (self._settings.baselines / name).exists()]
            earlier = (_earlier_name(self._names_then(run), names, gone) for run in runs)
            found = [self._change(*each, old) for each in zip(runs, earlier, strict=True)]
        used = {each.other_file for each in found}
        deleted = [name for name in gone if name not in used]
        return Since(self._ref, self._commit[:SHORT_ID], found, deleted)

    @cached_property
    def _pyproject_then(self) -> Path:
        return self._repository.path_at(self._commit, self._settings.root / PYPROJECT)

    @cached_property
    def _stored_then(self) -> dict[str, str]:
        """The merge base's settings, apart from those that a flag overrides."""
        with TemporaryDirectory() as scratch, suppress(MothmanError):
            copy = self._repository.copy(self._commit, self._pyproject_then, Path(scratch))
            stored = stored_settings(copy).items()
            return {k: texts[0] for k, texts in stored if texts and k not in self._settings.flagged}
        return {}

    def _folder_then(self, setting: str, now: Path) -> Path:
        if setting in self._settings.flagged:
            return now
        return self._pyproject_then.parent / self._stored_then.get(setting, setting)

    def _names_then(self, run: Run) -> list[Path]:
        """The baseline that the merge base's settings gated, and then the run's own."""
        cases, model = run.cases.name, run.model or ""
        if model == self._settings.model:
            model = self._stored_then.get("model", model)
        if cases == cases_name(self._settings.cases):
            cases = cases_name(self._stored_then.get("cases", self._settings.cases))
        return [baseline_name(cases, model, run.name), _name_of(run)]

    def _change(self, run: Run, name: Path | None, folder: Path) -> RunSince:
        found = RunSince(run, other_file=None if name == _name_of(run) else name)
        try:
            baseline = load_baseline(folder / name) if name and run.complete else None
        except MothmanError:
            return replace(found, is_unreadable=True)
        if not baseline:
            return found
        with TemporaryDirectory() as scratch:
            accepted = AcceptedRuns(
                self._cassettes(baseline, run, Path(scratch)),
                chosen_entered(self._settings),
                every_reply="html" in self._settings.reports,
            )
            comparison = accepted.comparison(baseline, run, f"{run.name} at {self._ref}")
            changes = () if comparison else accepted.setup_changes(baseline, run)
        return replace(found, baseline=baseline, comparison=comparison, changes=changes)

    def _cassettes(self, baseline: Baseline, run: Run, scratch: Path) -> Cassettes:
        """Those of the merge base come first, as the branch may have pruned or replaced them."""
        current = chosen_cassettes(self._settings)
        now = Baseline.of(run)
        if (baseline.setup_digest, baseline.outcomes) != (now.setup_digest, now.outcomes):
            folder = setup_folder_name(baseline.setup_digest or "")
            kept = self._folder_then("cassettes", self._settings.cassettes)
            self._repository.export(
                self._commit, kept, scratch, lambda path: path.parent.name == folder
            )
        return Cassettes(scratch, [current.folder, *current.fallbacks])


def _name_of(run: Run) -> Path:
    return baseline_name(run.cases.name, run.model or "", run.name)


def _earlier_name(
    expected: Sequence[Path], names: Sequence[Path], gone: Sequence[Path]
) -> Path | None:
    """An expected baseline, or else the only one that differs in its cases, model or name."""
    if found := [name for name in expected if name in names]:
        return found[0]
    own = expected[0]
    near = [
        name
        for name in names
        if sum(a != b for a, b in zip(name.parts, own.parts, strict=True)) == 1
        # An old model's baseline is often left in place. Another prompt set's is still its own.
        if name in gone or name.parent.name != own.parent.name
    ]
    likeliest = [name for name in near if name in gone] or near
    return likeliest[0] if len(likeliest) == 1 else None
