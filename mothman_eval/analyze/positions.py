"""Position bias: in a shuffled run, a place should be picked as often as it is the right one."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from mothman_eval.datasets.case import ChoiceResult, ChoiceRun, keeps_order, stays_last
from mothman_eval.stats import ALPHA, holm
from mothman_eval.stats.sign_flip import sign_flip_test


@dataclass(frozen=True)
class Position:
    index: int
    right_answers: int
    picked: int
    picked_rightly: int
    lean: int
    """Wrong picks of this place minus right answers missed at it, among choices that moved."""
    p: float | None
    """The p-value, with Holm's correction. None for a place whose choice never moved."""

    @property
    def is_biased(self) -> bool:
        return self.p is not None and self.p <= ALPHA


def positions_of(run: ChoiceRun) -> list[Position]:
    """Test each place for bias. Empty unless shuffling has separated places from their choices."""
    if run.shuffle is None:
        return []
    shown = [_as_shown(result) for result in run.answered if run.is_labelled]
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


def _as_shown(result: ChoiceResult) -> ChoiceResult:
    place = result.case.place_of(result.predicted)
    return replace(result, case=result.case.as_shown, score=replace(result.score, answer=place))


def _leans(shown: Iterable[ChoiceResult]) -> dict[int, Counter[str]]:
    """Count each place's lean by group, over the answers whose pick and label both move."""
    leans: dict[int, Counter[str]] = defaultdict(Counter)
    for result in shown:
        case, pick = result.case, result.predicted
        if pick is None or case.label is None:
            continue
        # A liking for "None of above" is no liking for the last place.
        if not (stays_last(case.choices[pick]) or stays_last(case.choices[case.label])):
            leans[pick][case.group] += 1
            leans[case.label][case.group] -= 1
    return leans
