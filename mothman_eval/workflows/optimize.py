"""A search that keeps its state in a folder, so that it can stop, take an edit and go on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.analysis.audit import Audit
from mothman_eval.analysis.conclusion import Conclusion
from mothman_eval.analysis.guidance import doubts_met
from mothman_eval.core.history import History
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.run import Run
from mothman_eval.core.set_aside import SetAside
from mothman_eval.errors import MothmanError, joined
from mothman_eval.files.loop_folder import TEST_RUNS, LoopFolder
from mothman_eval.files.runs import save_run
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.settings import Settings
from mothman_eval.storage import shown
from mothman_eval.workflows.ledger import Progress, recorded
from mothman_eval.workflows.search import Search, Task


class Optimization:
    """Making one checks everything, sends nothing and writes nothing."""

    def __init__(self, task: Task, out: Path, settings: Settings, on_progress: Progress) -> None:
        self.folder = LoopFolder(out)
        history = self.folder.history() or History(_basis(task), task.solver.prompt_set)
        if changed := [key for key, value in _basis(task).items() if history.basis[key] != value]:
            raise MothmanError(
                f"{shown(out)} holds a run that differs in its {joined(changed)}. Choose another "
                "--out. Recorded replies are not paid for twice."
            )
        self.search = Search(task, history, recorded(settings, on_progress))
        self._restore(Cassettes(settings.cassettes))
        self._edit = self._find_edit(task.solver.prompt_set)
        self.search.check_budget()

    def run(
        self, most_rounds: int | None, is_finishing: bool, on_round: Callable[[History], None]
    ) -> Conclusion:
        search = self.search
        if self._edit:
            search.take_edit(*self._edit)
            self._save()
            on_round(search.history)
        for _ in () if is_finishing else search.rounds(most_rounds):
            self._save()
            on_round(search.history)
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

    def _save(self, best: PromptSet | None = None) -> None:
        history = self.search.history
        self.folder.save(history)
        self.folder.save_best(best or history.current, history)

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

    def _find_edit(self, named: PromptSet) -> tuple[PromptSet, str] | None:
        history = self.search.history
        edits = {each.digest: (each, file.name) for file, each in self.folder.edits(history)}
        if named.digest not in {each.digest for each in history.held}:
            edits.setdefault(named.digest, (named, named.name))
        if len(edits) > 1:
            raise MothmanError(
                f"{joined([name for _, name in edits.values()])} have different edits, and the "
                f"loop can go on from one. Move the others out of {shown(self.folder.path)}."
            )
        return next(((replace(each, name=name), name) for each, name in edits.values()), None)


def _basis(task: Task) -> dict[str, Any]:
    return {
        "training set": task.train.digest,
        "test set": task.test.digest,
        "model": task.solver.model,
        "parameters": dict(task.solver.parameters),
        "seed": task.seed,
    }
