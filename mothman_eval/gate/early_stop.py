"""Watch the answers of a recording as they come, and say when the change is surely worse."""

from collections import deque
from collections.abc import Mapping, Sequence
from fractions import Fraction

from mothman_eval.core import Dataset, Item, Result, Share, mean_score, score_values
from mothman_eval.errors import listed, pluralize
from mothman_eval.gate.policy import GateResult
from mothman_eval.stats.sequential import DropTest
from mothman_eval.terminal import percent


class EarlyStop:
    """Tests whole groups in a seeded order, so the order in which replies arrive plays no part."""

    def __init__(
        self, dataset: Dataset, before: Mapping[str, Share], against: str, tolerance: Fraction
    ) -> None:
        """`before` has each case's earlier score. `tolerance` is in points of Overall."""
        self._waiting = deque(dataset.seeded_groups)
        self._before, self._against, self._tolerance = before, against, tolerance
        self._after: dict[str, Share | None] = {}
        self._counted: list[str] = []
        self._test = DropTest(max(map(len, self._waiting)), float(tolerance) / 100)
        self.order: list[Item] = [case for group in self._waiting for case in group]

    def add(self, results: Sequence[Result]) -> None:
        """Take all the repeats of one case. A group with an error in it is passed over."""
        has_error = any(each.error for each in results)
        self._after[results[0].case.id] = None if has_error else mean_score(score_values(results))
        while self._waiting and all(case.id in self._after for case in self._waiting[0]):
            ids = [case.id for case in self._waiting.popleft()]
            if not self._test.is_worse and all(self._after[i] is not None for i in ids):
                self._counted += ids
                self._test.add(float(sum(map(self._change_of, ids))), len(ids))

    def stop_reason(self) -> str:
        return "the change is surely worse" if self._test.is_worse else ""

    def verdict(self, unasked: int, calls: str) -> GateResult:
        """Fail the run, which leaves this many questions unasked, and so saves these calls."""
        ids, allowed = self._counted, float(self._tolerance)
        before = 100 * sum(self._before[i] for i in ids) / len(ids)
        after = before + 100 * sum(map(self._change_of, ids)) / len(ids)
        by = f" by more than the {allowed:g} points allowed" if allowed else ""
        reasons = (
            f"stopped early, as it is surely worse than {self._against}{by}",
            f"on the first {pluralize(len(ids), 'question')}, Overall went from {percent(before)} "
            f"to {percent(after)}, which may overstate the drop",
            f"these broke: {listed([i for i in ids if self._change_of(i) < 0])}",
            f"{unasked} of {len(self.order)} questions were not asked, which saved {calls}",
            "for the whole run, record without stop-early",
        )
        return GateResult("failed", reasons)

    def _change_of(self, case_id: str) -> Share:
        return (self._after[case_id] or 0) - self._before[case_id]
