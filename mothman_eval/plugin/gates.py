"""Set up each prompt set's gate from the settings, and report its verdict as a test."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from mothman_eval.config import Settings
from mothman_eval.core import MetricSet
from mothman_eval.errors import MothmanError
from mothman_eval.gate import Gate
from mothman_eval.gate.baseline import AcceptedRuns
from mothman_eval.gate.baseline_file import baseline_files, baseline_path, load_baseline
from mothman_eval.gate.policy import GateResult, Policy
from mothman_eval.options import GATE_SETTINGS
from mothman_eval.plugin.arguments import SUITE
from mothman_eval.plugin.job import Job
from mothman_eval.plugin.protocol import report_test
from mothman_eval.plugin.suite import GATE, node_id_of
from mothman_eval.project import bundled_folder
from mothman_eval.project.evaluations import ProjectEvaluation
from mothman_eval.project.lookup import known_prompt_sets
from mothman_eval.report.comparison import comparison_text
from mothman_eval.report.phrases import verdict_line
from mothman_eval.runner import Evaluation
from mothman_eval.tasks import load_prompt_set
from mothman_eval.terminal import for_output


def gate_of(evaluation: ProjectEvaluation, job: Job) -> Gate:
    settings, option = evaluation.settings, job.config.getoption
    path = baseline_path(settings.baselines, evaluation)
    is_first = option("update_new_snapshots_only", False) and not path.exists()
    accepts = bool(option("update_snapshots", False) or is_first)
    compares = not settings.given.isdisjoint(set(GATE_SETTINGS) - {"fail-under"})
    policy = Policy(settings.gate, settings.max_drop, settings.fail_under, compares and not accepts)
    cassettes, every_reply = job.replies_for(evaluation.name).cassettes, "html" in settings.reports
    accepted = AcceptedRuns(cassettes, evaluation.scorer, every_reply, evaluation.prices)
    bundled = bundled_folder("baselines", settings)
    fallback = bundled and baseline_path(bundled, evaluation)
    return Gate(path, policy, evaluation.dataset, accepted, accepts, fallback)


def is_demanded(gate: Gate, settings: Settings) -> bool:
    """Whether a verdict was asked for, so that one is given even where -k leaves the gate out."""
    # For a shard only a flag asks, since pyproject.toml's gate is for the final replay.
    asked = settings.flagged if settings.shard else settings.given
    return gate.accepts or not asked.isdisjoint(GATE_SETTINGS)


def orphaned_baselines(evaluations: Sequence[ProjectEvaluation], settings: Settings) -> list[Path]:
    """Find the baselines whose prompt set is gone: beside those in use, or of a whole task."""
    if "all" not in settings.prompt_sets:
        return []
    in_use = {baseline_path(each.settings.baselines, each): each for each in evaluations}
    names = {path.name for path in in_use}
    beside = {other: each for path, each in in_use.items() for other in path.parent.glob("*.ambr")}
    found = [
        p
        for p in beside
        if p.name not in names and not _is_of_a_bundled_set(p, beside[p], settings)
    ]
    others = (
        ()
        if settings.flagged & {"cases", "model", "models"}
        else baseline_files(settings.baselines)
    )
    found += (p for p in others if p.name not in names and p not in beside and _has_calls(p))
    return sorted(found)


def _has_calls(path: Path) -> bool:
    """Whether a baseline is a template's or an app's, which may be the only one on its cases."""
    with suppress(MothmanError):
        return bool((baseline := load_baseline(path, MetricSet())) and baseline.calls)
    return False


def _is_of_a_bundled_set(path: Path, like: Evaluation, settings: Settings) -> bool:
    """Whether a baseline has a bundled set's prompt, and not merely its name."""
    files = known_prompt_sets(settings.root).get(path.stem)
    if not (files and (baseline := load_baseline(path, like.dataset.metric_set))):
        return False
    setup = replace(like.setup, task=load_prompt_set(files[0]))
    return baseline.setup_digest in setup.digests


def report_gate(session: pytest.Session, name: str, verdict: GateResult) -> None:
    """Tell pytest, as if this prompt set's gate had just run as an ordinary test."""
    node_id, line = node_id_of(name), verdict_line(name, verdict)
    if verdict.status == "failed" and verdict.comparison:
        line += f"\n\n{comparison_text(verdict.comparison)}"
    line = for_output(line)
    text = {"passed": None, "failed": line, "skipped": (SUITE, 0, line)}[verdict.status]
    report_test(session.config, node_id, (SUITE, 0, GATE), {}, verdict.status, text)
