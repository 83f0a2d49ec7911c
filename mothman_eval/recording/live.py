"""The live backend: it calls an OpenAI-compatible server, several calls at a time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TextIO, TypeVar

from mothman_eval.config import Settings
from mothman_eval.core import Call
from mothman_eval.errors import ReplyError
from mothman_eval.memory import long_lived
from mothman_eval.recording import CallBudget, RecordCall, RecordingOptions
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.endpoint import (
    Endpoint,
    app_endpoint,
    check_key_is_not_in,
    find_endpoint,
)
from mothman_eval.terminal import progress_line

T = TypeVar("T")


@dataclass(frozen=True)
class LiveBackend:
    """Records from the server that the settings name, and shows its progress on a stream."""

    settings: Settings
    budget: CallBudget
    purpose: str
    stream: TextIO

    def fetch(self, calls: Sequence[Call], cassettes: Cassettes) -> Mapping[str, ReplyError]:
        check_key_is_not_in(calls, endpoint := self._endpoint)
        with long_lived():  # the SDK is slow to import, and a replay does not need it
            from mothman_eval.recording.recorder import record

        with progress_line(self.purpose, self.stream) as on_progress:
            return record(calls, cassettes, endpoint, self._options, on_progress)

    def run(self, jobs: Sequence[Callable[[RecordCall], T]], cassettes: Cassettes) -> list[T]:
        from mothman_eval.recording.recorder import record_jobs

        with progress_line(self.purpose, self.stream, "questions") as on_progress:
            return record_jobs(jobs, cassettes, self._endpoint_of, self._options, on_progress)

    @property
    def _endpoint(self) -> Endpoint:
        return find_endpoint(
            self.settings.base_url, self.settings.flag_prefix, self.settings.timeout
        )

    def _endpoint_of(self, call: Call) -> Endpoint:
        settings, route = self.settings, call.request.route
        endpoint = (
            app_endpoint(call.request, route, settings.base_url, settings.flag_prefix)
            if route
            else self._endpoint
        )
        check_key_is_not_in([call], endpoint)
        return endpoint

    @property
    def _options(self) -> RecordingOptions:
        settings = self.settings
        return RecordingOptions(
            settings.concurrency, settings.retries, settings.record == "all", self.budget
        )
