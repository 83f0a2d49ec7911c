"""Carry the scope into the threads that the user's code starts, or hands work to."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from mothman_eval.user_code.scope import Stopped, current

# A future hands on any exception. A bare thread that ends may leave its caller waiting for ever.
_is_bare_thread = ContextVar("is_bare_thread", default=False)


def install() -> None:
    start, submit = threading.Thread.start, ThreadPoolExecutor.submit

    def start_in_scope(thread: Any) -> None:
        if current.get():
            thread.run = _in_scope(_ending_quietly(thread.run), is_bare_thread=True)
        start(thread)

    def submit_in_scope(pool: Any, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        return submit(pool, _in_scope(function, is_bare_thread=False), *arguments, **keywords)

    threading.Thread.start = start_in_scope  # type: ignore[method-assign, assignment]
    ThreadPoolExecutor.submit = submit_in_scope  # type: ignore[method-assign]


def raise_unless_waited_for(stop: Stopped) -> None:
    """Stop the user's code, or return where it needs an ordinary error to hand on."""
    if stop.is_repeated or not _is_bare_thread.get():
        raise stop


def _in_scope(function: Callable[..., Any], is_bare_thread: bool) -> Callable[..., Any]:
    scope = current.get()

    def bound(*arguments: Any, **keywords: Any) -> Any:
        tokens = current.set(scope), _is_bare_thread.set(is_bare_thread)
        try:
            return function(*arguments, **keywords)
        finally:
            current.reset(tokens[0])
            _is_bare_thread.reset(tokens[1])

    return bound


def _ending_quietly(run: Callable[[], None]) -> Callable[[], None]:
    def quietly() -> None:
        with suppress(Stopped):
            run()

    return quietly
