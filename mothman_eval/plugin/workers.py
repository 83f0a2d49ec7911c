"""What xdist workers are told. They read none of the project's files, so they can be anywhere.

A worker's own copy of the cases or the cassettes could be stale, and would lack what has just been
recorded. So the controller sends the questions as a worker starts, and the replies once it has
collected its tests.
"""

import pickle
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pytest

from mothman_eval.core.request import Model, Reply, Request
from mothman_eval.core.text import digest
from mothman_eval.errors import ReplyError
from mothman_eval.plugin.job import Job
from mothman_eval.workflows.evaluate import Evaluation

_KEY = "mothman"
_LONGEST_SILENCE = 10


class Workers:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._pickled = pickle.dumps(job.evaluations)
        self._replies: bytes | None = None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_KEY] = _release(), self._pickled, node.gateway.newchannel()

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodeready(self, node: Any) -> None:
        release, _, channel = node.workerinput[_KEY]
        with suppress(channel.TimeoutError):
            if channel.receive(_LONGEST_SILENCE) == release:
                return
        raise pytest.UsageError(
            f"Worker {node.gateway.id} has another release of mothman-eval, which may read "
            "replies differently. Install the same release on both."
        )

    @pytest.hookimpl(optionalhook=True, trylast=True)
    def pytest_xdist_node_collection_finished(self, node: Any, ids: Sequence[str]) -> None:
        """After the recording. xdist itself checks that all workers collect the same tests."""
        if self._replies is None:
            requests = self._job.requests_of(ids)
            self._replies = pickle.dumps({each.call: self._outcome(each) for each in requests})
        *_, channel = node.workerinput[_KEY]
        with suppress(OSError):  # the worker has died, which xdist reports
            channel.send(self._replies)

    def _outcome(self, request: Request) -> Reply | str:
        try:
            return self._job.replies.replay(request)
        except ReplyError as error:
            return str(error)


def from_controller(config: Any) -> tuple[Sequence[Evaluation], Model]:
    """A worker already runs any code that its controller sends, so a pickle adds no risk."""
    release, evaluations, channel = config.workerinput[_KEY]
    channel.send(_release())
    replies = cache(lambda: pickle.loads(channel.receive()))

    def replay(request: Request) -> Reply:
        outcome: Reply | str = replies()[request.call]
        if isinstance(outcome, str):
            raise ReplyError(outcome)
        return outcome

    return pickle.loads(evaluations) if release == _release() else (), replay


@cache
def _release() -> str:
    """From the code itself, since two checkouts may have one version number."""
    package = Path(__file__).parents[1]
    return digest(sorted(path.read_text("utf-8") for path in package.rglob("*.py")))
