"""What each prompt set has answered so far, so that the loop asks nothing twice."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from mothman_eval.core.case import Case, CaseSet
from mothman_eval.core.entered import Entered
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Model, Request, Setup
from mothman_eval.core.run import Result, Run
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.ledger import Ledger


class Answers:
    def __init__(self, case_set: CaseSet, solver: Setup, entered: Entered, ledger: Ledger) -> None:
        self._case_set, self._solver = case_set, solver
        self._entered, self._ledger = entered, ledger
        self._results: dict[str, dict[str, Result]] = defaultdict(dict)

    @property
    def asked(self) -> dict[str, tuple[str, ...]]:
        return {digest: tuple(each) for digest, each in self._results.items() if each}

    def of(self, prompt_set: PromptSet) -> Mapping[str, Result]:
        return self._results[prompt_set.digest]

    def missing(self, prompt_set: PromptSet, cases: Iterable[Case]) -> list[Request]:
        setup, known = self._evaluation(prompt_set).setup, self.of(prompt_set)
        return [Request(setup, case) for case in cases if case.id not in known]

    def ask(self, prompt_sets: Iterable[PromptSet], cases: Sequence[Case], purpose: str) -> None:
        requests = [request for each in prompt_sets for request in self.missing(each, cases)]
        replies = dict(zip(map(id, requests), self._ledger.replies(requests, purpose), strict=True))
        self._read(requests, lambda request: replies[id(request)])

    def restore(self, prompt_set: PromptSet, ids: Iterable[str], replay: Model) -> None:
        self._read(self.missing(prompt_set, (self._case_set.by_id[i] for i in ids)), replay)

    def _read(self, requests: Iterable[Request], model: Model) -> None:
        for request in requests:
            prompt_set = request.setup.prompt_set
            result = self._evaluation(prompt_set).answer(request, model)
            self._results[prompt_set.digest][request.case.id] = result

    def run(self, prompt_set: PromptSet, cases: Iterable[Case] | None = None) -> Run:
        """Of what it has answered among these cases, or among all."""
        known = self.of(prompt_set)
        ids = known if cases is None else [case.id for case in cases if case.id in known]
        return self._evaluation(prompt_set).run_of({i: [known[i]] for i in ids})

    def _evaluation(self, prompt_set: PromptSet) -> Evaluation:
        setup = replace(self._solver, prompt_set=prompt_set)
        return Evaluation(setup, self._case_set, self._entered)
