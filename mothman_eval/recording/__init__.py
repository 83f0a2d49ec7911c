"""Where replies come from: the cassettes, and the backends that record into them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from mothman_eval.core import Call, Reply, Result
from mothman_eval.errors import NOT_RECORDED, ReplyError
from mothman_eval.recording.cassettes import Cassettes


class Backend(Protocol):
    """A way to get replies from a server."""

    def fetch(self, calls: Sequence[Call], cassettes: Cassettes) -> Mapping[str, ReplyError]:
        """Save each call's reply as a cassette. Return why each other call failed, by its id."""


class Replies:
    """Replays calls. A recording reads its replies back too, so a later replay cannot differ."""

    def __init__(self, cassettes: Cassettes, replaces: bool = False) -> None:
        """With `replaces`, a cassette counts only once it has been recorded again."""
        self.cassettes, self._replaces = cassettes, replaces
        self._fetched: set[str] = set()
        self.failures: dict[str, ReplyError] = {}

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
        last_calls = (call for result in results if result.error for call in result.calls[-1:])
        return list(filter(self.is_wanted, last_calls))

    def record(self, calls: Iterable[Call], backend: Backend) -> None:
        """Fetch each distinct call once. This is the only step that uses the network."""
        if distinct := {call.id: call for call in calls}:
            self.cassettes.check_writable(distinct.values())
            self.failures |= backend.fetch(list(distinct.values()), self.cassettes)
            self._fetched |= distinct.keys()


@dataclass
class CallBudget:
    """The calls that one command may send. A retry counts, since it may be billed."""

    most: int | None = None
    sent: int = 0
