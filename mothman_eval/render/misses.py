"""The one message for all missing recordings."""

from collections.abc import Iterator, Sequence

from mothman_eval.core.case import Case
from mothman_eval.errors import listed
from mothman_eval.model.misses import Misses
from mothman_eval.render.terminal import counted, excerpt
from mothman_eval.render.word_diff import change_lines

_LONGEST_QUESTION = 40


def misses_message(all_misses: Sequence[Misses], model: str, calls: int, command: str) -> str:
    lines = []
    for misses in all_misses:
        lines.append(f"{misses.prompt_set}: no recording for {counted(misses.count, 'question')}.")
        causes = list(_causes(misses)) or [f"Nothing like it has been recorded from {model}."]
        lines += [f"  {cause}" for cause in causes]
    return "\n".join(
        [
            *lines,
            f"Recording needs {counted(calls, 'call')} to {model}, "
            "at --mothman-base-url or OPENAI_BASE_URL:",
            f"  {command}",
        ]
    )


def stale_message(count: int) -> str:
    return (
        f"\nThe next replay would use {counted(count, 'reply', 'replies')} from before this "
        "recording. To record only those again, repeat the command with --last-failed."
    )


def _named(case: Case) -> str:
    """An id that was made from the text cannot be found in the user's sheet."""
    return f'{case.id} "{excerpt(case.question, _LONGEST_QUESTION)}"'


def _causes(misses: Misses) -> Iterator[str]:
    for change in misses.changes:
        yield from change_lines(change)
    if misses.changed_questions:
        yield f"The question or its choices changed: {listed(misses.changed_questions)}."
    if misses.unrecorded_questions:
        yield f"Not recorded yet: {listed(list(map(_named, misses.unrecorded_questions)))}."
    if misses.unrecorded_samples:
        yield f"Not recorded in these repeats or this shuffle: {listed(misses.unrecorded_samples)}."
