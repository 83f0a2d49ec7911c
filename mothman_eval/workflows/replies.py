"""Where replies come from: the cassettes, once what is wanted has been recorded into them."""

from collections.abc import Callable, Iterable, Sequence

from mothman_eval.core.request import Reply, Request
from mothman_eval.errors import ReplyError
from mothman_eval.memory import long_lived
from mothman_eval.model.pace import Allowance
from mothman_eval.settings import Settings
from mothman_eval.workflows.inputs import chosen_cassettes


class Replies:
    """A replay cannot differ from its recording, since both read each reply from its cassette."""

    def __init__(self, settings: Settings) -> None:
        self.cassettes = chosen_cassettes(settings)
        self._allowance = Allowance(settings.max_calls)
        self._failures: dict[str, ReplyError] = {}

    def calls_for(self, requests: Iterable[Request], record: str = "missing") -> Sequence[Request]:
        """Prompt sets with the same text share their cassettes, so they share their calls too."""
        wanted = (each for each in requests if record == "all" or not self.cassettes.has(each))
        return list({request.call: request for request in wanted}.values())

    def record(
        self,
        requests: Iterable[Request],
        settings: Settings,
        on_progress: Callable[[int, int], None],
    ) -> None:
        """The only step that uses the network."""
        if settings.record == "none" or not (calls := self.calls_for(requests, settings.record)):
            return
        from mothman_eval.model.endpoint import check_key_is_not_in, find_endpoint

        self.cassettes.check_writable(calls)
        endpoint = find_endpoint(settings.base_url, settings.flag_prefix, settings.timeout)
        check_key_is_not_in(calls, endpoint)
        with long_lived():  # slow to import, and replay does not need it
            from mothman_eval.model.recorder import Rules, record

        replaces = settings.record == "all"
        rules = Rules(settings.concurrency, settings.retries, replaces, self._allowance)
        self._failures |= record(calls, self.cassettes, endpoint, rules, on_progress)

    def has_failed(self, request: Request) -> bool:
        return request.call in self._failures

    def replay(self, request: Request) -> Reply:
        # After a failed re-recording the old cassette is still there, and would be stale.
        if self.has_failed(request):
            raise self._failures[request.call]
        return self.cassettes.replay(request)
