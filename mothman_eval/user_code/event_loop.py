"""Run the user's async functions. All share one loop, as an app's clients and locks expect."""

import asyncio
import concurrent.futures
import importlib
import inspect
import threading
from asyncio import CancelledError
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mothman_eval.user_code.scope import Scope, current

__all__ = ["PLUMBING", "CancelledError", "joined_pieces", "result_of"]

PLUMBING = tuple(
    str(Path(str(each.__file__)).parent) for each in (asyncio, concurrent.futures, importlib)
)
_loops: list[asyncio.AbstractEventLoop] = []
_starting = threading.Lock()


def result_of(returned: Any) -> Any:
    """Wait for a coroutine's result, or for all the pieces of an async generator."""
    work = _outcome(returned, current.get())
    result, error = asyncio.run_coroutine_threadsafe(work, _loop()).result()
    if error:
        raise error
    return result


def joined_pieces(pieces: Sequence[Any]) -> Any:
    """Join the pieces of a streamed answer."""
    texts = [each for each in pieces if each is not None]
    return "".join(texts) if all(isinstance(each, str) for each in texts) else pieces


async def _outcome(returned: Any, scope: Scope | None) -> tuple[Any, BaseException | None]:
    current.set(scope)
    try:
        if inspect.isawaitable(returned):
            returned = await returned
        if inspect.isasyncgen(returned):
            returned = joined_pieces([piece async for piece in returned])
    except BaseException as error:  # SystemExit would stop the loop itself
        return None, error
    return returned, None


def _loop() -> asyncio.AbstractEventLoop:
    with _starting:
        if not _loops:
            _loops.append(asyncio.new_event_loop())
            threading.Thread(target=_loops[0].run_forever, daemon=True).start()
    return _loops[0]
