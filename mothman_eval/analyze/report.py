"""Describe a diagnosis: the sentences and table cells of the terminal and the page, and JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from mothman_eval.analyze import Diagnosis, FailureKind
from mothman_eval.analyze.failures import FAILURE_KINDS, typical_results
from mothman_eval.analyze.partitions import Part, Partition
from mothman_eval.analyze.positions import Position
from mothman_eval.analyze.weak_spots import WeakSpot
from mothman_eval.core import ids_of
from mothman_eval.datasets.case import ChoiceResult, ChoiceRun, first_label_of, label_text
from mothman_eval.errors import joined, pluralize
from mothman_eval.report.json_data import run_figures
from mothman_eval.terminal import excerpt, one_line, p_text, percent, table

PARTITION_HEADERS = ("Split by", "Explains", "p", "Verdict", "Weakest part")
WEAK_SPOT_HEADERS = ("It fails where", "Answers", "Accuracy", "The rest", "p", "Verdict")
POSITION_HEADERS = ("Position", "Right answer", "Picked", "Accuracy", "p")
_MOST_PARTS = 12
_LONGEST_NAME = 40


def diagnosis_summary(diagnosis: Diagnosis) -> str:
    run, failed = diagnosis.run, len(diagnosis.failures)
    score = f"Overall {percent(run.metrics['overall'])}"
    if rest := run.without_set_aside:
        score += f", and {percent(rest.metrics['overall'])} without those set aside"
    return f"{run.name}: {failed:,} of {pluralize(len(run.answered), 'answer')} failed ({score})"


def partition_row(partition: Partition) -> list[str]:
    verdict = "beyond noise" if partition.is_beyond_noise else "within noise"
    weakest = excerpt(partition.weakest.name, _LONGEST_NAME)
    return [partition.name, f"{partition.explained:.1f}%", p_text(partition.p), verdict, weakest]


def spots_to_show(diagnosis: Diagnosis) -> list[WeakSpot]:
    """Leave out a spot with no evidence at all: among so many words, one always looks bad."""
    return [spot for spot in diagnosis.weak_spots if spot.p < 1]


def weak_spot_row(spot: WeakSpot) -> list[str]:
    name = spot.trait._replace(part=excerpt(spot.trait.part, _LONGEST_NAME)).name
    if spot.usual_mistake:
        name += f" (taken for {excerpt(spot.usual_mistake, _LONGEST_NAME)})"
    scores = percent(spot.part.accuracy), percent(spot.rest.accuracy)
    verdict = "beyond noise" if spot.is_beyond_noise else "within noise"
    return [name, str(len(spot.part.results)), *scores, p_text(spot.p), verdict]


def part_table(partition: Partition) -> tuple[list[str], list[list[str]]]:
    rows = list(map(_part_row, partition.parts[:_MOST_PARTS]))
    if rest := partition.parts[_MOST_PARTS:]:
        rows.append([f"and {len(rest)} more", "", "", ""])
    return [f"By {partition.name}", "Answers", "Failed", "Accuracy"], rows


def typical_title(partition: Partition) -> str:
    weakest = excerpt(partition.weakest.name, _LONGEST_NAME)
    return f"Typical failures where the {partition.name} is {weakest}:"


def kind_table(kinds: Sequence[FailureKind]) -> tuple[list[str], list[list[str]]]:
    """Return the headers and rows. The last column is only for faults that right answers share."""
    headers = ["Kind of failure", "Answers", "Of failures"]
    rows = [
        [FAILURE_KINDS[kind.name], str(len(kind.results)), f"{kind.of_failures:.0f}%"]
        for kind in kinds
    ]
    if any(kind.of_right_answers is not None for kind in kinds):
        headers.append("Of right answers")
        for row, kind in zip(rows, kinds, strict=True):
            row.append("" if kind.of_right_answers is None else f"{kind.of_right_answers:.0f}%")
    return headers, rows


def position_rows(run: ChoiceRun, positions: Sequence[Position]) -> list[list[str]]:
    rows = []
    for each in positions:
        label, right = label_text(each.index, first_label_of(run)), each.right_answers
        accuracy = 100 * each.picked_rightly / right if right else None
        rows.append([label, str(right), str(each.picked), percent(accuracy), p_text(each.p)])
    return rows


def position_finding(run: ChoiceRun, positions: Sequence[Position]) -> str:
    biased = [each for each in positions if each.is_biased]
    first_label, leans = first_label_of(run), []
    for direction, sign in (("toward", 1), ("away from", -1)):
        if labels := [label_text(p.index, first_label) for p in biased if p.lean * sign > 0]:
            leans.append(f"{direction} {joined(labels)}")
    found = f"position bias {' and '.join(leans)}" if leans else "no position bias beyond noise"
    return f"{run.name}: {found}."


def positions_text(run: ChoiceRun, positions: Sequence[Position]) -> str:
    rows = table(POSITION_HEADERS, position_rows(run, positions))
    return f"{one_line(position_finding(run, positions))}\n{rows}"


def diagnosis_data(diagnosis: Diagnosis) -> dict[str, Any]:
    """Return a diagnosis as JSON data.

    Each of `runs` has the keys of a report's run, `failures`, `unstable` and these lists. `people`
    is as in a report.

    - `weak_spots`: `partition`, `part`, `answers`, `accuracy`, `accuracy_of_the_rest`, `p`,
      `taken_for`, `ids` and `typical`.
    - `partitions`: `name`, `explained`, `p`, `weakest` and
      `parts[].{name,answers,failures,accuracy,ids,typical}`.
    - `kinds`: `kind`, `title`, `count`, `of_failures`, `of_right_answers`, `ids` and
      `typical[].{id,reply}`.
    - `positions`, for a shuffled run: `index`, `right_answers`, `picked`, `picked_rightly`, `lean`
      and `p`.
    """
    return run_figures(diagnosis.run) | {
        "failures": len(diagnosis.failures),
        "partitions": list(map(_partition_data, diagnosis.partitions)),
        "weak_spots": list(map(_weak_spot_data, diagnosis.weak_spots)),
        "kinds": [
            {
                "kind": kind.name,
                "title": FAILURE_KINDS[kind.name],
                "count": len(kind.results),
                "of_failures": kind.of_failures,
                "of_right_answers": kind.of_right_answers,
                **_failures_data(kind.results),
            }
            for kind in diagnosis.kinds
        ],
        "positions": list(map(asdict, diagnosis.positions)),
        "unstable": diagnosis.run.unstable,
    }


def _part_row(part: Part) -> list[str]:
    name = excerpt(part.name, _LONGEST_NAME)
    return [name, str(len(part.results)), str(len(part.failed)), percent(part.accuracy)]


def _partition_data(partition: Partition) -> dict[str, Any]:
    parts = [
        {
            "name": part.name,
            "answers": len(part.results),
            "failures": len(part.failed),
            "accuracy": part.accuracy,
            **_failures_data(part.failed),
        }
        for part in partition.parts
    ]
    return {
        "name": partition.name,
        "explained": partition.explained,
        "p": partition.p,
        "weakest": partition.weakest.name,
        "parts": parts,
    }


def _weak_spot_data(spot: WeakSpot) -> dict[str, Any]:
    return {
        **spot.trait._asdict(),
        "answers": len(spot.part.results),
        "accuracy": spot.part.accuracy,
        "accuracy_of_the_rest": spot.rest.accuracy,
        "p": spot.p,
        "taken_for": spot.usual_mistake or None,
        **_failures_data(spot.part.failed),
    }


def _failures_data(failed: Sequence[ChoiceResult]) -> dict[str, Any]:
    typical = [{"id": each.case.id, "reply": each.text} for each in typical_results(failed)]
    return {"ids": ids_of(failed), "typical": typical}
