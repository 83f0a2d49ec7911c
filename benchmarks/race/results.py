"""Each run's result, in a file that quotes no question, and the tables of them all."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import msgspec
from tabulate import tabulate

from mothman_eval.stats import t_quantile
from mothman_eval.storage import write_atomically

OURS = "mothman"
_FEWEST_RUNS = 3


class Key(NamedTuple):
    intents: str
    model: str
    writer: str
    method: str
    budget: int
    seed: int


@dataclass(frozen=True)
class Result:
    key: Key
    counts: Mapping[str, int]
    """The calls and tokens that the meter saw, without those of the final test."""
    examples: int
    is_rewritten: bool
    outcomes: str
    """For each test question, 1 if the answer is right, and else 0."""


def save_result(result: Result, folder: Path) -> None:
    name = "_".join(map(str, result.key)).lower()
    write_atomically(folder / f"{name}.json", json.dumps(asdict(result)) + "\n")


def load_results(folder: Path) -> list[Result]:
    files = sorted(folder.glob("*.json"))
    return [msgspec.json.decode(file.read_bytes(), type=Result) for file in files]


def tables(results: Sequence[Result]) -> str:
    races, models = defaultdict(list), defaultdict(list)
    for result in results:
        races[f"The {result.key.intents} intents, on {result.key.model}"].append(result)
        models[f"All runs on {result.key.model}"].append(result)
    return "\n\n".join(
        [
            *(f"{title}\n\n{_table(map(_seed_row, each))}" for title, each in races.items()),
            *(f"{title}\n\n{_table(_mean_rows(each))}" for title, each in models.items()),
        ]
    )


def _seed_row(result: Result) -> dict[str, object]:
    counts = defaultdict(int, result.counts)
    return {
        "Method": _name(result.key),
        "Seed": result.key.seed,
        "Test score": _with_interval(_scores(result)),
        "Calls": counts["calls"],
        "Writer's": counts["writer_calls"],
        "Tokens in": f"{counts['prompt_tokens']:,}",
        "Tokens out": f"{counts['completion_tokens']:,}",
        "Examples": result.examples,
        "Instruction": "new" if result.is_rewritten else "same",
    }


def _mean_rows(results: Sequence[Result]) -> Iterator[dict[str, object]]:
    """Compare the methods run by run, since seeds differ more than test questions do."""
    methods: dict[str, dict[tuple[str, int], float]] = defaultdict(dict)
    for result in results:
        methods[_name(result.key)][result.key.intents, result.key.seed] = fmean(_scores(result))
    ours = methods.get(f"{OURS}, {max(result.key.budget for result in results)}", {})
    for name, own in methods.items():
        leads = [ours[run] - score for run, score in own.items() if run in ours and own is not ours]
        yield {
            "Method": name,
            "Runs": len(own),
            "Mean test score": f"{fmean(own.values()):.1f}",
            "Our lead": _with_interval(leads, "+") if len(leads) >= _FEWEST_RUNS else "",
            "Runs we win": f"{sum(each > 0 for each in leads)} of {len(leads)}" if leads else "",
        }


def _name(key: Key) -> str:
    writer = f", writer {key.writer}" if key.writer != key.model else ""
    return key.method if key.method == "start" else f"{key.method}, {key.budget}{writer}"


def _scores(result: Result) -> list[int]:
    return [100 * int(each) for each in result.outcomes]


def _with_interval(values: Sequence[float], sign: str = "") -> str:
    mean, count = fmean(values), len(values)
    margin = t_quantile(0.975, count - 1) * stdev(values) / count**0.5
    return f"{mean:{sign}.1f} ({mean - margin:{sign}.1f} to {mean + margin:{sign}.1f})"


def _table(rows: Iterator[dict[str, object]]) -> str:
    return tabulate(list(rows), "keys", "github", disable_numparse=True)
