"""The files that a folder lacks to be a project. All is checked before any is written."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files import lookup
from mothman_eval.files.git import git
from mothman_eval.files.origin import origin
from mothman_eval.files.text import read_bytes
from mothman_eval.model.endpoint import check_address, without_credentials
from mothman_eval.settings import Settings
from mothman_eval.settings.pyproject import PYPROJECT, project_root, stored_settings
from mothman_eval.storage import check_writable, shown, write_atomically
from mothman_eval.workflows.inputs import cases_path, chosen_cases
from mothman_eval.workflows.starter import texts
from mothman_eval.workflows.starter.policy import suggested_gate

MODEL = "gpt-4o-mini"

_ATTRIBUTES = Path(".gitattributes")
_CASES = lookup.CASES_FOLDER / "questions.yaml"
_PROMPT_SET = lookup.PROMPT_SETS_FOLDER / "main.yaml"


class Starter:
    """`flagged` has the settings to store, as they were typed."""

    def __init__(self, settings: Settings, flagged: Mapping[str, Sequence[str]]) -> None:
        self._settings, self._root = settings, settings.root
        _check_not_nested(self._root)
        self._due: dict[Path, str | bytes] = {}
        self.lines: list[str] = []
        self.notes: list[str] = []
        self.unstored: list[str] = []
        """The lines that an existing [tool.mothman] lacks."""
        self.model = settings.model if "model" in settings.given else MODEL
        if settings.base_url and "base-url" in flagged:
            _check_storable(settings.base_url)
        name, case_set = self._cases()
        self.prompt_sets = self._prompt_sets(case_set)
        wanted = {"cases": [name], "model": [self.model]} | self._gate(case_set)
        self._store(wanted | {key: value for key, value in flagged.items() if key not in wanted})
        self._workflow()
        self._attributes()
        for path in self._due:
            check_writable(path.parent)

    def write(self) -> None:
        for path, content in self._due.items():
            write_atomically(path, content)

    def _add(self, name: Path, content: str | bytes, remark: str = "") -> None:
        if os.path.lexists(path := self._root / name):
            self.lines.append(f"Kept {shown(path)}")
        else:
            self._due[path] = content
            self.lines.append(f"Wrote {shown(path)}{remark}")

    def _cases(self) -> tuple[str, CaseSet | None]:
        """What to call them in pyproject.toml, and the user's own if there are any."""
        settings, own = self._settings, list(lookup.own_cases(self._root))
        if "cases" not in settings.given:
            if len(own) > 1:
                raise MothmanError(
                    f"There are several cases: {listed(own)}. Name one with --cases."
                )
            if not own:
                self._add(_CASES, texts.cases(), ", with three questions to replace")
                return _CASES.stem, None
            settings = replace(settings, cases=own[0])
        path, case_set = cases_path(settings), chosen_cases(settings)
        self.notes += case_set.notes
        count = f"{len(case_set.cases):,} in all"
        is_named = settings.cases in lookup.known_cases(self._root)
        if is_named or "cases" not in settings.flagged or _is_inside(path, self._root):
            self.lines.append(f"Read the questions of {shown(path)}, {count}")
            return settings.cases if is_named else _relative(path, self._root), case_set
        copy, data = lookup.CASES_FOLDER / path.name, read_bytes(path)
        if (self._root / copy).exists() and read_bytes(self._root / copy) != data:
            raise MothmanError(f"CI cannot reach {shown(path)}, and {copy} is taken. Rename one.")
        self._add(copy, data, f", a copy of the questions, {count}")
        self.notes.append(
            f"CI cannot reach {shown(path)}, so every run reads {copy}. Edit that one."
        )
        return copy.as_posix(), case_set

    def _prompt_sets(self, case_set: CaseSet | None) -> list[str]:
        if own := lookup.own_prompt_sets(self._root):
            self.lines += (f"Kept {shown(path)}" for paths in own.values() for path in paths)
            return list(own)
        has_numbers = case_set and any(each.has_numbers_as_choices for each in case_set.cases)
        self._add(_PROMPT_SET, texts.prompt_set("A" if has_numbers else "0"))
        return [_PROMPT_SET.stem]

    def _gate(self, case_set: CaseSet | None) -> dict[str, list[str]]:
        """The setting to store. A project that has settings already keeps the gate that it had."""
        settings, (gate, reason) = self._settings, suggested_gate(case_set)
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

    def _store(self, wanted: Mapping[str, Sequence[str]]) -> None:
        path, table = self._root / PYPROJECT, texts.settings_table(wanted)
        if not path.exists():
            self._add(Path(PYPROJECT), table, ", with [tool.mothman]")
        elif extended := _with_table(read_bytes(path), table):
            self._due[path] = extended
            self.lines.append(f"Added [tool.mothman] to {shown(path)}")
        else:
            self.lines.append(f"Kept {shown(path)}")
            stored = stored_settings(path)
            due = (name for name in wanted if name in self._settings.flagged or name not in stored)
            other = {name: wanted[name] for name in due if stored.get(name) != wanted[name]}
            self.unstored = texts.setting_lines(other)

    def _workflow(self) -> None:
        source, folder = _source_for_ci(), git(self._root, "rev-parse", "--show-prefix")
        self._add(lookup.WORKFLOW, texts.workflow(source, folder or "."))
        if self._root / lookup.WORKFLOW not in self._due:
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

    def _attributes(self) -> None:
        """A change of one line in a prompt adds a cassette for every question."""
        path, cassettes = self._root / _ATTRIBUTES, self._settings.cassettes
        if not _is_inside(cassettes, self._root):
            return
        text = texts.attributes(_relative(cassettes, self._root))
        pattern = text.splitlines()[-1].partition(f" {texts.FOLDED}")[0].encode()
        if not path.is_file():
            self._add(_ATTRIBUTES, text, ", which folds the cassettes in a review")
        elif re.search(re.escape(pattern) + rb"\s.*linguist-generated", kept := read_bytes(path)):
            self.lines.append(f"Kept {shown(path)}")
        else:
            self._due[path] = _appended(kept, text)
            self.lines.append(
                f"Added a line to {shown(path)}, which folds the cassettes in a review"
            )


def _check_not_nested(root: Path) -> None:
    nearest = project_root()
    if nearest != root and stored_settings(nearest / PYPROJECT):
        raise MothmanError(
            f"This folder is inside the project at {_relative(nearest, root)}, which has "
            f"[tool.mothman]. Run init there, or make an empty {PYPROJECT} here to start another."
        )


def _source_for_ci() -> str | None:
    found = origin()
    return found.requirement if found and not _may_hold_a_key(found.address) else None


def _may_hold_a_key(url: str) -> bool:
    return without_credentials(url) != url or "#" in url


def _check_storable(url: str) -> None:
    check_address(url, "--")
    if _may_hold_a_key(url):
        raise MothmanError(
            "--base-url seems to hold a key, which must not reach pyproject.toml. "
            "Set OPENAI_BASE_URL instead."
        )


def _is_inside(path: Path, root: Path) -> bool:
    return path.resolve().is_relative_to(root)


def _relative(path: Path, root: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()


def _appended(document: bytes, text: str) -> bytes:
    """Every byte stays, and the new lines end as the old ones do."""
    newline = next((each for each in (b"\r\n", b"\r") if each in document), b"\n")
    gap = newline * (1 if document.endswith((b"\n", b"\r")) else 2) if document else b""
    return document + gap + text.encode().replace(b"\n", newline)


def _with_table(document: bytes, table: str) -> bytes | None:
    """None where it has the table, or is written so that none can be added."""
    extended = _appended(document, table)
    try:
        tomllib.loads(b"\n".join(extended.splitlines()).decode("utf-8-sig"))
    except tomllib.TOMLDecodeError:
        return None
    return extended
