"""Optimize a prompt set. The state lives in a folder, so a run can stop, take edits and resume."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.config import Settings
from mothman_eval.core import Run
from mothman_eval.errors import MothmanError, joined
from mothman_eval.optimize.calls import recording_fetch
from mothman_eval.optimize.doubts import Doubts, doubts_about
from mothman_eval.optimize.editing import check_editable, check_same_settings
from mothman_eval.optimize.folder import BEST, DOUBTFUL, PAGE, TEST_RUNS, LoopFolder
from mothman_eval.optimize.history import STEPWISE, History, Round
from mothman_eval.optimize.resume import resumed_history
from mothman_eval.optimize.search import Conclusion, Problem, Search
from mothman_eval.project import configured_cassettes, configured_set_aside
from mothman_eval.project.run_file import save_run
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.tasks.paper import PromptSet


class Optimization:
    """A search and its folder. Creating one checks everything, but sends and writes nothing."""

    def __init__(
        self, problem: Problem, out: Path, settings: Settings, search: str | None = None
    ) -> None:
        self.folder, self._settings = LoopFolder(out), settings
        self._is_page_unfinished = False
        self._check(problem.start, problem)
        replay = recording_fetch(replace(settings, record="none"))
        history = resumed_history(problem, self.folder, search, replay)
        self.search = Search(problem, history, recording_fetch(settings), self._before_calls)
        self._restore(configured_cassettes(settings))
        self.search.prepare(self.waiting_edit())

    def run(
        self, most_rounds: int | None, is_finishing: bool, on_round: Callable[[int, Round], None]
    ) -> Conclusion:
        """Run rounds until a stop, then conclude. `on_round` is called for earlier rounds too."""
        search = self.search
        for number, done in enumerate(search.history.rounds, 1):
            on_round(number, done)
        while self._take_edit() or (not is_finishing and search.next_round(most_rounds)):
            self._save(search.history.current)
            self._write_unfinished_page()
            on_round(len(search.history.rounds), search.history.rounds[-1])
        conclusion = search.conclude((not is_finishing and search.stop(most_rounds)) or "asked")
        self._save(conclusion.best)
        if test := conclusion.test:
            for run, name in zip((test.before, test.after), TEST_RUNS, strict=True):
                save_run(run, self.folder.path / name)
        return conclusion

    def write_findings(self, conclusion: Conclusion, people: Sequence[Run[Any]]) -> Doubts:
        """Look for doubtful questions in all the replies so far, and write them and the page."""
        tried = {each.digest: each for each in reversed(self.search.history.tried)}
        runs = [run for run in map(self.search.answers.run, tried.values()) if run.results]
        set_aside = configured_set_aside(self._settings)
        doubts = doubts_about(self.search.train, [*reversed(runs), *people], set_aside)
        self._write_page(conclusion, doubts)
        text = json.dumps({"format": 1, **doubts.data}, indent=2, ensure_ascii=False)
        write_atomically(self.folder.path / DOUBTFUL, text + "\n")
        return doubts

    @property
    def cases_to_survey(self) -> str:
        """The training set as the user named it, if people can be asked its questions."""
        return "" if self.search.problem.solver.scoring else self._settings.cases

    def _before_calls(self, history: History) -> None:
        if self._settings.record != "none":
            self.folder.save_history(history)
            if not self._is_page_unfinished:
                self._write_unfinished_page()

    def _write_unfinished_page(self) -> None:
        """Replace the page at once, so that a run which is cut short leaves no earlier verdict."""
        self._write_page(Conclusion(self.search.history, "unfinished", self.search.problem.budget))
        self._is_page_unfinished = True

    def _write_page(self, conclusion: Conclusion, doubts: Doubts | None = None) -> None:
        from mothman_eval.optimize.page import loop_page  # slow to import

        page = loop_page(conclusion, doubts, self.cases_to_survey)
        write_atomically(self.folder.path / PAGE, page)

    @staticmethod
    def _check(prompt_set: PromptSet, problem: Problem) -> None:
        check_editable(prompt_set, problem.editable(prompt_set))
        for cases in filter(None, (problem.train, problem.test)):
            try:
                prompt_set.prepared(cases, Path())
            except MothmanError as error:
                raise MothmanError(f"{cases.name}: {error}") from error

    def waiting_edit(self) -> PromptSet | None:
        return self._edit_in(self._editable())

    def _take_edit(self) -> bool:
        found = self._editable()
        if edited := self._edit_in(found):
            self.search.take_edit(edited)
        seen = {name: (each.digest,) for name, each in found.items()}
        self.search.history = self.search.history.with_files(seen)
        return bool(edited)

    def _editable(self) -> dict[str, PromptSet]:
        """Load the folder's prompt sets by file name, and the start's own file under its name."""
        history, given = self.search.history, self.search.problem.start
        found = self.folder.editable()
        for name, each in found.items():
            check_same_settings(each, display_path(self.folder.path / name), history.versions)
        if given in found.values():
            return found
        if given.name == history.start.name:
            return found | {given.name: given}
        if given.digest in (each.digest for each in history.versions):
            return found
        raise MothmanError(
            f"{display_path(self.folder.path)} holds a run that starts from {history.start.name}. "
            f"To start from {given.name}, choose another --out. To go on from it as an edit, copy "
            f"it to {display_path(self.folder.path / BEST)}."
        )

    def _edit_in(self, found: Mapping[str, PromptSet]) -> PromptSet | None:
        """Return the one edited prompt set among these, if any, named after its file."""
        history = self.search.history
        versions = [each.digest for each in history.versions]
        edits = {
            each.digest: replace(each, name=name)
            for name, each in found.items()
            if each.digest not in (versions[-1], *history.files.get(name, versions))
        }
        if len(edits) > 1:
            raise MothmanError(
                f"{joined([each.name for each in edits.values()])} have different edits, and the "
                f"loop can go on from one. Move the others out of {display_path(self.folder.path)}."
            )
        for each in edits.values():
            self._check(each, self.search.problem)
            if history.search == STEPWISE and not each.is_papers:
                raise MothmanError(
                    f"{each.name} is now a template. Start from it in another --out."
                )
        return next(iter(edits.values()), None)

    def _save(self, best: PromptSet) -> None:
        self.search.history = self.folder.save(self.search.history, best)

    def _restore(self, cassettes: Cassettes) -> None:
        """Reload earlier answers by replay only. Asking again would exceed the budget."""
        history = self.search.history
        for prompt_set in history.tried:
            ids = history.asked.get(prompt_set.digest, ())
            self.search.answers.read(prompt_set, ids, cassettes.replay)
            for result in self.search.answers.of(prompt_set).values():
                if result.error:
                    raise MothmanError(
                        f"{display_path(self.folder.path)} rests on the reply of {prompt_set.name} "
                        f"to {result.case.id}: {result.error.rstrip('.')}. Name the same "
                        "--cassettes as before, or start again with another --out."
                    )
