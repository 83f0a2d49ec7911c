"""What differs between two runs besides their answers, which is what may have moved those."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from mothman_eval.analysis.baseline import NOT_KEPT
from mothman_eval.analysis.comparison import Comparison
from mothman_eval.core.change import Change, parameters_text
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.run import Result, Run, ids_of


class Tokens(NamedTuple):
    """The mean of one call."""

    prompt: float
    reply: float


@dataclass(frozen=True)
class Differences:
    changes: Sequence[Change]
    unknown: Sequence[str]
    """The parts that one of the runs does not name."""
    tokens: tuple[Tokens, Tokens] | None
    same_replies: bool | None
    """None where a baseline's replies are gone, and all the others are the same."""
    reread: Sequence[str]
    """The same reply to the same choices, read as another label."""
    entered: Sequence[str]
    """The same reply, with another label because a person entered one."""


def differences_of(comparison: Comparison) -> Differences:
    old, new = _parts(comparison.before), _parts(comparison.after)
    known = [part for part in new if part in old]
    answers = [
        both for pair in comparison.pairs for both in zip(pair.before, pair.after, strict=False)
    ]
    kept = [(a, b) for a, b in answers if a.reply is not NOT_KEPT]
    same = [(a, b) for a, b in kept if a.text == b.text and a.order == b.order]
    relabelled = [(a, b) for a, b in same if a.predicted != b.predicted]
    is_resampled = len(same) < len(kept) or comparison.before.repeats != comparison.after.repeats
    before, after = _tokens(a for a, _ in answers), _tokens(b for _, b in answers)
    return Differences(
        changes=[Change(part, old[part], new[part]) for part in known if old[part] != new[part]],
        unknown=[part for part in ("model", "parameters", "preamble") if part not in known],
        tokens=(before, after) if before and after else None,
        same_replies=False if is_resampled else len(kept) == len(answers) or None,
        reread=ids_of(b for a, b in relabelled if not (a.reading.entered or b.reading.entered)),
        entered=ids_of(b for a, b in relabelled if a.reading.entered or b.reading.entered),
    )


def prompt_changes(before: PromptSet, after: PromptSet) -> list[Change]:
    """Apart from the examples."""
    parts = ("system", "instruction", "first_label")
    found = (Change(part, getattr(before, part), getattr(after, part)) for part in parts)
    return [each for each in found if each.before != each.after]


def _parts(run: Run) -> dict[str, str]:
    """Replies made elsewhere come with no prompt and no parameters, and perhaps no model."""
    parts = {"model": run.model} if run.model else {}
    if prompt_set := run.prompt_set:
        parts["parameters"] = parameters_text(run.parameters)
        parts |= {"system": prompt_set.system, "preamble": prompt_set.preamble}
    return parts | {
        "first_label": run.first_label,
        "repeats": str(run.repeats),
        "shuffle": "" if run.shuffle is None else str(run.shuffle),
    }


def _tokens(results: Iterable[Result]) -> Tokens | None:
    """None unless every reply has its counts, as a part of them could mislead."""
    prompts, replies = [], []
    for reply in (result.reply for result in results):
        if not reply or reply.prompt_tokens is None or reply.completion_tokens is None:
            return None
        prompts.append(reply.prompt_tokens)
        replies.append(reply.completion_tokens)
    return Tokens(fmean(prompts), fmean(replies)) if prompts else None
