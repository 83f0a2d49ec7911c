"""Ask prompt sets the questions of one set, score the replies, and keep the results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from mothman_eval.core import Call, Dataset, Item, Model, Reply, Request, Result, Run, Share
from mothman_eval.errors import NOT_RECORDED, CallsFailed, ReplyError
from mothman_eval.optimize.calls import CallCounter
from mothman_eval.optimize.split import Group
from mothman_eval.runner import Evaluation
from mothman_eval.tasks.paper import PromptSet


class AnswerCache:
    """Each prompt set's results on one set of cases, so that no question is asked twice."""

    def __init__(self, solver: Evaluation, cases: Dataset[Any], counter: CallCounter) -> None:
        self._solver = replace(solver, dataset=cases, separates_twins=False)
        self._counter = counter
        self._results: dict[str, dict[str, Result[Any]]] = defaultdict(dict)
        self.calls_per_answer = 1 + ("judge" in solver.scoring)
        """The most that one has taken, with those of its scorer."""

    @property
    def parameters(self) -> Mapping[str, Any]:
        return self._solver.setup.parameters

    @property
    def asked(self) -> dict[str, tuple[str, ...]]:
        return {digest: tuple(each) for digest, each in self._results.items() if each}

    def of(self, prompt_set: PromptSet) -> Mapping[str, Result[Any]]:
        return self._results[prompt_set.digest]

    def totals(self, prompt_set: PromptSet, groups: Iterable[Group]) -> list[Share]:
        """Add up its scores in each group. It must have answered them all."""
        known = self.of(prompt_set)
        return [sum(known[case.id].score.value for case in group) for group in groups]

    def answered(self, prompt_set: PromptSet, groups: Iterable[Group]) -> list[Group]:
        known = self.of(prompt_set)
        return [group for group in groups if all(case.id in known for case in group)]

    def missing(self, prompt_sets: Iterable[PromptSet], cases: Sequence[Item]) -> list[Call]:
        """List the first call of each answer that is not known."""
        due = self._due(prompt_sets, cases)
        return [each.answer(case, 0, _no_reply).calls[0] for _, each, case in due]

    def ask(self, prompt_sets: Sequence[PromptSet], cases: Sequence[Item], purpose: str) -> None:
        """Fetch the model's replies in one batch, and then a judge's in another."""
        replies: dict[str, Reply] = {}

        def fetch(calls: Sequence[Call]) -> None:
            found = self._counter.replies(calls, purpose)
            replies.update((call.id, reply) for call, reply in zip(calls, found, strict=True))

        def model(call: Call) -> Reply:
            # A scorer function may have side effects, so it runs once, and waits for its replies.
            if isinstance(call.prompt, Request):
                fetch([call])
            return replies.get(call.id) or _no_reply(call)

        due = self._due(prompt_sets, cases)
        while due:
            results = [(each, each[1].answer(each[2], 0, model)) for each in due]
            due = [each for each, result in results if result.lacks_reply]
            for (prompt_set, _, case), result in results:
                if result.error and not result.lacks_reply:
                    raise CallsFailed(
                        f"{purpose}: the reply of {prompt_set.name} to {case.id} cannot be scored: "
                        f"{result.error}\nCorrect the scorer, and the same command goes on."
                    )
                if not result.error:
                    self._keep(prompt_set, result)
            fetch([result.calls[-1] for _, result in results if result.lacks_reply])

    def read(self, prompt_set: PromptSet, ids: Iterable[str], model: Model) -> None:
        """Score the replies to those of these questions that have no result yet."""
        cases = [self._solver.dataset.by_id[each] for each in ids]
        for _, evaluation, case in self._due([prompt_set], cases):
            self._keep(prompt_set, evaluation.answer(case, 0, model))

    def run(self, prompt_set: PromptSet, cases: Iterable[Item] | None = None) -> Run[Any]:
        """Return a run of the prompt set's results so far, limited to `cases` if given."""
        known = self.of(prompt_set)
        ids = known if cases is None else [case.id for case in cases if case.id in known]
        return self._evaluation(prompt_set).run_of({i: [known[i]] for i in ids})

    def _due(
        self, prompt_sets: Iterable[PromptSet], cases: Sequence[Item]
    ) -> list[tuple[PromptSet, Evaluation, Item]]:
        evaluations = [(each, self._evaluation(each)) for each in prompt_sets]
        return [
            (prompt_set, evaluation, case)
            for (prompt_set, evaluation), case in product(evaluations, cases)
            if case.id not in self.of(prompt_set)
        ]

    def _keep(self, prompt_set: PromptSet, result: Result[Any]) -> None:
        self._results[prompt_set.digest][result.case.id] = result
        self.calls_per_answer = max(self.calls_per_answer, len(result.calls))

    def _evaluation(self, prompt_set: PromptSet) -> Evaluation:
        task = prompt_set.prepared(self._solver.dataset, Path())
        return replace(self._solver, setup=replace(self._solver.setup, task=task))


def _no_reply(call: Call) -> Reply:
    raise ReplyError(NOT_RECORDED)
