"""A diagnosis for the terminal: where the run fails, and a few typical failures."""

from collections.abc import Iterator, Sequence
from typing import Any

from mothman_eval.analyze import Diagnosis
from mothman_eval.analyze import report as words
from mothman_eval.analyze.failures import FAILURE_KINDS, typical_results
from mothman_eval.core import Result
from mothman_eval.errors import listed
from mothman_eval.gate.remarks import short_names
from mothman_eval.report.breakdown import breakdown_text, confusions_data
from mothman_eval.report.quotes import quote_answer, quote_lines
from mothman_eval.report.scores import partial_note
from mothman_eval.terminal import as_lines, as_prose, excerpt, table, with_ids

_MOST_EXAMPLES = 2
_LONGEST_LABEL = 24
Results = Sequence[Result[Any]]


def diagnosis_text(diagnosis: Diagnosis, in_full: bool = False) -> str:
    run = diagnosis.run
    heading = [words.diagnosis_summary(diagnosis), *([] if run.complete else [partial_note(run)])]
    if unstable := run.unstable:
        heading.append(f"Unstable over the repeats ({len(unstable)}): {listed(unstable)}")
    sections = [as_prose(heading), breakdown_text(run), *_tables(diagnosis, in_full)]
    for partition in diagnosis.partitions:
        if in_full or (partition.is_beyond_noise and not run.metric_set.details):
            typical = _typical(words.typical_title(partition), partition.weakest.failed, in_full)
            sections.append(f"{table(*words.part_table(partition))}\n{typical}")
    examples = list(_examples(diagnosis).items())
    for title, results in examples if in_full else examples[:_MOST_EXAMPLES]:
        ids = with_ids(f"{title} ({len(results)}):", short_names(each.case for each in results))
        sections.append(_typical(ids, results, in_full))
    return "\n\n".join(filter(None, sections))


def _tables(diagnosis: Diagnosis, in_full: bool) -> Iterator[str]:
    """Yield the tables of findings. In brief, one that is all noise gives way to a sentence."""
    spots, partitions = words.spots_to_show(diagnosis), diagnosis.partitions
    if not in_full:
        spots = [each for each in spots if each.is_beyond_noise]
        partitions = partitions if any(each.is_beyond_noise for each in partitions) else []
    if spots:
        yield table(words.WEAK_SPOT_HEADERS, map(words.weak_spot_row, spots))
    # A classifier's own tables have just shown the same parts.
    if partitions and (in_full or not diagnosis.run.metric_set.details):
        yield table(words.PARTITION_HEADERS, map(words.partition_row, partitions))
    if diagnosis.failures and not (spots or partitions):
        yield "No kind of question fails more than the rest, beyond noise."
    if len(diagnosis.kinds) > 1 or (in_full and diagnosis.kinds):
        yield table(*words.kind_table(diagnosis.kinds))
    if diagnosis.positions:
        yield words.positions_text(diagnosis.run, diagnosis.positions)


def _examples(diagnosis: Diagnosis) -> dict[str, Results]:
    """Group the failures by kind, with a classifier's wrong answers by their confusion."""
    kinds = {FAILURE_KINDS[kind.name]: kind.results for kind in diagnosis.kinds}
    if not (confusions := confusions_data(diagnosis.run)[:_MOST_EXAMPLES]):
        return kinds
    wrong = kinds.pop(FAILURE_KINDS["wrong"], ())
    for each in confusions:
        pair = each["expected"], each["answer"]
        title = " taken for ".join(excerpt(label, _LONGEST_LABEL) for label in pair)
        kinds[title] = [r for r in wrong if (r.case.expected, r.predicted) == pair]
    return dict(sorted(kinds.items(), key=lambda each: -len(each[1])))


def _typical(title: str, results: Results, in_full: bool) -> str:
    lines = [title]
    for result in typical_results(results):
        lines += quote_lines(result.case, {"": quote_answer([result])}, in_full)
    return as_lines(lines)
