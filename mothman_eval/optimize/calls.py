"""Make the loop's calls in batches, count each one once, and cache the answers."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from mothman_eval.config import Settings
from mothman_eval.core import KEY_LENGTH, Call, Model, Reply, Setup, digest
from mothman_eval.datasets.case import Case, CaseSet, ChoiceResult, ChoiceRun
from mothman_eval.errors import NOT_RECORDED, CallsFailed, ReplyError
from mothman_eval.optimize.writer_prompts import WRITER_TASK
from mothman_eval.project import configured_cassettes
from mothman_eval.recording import CallBudget, RecordingOptions, Replies
from mothman_eval.recording.failures import RequestRefused
from mothman_eval.recording.live import LiveBackend
from mothman_eval.runner import Evaluation
from mothman_eval.scorers.choice import ChoiceScorer
from mothman_eval.scorers.manual_labels import ManualLabels
from mothman_eval.tasks.paper import PromptSet, question_call

# Returns the reply to each request. The string describes the batch, for progress and errors.
Fetch = Callable[[Sequence[Call], str], Sequence[Reply]]


class CallCounter:
    """Counts distinct calls. Replayed ones count too, so a replay makes the same decisions."""

    def __init__(self, fetch: Fetch, on_batch: Callable[[], None] = lambda: None) -> None:
        self._fetch, self._on_batch = fetch, on_batch
        self._calls: dict[str, None] = {}

    def count(self, calls: Iterable[str]) -> None:
        self._calls |= dict.fromkeys(calls)

    @property
    def calls(self) -> tuple[str, ...]:
        return tuple(self._calls)

    @property
    def spent(self) -> int:
        return len(self._calls)

    def cost(self, requests: Iterable[Call]) -> int:
        """Return how many of these calls have not been counted yet."""
        return len(set(map(_call_id, requests)) - self._calls.keys())

    def replies(self, requests: Sequence[Call], purpose: str) -> Sequence[Reply]:
        """Fetch the replies. The calls are counted first, since a run can be killed at any time."""
        if not requests:
            return ()
        self.count(map(_call_id, requests))
        self._on_batch()
        return self._fetch(requests, purpose)


def recording_fetch(settings: Settings) -> Fetch:
    """Make a Fetch that replays from the cassettes, after recording what they lack."""
    replies, budget = Replies(configured_cassettes(settings)), CallBudget.of(settings)

    def fetch(requests: Sequence[Call], purpose: str) -> list[Reply]:
        server = settings.for_writer if requests[0].setup.task is WRITER_TASK else settings
        if settings.record != "none":
            backend = LiveBackend(server, RecordingOptions.of(server, budget), purpose, sys.stderr)
            replies.record(filter(replies.is_wanted, requests), backend)
        found = []
        for request in requests:
            try:
                found.append(replies.replay(request))
            except ReplyError as error:
                why = str(error).rstrip(".")
                raise CallsFailed(f"{purpose}: {request.name}: {why}.{_hint(error)}") from error
        return found

    return fetch


class AnswerCache:
    """Each prompt set's results on one set of cases, so that no question is asked twice."""

    def __init__(
        self, case_set: CaseSet, solver: Setup, manual_labels: ManualLabels, counter: CallCounter
    ) -> None:
        self._case_set, self._solver = case_set, solver
        self._manual_labels, self._counter = manual_labels, counter
        self._results: dict[str, dict[str, ChoiceResult]] = defaultdict(dict)

    @property
    def asked(self) -> dict[str, tuple[str, ...]]:
        return {digest: tuple(each) for digest, each in self._results.items() if each}

    def of(self, prompt_set: PromptSet) -> Mapping[str, ChoiceResult]:
        return self._results[prompt_set.digest]

    def missing(self, prompt_sets: Iterable[PromptSet], cases: Sequence[Case]) -> list[Call]:
        calls: list[Call] = []
        for prompt_set in prompt_sets:
            setup, known = self._evaluation(prompt_set).setup, self.of(prompt_set)
            calls += (question_call(setup, case) for case in cases if case.id not in known)
        return calls

    def ask(self, prompt_sets: Sequence[PromptSet], cases: Sequence[Case], purpose: str) -> None:
        calls = self.missing(prompt_sets, cases)
        replies = self._counter.replies(calls, purpose)
        by_id = {call.id: reply for call, reply in zip(calls, replies, strict=True)}
        for each in prompt_sets:
            self.read(each, (case.id for case in cases), lambda call: by_id[call.id])

    def read(self, prompt_set: PromptSet, ids: Iterable[str], model: Model) -> None:
        """Score the replies to those of these questions that have no result yet."""
        evaluation, known = self._evaluation(prompt_set), self._results[prompt_set.digest]
        for case in (self._case_set.by_id[i] for i in ids if i not in known):
            # The loop records without twins, so its replays must not expect any.
            known[case.id] = evaluation.answer(case, 0, lambda c: model(replace(c, twins=())))

    def run(self, prompt_set: PromptSet, cases: Iterable[Case] | None = None) -> ChoiceRun:
        """Return a run of the prompt set's results so far, limited to `cases` if given."""
        known = self.of(prompt_set)
        ids = known if cases is None else [case.id for case in cases if case.id in known]
        return self._evaluation(prompt_set).run_of({i: [known[i]] for i in ids})

    def _evaluation(self, prompt_set: PromptSet) -> Evaluation:
        setup = replace(self._solver, task=prompt_set)
        return Evaluation(setup, self._case_set, ChoiceScorer(self._manual_labels))


def _hint(error: ReplyError) -> str:
    if isinstance(error, RequestRefused):
        return " If the server always refuses this question, take it out of its file."
    return " Leave out --record none to get it." if str(error) == NOT_RECORDED else ""


def _call_id(request: Call) -> str:
    return digest([request.name, request.key])[:KEY_LENGTH]
