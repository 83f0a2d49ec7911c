"""Seconds that whole commands take on two saved runs of 12,000 cases: the median of five runs."""

import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tabulate import tabulate

from mothman_eval.core import Reply, Result, Run, Score
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.project.run_file import save_run

GROUPS = 4000
RUNS = 5
CHOICES = ("A lighthouse.", "A sundial.", "A tide table.", "None of above.")
REASONING = "It has to work by night as well as by day, and most things here do not. " * 4
COMMANDS = (
    "compare before.json after.json",
    "analyze after.json",
    "report before.json after.json --html page.html",
)


def made_up_run(name: str, repeats: int) -> Run:
    """Half of its answers are random, so that two runs differ in very many."""
    generator = random.Random(name)
    cases = tuple(
        Case(f"Q{group}{variant}", f"What is it, {group}?", CHOICES, group % 4, {"set": name[0]})
        for group in range(GROUPS)
        for variant in ("", "_SR", "_CR")
    )
    results = []
    for case in cases:
        for repeat in range(repeats):
            label = case.label if generator.random() < 0.5 else generator.randrange(4)
            reply = Reply(f"{REASONING}The answer is {label}")
            results.append(Result(case, reply, Score.of(case, label), repeat=repeat))
    return Run(
        name,
        CaseSet("made-up", cases).info,
        tuple(results),
        {"first_label": "0"},
        None,
        {},
        repeats=repeats,
    )


def seconds_for(repeats: int) -> list[float]:
    with TemporaryDirectory() as folder:
        for name in ("before", "after"):
            save_run(made_up_run(name, repeats), Path(folder, f"{name}.json"))
        return [median(_timed(command, folder) for _ in range(RUNS)) for command in COMMANDS]


def _timed(command: str, folder: str) -> float:
    program, start = Path(sys.executable).with_name("mothman"), time.perf_counter()
    subprocess.run([program, *command.split()], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    rows = zip(COMMANDS, seconds_for(1), seconds_for(5), strict=True)
    print(tabulate(rows, ["mothman", "1 repeat", "5 repeats"], floatfmt=".1f"))
