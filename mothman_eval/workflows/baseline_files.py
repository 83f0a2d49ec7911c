"""Baselines, as syrupy snapshots: one file for each cases, model and prompt set.

They are read and written through syrupy's serializer, not its fixture. With the fixture,
--snapshot-update would delete the baselines of every prompt set that did not run.
"""

import ast
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from syrupy.data import Snapshot, SnapshotCollection
from syrupy.extensions.amber.serializer import AmberDataSerializer, MalformedAmberFile

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.edits import Fingerprint
from mothman_eval.core.metrics import Scores
from mothman_eval.core.run import Run
from mothman_eval.errors import MothmanError
from mothman_eval.files.lookup import known_prompt_sets
from mothman_eval.files.prompt_sets import load_prompt_set
from mothman_eval.files.text import MergeConflict, read_text
from mothman_eval.settings import Settings
from mothman_eval.storage import cannot, safe_name, shown
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.inputs import bundled_folder

BASELINE_FORMAT = 1

_SNAPSHOT = "baseline"


class _NewerFormat(MothmanError):
    pass


def baseline_name(cases: str, model: str, prompt_set: str) -> Path:
    """Its path within the folder of baselines."""
    return Path(safe_name(cases), safe_name(model), f"{safe_name(prompt_set)}.ambr")


def baseline_path(folder: Path, evaluation: Evaluation) -> Path:
    return folder / baseline_name(evaluation.case_set.name, evaluation.setup.model, evaluation.name)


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


def orphaned_baselines(evaluations: Sequence[Evaluation], settings: Settings) -> list[Path]:
    """Those of these cases and this model that `all` passes over, as their prompt set is gone."""
    if "all" not in settings.prompt_sets:
        return []
    in_use = [baseline_path(settings.baselines, each) for each in evaluations]
    others = sorted(set(in_use[0].parent.glob("*.ambr")) - set(in_use))
    return [path for path in others if not _is_of_a_bundled_set(path, evaluations[0], settings)]


def _is_of_a_bundled_set(path: Path, like: Evaluation, settings: Settings) -> bool:
    """The name is not enough, since the project may have had a set of that name itself."""
    files = known_prompt_sets(settings.root).get(path.stem)
    if not (files and (baseline := load_baseline(path))):
        return False
    setup = replace(like.setup, prompt_set=load_prompt_set(files[0]))
    return baseline.setup_digest in setup.digests


def save_baseline(run: Run, path: Path) -> None:
    baseline = Baseline.of(run)
    data = {
        "format": BASELINE_FORMAT,
        "cases_digest": baseline.cases_digest,
        "metrics": _rounded(baseline.scores),
        "outcomes": baseline.outcomes,
        "setup_digest": baseline.setup_digest,
        "first_label": baseline.first_label,
        "shuffle": baseline.shuffle,
        "questions": {i: " ".join(each) for i, each in (baseline.questions or {}).items()},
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
    _check_merged(path)
    try:
        snapshot = AmberDataSerializer.read_file(str(path)).get(_SNAPSHOT)
        data = _value(ast.parse(str(snapshot and snapshot.data), mode="eval").body)
        if data["format"] > BASELINE_FORMAT:
            raise _NewerFormat(f"{shown(path)} has a newer format. Upgrade mothman-eval.")
        setup, first_label, shuffle = map(data.get, ("setup_digest", "first_label", "shuffle"))
        questions = {i: Fingerprint(*each.split()) for i, each in data.get("questions", {}).items()}
        baseline = Baseline(
            data["cases_digest"], data["outcomes"], setup, first_label, shuffle, questions or None
        )
        # The first release took every id that ends in _sr or _cr for a variant.
        if data["metrics"] not in (_rounded(baseline.scores_with(each)) for each in (True, False)):
            raise ValueError("its metrics do not follow from its outcomes")
    except (MalformedAmberFile, SyntaxError, ValueError, LookupError, TypeError, AttributeError):
        raise MothmanError(
            f"The baseline {shown(path)} is damaged. "
            "Restore it, or accept a new one with --snapshot-update."
        ) from None
    return baseline


def _check_merged(path: Path) -> None:
    """syrupy would silently skip the marks of a merge conflict."""
    try:
        read_text(path)
    except MergeConflict as error:
        raise MothmanError(
            f"{error.place}: the baseline has a merge conflict, which cannot be merged by hand. "
            "To judge the merged prompt, take one side with git checkout --theirs "
            f"{shlex.quote(shown(path))} (or --ours), and run the gate. To accept it, run with "
            "--snapshot-update."
        ) from None


def baseline_to_replace(path: Path) -> Baseline | None:
    """A damaged baseline may be replaced. One of a newer format holds what we would lose."""
    try:
        return load_baseline(path)
    except _NewerFormat:
        raise
    except MothmanError:
        return None


def _rounded(scores: Scores) -> dict[str, float | None]:
    """For people who read the diff. The gate counts the outcomes, so it is exact."""
    return {
        metric: None if value is None else round(float(value), 1)
        for metric, value in scores.items()
    }


def _value(node: ast.expr | None) -> Any:
    """syrupy has no way back from its text, which is Python's with `dict(...)` round mappings."""
    match node:
        case ast.Call(args=[ast.Dict(keys=keys, values=values)]):
            return dict(zip(map(_value, keys), map(_value, values), strict=True))
        case ast.Constant(value=value):
            return value
    raise ValueError("not a snapshot of plain values")
