"""The session hooks: gather each question's result, then judge, save and print the runs."""

from collections import defaultdict
from collections.abc import Generator, Sequence
from pathlib import Path

import pytest

from mothman_eval.analysis.gate import Verdict
from mothman_eval.core.run import Result, Run
from mothman_eval.errors import MothmanError
from mothman_eval.files.runs import save_run
from mothman_eval.model.cassettes import NOT_RECORDED
from mothman_eval.plugin.gate import Gate
from mothman_eval.plugin.node_ids import questions_by_id
from mothman_eval.plugin.recording import runs_no_tests
from mothman_eval.plugin.suite import reported_result
from mothman_eval.plugin.summary import write_misses, write_summary
from mothman_eval.plugin.usage import as_usage_error
from mothman_eval.settings import Settings
from mothman_eval.storage import safe_name, shown
from mothman_eval.workflows.evaluate import Evaluation

_CRASHED = Verdict("failed", ("a worker crashed, so the run cannot pass or become a baseline",))


class Controller:
    def __init__(
        self, config: pytest.Config, evaluations: Sequence[Evaluation], settings: Settings
    ) -> None:
        if settings.save and settings.save.is_dir():
            raise MothmanError(f"{shown(settings.save)} is a folder. Name a file to save the run.")
        self._config = config
        self._evaluations = evaluations
        self._settings = settings
        self._questions = questions_by_id(evaluations)
        self._gates = {each.name: Gate(config, each, settings) for each in evaluations}
        self._selected: set[str] = set()
        self._results: dict[str, dict[str, Result]] = defaultdict(dict)
        self._summarised: set[str] = set()
        self._worker_crashed = False
        self._runs: list[Run] = []
        self._verdicts: dict[str, Verdict] = {}
        self._saved: list[Path] = []

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected.update(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._selected.update(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, error: object) -> None:
        self._worker_crashed |= error is not None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        request = self._questions.get(report.nodeid)
        if request is None:
            return
        result = reported_result(report, request)
        if result and result.error:
            self._summarised.add(report.nodeid)
        elif result is None and report.failed:
            result = Result(request.case, error="its test crashed")
        if result:
            self._results[request.setup.prompt_set.name][request.case.id] = result

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            outcome = yield
        except (session.Failed, KeyboardInterrupt):
            # -x under xdist arrives as a KeyboardInterrupt. A real Ctrl-C writes nothing.
            if session.shouldfail:
                self._finish(session)
            raise
        if not runs_no_tests(self._config):
            self._finish(session)
        return outcome

    def _finish(self, session: pytest.Session) -> None:
        self._runs = [each.run_of(self._results[each.name]) for each in self._evaluations]
        with as_usage_error():
            for run in self._runs:
                gate = self._gates[run.name]
                if gate.demanded or gate.node_id in self._selected:
                    session.testscollected += gate.node_id not in self._selected
                    self._verdicts[run.name] = (
                        _CRASHED if self._worker_crashed else gate.decide(run)
                    )
                    self._summarised.add(gate.node_id)
                    gate.report(session, run, self._verdicts[run.name])
                self._save(run)

    def _save(self, run: Run) -> None:
        if path := self._settings.save:
            if len(self._runs) > 1:
                path = path.with_stem(f"{path.stem}.{safe_name(run.name)}")
            save_run(run, path)
            self._saved.append(path)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        """Our summary gives each cause once, so pytest is kept from listing it for every test."""
        if not self._runs:
            return (yield)
        stats = terminalreporter.stats
        hidden = {kind: reports for kind, reports in stats.items() if kind in ("error", "failed")}
        for kind, reports in hidden.items():
            stats[kind] = [each for each in reports if each.nodeid not in self._summarised]
        try:
            yield
        finally:
            stats.update(hidden)
        write_summary(terminalreporter, self._evaluations, self._runs, self._verdicts, self._saved)
        if any(each.error == NOT_RECORDED for run in self._runs for each in run.results):
            selected = (each for name, each in self._questions.items() if name in self._selected)
            write_misses(terminalreporter, selected, self._settings)
        return None
