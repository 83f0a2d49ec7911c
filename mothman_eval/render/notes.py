"""What a reader of the scores should know before trusting them."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from mothman_eval.analysis.prompt_doubts import given_away
from mothman_eval.core.case import CaseSet
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.run import Run, ids_of
from mothman_eval.errors import listed
from mothman_eval.options import OPTIONS
from mothman_eval.render.scores import partial_note, questions_differ
from mothman_eval.render.terminal import MOST_IDS, counted, excerpt
from mothman_eval.storage import shown

_LONGEST_QUOTE = 80


def run_notes(runs: Sequence[Run], saved: Mapping[str, Path], *, for_pytest: bool) -> Iterator[str]:
    """`saved` has the runs' files by name."""
    yield from _score_notes(runs)
    waiting = [run.name for run in runs if run.awaiting_review]
    if waiting and saved:
        files = (shlex.quote(shown(saved[name])) for name in waiting if name in saved)
        yield from (f"To enter labels: mothman review {file}" for file in files)
    elif waiting:
        save = OPTIONS["save"].flag(for_pytest)
        yield f"To enter labels, add {save}=run.json, and then: mothman review run.json"


def report_notes(runs: Sequence[Run]) -> Iterator[str]:
    if questions_differ(runs):
        yield "The runs are on different questions, so their rows are not comparable."
    yield from (partial_note(run) for run in runs if not run.complete)
    yield from _score_notes(runs)


def _score_notes(runs: Sequence[Run]) -> Iterator[str]:
    whole = next((run for run in runs if run.complete and run.is_labelled), None)
    if whole and (groups := whole.incomplete_groups):
        yield (
            f"{whole.cases.name}: {counted(len(groups), 'incomplete group')}, left out of Base&SR "
            f"and Adversarial: {listed(groups)}."
        )
    yield from set_aside_notes(runs)
    for run in runs:
        yield from (f"{run.name}: {note}" for note in _reading_notes(run))
        if unstable := run.unstable:
            questions, ids = (
                counted(len(unstable), "unstable question"),
                listed(unstable, MOST_IDS),
            )
            yield f"{run.name}: {questions}, whose repeats disagree: {ids}."
        elif run.repeats > 1 and run.complete:
            yield f"{run.name}: every question has the same answer in all its repeats."


def set_aside_notes(runs: Sequence[Run]) -> Iterator[str]:
    if ids := list(dict.fromkeys(each for run in runs for each in run.set_aside_reasons)):
        yield (
            f"Set aside ({len(ids)}): {listed(ids, MOST_IDS)}. Only the rows that say so leave "
            "them out, and their groups out of the group metrics. A gate counts every question."
        )
    known = set(map(str.casefold, ids))
    for run in [run for run in runs if run.complete][-1:]:
        meant = (each.id for each in run.set_aside if each.is_for(run.cases.name))
        if strangers := [each for each in meant if each.casefold() not in known]:
            yield f"On the set-aside list, but not in {run.cases.name}: {listed(strangers)}."


def leak_warning(prompt_set: PromptSet, case_set: CaseSet) -> str | None:
    if not (ids := given_away(prompt_set, case_set)):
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
        ids = listed(ids_of(unresolved))
        state = "with no consensus" if run.is_people else f"unresolved ({causes})"
        yield f"{len(unresolved)} {state}{effect}: {ids}."
    silent = [each for each in unresolved if each.reading.reason == "no verdict" and each.text]
    if 2 * len(silent) > len(run.results):
        yield (
            f'most replies name no label, such as "{excerpt(silent[0].text, _LONGEST_QUOTE)}". '
            'Have the prompt ask for an ending such as "The answer is" and the label.'
        )
    if limited := sum(
        each.reading.reason == "cut off" and bool(each.reply and each.reply.is_cut_off)
        for each in unresolved
    ):
        yield (
            f"a token limit cut {counted(limited, 'reply', 'replies')} off before the verdict. "
            "Raise max_tokens or max_completion_tokens, or the server's own limit."
        )
    torn = (each.case for each in unresolved if each.reading.reason == "ambiguous")
    if run.first_label != "A" and any(case.has_numbers_as_choices for case in torn):
        yield "a number can be a label or a choice here. Set first_label: A in the prompt set."
    if run.entered:
        ids = listed(ids_of(run.entered))
        yield f"{counted(len(run.entered), 'label')} entered by a person: {ids}."
