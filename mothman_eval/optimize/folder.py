"""The loop's output folder, and the edits that a person has made in it.

- `best.yaml` is the result, ready for `--prompt-set`. The loop rewrites no other prompt set.
- `round-N.yaml` is the prompt set after each round, from the start at 0. `candidates/` has all that
  were tried.
- `report.html` has the verdict, what changed, the test, each round, and the doubtful questions.
- `doubtful.json` has doubtful training questions. With choices, they are those whose doubt has
  weight, as `audit --json` gives them. Otherwise they are those to which three or more prompts all
  gave one unexpected answer, each with `id`, `question`, `expected`, `answer` and `replies`.
- `test-start.json` and `test-winner.json` are the latest test's runs, for `compare` and `report`.
- `history.json` is the loop's own record, with a format version and a checksum. Do not edit it.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from mothman_eval.errors import MothmanError
from mothman_eval.optimize.history import History, load_history, save_history
from mothman_eval.storage import check_writable, display_path, write_atomically
from mothman_eval.tasks import load_prompt_set, save_prompt_set
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.tasks.template import Template
from mothman_eval.tasks.template_edit import source_in

BEST = "best.yaml"
HISTORY = "history.json"
PAGE = "report.html"
DOUBTFUL = "doubtful.json"
TEST_RUNS = ("test-start.json", "test-winner.json")
_CANDIDATES = "candidates"
_EDITABLE = re.compile(r"(?:best|round-\d+)\.yaml")


@dataclass(frozen=True)
class LoopFolder:
    path: Path

    def round_file(self, number: int) -> Path:
        return self.path / f"round-{number}.yaml"

    def history(self) -> History | None:
        """Load the saved history. Without one, refuse a folder whose files would be overwritten."""
        check_writable(self.path)
        if (self.path / HISTORY).exists():
            return load_history(self.path / HISTORY)
        for pattern in (BEST, PAGE, DOUBTFUL, *TEST_RUNS, "round-*.yaml", _CANDIDATES):
            for file in self.path.glob(pattern):
                raise MothmanError(
                    f"{display_path(file)} would be overwritten, and no {HISTORY} beside it shows "
                    "that it is this run's. Choose another --out."
                )
        return None

    def editable(self) -> dict[str, PromptSet]:
        """Load the prompt sets that a person may edit, by file name."""
        files = sorted([*self.path.glob(BEST), *self.path.glob("round-*.yaml")])
        found = (file for file in files if _EDITABLE.fullmatch(file.name))
        return {file.name: load_prompt_set(file) for file in found}

    def save_history(self, history: History) -> None:
        save_history(history, self.path / HISTORY)

    def save(self, history: History, best: PromptSet) -> History:
        """Write the prompt sets, never over an edit. Return the history with their new digests."""
        files = {self.round_file(number): each for number, each in enumerate(history.versions)}
        to_write = {file: each for file, each in files.items() if not file.exists()}
        if self._is_replaceable(self.path / BEST, history, best):
            to_write[self.path / BEST] = best
        new = {file.name: (each.digest,) for file, each in to_write.items()}
        # Until the files are written, neither their old text nor their new one is an edit.
        either = {name: (*history.files.get(name, ()), *each) for name, each in new.items()}
        self.save_history(history.with_files(either))
        tried = {self.path / _CANDIDATES / f"{each.name}.yaml": each for each in history.tried[1:]}
        to_write |= {file: each for file, each in tried.items() if not file.exists()}
        for file, prompt_set in to_write.items():
            if isinstance(prompt_set, Template):
                write_atomically(file, source_in(prompt_set, file.parent))
            else:
                save_prompt_set(prompt_set, file)
        self.save_history(history := history.with_files(new))
        return history

    def _is_replaceable(self, file: Path, history: History, best: PromptSet) -> bool:
        try:
            found = load_prompt_set(file).digest
        except MothmanError:
            return not file.exists()
        return found != best.digest and found in history.files.get(file.name, ())
