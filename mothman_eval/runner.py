"""The pipeline: case → task → calls → [record what is missing] → reply → scorer → run."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

from mothman_eval.core import (
    Call,
    Dataset,
    Item,
    Model,
    Prompt,
    Reply,
    Result,
    Run,
    Scorer,
    SetAside,
    Setup,
)
from mothman_eval.errors import ReplyError
from mothman_eval.recording import Backend, Replies

Key = TypeVar("Key")
Results = list[Result[Any]]


@dataclass(frozen=True)
class Evaluation:
    """One task, with its model and its scorer, on one dataset."""

    setup: Setup
    dataset: Dataset[Any]
    scorer: Scorer
    repeats: int = 1
    shuffle: int | None = None
    set_aside: Sequence[SetAside] = ()
    part: Sequence[Item] | None = None
    """The cases to ask, where that is not all of them."""

    @property
    def name(self) -> str:
        return self.setup.task.name

    @property
    def cases(self) -> Sequence[Item]:
        return self.dataset.cases if self.part is None else self.part

    def answer(self, case: Item, repeat: int, model: Model) -> Result[Any]:
        """Run the task on one case, and score its reply. A missing reply becomes an error."""
        task, twins = self.setup.task, self._twins.get(case.content, ())
        item = case.presented(task.answer_format, self.shuffle, repeat)
        calls: list[Call] = []

        def chat(prompt: Prompt) -> Reply:
            calls.append(Call(self.setup, item.id, prompt, repeat, twins))
            return model(calls[-1])

        try:
            reply = task(item, chat)
            return Result(item, reply, self.scorer(item, reply, chat), repeat=repeat, calls=calls)
        except ReplyError as error:
            return Result(item, error=str(error), repeat=repeat, calls=calls)

    def answers(self, case: Item, model: Model) -> Results:
        return [self.answer(case, repeat, model) for repeat in range(self.repeats)]

    def run(self, replies: Replies, backend: Backend | None = None) -> Run[Any]:
        """Answer the cases from the cassettes. With a backend, first record what those lack."""
        questions = {case.id: (self, case) for case in self.cases}
        return self.run_of(answer_all(questions, replies, backend))

    def run_of(self, results: Mapping[str, Sequence[Result]]) -> Run[Any]:
        """Gather results, given by case id, into a run in the dataset's order."""
        task, info = self.setup.task, self.dataset.info
        ordered = tuple(each for case in self.dataset for each in results.get(case.id, ()))
        setup = task.answer_format, self.setup.model, self.setup.parameters, task
        return Run(task.name, info, ordered, *setup, self.repeats, self.shuffle, self.set_aside)

    @cached_property
    def _twins(self) -> dict[Hashable, tuple[str, ...]]:
        ids = defaultdict(list)
        for case in self.dataset:
            ids[case.content].append(case.id)
        return {content: tuple(each) for content, each in ids.items() if len(each) > 1}


def answer_all(
    questions: Mapping[Key, tuple[Evaluation, Item]], replies: Replies, backend: Backend | None
) -> dict[Key, Results]:
    """Answer each question, fetch the calls that were missing, and answer those questions again.

    A call may depend on an earlier reply, so this repeats while a question gets further.
    """
    results: dict[Key, Results] = {}
    pending: Iterable[Key] = questions
    while True:
        missing: dict[Key, list[Call]] = {}
        for key in pending:
            (evaluation, case), before = questions[key], results.get(key, [])
            results[key] = evaluation.answers(case, replies.replay)
            # A task whose prompt changes on every run would otherwise pay for ever.
            is_further = backend and _call_count(results[key]) > _call_count(before)
            if is_further and (calls := replies.wanted(results[key])):
                missing[key] = calls
        if not (backend and missing):
            return results
        replies.record(chain(*missing.values()), backend)
        pending = missing


def _call_count(results: Results) -> int:
    return sum(len(result.calls) for result in results)
