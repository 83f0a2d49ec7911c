"""The loop's output folder, and the edits that a person has made in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mothman_eval.core.history import History
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.errors import MothmanError
from mothman_eval.files.history import load_history, save_history
from mothman_eval.files.prompt_sets import load_prompt_set, save_prompt_set
from mothman_eval.storage import check_writable, shown

BEST = "best.yaml"
HISTORY = "history.json"
PAGE = "report.html"
DOUBTFUL = "doubtful.json"
TEST_RUNS = ("test-start.json", "test-winner.json")

_CANDIDATES = "candidates"


@dataclass(frozen=True)
class LoopFolder:
    path: Path

    def round_file(self, number: int) -> Path:
        return self.path / f"round-{number}.yaml"

    def history(self) -> History | None:
        check_writable(self.path)
        if (self.path / HISTORY).exists():
            return load_history(self.path / HISTORY)
        for pattern in (BEST, PAGE, DOUBTFUL, *TEST_RUNS, "round-*.yaml", _CANDIDATES):
            for file in self.path.glob(pattern):
                raise MothmanError(
                    f"{shown(file)} would be overwritten, and no {HISTORY} beside it shows that "
                    "it is this run's. Choose another --out."
                )
        return None

    def edits(self, history: History) -> Iterator[tuple[Path, PromptSet]]:
        """The files that differ from what the loop wrote, and that it has not yet taken in."""
        held = [each.digest for each in history.held]
        written = {self.round_file(number): [each] for number, each in enumerate(held)}
        taken = {(each.edited_file, each.after.digest) for each in history.rounds}
        for file, digests in (written | {self.path / BEST: held}).items():
            found = load_prompt_set(file) if file.exists() else None
            if found and found.digest not in digests and (file.name, found.digest) not in taken:
                yield file, found

    def save(self, history: History) -> None:
        """The history comes first, since the rest can be written again from it."""
        save_history(history, self.path / HISTORY)
        files = {self.round_file(number): each for number, each in enumerate(history.held)}
        files |= {self.path / _CANDIDATES / f"{each.name}.yaml": each for each in history.tried[1:]}
        for file, prompt_set in files.items():
            if not file.exists():
                save_prompt_set(prompt_set, file)

    def save_best(self, best: PromptSet, history: History) -> None:
        """An edit that was made while the loop ran stays, for the next run to take in."""
        file = self.path / BEST
        try:
            found = load_prompt_set(file).digest if file.exists() else None
        except MothmanError:
            return
        if found != best.digest and found in (None, *(each.digest for each in history.held)):
            save_prompt_set(best, file)
