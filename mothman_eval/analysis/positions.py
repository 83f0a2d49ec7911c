"""Position bias: in a shuffled run, a place should be picked as often as it is the right one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mothman_eval.analysis.sign_flip import sign_flip_test
from mothman_eval.analysis.statistics import ALPHA, holm
from mothman_eval.core.run import Result, Run
from mothman_eval.core.shuffle import keeps_order, stays_last


@dataclass(frozen=True)
class Position:
    index: int
    right_answers: int
    picked: int
    picked_rightly: int
    lean: int
    """Wrong picks here, less right answers missed here, among the choices that moved."""
    p: float | None
    """With Holm's correction. None for a place whose choice never moved."""

    @property
    def is_biased(self) -> bool:
        return self.p is not None and self.p <= ALPHA


def positions_of(run: Run) -> list[Position]:
    """Empty unless the run is shuffled, as only then is a place apart from what stands there."""
    if run.shuffle is None:
        return []
    shown = [result.as_shown for result in run.answered if run.is_labelled]
    right = Counter(result.case.label for result in shown)
    picked = Counter(result.predicted for result in shown)
    rightly = Counter(result.predicted for result in shown if result.status == "correct")
    moved = [result for result in shown if not keeps_order(result.case)]
    leans = _leans(moved)
    moving = sorted({n for r in moved for n, c in enumerate(r.case.choices) if not stays_last(c)})
    p_values = holm([sign_flip_test(leans[index].values()).value for index in moving])
    tested = dict(zip(moving, p_values, strict=True))
    return [
        Position(n, right[n], picked[n], rightly[n], leans[n].total(), tested.get(n))
        for n in range(max((len(result.case.choices) for result in shown), default=0))
    ]


def _leans(shown: Iterable[Result]) -> dict[int, Counter[str]]:
    """By place and group. A liking for "None of above" is no liking for the last place."""
    leans: dict[int, Counter[str]] = defaultdict(Counter)
    for result in shown:
        pick, label, choices = result.predicted, result.case.label, result.case.choices
        if pick is not None and label is not None and _both_move(choices, pick, label):
            group = result.case.group
            leans[pick][group] += 1
            leans[label][group] -= 1
    return leans


def _both_move(choices: Sequence[str], *indexes: int) -> bool:
    return not any(stays_last(choices[index]) for index in indexes)
