"""Compare two runs question by question, paired by id, and list what else differs between them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Literal, NamedTuple

from mothman_eval.core import (
    Expenses,
    Item,
    Reply,
    Result,
    Run,
    SetupChange,
    Share,
    ids_of,
    mean_score,
    parameters_text,
    request_changes,
    score_values,
)
from mothman_eval.gate.edits import Fingerprint
from mothman_eval.stats.diffs import MetricDiffs, diff_scores

Flip = Literal["now wrong", "now unreadable", "fixed", "now readable", "changed"]
BROKE: tuple[Flip, ...] = ("now wrong", "now unreadable")
FIXED: tuple[Flip, ...] = ("fixed", "now readable")
NOT_KEPT = Reply("")
_SHOWN_BY_A_REQUEST = ("model", "parameters", "template", "instruction", "system")


@dataclass(frozen=True)
class Pair:
    """One question's repeats in each run."""

    before: Sequence[Result]
    after: Sequence[Result]

    @property
    def case(self) -> Item:
        return self.after[0].case

    @property
    def gain(self) -> Share:
        """How much the mean score rose. It is negative for a drop."""
        return mean_score(score_values(self.after)) - mean_score(score_values(self.before))

    @cached_property
    def flip(self) -> Flip | None:
        old, new = (
            [(repr(r.predicted), r.score.value) for r in side] for side in (self.before, self.after)
        )
        if old == new:
            return None
        if (gain := self.gain) < 0:
            return "now wrong" if self._is_wrong_in(self.after, self.before) else "now unreadable"
        if gain > 0:
            return "fixed" if self._is_wrong_in(self.before, self.after) else "now readable"
        if self.before[0].case.is_judged != self.case.is_judged:  # a verdict beside an answer
            return None
        return None if Counter(old[: len(new)]) == Counter(new[: len(old)]) else "changed"

    @staticmethod
    def _is_wrong_in(worse: Sequence[Result], better: Sequence[Result]) -> bool:
        """Whether the worse side loses more to wrong answers, and not just to unresolved ones."""
        lost, lost_anyway = (
            mean_score([1 - r.score.value if r.status == "wrong" else 0 for r in side])
            for side in (worse, better)
        )
        return lost > lost_anyway


@dataclass(frozen=True)
class Comparison:
    before: Run
    after: Run
    pairs: Sequence[Pair]
    only_before: Sequence[str]
    only_after: Sequence[str]
    edited: Mapping[str, Sequence[str]]
    """In both runs, each with what differs: its text, its details or its label."""

    @property
    def is_whole(self) -> bool:
        is_left_out = self.only_before or self.only_after or self.edited
        return self.before.complete and self.after.complete and not is_left_out

    @cached_property
    def diffs(self) -> MetricDiffs:
        scored = self.pairs if self.after.is_labelled else ()
        return diff_scores(
            {pair.case.id: [each.score for each in pair.before] for pair in scored},
            {pair.case.id: [each.score for each in pair.after] for pair in scored},
            self.after.metric_set,
        )

    @cached_property
    def without_set_aside(self) -> "Comparison | None":
        kept = [pair for pair in self.pairs if pair.case.id not in self.after.set_aside_reasons]
        return replace(self, pairs=kept) if 0 < len(kept) < len(self.pairs) else None

    @cached_property
    def expenses(self) -> tuple[Expenses, Expenses]:
        """Those of the shared questions, before and after."""
        return (
            Expenses([result.expense for pair in self.pairs for result in pair.before]),
            Expenses([result.expense for pair in self.pairs for result in pair.after]),
        )

    @property
    def other_judge(self) -> str:
        return other_judge(self.before.answer_format, self.after.answer_format)

    @cached_property
    def one_model_for_both(self) -> str | None:
        """The model that answered both runs, if they asked for two. Some servers take any name."""
        if self.before.model == self.after.model:
            return None
        results = (*self.before.answered, *self.after.answered)
        names = {each.reply.answered_by for each in results if each.reply}
        return names.pop() if len(names) == 1 else None

    @property
    def has_people_and_model(self) -> bool:
        return self.before.is_people != self.after.is_people

    def flipped(self, *flips: Flip) -> list[Pair]:
        """List the pairs that flipped in one of these ways, or in any way if none is given."""
        return [pair for pair in self.pairs if pair.flip and (pair.flip in flips or not flips)]

    def flipped_ids(self, *flips: Flip) -> list[str]:
        return [pair.case.id for pair in self.flipped(*flips)]


def other_judge(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    """Return "judge" or "scorer" if that differs between two answer formats, and one has a judge.

    A judge that was only renamed is the same. A run with choices has no scorer to compare.
    """
    old, new = (each.get("judge", "").partition("@")[2] for each in (before, after))
    if old == new or not ("scorer" in before and "scorer" in after):
        return ""
    return "judge" if old and new else "scorer"


def compare(before: Run, after: Run) -> Comparison:
    earlier = {case_id.casefold(): results for case_id, results in before.by_case.items()}
    pairs, only_after, edited = [], [], {}
    for case_id, results in after.by_case.items():
        if not (old := earlier.pop(case_id.casefold(), None)):
            only_after.append(case_id)
        elif old[0].case.is_same_question(results[0].case):
            pairs.append(Pair(old, results))
        else:
            edited[case_id] = Fingerprint.of(old[0].case).changed_parts(
                Fingerprint.of(results[0].case)
            )
    only_before = [results[0].case.id for results in earlier.values()]
    return Comparison(before, after, pairs, only_before, only_after, edited)


class Tokens(NamedTuple):
    """The mean token counts of one call."""

    prompt: float
    reply: float


@dataclass(frozen=True)
class RunChanges:
    changes: Sequence[SetupChange]
    unknown: Sequence[str]
    """The parts that one of the runs does not name."""
    tokens: tuple[Tokens, Tokens] | None
    same_replies: bool | None
    """None where a baseline's replies are gone, and all the others are the same."""
    reread: Sequence[str]
    """The same reply to the same question, read as another label."""
    entered: Sequence[str]
    """The same reply, with another label because a person entered one."""
    context: Mapping[str, int | None]
    """Each other column that differs, with the number of questions, where that is known."""
    same_requests: bool
    """False where a template or an app is known to have sent something else."""
    is_app: bool
    is_judged: bool = False


def run_changes(comparison: Comparison) -> RunChanges:
    old, new = _parts(comparison.before), _parts(comparison.after)
    known = [part for part in new if part in old]
    answers = [
        both for pair in comparison.pairs for both in zip(pair.before, pair.after, strict=False)
    ]
    kept = [(a, b) for a, b in answers if _said(a) is not None]
    same = [
        (a, b)
        for a, b in kept
        if _said(a) == _said(b) and a.case.as_shown.content == b.case.as_shown.content
    ]
    relabelled = [(a, b) for a, b in same if a.predicted != b.predicted]
    is_resampled = len(same) < len(kept) or comparison.before.repeats != comparison.after.repeats
    before, after = _tokens(a for a, _ in answers), _tokens(b for _, b in answers)
    unknown = [part for part in ("model", "parameters") if part not in known]
    changes = [SetupChange(part, old[part], new[part]) for part in known if old[part] != new[part]]
    if sent := _request_changes(answers):
        changes = [*sent, *(each for each in changes if each.part not in _SHOWN_BY_A_REQUEST)]
        unknown = []
    return RunChanges(
        changes=changes,
        same_requests=all(
            {e.key for e in a.exchanges} == {e.key for e in b.exchanges} for a, b in answers
        ),
        is_app=comparison.after.is_app,
        is_judged=bool(comparison.after.judge),
        context=_context_changes(comparison),
        unknown=unknown + ["preamble"] * ("parameters" in unknown),
        tokens=(before, after) if before and after else None,
        same_replies=False if is_resampled else len(kept) == len(answers) or None,
        reread=ids_of(b for a, b in relabelled if not (a.score.entered or b.score.entered)),
        entered=ids_of(b for a, b in relabelled if a.score.entered or b.score.entered),
    )


def _said(result: Result) -> list[str] | None:
    """List what the model said, which an app may turn into any answer. None if it is gone."""
    replies = [each.reply for each in result.exchanges]
    if not replies:
        return None if result.reply is NOT_KEPT else [result.text]
    return None if None in replies else sorted(map(str, replies))


def _request_changes(answers: Iterable[tuple[Result, Result]]) -> list[SetupChange]:
    """Diff the first whole request that is not the same in both runs."""
    for before, after in answers:
        shared = {each.key for each in before.exchanges} & {each.key for each in after.exchanges}
        old, new = ([e for e in side.exchanges if e.key not in shared] for side in (before, after))
        if old and new and old[0].request and new[0].request:
            return request_changes(old[0].request, new[0].request)
        if bool(old) != bool(new) and before.exchanges and after.exchanges:
            counts = (str(len(side.exchanges)) for side in (before, after))
            return [SetupChange(f"number of calls for {after.case.id}", *counts)]
    return []


def _context_changes(comparison: Comparison) -> dict[str, int | None]:
    counts: Counter[str] = Counter()
    for pair in comparison.pairs:
        old, new = pair.before[0].case.context, pair.case.context
        if old != new:
            counts.update(name for name in {**old, **new} if old.get(name) != new.get(name))
    # A baseline has no columns of its own, but only their hashes.
    before, after = comparison.before.cases, comparison.after.cases
    if counts or before.digest != after.digest or not before.context_digests:
        return dict(counts)
    old, new = before.context_digests, after.context_digests
    return dict.fromkeys(name for name in {**old, **new} if old.get(name) != new.get(name))


def _parts(run: Run) -> dict[str, str]:
    """Spell out a run's setup. Replies made elsewhere have no prompt and no parameters."""
    parts = {"model": run.model} if run.model else {}
    if run.task:
        parts["parameters"] = parameters_text(run.parameters)
        parts |= run.task.prompt
    return parts | {
        "scorer": "choice",
        "answer_field": "",
        "judge": "",
        **run.answer_format,
        "repeats": str(run.repeats),
        "shuffle": "" if run.shuffle is None else str(run.shuffle),
    }


def _tokens(results: Iterable[Result]) -> Tokens | None:
    """Average the token counts, or return None if any reply lacks them."""
    prompts, replies = [], []
    for reply in (result.reply for result in results):
        if not reply or reply.prompt_tokens is None or reply.completion_tokens is None:
            return None
        prompts.append(reply.prompt_tokens)
        replies.append(reply.completion_tokens)
    return Tokens(fmean(prompts), fmean(replies)) if prompts else None
