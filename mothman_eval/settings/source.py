"""Where each setting's text comes from: a flag, else pyproject.toml, else its default."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mothman_eval.errors import MothmanError
from mothman_eval.options import OPTIONS
from mothman_eval.settings.pyproject import PYPROJECT, stored_settings
from mothman_eval.settings.values import one_of, texts_of

T = TypeVar("T")


class Source:
    """An error names the place where the faulty text was written."""

    def __init__(self, flags: Namespace, for_pytest: bool, root: Path) -> None:
        self._here = Path.cwd()
        self._for_pytest = for_pytest
        self.root = root
        self.stored = stored_settings(self.root / PYPROJECT)
        self.flags = {
            name: texts_of(value)
            for name, option in OPTIONS.items()
            if (value := getattr(flags, option.dest, None)) is not None
        }

    def has(self, name: str) -> bool:
        return name in self.flags or name in self.stored

    def each(self, name: str, parse: Callable[[str], T]) -> list[T]:
        option = OPTIONS[name]
        default = [option.default] if option.default else []
        try:
            texts = self.flags.get(name, self.stored.get(name, default))
            if not all(text.strip() for text in texts):
                raise ValueError("it is empty.")
            if len(texts) != 1 and not option.repeatable:
                raise ValueError("it takes one value.")
            return [parse(text.strip()) for text in texts]
        except ValueError as error:
            flag = option.flag(self._for_pytest)
            place = flag if name in self.flags else f"{name} in [tool.mothman] of pyproject.toml"
            raise MothmanError(f"Bad value for {place}: {error}") from error

    def one(self, name: str, parse: Callable[[str], T]) -> T:
        return self.each(name, parse)[0]

    def optional(self, name: str, parse: Callable[[str], T]) -> T | None:
        return self.one(name, parse) if self.has(name) else None

    def choice(self, name: str) -> str:
        return self.one(name, lambda text: one_of(text, OPTIONS[name].metavar.split("|")))

    def path(self, name: str) -> Path:
        start = self._here if name in self.flags else self.root
        return start / self.one(name, Path).expanduser()

    def name_or_path(self, name: str) -> str:
        text, path = self.one(name, str), self.path(name)
        return str(path) if name not in self.flags and path.is_file() else text
