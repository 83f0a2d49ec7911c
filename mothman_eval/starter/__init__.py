"""Create the files that a folder lacks to be a project. Check all before writing any."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mothman_eval.config import Settings
from mothman_eval.config.sources import PYPROJECT, project_root, stored_settings
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files import read_bytes
from mothman_eval.history.git import git
from mothman_eval.project import cases_path, configured_cases, lookup
from mothman_eval.recording.endpoint import check_address
from mothman_eval.starter import texts
from mothman_eval.storage import check_writable, display_path, write_atomically

MODEL = "gpt-4o-mini"
_ATTRIBUTES = Path(".gitattributes")
_CASES = lookup.CASES_FOLDER / "questions.yaml"
_PROMPT_SET = lookup.PROMPT_SETS_FOLDER / "main.yaml"
# With fewer groups, only a very large drop is beyond noise.
_GROUPS_FOR_SIGNIFICANT = 30


class Starter:
    """Plans the files, and then writes them. `flagged` has the settings to store, as typed."""

    def __init__(self, settings: Settings, flagged: Mapping[str, Sequence[str]]) -> None:
        self._settings, self._root = settings, settings.root
        _check_not_nested(self._root)
        self._pending: dict[Path, str | bytes] = {}
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.missing_settings: list[str] = []
        """The lines that an existing [tool.mothman] lacks."""
        self.model = settings.model if "model" in settings.given else MODEL
        if settings.base_url and "base-url" in flagged:
            _check_url_has_no_key(settings.base_url)
        name, case_set = self._plan_cases()
        self.prompt_sets = self._plan_prompt_sets(case_set)
        wanted = {"cases": [name], "model": [self.model]} | self._choose_gate(case_set)
        self._plan_settings(
            wanted | {key: value for key, value in flagged.items() if key not in wanted}
        )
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

    def _plan_cases(self) -> tuple[str, CaseSet | None]:
        """Return the cases' name for pyproject.toml, and the user's own cases if there are any."""
        settings, own = self._settings, list(lookup.own_cases(self._root))
        if "cases" not in settings.given:
            if len(own) > 1:
                raise MothmanError(
                    f"There are several cases: {listed(own)}. Name one with --cases."
                )
            if not own:
                self._plan_file(_CASES, texts.cases(), ", with three questions to replace")
                return _CASES.stem, None
            settings = replace(settings, cases=own[0])
        path, case_set = cases_path(settings), configured_cases(settings)
        self.notes += case_set.notes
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

    def _plan_prompt_sets(self, case_set: CaseSet | None) -> list[str]:
        if own := lookup.own_prompt_sets(self._root):
            self.lines += (f"Kept {display_path(path)}" for paths in own.values() for path in paths)
            return list(own)
        has_numbers = case_set and any(each.has_numbers_as_choices for each in case_set.cases)
        self._plan_file(_PROMPT_SET, texts.prompt_set("A" if has_numbers else "0"))
        return [_PROMPT_SET.stem]

    def _choose_gate(self, case_set: CaseSet | None) -> dict[str, list[str]]:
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

    def _plan_settings(self, wanted: Mapping[str, Sequence[str]]) -> None:
        path, table = self._root / PYPROJECT, texts.settings_table(wanted)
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
        self._plan_file(lookup.WORKFLOW, texts.workflow(source, folder or "."))
        if self._root / lookup.WORKFLOW not in self._pending:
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
            self._plan_file(_ATTRIBUTES, text, ", which folds the cassettes in a review")
        elif re.search(re.escape(pattern) + rb"\s.*linguist-generated", kept := read_bytes(path)):
            self.lines.append(f"Kept {display_path(path)}")
        else:
            self._pending[path] = _appended(kept, text)
            self.lines.append(
                f"Added a line to {display_path(path)}, which folds the cassettes in a review"
            )


def _check_not_nested(root: Path) -> None:
    nearest = project_root()
    if nearest != root and stored_settings(nearest / PYPROJECT):
        raise MothmanError(
            f"This folder is inside the project at {_relative(nearest, root)}, which has "
            f"[tool.mothman]. Run init there, or make an empty {PYPROJECT} here to start another."
        )


def _check_url_has_no_key(url: str) -> None:
    check_address(url, "--")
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


def _suggested_gate(case_set: CaseSet | None) -> tuple[str, str]:
    """Suggest a gate for these cases, or for the few that `init` writes, and give the reason."""
    if case_set and not case_set.is_labelled:
        return "exact", "the questions have no right answers, so only a changed answer can fail"
    groups = len({case.group for case in case_set or ()})
    if groups >= _GROUPS_FOR_SIGNIFICANT:
        return "significant", (
            "it fails on a drop beyond noise, while drop would also fail when an unchanged prompt "
            "is recorded again. For proof that a change is harmless, use no-worse with max-drop"
        )
    return "drop", (
        "it fails on any drop, since so few questions can hardly tell one from noise. From about "
        f"{_GROUPS_FOR_SIGNIFICANT} unrelated questions, significant suits a model that varies"
    )
