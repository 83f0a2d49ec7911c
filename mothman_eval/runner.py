"""The pipeline: case → task → calls → [record what is missing] → reply → scorer → run."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from typing import Any, TypeVar

from mothman_eval.core import (
    APP_MODEL,
    AddressedPrompt,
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
    Score,
    Scorer,
    SetAside,
    Setup,
)
from mothman_eval.errors import ReplyError
from mothman_eval.recording import Backend, Replies, ignore
from mothman_eval.recording.prices import Prices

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
    """The scorer's name, where it is not the default, and its judge."""
    scorer_runs_user_code: bool = False
    prices: Prices = field(default_factory=Prices)
    named_model: str = ""
    """The MODEL of NAME@MODEL. An app's calls go to it too."""
    is_scored_in_turn: bool = False
    """Whether a question's calls all end before the next starts, as stopping early needs."""
    separates_twins: bool = True
    """Whether cases with the same inputs each get a reply of their own."""

    @property
    def runs_user_code(self) -> bool:
        return self.setup.task.runs_user_code or self.scorer_runs_user_code

    @property
    def name(self) -> str:
        return self.setup.task.name + (f"@{self.named_model}" if self.named_model else "")

    @property
    def cases(self) -> Sequence[Item]:
        return self.dataset.cases if self.part is None else self.part

    def answer(self, case: Item, repeat: int, model: Model) -> Result[Any]:
        """Run the task on one case, and score its reply. A missing reply becomes an error."""
        task, twins = self.setup.task, self._twins.get(case.content, ())
        item = case.presented(task.answer_format, self.shuffle, repeat)
        failed: list[Call] = []
        answered: list[tuple[Call, Reply]] = []

        def chat(prompt: Prompt | AddressedPrompt, is_by_scorer: bool = False) -> Reply:
            if isinstance(prompt, AddressedPrompt):
                # It has no repeat, so that equal replies get one verdict, which is paid for once.
                call = Call(prompt.setup, item.id, prompt.prompt, is_by_scorer=is_by_scorer)
            else:
                if self.named_model and isinstance(prompt, Request) and not is_by_scorer:
                    prompt = prompt.to_model(self.named_model)
                own_twins = () if isinstance(prompt, Request) else twins
                call = Call(self.setup, item.id, prompt, repeat, own_twins, is_by_scorer)
            try:
                reply = model(call)
            except ReplyError:
                failed.append(call)
                raise
            answered.append((call, reply))
            return reply

        try:
            reply = task(item, chat)
            score = self.scorer(item, reply, partial(chat, is_by_scorer=True))
        except ReplyError as error:
            calls = [call for call, _ in answered] + failed[:1]
            return Result(
                item, error=str(error), repeat=repeat, calls=calls, lacks_reply=bool(failed)
            )
        return Result(
            item,
            reply,
            score,
            repeat=repeat,
            calls=[call for call, _ in answered],
            exchanges=tuple(
                Exchange.of(c, r) for c, r in answered if c.is_whole and not c.is_by_scorer
            ),
            expense=self.prices.expense_of(
                [(call.model, reply) for call, reply in answered if not call.is_by_scorer],
                [(call.model, reply) for call, reply in answered if call.is_by_scorer],
            ),
        )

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
        asked = self.repeats, self.shuffle, self.set_aside
        return Run(self.name, info, ordered, *setup, *asked, named_model=self.named_model)

    @cached_property
    def _twins(self) -> dict[Hashable, tuple[str, ...]]:
        ids = defaultdict(list)
        for case in self.dataset if self.separates_twins else ():
            ids[case.content].append(case.id)
        return {content: tuple(each) for content, each in ids.items() if len(each) > 1}


def answer_all(
    questions: Mapping[Key, tuple[Evaluation, Item]],
    replies: Replies,
    backend: Backend | None,
    on_answer: Callable[[Key, Results], None] = ignore,
) -> dict[Key, Results]:
    """Answer each question, fetch the calls that were missing, and answer those questions again.

    A call may depend on an earlier reply, so this repeats while a question gets further.
    The user's code may have side effects, so it runs once, and is recorded as it runs.
    `on_answer` gets each question's results as soon as they are final.
    """
    results: dict[Key, Results] = {}
    missing: dict[Key, list[Call]] = {}

    def finish(key: Key, found: Results) -> None:
        results[key] = found
        on_answer(key, found)

    def replay(key: Key) -> None:
        (evaluation, case), before = questions[key], results.get(key, [])
        results[key] = found = evaluation.answers(case, replies.replay)
        # A task whose prompt changes on every run would otherwise pay for ever.
        is_further = backend and _call_count(found) > _call_count(before)
        if is_further and (calls := replies.wanted(found)):
            missing[key] = calls
        else:
            finish(key, found)

    once = [key for key, (e, _) in questions.items() if e.runs_user_code or e.is_scored_in_turn]
    if backend and once:
        if not backend.answers_at_once:
            answer_all(_unscored(questions), replies, backend)
        jobs = [partial(questions[key][0].answers, questions[key][1]) for key in once]
        replies.record_while(jobs, backend, lambda number, found: finish(once[number], found))
    for key in [key for key in questions if key not in results]:
        replay(key)
    while backend and missing:
        due, missing = missing, {}
        _record_for(due, replies, backend, replay)
    return {key: results[key] for key in questions}


def _record_for(
    due: Mapping[Key, list[Call]],
    replies: Replies,
    backend: Backend,
    on_ready: Callable[[Key], None],
) -> None:
    """Record the calls of each question, and hand a question on once all its calls have ended."""
    left = {key: {call.id for call in calls} for key, calls in due.items()}
    askers = defaultdict(list)
    for key, ids in left.items():
        for call_id in ids:
            askers[call_id].append(key)

    def on_done(call: Call) -> None:
        for key in askers[call.id]:
            left[key].remove(call.id)
            if not left[key]:
                on_ready(key)

    replies.record(chain(*due.values()), backend, on_done)


def _unscored(
    questions: Mapping[Key, tuple[Evaluation, Item]],
) -> dict[Key, tuple[Evaluation, Item]]:
    """Leave out the user's code: an app's questions, and the scorer of any others."""
    evaluations = {
        id(each): each for each, _ in questions.values() if not each.setup.task.runs_user_code
    }
    bare = {
        number: replace(each, scorer=lambda *_: Score(), scorer_runs_user_code=False)
        for number, each in evaluations.items()
    }
    return {
        key: (bare[id(each)], case) for key, (each, case) in questions.items() if id(each) in bare
    }


def _call_count(results: Results) -> int:
    return sum(len(result.calls) for result in results)


def _models_in(results: Iterable[Result]) -> str:
    """Name the models that an app has called."""
    return ", ".join(sorted({call.model for each in results for call in each.calls})) or APP_MODEL
