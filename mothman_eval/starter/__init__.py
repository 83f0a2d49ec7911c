"""Create the files that a folder lacks to be a project. Check all before writing any."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, TypeGuard

from mothman_eval.config import Settings
from mothman_eval.config.sources import PYPROJECT, project_root, stored_settings
from mothman_eval.core import Dataset
from mothman_eval.datasets.case import CaseSet as CaseSet
from mothman_eval.datasets.row import Row
from mothman_eval.datasets.rows import lacks_choices
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files import read_bytes, read_text
from mothman_eval.gate.baseline_file import baseline_files
from mothman_eval.history.git import git
from mothman_eval.project import cases_path, configured_dataset, lookup
from mothman_eval.project import configured_cases as configured_cases
from mothman_eval.recording.endpoint import check_address
from mothman_eval.scorers import CHOICE, gives_verdicts
from mothman_eval.starter import texts
from mothman_eval.starter.preview import first_request, remarks_on
from mothman_eval.starter.table import fitting_scorer, id_column, inferred_roles
from mothman_eval.storage import check_writable, display_path, safe_name, write_atomically
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.app import AppFunction
from mothman_eval.user_code import UserFunction

MODEL = "gpt-6-luna"
_ATTRIBUTES = Path(".gitattributes")
_CASES = lookup.CASES_FOLDER / "questions.yaml"
_PROMPT_SET = lookup.PROMPT_SETS_FOLDER / "main.yaml"
_OF_ONE_TABLE = re.compile(r"macro_f1|=.*[:=]", re.IGNORECASE)
# With fewer groups, only a very large drop is beyond noise.
_GROUPS_FOR_SIGNIFICANT = 30


class Starter:
    """Plans the files, and then writes them. `flagged` has the settings to store, as typed."""

    def __init__(
        self, settings: Settings, flagged: Mapping[str, Sequence[str]], call: str | None = None
    ) -> None:
        self._settings, self._root = settings, settings.root
        self._call, self._inferred = call, dict[str, list[str]]()
        _check_not_nested(self._root)
        self._pending: dict[Path, str | bytes] = {}
        self.is_added = False
        """Whether a prompt set is added to a project that has others."""
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.request: list[str] = []
        """The lines of the first request, where a prompt set is written."""
        self.missing_settings: list[str] = []
        """The lines that an existing [tool.mothman] lacks."""
        self.model = settings.model if settings.given & {"model", "models"} else MODEL
        if settings.base_url and "base-url" in flagged:
            _check_url_has_no_key(settings.base_url)
        name, case_set = self._plan_cases()
        table: dict[str, Sequence[str]] = {"cases": [name], **self._inferred}
        if self._is_new:
            table["whole-questions"] = ["true"]
        wanted = table | ({} if call else {"model": [self.model]})
        wanted |= {key: value for key, value in flagged.items() if key not in wanted}
        if self._is_another_task(case_set):
            own = {key: each for key, each in wanted.items() if key in table or key in flagged}
            self.prompt_sets = self._plan_another_task(case_set, self._not_inherited(name) | own)
        else:
            self.prompt_sets = self._plan_prompt_sets(case_set)
            self._plan_settings(wanted | self._choose_gate(case_set), has_model=not call)
        self._plan_workflow()
        self._plan_attributes()
        for path in self._pending:
            check_writable(path.parent)

    def write(self) -> None:
        for path, content in self._pending.items():
            write_atomically(path, content)

    def _plan_file(self, name: Path, content: str | bytes, remark: str = "") -> None:
        if os.path.lexists(path := self._root / name):
            self.lines.append(f"Kept {display_path(path)}")
        else:
            self._pending[path] = content
            self.lines.append(f"Wrote {display_path(path)}{remark}")

    def _plan_cases(self) -> tuple[str, Dataset[Any] | None]:
        """Return the cases' name for pyproject.toml, and the user's own cases if there are any."""
        settings, own = self._settings, list(lookup.own_cases(self._root))
        if "cases" not in settings.given:
            if len(own) > 1:
                raise MothmanError(
                    f"There are several cases: {listed(own)}. Name one with --cases."
                )
            if not own and (self._call or settings.scorer != CHOICE):
                raise MothmanError(
                    "Name your table of questions and expected answers with --cases."
                )
            if not own:
                self._plan_file(_CASES, texts.cases(), ", with three questions to replace")
                return _CASES.stem, None
            settings = replace(settings, cases=own[0])
        if self._is_new:
            settings = replace(settings, whole_questions=True)
        path = cases_path(settings)
        case_set = configured_dataset(self._fitted(settings, path))
        self.notes += (*case_set.reading, *case_set.notes, *remarks_on(case_set))
        count = f"{len(case_set.cases):,} in all"
        is_named = settings.cases in lookup.known_cases(self._root)
        if is_named or "cases" not in settings.flagged or _is_inside(path, self._root):
            self.lines.append(f"Read the questions of {display_path(path)}, {count}")
            return settings.cases if is_named else _relative(path, self._root), case_set
        copy, data = lookup.CASES_FOLDER / path.name, read_bytes(path)
        if (self._root / copy).exists() and read_bytes(self._root / copy) != data:
            raise MothmanError(
                f"CI cannot reach {display_path(path)}, and {copy} is taken. Rename one."
            )
        self._plan_file(copy, data, f", a copy of the questions, {count}")
        self.notes.append(
            f"CI cannot reach {display_path(path)}, so every run reads {copy}. Edit that one."
        )
        return copy.as_posix(), case_set

    def _fitted(self, settings: Settings, path: Path) -> Settings:
        """Add the settings that a table needs: for one with no choices, its scorer and roles."""
        # The stored scorer and columns are those of the stored cases.
        is_new = "cases" in settings.flagged and path not in self._stored_cases()
        own = settings.flagged if is_new else settings.given
        roles = dict(settings.columns) if "column" in own else {}
        if is_new and self._stored_cases():
            slices = settings.slices if "slice" in own else ()
            settings = replace(settings, slices=slices, max_drop={}, fail_under={})
        scorer = settings.scorer if "scorer" in own else None
        if scorer == CHOICE or not (scorer or lacks_choices(path, roles)):
            return replace(settings, scorer=CHOICE, columns=roles)
        needs_answers = not (scorer and gives_verdicts(scorer))
        parameters = UserFunction.load(self._call, self._root).parameters if self._call else ()
        inferred = inferred_roles(path, roles, needs_answers, parameters)
        # The other roles could change the ids or the requests of cases that are in use.
        may_add = inferred.keys() if is_new or self._is_new else inferred.keys() & {"expected"}
        roles |= {role: name for role, name in inferred.items() if role in may_add}
        if is_new and (column := id_column(path, roles)):
            roles["id"] = column
        if not scorer:
            scorer, reason = fitting_scorer(path, roles)
            self.notes.append(f"The scorer is {scorer}, as {reason}.")
        self._inferred = {"scorer": [scorer]}
        if roles:
            self._inferred["column"] = [f"{role}={name}" for role, name in roles.items()]
        return replace(settings, scorer=scorer, columns=roles)

    @cached_property
    def _is_new(self) -> bool:
        """Whether the folder has no settings, replies or baselines that a change could outdate."""
        settings = self._settings
        has_replies = any(settings.cassettes.glob("*/*"))
        return not (settings.source.stored or has_replies or baseline_files(settings.baselines))

    def _not_inherited(self, cases: str) -> dict[str, Sequence[str]]:
        """Return the settings that undo what pyproject.toml says about another table."""
        stored = stored_settings(self._root / PYPROJECT)
        if stored.get("cases") == [cases]:
            return {}
        found: dict[str, Sequence[str]] = {key: [] for key in ("column", "slice") if key in stored}
        for key in (key for key in ("fail-under", "max-drop") if key in stored):
            general = [each for each in stored[key] if not _OF_ONE_TABLE.search(each)]
            found |= {key: general} if general != stored[key] else {}
        return found | ({"scorer": [CHOICE]} if "scorer" in stored else {})

    def _stored_cases(self) -> list[Path]:
        names = stored_settings(self._root / PYPROJECT).get("cases", [])
        known = lookup.known_cases(self._root)
        return [path for name in names for path in known.get(name, [self._root / name])]

    def _is_another_task(self, cases: Dataset[Any] | None) -> TypeGuard[Dataset[Any]]:
        """Whether a project that is set up gets a function, or a table with no choices, more."""
        if not (cases and lookup.own_prompt_sets(self._root)):
            return False
        if self._call:
            tasks = map(load_prompt_set, chain(*lookup.own_prompt_sets(self._root).values()))
            return all(each.settings for each in tasks if each.prompt.get("call") == self._call)
        stored = [path.stem for path in self._stored_cases()]
        return bool(self._inferred and stored) and cases.name not in stored

    def _plan_another_task(
        self, cases: Dataset[Any], own: Mapping[str, Sequence[str]]
    ) -> list[str]:
        name = safe_name(self._call.rpartition(":")[2] if self._call else cases.name)
        text = self._prompt_set_text(cases) + texts.own_settings(own)
        file = lookup.PROMPT_SETS_FOLDER / f"{name}.yaml"
        self._plan_file(file, text, ", with its own settings")
        self.is_added = self._root / file in self._pending
        return [name]

    def _prompt_set_text(self, cases: Dataset[Any] | None) -> str:
        if self._call and cases:
            AppFunction("", call=self._call).prepared(cases, self._root)
            return texts.call(self._call)
        first = cases.cases[0] if cases else None
        text = texts.template(first) if isinstance(first, Row) else texts.prompt_set()
        self.request = first_request(text, first) if first else []
        return text

    def _plan_prompt_sets(self, case_set: Dataset[Any] | None) -> list[str]:
        if own := lookup.own_prompt_sets(self._root):
            self.lines += (f"Kept {display_path(path)}" for paths in own.values() for path in paths)
            return list(own)
        self._plan_file(_PROMPT_SET, self._prompt_set_text(case_set))
        return [_PROMPT_SET.stem]

    def _choose_gate(self, case_set: Dataset[Any] | None) -> dict[str, list[str]]:
        """Return the gate setting to store. A project that has settings keeps its gate."""
        settings, (gate, reason) = self._settings, _suggested_gate(case_set)
        if "gate" in settings.given:
            where = "you asked" if "gate" in settings.flagged else "[tool.mothman] says"
            self.notes.append(f"The gate is {settings.gate}, as {where}.")
            return {}
        if stored_settings(self._root / PYPROJECT):
            self.notes.append(
                f"The gate is {settings.gate}, as [tool.mothman] names none. For these questions, "
                f'gate = "{gate}" is suggested: {reason}.'
            )
            return {}
        self.notes.append(f"The gate is {gate}: {reason}. Change it in [tool.mothman].")
        return {"gate": [gate]}

    def _plan_settings(self, wanted: Mapping[str, Sequence[str]], has_model: bool) -> None:
        path, table = self._root / PYPROJECT, texts.settings_table(wanted, has_model)
        if not path.exists():
            self._plan_file(Path(PYPROJECT), table, ", with [tool.mothman]")
        elif extended := _with_table(read_bytes(path), table):
            self._pending[path] = extended
            self.lines.append(f"Added [tool.mothman] to {display_path(path)}")
        else:
            self.lines.append(f"Kept {display_path(path)}")
            stored = stored_settings(path)
            names = (key for key in wanted if key in self._settings.flagged or key not in stored)
            other = {name: wanted[name] for name in names if stored.get(name) != wanted[name]}
            self.missing_settings = texts.setting_lines(other)

    def _plan_workflow(self) -> None:
        source = texts.installed_requirement()
        folder = git(self._root, "rev-parse", "--show-prefix")
        install = _app_install(self._root) if self._call else ""
        self._plan_file(lookup.WORKFLOW, texts.workflow(source, folder or ".", install))
        is_new = self._root / lookup.WORKFLOW in self._pending
        if self._call and not (install and is_new):
            self.notes.append(
                "CI runs the app, so the workflow must install whatever that imports."
            )
        if not is_new:
            return
        if not source:
            self.notes.append(
                "CI cannot fetch the copy of mothman-eval that is installed here. On GitHub, set "
                "the repository variable MOTHMAN_EVAL to its git+https URL."
            )
        if folder:
            self.notes.append(
                "GitHub reads .github only at the top of a repository. "
                "Move the workflow there, under a name that is free."
            )

    def _plan_attributes(self) -> None:
        """Fold the cassettes in reviews, since any edit to a prompt adds one per question."""
        path, cassettes = self._root / _ATTRIBUTES, self._settings.cassettes
        if not _is_inside(cassettes, self._root):
            return
        text = texts.attributes(_relative(cassettes, self._root))
        pattern = text.splitlines()[-1].partition(f" {texts.FOLDED}")[0].encode()
        if not path.is_file():
            self._plan_file(_ATTRIBUTES, text, ", which hides recorded replies in diffs")
        elif re.search(re.escape(pattern) + rb"\s.*linguist-generated", kept := read_bytes(path)):
            self.lines.append(f"Kept {display_path(path)}")
        else:
            self._pending[path] = _appended(kept, text)
            self.lines.append(
                f"Added a line to {display_path(path)}, which hides recorded replies in diffs"
            )


def _app_install(root: Path) -> str:
    """Return the command that installs the app's dependencies, where the project lists them."""
    if (root / "requirements.txt").is_file():
        return "pip install -r requirements.txt"
    path = root / PYPROJECT
    return "pip install ." if path.is_file() and "project" in tomllib.loads(read_text(path)) else ""


def _check_not_nested(root: Path) -> None:
    nearest = project_root()
    if nearest != root and stored_settings(nearest / PYPROJECT):
        raise MothmanError(
            f"This folder is inside the project at {_relative(nearest, root)}, which has "
            f"[tool.mothman]. Run init there, or make an empty {PYPROJECT} here to start another."
        )


def _check_url_has_no_key(url: str) -> None:
    check_address(url, "--base-url or OPENAI_BASE_URL")
    if texts.may_hold_a_key(url):
        raise MothmanError(
            "--base-url seems to hold a key, which must not reach pyproject.toml. "
            "Set OPENAI_BASE_URL instead."
        )


def _is_inside(path: Path, root: Path) -> bool:
    return path.resolve().is_relative_to(root)


def _relative(path: Path, root: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()


def _appended(document: bytes, text: str) -> bytes:
    """Append text with the document's own line endings, keeping every existing byte."""
    newline = next((each for each in (b"\r\n", b"\r") if each in document), b"\n")
    gap = newline * (1 if document.endswith((b"\n", b"\r")) else 2) if document else b""
    return document + gap + text.encode().replace(b"\n", newline)


def _with_table(document: bytes, table: str) -> bytes | None:
    """Append a TOML table. Return None if the document has it already, or cannot take it."""
    extended = _appended(document, table)
    try:
        tomllib.loads(b"\n".join(extended.splitlines()).decode("utf-8-sig"))
    except tomllib.TOMLDecodeError:
        return None
    return extended


def _suggested_gate(case_set: Dataset[Any] | None) -> tuple[str, str]:
    """Suggest a gate for these cases, or for the few that `init` writes, and give the reason."""
    if case_set and not case_set.is_labelled:
        return "exact", "the questions have no right answers, so only a changed answer can fail"
    groups = len({case.group for case in case_set or ()})
    if groups >= _GROUPS_FOR_SIGNIFICANT:
        return "significant", (
            "it fails only on a drop beyond noise, which suits a model whose replies vary"
        )
    return "drop", (
        "it fails on any drop, since so few questions can hardly tell one from noise. From about "
        f'{_GROUPS_FOR_SIGNIFICANT} unrelated questions, "significant" suits a model that varies'
    )
