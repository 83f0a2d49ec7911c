"""The pipeline: case → task → calls → [record what is missing] → reply → scorer → run."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain
from typing import Any, TypeVar

from mothman_eval.core import (
    APP_MODEL,
    Call,
    Dataset,
    Exchange,
    Item,
    Model,
    Prompt,
    Reply,
    Request,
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
_CACHED_REPEAT = "a repeat made no call, so it is no new sample. Turn the app's own cache off"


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
    scoring: Mapping[str, str] = field(default_factory=dict)
    """The scorer's name, where it is not the default."""
    scorer_runs_user_code: bool = False

    @property
    def runs_user_code(self) -> bool:
        return self.setup.task.runs_user_code or self.scorer_runs_user_code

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
        failed: list[Call] = []
        exchanges: list[Exchange] = []

        def chat(prompt: Prompt, is_by_scorer: bool = False) -> Reply:
            own_twins = () if isinstance(prompt, Request) else twins
            call = Call(self.setup, item.id, prompt, repeat, own_twins, is_by_scorer)
            try:
                reply = model(call)
            except ReplyError:
                failed.append(call)
                raise
            calls.append(call)
            if call.is_whole and not is_by_scorer:
                exchanges.append(Exchange.of(call, reply))
            return reply

        try:
            reply = task(item, chat)
            score = self.scorer(item, reply, partial(chat, is_by_scorer=True))
        except ReplyError as error:
            return Result(
                item,
                error=str(error),
                repeat=repeat,
                calls=calls + failed[:1],
                lacks_reply=bool(failed),
            )
        return Result(item, reply, score, repeat=repeat, calls=calls, exchanges=tuple(exchanges))

    def answers(self, case: Item, model: Model) -> Results:
        results = [self.answer(case, repeat, model) for repeat in range(self.repeats)]
        if self.setup.task.runs_user_code and results[0].exchanges:
            return [
                each
                if each.error or each.exchanges
                else Result(each.case, error=_CACHED_REPEAT, repeat=each.repeat)
                for each in results
            ]
        return results

    def run(self, replies: Replies, backend: Backend | None = None) -> Run[Any]:
        """Answer the cases from the cassettes. With a backend, first record what those lack."""
        questions = {case.id: (self, case) for case in self.cases}
        return self.run_of(answer_all(questions, replies, backend))

    def run_of(self, results: Mapping[str, Sequence[Result]]) -> Run[Any]:
        """Gather results, given by case id, into a run in the dataset's order."""
        task, info = self.setup.task, self.dataset.info
        ordered = tuple(each for case in self.dataset for each in results.get(case.id, ()))
        model = _models_in(ordered) if task.runs_user_code else self.setup.model
        setup = {**task.answer_format, **self.scoring}, model, self.setup.parameters, task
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
    The user's code may have side effects, so it runs once, and is recorded as it runs.
    """
    results: dict[Key, Results] = {}
    if backend and (once := {k: each for k, each in questions.items() if each[0].runs_user_code}):
        jobs = [partial(evaluation.answers, case) for evaluation, case in once.values()]
        results = dict(zip(once, replies.record_while(jobs, backend), strict=True))
    pending: Iterable[Key] = [key for key in questions if key not in results]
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


def _models_in(results: Iterable[Result]) -> str:
    """Name the models that an app has called."""
    return ", ".join(sorted({call.model for each in results for call in each.calls})) or APP_MODEL
