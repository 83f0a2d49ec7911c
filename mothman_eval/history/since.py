"""Compare runs with the baselines at a merge base, to show what a pull request changes.

- The old prompt and replies come from git, so it does no harm to prune them on the branch.
- If questions were added, removed or edited, they are named, and the others are compared.
- If the cases, the model or the project's folder changed, the run is compared with the baseline
  that was gated at the merge base. A renamed prompt set is compared with its old baseline, if only
  one is gone.
- A ref that git cannot find is a usage error. Stored as `since` in `[tool.mothman]`, it is only a
  note, so that the gate still runs in a copy with no history.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from mothman_eval.config import Settings
from mothman_eval.config.sources import PYPROJECT, stored_settings
from mothman_eval.core import Run, Scorer, SetupChange
from mothman_eval.errors import MothmanError
from mothman_eval.gate.baseline import AcceptedRuns, Baseline
from mothman_eval.gate.baseline_file import baseline_files, baseline_name, load_baseline
from mothman_eval.gate.comparison import Comparison
from mothman_eval.gate.remarks import describe_edits
from mothman_eval.history.git import SHORT_ID, Repository
from mothman_eval.project import configured_cassettes, configured_labels
from mothman_eval.project.lookup import cases_name
from mothman_eval.recording.cassettes import Cassettes, key_of, setup_folder_name
from mothman_eval.recording.prices import Prices
from mothman_eval.report import Since
from mothman_eval.report.phrases import conclusion
from mothman_eval.report.word_diff import change_lines
from mothman_eval.scorers import CHOICE
from mothman_eval.scorers.choice import ChoiceScorer
from mothman_eval.scorers.reply import ReplyScorer


@dataclass(frozen=True)
class _RunChange:
    run: Run
    baseline: Baseline | None = None
    comparison: Comparison | None = None
    changes: Sequence[SetupChange] = ()
    """The changes to the prompt and the model, where there is no comparison to show them."""
    other_file: Path | None = None
    """Where the baseline was, if it had another name, model or cases then."""
    is_unreadable: bool = False

    @property
    def is_unchanged(self) -> bool:
        if not (found := self.comparison):
            return False
        before, after = (
            (run.request_keys or run.setup_digest, run.answer_format, run.repeats, run.shuffle)
            for run in (found.before, found.after)
        )
        return found.is_whole and before == after and not found.flipped()


class MergeBase:
    """The commit where this branch left a ref."""

    def __init__(self, ref: str, settings: Settings) -> None:
        self._ref, self._settings, self._error = ref, settings, ""
        try:
            self._repository = Repository.containing(settings.root)
            self._commit = self._repository.merge_base(ref)
        except MothmanError as error:
            # A stored ref must not stop a run in a copy of the project that has no history.
            if "since" in settings.flagged:
                raise MothmanError(f"Cannot show the change since {ref}: {error}") from error
            self._error = str(error)

    def changes_in(self, runs: Sequence[Run]) -> Since:
        if self._error:
            return Since([f"No change since {self._ref} can be shown. {self._error}"])
        with TemporaryDirectory() as scratch:
            old = Path(scratch)
            kept = self._old_folder("baselines", self._settings.baselines)
            self._repository.export(self._commit, kept, old, lambda path: path.suffix == ".ambr")
            names = [path.relative_to(old) for path in baseline_files(old)]
            deleted = [name for name in names if not (self._settings.baselines / name).exists()]
            earlier = (_earlier_name(self._expected_names(run), names, deleted) for run in runs)
            found = [self._change(*each, old) for each in zip(runs, earlier, strict=True)]
        changed = [each.comparison for each in found if each.comparison and not each.is_unchanged]
        return Since(list(self._lines(found, deleted)), changed)

    def _lines(self, found: Sequence[_RunChange], deleted: Sequence[Path]) -> Iterator[str]:
        since = f"since {self._ref} ({self._commit[:SHORT_ID]})"
        for each in found:
            source = f", against {each.other_file.as_posix()}" if each.other_file else ""
            yield f"{each.run.name} {since}{source}: {_summary(each)}."
            yield from (f"  {line}" for change in each.changes for line in change_lines(change))
        for path in (name for name in deleted if name not in {each.other_file for each in found}):
            yield f"The baseline {path.as_posix()} was deleted since {self._ref}."

    @cached_property
    def _old_pyproject(self) -> Path:
        return self._repository.path_at(self._commit, self._settings.root / PYPROJECT)

    @cached_property
    def _old_settings(self) -> dict[str, str]:
        """The merge base's settings, apart from those that a flag overrides."""
        with TemporaryDirectory() as scratch, suppress(MothmanError):
            copy = self._repository.copy(self._commit, self._old_pyproject, Path(scratch))
            stored = stored_settings(copy).items()
            return {k: texts[0] for k, texts in stored if texts and k not in self._settings.flagged}
        return {}

    def _old_folder(self, setting: str, now: Path) -> Path:
        if setting in self._settings.flagged:
            return now
        return self._old_pyproject.parent / self._old_settings.get(setting, setting)

    def _expected_names(self, run: Run) -> list[Path]:
        """Return the run's baseline name under the merge base's settings, and then today's."""
        cases, model = run.cases.name, run.baseline_model
        if model == self._settings.model and not run.named_model:
            model = self._old_settings.get("model", model)
        if cases == cases_name(self._settings.cases):
            cases = cases_name(self._old_settings.get("cases", self._settings.cases))
        return [baseline_name(cases, model, run.name_without_model), _baseline_name_of(run)]

    def _change(self, run: Run, name: Path | None, folder: Path) -> _RunChange:
        found = _RunChange(run, other_file=None if name == _baseline_name_of(run) else name)
        try:
            baseline = (
                load_baseline(folder / name, run.metric_set) if name and run.complete else None
            )
        except MothmanError:
            return replace(found, is_unreadable=True)
        if not baseline:
            return found
        with TemporaryDirectory() as scratch:
            accepted = AcceptedRuns(
                self._cassettes(baseline, run, Path(scratch)),
                self._scorer_of(run),
                "html" in self._settings.reports,
                Prices(self._settings.prices),
            )
            comparison = accepted.comparison(baseline, run, f"{run.name} at {self._ref}")
            changes = () if comparison else accepted.setup_changes(baseline, run)
        return replace(found, baseline=baseline, comparison=comparison, changes=changes)

    def _scorer_of(self, run: Run) -> Scorer:
        """Return what reads the earlier replies. The user's own scorer is not run on those."""
        name, labels = run.answer_format.get("scorer", CHOICE), configured_labels(self._settings)
        if name == CHOICE and "answer_field" not in run.answer_format:
            return ChoiceScorer(labels)
        return ReplyScorer(name, run.answer_format.get("answer_field", ""), labels)

    def _cassettes(self, baseline: Baseline, run: Run, scratch: Path) -> Cassettes:
        """Open the merge base's cassettes ahead of today's, which may be pruned or replaced."""
        current = configured_cassettes(self._settings)
        now = Baseline.of(run)
        recordings = [(each.setup_digest, each.outcomes, each.calls) for each in (baseline, now)]
        if recordings[0] != recordings[1]:
            folder, keys = setup_folder_name(baseline.setup_digest or ""), baseline.request_keys
            kept = self._old_folder("cassettes", self._settings.cassettes)
            self._repository.export(
                self._commit,
                kept,
                scratch,
                lambda path: path.parent.name == folder or key_of(path) in keys,
            )
        return Cassettes(scratch, [current.folder, *current.fallbacks])


def _baseline_name_of(run: Run) -> Path:
    return baseline_name(run.cases.name, run.baseline_model, run.name_without_model)


def _earlier_name(
    expected: Sequence[Path], names: Sequence[Path], deleted: Sequence[Path]
) -> Path | None:
    """Pick an expected baseline, or else the only one that differs in cases, model or name."""
    if found := [name for name in expected if name in names]:
        return found[0]
    own = expected[0]
    near = [
        name
        for name in names
        if sum(a != b for a, b in zip(name.parts, own.parts, strict=True)) == 1
        # An old model's baseline is often left in place. Another prompt set's is still its own.
        if name in deleted or name.parent.name != own.parent.name
    ]
    likeliest = [name for name in near if name in deleted] or near
    return likeliest[0] if len(likeliest) == 1 else None


def _summary(found: _RunChange) -> str:
    if found.is_unchanged:
        return "no change"
    if found.comparison:
        return conclusion(found.comparison)
    if not found.run.complete:
        return "a partial run is not compared"
    if found.baseline:
        return f"the questions changed: {describe_edits(found.baseline, found.run)}"
    return (
        "its baseline there cannot be read" if found.is_unreadable else "it has no baseline there"
    )
