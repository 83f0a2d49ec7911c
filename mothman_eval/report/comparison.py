"""A comparison for the terminal: the verdict, the metrics, what differs and what flipped."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from mothman_eval.core import Answer, Result, Status, score_values
from mothman_eval.errors import listed
from mothman_eval.gate.comparison import BROKE, FIXED, NOT_KEPT, Comparison, Pair, run_changes
from mothman_eval.report import overlap, phrases
from mothman_eval.report.costs import expense_changes
from mothman_eval.report.overlap import CELLS, Overlap, overlaps_of
from mothman_eval.report.word_diff import change_lines
from mothman_eval.terminal import MOST_IDS, as_lines, excerpt, table

Detail = Literal["figures", "replies", "all"]
_MOST_QUOTED = 5
_LONGEST_QUESTION = 90
_LONGEST_QUOTE = 120
_LONGEST_IN_FULL = 2000
_LONGEST_REPLY = 2000
_LONGEST_ANSWER = 60
_TELLING: dict[str | None, Status] = {
    "now wrong": "wrong",
    "fixed": "wrong",
    "now unreadable": "unresolved",
    "now readable": "unresolved",
}


def comparison_text(comparison: Comparison, detail: Detail = "replies") -> str:
    sections = [[phrases.headline(comparison), *phrases.notices(comparison)]]
    if (diffs := comparison.diffs).metrics:
        rows = table(["Metric", *phrases.DIFF_HEADERS], phrases.diff_rows(diffs))
        sections += [rows.splitlines(), list(phrases.remarks(diffs))]
    sections[-1] += expense_changes(comparison)
    if overlaps := overlaps_of([comparison.before, comparison.after]):
        sections += _four_cells(overlaps[0], comparison, detail)
    elif comparison.pairs and detail == "figures":
        sections[-1] += (f"{title}: {_ids(pairs)}" for title, pairs in phrases.flips(comparison))
    elif comparison.pairs:
        sections.append(["What differs:", *(f"  {each}" for each in _differs(comparison, detail))])
        for title, pairs in phrases.flips(comparison):
            sections.append([f"{title}:", *_flipped(pairs, comparison, detail)])
    return "\n\n".join(as_lines(lines) for lines in sections)


def _four_cells(found: Overlap, comparison: Comparison, detail: Detail) -> Iterator[list[str]]:
    """Show who has each question right, in place of flips, for people beside a model."""
    yield [*table(overlap.HEADERS, overlap.rows([found])).splitlines(), "", overlap.MEANING]
    for name in ("only_people", "only_model", "neither"):
        ids = set(map(str.casefold, overlap.ids(found.cells[name])))
        if pairs := [pair for pair in comparison.pairs if pair.case.id.casefold() in ids]:
            title = f"{CELLS[name]} ({len(pairs)}):"
            if detail == "all" or (detail == "replies" and name == "only_people"):
                yield [title, *_flipped(pairs, comparison, detail)]
            else:
                yield [f"{title} {listed([pair.case.id for pair in pairs], MOST_IDS)}"]


def _differs(comparison: Comparison, detail: Detail) -> Iterator[str]:
    differences = run_changes(comparison)
    for change in differences.changes:
        yield from change_lines(change, None) if detail == "all" else change_lines(change)
    yield from phrases.difference_lines(differences)


def _flipped(pairs: Sequence[Pair], comparison: Comparison, detail: Detail) -> Iterator[str]:
    in_full = detail == "all"
    quoted = pairs if in_full else pairs[:_MOST_QUOTED]
    longest_reply = _LONGEST_IN_FULL if in_full else _LONGEST_QUOTE
    for pair in quoted:
        question = excerpt(pair.case.text, _LONGEST_IN_FULL if in_full else _LONGEST_QUESTION)
        yield f"  {pair.case.id}: {question}"
        for side, answer in both_answers(pair, comparison).items():
            yield f"    {side + ':':8}{answer.line(longest_reply)}"
    if rest := pairs[len(quoted) :]:
        yield f"  Also {listed([pair.case.id for pair in rest], MOST_IDS)} (-v shows the replies)"


def _ids(pairs: Sequence[Pair]) -> str:
    return listed([pair.case.id for pair in pairs])


class QuotedAnswer(NamedTuple):
    outcome: str
    reply: str | None
    """None where a baseline's cassette is gone."""

    def line(self, longest_reply: int) -> str:
        if self.reply is None:
            return f"{self.outcome}. Its reply is no longer recorded."
        return f"{self.outcome}. Reply: {excerpt(self.reply, longest_reply) or '(empty)'}"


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
    return quote_answer(repeats).line(_LONGEST_REPLY)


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
        parts.append(f" ({excerpt(score.reason, _LONGEST_QUOTE)})")
    return "".join(parts)


def _spelt(answer: Answer, result: Result) -> str:
    """Spell an answer as the model saw it. In a failure, its meaning shows the mistake."""
    meaning = "" if result.status == "correct" else result.case.meaning_of(answer)
    name = excerpt(result.case.name_of(answer), _LONGEST_ANSWER)
    return f"{name} ({excerpt(meaning, _LONGEST_ANSWER)})" if meaning else name
