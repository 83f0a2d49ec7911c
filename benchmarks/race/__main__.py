"""Run the entries that have no result yet, and print the tables."""

import importlib
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path

from race.entry import Entry
from race.meter import Meter
from race.results import Key, Result, load_results, save_result, tables
from race.task import INTENT_SETS, Prompt, load_task

METHODS = {"mothman": "ours", "GEPA": "gepa_search", "MIPROv2": "mipro", "random": "random_search"}
START = "start"
REPLIES = Path(".bench/race-replies")


def run(key: Key, flags: Namespace) -> Result:
    task, test = load_task(flags.data, key.intents, key.seed)
    servers = {key.writer: flags.writer_base_url or flags.base_url, key.model: flags.base_url}
    meter = Meter(servers, REPLIES, key.seed)
    entry, prompt = Entry(task, key.budget, key.seed, key.model, key.writer, meter), Prompt()
    if key.method != START:
        with redirect_stdout(sys.stderr):
            prompt = importlib.import_module(f"race.methods.{METHODS[key.method]}").optimize(entry)
    if meter.failures:
        sys.exit(f"No result is saved, since a call failed. {meter.failures[0]}")
    counts = dict(meter.counts)
    outcomes = "".join("01"[each] for each in entry.outcomes(prompt, test))
    meter.shutdown()
    is_rewritten = prompt.instruction != Prompt().instruction
    return Result(key, counts, len(prompt.examples), is_rewritten, outcomes)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", help=f"of {START}, {', '.join(METHODS)}")
    parser.add_argument("--intents", choices=INTENT_SETS, default=INTENT_SETS[1])
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--budget", type=int, default=600)
    parser.add_argument("--model", default="smollm2-135m-q8_0")
    parser.add_argument("--base-url", default="http://127.0.0.1:8080/v1")
    parser.add_argument("--writer-model")
    parser.add_argument("--writer-base-url")
    parser.add_argument("--data", type=Path, default=Path("../shared/reference/tasks"))
    parser.add_argument("--results", type=Path, default=Path(__file__).with_name("results"))
    flags = parser.parse_args()
    done = {each.key for each in load_results(flags.results)}
    for seed, method in product(flags.seeds, flags.methods):
        writer = flags.writer_model or flags.model
        if (key := Key(flags.intents, flags.model, writer, method, flags.budget, seed)) not in done:
            save_result(run(key, flags), flags.results)
    print(tables(load_results(flags.results)))


if __name__ == "__main__":
    main()
