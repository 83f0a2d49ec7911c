"""Record the selected questions before any test runs, in one process."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from mothman_eval.plugin.node_ids import questions_by_id
from mothman_eval.plugin.usage import as_usage_error
from mothman_eval.render.terminal import printable
from mothman_eval.settings import Settings
from mothman_eval.storage import write_atomically
from mothman_eval.workflows.evaluate import Evaluation, record_replies

_WORKER_KEY = "mothman_failed_calls"
_PROGRESS_LINES = 10


class FailedCalls:
    """Why calls failed. xdist workers start before the recording, so they learn it from a file."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._path: str | None = getattr(config, "workerinput", {}).get(_WORKER_KEY)

    @cached_property
    def by_key(self) -> dict[str, str]:
        return dict(json.loads(Path(self._path).read_bytes())) if self._path else {}

    def share_with(self, worker_input: dict[str, Any]) -> None:
        if self._path is None:
            folder = tempfile.mkdtemp(prefix="mothman-")
            self._config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))
            self._path = str(Path(folder, "failed-calls.json"))
        worker_input[_WORKER_KEY] = self._path

    def publish(self, by_key: dict[str, str]) -> None:
        self.by_key = by_key
        if self._path:
            write_atomically(Path(self._path), json.dumps(by_key))


class Recording:
    def __init__(
        self,
        config: pytest.Config,
        evaluations: Sequence[Evaluation],
        settings: Settings,
        failed_calls: FailedCalls,
    ) -> None:
        self._config = config
        self._evaluations = evaluations
        self._settings = settings
        self._failed_calls = failed_calls
        self._pending = settings.record != "none" and not runs_no_tests(config)
        self._line_is_open = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        will_run = not session.testsfailed or self._config.option.continue_on_collection_errors
        if will_run and not self._config.pluginmanager.has_plugin("dsession"):
            self._record_once(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        if self._settings.record != "none" and not runs_no_tests(self._config):
            self._failed_calls.share_with(node.workerinput)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._record_once(ids)

    def _record_once(self, selected: Iterable[str]) -> None:
        if not self._pending:
            return
        self._pending = False
        questions = questions_by_id(self._evaluations)
        requests = [request for node_id in selected for request in questions.get(node_id, ())]
        try:
            with as_usage_error():
                self._failed_calls.publish(record_replies(requests, self._settings, self._progress))
        finally:
            if self._line_is_open:
                self._config.get_terminal_writer().line()

    def _progress(self, done: int, total: int) -> None:
        """One line that is redrawn on a terminal, and a few lines in a log."""
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        if terminal is None:
            return
        line = printable(f"recording from {self._settings.model}: {done}/{total} calls")
        if terminal.isatty():
            terminal.write(("\r" if done else "\n") + line, flush=True)
            self._line_is_open = True
        elif done * _PROGRESS_LINES // total != (done - 1) * _PROGRESS_LINES // total:
            terminal.write_line(line)
            terminal.flush()


def runs_no_tests(config: pytest.Config) -> bool:
    flags = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test")
    return any(config.getoption(flag, False) for flag in flags)
