"""Keep the garbage collector from scanning objects that live until the process ends."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_paused() -> Iterator[None]:
    """Collect nothing within this block, which makes many objects and hardly any garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def long_lived() -> Iterator[None]:
    """Exempt all that exists after this block from collection. A replay is a fifth quicker."""
    with collection_paused():
        try:
            yield
        finally:
            gc.freeze()
