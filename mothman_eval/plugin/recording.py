"""Record the selected questions before any test runs, in one process."""

import sys
from collections.abc import Iterable, Sequence

import pytest

from mothman_eval.plugin.job import Job
from mothman_eval.plugin.usage import as_usage_error
from mothman_eval.render.terminal import for_output

_PROGRESS_LINES = 10


class Recording:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._pending = True
        self._line_is_open = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        will_run = not session.testsfailed or self._job.config.option.continue_on_collection_errors
        if will_run and not self._job.config.pluginmanager.has_plugin("dsession"):
            self._record_once(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._record_once(ids)

    def _record_once(self, selected: Iterable[str]) -> None:
        if not self._pending:
            return
        self._pending = False
        requests = self._job.requests_of(selected)
        try:
            with as_usage_error():
                self._job.replies.record(requests, self._job.settings, self._progress)
        finally:
            if self._line_is_open:
                self._job.config.get_terminal_writer().line()

    def _progress(self, done: int, total: int) -> None:
        """One line that is redrawn on a terminal, and a few lines in a log."""
        terminal = self._job.config.pluginmanager.get_plugin("terminalreporter")
        if terminal is None:
            return
        line = for_output(f"recording from {self._job.settings.model}: {done}/{total} calls")
        if sys.stdout.isatty():
            terminal.write(("\r" if done else "\n") + line, flush=True)
            self._line_is_open = True
        elif done * _PROGRESS_LINES // total != (done - 1) * _PROGRESS_LINES // total:
            terminal.write_line(line)
            terminal.flush()
