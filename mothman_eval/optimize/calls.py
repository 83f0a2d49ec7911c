"""Make the loop's calls in batches, and count each one once."""

import io
import math
import sys
from collections.abc import Callable, Iterable, Sequence

from mothman_eval.config import Settings
from mothman_eval.core import KEY_LENGTH, Call, Reply, digest
from mothman_eval.errors import NOT_RECORDED, CallsFailed, ReplyError
from mothman_eval.optimize.usage import WRITER, UsageMeter, role_of
from mothman_eval.project import configured_cassettes
from mothman_eval.recording import CallBudget, RecordingOptions, Replies
from mothman_eval.recording.failures import RequestRefused
from mothman_eval.recording.live import LiveBackend

_WORTH_A_LINE = 25
# Returns the reply to each request. The string describes the batch, for progress and errors.
Fetch = Callable[[Sequence[Call], str], Sequence[Reply]]


class CallCounter:
    """Counts distinct calls. Replayed ones count too, so a replay makes the same decisions."""

    def __init__(
        self,
        fetch: Fetch,
        on_batch: Callable[[], None] = lambda: None,
        budget: float = math.inf,
        meter: UsageMeter | None = None,
    ) -> None:
        self._fetch, self._on_batch, self._budget = fetch, on_batch, budget
        self.meter = meter or UsageMeter()
        self._calls: dict[str, None] = {}
        self.unmetered: set[str] = set()
        """Calls that are counted, but whose replies the meter has not seen."""

    def count(self, calls: Iterable[str], is_metered: bool = False) -> None:
        new = dict.fromkeys(each for each in calls if each not in self._calls)
        self._calls |= new
        self.unmetered.update(() if is_metered else new)

    @property
    def calls(self) -> tuple[str, ...]:
        return tuple(self._calls)

    @property
    def spent(self) -> int:
        return len(self._calls)

    def cost(self, requests: Iterable[Call]) -> int:
        """Return how many of these calls have not been counted yet."""
        return len(set(map(_call_id, requests)) - self._calls.keys())

    def replies(self, requests: Sequence[Call], purpose: str) -> Sequence[Reply]:
        """Fetch the replies. The calls are counted first, since a run can be killed at any time."""
        if not requests:
            return ()
        ids = list(map(_call_id, requests))
        new = set(ids) - self._calls.keys()
        if new and self.spent + len(new) > self._budget:
            raise CallsFailed(
                f"{purpose}: the scorer makes more calls than it did before, and the budget of "
                f"{self._budget:,} does not cover them. Raise --budget to go on."
            )
        self.count(ids)
        self._on_batch()
        replies = self._fetch(requests, purpose)
        for call_id, call, reply in zip(ids, requests, replies, strict=True):
            if call_id in self.unmetered:
                self.unmetered.remove(call_id)
                self.meter.add(call, reply)
        return replies


def recording_fetch(settings: Settings) -> Fetch:
    """Make a Fetch that replays from the cassettes, after recording what they lack."""
    replies, budget = Replies(configured_cassettes(settings)), CallBudget.of(settings)
    purposes: set[str] = set()

    def fetch(requests: Sequence[Call], purpose: str) -> list[Reply]:
        server = settings.for_writer if role_of(requests[0]) == WRITER else settings
        if settings.record != "none":
            is_news = purpose not in purposes or len(requests) >= _WORTH_A_LINE
            purposes.add(purpose)
            progress = sys.stderr if is_news else io.StringIO()
            backend = LiveBackend(server, RecordingOptions.of(server, budget), purpose, progress)
            replies.record(filter(replies.is_wanted, requests), backend)
        found = []
        for request in requests:
            try:
                found.append(replies.replay(request))
            except ReplyError as error:
                why = str(error).rstrip(".")
                raise CallsFailed(f"{purpose}: {request.name}: {why}.{_hint(error)}") from error
        return found

    return fetch


def _hint(error: ReplyError) -> str:
    if isinstance(error, RequestRefused):
        return " If the server always refuses this question, take it out of its file."
    return " Leave out --record none to get it." if str(error) == NOT_RECORDED else ""


def _call_id(request: Call) -> str:
    return digest([request.name, request.key])[:KEY_LENGTH]
