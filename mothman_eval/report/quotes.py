"""Quote a question's answer, with its outcome and its reply."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from mothman_eval.core import Answer, Item, Result, Status, score_values
from mothman_eval.gate.comparison import BROKE, FIXED, NOT_KEPT, Comparison, Pair
from mothman_eval.terminal import excerpt, fits_screen, fitted, one_line, wrapped

_LONGEST_REASON = 120
_LONGEST_IN_FULL = 2000
_LONGEST_ANSWER = 60
_TELLING: dict[str | None, Status] = {
    "now wrong": "wrong",
    "fixed": "wrong",
    "now unreadable": "unresolved",
    "now readable": "unresolved",
}


class QuotedAnswer(NamedTuple):
    outcome: str
    reply: str | None
    """None where a baseline's cassette is gone."""

    def line(self, longest_reply: int = _LONGEST_IN_FULL) -> str:
        if self.reply is None:
            return f"{self.outcome}. Its reply is no longer recorded."
        return f"{self.outcome}. Reply: {excerpt(self.reply, longest_reply) or '(empty)'}"

    def short_lines(self, start: str) -> list[str]:
        """Fit it into one line of the screen, or else cut the reply to a line of its own."""
        if not self.reply or fits_screen(start + one_line(self.line())):
            return wrapped(start + self.line(), len(start.lstrip()))
        outcome = wrapped(start + self.outcome, len(start.lstrip()))
        return [*outcome, fitted(" " * len(start) + "Reply: ", self.reply)]


def quote_lines(case: Item, answers: Mapping[str, QuotedAnswer], in_full: bool) -> Iterator[str]:
    """Show a question, and below it each answer after its title."""
    start = f"  {case.id}: "
    yield start + excerpt(case.text, _LONGEST_IN_FULL) if in_full else fitted(start, case.text)
    for title, answer in answers.items():
        start = f"    {title + ':':8}" if title else "    "
        yield from [start + answer.line()] if in_full else answer.short_lines(start)


def quote_answer(repeats: Sequence[Result], status: Status | None = None) -> QuotedAnswer:
    """Quote one repeat: the first with this status, or else one that failed."""
    quoted = min(repeats, key=lambda each: (each.status != status, each.status == "correct"))
    outcome = _outcome(quoted)
    if len(repeats) > 1 and quoted.case.expected is not None:
        right = f"right in {score_values(repeats).count(1)} of {len(repeats)}"
        outcome = f"{right}; repeat {quoted.repeat + 1} {outcome}"
    reply = None if quoted.reply is NOT_KEPT else quoted.text
    # What an app returns says less than what the model told it.
    if quoted.exchanges and (said := quoted.exchanges[-1].reply) not in (None, reply):
        if reply is not None and quoted.predicted is None:
            outcome += f', as the app returned "{excerpt(reply, _LONGEST_ANSWER)}"'
        reply = said
    return QuotedAnswer(outcome, reply)


def answer_line(repeats: Sequence[Result]) -> str:
    return quote_answer(repeats).line()


def both_answers(pair: Pair, comparison: Comparison) -> dict[str, QuotedAnswer]:
    """Quote the repeat from each side that shows why the question flipped."""
    failure = _TELLING.get(pair.flip)
    old: Status | None = "correct" if pair.flip in BROKE else failure
    new: Status | None = "correct" if pair.flip in FIXED else failure
    sides = ("before", "after")
    if comparison.has_people_and_model:
        sides = ("people", "model") if comparison.before.is_people else ("model", "people")
    return {
        sides[0]: quote_answer(pair.before, old),
        sides[1]: quote_answer(pair.after, new),
    }


def _outcome(result: Result) -> str:
    score, expected = result.score, result.case.expected
    if result.case.is_judged and score.answer is not None:
        return _verdict(result)
    if score.answer is None:
        given = f"unresolved ({score.reason})" if score.reason else "unresolved"
    else:
        given = f"answered {_spelt(score.answer, result)}"
    if score.entered:
        given += " as entered by a person"
    if expected is None:
        return f"{given}, with no label"
    if result.status == "correct":
        return f"{given}, rightly"
    if 0 < score.value < 1 or expected == "":
        return f"{given}, for a score of {float(score.value):g} ({score.reason})".removesuffix(
            " (None)"
        )
    return f"{given}, expected {_spelt(expected, result)}"


def _verdict(result: Result) -> str:
    score, expected = result.score, result.case.expected
    parts = [f"judged {'right' if score.value == 1 else 'wrong'}{' by a person' * score.entered}"]
    if score.value != 1 and expected:
        parts.append(f", expected {_spelt(expected, result)}")
    if score.reason and " " in score.reason:  # more than a bare yes or no
        parts.append(f" ({excerpt(score.reason, _LONGEST_REASON)})")
    return "".join(parts)


def _spelt(answer: Answer, result: Result) -> str:
    """Spell an answer as the model saw it. In a failure, its meaning shows the mistake."""
    meaning = "" if result.status == "correct" else result.case.meaning_of(answer)
    name = excerpt(result.case.name_of(answer), _LONGEST_ANSWER)
    return f"{name} ({excerpt(meaning, _LONGEST_ANSWER)})" if meaning else name
