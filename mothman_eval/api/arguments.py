"""An argument does what the flag of its name does, and messages call it by its own name."""

import inspect
import os
import re
import warnings
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import ParamSpec, TypeAlias, TypeVar

from mothman_eval.errors import MothmanError
from mothman_eval.options import OPTIONS, flag_name
from mothman_eval.render.terminal import for_output
from mothman_eval.settings import Settings, load_settings

P = ParamSpec("P")
T = TypeVar("T")

Name: TypeAlias = str | os.PathLike[str]
"""A path, or the name of a file in the project or in the bundled sample."""

_FLAG = re.compile(
    r"(?<!\S)--(cases|labels-as|first-label|model|param|repeats|shuffle|concurrency"
    r"|gate|max-drop|fail-under|respondents|without)\b"
)


def settings_with(**arguments: object) -> Settings:
    """None leaves a setting to [tool.mothman]."""
    flags = {OPTIONS[flag_name(name)].dest: _plain(value) for name, value in arguments.items()}
    return load_settings(Namespace(**flags))


def _plain(value: object) -> object:
    """NumPy's numbers, which a notebook has everywhere, become Python's."""
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value


def public(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        __tracebackhide__ = True
        try:
            return function(*arguments, **keywords)
        except MothmanError as error:
            error.args = (_respelt(str(error)),)
            raise

    return call


def warn(notes: Iterable[str | None]) -> None:
    """Each points at the user's own line, however deep in the API it arose."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for note in filter(None, notes):
        warnings.warn(_respelt(note), stacklevel=level)


def _respelt(message: str) -> str:
    return for_output(_FLAG.sub(lambda flag: flag[1].replace("-", "_"), message))
