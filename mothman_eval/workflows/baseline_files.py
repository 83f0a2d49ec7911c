"""Baselines, as syrupy snapshots: one file for each cases, model and prompt set.

They are read and written through syrupy's serializer, not its fixture. With the fixture,
--snapshot-update would delete the baselines of every prompt set that did not run.
"""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from syrupy.data import Snapshot, SnapshotCollection
from syrupy.extensions.amber.serializer import AmberDataSerializer, MalformedAmberFile

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.core.run import Run
from mothman_eval.errors import MothmanError
from mothman_eval.files.text import read_text
from mothman_eval.settings import Settings
from mothman_eval.storage import cannot, safe_name, shown
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.inputs import bundled_folder

BASELINE_FORMAT = 1

_SNAPSHOT = "baseline"


class _NewerFormat(MothmanError):
    pass


def baseline_path(folder: Path, evaluation: Evaluation) -> Path:
    cases, model = evaluation.case_set.name, evaluation.setup.model
    return folder / safe_name(cases) / safe_name(model) / f"{safe_name(evaluation.name)}.ambr"


def baseline_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*/*/*.ambr"))


def chosen_baseline(evaluation: Evaluation, settings: Settings) -> Baseline | None:
    """The project's own, or else the bundled sample's."""
    folders = filter(None, (settings.baselines, bundled_folder("baselines", settings)))
    return next(filter(None, (load_baseline(baseline_path(f, evaluation)) for f in folders)), None)


def baselines_elsewhere(run: Run, path: Path) -> Iterator[tuple[Path, Baseline]]:
    """This prompt set's on these questions, from another model or another name for the cases."""
    for other in sorted(path.parents[2].glob(f"*/*/{path.name}")):
        with suppress(MothmanError):
            if (baseline := load_baseline(other)) and baseline.fits(run):
                yield other, baseline


def save_baseline(run: Run, path: Path) -> None:
    baseline = Baseline.of(run)
    data = {
        "format": BASELINE_FORMAT,
        "cases_digest": baseline.cases_digest,
        "metrics": _rounded_scores(baseline),
        "outcomes": baseline.outcomes,
        "setup_digest": baseline.setup_digest,
        "first_label": baseline.first_label,
        "shuffle": baseline.shuffle,
    }
    collection = SnapshotCollection(location=str(path))
    collection.add(Snapshot(name=_SNAPSHOT, data=AmberDataSerializer.serialize(data)))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        AmberDataSerializer.write_file(collection, file_lock=False)
    except OSError as error:
        raise cannot("write", path, error) from error


def load_baseline(path: Path) -> Baseline | None:
    if not path.exists():
        return None
    read_text(path)  # names a merge conflict, whose marks syrupy would silently skip
    try:
        snapshot = AmberDataSerializer.read_file(str(path)).get(_SNAPSHOT)
        data = _value(ast.parse(str(snapshot and snapshot.data), mode="eval").body)
        if data["format"] > BASELINE_FORMAT:
            raise _NewerFormat(f"{shown(path)} has a newer format. Upgrade mothman-eval.")
        recording = map(data.get, ("setup_digest", "first_label", "shuffle"))
        baseline = Baseline(data["cases_digest"], data["outcomes"], *recording)
        if _rounded_scores(baseline) != data["metrics"]:
            raise ValueError("its metrics do not follow from its outcomes")
    except (MalformedAmberFile, SyntaxError, ValueError, LookupError, TypeError, AttributeError):
        raise MothmanError(
            f"The baseline {shown(path)} is damaged. "
            "Restore it, or accept a new one with --snapshot-update."
        ) from None
    return baseline


def baseline_to_replace(path: Path) -> Baseline | None:
    """A damaged baseline may be replaced. One of a newer format holds what we would lose."""
    try:
        return load_baseline(path)
    except _NewerFormat:
        raise
    except MothmanError:
        return None


def _rounded_scores(baseline: Baseline) -> dict[str, float | None]:
    """For people who read the diff. The gate counts the outcomes, so it is exact."""
    return {
        metric: None if value is None else round(float(value), 1)
        for metric, value in baseline.scores.items()
    }


def _value(node: ast.expr | None) -> Any:
    """syrupy has no way back from its text, which is Python's with `dict(...)` round mappings."""
    match node:
        case ast.Call(args=[ast.Dict(keys=keys, values=values)]):
            return dict(zip(map(_value, keys), map(_value, values), strict=True))
        case ast.Constant(value=value):
            return value
    raise ValueError("not a snapshot of plain values")
