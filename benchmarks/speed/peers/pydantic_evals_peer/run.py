"""The benchmark's questions through pydantic-evals, with a disk cache, since it has none."""

import hashlib
import json
import re
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

if TYPE_CHECKING:
    from openai import AsyncOpenAI

MODEL = "scripted"
CACHE = Path("replies")
ANSWER = re.compile(r"answer is (\d)")


@cache
def client() -> "AsyncOpenAI":
    # Imported on the first miss, so that a replay never pays for it.
    from openai import AsyncOpenAI

    return AsyncOpenAI()


async def reply_to(system: str, prompt: str) -> str:
    path = CACHE / hashlib.sha256(json.dumps([MODEL, system, prompt]).encode()).hexdigest()
    if path.exists():
        return path.read_text("utf-8")
    completion = await client().chat.completions.create(
        model=MODEL,
        messages=[{"role": "system", "content": system}, {"role": "user", "content": prompt}],
    )
    reply: str = completion.choices[0].message.content or ""
    path.write_text(reply, "utf-8")
    return reply


async def solve(messages: tuple[str, str]) -> int | None:
    labels = ANSWER.findall(await reply_to(*messages))
    return int(labels[-1]) if labels else None


def main() -> None:
    """Both modes are the same run: only the state of the cache differs."""
    CACHE.mkdir(exist_ok=True)
    with Path("questions.jsonl").open(encoding="utf-8") as file:
        cases = [
            Case(
                name=row["id"], inputs=(row["system"], row["prompt"]), expected_output=row["label"]
            )
            for row in map(json.loads, file)
        ]
    dataset = Dataset(name="puzzles", cases=cases, evaluators=[EqualsExpected()])
    # No progress bar and no table: drawing them takes time.
    report = dataset.evaluate_sync(solve, max_concurrency=16, progress=False)
    if report.failures:
        sys.exit(report.failures[0].error_stacktrace)
    print(f"correct: {sum(case.assertions['EqualsExpected'].value for case in report.cases)}")


if __name__ == "__main__":
    main()
