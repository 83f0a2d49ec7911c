"""When the next call may go out. All threads share it, so a rate limit slows them all."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mothman_eval.errors import ReplyError

LONGEST_WAIT = 120

_FIRST_WAIT = 0.5
_LONGEST_BACKOFF = 16
# With the backoff, this outlasts a limit per minute.
_MOST_PAUSES_IN_A_ROW = 12


class NotSent(ReplyError):
    """The recording has halted."""


@dataclass
class Allowance:
    """The calls that one command may send. A retry counts, since it may be billed."""

    most: int | None = None
    sent: int = 0


def backoff(earlier_waits: int) -> float:
    return float(min(_FIRST_WAIT * 2**earlier_waits, _LONGEST_BACKOFF))


class Pace:
    """A rate limit pauses every call and halves the number in flight. Replies win it back."""

    def __init__(self, concurrency: int, allowance: Allowance) -> None:
        self._concurrency = concurrency
        self._allowance = allowance
        self._changed = threading.Condition()
        self._window = float(concurrency)
        self._resume_at = 0.0
        self._pauses = self._pauses_in_a_row = 0
        self.in_flight = 0
        self.halted: str | None = None

    @contextmanager
    def turn(self) -> Iterator[int]:
        """Waits until a call may go. Gives the number of pauses so far, for `slow_down`."""
        with self._changed:
            while True:
                if self._allowance.sent == self._allowance.most:
                    self.halt(f"the limit of max-calls, {self._allowance.most}, was reached")
                self._check()
                pause = self._resume_at - time.monotonic()
                if pause <= 0 and self.in_flight < int(self._window):
                    break
                self._changed.wait(pause if pause > 0 else None)
            self.in_flight += 1
            self._allowance.sent += 1
            pauses = self._pauses
        try:
            yield pauses
        finally:
            with self._changed:
                self.in_flight -= 1
                self._changed.notify_all()

    def speed_up(self) -> None:
        with self._changed:
            self._pauses_in_a_row = 0
            self._window = min(self._window + 1 / self._window, self._concurrency)

    def slow_down(self, turn: int, asked_wait: float | None) -> float:
        """Returns the pause, if it is a new one. Calls that were in flight together make one."""
        with self._changed:
            is_new = turn == self._pauses
            wait = asked_wait or 0.0
            if is_new:
                own_wait = backoff(self._pauses_in_a_row)
                # A server may round its wait down to 0, and do so again and again.
                wait = own_wait if asked_wait is None else max(wait, own_wait / 8)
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
            self._check()

    def halt(self, reason: str) -> None:
        """Calls in flight go on, since they are paid for."""
        with self._changed:
            self.halted = self.halted or reason
            self._changed.notify_all()

    def _check(self) -> None:
        if self.halted:
            raise NotSent(self.halted)
