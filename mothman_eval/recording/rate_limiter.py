"""The rate limiter. All threads share it, so one call that hits a limit slows them all."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mothman_eval.recording import CallBudget, NotSent

LONGEST_WAIT = 120
_FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 16
# With the backoff, this outlasts a limit per minute.
_MOST_PAUSES_IN_A_ROW = 12


def backoff(earlier_waits: int) -> float:
    return float(min(_FIRST_WAIT * 2**earlier_waits, _LONGEST_BACKOFF))


class RateLimiter:
    """On a rate limit, pauses all calls and halves the concurrency. Each reply raises it again."""

    def __init__(
        self, concurrency: int, budget: CallBudget, stop_reason: Callable[[], str] = str
    ) -> None:
        self._concurrency = concurrency
        self._budget, self._stop_reason = budget, stop_reason
        self._changed = threading.Condition()
        self._window = float(concurrency)
        self._resume_at = 0.0
        self._pauses = self._pauses_in_a_row = 0
        self.in_flight = 0
        self.halted: str | None = None

    @contextmanager
    def turn(self, objection: Callable[[], str] = str) -> Iterator[int]:
        """Wait until a call may be sent. Yield the number of pauses so far, for `slow_down`.

        `objection` is asked last. If it gives a reason even with no call in flight, all calls halt.
        """
        with self._changed:
            while True:
                if reason := self._stop_reason() or self._budget.stop_reason:
                    self.halt(reason)
                self.raise_if_halted()
                pause = self._resume_at - time.monotonic()
                if pause <= 0 and self.in_flight < int(self._window):
                    if not (reason := objection()):
                        break
                    if not self.in_flight:
                        self.halt(reason)
                        continue
                self._changed.wait(pause if pause > 0 else None)
            self.in_flight += 1
            self._budget.sent += 1
            pauses = self._pauses
        try:
            yield pauses
        finally:
            with self._changed:
                self.in_flight -= 1
                self._changed.notify_all()

    def lower_concurrency(self, turn: int) -> int | None:
        """Halve the calls in flight for good. Return the new number, or None if it was 1."""
        with self._changed:
            if turn == self._pauses:
                if self._concurrency == 1:
                    return None
                self._pauses += 1
                self._concurrency = max(min(self._concurrency, self.in_flight) // 2, 1)
                self._window = min(self._window, self._concurrency)
            return self._concurrency

    def speed_up(self) -> None:
        with self._changed:
            self._pauses_in_a_row = 0
            self._window = min(self._window + 1 / self._window, self._concurrency)

    def slow_down(self, turn: int, retry_after: float | None) -> float:
        """Pause all calls. Return the wait, or 0 if a call sent with this one began the pause."""
        with self._changed:
            is_new = turn == self._pauses
            wait = retry_after or 0.0
            if is_new:
                own_wait = backoff(self._pauses_in_a_row)
                # A server may round its wait down to 0, and do so again and again.
                wait = own_wait if retry_after is None else max(wait, own_wait / 8)
                self._pauses += 1
                self._pauses_in_a_row += 1
                self._window = max(self._window / 2, 1)
            if wait > LONGEST_WAIT:
                self.halt(f"the server asks for a wait of {wait:,.0f} seconds")
            elif self._pauses_in_a_row >= _MOST_PAUSES_IN_A_ROW:
                self.halt("the server's rate limit did not lift")
            self._resume_at = max(self._resume_at, time.monotonic() + wait)
            return wait if is_new and not self.halted else 0.0

    def sleep(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.halted, seconds)
            self.raise_if_halted()

    def halt(self, reason: str) -> None:
        """Stop new calls. Those in flight finish, since they are paid for."""
        with self._changed:
            self.halted = self.halted or reason
            self._changed.notify_all()

    def raise_if_halted(self) -> None:
        if self.halted:
            raise NotSent(self.halted)
