"""Run each question's test as soon as its reply is in, while the recording waits for others."""

from contextlib import ExitStack
from io import StringIO
from types import TracebackType
from typing import Self, TextIO

import pytest

from mothman_eval.gate.policy import GateResult
from mothman_eval.internals import terminal_redirected
from mothman_eval.plugin.gates import report_gate
from mothman_eval.plugin.job import Job
from mothman_eval.plugin.protocol import has_other_hooks

_BROKE_OFF = GateResult("failed", ("the recording broke off",))


class Overlap:
    """Runs tests in pytest's order, and holds their output back until the progress line has ended.

    It stops at the first that is no answered question, and pytest's own loop runs the rest.
    """

    def __init__(self, session: pytest.Session, job: Job) -> None:
        self._session, self._job, self._count = session, job, 0
        self._terminal = session.config.pluginmanager.get_plugin("terminalreporter")
        self._held, self._stack = StringIO(), ExitStack()
        self._output: TextIO | None = None
        # The user's code and pytest's capture would both replace sys.stdout.
        has_user_code = any(each.runs_user_code for each in job.evaluations)
        config = session.config
        self._is_on = not (
            has_user_code or has_other_hooks(config) or config.getoption("usepdb", False)
        )

    def __enter__(self) -> Self:
        if self._terminal and self._is_on:
            self._output = self._stack.enter_context(
                terminal_redirected(self._terminal, self._held)
            )
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None
    ) -> None:
        self._stack.close()
        if error and self._count:
            # Neither the terminal nor a JUnit file may end on nothing but passed tests.
            if self._terminal:
                self._terminal.stats.clear()
            for each in self._job.chosen:
                report_gate(self._session, each.name, _BROKE_OFF)
        elif self._output:
            print(self._held.getvalue(), end="", file=self._output, flush=True)

    @property
    def remaining(self) -> list[pytest.Item]:
        return self._session.items[self._count :]

    def run_ready_tests(self) -> None:
        session, items = self._session, self._session.items
        # The last test is left to pytest's loop, which then acts on -x and the like.
        while self._is_on and self._count + 1 < len(items):
            item, following = items[self._count : self._count + 2]
            results = self._job.results.get(item.nodeid)
            if session.shouldfail or session.shouldstop or not results:
                return
            if any(each.error for each in results):
                return
            self._count += 1
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
