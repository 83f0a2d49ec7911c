"""The session hooks: answer the selected questions, then judge, save and print the runs."""

from collections import defaultdict
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pytest

from mothman_eval.config import load_settings
from mothman_eval.core import Result, Run
from mothman_eval.gate.policy import GateResult
from mothman_eval.gate.remarks import orphan_reason
from mothman_eval.plugin.arguments import (
    as_usage_error,
    check_no_stored_bypass,
    check_project_is_not_missed,
    named_questions,
    runs_no_tests,
)
from mothman_eval.plugin.gates import gate_of, is_demanded, orphaned_baselines, report_gate
from mothman_eval.plugin.job import Job
from mothman_eval.plugin.suite import Collection, node_id_of
from mothman_eval.plugin.summary import write_summary
from mothman_eval.project.outputs import save_paths, write_reports
from mothman_eval.report import Report, Since
from mothman_eval.runner import Evaluation
from mothman_eval.terminal import for_output

if TYPE_CHECKING:
    from mothman_eval.gate.early_stop import EarlyStop

_CRASHED = GateResult("failed", ("a worker crashed, so the run cannot pass or become a baseline",))


def start(config: pytest.Config) -> None:
    """Check the input, and register the plugins that an evaluation needs."""
    register = config.pluginmanager.register
    with as_usage_error():
        check_no_stored_bypass(config)
        settings = load_settings(config.option, for_pytest=True)
        check_project_is_not_missed(config, settings)
        job = Job(config, settings)
        if named := named_questions(config.args):
            job.check_named(named)
        suite = Collection(config, job.node_ids, job.outcome_of)
        # Each part is imported where it is needed, so that a plain replay starts quickly.
        if settings.dry_run:
            from mothman_eval.plugin.dry_run import DryRun

            register(DryRun(job), "mothman-dry-run")
            return
        register(Controller(job), "mothman-controller")
    if config.getoption("tx", None):
        from mothman_eval.plugin.workers import Workers

        register(Workers(suite), "mothman-workers")


class Controller:
    """The hooks of the one process that records, gathers the results and reports the gates."""

    def __init__(self, job: Job) -> None:
        settings, evaluations = job.settings, job.evaluations
        self._job = job
        self._saved = save_paths([each.name for each in job.chosen], settings)
        self._compared_with = None
        if settings.compare:
            from mothman_eval.project.runs import run_to_compare

            self._compared_with = run_to_compare(evaluations, self._saved.values(), settings)
        self._gates = {each.name: gate_of(each, job) for each in job.chosen}
        self._demanded = {
            e.name for e in job.chosen if is_demanded(self._gates[e.name], e.settings)
        }
        self._orphans = orphaned_baselines(evaluations, settings)
        self._since = _since(job)
        self._selected: set[str] = set()
        self._results: dict[str, dict[str, list[Result]]] = defaultdict(dict)
        self._summarised: set[str] = set()
        self._worker_crashed = False
        self._report: Report | None = None
        self._written: list[str] = []
        job.early_stop_of = self._early_stop_of

    def _early_stop_of(self, evaluation: Evaluation) -> "EarlyStop | None":
        earlier = self._compared_with
        if (other := self._job.reference_of(evaluation)) and other is not evaluation:
            ids = {case.id: node_id_of(other.name, case.id) for case in other.cases}
            earlier = other.run_of({i: self._job.results.get(n, ()) for i, n in ids.items()})
        return self._gates[evaluation.name].early_stop(earlier)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected.update(item.nodeid for item in session.items)

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._selected.update(ids)
        self._job.answer(ids, may_record=not runs_no_tests(self._job.config))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, error: object) -> None:
        self._worker_crashed |= error is not None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Count a question's results once its test has run, so that a skipped one is missing."""
        if not (results := self._job.results.get(report.nodeid)):
            return
        error = next((for_output(result.error) for result in results if result.error), "")
        # A project's own hook may fail the setup before ours does.
        is_foreign = error and report.failed and error.partition("\n")[0] not in report.longreprtext
        if report.when == ("setup" if error else "call") and not is_foreign:
            self._summarised.update([report.nodeid] if error else [])
        elif report.failed:
            results = [Result(r.case, error="its test crashed", repeat=r.repeat) for r in results]
        else:
            return
        evaluation, case = self._job.questions[report.nodeid]
        self._results[evaluation.name][case.id] = results

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        config = self._job.config
        will_run = not session.testsfailed or config.option.continue_on_collection_errors
        items = session.items
        # Under xdist the controller has no items, and answers once a worker has collected.
        if will_run and items and not runs_no_tests(config):
            session.items = self._answer(session)
        try:
            outcome = yield
        except (session.Failed, KeyboardInterrupt):
            # -x under xdist arrives as a KeyboardInterrupt. A real Ctrl-C writes nothing.
            if session.shouldfail:
                self._finish(session)
            raise
        finally:
            session.items = items
        if not runs_no_tests(config):
            self._finish(session)
        return outcome

    def _answer(self, session: pytest.Session) -> list[pytest.Item]:
        """Get every result, and return the tests that are still to be run."""
        job, node_ids = self._job, [item.nodeid for item in session.items]
        if job.settings.record == "none":
            job.answer(node_ids, may_record=True)
            return session.items
        from mothman_eval.plugin.overlap import Overlap  # a replay has no waiting to fill

        with Overlap(session, job) as overlap:
            job.answer(node_ids, may_record=True, on_answer=overlap.run_ready_tests)
        return overlap.remaining

    def _finish(self, session: pytest.Session) -> None:
        settings = self._job.settings
        runs = [each.run_of(self._results[each.name]) for each in self._job.evaluations]
        if self._compared_with:
            runs.insert(0, self._compared_with)
        by_name = {run.name: run for run in runs}
        references = {each.name: self._job.reference_of(each) for each in self._job.chosen}
        verdicts: dict[str, GateResult] = {}

        def give(name: str, verdict: GateResult) -> None:
            session.testscollected += node_id_of(name) not in self._selected
            self._summarised.add(node_id_of(name))
            verdicts[name] = verdict
            report_gate(session, name, verdict)

        with as_usage_error():
            gated = [run for run in runs if run.name in self._gates]
            for run in gated:
                gate = self._gates[run.name]
                other = references[run.name]
                compared_with = by_name[other.name] if other else self._compared_with
                if stopped := self._job.stopped.get(run.name):
                    give(run.name, stopped)
                elif run.name in self._demanded or node_id_of(run.name) in self._selected:
                    is_sound = not self._worker_crashed
                    give(run.name, gate.decide(run, compared_with) if is_sound else _CRASHED)
                if run.name in self._saved:
                    from mothman_eval.project.run_file import save_run

                    save_run(run, self._saved[run.name])
            for path in self._orphans if verdicts else ():
                give(path.stem, GateResult("failed", (orphan_reason(path),)))
            self._report = replace(
                Report.of(runs, verdicts, by_cases=not settings.compare), since=self._since(gated)
            )
            self._written = write_reports(self._report, settings)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        """Print our summary, and keep pytest from repeating its errors for every test."""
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
        return None


def _since(job: Job) -> Callable[[Sequence[Run]], Since | None]:
    """Look up the ref before any call is paid for, and return what compares runs with it."""
    if not job.settings.since:
        return lambda runs: None
    from mothman_eval.history.since import MergeBase  # a plain replay needs no git

    return MergeBase(job.settings.since, job.settings).changes_in
