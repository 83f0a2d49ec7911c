"""The benchmark's questions through Inspect, with its own cache of model output."""

import os
import sys
from pathlib import Path
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample, json_dataset
from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from inspect_ai.scorer import accuracy, pattern
from inspect_ai.solver import generate


def sample(row: dict[str, Any]) -> Sample:
    messages = [ChatMessageSystem(content=row["system"]), ChatMessageUser(content=row["prompt"])]
    return Sample(id=row["id"], input=messages, target=str(row["label"]))


def main() -> None:
    """Both modes are the same run: only the state of the cache differs."""
    # The cache and the trace logs would otherwise go to the home folder.
    os.environ["INSPECT_CACHE_DIR"] = str(Path("cache").resolve())
    os.environ["XDG_CACHE_HOME"] = str(Path("cache").resolve())
    os.environ["XDG_DATA_HOME"] = str(Path("data").resolve())
    # Telemetry is off unless this names a hook.
    os.environ.pop("INSPECT_TELEMETRY", None)
    task = inspect_ai.Task(
        name="puzzles",
        dataset=json_dataset("questions.jsonl", sample),
        solver=generate(cache=True),
        # The greedy start makes it the last match.
        scorer=pattern(r"(?s)\A.*answer is (\d)", ignore_case=False),
        metrics=[accuracy()],
    )
    (log,) = inspect_ai.eval(
        task,
        # The provider for compatible servers. It reads OPENAI_BASE_URL and needs no tokenizer.
        model="openai-api/openai/scripted",
        max_connections=16,
        # More samples than connections, so that no connection waits while a sample is scored.
        max_samples=32,
        # Only the score is wanted: no display, no control server, and the smallest log.
        display="none",
        score_display=False,
        ctl_server=False,
        log_samples=False,
        log_realtime=False,
        log_model_api=False,
    )
    if log.status != "success":
        sys.exit(f"{log.status}: {log.error}")
    (score,) = log.results.scores
    print(f"correct: {round(score.metrics['accuracy'].value * score.scored_samples)}")


if __name__ == "__main__":
    main()
