"""Where and why a run fails, in words and cells, and set for the terminal."""

from collections.abc import Iterator, Sequence

from mothman_eval.analysis.diagnosis import Diagnosis, Kind
from mothman_eval.analysis.failures import KINDS, typical
from mothman_eval.analysis.partitions import Partition
from mothman_eval.analysis.positions import Position
from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.run import Result, Run, ids_of
from mothman_eval.errors import joined, listed
from mothman_eval.render.answers import answer
from mothman_eval.render.findings import p_text
from mothman_eval.render.scores import partial_note, percent
from mothman_eval.render.terminal import as_lines, counted, excerpt, one_line, table

PARTITION_HEADERS = ("Partition", "Explains", "Holm p", "Verdict", "Weakest part")
KIND_HEADERS = ("Kind of failure", "Answers", "Of failures", "Of right answers")
POSITION_HEADERS = ("Position", "Right answer", "Picked", "Accuracy", "Holm p")

_MOST_PARTS = 12
_LONGEST_NAME = 40
_LONGEST_QUESTION = 90
_LONGEST_REPLY = 240


def summary(diagnosis: Diagnosis) -> str:
    run, failed = diagnosis.run, len(diagnosis.failures)
    score = f"Overall {percent(run.scores['overall'])}"
    if rest := run.without_set_aside:
        score += f", and {percent(rest.scores['overall'])} without those set aside"
    return f"{run.name}: {failed:,} of {counted(len(run.answered), 'answer')} failed ({score})"


def partition_row(partition: Partition) -> list[str]:
    verdict = "beyond noise" if partition.is_beyond_noise else "within noise"
    weakest = excerpt(partition.weakest.name, _LONGEST_NAME)
    return [partition.name, f"{partition.explained:.1f}%", p_text(partition.p), verdict, weakest]


def part_table(partition: Partition) -> tuple[list[str], list[list[str]]]:
    parts = partition.parts
    rows = [
        [
            excerpt(p.name, _LONGEST_NAME),
            f"{len(p.results)}",
            f"{len(p.failed)}",
            f"{p.accuracy:.1f}",
        ]
        for p in parts[:_MOST_PARTS]
    ]
    if len(parts) > _MOST_PARTS:
        rows.append([f"and {len(parts) - _MOST_PARTS} more", "", "", ""])
    return [f"By {partition.name}", "Answers", "Failed", "Accuracy"], rows


def typical_title(partition: Partition) -> str:
    weakest = excerpt(partition.weakest.name, _LONGEST_NAME)
    return f"Typical failures where the {partition.name} is {weakest}:"


def kind_row(kind: Kind) -> list[str]:
    shared = "" if kind.of_right_answers is None else f"{kind.of_right_answers:.0f}%"
    return [KINDS[kind.name], str(len(kind.results)), f"{kind.of_failures:.0f}%", shared]


def position_rows(run: Run, positions: Sequence[Position]) -> list[list[str]]:
    return [
        [
            label_text(each.index, run.first_label),
            str(each.right_answers),
            str(each.picked),
            f"{100 * each.picked_rightly / each.right_answers:.1f}"
            if each.right_answers
            else "n/a",
            p_text(each.p),
        ]
        for each in positions
    ]


def position_finding(run: Run, positions: Sequence[Position]) -> str:
    biased = [each for each in positions if each.is_biased]
    leans = [
        f"{way} {joined(labels)}"
        for way, sign in (("toward", 1), ("away from", -1))
        if (labels := [label_text(p.index, run.first_label) for p in biased if p.lean * sign > 0])
    ]
    found = f"position bias {' and '.join(leans)}" if leans else "no position bias beyond noise"
    return f"{run.name}: {found}."


def positions_text(run: Run, positions: Sequence[Position]) -> str:
    rows = table(POSITION_HEADERS, position_rows(run, positions))
    return f"{one_line(position_finding(run, positions))}\n{rows}"


def diagnosis_text(diagnosis: Diagnosis) -> str:
    run = diagnosis.run
    heading = [summary(diagnosis), *([] if run.complete else [partial_note(run)])]
    if unstable := run.unstable:
        heading.append(f"Unstable over the repeats ({len(unstable)}): {listed(unstable)}")
    sections = [as_lines(heading)]
    if diagnosis.partitions:
        sections.append(table(PARTITION_HEADERS, map(partition_row, diagnosis.partitions)))
    if diagnosis.kinds:
        sections.append(table(KIND_HEADERS, map(kind_row, diagnosis.kinds)))
    if diagnosis.positions:
        sections.append(positions_text(run, diagnosis.positions))
    for partition in diagnosis.partitions:
        title, weakest = typical_title(partition), partition.weakest
        sections.append(f"{table(*part_table(partition))}\n{_quoted(title, weakest.failed, run)}")
    for kind in diagnosis.kinds:
        title = f"{KINDS[kind.name]} ({len(kind.results)}): {listed(ids_of(kind.results))}"
        sections.append(_quoted(title, kind.results, run))
    return "\n\n".join(sections)


def _quoted(title: str, results: Sequence[Result], run: Run) -> str:
    lines = (line for result in typical(results) for line in _quote(result, run.first_label))
    return as_lines((title, *lines))


def _quote(result: Result, first_label: str) -> Iterator[str]:
    case = result.case
    yield f"  {case.id}: {excerpt(case.question, _LONGEST_QUESTION)}"
    yield f"    {answer([result], first_label).line(_LONGEST_REPLY)}"
