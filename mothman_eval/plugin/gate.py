"""One prompt set's gate: its baseline, its verdict, and its report as a test."""

from collections.abc import Iterator
from dataclasses import replace

import pytest

from mothman_eval.analysis.gate import THE_BASELINE, Policy, Verdict, all_of, judge
from mothman_eval.core.run import Run
from mothman_eval.plugin import node_ids
from mothman_eval.plugin.job import Job
from mothman_eval.render import baselines
from mothman_eval.render.comparison import comparison_text
from mothman_eval.render.findings import verdict_line
from mothman_eval.render.terminal import for_output
from mothman_eval.workflows.baseline import accepted_run
from mothman_eval.workflows.baseline_files import (
    baseline_path,
    baseline_to_replace,
    baselines_elsewhere,
    chosen_baseline,
    save_baseline,
)
from mothman_eval.workflows.evaluate import Evaluation


class Gate:
    def __init__(self, job: Job, evaluation: Evaluation) -> None:
        config, settings = job.config, job.settings
        self.node_id = node_ids.gate_id(evaluation)
        self._path = baseline_path(settings.baselines, evaluation)
        self._accepts = bool(
            config.getoption("update_snapshots", False)
            or (config.getoption("update_new_snapshots_only", False) and not self._path.exists())
        )
        # Read now, so that a faulty file is named before any call is paid for.
        self._replaced = baseline_to_replace(self._path) if self._accepts else None
        self._baseline = None if self._accepts else chosen_baseline(evaluation, settings)
        self._evaluation = evaluation
        self._job = job
        compares = not settings.given.isdisjoint({"gate", "max-drop"})
        needs_baseline = compares and not self._accepts
        self._policy = Policy(settings.gate, settings.max_drop, settings.fail_under, needs_baseline)
        # Whoever asked for a verdict gets one, even where -k leaves the gate out.
        # For a shard only a flag asks, since pyproject.toml's gate is for the final replay.
        asked = settings.flagged if settings.shard else settings.given
        self.demanded = self._accepts or not asked.isdisjoint({"gate", "max-drop", "fail-under"})

    def decide(self, run: Run, compared_with: Run | None) -> Verdict:
        """A gate that was asked for holds against --mothman-compare's run and any baseline."""
        if not (compared_with and self._policy.needs_baseline and run.complete):
            return self._by_baseline(run, self._policy)
        optional = replace(self._policy, needs_baseline=False)
        if compared_with is run:
            return self._by_baseline(run, optional)
        verdict = judge(run, compared_with, self._policy, compared_with.name)
        if not self._baseline:
            return verdict
        by_baseline = self._by_baseline(run, replace(optional, fail_under={}))
        return all_of({compared_with.name: verdict, THE_BASELINE: by_baseline})

    def _by_baseline(self, run: Run, policy: Policy) -> Verdict:
        verdict = judge(run, self._accepted_run(run), policy)
        if self._accepts and verdict.status != "failed":
            save_baseline(run, self._path)
            return Verdict("passed", tuple(baselines.on_accepting(run, self._path, self._replaced)))
        return replace(verdict, reasons=(*verdict.reasons, *self._remarks(run, verdict)))

    def _remarks(self, run: Run, verdict: Verdict) -> Iterator[str]:
        if self._accepts or not run.complete:
            return
        if self._baseline:
            yield from baselines.on_judging(run, self._baseline, verdict)
        elif other := next(baselines_elsewhere(run, self._path), None):
            yield baselines.on_one_elsewhere(run, *other)

    def _accepted_run(self, run: Run) -> Run | None:
        if not self._baseline:
            return None
        cassettes, for_page = self._job.replies.cassettes, "html" in self._job.settings.reports
        return accepted_run(self._baseline, run, self._evaluation, cassettes, every_reply=for_page)

    def report(self, session: pytest.Session, run: Run, verdict: Verdict) -> None:
        """Tell pytest, as if the gate had just run as an ordinary test."""
        hook, location = session.config.hook, (node_ids.SUITE, 0, node_ids.GATE)
        line = verdict_line(run.name, verdict)
        if verdict.status == "failed" and verdict.comparison:
            line += f"\n\n{comparison_text(verdict.comparison)}"
        line = for_output(line)
        text = {"passed": None, "failed": line, "skipped": (node_ids.SUITE, 0, line)}[
            verdict.status
        ]
        hook.pytest_runtest_logstart(nodeid=self.node_id, location=location)
        for report in (
            pytest.TestReport(self.node_id, location, {}, "passed", None, "setup"),
            pytest.TestReport(self.node_id, location, {}, verdict.status, text, "call"),
            pytest.TestReport(self.node_id, location, {}, "passed", None, "teardown"),
        ):
            hook.pytest_runtest_logreport(report=report)
        hook.pytest_runtest_logfinish(nodeid=self.node_id, location=location)
