"""Baselines, as syrupy snapshots: one file for each cases, model and prompt set.

They are read and written through syrupy's serializer, not its fixture. With the fixture,
--snapshot-update would delete the baselines of every prompt set that did not run.
"""

import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mothman_eval.core import MetricSet, MetricValues, Run
from mothman_eval.errors import MothmanError
from mothman_eval.files import MergeConflict, read_text
from mothman_eval.gate.baseline import Baseline
from mothman_eval.gate.edits import Fingerprint
from mothman_eval.runner import Evaluation
from mothman_eval.storage import display_path, file_error, safe_name

BASELINE_FORMAT = 2
_SNAPSHOT = "baseline"
# Any other key belongs to the task's answer format.
_KEYS = (
    "format",
    "cases_digest",
    "metrics",
    "outcomes",
    "setup_digest",
    "shuffle",
    "questions",
    "calls",
    "context",
    "forms",
    "groups",
)


class _NewerFormat(MothmanError):
    pass


def baseline_name(cases: str, model: str, prompt_set: str) -> Path:
    """Return a baseline's path within the folder of baselines."""
    return Path(safe_name(cases), safe_name(model), f"{safe_name(prompt_set)}.ambr")


def baseline_path(folder: Path, evaluation: Evaluation) -> Path:
    setup = evaluation.setup
    return folder / baseline_name(evaluation.dataset.name, setup.model, setup.task.name)


def baseline_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*/*/*.ambr"))


def baselines_elsewhere(run: Run, path: Path) -> Iterator[tuple[Path, Baseline]]:
    """Find this task's baselines on these questions, under any model or name of the cases."""
    for other in sorted(path.parents[2].glob(f"*/*/{path.name}")):
        with suppress(MothmanError):
            if (baseline := load_baseline(other, run.metric_set)) and baseline.fits(run):
                yield other, baseline


def save_baseline(run: Run, path: Path) -> None:
    from mothman_eval.internals import write_snapshot  # it imports pytest, which is slow

    baseline = Baseline.of(run)
    data: dict[str, Any] = {
        "format": 1 if run.fits_first_format else BASELINE_FORMAT,
        "cases_digest": baseline.cases_digest,
        "metrics": _rounded(baseline.metrics),
        "outcomes": baseline.outcomes,
        "setup_digest": baseline.setup_digest,
        **baseline.answer_format,
        "shuffle": baseline.shuffle,
        "questions": {i: " ".join(each) for i, each in (baseline.questions or {}).items()},
    }
    if not run.fits_first_format:
        data |= {"calls": dict(baseline.calls), "context": dict(baseline.context_digests)}
    if baseline.forms:
        data["forms"] = dict(baseline.forms)
    if type(baseline.metric_set) is MetricSet:
        groups = {i: baseline.metric_set.locate(i)[0] for i in baseline.outcomes}
        data["groups"] = {i: group for i, group in groups.items() if group != i}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_snapshot(path, _SNAPSHOT, data)
    except OSError as error:
        raise file_error("write", path, error) from error


def load_baseline(path: Path, metric_set: MetricSet) -> Baseline | None:
    """Read and check a baseline, if its file exists."""
    from mothman_eval.internals import read_snapshot  # it imports pytest, which is slow

    if not path.exists():
        return None
    _check_merged(path)
    try:
        data = read_snapshot(path, _SNAPSHOT)
        if data["format"] > BASELINE_FORMAT:
            raise _NewerFormat(f"{display_path(path)} has a newer format. Upgrade mothman-eval.")
        questions = {i: Fingerprint(*each.split()) for i, each in data.get("questions", {}).items()}
        answer_format = {k: str(v) for k, v in data.items() if k not in _KEYS and v is not None}
        recording = data.get("setup_digest"), answer_format, data.get("shuffle")
        outcomes = data["outcomes"]
        sets = (
            [MetricSet(data["groups"])] if "groups" in data else metric_set.plain.for_ids(outcomes)
        )
        by_key = (
            {i: str(text) for i, text in data.get(key, {}).items()}
            for key in ("calls", "context", "forms")
        )
        baseline = Baseline(
            data["cases_digest"], outcomes, *recording, questions or None, sets[0], *by_key
        )
        # The cases may have lost their variants, and with them every metric but Overall.
        stored = {key: data["metrics"][key] for key in sets[0].titles}
        if not any(stored == _rounded(each.values(baseline.shares)) for each in sets):
            raise ValueError("its metrics do not follow from its outcomes")
    except (SyntaxError, ValueError, LookupError, TypeError, AttributeError):
        raise MothmanError(
            f"The baseline {display_path(path)} is damaged. "
            "Restore it, or accept a new one with --snapshot-update."
        ) from None
    return baseline


def _check_merged(path: Path) -> None:
    """Raise if the file has a merge conflict, whose marks syrupy would silently skip."""
    try:
        read_text(path)
    except MergeConflict as error:
        raise MothmanError(
            f"{error.place}: the baseline has a merge conflict, which cannot be merged by hand. "
            "To judge the merged prompt, take one side with git checkout --theirs "
            f"{shlex.quote(display_path(path))} (or --ours), and run the gate. To accept it, "
            "run with --snapshot-update."
        ) from None


def baseline_to_replace(path: Path, metric_set: MetricSet) -> Baseline | None:
    """Load a baseline that is about to be replaced. It may be damaged, but not newer."""
    try:
        return load_baseline(path, metric_set)
    except _NewerFormat:
        raise
    except MothmanError:
        return None


def _rounded(scores: MetricValues) -> dict[str, float | None]:
    """Round the metrics for people who read the file. The gate counts the outcomes."""
    return {
        metric: None if value is None else round(float(value), 1)
        for metric, value in scores.items()
    }
