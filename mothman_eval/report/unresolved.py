"""Say why a run's replies are unresolved, and what to do about it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from mothman_eval.core import INVALID_OUTPUT, Reply, Result, Run
from mothman_eval.errors import listed, pluralize
from mothman_eval.gate.remarks import short_names
from mothman_eval.terminal import excerpt

_LONGEST_QUOTE = 80
# For each reason: what such replies do, and the fix.
_CAUSES: dict[str | None, tuple[str, str]] = {
    "no verdict": (
        "name no label",
        'Have the prompt ask for an ending such as "The answer is" and the label.',
    ),
    "ambiguous": (
        "give more than one answer, or take theirs back",
        "Have the prompt ask for just one.",
    ),
    "out of range": (
        "give an answer that is no choice's label",
        "Check that the prompt shows the choices, and asks for one's label.",
    ),
    "unknown label": (
        "give a label that no row expects",
        "List the table's labels in the prompt, as the table spells them.",
    ),
    "no number": ("hold no number", 'Have the prompt ask for "The answer is" and the number.'),
    "no plain number": ("give no plain number", "Have the prompt ask for the number in digits."),
    "no JSON": ("hold no JSON", "Have the prompt ask for JSON, or set response_format."),
    "no such field": ("lack the answer_field", "Check its name, and the prompt."),
    "several fields": ("have several fields", "Name the answer's with answer_field."),
    "only denied": ("only deny the expected text", "Check what the table expects."),
    "unclear verdict": (
        "get no clear yes or no from the judge",
        'Have the judge end with "Verdict: yes" or "Verdict: no". Its cassettes have its words.',
    ),
    "judge cut off": ("get no verdict, as the judge was cut off", "Raise its own token limit."),
    "empty": ("are empty", "Check the model's token limit, and the column of any stored replies."),
    "refused": ("are refusals", "Check the prompt against the provider's content filter."),
    "cut off": (
        "end before their answer",
        "Raise max_tokens or max_completion_tokens, or the server's own limit.",
    ),
}
# Causes that the reply's text does not show.
_SERVER_CAUSES: tuple[tuple[Callable[[Reply], bool], str], ...] = (
    (
        lambda reply: reply.has_reasoning and not (reply.text.strip() or reply.is_cut_off),
        "{replies} came back empty, with the text in the reasoning field, which is not read. "
        "Turn the model's thinking off, or check the server's chat template.",
    ),
    (
        lambda reply: reply.finish_reason == INVALID_OUTPUT,
        "the server rejected {replies}, as the model wrote no valid JSON or tool call.",
    ),
    (
        lambda reply: reply.refused and reply.status != 200,
        "the server's filter rejected the prompt for {replies}. Each cassette has its words. "
        "To ask again, delete those.",
    ),
    (
        lambda reply: reply.was_aborted,
        "the server broke {replies} off, which an earlier release stored. "
        "Delete those cassettes, and record them again.",
    ),
)
# A setting may be at fault here, so these are explained even if they are few.
_ABOUT_FIELDS = ("no such field", "several fields")


def unresolved_notes(run: Run) -> Iterator[str]:
    """Count the unresolved replies, and explain the reason that most replies have, if any."""
    unresolved = run.unresolved
    reasons = Counter(each.score.reason for each in unresolved)
    causes = ", ".join(f"{count} {reason}" for reason, count in reasons.most_common())
    effect = ", and counted as wrong" if run.is_labelled else ""
    state = "with no consensus" if run.is_people else f"unresolved ({causes})"
    yield f"{len(unresolved)} {state}{effect}: {listed(short_names(r.case for r in unresolved))}."
    if run.is_people:
        return
    if note := misreading_note(run):
        yield note
        return
    if count := sum(bool(each.reply and each.reply.follows_cut_off) for each in unresolved):
        yield f"in {count} of those, a token limit ended the model's reply to the app."
    explained = set()
    for is_so, text in _SERVER_CAUSES:
        if found := [each for each in unresolved if each.reply and is_so(each.reply)]:
            explained |= set(map(id, found))
            yield text.format(replies=pluralize(len(found), "reply", "replies"))
    unresolved = [each for each in unresolved if id(each) not in explained]
    reasons = Counter(each.score.reason for each in unresolved)
    limited = [each for each in unresolved if _hit_a_token_limit(each)]
    for reason, count in reasons.items():
        if reason == "cut off" and limited:
            replies = pluralize(len(limited), "reply", "replies")
            yield f"a token limit cut {replies} off before the verdict. {_CAUSES[reason][1]}"
        elif _is_most(count, run) or reason in _ABOUT_FIELDS:
            own = (f"are unresolved ({reason})", "See why your scorer gives no answer.")
            what, fix = _CAUSES.get(reason, own)
            if reason == "no verdict" and run.answer_format.get("scorer") == "label":
                fix = "Have the prompt list the labels, and ask for one of them alone."
            example = _such_as(next(each for each in unresolved if each.score.reason == reason))
            yield f"{'most' if _is_most(count, run) else 'some'} replies {what}{example}. {fix}"
    yield from filter(None, dict.fromkeys(r.case.hint_for(r.score.reason) for r in unresolved))


def misreading_note(run: Run) -> str:
    """Say so if most replies answer in another form than the run was told to read."""
    by_cause = defaultdict(list)
    for each in run.unresolved:
        if cause := each.case.misreading_of(each.deciding_text):
            by_cause[cause].append(each)
    for (what, fix), results in by_cause.items():
        if _is_most(len(results), run):
            return f"most replies {what}{_such_as(results[0])}. {fix}"
    return ""


def _hit_a_token_limit(result: Result) -> bool:
    return result.score.reason == "cut off" and bool(result.reply and result.reply.is_cut_off)


def _is_most(count: int, run: Run) -> bool:
    return 2 * count > len(run.results) - run.count("error")


def _such_as(result: Result) -> str:
    return f', such as "{excerpt(result.text, _LONGEST_QUOTE)}"' if result.text.strip() else ""
