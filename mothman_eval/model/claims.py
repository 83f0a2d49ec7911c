"""Keeps two recordings on one machine from paying for the same reply.

A claim locks one byte, chosen by the cassette's path, of one empty file in the temporary folder.
The system lifts it when its process dies, so a killed recording blocks nobody.
"""

import errno
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mothman_eval.core.text import digest

_POLL_SECONDS = 0.05


class Claims:
    """Where the system has no such locks, every claim is granted."""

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
    def claimed(self, cassette: Path) -> Iterator[None]:
        place = int(digest(str(cassette.resolve()))[:15], 16)
        # A waiting lock would not do: among threads, the system sees deadlocks that are none.
        while not self._set(place, held=True):
            self._sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            self._set(place, held=False)

    def _set(self, place: int, *, held: bool) -> bool:
        if self._file is None:
            return True
        import fcntl

        try:
            fcntl.lockf(
                self._file, fcntl.LOCK_EX | fcntl.LOCK_NB if held else fcntl.LOCK_UN, 1, place
            )
        except OSError as error:
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True
