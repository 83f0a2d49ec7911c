"""What one pytest run has been asked to do, and the results of its questions."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from mothman_eval.config import Settings
from mothman_eval.config.sources import repeated_flags
from mothman_eval.core import Item, Result
from mothman_eval.errors import NOT_RECORDED, MothmanError, did_you_mean, pluralize
from mothman_eval.gate.policy import GateResult
from mothman_eval.memory import long_lived
from mothman_eval.plugin.arguments import as_usage_error, runs_no_tests
from mothman_eval.plugin.suite import RENAMED, Ending, node_id_of, selectors_of
from mothman_eval.project import check_gate_has_cases, configured_cassettes
from mothman_eval.project.evaluations import ProjectEvaluation, backend_of, plan
from mothman_eval.recording import CallBudget, Replies, ignore
from mothman_eval.report.quotes import answer_line
from mothman_eval.runner import Evaluation, answer_all
from mothman_eval.terminal import for_output

if TYPE_CHECKING:
    from mothman_eval.gate.early_stop import EarlyStop

Questions = dict[str, tuple[ProjectEvaluation, Item]]


class Job:
    """Records, replays and scores each question before its test runs. xdist workers have none."""

    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self.config, self.settings = config, settings
        self.evaluations = plan(settings)
        self.chosen = [each for each in self.evaluations if each.is_chosen]
        """The evaluations without one that is run only to be compared with."""
        will_record = settings.dry_run or not runs_no_tests(config)
        replaces = settings.record == "all" and will_record
        self._replies: dict[str, Replies] = {}
        by_folders: dict[tuple[Path, ...], Replies] = {}
        for each in self.evaluations:
            check_gate_has_cases(each.settings)
            _check_way_to_record(each.settings)
            found = configured_cassettes(each.settings)
            folders = found.folder, *found.fallbacks
            self._replies[each.name] = by_folders.setdefault(folders, Replies(found, replaces))
        self._budget = CallBudget.of(settings)
        self.questions = {
            node_id_of(each.name, case.id): (each, case)
            for each in self.evaluations
            for case in each.cases
        }
        self.results: dict[str, list[Result]] = {}
        """Empty for a question that an early stop left unasked."""
        self.early_stop_of: Callable[[ProjectEvaluation], EarlyStop | None] = lambda _: None
        self.stopped: dict[str, GateResult] = {}
        """The verdict on each prompt set that was stopped early."""
        self._own_notes: list[str] = []

    def replies_for(self, prompt_set: str) -> Replies:
        return self._replies[prompt_set]

    def reference_of(self, evaluation: Evaluation) -> Evaluation | None:
        """Return the prompt set that `compare` names: on the same model, if it runs on several."""
        named = [each for each in self.evaluations if each.is_reference]
        alike = [each for each in named if each.setup.model == evaluation.setup.model]
        return next(iter(alike or named), None) if len(self.evaluations) > 1 else None

    @property
    def is_whole(self) -> bool:
        """Whether every case is asked. A sample or a shard is a part, and so has no gate."""
        return all(len(each.cases) == len(each.dataset) for each in self.evaluations)

    @property
    def node_ids(self) -> dict[str, list[str]]:
        """The tests of each prompt set."""
        found: dict[str, list[str]] = {each.name: [] for each in self.evaluations}
        for node_id, (evaluation, _) in self.questions.items():
            found[evaluation.name].append(node_id)
        for each in self.chosen if self.is_whole else ():
            found[each.name].append(node_id_of(each.name))
        return found

    @property
    def notes(self) -> list[str]:
        typed = list(map(str, self.config.invocation_params.args))
        excess = self._budget.cost and self._budget.cost.excess
        return [
            *repeated_flags(typed, self.config.option, for_pytest=True),
            *self._own_notes,
            *([f"Note that {excess}."] if excess else []),
        ]

    def check_named(self, named: Sequence[str]) -> None:
        """Refuse an argument that selects no test. Another shard's or sample's tests count."""
        ids = (
            node_id_of(e.name, test) for e in self.evaluations for test in (None, *e.dataset.by_id)
        )
        known = set().union(*map(selectors_of, ids))
        for argument in (each for each in named if each not in known):
            hint = did_you_mean(argument, sorted(known)) or " --collect-only lists them."
            raise MothmanError(f"There is no test {argument}.{hint}")

    def answer(
        self,
        node_ids: Iterable[str],
        may_record: bool = False,
        on_answer: Callable[[], None] = ignore,
    ) -> None:
        """Get the results of those of these tests that are our questions, and have none yet.

        `on_answer` is called whenever `results` has grown, during a recording too.
        """
        # Prompt sets with no settings of their own share one object, and are recorded together.
        due: dict[object, Questions] = defaultdict(dict)
        for node_id in (i for i in node_ids if i in self.questions and i not in self.results):
            evaluation = self.questions[node_id][0]
            key = id(evaluation if evaluation.settings.stop_early else evaluation.settings)
            due[key][node_id] = self.questions[node_id]
        with as_usage_error():
            # A batch may take a day, so none should wait for another to end.
            if may_record and len(due) > 1 and self.settings.max_cost is None:
                for questions in due.values():
                    self._submit_batch(questions)
            for questions in due.values():
                self._answer_together(questions, may_record, on_answer)

    def _answer_together(
        self, questions: Questions, may_record: bool, on_answer: Callable[[], None]
    ) -> None:
        evaluations = [evaluation for evaluation, _ in questions.values()]
        first = evaluations[0]
        if stop := may_record and self._early_stop(first, len(questions)):
            questions = {node_id_of(first.name, case.id): (first, case) for case in stop.order}

        def keep(node_id: str, results: list[Result]) -> None:
            self.results[node_id] = results
            if stop:
                stop.add(results)
            on_answer()

        reason = stop.stop_reason if stop else str
        backend = backend_of(evaluations, self._budget, sys.stdout, reason) if may_record else None
        # A recording or an app makes garbage, so the collector stays on for those.
        is_lean = not (backend or any(each.runs_user_code for each in evaluations))
        with long_lived() if is_lean else nullcontext():
            answer_all(questions, self.replies_for(first.name), backend, keep)
        if stop and stop.stop_reason():
            self._end_early(first, questions, stop)

    def _submit_batch(self, questions: Questions) -> None:
        plain = {i: each for i, each in questions.items() if not each[0].runs_user_code}
        evaluations = [evaluation for evaluation, _ in plain.values()]
        if not (plain and evaluations[0].settings.batch):
            return
        from mothman_eval.recording.batch.backend import BatchBackend

        if isinstance(backend := backend_of(evaluations, self._budget, sys.stdout), BatchBackend):
            replies = self.replies_for(evaluations[0].name)
            if calls := replies.wanted(chain(*answer_all(plain, replies, None).values())):
                backend.submit(calls, replies.cassettes)

    def _early_stop(self, evaluation: ProjectEvaluation, count: int) -> "EarlyStop | None":
        is_whole = count == len(evaluation.dataset)
        if not (evaluation.settings.stop_early and evaluation.is_chosen):
            return None
        stop = self.early_stop_of(evaluation) if is_whole else None
        if not stop and "stop-early" in evaluation.settings.flagged:
            self._own_notes.append(
                f"{evaluation.name}: stop-early did not apply. It needs every question, an earlier "
                "run on them, and no --snapshot-update."
            )
        return stop

    def _end_early(
        self, evaluation: ProjectEvaluation, questions: Questions, stop: "EarlyStop"
    ) -> None:
        """Set the unasked questions aside. With none, the run is whole, and is judged so."""
        endings = NOT_RECORDED, stop.stop_reason()
        unasked = {
            node_id: count
            for node_id in questions
            if (count := sum((r.error or "").endswith(endings) for r in self.results[node_id]))
        }
        if unasked:
            calls = pluralize(sum(unasked.values()), "call")
            at_least = "at least " * (evaluation.runs_user_code or bool(evaluation.judge))
            self.stopped[evaluation.name] = stop.verdict(len(unasked), at_least + calls)
            self.results |= {node_id: [] for node_id in unasked}

    def outcome_of(self, node_id: str) -> Ending:
        if node_id not in self.results:
            self.answer([node_id])
        if not (results := self.results.get(node_id)):
            return RENAMED if results is None else ("skip", "not asked, as the run stopped early")
        if error := next((result.error for result in results if result.error), None):
            return "error", for_output(error)
        if all(result.status == "correct" for result in results):
            return "pass", ""
        is_scored = results[0].case.expected is not None
        return "xfail" if is_scored else "skip", for_output(answer_line(results))


def _check_way_to_record(settings: Settings) -> None:
    if settings.batch and settings.stop_early and settings.record != "none":
        places = " and ".join(map(settings.source.place_of, ("batch", "stop-early")))
        raise MothmanError(
            f"A batch is submitted whole, so it cannot stop early. Keep one of {places}."
        )
