"""Where replies come from: the cassettes, and the backends that record into them."""

import threading
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Protocol, TypeVar

from mothman_eval.config import Settings
from mothman_eval.core import Call, Model, Reply, Result
from mothman_eval.errors import NOT_RECORDED, ReplyError
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.prices import Prices

if TYPE_CHECKING:
    from mothman_eval.recording.cost_limit import CostLimit

T = TypeVar("T")
RecordCall = Callable[[Call], ReplyError | None]
"""Saves one call's reply as a cassette, or returns why it could not."""
OnCall = Callable[[Call, ReplyError | None], None]
"""Hears that a call's reply is saved, or else why it is not."""
is_sending: ContextVar[bool] = ContextVar("is_sending", default=False)
"""Whether the recorder itself is using the network, which the user's code may not."""


class NotSent(ReplyError):
    """A call was not sent because the recording has halted."""


def ignore(*arguments: object) -> None:
    """Do nothing, in place of a callback."""


class Backend(Protocol):
    """A way to get replies from a server. It calls `on_done` in the caller's own thread."""

    answers_at_once: ClassVar[bool]
    """Whether a job of `run` can get a reply that is missing."""

    def fetch(self, calls: Sequence[Call], cassettes: Cassettes, on_done: OnCall) -> None:
        """Save each call's reply as a cassette, and tell `on_done` of each call."""

    def run(
        self,
        jobs: Sequence[Callable[[RecordCall], T]],
        cassettes: Cassettes,
        on_done: Callable[[int, T], None],
    ) -> None:
        """Run jobs side by side, and give each one's number and result to `on_done`.

        Each job records its calls as it comes to them.
        """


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
        return [
            call
            for result in results
            if result.lacks_reply and (call := result.calls[-1]).id not in self._fetched
            if result.error == NOT_RECORDED or self.is_wanted(call)
        ]

    def record(
        self, calls: Iterable[Call], backend: Backend, on_done: Callable[[Call], None] = ignore
    ) -> None:
        """Fetch each distinct call once. By the time `on_done` hears of one, it can be replayed."""

        def note(call: Call, failure: ReplyError | None) -> None:
            self._note(call, failure)
            on_done(call)

        if distinct := {call.id: call for call in calls}:
            self.cassettes.check_writable(distinct.values())
            backend.fetch(list(distinct.values()), self.cassettes, note)

    def record_while(
        self,
        jobs: Sequence[Callable[[Model], T]],
        backend: Backend,
        on_done: Callable[[int, T], None],
    ) -> None:
        """Run each job once, with a model that records a missing reply before it replays it."""

        def model(record: RecordCall, call: Call) -> Reply:
            with self._locks.setdefault(call.id, threading.Lock()):
                if self.is_wanted(call):
                    self.cassettes.check_writable([call])
                    self._note(call, record(call))
            return self.replay(call)

        def run(job: Callable[[Model], T], record: RecordCall) -> T:
            return job(partial(model, record))

        backend.run([partial(run, job) for job in jobs], self.cassettes, on_done)

    def _note(self, call: Call, failure: ReplyError | None) -> None:
        if failure:
            self.failures[call.id] = failure
        self._fetched.add(call.id)


@dataclass
class CallBudget:
    """What one command may send and spend. A retry counts, since it may be billed."""

    most: int | None = None
    sent: int = 0
    cost: "CostLimit | None" = None

    @classmethod
    def of(cls, settings: Settings) -> "CallBudget":
        if settings.max_cost is None:
            return cls(settings.max_calls)
        from mothman_eval.recording.cost_limit import CostLimit

        return cls(settings.max_calls, cost=CostLimit(settings.max_cost))

    @property
    def stop_reason(self) -> str:
        is_spent = self.most is not None and self.sent >= self.most
        return f"the limit of max-calls, {self.most}, was reached" if is_spent else ""


@dataclass(frozen=True)
class RecordingOptions:
    concurrency: int = 1
    retries: int = 0
    replaces: bool = False
    """Whether a call that has a cassette is sent again."""
    budget: CallBudget = field(default_factory=CallBudget)
    prices: Prices = field(default_factory=Prices)
    stop_reason: Callable[[], str] = str
    """Is asked before each call. Once it gives a reason, no more are sent."""

    @classmethod
    def of(cls, settings: Settings, budget: CallBudget) -> "RecordingOptions":
        replaces, prices = settings.record == "all", Prices(settings.prices)
        return cls(settings.concurrency, settings.retries, replaces, budget, prices)
