"""Split calls into batches, submit each exactly once, and wait for them to end."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from time import sleep
from typing import TextIO, TypeVar

from openai.types import Batch

from mothman_eval.core import Call
from mothman_eval.errors import MothmanError, ReplyError, pluralize
from mothman_eval.recording import NotSent, RecordingOptions
from mothman_eval.recording.batch.pending import PendingBatch, pending_batches
from mothman_eval.recording.batch.results import batch_errors, batch_price, save_results
from mothman_eval.recording.batch.service import BatchService, Declined, input_line
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.failures import TransientError
from mothman_eval.recording.rate_limiter import LONGEST_WAIT, backoff
from mothman_eval.storage import display_path
from mothman_eval.terminal import for_output, one_line

T = TypeVar("T")
MOST_CALLS = 50_000
MOST_BYTES = 200_000_000
FIRST_POLL = 0.25
_LONGEST_POLL = 30
_LONGEST_CUSTOM_ID = "0" * 24
_ENDED = ("completed", "failed", "expired", "cancelled")
_TOO_LARGE = re.compile(
    r"token.limit.exceeded|enqueued token|too.large|too.many.(requests in|tasks|lines)"
    r"|(request|size|line).limit.exceeded|maximum.{0,20}(size|requests)"
)


@dataclass
class BatchQueue:
    cassettes: Cassettes
    service_of: Callable[[Call], BatchService]
    options: RecordingOptions
    stream: TextIO
    failures: dict[str, ReplyError] = field(default_factory=dict)
    _wanted: set[str] = field(default_factory=set)
    _unsent: deque[Call] = field(default_factory=deque)
    _running: list[PendingBatch] = field(default_factory=list)
    _collected: list[PendingBatch] = field(default_factory=list)
    _most_calls: int | None = None
    """Set once the server has found a batch too large. From then on they go one at a time."""
    _waits_for_earlier: bool = False

    def start(self, calls: Sequence[Call]) -> None:
        """Pick up the batches of an earlier run, and submit the calls that those do not have."""
        wanted = {c.id: c for c in calls if self.options.replaces or not self.cassettes.has(c)}
        models, ids = {call.model for call in calls}, {call.id for call in calls}
        for batch in pending_batches(self.cassettes):
            if batch.calls[0].model not in models or not self._was_submitted(batch):
                continue
            if any(call.id in ids for call in batch.calls):
                self._say(f"Picking up batch {batch.batch_id}.")
                self._running.append(batch)
            elif (state := self._state_of(batch)).status in _ENDED:
                self._collect(batch, state)  # of another prompt, and paid for all the same
        taken = {call.id for batch in self._running for call in batch.calls}
        self._unsent += (call for call in wanted.values() if call.id not in taken)
        # What an earlier run's batch costs is known only once it has ended.
        self._waits_for_earlier = bool(self._running and self.options.budget.cost)
        self._wanted = set(wanted)
        self._submit_what_fits()

    def finish(self, purpose: str) -> None:
        total = len(self._unsent) + sum(len(batch.calls) for batch in self._running)
        pause, shown = FIRST_POLL, ""
        while self._running:
            states = [(batch, self._state_of(batch)) for batch in self._running]
            left = len(self._unsent) + sum(len(b.calls) - _count_done(s) for b, s in states)
            statuses = ", ".join(dict.fromkeys(s.status.replace("_", " ") for _, s in states))
            if (line := f"{purpose}: {total - left}/{total} calls, batch {statuses}") != shown:
                self._say(shown := line)
            for batch, state in states:
                if state.status in _ENDED:
                    self._running.remove(batch)
                    self._end(batch, state)
                    pause = FIRST_POLL
            self._submit_what_fits()
            if self._running:
                sleep(pause)
                pause = min(1.5 * pause, _LONGEST_POLL)
        # Not sooner, or a killed `record=all` would submit the collected ones again.
        for batch in self._collected:
            batch.remove()

    def _submit_what_fits(self) -> None:
        while self._unsent and not (
            self._running and (self._most_calls or self._waits_for_earlier)
        ):
            self._waits_for_earlier = False
            calls, objection = self._next_calls()
            if calls:
                self._submit(PendingBatch.of(calls, self.cassettes))
            elif self._running:
                return
            else:
                self._give_up(objection)

    def _next_calls(self) -> tuple[list[Call], str]:
        """Take as many calls as one batch and the budget allow, and say why the budget said no."""
        budget, first, size = self.options.budget, self._unsent[0], 0
        price_of = batch_price(self.options, self.service_of(first).endpoint)
        calls: list[Call] = []
        while self._unsent and len(calls) < (self._most_calls or MOST_CALLS):
            call = self._unsent[0]
            size += len(input_line(_LONGEST_CUSTOM_ID, call))
            if calls and (
                size > MOST_BYTES or (call.model, call.path) != (first.model, first.path)
            ):
                break
            if budget.stop_reason:
                return calls, budget.stop_reason
            if budget.cost and not budget.cost.hold(call, price_of):
                return calls, budget.cost.reason
            budget.sent += 1
            calls.append(self._unsent.popleft())
        return calls, ""

    def _submit(self, batch: PendingBatch) -> None:
        service, is_unsure = self.service_of(batch.calls[0]), False

        def create() -> str:
            nonlocal is_unsure
            # A request that got no answer may have made the batch all the same.
            if is_unsure and (found := service.find(batch.file_id)):
                return found
            is_unsure = True
            try:
                return service.create(batch.file_id, batch.calls[0].path)
            except Declined:
                is_unsure = False
                raise

        try:
            batch.file_id = self._with_retries(partial(service.upload, batch.by_custom_id))
            batch.save()
            batch.batch_id = self._with_retries(create)
        except Declined as error:
            if is_unsure:
                raise _kept(error, batch) from None
            batch.remove()
            if error.response.status == 413 or _TOO_LARGE.search(error.response.details):
                self._split(batch, str(error).rstrip("."))
                return
            hint = " If it has no Batch API, record without batch."
            raise MothmanError(f"{error}{hint * (error.response.status in (404, 405))}") from None
        batch.save()
        self._running.append(batch)
        self._say(
            f"Submitted batch {batch.batch_id}, of {pluralize(len(batch.calls), 'call')}. It may "
            "take a day. You can stop this run: the same command picks the batch up."
        )

    def _was_submitted(self, batch: PendingBatch) -> bool:
        """Find out whether a run that was killed on submitting this batch got that far."""
        if not batch.batch_id:
            service = self.service_of(batch.calls[0])
            batch.batch_id = self._about(batch, partial(service.find, batch.file_id))
            if batch.batch_id:
                batch.save()
            else:
                batch.remove()
        return bool(batch.batch_id)

    def _state_of(self, batch: PendingBatch) -> Batch:
        return self._about(batch, partial(self.service_of(batch.calls[0]).retrieve, batch.batch_id))

    def _end(self, batch: PendingBatch, state: Batch) -> None:
        errors = batch_errors(state, self.service_of(batch.calls[0]).endpoint)
        if (
            state.status == "failed"
            and _TOO_LARGE.search(errors.lower())
            and not state.output_file_id
        ):
            batch.remove()
            self._split(batch, errors)
        else:
            self._collect(batch, state)

    def _collect(self, batch: PendingBatch, state: Batch) -> None:
        service = self.service_of(batch.calls[0])
        if state.request_counts and state.request_counts.completed and not state.output_file_id:
            raise _kept(MothmanError(f"Batch {batch.batch_id} has no file of results yet."), batch)
        files = filter(None, (state.output_file_id, state.error_file_id))
        lines = [
            line
            for each in files
            for line in self._about(batch, partial(service.output_lines, each))
        ]
        self.failures |= save_results(
            batch, state, lines, self.cassettes, service.endpoint, self.options
        )
        self._collected.append(batch)

    def _split(self, batch: PendingBatch, why: str) -> None:
        """Queue the calls of a batch that was too large again. Nothing was billed for it."""
        budget = self.options.budget
        budget.sent = max(budget.sent - len(batch.calls), 0)
        if budget.cost:
            for call in batch.calls:
                budget.cost.release(call)
        self._unsent.extendleft(call for call in reversed(batch.calls) if call.id in self._wanted)
        if len(batch.calls) == 1 and self._most_calls == 1 and not self._running:
            self._give_up(f"the server takes no batch now ({why})")
            return
        self._most_calls = min(max(len(batch.calls) // 2, 1), self._most_calls or MOST_CALLS)
        self._say(
            f"The batch was too large. Trying {pluralize(self._most_calls, 'call')} at a time."
        )

    def _give_up(self, reason: str) -> None:
        self.failures |= {call.id: NotSent(f"not sent: {reason}") for call in self._unsent}
        self._unsent.clear()

    def _about(self, batch: PendingBatch, request: Callable[[], T]) -> T:
        try:
            return self._with_retries(request)
        except MothmanError as error:
            raise _kept(error, batch) from None

    def _with_retries(self, request: Callable[[], T]) -> T:
        retried = 0
        while True:
            try:
                return request()
            except TransientError as error:
                if retried == self.options.retries:
                    raise MothmanError(f"The Batch API failed: {str(error).rstrip('.')}.") from None
                sleep(min(backoff(retried) if error.wait is None else error.wait, LONGEST_WAIT))
                retried += 1

    def _say(self, line: str) -> None:
        print(for_output(one_line(line)), file=self.stream, flush=True)


def _count_done(state: Batch) -> int:
    counts = state.request_counts
    return (counts.completed or 0) + (counts.failed or 0) if counts else 0


def _kept(error: MothmanError, batch: PendingBatch) -> MothmanError:
    return MothmanError(
        f"{error} Run again to pick the batch up, or give it up by deleting "
        f"{display_path(batch.path)}."
    )
