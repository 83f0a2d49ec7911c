"""Split calls into batches that the server and the budget allow, and wait for them to end."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from time import sleep
from typing import TextIO

from openai.types import Batch

from mothman_eval.core import Call
from mothman_eval.errors import MothmanError, ReplyError, pluralize
from mothman_eval.recording import CallBudget, NotSent, RecordingOptions
from mothman_eval.recording.batch.pending import PendingBatch, pending_batches
from mothman_eval.recording.batch.results import batch_errors, save_results
from mothman_eval.recording.batch.service import input_line
from mothman_eval.recording.batch.tracker import TOO_LARGE, BatchTracker, TooLarge
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.terminal import for_output, one_line

MOST_CALLS = 50_000
MOST_BYTES = 200_000_000
_FIRST_POLL, _LONGEST_POLL = 0.25, 30
# Each batch leaves some of the money that was held for it, but each may also take a day.
_MOST_BATCHES_AT_THE_LIMIT = 5
_LONGEST_CUSTOM_ID = "0" * 24
_ENDED = ("completed", "failed", "expired", "cancelled")


@dataclass
class BatchQueue:
    cassettes: Cassettes
    tracker_of: Callable[[Call], BatchTracker]
    options: RecordingOptions
    stream: TextIO
    failures: dict[str, ReplyError] = field(default_factory=dict)
    _wanted: set[str] = field(default_factory=set)
    _unsent: deque[Call] = field(default_factory=deque)
    _running: list[PendingBatch] = field(default_factory=list)
    _collected: list[PendingBatch] = field(default_factory=list)
    _most_calls: int | None = None
    """Set once the server has found a batch too large. From then on they go one at a time."""
    _waits_for_costs: bool = False
    _batches_at_the_limit: int = 0

    def start(self, calls: Sequence[Call]) -> None:
        """Pick up the batches of an earlier run, and submit the calls that those do not have."""
        wanted = {c.id: c for c in calls if self.options.replaces or not self.cassettes.has(c)}
        models, ids = {call.model for call in calls}, {call.id for call in calls}
        for batch in pending_batches(self.cassettes):
            if ids.isdisjoint(call.id for call in batch.calls):
                if batch.calls[0].model in models:
                    self._save_if_ended(batch)
            elif self._tracker(batch).was_submitted(batch):
                self._say(f"Picking up batch {batch.batch_id}.")
                self._running.append(batch)
        taken = {call.id for batch in self._running for call in batch.calls}
        self._wanted = set(wanted)
        self._unsent += (call for call in wanted.values() if call.id not in taken)
        # What an earlier run's batch costs is known only once it has ended.
        self._waits_for_costs = bool(self._running and self.options.budget.cost)
        self._submit_what_fits()

    def finish(self, purpose: str) -> None:
        total = len(self._unsent) + sum(len(batch.calls) for batch in self._running)
        pause, shown = _FIRST_POLL, ""
        while self._running:
            states = [(batch, self._tracker(batch).state_of(batch)) for batch in self._running]
            left = len(self._unsent) + sum(len(b.calls) - _count_done(s) for b, s in states)
            statuses = ", ".join(dict.fromkeys(s.status.replace("_", " ") for _, s in states))
            if (line := f"{purpose}: {total - left}/{total} calls, batch {statuses}") != shown:
                self._say(shown := line)
            for batch, state in states:
                if state.status in _ENDED:
                    self._running.remove(batch)
                    self._end(batch, state)
                    pause = _FIRST_POLL
            self._submit_what_fits()
            if self._running:
                sleep(pause)
                pause = min(1.5 * pause, _LONGEST_POLL)
        # Not sooner, or a killed `record=all` would submit the collected ones again.
        for batch in self._collected:
            batch.remove()

    def _save_if_ended(self, batch: PendingBatch) -> None:
        """Save the replies of another prompt's batch, which are paid for all the same."""
        tracker = self._tracker(batch)
        # With `record=all`, a prompt set that is yet to come would submit its calls again.
        if batch.batch_id and batch.server == tracker.server and not self.options.replaces:
            with suppress(MothmanError):
                if (state := tracker.state_of(batch)).status in _ENDED:
                    self._save(batch, state, replace(self.options, budget=CallBudget()))
                    batch.remove()

    def _submit_what_fits(self) -> None:
        while self._unsent and not (self._running and (self._most_calls or self._waits_for_costs)):
            calls, objection = self._next_calls()
            self._waits_for_costs = bool(objection)
            self._batches_at_the_limit += bool(calls and objection)
            if calls:
                self._submit(calls)
            is_stuck = not (calls or self._running)
            if is_stuck or (objection and self._batches_at_the_limit >= _MOST_BATCHES_AT_THE_LIMIT):
                self._give_up(objection)

    def _next_calls(self) -> tuple[list[Call], str]:
        """Take as many calls as one batch and the budget allow, and say why the budget said no."""
        budget, first, size = self.options.budget, self._unsent[0], 0
        address, prices = self.tracker_of(first).service.endpoint.base_url, self.options.prices
        calls: list[Call] = []
        while self._unsent and len(calls) < (self._most_calls or MOST_CALLS):
            call = self._unsent[0]
            size += len(input_line(_LONGEST_CUSTOM_ID, call))
            is_alike = (call.model, call.path) == (first.model, first.path)
            if calls and (size > MOST_BYTES or not is_alike):
                break
            if objection := budget.stop_reason or (
                budget.cost and budget.cost.objection_to(call, prices, address, is_batch=True)
            ):
                return calls, objection
            budget.sent += 1
            calls.append(self._unsent.popleft())
        return calls, ""

    def _submit(self, calls: Sequence[Call]) -> None:
        tracker = self.tracker_of(calls[0])
        batch = PendingBatch.of(calls, self.cassettes, tracker.server, self.options.replaces)
        try:
            tracker.submit(batch)
        except TooLarge as error:
            self._split(batch, str(error))
            return
        self._running.append(batch)
        self._say(
            f"Submitted batch {batch.batch_id}, of {pluralize(len(calls), 'call')}. It may "
            "take a day. You can stop this run: the same command picks the batch up."
        )

    def _end(self, batch: PendingBatch, state: Batch) -> None:
        errors = batch_errors(state, self._tracker(batch).service.endpoint)
        is_too_large = state.status == "failed" and TOO_LARGE.search(errors.lower())
        if is_too_large and not state.output_file_id:
            batch.remove()
            self._split(batch, errors)
        else:
            self.failures |= self._save(batch, state, self.options)
            self._collected.append(batch)

    def _save(
        self, batch: PendingBatch, state: Batch, options: RecordingOptions
    ) -> dict[str, ReplyError]:
        tracker = self._tracker(batch)
        lines, endpoint = tracker.results_of(batch, state), tracker.service.endpoint
        return save_results(batch, state, lines, self.cassettes, endpoint, options)

    def _split(self, batch: PendingBatch, why: str) -> None:
        """Queue the calls of a batch that was too large again. Nothing was billed for it."""
        budget = self.options.budget
        budget.sent = max(budget.sent - len(batch.calls), 0)
        if budget.cost:
            for call in batch.calls:
                budget.cost.release(call)
        self._batches_at_the_limit = 0
        self._unsent.extendleft(call for call in reversed(batch.calls) if call.id in self._wanted)
        if len(batch.calls) == 1 and self._most_calls == 1 and not self._running:
            self._give_up(f"the server takes no batch now ({why})")
            return
        self._most_calls = min(max(len(batch.calls) // 2, 1), self._most_calls or MOST_CALLS)
        self._say(f"The batch was too large. Trying {self._most_calls:,} at a time.")

    def _give_up(self, reason: str) -> None:
        self.failures |= {call.id: NotSent(f"not sent: {reason}") for call in self._unsent}
        self._unsent.clear()

    def _tracker(self, batch: PendingBatch) -> BatchTracker:
        return self.tracker_of(batch.calls[0])

    def _say(self, line: str) -> None:
        print(for_output(one_line(line)), file=self.stream, flush=True)


def _count_done(state: Batch) -> int:
    counts = state.request_counts
    return (counts.completed or 0) + (counts.failed or 0) if counts else 0
