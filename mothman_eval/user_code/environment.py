"""What the user's code finds while it runs: a stand-in for a missing key, and stdout on stderr."""

import os
import re
import sys
import threading
from collections.abc import Iterable, Sequence

from mothman_eval.recording.endpoint import STAND_IN_KEY

SDK_KEYS = ("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY")
_KEY_VARIABLE = re.compile(r"\b[A-Z][A-Z\d_]*_(?:KEY|TOKEN)\b")


class Environment:
    """Several questions run at once, so the last one to leave undoes the changes."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._set: list[str] = []
        self._stdout = sys.stdout

    def enter(self, keys: Iterable[str]) -> None:
        with self._lock:
            if not self._users:
                # What an app prints must not end up in a command's JSON.
                self._stdout, sys.stdout = sys.stdout, sys.stderr
            self._users += 1
            for name in (name for name in keys if not os.environ.get(name)):
                os.environ[name] = STAND_IN_KEY
                self._set.append(name)

    def leave(self) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                sys.stdout = self._stdout
                for name in (name for name in self._set if os.environ.get(name) == STAND_IN_KEY):
                    del os.environ[name]
                self._set.clear()


def lacking_keys(error: BaseException, tried: Sequence[str]) -> list[str]:
    """List the unset keys that may have caused an import's failure, and were not tried yet."""
    names = dict.fromkeys((*_KEY_VARIABLE.findall(str(error).upper()), SDK_KEYS[0]))
    return [name for name in names if name not in tried and not os.environ.get(name)]
