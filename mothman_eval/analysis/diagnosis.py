"""Where and why one run fails: step 2 of the paper."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from mothman_eval.analysis.failures import KINDS, Failure, failures_of, reasoning_kind
from mothman_eval.analysis.partitions import Partition, partitions_of
from mothman_eval.analysis.positions import Position, positions_of
from mothman_eval.core.run import Result, Run

_OF_REASONING = ("unweighed", "no_reasoning")


@dataclass(frozen=True)
class Kind:
    name: str
    results: Sequence[Result]
    of_failures: float
    of_right_answers: float | None
    """Both in percent. A fault that right answers share as often is not why the others fail."""

    @property
    def explains(self) -> float:
        return self.of_failures - (self.of_right_answers or 0)


@dataclass(frozen=True)
class Diagnosis:
    run: Run
    failures: Sequence[Failure]
    partitions: Sequence[Partition]
    kinds: Sequence[Kind]
    """Those that explain most come first."""
    positions: Sequence[Position]


def diagnose(run: Run) -> Diagnosis:
    failures = failures_of(run)
    right = [result for result in run.answered if result.status == "correct"]
    shared = Counter(reasoning_kind(result, run.first_label) for result in right)
    kinds = [
        Kind(
            name,
            results,
            100 * len(results) / len(failures),
            100 * shared[name] / len(right) if right and name in _OF_REASONING else None,
        )
        for name in KINDS
        if (results := [each.result for each in failures if name in each.kinds])
    ]
    return Diagnosis(
        run,
        failures,
        partitions_of(run),
        sorted(kinds, key=lambda kind: (kind.name == "other", -kind.explains)),
        positions_of(run),
    )
