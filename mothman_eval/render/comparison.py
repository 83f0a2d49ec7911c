"""A comparison for the terminal: the verdict, the metrics, what differs and what flipped."""

from collections.abc import Iterator, Sequence
from typing import Literal

from mothman_eval.analysis.comparison import Comparison, Pair
from mothman_eval.analysis.differences import differences_of
from mothman_eval.analysis.overlap import CELLS, Overlap, overlaps_of
from mothman_eval.errors import listed
from mothman_eval.render import findings, overlap
from mothman_eval.render.answers import both_answers
from mothman_eval.render.terminal import MOST_IDS, as_lines, excerpt, table
from mothman_eval.render.word_diff import change_lines

Detail = Literal["figures", "replies", "all"]

_MOST_QUOTED = 5
_LONGEST_QUESTION = 90
_LONGEST_REPLY = 120
_LONGEST_IN_FULL = 2000


def comparison_text(comparison: Comparison, detail: Detail = "replies") -> str:
    sections = [[findings.headline(comparison), *findings.notices(comparison)]]
    if (diffs := comparison.diffs).metrics:
        rows = table(["Metric", *findings.DIFF_HEADERS], findings.diff_rows(diffs))
        sections += [rows.splitlines(), list(findings.remarks(diffs))]
    if overlaps := overlaps_of([comparison.before, comparison.after]):
        sections += _four_cells(overlaps[0], comparison, detail)
    elif comparison.pairs and detail == "figures":
        sections[-1] += (f"{title}: {_ids(pairs)}" for title, pairs in findings.flips(comparison))
    elif comparison.pairs:
        sections.append(["What differs:", *(f"  {each}" for each in _differs(comparison, detail))])
        for title, pairs in findings.flips(comparison):
            sections.append([f"{title}:", *_flipped(pairs, comparison, detail)])
    return "\n\n".join(as_lines(lines) for lines in sections)


def _four_cells(found: Overlap, comparison: Comparison, detail: Detail) -> Iterator[list[str]]:
    """People and a model have no prompt to diff, and neither breaks what the other had."""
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
    differences = differences_of(comparison)
    for change in differences.changes:
        yield from change_lines(change, None) if detail == "all" else change_lines(change)
    yield from findings.difference_lines(differences)


def _flipped(pairs: Sequence[Pair], comparison: Comparison, detail: Detail) -> Iterator[str]:
    in_full = detail == "all"
    quoted = pairs if in_full else pairs[:_MOST_QUOTED]
    longest_reply = _LONGEST_IN_FULL if in_full else _LONGEST_REPLY
    for pair in quoted:
        question = excerpt(pair.case.question, _LONGEST_IN_FULL if in_full else _LONGEST_QUESTION)
        yield f"  {pair.case.id}: {question}"
        for side, answer in both_answers(pair, comparison).items():
            yield f"    {side + ':':8}{answer.line(longest_reply)}"
    if rest := pairs[len(quoted) :]:
        yield f"  Also {listed([pair.case.id for pair in rest], MOST_IDS)} (-v shows the replies)"


def _ids(pairs: Sequence[Pair]) -> str:
    return listed([pair.case.id for pair in pairs])
