"""Where replies come from: the cassettes, and the backends that record into them."""

import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol, TypeVar

from mothman_eval.core import Call, Model, Reply, Result
from mothman_eval.errors import NOT_RECORDED, ReplyError
from mothman_eval.recording.cassettes import Cassettes

T = TypeVar("T")
RecordCall = Callable[[Call], ReplyError | None]
"""Saves one call's reply as a cassette, or returns why it could not."""
is_sending: ContextVar[bool] = ContextVar("is_sending", default=False)
"""Whether the recorder itself is using the network, which the user's code may not."""


class Backend(Protocol):
    """A way to get replies from a server."""

    def fetch(self, calls: Sequence[Call], cassettes: Cassettes) -> Mapping[str, ReplyError]:
        """Save each call's reply as a cassette. Return why each other call failed, by its id."""

    def run(self, jobs: Sequence[Callable[[RecordCall], T]], cassettes: Cassettes) -> list[T]:
        """Run jobs side by side. Each records its calls as it comes to them."""


class Replies:
    """Replays calls. A recording reads its replies back too, so a later replay cannot differ."""

    def __init__(self, cassettes: Cassettes, replaces: bool = False) -> None:
        """With `replaces`, a cassette counts only once it has been recorded again."""
        self.cassettes, self._replaces = cassettes, replaces
        self._fetched: set[str] = set()
        self.failures: dict[str, ReplyError] = {}
        self._locks: dict[str, threading.Lock] = {}

    def replay(self, call: Call) -> Reply:
        # After a failed re-recording the old cassette is still there, and would be stale.
        if call.id in self.failures:
            raise self.failures[call.id].with_traceback(None)
        if self._replaces and call.id not in self._fetched:
            raise ReplyError(NOT_RECORDED)
        return self.cassettes.replay(call)

    def is_wanted(self, call: Call) -> bool:
        return call.id not in self._fetched and (self._replaces or not self.cassettes.has(call))

    def wanted(self, results: Iterable[Result]) -> list[Call]:
        """List the calls that these results stopped at, and that a recording would send."""
        last_calls = (
            call for result in results if result.lacks_reply for call in result.calls[-1:]
        )
        return list(filter(self.is_wanted, last_calls))

    def record(self, calls: Iterable[Call], backend: Backend) -> None:
        """Fetch each distinct call once."""
        if distinct := {call.id: call for call in calls}:
            self.cassettes.check_writable(distinct.values())
            self.failures |= backend.fetch(list(distinct.values()), self.cassettes)
            self._fetched |= distinct.keys()

    def record_while(self, jobs: Sequence[Callable[[Model], T]], backend: Backend) -> list[T]:
        """Run each job once, with a model that records a missing reply before it replays it."""

        def model(record: RecordCall, call: Call) -> Reply:
            with self._locks.setdefault(call.id, threading.Lock()):
                if self.is_wanted(call):
                    self.cassettes.check_writable([call])
                    if failure := record(call):
                        self.failures[call.id] = failure
                    self._fetched.add(call.id)
            return self.replay(call)

        def run(job: Callable[[Model], T], record: RecordCall) -> T:
            return job(partial(model, record))

        return backend.run([partial(run, job) for job in jobs], self.cassettes)


@dataclass
class CallBudget:
    """The calls that one command may send. A retry counts, since it may be billed."""

    most: int | None = None
    sent: int = 0


@dataclass(frozen=True)
class RecordingOptions:
    concurrency: int = 1
    retries: int = 0
    replaces: bool = False
    """Whether a call that has a cassette is sent again."""
    budget: CallBudget = field(default_factory=CallBudget)
