"""The tables on where a run fails, with the questions behind each row."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from mothman_eval.analyze import Diagnosis
from mothman_eval.analyze import report as words
from mothman_eval.analyze.partitions import Partition
from mothman_eval.breakdown import Breakdown
from mothman_eval.core import Item, Result
from mothman_eval.gate.comparison import Comparison
from mothman_eval.report.breakdown import breakdown_tables

Results = Sequence[Result[Any]]


class LinkedRow(NamedTuple):
    cells: Sequence[str]
    title: str
    """What the list of questions is called, once the row is opened."""
    cases: Sequence[Item]


class LinkedTable(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[LinkedRow]


def main_tables(found: Diagnosis) -> Iterator[LinkedTable]:
    by_case = found.run.by_case
    for each in breakdown_tables(found.run):
        behind = ([by_case[case_id][0] for case_id in ids] for ids in each.ids)
        yield _linked(each.headers, each.rows, behind, each.naming_columns)
    if spots := words.spots_to_show(found):
        rows = map(words.weak_spot_row, spots)
        yield _linked(words.WEAK_SPOT_HEADERS, rows, (each.part.results for each in spots))
    if partitions := found.partitions:
        weakest = (each.weakest.results for each in partitions)
        yield _linked(
            words.PARTITION_HEADERS, map(words.partition_row, partitions), weakest, (0, 4)
        )


def cases_behind(metric: str, comparison: Comparison) -> list[Item]:
    """List the questions of a class's or a slice's metric. Any other metric has none."""
    found = comparison.after.metric_set
    if not (isinstance(found, Breakdown) and metric in found.details):
        return []
    pairs = comparison.pairs
    for column, values in found.slices.items():
        if cases := [p.case for p in pairs if f"{column}={values.get(p.case.id)}" == metric]:
            return cases
    kind, _, label = metric.partition("=")
    if kind == "precision":
        return [p.case for p in pairs if label in (r.predicted for r in (*p.before, *p.after))]
    return [p.case for p in pairs if kind == "recall" and p.case.expected == label]


def parts_table(partition: Partition) -> LinkedTable:
    headers, rows = words.part_table(partition)
    behind = [each.results for each in partition.parts]
    last = [result for results in behind[len(rows) - 1 :] for result in results]
    return _linked(headers, rows, [*behind[: len(rows) - 1], last])


def kinds_table(found: Diagnosis) -> LinkedTable:
    return _linked(*words.kind_table(found.kinds), (each.results for each in found.kinds))


def positions_table(found: Diagnosis) -> LinkedTable:
    answered = found.run.answered
    behind = (
        [r for r in answered if r.case.place_of(r.case.label) == each.index]
        for each in found.positions
    )
    return _linked(words.POSITION_HEADERS, words.position_rows(found.run, found.positions), behind)


def _linked(
    headers: Sequence[str],
    rows: Iterable[Sequence[str]],
    behind: Iterable[Results],
    naming_columns: Sequence[int] = (0,),
) -> LinkedTable:
    linked = []
    for cells, results in zip(rows, behind, strict=True):
        title = ", ".join(f"{headers[n]}: {cells[n]}" for n in naming_columns)
        linked.append(LinkedRow(cells, title, [each.case for each in results]))
    return LinkedTable(headers, linked)
