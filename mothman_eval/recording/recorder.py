"""Send many calls concurrently, with retries, and save each reply as it arrives."""

import itertools
import random
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from mothman_eval.core import Call
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording import RecordCall, RecordingOptions
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.client import Sender, open_client
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.failures import (
    RateLimited,
    RequestRefused,
    TransientError,
    Unreachable,
    all_refused_error,
)
from mothman_eval.recording.interrupts import signals_deferred
from mothman_eval.recording.locks import CassetteLocks
from mothman_eval.recording.rate_limiter import LONGEST_WAIT, NotSent, RateLimiter, backoff
from mothman_eval.storage import check_room
from mothman_eval.terminal import without_log_commands

T = TypeVar("T")
_INTERRUPTED = "the recording was interrupted"
_FAILED = "the recording has failed"
_MOST_RATE_LIMITS = 10
# Past this many, the server is taken to be down, and each call gets one attempt until it is back.
_MOST_FAILURES_IN_A_ROW = 8
_ROOM_FOR_A_REPLY = 64 * 1024
_SHORTEST_REPORTED_PAUSE = 5
_CALLS_PER_SPARE_THREAD = 8


def record(
    calls: Sequence[Call],
    cassettes: Cassettes,
    endpoint: Endpoint,
    options: RecordingOptions,
    on_progress: Callable[[int, int], None],
) -> dict[str, ReplyError]:
    """Record the calls, and return the errors by `Call.id`. A failed call stores nothing."""
    # Spare threads send while others save their replies. The limiter caps the calls in flight.
    threads = options.concurrency + options.concurrency // _CALLS_PER_SPARE_THREAD
    with _recording(cassettes, lambda call: endpoint, options, len(calls)) as recorder:
        on_progress(0, len(calls))
        jobs = [partial(recorder.record, call) for call in calls]
        failures = _run_all(jobs, threads, recorder.limiter, on_progress)
    return {call.id: each for call, each in zip(calls, failures, strict=True) if each}


def record_jobs(
    jobs: Sequence[Callable[[RecordCall], T]],
    cassettes: Cassettes,
    endpoint_of: Callable[[Call], Endpoint],
    options: RecordingOptions,
    on_progress: Callable[[int, int], None],
) -> list[T]:
    """Run jobs that come to their calls one by one, and record each as it is made."""
    with _recording(cassettes, endpoint_of, options, None) as recorder:

        def run(job: Callable[[RecordCall], T]) -> T:
            if (reason := recorder.limiter.halted) in (_FAILED, _INTERRUPTED):
                raise CancelledError(reason)
            return job(recorder.record)

        def show(done: int, total: int) -> None:
            if recorder.saved:
                on_progress(done, total)

        bound = [partial(run, job) for job in jobs]
        if options.concurrency > 1:
            return _run_all(bound, options.concurrency, recorder.limiter, show)
        results = []
        for job in bound:  # in this thread, since some apps work in no other
            results.append(job())
            show(len(results), len(jobs))
        return results


@contextmanager
def _recording(
    cassettes: Cassettes,
    endpoint_of: Callable[[Call], Endpoint],
    options: RecordingOptions,
    total: int | None,
) -> Iterator["_Recorder"]:
    limiter = RateLimiter(options.concurrency, options.budget)
    with (
        signals_deferred(lambda: _interrupt(limiter)),
        open_client() as send,
        closing(CassetteLocks(limiter.sleep)) as locks,
    ):
        recorder = _Recorder(send, cassettes, endpoint_of, options, limiter, locks)
        try:
            yield recorder
        finally:
            if limiter.halted in (_FAILED, _INTERRUPTED) and recorder.saved:
                of_all = f" of {total}" if total else ""
                _notify(f"Replies saved before the stop: {len(recorder.saved)}{of_all}.")


def _run_all(
    jobs: Sequence[Callable[[], T]],
    threads: int,
    limiter: RateLimiter,
    on_progress: Callable[[int, int], None],
) -> list[T]:
    # Calls in flight are paid for, so leaving the pool waits until they are saved.
    with ThreadPoolExecutor(threads) as pool:
        try:
            futures = list(map(pool.submit, jobs))
            for done, finished in enumerate(as_completed(futures), 1):
                if (error := finished.exception()) and not isinstance(error, CancelledError):
                    raise error
                if not limiter.halted:
                    on_progress(done, len(jobs))
        except BaseException:
            limiter.halt(_FAILED)
            raise
    return [each.result() for each in futures]


@dataclass
class _Recorder:
    send: Sender
    cassettes: Cassettes
    endpoint_of: Callable[[Call], Endpoint]
    options: RecordingOptions
    limiter: RateLimiter
    locks: CassetteLocks
    saved: list[Call] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    was_reached: bool = False
    failed_in_a_row: int = 0

    def record(self, call: Call) -> ReplyError | None:
        try:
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

    def _send_with_retries(self, call: Call) -> str:
        rate_limits, retries = itertools.count(1), itertools.count()
        last_error: TransientError | None = None
        with suppress(NotSent):
            while True:
                try:
                    return self._attempt(call)
                except RateLimited as error:
                    last_error = error
                    if next(rate_limits) == _MOST_RATE_LIMITS:
                        raise
                except TransientError as error:
                    last_error = error
                    self._wait_or_give_up(error, next(retries))
        raise last_error or NotSent(self.limiter.halted)

    def _attempt(self, call: Call) -> str:
        endpoint = self.endpoint_of(call)
        with self.limiter.turn() as turn:
            check_room(self.cassettes.folder, self.limiter.in_flight * _ROOM_FOR_A_REPLY)
            try:
                response = self.send(call, endpoint)
            except ReplyError as error:
                self.was_reached |= not isinstance(error, Unreachable)
                if isinstance(error, RateLimited):
                    self._slow_down(turn, error)
                elif isinstance(error, RequestRefused):
                    self._stop_if_all_are_refused(call, str(error))
                raise
            self.was_reached, self.failed_in_a_row = True, 0
            self.limiter.speed_up()
            return response

    def _slow_down(self, turn: int, limit: RateLimited) -> None:
        if (pause := self.limiter.slow_down(turn, limit.wait)) >= _SHORTEST_REPORTED_PAUSE:
            # repr() escapes any terminal control codes in the server's message.
            _notify(f"Waiting {pause:.0f} seconds for a rate limit: {str(limit)!r}")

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


def _interrupt(limiter: RateLimiter) -> None:
    limiter.halt(_INTERRUPTED)
    if limiter.in_flight:
        _notify(f"Saving the calls in flight ({limiter.in_flight}). Ctrl-C again gives them up.")


def _notify(notice: str) -> None:
    """Print a notice below the progress line, which on a terminal has no newline yet."""
    with suppress(OSError):  # after SIGHUP there is no terminal
        line_break = "\n" if sys.stderr.isatty() else ""
        print(line_break + without_log_commands(notice), file=sys.stderr, flush=True)
