"""One question's answer, with labels spelt as the model saw them so that they fit the reply."""

from collections.abc import Sequence
from typing import NamedTuple

from mothman_eval.analysis.baseline import NOT_KEPT
from mothman_eval.analysis.comparison import BROKE, FIXED, Comparison, Pair
from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.run import Result, Status, marks
from mothman_eval.render.terminal import excerpt

_LONGEST_REPLY = 2000
_LONGEST_CHOICE = 60
_TELLING: dict[str | None, Status] = {
    "now wrong": "wrong",
    "fixed": "wrong",
    "now unreadable": "unresolved",
    "now readable": "unresolved",
}


class Answer(NamedTuple):
    outcome: str
    reply: str | None
    """None where a baseline's cassette is gone."""

    def line(self, longest_reply: int) -> str:
        if self.reply is None:
            return f"{self.outcome}. Its reply is no longer recorded."
        return f"{self.outcome}. Reply: {excerpt(self.reply, longest_reply) or '(empty)'}"


def answer(repeats: Sequence[Result], first_label: str, status: Status | None = None) -> Answer:
    """Of several repeats, it quotes the first that has this status, or else one that failed."""
    quoted = min(repeats, key=lambda each: (each.status != status, each.status == "correct"))
    outcome = _outcome(quoted.as_shown, first_label)
    if len(repeats) > 1 and quoted.case.label is not None:
        right = f"right in {sum(marks(repeats))} of {len(repeats)}"
        outcome = f"{right}; repeat {quoted.repeat + 1} {outcome}"
    return Answer(outcome, None if quoted.reply is NOT_KEPT else quoted.text)


def answer_line(repeats: Sequence[Result], first_label: str) -> str:
    return answer(repeats, first_label).line(_LONGEST_REPLY)


def both_answers(pair: Pair, comparison: Comparison) -> dict[str, Answer]:
    """Of each side's repeats, one that shows why the question flipped."""
    failure = _TELLING.get(pair.flip)
    old: Status | None = "correct" if pair.flip in BROKE else failure
    new: Status | None = "correct" if pair.flip in FIXED else failure
    sides = ("before", "after")
    if comparison.has_people_and_model:
        sides = ("people", "model") if comparison.before.is_people else ("model", "people")
    return {
        sides[0]: answer(pair.before, comparison.before.first_label, old),
        sides[1]: answer(pair.after, comparison.after.first_label, new),
    }


def _outcome(result: Result, first_label: str) -> str:
    reading, label = result.reading, result.case.label
    if reading.label is None:
        given = f"unresolved ({reading.reason})" if reading.reason else "unresolved"
    else:
        given = f"answered {_choice(result, reading.label, first_label)}"
    if reading.entered:
        given += " as entered by a person"
    if label is None:
        return f"{given}, with no label"
    if label == reading.label:
        return f"{given}, rightly"
    return f"{given}, expected {_choice(result, label, first_label)}"


def _choice(result: Result, label: int, first_label: str) -> str:
    """With its text where the answer is wrong, since a bare label does not show the mistake."""
    name, text = label_text(label, first_label), result.case.choices[label]
    return name if result.status == "correct" else f"{name} ({excerpt(text, _LONGEST_CHOICE)})"
