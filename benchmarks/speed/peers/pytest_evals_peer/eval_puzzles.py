"""One pytest-evals case for each question, with a vcrpy cassette of its own."""

import json
import os
import re
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

import pytest
import vcr

ANSWER = re.compile(r"answer is (\d)")
RECORDER = vcr.VCR(
    cassette_library_dir="cassettes",
    record_mode=os.environ["RECORD_MODE"],
    # JSON loads faster than the default YAML.
    serializer="json",
    # A changed prompt must miss, as it does in the other tools' caches.
    match_on=["method", "uri", "raw_body"],
)

with Path("questions.jsonl").open(encoding="utf-8") as file:
    QUESTIONS = {row["id"]: row for row in map(json.loads, file)}


def reply_to(system: str, prompt: str) -> str:
    messages = [{"role": "system", "content": system}, {"role": "user", "content": prompt}]
    # Plain HTTP, because every worker would take a second to import the openai client.
    request = Request(
        f"{os.environ['OPENAI_BASE_URL']}/chat/completions",
        json.dumps({"model": "scripted", "messages": messages}).encode(),
        {
            "Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}",
            "Content-Type": "application/json",
        },
    )
    with urlopen(request) as response:
        return str(json.load(response)["choices"][0]["message"]["content"])


# The parameter is the id alone, because pytest-evals copies parameters into its results file.
@pytest.mark.eval(name="puzzles")
@pytest.mark.parametrize("question_id", QUESTIONS)
def test_puzzle(question_id: str, eval_bag: Any) -> None:
    row = QUESTIONS[question_id]
    with RECORDER.use_cassette(f"{question_id}.json"):
        labels = ANSWER.findall(reply_to(row["system"], row["prompt"]))
    # Noted and not asserted, since pytest is slow to report a failure.
    eval_bag.correct = labels[-1:] == [str(row["label"])]
