"""Locks that keep two recordings on one machine from paying for the same reply.

Each lock is one byte, chosen by the cassette's path, of an empty file in the temporary folder.
The system releases it when its process dies, so a killed recording blocks nobody.
"""

import errno
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mothman_eval.core import digest

_POLL_SECONDS = 0.05


class CassetteLocks:
    """One lock for each cassette. On a system without file locks, every lock is granted."""

    def __init__(self, sleep: Callable[[float], None]) -> None:
        self._sleep = sleep
        self._file: int | None = None
        if sys.platform != "win32":
            with suppress(OSError):
                path = Path(tempfile.gettempdir(), f"mothman-claims-{os.getuid()}")
                self._file = os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)

    def close(self) -> None:
        if self._file is not None:
            os.close(self._file)

    @contextmanager
    def locked(self, cassette: Path) -> Iterator[None]:
        offset = int(digest(str(cassette.resolve()))[:15], 16)
        # Poll, because a blocking lock makes the system report false deadlocks among threads.
        while not self._try_set(offset, held=True):
            self._sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            self._try_set(offset, held=False)

    def _try_set(self, offset: int, *, held: bool) -> bool:
        if self._file is None:
            return True
        import fcntl

        operation = fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN
        try:
            fcntl.lockf(self._file, operation, 1, offset)
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
