"""What a gate's verdict should add about the baseline, so that none is accepted or lost blindly."""

from collections.abc import Iterator
from pathlib import Path

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.comparison import compare
from mothman_eval.analysis.gate import ACCEPT, Verdict
from mothman_eval.core.run import Run
from mothman_eval.render.findings import conclusion
from mothman_eval.render.scores import percent
from mothman_eval.storage import shown


def on_accepting(run: Run, path: Path, replaced: Baseline | None) -> Iterator[str]:
    current = Baseline.of(run)
    yield f"accepted as the baseline, in {shown(path)}"
    if replaced and replaced.fits(run):
        if (comparison := compare(replaced.as_run(run), run)).flipped():
            yield f"against the one that it replaces: {conclusion(comparison)}"
    elif replaced:
        yield f"the one that it replaces had other questions: {_drift(replaced, current)}"
    yield from _toothless(current)


def on_judging(run: Run, baseline: Baseline, verdict: Verdict) -> Iterator[str]:
    if not baseline.fits(run):
        current = Baseline.of(run)
        yield _drift(baseline, current)
        if baseline.setup_digest in (None, current.setup_digest):
            yield ACCEPT
        else:
            yield (
                "the prompt or its parameters changed too, so to judge that change, first accept "
                "the old ones on these questions with --snapshot-update"
            )
    elif verdict.status == "passed":
        if (before := baseline.scores["overall"] or 0) < (run.scores["overall"] or 0):
            yield f"the gate allows a fall back to {percent(before)} until you {ACCEPT}"
        yield from _toothless(baseline)


def on_one_elsewhere(run: Run, path: Path, baseline: Baseline) -> str:
    change = conclusion(compare(baseline.as_run(run), run))
    return f"against {shown(path)}, which is on the same questions: {change}"


def _toothless(baseline: Baseline) -> Iterator[str]:
    if baseline.scores["overall"] == 0:
        yield "no answer in the baseline is right, so nothing can fall below it"


def _drift(baseline: Baseline, current: Baseline) -> str:
    """A baseline keeps no question's text, so ids are all that can be matched."""
    shared = baseline.outcomes.keys() & current.outcomes.keys()
    added, removed = (len(each.outcomes) - len(shared) for each in (current, baseline))
    change = f"{added} added and {removed} removed" if added or removed else "some were edited"
    before, after = (each.overall_of(shared) for each in (baseline, current))
    if before is None or after is None:
        return change
    scores = f"from {percent(before)} to {percent(after)}"
    return f"{change}, and on the {len(shared)} that both have by id, Overall went {scores}"
