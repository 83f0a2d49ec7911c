"""Say how many calls a recording needs. Nothing is sent, run or written."""

from collections.abc import Sequence

import pytest

from mothman_eval.plugin.node_ids import requests_of
from mothman_eval.render.calls import planned_calls
from mothman_eval.render.terminal import printable
from mothman_eval.settings import Settings
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.replies import Replies


class DryRun:
    def __init__(
        self,
        config: pytest.Config,
        evaluations: Sequence[Evaluation],
        settings: Settings,
        replies: Replies,
    ) -> None:
        # xdist and syrupy read these after us, and then start no worker and update no snapshot.
        vars(config.option).update(dist="no", tx=[], numprocesses=0, update_snapshots=False)
        self._evaluations = evaluations
        self._settings = settings
        self._replies = replies
        self._text = ""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        requests = requests_of(self._evaluations, (item.nodeid for item in session.items))
        calls = self._replies.calls_for(requests, self._settings.record)
        self._text = planned_calls(requests, calls, self._settings)
        return True

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.write_sep("=", "mothman")
        terminalreporter.write_line(printable(self._text))
