"""The benchmark's questions through pytest-evals, with vcrpy to record and replay the calls."""

import json
import math
import os
import shutil
import sys
from pathlib import Path

import pytest


def workers() -> int:
    """A worker is slow to start, so it pays only if it has about 15 calls to make."""
    questions = Path("questions.jsonl").read_bytes().count(b"\n")
    return min(16, math.ceil(questions / 15))


def main(mode: str) -> None:
    os.environ["RECORD_MODE"] = {"record": "once", "replay": "none"}[mode]
    # Workers that each found it missing would race to make it.
    Path("cassettes").mkdir(exist_ok=True)
    # Only the plugins named below are loaded.
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    # Run from a copy with a name of its own, so that all bytecode stays in the working folder.
    cases = shutil.copy(Path(__file__).with_name("eval_puzzles.py"), "test_puzzles.py")
    # As `python -m pytest` does. Reading the results of the workers imports the copy.
    sys.path.insert(0, str(Path.cwd()))
    arguments = [cases, "--run-eval", "-p", "pytest_evals.plugin", "-p", "pytest_harvest.plugin"]
    # Take no settings from a project that the working folder may be in.
    arguments += ["-c", os.devnull, "--rootdir=.", "--confcutdir=."]
    # Leave out the work that this run has no use for.
    arguments += ["-q", "--assert=plain", "--capture=no"]
    arguments += ["-p", "no:cacheprovider", "-p", "no:logging"]
    # A replay waits for nothing, so it is quickest in one process.
    arguments += ["-p", "xdist.plugin", "-n", str(workers() if mode == "record" else 0)]
    if status := pytest.main(arguments):
        sys.exit(status)
    results = json.loads(Path("test-out/eval-results-raw.json").read_text("utf-8"))
    print(f"correct: {sum(each['fixtures']['eval_bag']['correct'] for each in results.values())}")


if __name__ == "__main__":
    main(sys.argv[1])
