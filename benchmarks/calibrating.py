"""Draw labels many times from TurtleBench's guesses, for the table in docs/methods/scoring.md.

Usage: python benchmarks/calibrating.py turtle-guesses.csv
"""

import csv
import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from tabulate import tabulate

from mothman_eval.stats.prediction_powered import LabelledSample, Observation

DRAWS = 1000
JUDGE = "gpt4o_0shot"
# What is drawn, how many, and whether the run knows each guess's story as its group.
DESIGNS = (
    ("guesses", 300, False),
    ("guesses", 300, True),
    ("guesses", 50, True),
    ("stories", 12, True),
)
Rows = Sequence[Mapping[str, str]]


def samples(rows: Rows, unit: str, count: int, is_grouped: bool) -> Iterator[LabelledSample]:
    column = {"guesses": "id", "stories": "story"}[unit]
    units = sorted({row[column] for row in rows})
    for seed in range(DRAWS):
        drawn = set(random.Random(seed).sample(units, count))
        yield LabelledSample(
            [
                Observation(
                    row["story" if is_grouped else "id"],
                    row[JUDGE] == "Correct",
                    row["label"] == "Correct" if row[column] in drawn else None,
                )
                for row in rows
            ]
        )


def measure(rows: Rows, unit: str, count: int, is_grouped: bool) -> tuple[float, float, float]:
    """Return the share of intervals that cover the truth, their width, and the labels' own."""
    truth = fmean(row["label"] == "Correct" for row in rows)
    found = [(s.corrected(), s.from_labels_alone()) for s in samples(rows, unit, count, is_grouped)]
    coverage = fmean(each.low <= truth <= each.high for each, _ in found)
    return coverage, fmean(each.width for each, _ in found), fmean(each.width for _, each in found)


def main(file: str) -> None:
    with Path(file).open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines))
    table = [
        [f"{count} {unit}", "stories" if is_grouped else "none"]
        + [100 * each for each in measure(rows, unit, count, is_grouped)]
        for unit, count, is_grouped in DESIGNS
    ]
    headers = "Drawn", "Groups", "Covers, %", "Width", "Width from the labels alone"
    print(tabulate(table, headers, "github", floatfmt=".1f"))


if __name__ == "__main__":
    main(*sys.argv[1:])
