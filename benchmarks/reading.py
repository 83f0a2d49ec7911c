"""Times the label reader and the table reader at two sizes, to show that both are linear."""

import csv
import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import openpyxl
from tabulate import tabulate

from mothman_eval.datasets import load_cases
from mothman_eval.files.yaml_format import dump_yaml
from mothman_eval.scorers.choice import read_label

CHOICES = ["A red kite.", "A green field.", "A blue whale.", "None of above."]
REPLIES = {
    "prose": "The kite is in the field, where the wind has dropped. ",
    "a looping verdict": "The answer is not 1. ",
    "the slowest loop found": "1 is correct, ",
}


def seconds(work: Callable[[], object]) -> str:
    start = time.process_time()
    work()
    return f"{time.process_time() - start:.2f}"


def write_cases(path: Path, count: int) -> None:
    header = ["id", "question", "A", "B", "C", "D", "answer"]
    rows = [
        [f"Q{n}", f"What is seen from window {n} at dawn?", *CHOICES, "ABCD"[n % 4]]
        for n in range(count)
    ]
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in (header, *rows):
            sheet.append(row)
        book.save(path)
    else:
        records = [dict(zip(header, row, strict=True)) for row in rows]
        path.write_text(dump_yaml(records) if path.suffix == ".yaml" else json.dumps(records))


def time_reply(unit: str, length: int) -> str:
    return seconds(partial(read_label, unit * (length // len(unit)), CHOICES))


def time_cases(suffix: str, count: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"cases.{suffix}")
        write_cases(path, count)
        return seconds(partial(load_cases, path))


def main() -> None:
    replies = [
        [name, *(time_reply(unit, n) for n in (10**5, 10**6))] for name, unit in REPLIES.items()
    ]
    print(tabulate(replies, ["Reply, CPU seconds", "100 kB", "1 MB"]), end="\n\n")
    suffixes = ("csv", "json", "yaml", "xlsx")
    tables = [[each, *(time_cases(each, n) for n in (10**4, 10**5))] for each in suffixes]
    print(tabulate(tables, ["Cases, CPU seconds", "10,000", "100,000"]))


if __name__ == "__main__":
    main()
