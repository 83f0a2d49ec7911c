"""What one method gets for one run: the task, a budget, and the models behind the meter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mothman_eval.core import Reply
from race.meter import Meter
from race.task import PARAMETERS, WRITER_PARAMETERS, Messages, Prompt, Question, Task


@dataclass(frozen=True)
class Entry:
    task: Task
    budget: int
    seed: int
    model: str
    writer: str
    meter: Meter

    def ask(self, messages: Messages) -> Reply:
        return self._reply(self.model, messages, PARAMETERS)

    def write(self, messages: Messages) -> str:
        return self._reply(self.writer, messages, WRITER_PARAMETERS).text

    def outcomes(self, prompt: Prompt, questions: Sequence[Question]) -> list[bool]:
        task = self.task
        return [task.is_right(q, self.ask(task.messages(prompt, q.text))) for q in questions]

    def _reply(self, model: str, messages: Messages, parameters: Mapping[str, Any]) -> Reply:
        (choice,) = self.meter.answer({"model": model, "messages": messages, **parameters})[
            "choices"
        ]
        return Reply(choice["message"]["content"] or "", choice["finish_reason"])
