"""What a gate's verdict should add about the baseline, so that none is accepted or lost blindly."""

from collections.abc import Iterator
from pathlib import Path

from mothman_eval.analysis.baseline import Baseline
from mothman_eval.analysis.gate import ACCEPT, Verdict
from mothman_eval.core.run import Run
from mothman_eval.errors import listed
from mothman_eval.render.findings import diffs_conclusion, edited_rows, row_name
from mothman_eval.render.scores import percent
from mothman_eval.render.terminal import counted
from mothman_eval.storage import shown


def on_accepting(run: Run, path: Path, replaced: Baseline | None) -> Iterator[str]:
    current = Baseline.of(run)
    yield f"accepted as the baseline, in {shown(path)}"
    if replaced and not replaced.has_same_questions(current):
        yield f"the one that it replaces had other questions: {drift(replaced, run)}"
    elif replaced and replaced.carried_over(current).outcomes != current.outcomes:
        yield f"against the one that it replaces: {change(replaced, current)}"
    yield from _toothless(current)


def on_judging(run: Run, baseline: Baseline, verdict: Verdict) -> Iterator[str]:
    if not baseline.fits(run):
        yield drift(baseline, run)
        if baseline.setup_digest in (None, run.setup_digest):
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


def on_renumbering(count: int) -> str:
    return f"{counted(count, 'question')} only changed id; to store the new ids, {ACCEPT}"


def on_lost_labels(run: Run, path: Path) -> str:
    columns = list(dict.fromkeys(key for result in run.results for key in result.case.tags))
    found = f" (the other columns are {listed(columns)})" if columns else ""
    return (
        f"the baseline has labels and the cases now have none, so the run cannot pass or replace "
        f"it; name the column of right answers Answer or label{found}, or delete {shown(path)} to "
        "do without labels"
    )


def on_orphan(path: Path) -> str:
    return (
        f"the baseline {shown(path)} has no prompt set; if that was renamed, rename this file too; "
        "if it is outside prompt_sets, name it with another --prompt-set; and if it is gone for "
        "good, delete this file"
    )


def on_one_elsewhere(run: Run, path: Path, baseline: Baseline) -> str:
    found = change(baseline, Baseline.of(run))
    return f"against {shown(path)}, which is on the same questions: {found}"


def change(before: Baseline, after: Baseline) -> str:
    """The verdict on the questions that both have."""
    edits, diffs = before.edits_to(after), before.diffs_to(after)
    if not edits.unchanged:
        return "no question in common"
    if not diffs.metrics:
        ids = edits.unchanged.items()
        changed = sum(before.outcomes[old] != after.outcomes[new] for new, old in ids)
        return f"no labels to score, and {counted(changed, 'answer')} changed"
    verdict = diffs_conclusion(diffs, None if edits.are_same_questions else len(edits.unchanged))
    return verdict + ", though some may have been edited" * before.may_hide_edits(after)


def drift(before: Baseline, run: Run) -> str:
    """Name the questions that changed, and give Overall on the others."""
    edits = before.edits_to(after := Baseline.of(run))
    added = [row_name(case_id, run) for case_id in edits.added]
    kinds = {"edited": edited_rows(edits.edited, run), "added": added, "removed": edits.removed}
    changes = [f"{len(ids)} {kind}: {listed(ids)}" for kind, ids in kinds.items() if ids]
    others = f"the other {len(edits.unchanged)}"
    if before.may_hide_edits(after):
        changes = changes or ["some were edited"]
        others = f"the {len(edits.unchanged)} that both have by id"
    elif edits.renumbered:
        changes.append(f"{len(edits.renumbered)} with a new id")
    if overall := before.diffs_to(after).metrics.get("overall"):
        scores = f"from {percent(overall.before)} to {percent(overall.after)}"
        changes.append(f"on {others}, Overall went {scores}")
    elif before.is_labelled and after.is_labelled:
        old, new = (percent(each.scores["overall"]) for each in (before, after))
        changes.append(f"Overall was {old} on the old questions, and is {new} on these")
    return "; ".join(changes)


def _toothless(baseline: Baseline) -> Iterator[str]:
    if baseline.scores["overall"] == 0:
        yield "no answer in the baseline is right, so nothing can fall below it"
