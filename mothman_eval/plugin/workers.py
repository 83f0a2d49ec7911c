"""Run the tests on xdist workers, which read none of the project's files.

A worker's copy of the cases or the cassettes could be stale. So the controller sends it the names
of the tests as it starts, and their outcomes once it has collected them.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any

import pytest

from mothman_eval import __version__
from mothman_eval.plugin.suite import GATE, RENAMED, Collection, Ending

_KEY = "mothman"
_LONGEST_SILENCE = 10


class Workers:
    """The controller's side."""

    def __init__(self, suite: Collection) -> None:
        self._suite = suite
        self._outcomes: dict[str, Ending] | None = None

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_KEY] = __version__, self._suite.node_ids, node.gateway.newchannel()

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodeready(self, node: Any) -> None:
        version, _, channel = node.workerinput[_KEY]
        with suppress(channel.TimeoutError):
            if channel.receive(_LONGEST_SILENCE) == version:
                return
        raise pytest.UsageError(
            f"Worker {node.gateway.id} has another release of mothman-eval. "
            "Install the same release on both."
        )

    @pytest.hookimpl(optionalhook=True, trylast=True)
    def pytest_xdist_node_collection_finished(self, node: Any, ids: Sequence[str]) -> None:
        """Send the outcomes, after any recording. xdist checks that all collect the same tests."""
        if self._outcomes is None:
            ours = set(chain(*self._suite.node_ids.values())).intersection(ids)
            self._outcomes = {i: self._suite.outcome_of(i) for i in ours if not i.endswith(GATE)}
        with suppress(OSError):  # the worker has died, which xdist reports
            node.workerinput[_KEY][-1].send(self._outcomes)


def start_worker(config: Any) -> None:
    version, node_ids, channel = config.workerinput[_KEY]
    channel.send(__version__)
    outcomes = cache(channel.receive)
    tests = node_ids if version == __version__ else {}
    Collection(config, tests, lambda node_id: outcomes().get(node_id, RENAMED))
