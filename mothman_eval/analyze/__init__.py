"""Where and why one run fails: step 2 of the paper."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mothman_eval.analyze.failures import FAILURE_KINDS, Failure, failures_of, reasoning_kind
from mothman_eval.analyze.partitions import Partition, partitions_of
from mothman_eval.analyze.positions import Position, positions_of
from mothman_eval.analyze.weak_spots import WeakSpot, weak_spots_of
from mothman_eval.core import Result, Run
from mothman_eval.datasets.case import ChoiceResult as ChoiceResult
from mothman_eval.datasets.case import ChoiceRun as ChoiceRun
from mothman_eval.memory import collection_paused

_REASONING_KINDS = ("unweighed", "no_reasoning")


@dataclass(frozen=True)
class FailureKind:
    name: str
    results: Sequence[Result[Any]]
    of_failures: float
    of_right_answers: float | None
    """Both are percentages. A fault as common in right answers does not explain the failures."""

    @property
    def explains(self) -> float:
        return self.of_failures - (self.of_right_answers or 0)


@dataclass(frozen=True)
class Diagnosis:
    run: Run[Any]
    failures: Sequence[Failure]
    partitions: Sequence[Partition]
    kinds: Sequence[FailureKind]
    """Sorted by how much they explain, the most first."""
    positions: Sequence[Position]
    weak_spots: Sequence[WeakSpot]


@collection_paused()
def diagnose(run: Run[Any]) -> Diagnosis:
    failures = failures_of(run)
    right = [result for result in run.answered if result.status == "correct"]
    among_right = Counter(reasoning_kind(result) for result in right)
    kinds = [
        FailureKind(
            name,
            results,
            100 * len(results) / len(failures),
            100 * among_right[name] / len(right) if right and name in _REASONING_KINDS else None,
        )
        for name in FAILURE_KINDS
        if (results := [each.result for each in failures if name in each.kinds])
    ]
    return Diagnosis(
        run,
        failures,
        partitions_of(run, may_rotate=True),
        sorted(kinds, key=lambda kind: (kind.name == "other", -kind.explains)),
        positions_of(run),
        weak_spots_of(run.answered if run.is_labelled else ()),
    )
