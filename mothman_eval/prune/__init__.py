"""Find and remove the recordings that nothing in a project uses. When in doubt, keep them.

Any model, parameters, repeat or shuffle can be named by a flag, so none of them makes a recording
unused. Only a prompt or a question that is no longer there does.

- Templates and functions are replayed to see what they send. A function's recordings stay while it
  has a miss or an error for that question, and a scorer function's stay as long as their question
  does.
- A judge's verdict goes with its judge, its question or its reply. One on a reply made elsewhere
  stays while the first two do.
- Files outside `cases/`, `prompt_sets/` and `judges/` count only if a baseline was accepted for
  them, or `--cases` and `--prompt-set` name them.
- The ids of a baseline whose questions have changed stay in use, until a new one is accepted.
- The recordings of `optimize`, `prompts sample` and `data vary` stay, unless you add `--loop`.
- A file that is not ours is never touched, nor an unreadable cassette of a current prompt.
- `--json` gives `unused[].{path,reason}` and `deleted`.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal, TypeVar

from mothman_eval.brainteaser import SIX_METRICS
from mothman_eval.config import Settings
from mothman_eval.core import Setup
from mothman_eval.datasets import load_cases, load_questions
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.rows import lacks_choices
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.files.tables import TABLE_SUFFIXES
from mothman_eval.gate.baseline_file import baseline_files, load_baseline
from mothman_eval.optimize.writer_prompts import WRITER_TASKS
from mothman_eval.project import configured_cases, configured_dataset
from mothman_eval.project.evaluations import with_own_settings
from mothman_eval.project.judges import without_judges
from mothman_eval.project.lookup import (
    CASES_FOLDER,
    JUDGED_SETS,
    PROMPT_SETS_FOLDER,
    find_cases,
    find_prompt_set,
    find_saved_run,
    known_cases,
    known_prompt_sets,
    split_model,
)
from mothman_eval.prune.requests import RequestUsage
from mothman_eval.prune.verdicts import VerdictUsage
from mothman_eval.recording.cassette_file import question_in
from mothman_eval.recording.cassettes import PROMPT_FILE, Cassettes, case_name_of, recorded_files
from mothman_eval.scorers import CHOICE, JUDGE
from mothman_eval.storage import file_error, safe_name
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.vary.writer import WRITER_TASK

T = TypeVar("T")
UnusedReason = Literal["old prompt", "old question", "old request", "old verdict", "loop"]
_BLANK = PromptSet("")
_CANDIDATE_NAME = re.compile(r"round-\d+-\w+")


@dataclass(frozen=True)
class UnusedFiles:
    folder: Path
    prompt_set: str
    reason: UnusedReason
    files: Sequence[Path]


class CassetteUsage:
    """The prompts and questions in use: the project's own, and any others that are named."""

    def __init__(
        self, settings: Settings, cases: Sequence[str], prompt_sets: Sequence[str]
    ) -> None:
        self._setups = list(Cassettes(settings.cassettes).stored_setups())
        named = _prompt_set_files(settings, prompt_sets)
        loaded = {path: with_own_settings(path, settings) for path in named}
        own_sets = {path: each for path, each in loaded.items() if path.parent != JUDGED_SETS}
        tasks = without_judges(own_sets, settings)
        files = _case_files(settings, cases)
        folders = dict.fromkeys((settings.baselines, *(each.baselines for _, each in tasks)))
        paths = chain.from_iterable(map(baseline_files, folders))
        baselines = list(filter(None, (load_baseline(path, SIX_METRICS) for path in paths)))
        self._requests = RequestUsage(Cassettes(settings.cassettes), tasks, files, baselines)
        self._verdicts = VerdictUsage(settings, list(loaded.values()), files, baselines)
        case_sets = _case_sets(files, settings)
        own = (each for task, each in tasks if task.is_papers and task.settings)
        case_sets += (configured_cases(each) for each in own if each.scorer == CHOICE)
        # A cassette is found by its request, whatever id it was recorded under.
        self._cases: dict[str, list[Case]] = defaultdict(list)
        for case in (case for each in case_sets for case in each.cases):
            self._cases[_first_line(_BLANK.ask(case.question, ()))].append(case)
        # A baseline may be of a file that was given by its path, whose questions we cannot see.
        known = {each.digest for each in case_sets}
        unjudged = (each for each in baselines if "judge" not in each.answer_format)
        unseen = (each.outcomes for each in unjudged if each.cases_digest not in known)
        self._unseen_cases = set(map(safe_name, chain(*unseen)))
        # The paper's prompt can also ask the rows of a table that another scorer reads.
        of_rows = [
            each for task, each in tasks if task.is_papers and each.scorer not in (CHOICE, JUDGE)
        ]
        for number, each in enumerate(of_rows):
            if each not in of_rows[:number]:  # most prompt sets have the project's own settings
                self._unseen_cases.update(map(safe_name, configured_dataset(each).by_id))
        self._prompt_sets = [task for task, _ in tasks if task.is_papers]
        self._prompt_sets += [each.without_choices for each in self._prompt_sets if each.examples]
        self._prompt_sets += (loaded[path][0] for path in loaded.keys() - own_sets.keys())
        self._prompt_sets += [
            _BLANK.restored(setup.task, baseline.answer_format)
            for _, setup in self._setups
            for baseline in baselines
            if baseline.setup_digest in setup.digests
        ]

    def unused(self) -> Iterator[UnusedFiles]:
        found = list(self._unused_replies())
        going = {path for each in found if each.reason != "loop" for path in each.files}
        for (folder, judge), paths in self._verdicts.unused(going).items():
            found.append(UnusedFiles(folder, judge, "old verdict", paths))
        # A resumed `data vary` needs every call about its variants, which may be in no file yet.
        writers = (folder for folder, setup in self._setups if setup.task.name == WRITER_TASK.name)
        variants = {name for folder in writers for name in recorded_files(folder).values()}
        for each in found:
            by_reason: dict[UnusedReason, list[Path]] = defaultdict(list)
            for path in each.files:
                by_reason["loop" if case_name_of(path) in variants else each.reason].append(path)
            yield from (replace(each, reason=r, files=files) for r, files in by_reason.items())

    def _unused_replies(self) -> Iterator[UnusedFiles]:
        for folder, setup in self._setups:
            files = recorded_files(folder)
            if prompt_sets := [p for p in self._prompt_sets if p.prompt == setup.task.prompt]:
                old = [
                    path
                    for path, name in files.items()
                    if self._is_for_old_question(path, name, prompt_sets)
                ]
                unused = UnusedFiles(folder, setup.task.name, "old question", old)
            else:
                reason: UnusedReason = "loop" if _is_from_optimizer(setup) else "old prompt"
                unused = UnusedFiles(folder, setup.task.name, reason, list(files))
            if unused.files:
                yield unused
        for (folder, prompt_set), paths in self._requests.unused().items():
            reason = "loop" if _CANDIDATE_NAME.fullmatch(prompt_set) else "old request"
            yield UnusedFiles(folder, prompt_set, reason, paths)

    def _is_for_old_question(self, path: Path, name: str, prompt_sets: Sequence[PromptSet]) -> bool:
        if name in self._unseen_cases:
            return False
        try:
            stored = question_in(path)
        except ReplyError:
            return False  # a replay names what is wrong with it
        if "\nChoices: " not in stored:  # a row's, which no table here is read for
            return False
        cases = self._cases[_first_line(stored)]
        asked = (each.ask(case.question, case.choices) for each in prompt_sets for case in cases)
        # A shuffle only moves characters within the line of choices.
        return sorted(stored) not in map(sorted, asked)


def remove_unused(unused: UnusedFiles) -> None:
    """Delete the files, and their folder too if only its shared prompt file is left."""
    shared = unused.folder / PROMPT_FILE
    try:
        for path in unused.files:
            path.unlink(missing_ok=True)
        if list(unused.folder.iterdir()) in ([], [shared]):
            shared.unlink(missing_ok=True)
            with suppress(OSError):
                unused.folder.rmdir()
                unused.folder.parent.rmdir()
    except OSError as error:
        raise file_error("remove files in", unused.folder, error) from error


def _first_line(text: str) -> str:
    return text.partition("\n")[0]


def _case_files(settings: Settings, names: Sequence[str]) -> list[Path]:
    named = (find_cases(name, settings.root) for name in (settings.cases, *names))
    return list(dict.fromkeys(chain(*known_cases(settings.root).values(), named)))


def _case_sets(paths: Sequence[Path], settings: Settings) -> list[CaseSet]:
    """Load the sets of multiple-choice questions among these tables."""
    roles = settings.columns if settings.scorer == CHOICE else {}
    found = []
    # A flag may ask for either reading, and cassettes cost money, so both keep theirs.
    for whole in (False, True):
        load = partial(_load_case_set, roles=roles, whole=whole)
        found += [*map(load, paths), *_load_subfolders(settings.root / CASES_FOLDER, load)]
    return list(filter(None, found))


def _load_case_set(path: Path, roles: Mapping[str, str], whole: bool) -> CaseSet | None:
    for each in (roles, {}):
        with suppress(MothmanError):
            return load_cases(path, roles=each, whole=whole)
    return None if lacks_choices(path) else CaseSet(path.stem, load_questions(path, whole))


def _prompt_set_files(settings: Settings, names: Sequence[str]) -> list[Path]:
    def if_readable(path: Path) -> Path:
        load_prompt_set(path)
        return path

    root, compare = settings.root, settings.compare
    compared = [compare] if compare and not find_saved_run(compare, root) else []
    named = (find_prompt_set(split_model(name, root)[0], root) for name in (*compared, *names))
    nested = _load_subfolders(root / PROMPT_SETS_FOLDER, if_readable)
    return list(chain(*known_prompt_sets(root).values(), named, nested))


def _load_subfolders(folder: Path, load: Callable[[Path], T]) -> Iterator[T]:
    """Load the subfolders' files. Skip any that fail, as cassettes or anything may be there."""
    for path in folder.glob("*/**/*.*"):
        if path.suffix.lower() in TABLE_SUFFIXES and not path.with_name(PROMPT_FILE).exists():
            with suppress(MothmanError):
                yield load(path)


def _is_from_optimizer(setup: Setup) -> bool:
    is_writers = any(setup.task.prompt == each.prompt for each in WRITER_TASKS)
    return is_writers or bool(_CANDIDATE_NAME.fullmatch(setup.task.name))
