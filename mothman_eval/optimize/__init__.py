"""Optimize a prompt set. The state lives in a folder, so a run can stop, take edits and resume."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mothman_eval.auditing import Audit, audit_cases
from mothman_eval.config import Settings
from mothman_eval.core import SetAside
from mothman_eval.datasets.case import ChoiceRun
from mothman_eval.errors import MothmanError, joined
from mothman_eval.optimize.calls import recording_fetch
from mothman_eval.optimize.folder import BEST, TEST_RUNS, LoopFolder
from mothman_eval.optimize.history import History, Round
from mothman_eval.optimize.search import Conclusion, Problem, Search
from mothman_eval.project import configured_cassettes
from mothman_eval.project.run_file import save_run
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.storage import display_path
from mothman_eval.tasks.paper import PromptSet


class Optimization:
    """A search and its folder. Creating one checks everything, but sends and writes nothing."""

    def __init__(self, problem: Problem, out: Path, settings: Settings) -> None:
        self.folder = folder = LoopFolder(out)
        history = _resumed_history(problem, folder)
        save = folder.save_history if settings.record != "none" else lambda _: None
        self.search = Search(problem, history, recording_fetch(settings), save)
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
            on_round(len(search.history.rounds), search.history.rounds[-1])
        conclusion = search.conclude((not is_finishing and search.stop(most_rounds)) or "asked")
        self._save(conclusion.best)
        if test := conclusion.test:
            for run, name in zip((test.before, test.after), TEST_RUNS, strict=True):
                save_run(run, self.folder.path / name)
        return conclusion

    def doubts(self, people: Sequence[ChoiceRun], set_aside: Sequence[SetAside]) -> Audit:
        """Audit the training questions with all the replies that the search has collected."""
        tried = {each.digest: each for each in reversed(self.search.history.tried)}
        runs = [run for run in map(self.search.answers.run, tried.values()) if run.results]
        audit = audit_cases(self.search.problem.train, [*reversed(runs), *people], set_aside)
        # One wrong reply is no reason for doubt, and most questions have been asked only once.
        return replace(audit, findings=[each for each in audit.findings if each.has_weight])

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


def _resumed_history(problem: Problem, folder: LoopFolder) -> History:
    basis = {
        "training set": problem.train.digest,
        "model": problem.solver.model,
        "parameters": dict(problem.solver.parameters),
        "seed": problem.seed,
    }
    fresh = History(basis, problem.start)
    history = folder.history() or fresh
    changed = [key for key, value in basis.items() if history.basis[key] != value]
    # A first round that failed, as with a misspelt model, does not tie the folder to its settings.
    if not history.rounds and not folder.editable():
        is_same = not changed and history.start.digest == fresh.start.digest
        return history if is_same else fresh
    if changed:
        raise MothmanError(
            f"{display_path(folder.path)} holds a run that differs in its {joined(changed)}. "
            "Choose another --out. Recorded replies are not paid for twice."
        )
    return history
