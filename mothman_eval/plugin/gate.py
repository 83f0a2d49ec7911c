"""One prompt set's gate: its baseline, its verdict, and its report as a test."""

from dataclasses import replace

import pytest

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.gate import THE_BASELINE, Policy, Verdict, all_of, judge, unreadable
from mothman_eval.core.run import Run
from mothman_eval.options import GATE_SETTINGS
from mothman_eval.plugin import node_ids
from mothman_eval.plugin.job import Job
from mothman_eval.render import baselines
from mothman_eval.render.comparison import comparison_text
from mothman_eval.render.findings import verdict_line
from mothman_eval.render.terminal import for_output
from mothman_eval.workflows.baseline import AcceptedRuns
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
        self.node_id = node_ids.gate_id(evaluation.name)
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
        compares = not settings.given.isdisjoint(set(GATE_SETTINGS) - {"fail-under"})
        needs_baseline = compares and not self._accepts
        self._policy = Policy(settings.gate, settings.max_drop, settings.fail_under, needs_baseline)
        # Whoever asked for a verdict gets one, even where -k leaves the gate out.
        # For a shard only a flag asks, since pyproject.toml's gate is for the final replay.
        asked = settings.flagged if settings.shard else settings.given
        self.demanded = self._accepts or not asked.isdisjoint(GATE_SETTINGS)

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
        if not run.complete:
            return judge(run, None, policy)
        earlier = self._baseline or self._replaced
        if earlier and earlier.is_labelled and not run.is_labelled:
            return Verdict("failed", (baselines.on_lost_labels(run, self._path),))
        if self._accepts:
            return self._accept(run, policy)
        if self._baseline:
            return self._against(self._baseline, run, policy)
        return judge(run, None, policy).adding(self._elsewhere(run))

    def _elsewhere(self, run: Run) -> list[str]:
        """For a first baseline, such as a new model's, the change against another one."""
        other = None if self._replaced else next(baselines_elsewhere(run, self._path), None)
        return [baselines.on_one_elsewhere(run, *other)] if other else []

    def _accept(self, run: Run, policy: Policy) -> Verdict:
        if (verdict := judge(run, None, policy)).status == "failed":
            return verdict
        if faults := tuple(unreadable(run)):
            return Verdict("failed", faults)
        elsewhere = self._elsewhere(run)  # before this run is among them
        save_baseline(run, self._path)
        accepted = baselines.on_accepting(run, self._path, self._replaced)
        return Verdict("passed", (*accepted, *elsewhere))

    def _against(self, baseline: Baseline, run: Run, policy: Policy) -> Verdict:
        remarks = []
        if baseline.questions and not baseline.fits(run):
            edits = baseline.edits_to(current := Baseline.of(run))
            if edits.are_same_questions:
                baseline = baseline.carried_over(current)
                remarks.append(baselines.on_renumbering(len(edits.renumbered)))
        for_page = "html" in self._job.settings.reports
        accepted = AcceptedRuns(self._job.replies.cassettes, self._evaluation.entered, for_page)
        verdict = judge(run, accepted.run_of(baseline, run), policy)
        return verdict.adding([*baselines.on_judging(run, baseline, verdict), *remarks])


def report_gate(session: pytest.Session, name: str, verdict: Verdict) -> None:
    """Tell pytest, as if this prompt set's gate had just run as an ordinary test."""
    hook, location = session.config.hook, (node_ids.SUITE, 0, node_ids.GATE)
    node_id, line = node_ids.gate_id(name), verdict_line(name, verdict)
    if verdict.status == "failed" and verdict.comparison:
        line += f"\n\n{comparison_text(verdict.comparison)}"
    line = for_output(line)
    text = {"passed": None, "failed": line, "skipped": (node_ids.SUITE, 0, line)}[verdict.status]
    hook.pytest_runtest_logstart(nodeid=node_id, location=location)
    for report in (
        pytest.TestReport(node_id, location, {}, "passed", None, "setup"),
        pytest.TestReport(node_id, location, {}, verdict.status, text, "call"),
        pytest.TestReport(node_id, location, {}, "passed", None, "teardown"),
    ):
        hook.pytest_runtest_logreport(report=report)
    hook.pytest_runtest_logfinish(nodeid=node_id, location=location)
