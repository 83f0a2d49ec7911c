"""Find each setting's text: in the flags, a prompt set, pyproject.toml, or its default.

A flag beats a prompt set's `settings`, which beat `[tool.mothman]` in the nearest `pyproject.toml`.
A misspelt key, table or flag is an error that suggests the right one.

- A repeatable flag replaces the whole stored list. But `prices` and `servers` add to theirs, and so
  does `column`, unless `cases` is a flag too. Of any other flag the last counts, with a note.
- Some settings are flags only, so that no file can start a paid call or select only some questions.
- Paths in a file start at its folder, and paths in flags at the current one.
- A name is looked up in the project's `cases/` or `prompt_sets/`, and then among the bundled files.
  `--prompt-set=all` takes the project's own sets, or the bundled ones if it has none.
- With several prompt sets, `--mothman-save=run.json` writes each to `run.NAME.json`.
"""

import os
import re
import tomllib
from argparse import Namespace
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import TypeVar

from mothman_eval.config.values import column, is_true, one_of, texts_of
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.options import COMMAND_SETTINGS, OPTIONS, PYTEST_PREFIX, flag_name
from mothman_eval.storage import display_path

PYPROJECT = "pyproject.toml"
_OUR_NAME_MISSPELT = re.compile(
    r"(?:pytest[-_])?m[aou]?[th]{1,3}[-_]?m?[ae]?n{1,2}(?:[-_]?evals?)?", re.I
)
T = TypeVar("T")


def project_root() -> Path:
    """Return the nearest folder with a pyproject.toml, or else the current one.

    pytest's rootdir is not used, because it moves with any path that follows one of our flags.
    """
    here = Path.cwd()
    return next((each for each in (here, *here.parents) if (each / PYPROJECT).is_file()), here)


def stored_settings(path: Path) -> dict[str, list[str]]:
    """Read [tool.mothman], and return each value as the texts that its flags would have."""
    if not path.is_file():
        return {}
    try:
        document = tomllib.loads(path.read_text("utf-8-sig"))
        tools = document.get("tool", {})
        tables = [*(f"tool.{name}" for name in tools), *document]
        stored = {k.replace("_", "-"): texts_of(v) for k, v in tools.get("mothman", {}).items()}
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise MothmanError(
            f"Cannot read [tool.mothman] in {display_path(path)}: {error}."
        ) from error
    for table in tables:
        if table != "tool.mothman" and _OUR_NAME_MISSPELT.fullmatch(table.removeprefix("tool.")):
            raise MothmanError(
                f"Unknown table [{table}] in {display_path(path)}. Did you mean [tool.mothman]?"
            )
    for name in stored:
        _check_name(name, f"[tool.mothman] of {display_path(path)}")
    return stored


class Source:
    """Reads and parses settings by name. An error says where the bad text was written."""

    def __init__(self, flags: Namespace, for_pytest: bool, root: Path) -> None:
        self._for_pytest = for_pytest
        self.root = root
        self.stored = stored_settings(self.root / PYPROJECT)
        self.flags = {
            name: texts_of(value)
            for name, option in OPTIONS.items()
            if (value := getattr(flags, option.dest, None)) is not None
        }
        self._own: Collection[str] = ()
        self._own_file = Path()

    def with_own(self, own: Mapping[str, object], file: Path) -> "Source":
        """Add a prompt set's settings, which beat pyproject.toml. Flags beat them, key by key."""
        texts = {key.replace("_", "-"): texts_of(value) for key, value in own.items()}
        for name in texts:
            _check_name(name, place := f"the settings of {display_path(file)}")
            if name in COMMAND_SETTINGS:
                raise MothmanError(
                    f"{name} cannot be set in {place}, as it is about all prompt sets at once. "
                    "Set it in [tool.mothman], or by its flag."
                )
        source = copy(self)
        source.stored, source._own, source._own_file = self.stored | texts, texts, file
        for name in texts.keys() & {"prices", "servers"}:
            source.stored[name] = self.stored.get(name, []) + texts[name]
        merged = self.flags.keys() & texts.keys() & {"param", "column"}
        source.flags = self.flags | {name: texts[name] + self.flags[name] for name in merged}
        return source

    def only(self, own: Mapping[str, object], file: Path) -> "Source":
        """Return a prompt set's settings, without the flags and pyproject.toml."""
        bare = copy(self)
        bare.stored, bare.flags = {}, {}
        return bare.with_own(own, file)

    def place_of(self, name: str) -> str:
        """Say where a setting was given."""
        if name in self.flags:
            return OPTIONS[name].flag(self._for_pytest)
        if name in self._own:
            return f"{name} in the settings of {display_path(self._own_file)}"
        return f"{name} in [tool.mothman] of pyproject.toml"

    def has(self, name: str) -> bool:
        return name in self.flags or name in self.stored

    def each(self, name: str, parse: Callable[[str], T]) -> tuple[T, ...]:
        option = OPTIONS[name]
        default = [option.default] if option.default else []
        try:
            texts = self.flags.get(name, self.stored.get(name, default))
            if not all(text.strip() for text in texts):
                raise ValueError("it is empty.")
            if len(texts) != 1 and not option.repeatable:
                raise ValueError("it takes one value.")
            return tuple(parse(text.strip()) for text in texts)
        except ValueError as error:
            raise MothmanError(f"Bad value for {self.place_of(name)}: {error}") from error

    def one(self, name: str, parse: Callable[[str], T]) -> T:
        return self.each(name, parse)[0]

    def mapping(self, name: str, parse: Callable[[str], tuple[str, T]]) -> dict[str, T]:
        return dict(self.each(name, parse))

    def by_model(self, name: str, parse: Callable[[str], tuple[str, T]]) -> dict[str, T]:
        """Read a table of models. A flag adds to the stored one."""
        stored = copy(self)
        stored.flags = {}
        return stored.mapping(name, parse) | self.mapping(name, parse)

    def rank(self, name: str) -> int:
        """Return a number that is higher the more the place of a setting counts, or else 0."""
        return 3 if name in self.flags else 2 if name in self._own else int(name in self.stored)

    def columns(self) -> dict[str, str]:
        """Read each role's column. A flag adds to the stored ones, unless it is for other cases."""
        if "column" not in self.flags or "cases" in self.flags:
            return self.mapping("column", column)
        stored = copy(self)
        stored.flags = {}
        return stored.columns() | self.mapping("column", column)

    def switch(self, name: str) -> bool:
        return self.has(name) and self.one(name, is_true)

    def choice(self, name: str) -> str:
        return self.one(name, lambda text: one_of(text, OPTIONS[name].metavar.split("|")))

    def path(self, name: str) -> Path:
        """Read a path. A flag's starts at the current folder, and any other at the root."""
        start = Path.cwd() if name in self.flags else self.root
        return start / self.one(name, Path).expanduser()

    def name_or_path(self, name: str) -> str:
        text, path = self.one(name, str), self.path(name)
        if name in self._own and not path.is_file():
            path = Path(os.path.normpath(self._own_file.parent / text))
        return str(path) if name not in self.flags and path.is_file() else text


def repeated_flags(arguments: Sequence[str], parsed: Namespace, for_pytest: bool) -> Iterator[str]:
    """Yield a warning for each flag that takes one value but was given several."""
    values = defaultdict(set)
    for argument, following in zip(arguments, (*arguments[1:], ""), strict=False):
        flag, equals, value = argument.partition("=")
        if flag.startswith(PYTEST_PREFIX if for_pytest else "--"):
            values[flag].add(value if equals else following)
    for flag in (flag for flag, typed in values.items() if len(typed) > 1):
        name = flag_name(flag)
        option = OPTIONS.get(name)
        kept = getattr(parsed, name.replace("-", "_"), None) if not for_pytest else None
        if option and not option.is_switch:
            kept = getattr(parsed, option.dest, kept)
        if not isinstance(kept, list | bool | None):
            last = "" if "://" in str(kept) else f", {kept},"  # an address may hold a key
            yield f"{flag} is repeated but takes one value, so only the last{last} counts."


def _check_name(name: str, place: str) -> None:
    if name not in OPTIONS:
        hint = did_you_mean(name.removeprefix("mothman-"), OPTIONS)
        raise MothmanError(
            f"Unknown setting {name} in {place}."
            + (hint or " Its keys are the --mothman- flags of pytest --help, without that prefix.")
        )
    if OPTIONS[name].is_flag_only:
        raise MothmanError(
            f"{name} cannot be set in {place}. Pass {OPTIONS[name].pytest_flag} when you want it."
        )
