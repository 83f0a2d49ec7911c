"""The sentences that a gate adds about its baseline, so that none is accepted or lost blindly."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from mothman_eval.core import Item, Result, Run
from mothman_eval.errors import joined, listed, pluralize
from mothman_eval.gate.baseline import Baseline
from mothman_eval.gate.comparison import other_judge
from mothman_eval.gate.policy import ACCEPT, GateResult
from mothman_eval.stats.diffs import MetricDiffs, Verdict
from mothman_eval.storage import display_path
from mothman_eval.terminal import excerpt, percent, signed

_LONGEST_ROW_NAME, _SHORT_ROW_NAME = 40, 20
# What a question is called when its file has no ids.
_MADE_ID = re.compile(r"q-[0-9a-f]{12}(?:-\d+)?")


def acceptance_remarks(run: Run, path: Path, replaced: Baseline | None) -> Iterator[str]:
    current = Baseline.of(run)
    yield f"accepted as the baseline, in {display_path(path)}"
    if replaced and not replaced.has_same_questions(current):
        yield f"the one that it replaces had other questions: {describe_edits(replaced, run)}"
    elif replaced and replaced.carried_over(current).outcomes != current.outcomes:
        yield f"against the one that it replaces: {describe_change(replaced, current)}"
    yield from _zero_score_warning(current)


def baseline_remarks(run: Run, baseline: Baseline, verdict: GateResult) -> Iterator[str]:
    if not baseline.fits(run):
        yield describe_edits(baseline, run)
        if baseline.setup_digest in (None, run.setup_digest):
            yield ACCEPT
        else:
            yield (
                "the prompt or its parameters changed too, so to judge that change, first accept "
                "the old ones on these questions with --snapshot-update"
            )
    elif verdict.status == "passed":
        if (before := baseline.metrics["overall"] or 0) < (run.metrics["overall"] or 0):
            yield f"the baseline is still {percent(before)}, so to hold this gain, {ACCEPT}"
        yield from _zero_score_warning(baseline)


def renumbered_remark(count: int) -> str:
    return f"{pluralize(count, 'question')} only changed id; to store the new ids, {ACCEPT}"


def reformed_reason(results: Sequence[Result]) -> str:
    example = excerpt(results[0].text, _LONGEST_ROW_NAME)
    return (
        f"from the same replies, the app returns {pluralize(len(results), 'answer')} in another "
        f"form, such as {example}; if its callers expect that, {ACCEPT}"
    )


def lost_labels_reason(run: Run, path: Path) -> str:
    columns = list(dict.fromkeys(key for result in run.results for key in result.case.tags))
    found = f" (the other columns are {listed(columns)})" if columns else ""
    return (
        f"the baseline has labels and the cases now have none, so the run cannot pass or replace "
        f"it; name the column of right answers Answer or label{found}, or delete "
        f"{display_path(path)} to do without labels"
    )


def orphan_reason(path: Path) -> str:
    return (
        f"the baseline {display_path(path)} has no prompt set; if that was renamed, rename "
        "this file too; if it is outside prompt_sets, name it with another --prompt-set; and if it "
        "is gone for good, delete this file"
    )


def other_baseline_remark(run: Run, path: Path, baseline: Baseline) -> str:
    found = describe_change(baseline, Baseline.of(run))
    return f"against {display_path(path)}, which is on the same questions: {found}"


def describe_change(before: Baseline, after: Baseline) -> str:
    """Give the verdict on the questions that both baselines have."""
    edits, diffs = before.edits_to(after), before.diffs_to(after)
    if not edits.unchanged:
        return "no question in common"
    if not diffs.metrics:
        ids = edits.unchanged.items()
        changed = sum(before.outcomes[old] != after.outcomes[new] for new, old in ids)
        return f"no labels to score, and {pluralize(changed, 'answer')} changed"
    verdict = diffs_conclusion(diffs, None if edits.are_same_questions else len(edits.unchanged))
    verdict += by_another(other_judge(before.answer_format, after.answer_format))
    return verdict + ", though some may have been edited" * before.may_hide_edits(after)


def by_another(what: str) -> str:
    """End a verdict with what else scored the later run, if anything."""
    return what and f", by another {what}"


def describe_edits(before: Baseline, run: Run) -> str:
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
        old, new = (percent(each.metrics["overall"]) for each in (before, after))
        changes.append(f"Overall was {old} on the old questions, and is {new} on these")
    return "; ".join(changes)


def _zero_score_warning(baseline: Baseline) -> Iterator[str]:
    if baseline.metrics["overall"] == 0:
        yield "no answer in the baseline is right, so nothing can fall below it"


def diffs_conclusion(diffs: MetricDiffs, shared: int | None = None) -> str:
    """Give the verdict and Overall's change. `shared` counts the questions, if not all."""
    overall = f"Overall {signed(diffs.metrics['overall'].change)}"
    scope = "" if shared is None else f" on {pluralize(shared, 'shared question')}"
    is_unsure = diffs.verdict == "too few groups"
    verdict = f"too few {diffs.unit}s to tell" if is_unsure else str(diffs.verdict)
    findings: list[Verdict] = ["worse", "better"]
    if diffs.verdict == diffs.metrics["overall"].verdict:
        findings = [each for each in findings if each != diffs.verdict]
    elif diffs.verdict == "worse":
        verdict = _where(findings.pop(0), diffs)
    others = [_where(finding, diffs) for finding in findings if diffs.found(finding)]
    return f"{verdict} ({overall}{scope})" + "".join(f", but {each}" for each in others)


def _where(finding: Verdict, diffs: MetricDiffs) -> str:
    return f"{finding} in {diffs.titles(diffs.found(finding))}"


def edited_rows(edited: Mapping[str, Sequence[str]], run: Run) -> list[str]:
    rows = []
    for case_id, parts in edited.items():
        names = joined(parts).replace("details", run.by_case[case_id][0].case.details_name)
        rows.append(f"{row_name(case_id, run)} (its {names})")
    return rows


def short_names(cases: Iterable[Item]) -> list[str]:
    """Name each case once: by its id, or by its text if the id is not in the user's file."""
    return [
        f'"{excerpt(case.text, _SHORT_ROW_NAME)}"' if _MADE_ID.fullmatch(case.id) else case.id
        for case in {case.id: case for case in cases}.values()
    ]


def row_name(case_id: str, run: Run) -> str:
    """Name a case by its id, and by its text too if the id is not in the user's file."""
    if not _MADE_ID.fullmatch(case_id):
        return case_id
    return f'{case_id} "{excerpt(run.by_case[case_id][0].case.text, _LONGEST_ROW_NAME)}"'
