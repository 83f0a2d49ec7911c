"""A comparison for the terminal: the verdict, the metrics, what differs and what flipped."""

from collections.abc import Iterator, Sequence
from typing import Literal

from mothman_eval.gate.comparison import Comparison, Pair, run_changes
from mothman_eval.report import overlap, phrases
from mothman_eval.report.costs import expense_changes
from mothman_eval.report.flips import Flips, every_flip, flipped_ids, telling_flips
from mothman_eval.report.overlap import CELLS, Overlap, overlaps_of
from mothman_eval.report.word_diff import change_lines, short_change_lines
from mothman_eval.stats.diffs import MetricDiffs
from mothman_eval.terminal import SCREEN_LINES, as_lines, as_prose, line_count, table, wrapped

Detail = Literal["figures", "replies", "all"]
_FEWEST_DETAILS, _MOST_DETAILS = 2, 4
_MOST_LINES_OF_CHANGES = 6


def comparison_text(
    comparison: Comparison, detail: Detail = "replies", room: int = SCREEN_LINES
) -> str:
    """Describe a comparison. With "replies", it quotes the flips that fit in `room` lines."""
    sections = list(_figures(comparison, detail))
    flips: Flips = dict(phrases.flips(comparison))
    if overlaps := overlaps_of([comparison.before, comparison.after]):
        sections.append(table(overlap.HEADERS, overlap.rows(overlaps)))
        sections.append(as_prose([overlap.MEANING]))
        flips = _by_who_is_right(overlaps[0], comparison)
    elif comparison.pairs and detail != "figures":
        sections.append(as_lines(["What differs:", *_differs(comparison, detail == "all")]))
    if detail == "all":
        sections += map(as_lines, every_flip(flips, comparison))
    elif detail == "figures":
        sections.append(as_lines(flipped_ids(flips)))
    else:
        sections += map(as_lines, telling_flips(flips, comparison, room - line_count(sections)))
    return "\n\n".join(filter(None, sections))


def _figures(comparison: Comparison, detail: Detail) -> Iterator[str]:
    yield as_prose([phrases.headline(comparison), *phrases.notices(comparison)])
    remarks = list(expense_changes(comparison))
    if (diffs := comparison.diffs).metrics:
        details = len(diffs.metrics) if detail == "all" else _details_in_brief(diffs)
        yield table(["Metric", *phrases.DIFF_HEADERS], phrases.diff_rows(diffs, details))
        remarks = [*phrases.remarks(diffs, details), *remarks]
    yield as_prose(remarks)


def _details_in_brief(diffs: MetricDiffs) -> int:
    """Count the classes and slices to show: those that really changed, within limits."""
    real = {*diffs.found("worse"), *diffs.found("better")}.intersection(diffs.metric_set.details)
    return min(max(len(real), _FEWEST_DETAILS), _MOST_DETAILS)


def _by_who_is_right(found: Overlap, comparison: Comparison) -> dict[str, Sequence[Pair]]:
    """Group the questions by who has them right, in place of flips, for people beside a model."""
    groups: dict[str, Sequence[Pair]] = {}
    for name in ("only_people", "only_model", "neither"):
        ids = set(map(str.casefold, overlap.ids(found.cells[name])))
        if pairs := [pair for pair in comparison.pairs if pair.case.id.casefold() in ids]:
            groups[f"{CELLS[name]} ({len(pairs)})"] = pairs
    return groups


def _differs(comparison: Comparison, in_full: bool) -> Iterator[str]:
    differences = run_changes(comparison)
    if in_full:
        yield from (f"  {line}" for c in differences.changes for line in change_lines(c, None))
    else:
        yield from short_change_lines(differences.changes, _MOST_LINES_OF_CHANGES)
    for sentence in phrases.difference_lines(differences):
        yield from wrapped(f"  {sentence}")
