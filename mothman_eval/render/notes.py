"""What a reader of the scores should know before trusting them."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from mothman_eval.analysis.prompt_doubts import leaks
from mothman_eval.core.case import CaseSet
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.run import Run
from mothman_eval.errors import listed
from mothman_eval.options import OPTIONS
from mothman_eval.render.terminal import counted
from mothman_eval.storage import shown


def run_notes(runs: Sequence[Run], saved: Sequence[Path], *, for_pytest: bool) -> Iterator[str]:
    """`saved` has each run's file, or is empty."""
    whole = next((run for run in runs if run.complete and run.is_labelled), None)
    if whole and (groups := whole.incomplete_groups):
        yield (
            f"{whole.cases.name}: {counted(len(groups), 'incomplete group')}, left out of Base&SR "
            f"and Adversarial: {listed(groups)}."
        )
    for run in runs:
        yield from (f"{run.name}: {note}" for note in _reading_notes(run))
    waiting = [n for n, run in enumerate(runs) if run.awaiting_review]
    if waiting and saved:
        yield from (
            f"To enter labels: mothman review {shlex.quote(shown(saved[n]))}" for n in waiting
        )
    elif waiting:
        save = OPTIONS["save"].flag(for_pytest)
        yield f"To enter labels, add {save}=run.json, and then: mothman review run.json"


def leak_warning(prompt_set: PromptSet, case_set: CaseSet) -> str | None:
    ids = list(dict.fromkeys(each for doubt in leaks(prompt_set, case_set) for each in doubt.ids))
    if not ids:
        return None
    return (
        f"{prompt_set.name}: warning: the prompt leaks {counted(len(ids), 'test question')}, which "
        f"flatters its scores: {listed(ids)}. For details, run mothman prompts check."
    )


def _reading_notes(run: Run) -> Iterator[str]:
    if unresolved := run.unresolved:
        reasons = Counter(each.reading.reason for each in unresolved)
        causes = ", ".join(f"{count} {reason}" for reason, count in reasons.most_common())
        effect = ", and counted as wrong" if run.is_labelled else ""
        ids = listed([each.case.id for each in unresolved])
        yield f"{len(unresolved)} unresolved ({causes}){effect}: {ids}."
    if limited := sum(
        each.reading.reason == "cut off" and bool(each.reply and each.reply.is_cut_off)
        for each in unresolved
    ):
        yield (
            f"a token limit cut {counted(limited, 'reply', 'replies')} off before the verdict. "
            "Raise max_tokens or max_completion_tokens, or the server's own limit."
        )
    if run.entered:
        ids = listed([each.case.id for each in run.entered])
        yield f"{counted(len(run.entered), 'label')} entered by a person: {ids}."
