"""What one pytest run has been asked to do, and the results of its questions."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path

import pytest

from mothman_eval.config import Settings
from mothman_eval.config.sources import repeated_flags
from mothman_eval.core import Item, Result
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.memory import long_lived
from mothman_eval.plugin.arguments import as_usage_error, runs_no_tests
from mothman_eval.plugin.suite import RENAMED, Ending, node_id_of, selectors_of
from mothman_eval.project import check_gate_has_cases, configured_cassettes
from mothman_eval.project.evaluations import ProjectEvaluation, live_backend, plan
from mothman_eval.project.lookup import find_prompt_sets
from mothman_eval.recording import CallBudget, Replies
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
        self._replies: dict[str, Replies] = {}
        by_folders: dict[tuple[Path, ...], Replies] = {}
        for each in self.evaluations:
            check_gate_has_cases(each.settings)
            found = configured_cassettes(each.settings)
            folders = found.folder, *found.fallbacks
            self._replies[each.name] = by_folders.setdefault(folders, Replies(found, replaces))
        self._budget = CallBudget(settings.max_calls)
        self.questions = {
            node_id_of(each.name, case.id): (each, case)
            for each in self.evaluations
            for case in each.cases
        }
        self.results: dict[str, list[Result]] = {}

    def replies_for(self, prompt_set: str) -> Replies:
        return self._replies[prompt_set]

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
        ids = (
            node_id_of(e.name, test) for e in self.evaluations for test in (None, *e.dataset.by_id)
        )
        known = set().union(*map(selectors_of, ids))
        for argument in (each for each in named if each not in known):
            hint = did_you_mean(argument, sorted(known)) or " --collect-only lists them."
            raise MothmanError(f"There is no test {argument}.{hint}")

    def answer(self, node_ids: Iterable[str], may_record: bool = False) -> None:
        """Get the results of those of these tests that are our questions, and have none yet."""
        # Prompt sets with no settings of their own share one object, and are recorded together.
        due: dict[int, dict[str, tuple[ProjectEvaluation, Item]]] = defaultdict(dict)
        for node_id in (i for i in node_ids if i in self.questions and i not in self.results):
            due[id(self.questions[node_id][0].settings)][node_id] = self.questions[node_id]
        for questions in due.values():
            evaluations = [evaluation for evaluation, _ in questions.values()]
            backend = live_backend(evaluations, self._budget, sys.stdout) if may_record else None
            # A recording or an app makes garbage, so the collector stays on for those.
            is_lean = not (backend or any(each.runs_user_code for each in evaluations))
            with as_usage_error(), long_lived() if is_lean else nullcontext():
                self.results |= answer_all(
                    questions, self.replies_for(evaluations[0].name), backend
                )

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
