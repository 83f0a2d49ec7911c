"""Turn the API's arguments into settings, and name arguments instead of flags in messages."""

import inspect
import os
import re
import warnings
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from typing import ParamSpec, TypeAlias, TypeVar

from mothman_eval.config import Settings, load_settings
from mothman_eval.errors import MothmanError
from mothman_eval.options import OPTIONS, flag_name
from mothman_eval.terminal import for_output

P = ParamSpec("P")
T = TypeVar("T")

Name: TypeAlias = str | os.PathLike[str]
"""A path, or the name of a file in the project or in the bundled sample."""

_FLAG = re.compile(
    r"(?<!\S)--(cases|labels-as|first-label|model|param|repeats|shuffle|concurrency"
    r"|gate|max-drop|fail-under|respondents|without|scorer|judge|column|slice)\b"
)


def settings_with(**arguments: object) -> Settings:
    """Load settings with these arguments as flags. None leaves a setting to [tool.mothman]."""
    if not isinstance(arguments.get("judge"), str | os.PathLike | None):
        raise MothmanError("judge must be a prompt set's name or path, so that CI can find it.")
    flags = {
        OPTIONS[flag_name(name)].dest: _without_numpy(value) for name, value in arguments.items()
    }
    return load_settings(Namespace(**flags))


def public(function: Callable[P, T]) -> Callable[P, T]:
    """Decorate an API function so that its errors name arguments instead of flags."""

    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        __tracebackhide__ = True
        try:
            return function(*arguments, **keywords)
        except MothmanError as error:
            error.args = (_with_argument_names(str(error)),)
            raise

    return call


def warn(notes: Iterable[str | None]) -> None:
    """Issue each note as a warning that points at the user's line, outside the API."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for note in filter(None, notes):
        warnings.warn(_with_argument_names(note), stacklevel=level)


def _without_numpy(value: object) -> object:
    """Convert NumPy's numbers, which are common in notebooks, to Python's."""
    if isinstance(value, Mapping):
        return {key: _without_numpy(item) for key, item in value.items()}
    return value.tolist() if hasattr(value, "tolist") else value


def _with_argument_names(message: str) -> str:
    return for_output(_FLAG.sub(lambda flag: flag[1].replace("-", "_"), message))
