"""The batch backend: it records the missing calls in batches, for one run at a time.

- A run that is killed, even while it submits, is picked up by the next. That finds the batch by its
  uploaded file, and allows the server ten seconds to list it.
- If a batch expires, is cancelled or partly fails, its replies are saved, and the other questions
  error. The same command then submits only those.
- More than 50,000 calls or 200 MB are split into several batches. If the server finds one too large
  for its queue, smaller ones are submitted, one at a time.
- If the prompt changes meanwhile, a later batch run on that model saves the old replies too.
- A live recording does not send calls that are in a batch, and says why.
- With `max-cost`, one call goes first, then 20 if there is no token limit, and then as many as
  there is money for. Each batch waits for the last, and a run sends at most five that the limit has
  cut short.
- The calls of an app or a scorer function cannot go in a batch, so their questions error, and
  nothing is sent live. `optimize` always calls live.
- The uploaded files stay in your account. The key `batch = true` only chooses the way to record,
  and starts no recording.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import cache
from time import sleep
from typing import ClassVar, TypeVar

from mothman_eval.core import Call
from mothman_eval.errors import ReplyError
from mothman_eval.recording import NotSent, OnCall, RecordCall
from mothman_eval.recording.batch.pending import BATCHES_FOLDER
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.live import LiveBackend
from mothman_eval.recording.locks import CassetteLocks
from mothman_eval.recording.notices import notify

T = TypeVar("T")
_NOT_IN_A_BATCH = (
    "not sent: your own code waits for this reply, so it cannot go in a batch. "
    "Record it without batch"
)


@dataclass(frozen=True)
class BatchBackend(LiveBackend):
    answers_at_once: ClassVar[bool] = False

    def fetch(self, calls: Sequence[Call], cassettes: Cassettes, on_done: OnCall) -> None:
        failures = self._record(calls, cassettes, waits=True)
        for call in calls:
            on_done(call, failures.get(call.id))

    def submit(self, calls: Sequence[Call], cassettes: Cassettes) -> None:
        """Submit the calls without waiting. A later `fetch` picks their batches up."""
        cassettes.check_writable(calls)
        self._record(calls, cassettes, waits=False)

    def run(
        self,
        jobs: Sequence[Callable[[RecordCall], T]],
        cassettes: Cassettes,
        on_done: Callable[[int, T], None],
    ) -> None:
        for number, job in enumerate(jobs):
            on_done(number, job(lambda call: NotSent(_NOT_IN_A_BATCH)))

    def _record(
        self, calls: Sequence[Call], cassettes: Cassettes, waits: bool
    ) -> dict[str, ReplyError]:
        from mothman_eval.recording.batch.queue import BatchQueue  # the SDK is slow to import
        from mothman_eval.recording.batch.service import BatchService
        from mothman_eval.recording.batch.tracker import BatchTracker
        from mothman_eval.recording.client import sdk_client, without_logs

        endpoints = {self.endpoint_of(call) for call in calls}
        tell = cache(notify)

        def wait_for_other(seconds: float) -> None:
            tell("Waiting for another run's batches in this folder.")
            sleep(seconds)

        folder = cassettes.folder / BATCHES_FOLDER
        with ExitStack() as stack:
            stack.enter_context(without_logs())
            locks = stack.enter_context(closing(CassetteLocks(wait_for_other)))
            stack.enter_context(locks.locked(folder))
            services = (BatchService(stack.enter_context(sdk_client(e)), e) for e in endpoints)
            trackers = {
                each.endpoint: BatchTracker(each, self.options.retries) for each in services
            }
            queue = BatchQueue(
                cassettes, lambda call: trackers[self.endpoint_of(call)], self.options, self.stream
            )
            queue.start(calls)
            if waits:
                queue.finish(self.purpose)
            with suppress(OSError):
                folder.rmdir()
        return queue.failures
