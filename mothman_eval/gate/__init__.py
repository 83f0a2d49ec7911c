"""The gate: judge a run against its baseline, or accept it as the new one."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from mothman_eval.core import Dataset, Run
from mothman_eval.errors import MothmanError
from mothman_eval.gate.baseline import AcceptedRuns, Baseline
from mothman_eval.gate.baseline_file import (
    baseline_to_replace,
    baselines_elsewhere,
    load_baseline,
    save_baseline,
)
from mothman_eval.gate.policy import (
    THE_BASELINE,
    GateResult,
    Policy,
    apply_policy,
    check_any_resolved,
    combine_results,
)
from mothman_eval.gate.remarks import (
    acceptance_remarks,
    baseline_remarks,
    lost_labels_reason,
    other_baseline_remark,
    reformed_reason,
    renumbered_remark,
)
from mothman_eval.storage import display_path

if TYPE_CHECKING:
    from mothman_eval.gate.early_stop import EarlyStop


class Gate:
    """One task's gate. It reads its baseline at once, so a fault shows before any call is paid."""

    def __init__(
        self,
        path: Path,
        policy: Policy,
        dataset: Dataset,
        accepted: AcceptedRuns,
        accepts: bool = False,
        fallback: Path | None = None,
    ) -> None:
        """With `accepts`, a run that is whole and meets its floors becomes the baseline.

        `fallback` is read where `path` holds no baseline, and is never written.
        """
        self._path, self._accepted, self.accepts = path, accepted, accepts
        self._dataset = dataset
        self._policy = policy.for_metrics(dataset.metric_set)
        self._replaced = baseline_to_replace(path, dataset.metric_set) if accepts else None
        stored = (_load(each, dataset) for each in (path, fallback) if each)
        self._baseline = None if accepts else next(filter(None, stored), None)

    def decide(self, run: Run, compared_with: Run | None = None) -> GateResult:
        """Judge a run by its baseline, and also by `compared_with` if a gate was asked for."""
        if not (compared_with and self._policy.needs_baseline and run.complete):
            return self._by_baseline(run, self._policy)
        optional = replace(self._policy, needs_baseline=False)
        if compared_with is run:
            return self._by_baseline(run, optional)
        verdict = apply_policy(run, compared_with, self._policy, compared_with.name)
        if not self._baseline:
            return verdict
        by_baseline = self._by_baseline(run, replace(optional, fail_under={}))
        return combine_results({compared_with.name: verdict, THE_BASELINE: by_baseline})

    def early_stop(self, compared_with: Run | None) -> "EarlyStop | None":
        """Return what watches a recording, if there is a whole run on these questions to go by."""
        from mothman_eval.gate.early_stop import EarlyStop  # few runs need it

        dataset, baseline, limits = self._dataset, self._baseline, self._policy.max_drop
        if compared_with and (self._policy.needs_baseline or not baseline):
            known = {
                r.case.identity: compared_with.shares.get(r.case.id) for r in compared_with.answered
            }
            shares = {case.id: known.get(case.identity) for case in dataset}
            against = compared_with.name
        elif baseline and baseline.cases_digest == dataset.digest:
            shares, against = (
                {case.id: baseline.shares.get(case.id) for case in dataset},
                THE_BASELINE,
            )
        else:
            return None
        before = {case_id: share for case_id, share in shares.items() if share is not None}
        if self.accepts or len(before) < len(dataset) or not dataset.is_labelled:
            return None
        usual = limits.get("overall", limits.get("", Fraction(0)))
        tolerance = max(usual, limits.get(dataset.metric_set.alias or "overall", usual))
        return EarlyStop(dataset, before, against, tolerance)

    def _by_baseline(self, run: Run, policy: Policy) -> GateResult:
        if not run.complete:
            return apply_policy(run, None, policy)
        earlier = self._baseline or self._replaced
        if earlier and earlier.is_labelled and not run.is_labelled:
            return GateResult("failed", (lost_labels_reason(run, self._path),))
        if self.accepts:
            return self._accept(run, policy)
        if self._baseline:
            return self._against(self._baseline, run, policy)
        return apply_policy(run, None, policy).adding(self._elsewhere(run))

    def _elsewhere(self, run: Run) -> list[str]:
        """Describe the change from another model's baseline, where this one has none yet."""
        if self._replaced or run.named_model:
            return []
        other = next(baselines_elsewhere(run, self._path), None)
        return [other_baseline_remark(run, *other)] if other else []

    def _accept(self, run: Run, policy: Policy) -> GateResult:
        if refusal := _refusal(run, policy):
            return refusal
        elsewhere = self._elsewhere(run)  # before this run is among them
        save_baseline(run, self._path)
        remarks = acceptance_remarks(run, self._path, self._replaced)
        return GateResult("passed", (*remarks, *elsewhere))

    def _against(self, baseline: Baseline, run: Run, policy: Policy) -> GateResult:
        remarks = []
        if baseline.questions and not baseline.fits(run):
            edits = baseline.edits_to(current := Baseline.of(run))
            if edits.are_same_questions:
                baseline = baseline.carried_over(current)
                remarks += [renumbered_remark(len(edits.renumbered))] if edits.renumbered else []
        verdict = apply_policy(run, self._accepted.run_of(baseline, run), policy)
        if verdict.status == "passed" and (reformed := baseline.reformed_in(run)):
            return replace(verdict, status="failed", reasons=(reformed_reason(reformed),))
        if verdict.status == "failed" and verdict.comparison and not verdict.comparison.other_judge:
            verdict = replace(verdict, can_be_accepted=not _refusal(run, policy))
        return verdict.adding([*baseline_remarks(run, baseline, verdict), *remarks])


def _refusal(run: Run, policy: Policy) -> GateResult | None:
    """Return the failure that keeps a run from becoming a baseline, if there is one."""
    verdict = apply_policy(run, None, replace(policy, needs_baseline=False))
    if verdict.status == "failed":
        return verdict
    faults = tuple(check_any_resolved(run))
    return GateResult("failed", faults) if faults else None


def _load(path: Path, dataset: Dataset) -> Baseline | None:
    """Load a baseline, and check that these cases can be presented in its answer format."""
    if baseline := load_baseline(path, dataset.metric_set):
        try:
            dataset.cases[0].presented(baseline.answer_format, None, 0)
        except MothmanError as error:
            raise MothmanError(f"{display_path(path)}: {error}") from error
    return baseline
