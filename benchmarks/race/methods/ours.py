"""`mothman optimize`, run as a user would. Its own test comes out of its budget."""

import csv
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from race.entry import Entry
from race.task import INSTRUCTION, MOST_EXAMPLES, PARAMETERS, WRITER_PARAMETERS, Prompt, Question

# Its test asks each question twice, so this takes a fifth of the calls.
CALLS_A_TEST_QUESTION = 10


def optimize(entry: Entry) -> Prompt:
    task = entry.task
    template = {
        "instruction": INSTRUCTION,
        "messages": [
            {"role": "system", "content": task.system("{{ instruction }}")},
            "examples",
            {"role": "user", "content": "{{ text }}"},
        ],
        "settings": {"scorer": "label", "model": entry.model, "param": PARAMETERS},
    }
    flags = [
        *("--prompt-set=start.yaml", "--train=train.csv", "--test=validation.csv", "--out=loop"),
        *(f"--budget={entry.budget}", f"--seed={entry.seed}", f"--max-examples={MOST_EXAMPLES}"),
        *(f"--base-url={entry.meter.url}", f"--writer-model={entry.writer}"),
        *(f"--writer-param={key}={json.dumps(each)}" for key, each in WRITER_PARAMETERS.items()),
        *("--concurrency=1", "--timeout=900"),
    ]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "start.yaml").write_text(yaml.safe_dump(template), "utf-8")
        _write(task.train, folder / "train.csv")
        _write(task.validation[: entry.budget // CALLS_A_TEST_QUESTION], folder / "validation.csv")
        command = [str(Path(sys.executable).with_name("mothman")), "optimize", *flags]
        keyless = {key: each for key, each in os.environ.items() if not key.startswith("OPENAI_")}
        subprocess.run(command, cwd=folder, env=keyless, stdout=sys.stderr, check=True)
        best = yaml.safe_load((folder / "loop/best.yaml").read_text("utf-8"))
    examples = [Question(each["text"], each["reply"]) for each in best.get("examples", ())]
    return Prompt(best["instruction"], examples)


def _write(questions: Sequence[Question], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *questions])
