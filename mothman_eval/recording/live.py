"""The live backend: it calls an OpenAI-compatible server, several calls at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, TextIO, TypeVar

from mothman_eval.config import Settings
from mothman_eval.core import Call, Request
from mothman_eval.errors import ReplyError
from mothman_eval.internals import without_assertion_rewriting
from mothman_eval.memory import long_lived
from mothman_eval.recording import NotSent, OnCall, RecordCall, RecordingOptions
from mothman_eval.recording.batch.pending import pending_batches
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.endpoint import Endpoint, check_key_is_not_in, endpoint_of
from mothman_eval.storage import display_path
from mothman_eval.terminal import progress_line

T = TypeVar("T")


@dataclass(frozen=True)
class LiveBackend:
    """Records from the servers that the settings name, and shows its progress on a stream."""

    settings: Settings
    options: RecordingOptions
    purpose: str
    stream: TextIO
    answers_at_once: ClassVar[bool] = True
    _endpoints: dict[str, Endpoint] = field(default_factory=dict, repr=False)

    def fetch(self, calls: Sequence[Call], cassettes: Cassettes, on_done: OnCall) -> None:
        reason_to_hold, due = self._reason_to_hold(cassettes), []
        for call in calls:
            if reason := reason_to_hold(call):
                on_done(call, reason)
            else:
                due.append(call)
                self.endpoint_of(call)  # so that a fault shows before any call is paid for
        if not due:
            return
        # The SDK is slow to import, and a replay does not need it.
        with long_lived(), without_assertion_rewriting():
            from mothman_eval.recording.recorder import record

        purpose = f"judging with {due[0].model}" if due[0].is_by_judge else self.purpose
        with progress_line(purpose, self.stream) as on_progress:
            record(due, cassettes, self.endpoint_of, self.options, on_done, on_progress)

    def run(
        self,
        jobs: Sequence[Callable[[RecordCall], T]],
        cassettes: Cassettes,
        on_done: Callable[[int, T], None],
    ) -> None:
        from mothman_eval.recording.recorder import record_jobs

        reason_to_hold = self._reason_to_hold(cassettes)

        def guarded(job: Callable[[RecordCall], T]) -> Callable[[RecordCall], T]:
            return lambda record: job(lambda call: reason_to_hold(call) or record(call))

        with progress_line(self.purpose, self.stream, "questions") as on_progress:
            found = list(map(guarded, jobs))
            record_jobs(found, cassettes, self.endpoint_of, self.options, on_done, on_progress)

    def endpoint_of(self, call: Call) -> Endpoint:
        if isinstance(call.prompt, Request):  # each has a route of its own
            endpoint = endpoint_of(call, self.settings)
        else:
            endpoint = self._endpoints.get(call.model) or endpoint_of(call, self.settings)
            self._endpoints[call.model] = endpoint
        check_key_is_not_in([call], endpoint)
        return endpoint

    def _reason_to_hold(self, cassettes: Cassettes) -> Callable[[Call], ReplyError | None]:
        """Return what says why a call must not be sent, such as that a batch has it already."""
        files = {c.id: batch.path for batch in pending_batches(cassettes) for c in batch.calls}

        def reason(call: Call) -> ReplyError | None:
            if file := files.get(call.id):
                return NotSent(
                    "not sent: it is in a batch, so it would be paid for twice. Collect that with "
                    f"--mothman-batch, or give it up by deleting {display_path(file)}"
                )
            stop = self.options.stop_reason()
            return NotSent(f"not sent: {stop}") if stop else None

        return reason
