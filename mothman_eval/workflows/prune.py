"""The recordings that nothing in a project can ask for. A doubt counts as a use.

Any model, parameters, repeat or shuffle can be named by a flag, so none of them makes a recording
unused. Only a prompt or a question that is no longer there does.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Literal, TypeVar

from mothman_eval.core.briefs import writer_setup
from mothman_eval.core.case import Case, CaseSet
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Setup
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.files.cases import load_cases, load_questions
from mothman_eval.files.lookup import (
    CASES_FOLDER,
    PROMPT_SETS_FOLDER,
    find_cases,
    find_prompt_set,
    find_saved_run,
    known_cases,
    known_prompt_sets,
)
from mothman_eval.files.prompt_sets import load_prompt_set
from mothman_eval.files.table import TABLE_SUFFIXES
from mothman_eval.model.cassette_file import question_in
from mothman_eval.model.cassettes import PROMPT_FILE, Cassettes, recorded_files
from mothman_eval.settings import Settings
from mothman_eval.storage import cannot, safe_name
from mothman_eval.workflows.baseline_files import baseline_files, load_baseline

T = TypeVar("T")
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
        self._setups = list(Cassettes(settings.cassettes).stored_setups())
        baselines = list(filter(None, map(load_baseline, baseline_files(settings.baselines))))
        case_sets = _case_sets(settings, cases)
        # A cassette is found by its request, whatever id it was recorded under.
        self._cases: dict[str, list[Case]] = defaultdict(list)
        for case in (case for each in case_sets for case in each.cases):
            self._cases[f"Question: {case.question}"].append(case)
        # A baseline may be of a file that was given by its path, whose questions we cannot see.
        known = {each.digest for each in case_sets}
        unseen = (each.outcomes for each in baselines if each.cases_digest not in known)
        self._unseen_cases = set(map(safe_name, chain(*unseen)))
        self._prompt_sets = _prompt_sets(settings, prompt_sets) + [
            replace(setup.prompt_set, first_label=baseline.first_label or "0")
            for _, setup in self._setups
            for baseline in baselines
            if baseline.setup_digest in setup.digests
        ]

    def unused(self) -> Iterator[Unused]:
        for folder, setup in self._setups:
            files, text = (
                recorded_files(folder),
                (setup.prompt_set.system, setup.prompt_set.preamble),
            )
            if askers := [p for p in self._prompt_sets if (p.system, p.preamble) == text]:
                old = [path for path, name in files.items() if self._is_old(path, name, askers)]
                unused = Unused(folder, setup, "old question", old)
            else:
                reason: Reason = "loop" if _is_of_a_loop(setup) else "old prompt"
                unused = Unused(folder, setup, reason, list(files))
            if unused.files:
                yield unused

    def _is_old(self, path: Path, name: str, askers: Sequence[PromptSet]) -> bool:
        if name in self._unseen_cases:
            return False
        try:
            stored = question_in(path)
        except ReplyError:
            return False  # a replay names what is wrong with it
        cases = self._cases[stored.partition("\n")[0]]
        asked = (each.ask(case.question, case.choices) for each in askers for case in cases)
        # A shuffle only moves characters within the line of choices.
        return sorted(stored) not in map(sorted, asked)


def _case_sets(settings: Settings, names: Sequence[str]) -> list[CaseSet]:
    named = (find_cases(name, settings.root) for name in (settings.cases, *names))
    paths = dict.fromkeys(chain(*known_cases(settings.root).values(), named))
    return [*map(_case_set, paths), *_in_subfolders(settings.root / CASES_FOLDER, _case_set)]


def _case_set(path: Path) -> CaseSet:
    with suppress(MothmanError):
        return load_cases(path)
    return CaseSet(path.stem, load_questions(path))


def _prompt_sets(settings: Settings, names: Sequence[str]) -> list[PromptSet]:
    root, compare = settings.root, settings.compare
    compared = [compare] if compare and not find_saved_run(compare, root) else []
    named = (find_prompt_set(name, root) for name in (*compared, *names))
    paths = chain(*known_prompt_sets(root).values(), named)
    return [
        *map(load_prompt_set, paths),
        *_in_subfolders(root / PROMPT_SETS_FOLDER, load_prompt_set),
    ]


def _in_subfolders(folder: Path, load: Callable[[Path], T]) -> Iterator[T]:
    """Anything may be kept there, cassettes too, so what cannot be read is passed over."""
    for path in folder.glob("*/**/*.*"):
        if path.suffix.lower() in TABLE_SUFFIXES and not path.with_name(PROMPT_FILE).exists():
            with suppress(MothmanError):
                yield load(path)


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
