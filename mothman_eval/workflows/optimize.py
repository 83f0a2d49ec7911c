"""A search that keeps its state in a folder, so that it can stop, take an edit and go on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mothman_eval.analysis.audit import Audit
from mothman_eval.analysis.conclusion import Conclusion
from mothman_eval.analysis.guidance import doubts_met
from mothman_eval.core.history import History, Round
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.run import Run
from mothman_eval.core.set_aside import SetAside
from mothman_eval.errors import MothmanError, joined
from mothman_eval.files.loop_folder import BEST, TEST_RUNS, LoopFolder
from mothman_eval.files.runs import save_run
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.settings import Settings
from mothman_eval.storage import shown
from mothman_eval.workflows.inputs import chosen_cassettes
from mothman_eval.workflows.ledger import Progress, recorded
from mothman_eval.workflows.search import Search, Task


class Optimization:
    """Making one checks everything, sends nothing and writes nothing."""

    def __init__(self, task: Task, out: Path, settings: Settings, on_progress: Progress) -> None:
        self.folder = folder = LoopFolder(out)
        keep = folder.keep if settings.record != "none" else lambda _: None
        self.search = Search(task, _history(task, folder), recorded(settings, on_progress), keep)
        self._restore(chosen_cassettes(settings))
        self.search.prepare(self.waiting_edit())

    def run(
        self, most_rounds: int | None, is_finishing: bool, on_round: Callable[[int, Round], None]
    ) -> Conclusion:
        """`on_round` hears of earlier rounds too."""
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

    def doubts(self, people: Sequence[Run], set_aside: Sequence[SetAside]) -> Audit:
        tried = {each.digest: each for each in reversed(self.search.history.tried)}
        runs = [run for run in map(self.search.answers.run, tried.values()) if run.results]
        return doubts_met(self.search.task.train, [*reversed(runs), *people], set_aside)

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
        """The folder's prompt sets by file name, and the start's own file by the start's name."""
        history, named = self.search.history, self.search.task.solver.prompt_set
        found = self.folder.editable()
        if named in found.values():
            return found
        if named.name == history.start.name:
            return found | {named.name: named}
        if named.digest in (each.digest for each in history.held):
            return found
        raise MothmanError(
            f"{shown(self.folder.path)} holds a run that starts from {history.start.name}. To "
            f"start from {named.name}, choose another --out. To go on from it as an edit, copy it "
            f"to {shown(self.folder.path / BEST)}."
        )

    def _edit_in(self, found: Mapping[str, PromptSet]) -> PromptSet | None:
        """Named after its file."""
        history = self.search.history
        held = [each.digest for each in history.held]
        edits = {
            each.digest: replace(each, name=name)
            for name, each in found.items()
            if each.digest not in (held[-1], *history.files.get(name, held))
        }
        if len(edits) > 1:
            raise MothmanError(
                f"{joined([each.name for each in edits.values()])} have different edits, and the "
                f"loop can go on from one. Move the others out of {shown(self.folder.path)}."
            )
        return next(iter(edits.values()), None)

    def _save(self, best: PromptSet) -> None:
        self.search.history = self.folder.save(self.search.history, best)

    def _restore(self, cassettes: Cassettes) -> None:
        """By replay alone: these calls are spent, and making them again would pass the budget."""
        history = self.search.history
        for prompt_set in history.tried:
            ids = history.asked.get(prompt_set.digest, ())
            self.search.answers.restore(prompt_set, ids, cassettes.replay)
            for result in self.search.answers.of(prompt_set).values():
                if result.error:
                    raise MothmanError(
                        f"{shown(self.folder.path)} rests on the reply of {prompt_set.name} to "
                        f"{result.case.id}: {result.error.rstrip('.')}. Name the same --cassettes "
                        "as before, or start again with another --out."
                    )


def _history(task: Task, folder: LoopFolder) -> History:
    basis = {
        "training set": task.train.digest,
        "model": task.solver.model,
        "parameters": dict(task.solver.parameters),
        "seed": task.seed,
    }
    fresh = History(basis, task.solver.prompt_set)
    history = folder.history() or fresh
    changed = [key for key, value in basis.items() if history.basis[key] != value]
    # A first round that failed, as with a misspelt model, does not tie the folder to its settings.
    if not history.rounds and not folder.editable():
        is_same = not changed and history.start.digest == fresh.start.digest
        return history if is_same else fresh
    if changed:
        raise MothmanError(
            f"{shown(folder.path)} holds a run that differs in its {joined(changed)}. Choose "
            "another --out. Recorded replies are not paid for twice."
        )
    return history
