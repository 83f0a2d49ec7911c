"""The live backend: it calls an OpenAI-compatible server, several calls at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TextIO

from mothman_eval.config import Settings
from mothman_eval.core import Call
from mothman_eval.errors import ReplyError
from mothman_eval.memory import long_lived
from mothman_eval.recording import CallBudget
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.endpoint import check_key_is_not_in, find_endpoint
from mothman_eval.terminal import progress_line


@dataclass(frozen=True)
class LiveBackend:
    """Records from the server that the settings name, and shows its progress on a stream."""

    settings: Settings
    budget: CallBudget
    purpose: str
    stream: TextIO

    def fetch(self, calls: Sequence[Call], cassettes: Cassettes) -> Mapping[str, ReplyError]:
        settings = self.settings
        endpoint = find_endpoint(settings.base_url, settings.flag_prefix, settings.timeout)
        check_key_is_not_in(calls, endpoint)
        with long_lived():  # the SDK is slow to import, and a replay does not need it
            from mothman_eval.recording.recorder import RecordingOptions, record

        replaces = settings.record == "all"
        options = RecordingOptions(settings.concurrency, settings.retries, replaces, self.budget)
        with progress_line(self.purpose, self.stream) as on_progress:
            return record(calls, cassettes, endpoint, options, on_progress)
