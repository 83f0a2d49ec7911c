"""What changed since the baselines at a merge base, as a pull request's reviewer should see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.comparison import Comparison
from mothman_eval.core.change import Change
from mothman_eval.core.run import Run


@dataclass(frozen=True)
class RunSince:
    run: Run
    baseline: Baseline | None = None
    comparison: Comparison | None = None
    changes: Sequence[Change] = ()
    """To the prompt and the model, where there is no comparison to show them."""
    other_file: Path | None = None
    """Where the baseline was, if it had another name, model or cases then."""
    is_unreadable: bool = False

    @property
    def is_unchanged(self) -> bool:
        if not (found := self.comparison):
            return False
        before, after = (
            (run.setup_digest, run.first_label, run.repeats, run.shuffle)
            for run in (found.before, found.after)
        )
        return found.is_whole and before == after and not found.flipped()


@dataclass(frozen=True)
class Since:
    ref: str
    commit: str = ""
    runs: Sequence[RunSince] = ()
    deleted: Sequence[Path] = ()
    """Baselines that the merge base has, and that are gone without a successor."""
    fault: str = ""
    """Why there is no merge base."""

    @property
    def comparisons(self) -> list[Comparison]:
        return [each.comparison for each in self.runs if each.comparison and not each.is_unchanged]
