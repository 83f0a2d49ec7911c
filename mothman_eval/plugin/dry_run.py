"""Say how many calls a recording needs. Nothing is sent, run or written."""

import pytest

from mothman_eval.plugin.job import Job
from mothman_eval.render.calls import planned_calls
from mothman_eval.render.terminal import for_output


class DryRun:
    def __init__(self, job: Job) -> None:
        # xdist and syrupy read these after us, and then start no worker and update no snapshot.
        vars(job.config.option).update(dist="no", tx=[], numprocesses=0, update_snapshots=False)
        self._job = job
        self._text = ""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        requests = self._job.requests_of(item.nodeid for item in session.items)
        calls = self._job.replies.calls_for(requests, self._job.settings.record)
        self._text = planned_calls(requests, calls, self._job.settings)
        return True

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.write_sep("=", "mothman")
        for text in (*self._job.notes, self._text):
            terminalreporter.write_line(for_output(text))
