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
    races = defaultdict(list)
    for result in results:
        races[f"The {result.key.intents} intents, on {result.key.model}"].append(result)
    return "\n\n".join(
        f"{title}\n\n{_table(_mean_rows(each))}\n\n{_table(map(_seed_row, each))}"
        for title, each in races.items()
    )


def _seed_row(result: Result) -> dict[str, object]:
    counts = defaultdict(int, result.counts)
    return {
        "Method": _name(result.key),
        "Seed": result.key.seed,
        "Test score": _with_interval(_scores([result])),
        "Calls": counts["calls"],
        "Writer's": counts["writer_calls"],
        "Tokens in": f"{counts['prompt_tokens']:,}",
        "Tokens out": f"{counts['completion_tokens']:,}",
        "Examples": result.examples,
        "Instruction": "new" if result.is_rewritten else "same",
    }


def _mean_rows(results: Sequence[Result]) -> Iterator[dict[str, object]]:
    methods: dict[str, dict[int, Result]] = defaultdict(dict)
    for result in results:
        methods[_name(result.key)][result.key.seed] = result
    full = max(result.key.budget for result in results)
    ours = methods.get(f"{OURS}, {full}", {})
    for name, own in methods.items():
        lead, wins = "", ""
        if own is not ours and own.keys() <= ours.keys():
            sides = [ours[seed] for seed in own], list(own.values())
            leads = [a - b for a, b in zip(*map(_scores, sides), strict=True)]
            rights = ([each.outcomes.count("1") for each in side] for side in sides)
            lead = _with_interval(leads, "+")
            wins = f"{sum(a > b for a, b in zip(*rights, strict=True))} of {len(own)}"
        score = _with_interval(_scores(list(own.values())))
        yield {"Method": name, "Mean test score": score, "Our lead": lead, "Seeds we win": wins}


def _name(key: Key) -> str:
    writer = f", writer {key.writer}" if key.writer != key.model else ""
    return key.method if key.method == "start" else f"{key.method}, {key.budget}{writer}"


def _scores(results: Sequence[Result]) -> list[float]:
    """Return each test question's mean score over these runs."""
    by_question = zip(*(each.outcomes for each in results), strict=True)
    return [100 * fmean(map(int, each)) for each in by_question]


def _with_interval(values: Sequence[float], sign: str = "") -> str:
    mean, count = fmean(values), len(values)
    margin = t_quantile(0.975, count - 1) * stdev(values) / count**0.5
    return f"{mean:{sign}.1f} ({mean - margin:{sign}.1f} to {mean + margin:{sign}.1f})"


def _table(rows: Iterator[dict[str, object]]) -> str:
    return tabulate(list(rows), "keys", "github", disable_numparse=True)
