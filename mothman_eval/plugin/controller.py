"""The session hooks: gather each question's result, then judge, save and print the runs."""

from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace

import pytest

from mothman_eval.analysis.gate import Verdict
from mothman_eval.analysis.report import Report
from mothman_eval.analysis.since import Since
from mothman_eval.core.run import Result, Run
from mothman_eval.files.runs import save_run
from mothman_eval.plugin.gate import Gate, report_gate
from mothman_eval.plugin.job import Job
from mothman_eval.plugin.node_ids import gate_id
from mothman_eval.plugin.suite import reported_results
from mothman_eval.plugin.summary import write_summary
from mothman_eval.plugin.usage import as_usage_error, runs_no_tests
from mothman_eval.render.baselines import on_orphan
from mothman_eval.render.reports import write_reports
from mothman_eval.workflows.baseline_files import orphaned_baselines
from mothman_eval.workflows.runs import run_to_compare, save_paths

_CRASHED = Verdict("failed", ("a worker crashed, so the run cannot pass or become a baseline",))


class Controller:
    def __init__(self, job: Job) -> None:
        settings, evaluations = job.settings, job.evaluations
        self._compared_with = run_to_compare(evaluations, settings)
        self._job = job
        self._gates = {each.name: Gate(job, each) for each in evaluations if not each.is_reference}
        self._orphans = orphaned_baselines(evaluations, settings)
        self._since = _since(job)
        self._selected: set[str] = set()
        self._results: dict[str, dict[str, list[Result]]] = defaultdict(dict)
        self._summarised: set[str] = set()
        self._worker_crashed = False
        self._report: Report | None = None
        self._saved = save_paths(evaluations, settings)
        self._written: list[str] = []

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected.update(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._selected.update(ids)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, error: object) -> None:
        self._worker_crashed |= error is not None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        question = self._job.questions.get(report.nodeid)
        if question is None:
            return
        results = reported_results(report, question)
        if any(result.error for result in results):
            self._summarised.add(report.nodeid)
        elif not results and report.failed:
            results = [replace(Result.awaiting(r), error="its test crashed") for r in question]
        if results:
            self._results[question[0].setup.prompt_set.name][question[0].case.id] = results

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        try:
            outcome = yield
        except (session.Failed, KeyboardInterrupt):
            # -x under xdist arrives as a KeyboardInterrupt. A real Ctrl-C writes nothing.
            if session.shouldfail:
                self._finish(session)
            raise
        if not runs_no_tests(self._job.config):
            self._finish(session)
        return outcome

    def _finish(self, session: pytest.Session) -> None:
        runs = [each.run_of(self._results[each.name]) for each in self._job.evaluations]
        if self._compared_with:
            runs.insert(0, self._compared_with)
        compared_with = runs[0] if self._job.settings.compare and len(runs) > 1 else None
        verdicts: dict[str, Verdict] = {}

        def give(name: str, verdict: Verdict) -> None:
            session.testscollected += gate_id(name) not in self._selected
            self._summarised.add(gate_id(name))
            verdicts[name] = verdict
            report_gate(session, name, verdict)

        with as_usage_error():
            gated = [run for run in runs if run.name in self._gates]
            for run in gated:
                gate = self._gates[run.name]
                if gate.demanded or gate.node_id in self._selected:
                    give(
                        run.name,
                        _CRASHED if self._worker_crashed else gate.decide(run, compared_with),
                    )
                if run.name in self._saved:
                    save_run(run, self._saved[run.name])
            for path in self._orphans if verdicts else ():
                give(path.stem, Verdict("failed", (on_orphan(path),)))
            self._report = replace(Report.of(runs, verdicts), since=self._since(gated))
            self._written = write_reports(self._report, self._job.settings)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        """Our summary gives each cause once, so pytest is kept from listing it for every test."""
        if not self._report:
            return (yield)
        stats = terminalreporter.stats
        hidden = {kind: reports for kind, reports in stats.items() if kind in ("error", "failed")}
        for kind, reports in hidden.items():
            stats[kind] = [each for each in reports if each.nodeid not in self._summarised]
        try:
            yield
        finally:
            stats.update(hidden)
        write_summary(terminalreporter, self._job, self._report, self._saved, self._written)
        if any(result.error for run in self._report.runs for result in run.results):
            from mothman_eval.plugin.misses import write_misses

            selected = (node_id for node_id in self._job.questions if node_id in self._selected)
            requests = self._job.requests_of(selected)
            write_misses(terminalreporter, requests, self._job)
        return None


def _since(job: Job) -> Callable[[Sequence[Run]], Since | None]:
    """The ref is looked up now, before any call is paid for."""
    if not job.settings.since:
        return lambda runs: None
    from mothman_eval.workflows.since import MergeBase  # a plain replay needs no git

    return MergeBase(job.settings.since, job.settings).changes_in
