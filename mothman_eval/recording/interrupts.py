"""Defer Ctrl-C and SIGTERM, so that replies that are already paid for can still be saved."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]
# Wrappers such as `timeout` pass on a signal that has already reached the whole process group.
_ECHO_SECONDS = 0.5


@contextmanager
def signals_deferred(on_signal: Callable[[], None]) -> Iterator[None]:
    """Delay the first signal until the block ends. A second one ends the process at once."""
    received: list[tuple[int, float]] = []

    def handle(number: int, _: object) -> None:
        if not received:
            received.append((number, time.monotonic()))
            on_signal()
        elif time.monotonic() - received[0][1] > _ECHO_SECONDS:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    is_main = threading.current_thread() is threading.main_thread()
    handled = [n for n in _SIGNALS if is_main and signal.getsignal(n) not in (signal.SIG_IGN, None)]
    previous = {number: signal.signal(number, handle) for number in handled}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
        if received:
            signal.raise_signal(received[0][0])
