"""The calls of a loop or a writer: got in batches, recorded, and counted once each."""

from collections.abc import Callable, Iterable, Sequence

from mothman_eval.core.briefs import Brief
from mothman_eval.core.request import Reply, Request
from mothman_eval.core.text import digest
from mothman_eval.errors import CallsFailed, ReplyError
from mothman_eval.model.cassette_file import NOT_RECORDED
from mothman_eval.model.cassettes import KEY_LENGTH
from mothman_eval.model.failures import Refused
from mothman_eval.settings import Settings
from mothman_eval.workflows.replies import Replies

# Gets the reply to each request. The text says what they are for.
Fetch = Callable[[Sequence[Request], str], Sequence[Reply]]
# Hears what the calls are for, how many are done, and how many there are.
Progress = Callable[[str, int, int], None]


class Ledger:
    """A replayed call counts as a live one does, so a replay makes the same decisions."""

    def __init__(self, fetch: Fetch, on_batch: Callable[[], None] = lambda: None) -> None:
        self._fetch, self._on_batch = fetch, on_batch
        self._calls: dict[str, None] = {}

    def count(self, calls: Iterable[str]) -> None:
        self._calls |= dict.fromkeys(calls)

    @property
    def calls(self) -> tuple[str, ...]:
        return tuple(self._calls)

    @property
    def spent(self) -> int:
        return len(self._calls)

    def cost(self, requests: Iterable[Request]) -> int:
        return len(set(map(_call, requests)) - self._calls.keys())

    def replies(self, requests: Sequence[Request], purpose: str) -> Sequence[Reply]:
        """They count before they are sent, since a run can be killed at any moment."""
        if not requests:
            return ()
        self.count(map(_call, requests))
        self._on_batch()
        return self._fetch(requests, purpose)


def recorded(settings: Settings, on_progress: Progress) -> Fetch:
    replies = Replies(settings)

    def fetch(requests: Sequence[Request], purpose: str) -> list[Reply]:
        server = settings.for_writer if isinstance(requests[0], Brief) else settings
        replies.record(requests, server, lambda *counts: on_progress(purpose, *counts))
        found = []
        for request in requests:
            try:
                found.append(replies.replay(request))
            except ReplyError as error:
                why = str(error).rstrip(".")
                raise CallsFailed(f"{purpose}: {request.case.id}: {why}.{_hint(error)}") from error
        return found

    return fetch


def _hint(error: ReplyError) -> str:
    if isinstance(error, Refused):
        return " If the server always refuses this question, take it out of its file."
    return " Leave out --record none to get it." if str(error) == NOT_RECORDED else ""


def _call(request: Request) -> str:
    return digest([request.case.id, request.key])[:KEY_LENGTH]
