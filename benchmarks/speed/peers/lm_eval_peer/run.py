"""The benchmark's questions through lm-evaluation-harness, with its own cache of replies."""

import json
import os
from pathlib import Path

# These are read on import. Nothing may ask the hub, draw a bar or write to the home folder.
os.environ.update(
    HF_HOME=str(Path("huggingface").resolve()),
    HF_HUB_OFFLINE="1",
    HF_DATASETS_OFFLINE="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    TQDM_DISABLE="1",
)

import datasets
import lm_eval
from lm_eval.tasks import TaskManager


def questions(**metadata: object) -> dict[str, datasets.Dataset]:
    with Path("questions.jsonl").open(encoding="utf-8") as file:
        return {"test": datasets.Dataset.from_list([json.loads(line) for line in file])}


TASK = {
    "task": "puzzles",
    # Built in memory, which is quicker than the JSON loader and its cache.
    "custom_dataset": questions,
    "test_split": "test",
    "output_type": "generate_until",
    # Bare column names, which skip the rendering of a template for each row.
    "description": "system",
    "doc_to_text": "prompt",
    "doc_to_target": lambda row: str(row["label"]),
    "generation_kwargs": {"until": [], "do_sample": False},
    "filter_list": [
        {
            "name": "label",
            "filter": [
                {"function": "regex", "regex_pattern": r"answer is (\d)", "group_select": -1},
                {"function": "take_first"},
            ],
        }
    ],
    "metric_list": [{"metric": "exact_match", "aggregation": "mean", "higher_is_better": True}],
}


def main() -> None:
    """Both modes are the same run: only the state of the cache differs."""
    report = lm_eval.simple_evaluate(
        model="local-chat-completions",
        model_args={
            "model": "scripted",
            "base_url": f"{os.environ['OPENAI_BASE_URL']}/chat/completions",
            "num_concurrent": 16,
            # A chat endpoint takes text, so no tokenizer is fetched.
            "tokenizer_backend": None,
        },
        tasks=[TASK],
        # Indexing the thousands of bundled tasks would take most of the run.
        task_manager=TaskManager(include_defaults=False),
        apply_chat_template=True,
        use_cache="replies",
        # Only the score is wanted: no standard error, and no record of each sample.
        bootstrap_iters=0,
        log_samples=False,
    )
    accuracy = report["results"]["puzzles"]["exact_match,label"]
    print(f"correct: {round(accuracy * report['n-samples']['puzzles']['effective'])}")


if __name__ == "__main__":
    main()
