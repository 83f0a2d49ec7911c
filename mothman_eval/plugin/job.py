"""What one pytest run has been asked to do, and the results of its questions."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from functools import cached_property

import pytest

from mothman_eval.config import Settings
from mothman_eval.config.sources import repeated_flags
from mothman_eval.core import Result
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.memory import long_lived
from mothman_eval.plugin.arguments import as_usage_error, runs_no_tests
from mothman_eval.plugin.suite import RENAMED, Ending, node_id_of, selectors_of
from mothman_eval.project import configured_cassettes, plan
from mothman_eval.project.lookup import find_prompt_sets
from mothman_eval.recording import Backend, CallBudget, Replies
from mothman_eval.report.comparison import answer_line
from mothman_eval.runner import answer_all
from mothman_eval.terminal import for_output


class Job:
    """Records, replays and scores before any test runs. xdist workers have none."""

    def __init__(self, config: pytest.Config, settings: Settings) -> None:
        self.config, self.settings = config, settings
        self.evaluations = plan(settings)
        chosen = {path.stem for path in find_prompt_sets(settings.prompt_sets, settings.root)}
        self.chosen = [each for each in self.evaluations if each.name in chosen]
        """The evaluations without one that is run only to be compared with."""
        will_record = settings.dry_run or not runs_no_tests(config)
        replaces = settings.record == "all" and will_record
        self.replies = Replies(configured_cassettes(settings), replaces)
        self.questions = {
            node_id_of(each.name, case.id): (each, case)
            for each in self.evaluations
            for case in each.cases
        }
        self.results: dict[str, list[Result]] = {}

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
        return list(repeated_flags(typed, self.config.option, for_pytest=True))

    def check_named(self, named: Sequence[str]) -> None:
        """Refuse an argument that selects no test. Another shard's or sample's tests count."""
        tests = (None, *self.evaluations[0].dataset.by_id)
        ids = (node_id_of(each.name, test) for each in self.evaluations for test in tests)
        known = set().union(*map(selectors_of, ids))
        for argument in (each for each in named if each not in known):
            hint = did_you_mean(argument, sorted(known)) or " --collect-only lists them."
            raise MothmanError(f"There is no test {argument}.{hint}")

    def answer(self, node_ids: Iterable[str], may_record: bool = False) -> None:
        """Get the results of those of these tests that are our questions, and have none yet."""
        new = (i for i in node_ids if i in self.questions and i not in self.results)
        if not (due := {node_id: self.questions[node_id] for node_id in new}):
            return
        backend = self._backend if may_record else None
        # A recording makes garbage, so the collector stays on for one.
        with as_usage_error(), nullcontext() if backend else long_lived():
            self.results |= answer_all(due, self.replies, backend)

    @cached_property
    def _backend(self) -> Backend | None:
        """The one backend of this command, so that max-calls covers all its calls."""
        settings = self.settings
        if settings.record == "none":
            return None
        from mothman_eval.recording.live import LiveBackend  # a replay needs no server

        purpose = f"recording from {settings.model}"
        return LiveBackend(settings, CallBudget(settings.max_calls), purpose, sys.stdout)

    def outcome_of(self, node_id: str) -> Ending:
        self.answer([node_id])
        if not (results := self.results.get(node_id)):
            return RENAMED
        if error := next((result.error for result in results if result.error), None):
            return "error", for_output(error)
        if all(result.status == "correct" for result in results):
            return "pass", ""
        is_scored = results[0].case.expected is not None
        return "xfail" if is_scored else "skip", for_output(answer_line(results))
