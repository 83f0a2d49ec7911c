"""GEPA, with its own adapter and reflection prompt. It rewrites text, and picks no examples."""

import gepa
from gepa.adapters.default_adapter.default_adapter import EvaluationResult

from mothman_eval.core import Reply
from race.entry import Entry
from race.task import INSTRUCTION, Messages, Prompt, Question

# Its default is 3. A weak model often gets none of three right, which shows no better prompt.
MINIBATCH = 6


def optimize(entry: Entry) -> Prompt:
    task, replies = entry.task, dict[str, Reply]()

    def ask(messages: Messages) -> str:
        instruction, text = (each["content"] for each in messages)
        replies[text] = entry.ask(task.messages(Prompt(instruction), text))
        return replies[text].text

    def evaluate(data: dict[str, str], _: str) -> EvaluationResult:
        is_right = task.is_right(Question(data["input"], data["answer"]), replies[data["input"]])
        verdict = "Correct" if is_right else "Wrong"
        return EvaluationResult(is_right, f"{verdict}. The reply must be: {data['answer']}")

    train, validation = (
        [{"input": each.text, "answer": each.intent} for each in side]
        for side in (task.train, task.validation)
    )
    result = gepa.optimize(
        {"instruction": INSTRUCTION},
        train,
        validation,
        task_lm=ask,
        evaluator=evaluate,
        reflection_lm=lambda text: entry.write([{"role": "user", "content": text}]),
        reflection_minibatch_size=MINIBATCH,
        # It finishes the step that it is in, so it may get more calls than the others.
        stop_callbacks=lambda _: entry.meter.calls >= entry.budget,
        seed=entry.seed,
    )
    return Prompt(result.best_candidate["instruction"])
