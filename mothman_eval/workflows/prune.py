"""The recordings that nothing in a project can ask for. A doubt counts as a use.

Any model, parameters, repeat or shuffle can be named by a flag, so none of them makes a recording
unused. Only a prompt or a question that is no longer there does.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Literal

from mothman_eval.core.briefs import writer_setup
from mothman_eval.core.case import Case
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Setup
from mothman_eval.errors import ReplyError
from mothman_eval.files.cases import load_questions
from mothman_eval.files.lookup import find_cases, find_prompt_set, known_cases, known_prompt_sets
from mothman_eval.files.prompt_sets import load_prompt_set
from mothman_eval.model.cassette_file import question_in
from mothman_eval.model.cassettes import PROMPT_FILE, Cassettes, recorded_files
from mothman_eval.settings import Settings
from mothman_eval.storage import cannot, safe_name
from mothman_eval.workflows.baseline_files import load_baseline

Reason = Literal["old prompt", "old question", "loop"]

_CANDIDATE = re.compile(r"round-\d+-\w+")


@dataclass(frozen=True)
class Unused:
    folder: Path
    setup: Setup
    reason: Reason
    files: Sequence[Path]


class Uses:
    """What the project holds, with the cases and prompt sets that are named beside it."""

    def __init__(
        self, settings: Settings, cases: Sequence[str], prompt_sets: Sequence[str]
    ) -> None:
        root = settings.root
        named = (find_cases(name, root) for name in (settings.cases, *cases))
        self.case_files = list(dict.fromkeys(chain(*known_cases(root).values(), named)))
        self._cases: dict[str, list[Case]] = defaultdict(list)
        for case in chain(*map(load_questions, self.case_files)):
            self._cases[safe_name(case.id)].append(case)
        named = (find_prompt_set(name, root) for name in prompt_sets)
        self._prompt_sets = list(
            map(load_prompt_set, chain(*known_prompt_sets(root).values(), named))
        )
        found = {
            path: load_baseline(path) for path in sorted(settings.baselines.glob("*/*/*.ambr"))
        }
        # By the name of their cases.
        self._baselines = [(path.parts[-3], each) for path, each in found.items() if each]

    def unused_in(self, cassettes: Cassettes) -> Iterator[Unused]:
        for folder, setup in cassettes.stored_setups():
            files = recorded_files(folder)
            if askers := self._askers(setup):
                kept = self._of_cases_elsewhere(setup)
                doubted = {path: name for path, name in files.items() if name not in kept}
                old = [path for path, name in doubted.items() if self._is_old(path, name, askers)]
                unused = Unused(folder, setup, "old question", old)
            else:
                reason: Reason = "loop" if _is_of_a_loop(setup) else "old prompt"
                unused = Unused(folder, setup, reason, list(files))
            if unused.files:
                yield unused

    def _askers(self, setup: Setup) -> list[PromptSet]:
        """The prompt sets that give this setup, and those of the baselines that it recorded."""
        text = setup.prompt_set.system, setup.prompt_set.preamble
        current = [each for each in self._prompt_sets if (each.system, each.preamble) == text]
        return current + [
            PromptSet("baseline", first_label=baseline.first_label or "0")
            for _, baseline in self._baselines
            if baseline.setup_digest == setup.digest
        ]

    def _of_cases_elsewhere(self, setup: Setup) -> set[str]:
        """A baseline may be of a file of cases that was given by its path."""
        known = {safe_name(path.stem) for path in self.case_files}
        return {
            safe_name(case_id)
            for cases, baseline in self._baselines
            if baseline.setup_digest == setup.digest and cases not in known
            for case_id in baseline.outcomes
        }

    def _is_old(self, path: Path, name: str, askers: Sequence[PromptSet]) -> bool:
        try:
            stored = question_in(path)
        except ReplyError:
            return False  # a replay names what is wrong with it
        asked = (each.ask(c.question, c.choices) for each in askers for c in self._cases[name])
        return not any(_is_same_in_any_order(text, stored) for text in asked)


def _is_same_in_any_order(asked: str, stored: str) -> bool:
    """The first line is the question. A shuffle only moves characters within the next."""
    is_same_question = asked.partition("\n")[0] == stored.partition("\n")[0]
    return is_same_question and sorted(asked) == sorted(stored)


def _is_of_a_loop(setup: Setup) -> bool:
    is_writers = setup.digest == writer_setup(setup.model, setup.parameters).digest
    return is_writers or bool(_CANDIDATE.fullmatch(setup.prompt_set.name))


def remove(unused: Unused) -> None:
    """With its folder, once that holds no cassette and nothing of anyone else's."""
    shared = unused.folder / PROMPT_FILE
    try:
        for path in unused.files:
            path.unlink(missing_ok=True)
        if list(unused.folder.iterdir()) == [shared]:
            shared.unlink()
            with suppress(OSError):
                unused.folder.rmdir()
                unused.folder.parent.rmdir()
    except OSError as error:
        raise cannot("remove files in", unused.folder, error) from error
