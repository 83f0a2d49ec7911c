"""Get the replies to many requests, and save each as it arrives."""

import itertools
import random
import re
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from dataclasses import dataclass, field

from mothman_eval.ci_logs import without_log_commands
from mothman_eval.core.request import Request
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.model.claims import Claims
from mothman_eval.model.client import Call, calling
from mothman_eval.model.endpoint import Endpoint
from mothman_eval.model.failures import RateLimited, Refused, Transient, Unreachable, refused_alike
from mothman_eval.model.interrupts import signals_deferred
from mothman_eval.model.pace import LONGEST_WAIT, Allowance, NotSent, Pace, backoff
from mothman_eval.storage import check_room

_INTERRUPTED = "the recording was interrupted"
_FAILED = "the recording has failed"
_MOST_RATE_LIMITS = 10
# Past this many, the server is taken to be down, and a question gets one attempt until it is back.
_FAILED_IN_A_ROW = 8
_ROOM_FOR_A_REPLY = 64 * 1024
_PAUSE_WORTH_TELLING = 5
_CALLS_TO_A_SPARE_THREAD = 8


@dataclass(frozen=True)
class Rules:
    concurrency: int = 1
    retries: int = 0
    replaces: bool = False
    """Whether a request that has a cassette is sent again."""
    allowance: Allowance = field(default_factory=Allowance)


def record(
    requests: Sequence[Request],
    cassettes: Cassettes,
    endpoint: Endpoint,
    rules: Rules,
    on_progress: Callable[[int, int], None],
) -> dict[str, ReplyError]:
    """Returns why each failed call failed, by `Request.call`. A failed call stores nothing."""
    failures: dict[str, ReplyError] = {}
    pace = Pace(rules.concurrency, rules.allowance)
    # A spare thread takes the turn of one that is saving its reply. The pace limits the calls.
    threads = rules.concurrency + rules.concurrency // _CALLS_TO_A_SPARE_THREAD
    with (
        signals_deferred(lambda: _interrupt(pace)),
        calling(endpoint) as call,
        closing(Claims(pace.sleep)) as claims,
        ThreadPoolExecutor(threads) as pool,
    ):
        recorder = _Recorder(call, cassettes, endpoint, rules, pace, claims)
        try:
            on_progress(0, len(requests))
            calls = {pool.submit(recorder.record, request): request for request in requests}
            for done, finished in enumerate(as_completed(calls), 1):
                if failure := finished.result():
                    failures[calls[finished].call] = failure
                if not pace.halted:
                    on_progress(done, len(requests))
        finally:
            was_cut_short = pace.halted in (_FAILED, _INTERRUPTED)
            pace.halt(_FAILED)
            pool.shutdown()  # calls in flight are paid for, so this waits until they are saved
            if was_cut_short and recorder.saved:
                _tell(f"Replies saved before the stop: {len(recorder.saved)} of {len(requests)}.")
    return failures


@dataclass
class _Recorder:
    call: Call
    cassettes: Cassettes
    endpoint: Endpoint
    rules: Rules
    pace: Pace
    claims: Claims
    saved: list[Request] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)
    was_reached: bool = False
    failed_in_a_row: int = 0

    def record(self, request: Request) -> ReplyError | None:
        try:
            with self.claims.claimed(self.cassettes.path_of(request)):
                if self._is_wanted(request):
                    response = self._response(request)
                    if self._is_wanted(request):  # another machine may share the folder
                        self.cassettes.save(request, response)
                        self.saved.append(request)
        except NotSent as reason:
            return NotSent(f"not sent: {reason}")
        except ReplyError as error:
            return type(error)(f"the call failed: {error}")
        except BaseException:
            self.pace.halt(_FAILED)
            raise
        return None

    def _is_wanted(self, request: Request) -> bool:
        return self.rules.replaces or not self.cassettes.has(request)

    def _response(self, request: Request) -> str:
        rate_limits, faults = itertools.count(1), itertools.count()
        fault: Transient | None = None
        with suppress(NotSent):
            while True:
                try:
                    return self._attempt(request)
                except RateLimited as error:
                    fault = error
                    if next(rate_limits) == _MOST_RATE_LIMITS:
                        raise
                except Transient as error:
                    fault = error
                    self._wait_or_give_up(error, next(faults))
        raise fault or NotSent(self.pace.halted)

    def _attempt(self, request: Request) -> str:
        with self.pace.turn() as turn:
            check_room(self.cassettes.folder, self.pace.in_flight * _ROOM_FOR_A_REPLY)
            try:
                response = self.call(request)
            except ReplyError as error:
                self.was_reached |= not isinstance(error, Unreachable)
                if isinstance(error, RateLimited):
                    self._slow_down(turn, error)
                elif isinstance(error, Refused):
                    self._stop_if_all_are_refused(request, str(error))
                raise
            self.was_reached, self.failed_in_a_row = True, 0
            self.pace.speed_up()
            return response

    def _slow_down(self, turn: int, limit: RateLimited) -> None:
        if (pause := self.pace.slow_down(turn, limit.wait)) >= _PAUSE_WORTH_TELLING:
            # Quoted so, the server's words cannot steer a terminal.
            _tell(f"Waiting {pause:.0f} seconds for a rate limit: {str(limit)!r}")

    def _stop_if_all_are_refused(self, request: Request, said: str) -> None:
        """Servers have many words for a request that they will never take."""
        self.refusals.append(kind := re.sub(r"\d+", "", said))
        has_worked = self.cassettes.folder_of(request.setup).exists()
        if not has_worked and self.refusals.count(kind) >= _FAILED_IN_A_ROW:
            raise refused_alike(_FAILED_IN_A_ROW, said, self.endpoint)

    def _wait_or_give_up(self, fault: Transient, retried: int) -> None:
        # The jitter keeps calls that failed together from coming back together.
        wait = backoff(retried) * random.uniform(0.75, 1) if fault.wait is None else fault.wait
        is_last = retried >= self.rules.retries or self.failed_in_a_row >= _FAILED_IN_A_ROW
        if isinstance(fault, Unreachable) and (is_last or not self.was_reached):
            raise MothmanError(str(fault))
        if is_last or wait > LONGEST_WAIT:
            self.failed_in_a_row += 1
            raise fault
        self.pace.sleep(wait)


def _interrupt(pace: Pace) -> None:
    pace.halt(_INTERRUPTED)
    if pace.in_flight:
        _tell(f"Saving the calls in flight ({pace.in_flight}). Ctrl-C again gives them up.")


def _tell(notice: str) -> None:
    """Below the line of progress, which a terminal keeps open."""
    with suppress(OSError):  # after SIGHUP there is no terminal
        print(
            "\n" * sys.stderr.isatty() + without_log_commands(notice), file=sys.stderr, flush=True
        )
