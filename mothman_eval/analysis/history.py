"""The baselines that a prompt set has had, oldest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mothman_eval.analysis.baseline import Baseline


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
