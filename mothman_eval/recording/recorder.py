"""Send many calls concurrently, with retries, and save each reply as it arrives.

- After Ctrl-C, SIGTERM or SIGHUP, the calls in flight are awaited and saved. A second signal gives
  them up.
- After SIGKILL or a power cut they are lost, with the replies that were being saved, and are sent
  again next time. Together those are at most a quarter more than `concurrency`. A hidden `.tmp`
  file may be left, which nothing reads.
- No call is sent unless the folder can be written, and has 64 KiB free for each call in flight. If
  a write fails all the same, that reply is lost and the recording stops.
- Two recordings into one folder leave every file whole. On Linux and macOS, with one user and one
  temporary folder, they share what is missing, and no reply is paid for twice.
"""

import itertools
import random
import re
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import TypeVar

from mothman_eval.core import Call
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording import NotSent, OnCall, RecordCall, RecordingOptions, ignore
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.client import Sender, open_client
from mothman_eval.recording.completion import Response
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.failures import (
    ContextFull,
    ModelLoading,
    NoReply,
    NoResponse,
    RateLimited,
    RequestRefused,
    TransientError,
    Unreachable,
    all_refused_error,
)
from mothman_eval.recording.interrupts import signals_deferred
from mothman_eval.recording.locks import CassetteLocks
from mothman_eval.recording.notices import Notices
from mothman_eval.recording.rate_limiter import LONGEST_WAIT, RateLimiter, backoff
from mothman_eval.recording.received import checked_response, receipt_of
from mothman_eval.storage import check_room

T = TypeVar("T")
_INTERRUPTED = "the recording was interrupted"
_FAILED = "the recording has failed"
_MOST_RATE_LIMITS = 10
# Past this many, the server is taken to be down, and each call gets one attempt until it is back.
_MOST_FAILURES_IN_A_ROW = 8
_ROOM_FOR_A_REPLY = 64 * 1024
_SHORTEST_REPORTED_PAUSE = 5
_LONGEST_POLL = 2
_CALLS_PER_SPARE_THREAD = 4


def most_unsaved_replies(concurrency: int) -> int:
    """Return how many replies can be paid for and not yet saved: one for each recording thread."""
    # Spare threads send while others save their replies. The limiter caps the calls in flight.
    return concurrency + concurrency // _CALLS_PER_SPARE_THREAD


def record(
    calls: Sequence[Call],
    cassettes: Cassettes,
    endpoint_of: Callable[[Call], Endpoint],
    options: RecordingOptions,
    on_done: OnCall,
    on_progress: Callable[[int, int], None] = ignore,
) -> None:
    """Record the calls, and tell `on_done` of each. A failed call stores nothing."""
    threads = most_unsaved_replies(options.concurrency)
    with _recording(cassettes, endpoint_of, options, len(calls)) as recorder:
        on_progress(0, len(calls))
        jobs = [partial(recorder.record, call) for call in calls]
        _run_all(jobs, threads, recorder, lambda n, error: on_done(calls[n], error), on_progress)


def record_jobs(
    jobs: Sequence[Callable[[RecordCall], T]],
    cassettes: Cassettes,
    endpoint_of: Callable[[Call], Endpoint],
    options: RecordingOptions,
    on_done: Callable[[int, T], None],
    on_progress: Callable[[int, int], None],
) -> None:
    """Run jobs that come to their calls one by one, and record each as it is made."""
    with _recording(cassettes, endpoint_of, options, None) as recorder:

        def run(job: Callable[[RecordCall], T]) -> T:
            if (reason := recorder.limiter.halted) in (_FAILED, _INTERRUPTED):
                raise CancelledError(reason)
            return job(recorder.record)

        def show(done: int, total: int) -> None:
            if recorder.saved and not recorder.limiter.halted:
                on_progress(done, total)

        bound = [partial(run, job) for job in jobs]
        if options.concurrency > 1:
            _run_all(bound, options.concurrency, recorder, on_done, show)
            return
        for number, job in enumerate(bound):  # in this thread, since some apps work in no other
            on_done(number, job())
            show(number + 1, len(jobs))


@contextmanager
def _recording(
    cassettes: Cassettes,
    endpoint_of: Callable[[Call], Endpoint],
    options: RecordingOptions,
    total: int | None,
) -> Iterator["_Recorder"]:
    limiter = RateLimiter(options.concurrency, options.budget, options.stop_reason)
    notices = Notices()
    with (
        signals_deferred(lambda: _interrupt(limiter, notices)),
        open_client() as send,
        closing(CassetteLocks(limiter.sleep)) as locks,
    ):
        recorder = _Recorder(send, cassettes, endpoint_of, options, limiter, locks, notices)
        try:
            yield recorder
        finally:
            if limiter.halted in (_FAILED, _INTERRUPTED) and recorder.saved:
                of_all = f" of {total}" if total else ""
                notices.add(f"Replies saved before the stop: {len(recorder.saved)}{of_all}.")


def _run_all(
    jobs: Sequence[Callable[[], T]],
    threads: int,
    recorder: "_Recorder",
    on_done: Callable[[int, T], None],
    on_progress: Callable[[int, int], None],
) -> None:
    # Calls in flight are paid for, so leaving the pool waits until they are saved.
    with ThreadPoolExecutor(threads) as pool:
        try:
            numbers = {pool.submit(job): number for number, job in enumerate(jobs)}
            for done, finished in enumerate(as_completed(numbers), 1):
                with suppress(CancelledError), recorder.notices.held():
                    on_done(numbers[finished], finished.result())
                if not recorder.limiter.halted:
                    on_progress(done, len(jobs))
        except BaseException:
            recorder.limiter.halt(_FAILED)
            raise
    for each in numbers:
        each.result()  # raises if it was cancelled


@dataclass
class _Recorder:
    send: Sender
    cassettes: Cassettes
    endpoint_of: Callable[[Call], Endpoint]
    options: RecordingOptions
    limiter: RateLimiter
    locks: CassetteLocks
    notices: Notices
    saved: list[Call] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    told: set[str] = field(default_factory=set)
    was_reached: bool = False
    failed_in_a_row: int = 0

    def record(self, call: Call) -> ReplyError | None:
        try:
            self.limiter.raise_if_halted()
            with self.locks.locked(self.cassettes.path_of(call)):
                if self._is_wanted(call):
                    response = self._send_with_retries(call)
                    if self._is_wanted(call):  # another machine may share the folder
                        self.cassettes.save(call, response)
                        self.saved.append(call)
        except NotSent as reason:
            return NotSent(f"not sent: {reason}")
        except ReplyError as error:
            return type(error)(f"the call failed: {error}")
        except BaseException:
            self.limiter.halt(_FAILED)
            raise
        return None

    def _is_wanted(self, call: Call) -> bool:
        return self.options.replaces or not self.cassettes.has(call)

    def _send_with_retries(self, call: Call) -> Response:
        rate_limits, retries, polls = itertools.count(1), itertools.count(), itertools.count()
        endpoint, start = self.endpoint_of(call), time.monotonic()
        last_error: TransientError | None = None
        with suppress(NotSent):
            while True:
                try:
                    return self._attempt(call, endpoint)
                except RateLimited as error:
                    last_error = error
                    if next(rate_limits) == _MOST_RATE_LIMITS:
                        raise
                except ModelLoading as error:
                    last_error = error
                    self._wait_for_model(error, endpoint, time.monotonic() - start, next(polls))
                except ContextFull as error:
                    last_error = error
                except TransientError as error:
                    last_error = error
                    self._wait_or_give_up(error, next(retries))
        raise last_error or NotSent(self.limiter.halted)

    def _attempt(self, call: Call, endpoint: Endpoint) -> Response:
        limit, prices = self.options.budget.cost, self.options.prices

        def objection() -> str:
            return limit.objection_to(call, prices, endpoint.base_url) if limit else ""

        with self.limiter.turn(objection) as turn:
            check_room(self.cassettes.folder, self.limiter.in_flight * _ROOM_FOR_A_REPLY)
            try:
                status, headers, body, seconds = self.send(call, endpoint)
                response, reply = checked_response(call, status, headers, body, endpoint)
            except ReplyError as error:
                if limit:
                    limit.release(call, may_be_billed=isinstance(error, NoResponse | NoReply))
                raise self._noted(error, call, turn) from None
            # Pricing waits until the turn is over, unless the next call depends on it.
            receipt = cache(partial(receipt_of, response, reply, call.model, endpoint, seconds))
            if limit:
                limit.settle(call, replace(reply, receipt=receipt()), prices)
            self.was_reached, self.failed_in_a_row = True, 0
            self.limiter.speed_up()
        return response._replace(receipt=receipt())

    def _noted(self, error: ReplyError, call: Call, turn: int) -> ReplyError:
        """Act on a failure for the sake of the other calls, and return the error to raise."""
        self.was_reached |= not isinstance(error, Unreachable)
        if isinstance(error, RateLimited):
            if (pause := self.limiter.slow_down(turn, error.wait)) >= _SHORTEST_REPORTED_PAUSE:
                # repr() escapes any terminal control codes in the server's message.
                self.notices.add(f"Waiting {pause:.0f} seconds for a rate limit: {str(error)!r}")
        elif isinstance(error, ContextFull):
            if not (concurrency := self.limiter.lower_concurrency(turn)):
                return TransientError(str(error), error.wait)
            self._tell_once(f"The server's context is full. Calls in flight are now {concurrency}.")
        elif isinstance(error, RequestRefused):
            self._stop_if_all_are_refused(call, str(error))
        return error

    def _wait_for_model(
        self, error: ModelLoading, endpoint: Endpoint, waited: float, polls: int
    ) -> None:
        if waited > endpoint.timeout:
            raise MothmanError(
                f"The server at {endpoint.address} is still loading its model after "
                f"{endpoint.timeout:g} seconds ({error}). Run again once it is ready."
            )
        self._tell_once("Waiting for the server to load its model.")
        self.limiter.sleep(min(max(error.wait or 0, backoff(min(polls, 9))), _LONGEST_POLL))

    def _tell_once(self, notice: str) -> None:
        if notice not in self.told:
            self.told.add(notice)
            self.notices.add(notice)

    def _stop_if_all_are_refused(self, call: Call, message: str) -> None:
        """Stop if a new setup's calls are refused alike. Servers word such errors in many ways."""
        self.refusals.append(kind := re.sub(r"\d+", "", message))
        has_worked = (
            bool(self.saved) if call.is_whole else self.cassettes.folder_of(call.setup).exists()
        )
        if not has_worked and self.refusals.count(kind) >= _MOST_FAILURES_IN_A_ROW:
            raise all_refused_error(_MOST_FAILURES_IN_A_ROW, message, self.endpoint_of(call))

    def _wait_or_give_up(self, error: TransientError, retried: int) -> None:
        # The jitter keeps calls that failed together from coming back together.
        wait = backoff(retried) * random.uniform(0.75, 1) if error.wait is None else error.wait
        is_last = retried >= self.options.retries or self.failed_in_a_row >= _MOST_FAILURES_IN_A_ROW
        if isinstance(error, Unreachable) and (is_last or not self.was_reached):
            raise MothmanError(str(error))
        if is_last or wait > LONGEST_WAIT:
            self.failed_in_a_row += 1
            raise error
        self.limiter.sleep(wait)


def _interrupt(limiter: RateLimiter, notices: Notices) -> None:
    limiter.halt(_INTERRUPTED)
    if count := limiter.in_flight:
        notices.add(f"Saving the calls in flight ({count}). Ctrl-C again gives them up.")
