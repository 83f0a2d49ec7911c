"""Import and run the user's own functions, with their model calls recorded or replayed."""

import inspect
import sys
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any, NamedTuple

from mothman_eval.core import Chat
from mothman_eval.errors import MothmanError, ReplyError, did_you_mean, listed
from mothman_eval.user_code import environment, event_loop, interception
from mothman_eval.user_code.scope import Scope, Stopped

_PACKAGE = str(Path(__file__).parents[1])
_MOST_FRAMES = 12
_LONGEST_TRACEBACK = 6000


class UserCodeFailed(ReplyError):
    """The user's function raised an exception."""


class Returned(NamedTuple):
    value: Any
    redact: Callable[[str], str]
    """Takes any key that the function has used out of a text."""


@dataclass(frozen=True)
class UserFunction:
    name: str
    function: Callable[..., Any]
    root: Path

    @classmethod
    def load(cls, name: str, root: Path) -> "UserFunction":
        """Import MODULE:FUNCTION from the project's root, or from its src folder."""
        module_name, _, attributes = (part.strip() for part in name.partition(":"))
        module_name = module_name.removeprefix("./").removesuffix(".py").replace("/", ".")
        if not (module_name.strip(".") == module_name != "" and attributes):
            raise MothmanError(f"{name} is not MODULE:FUNCTION, as in app.tickets:route.")
        module = _imported(module_name, root)
        try:
            function = reduce(getattr, attributes.removesuffix("()").split("."), module)
        except AttributeError:
            hint = did_you_mean(attributes, vars(module))
            raise MothmanError(f"The module {module_name} has no {attributes}.{hint}") from None
        if not callable(function):
            raise MothmanError(f"{name} is not a function.")
        return cls(name, function, root)

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    def arguments(self, offered: Mapping[str, Any], hidden: str = "") -> dict[str, Any]:
        """Pick the values that the parameters name. `hidden` is the expected answer's column."""
        found: dict[str, Any] = {}
        for name, parameter in self.parameters.items():
            if parameter.kind is parameter.VAR_KEYWORD:
                found |= offered
            elif name in offered:
                found[name] = offered[name]
            elif (
                parameter.default is parameter.empty
                and parameter.kind is not parameter.VAR_POSITIONAL
            ):
                raise self._unknown_parameter(name, offered, hidden)
        return found

    def run(self, arguments: Mapping[str, Any], chat: Chat) -> Returned:
        """Call the function. Its exception, or a call with no reply, becomes a ReplyError."""
        with Scope(chat) as scope:
            try:
                returned = self._call(arguments)
            except (Exception, SystemExit, Stopped, event_loop.CancelledError) as error:
                raised = _traceback_of(error, self.root, scope)
            else:
                raised = ""
        # The app may have swallowed this, or raised something else in its place.
        if scope.failure:
            raise scope.failure
        if raised:
            raise UserCodeFailed(f"{self.name} raised an exception:\n{raised}")
        return Returned(returned, scope.redact)

    def _call(self, arguments: Mapping[str, Any]) -> Any:
        by_place = [
            n for n, p in self.parameters.items() if p.kind is p.POSITIONAL_ONLY and n in arguments
        ]
        by_name = {name: value for name, value in arguments.items() if name not in by_place}
        returned = self.function(*(arguments[name] for name in by_place), **by_name)
        if inspect.isawaitable(returned) or inspect.isasyncgen(returned):
            return event_loop.result_of(returned)
        return (
            event_loop.joined_pieces(list(returned)) if inspect.isgenerator(returned) else returned
        )

    def _unknown_parameter(
        self, name: str, offered: Mapping[str, Any], hidden: str
    ) -> MothmanError:
        if name.lower() == hidden.lower():
            problem = "that is the expected answer, which it may not see."
        else:
            problem = (
                f"the cases have no such column.{did_you_mean(name, offered)} "
                f"It can have {listed(list(offered), 20)}. Rename one, or wrap the function."
            )
        return MothmanError(f"{self.name} has the parameter {name}, and {problem}")


def _imported(name: str, root: Path) -> object:
    for folder in (root / "src", root):
        if folder.is_dir() and str(folder) not in sys.path:
            sys.path.insert(0, str(folder))
    invalidate_caches()
    interception.install()
    # A stand-in key comes only after a failure, or load_dotenv would not set the real one.
    stand_ins: list[str] = []
    while True:
        with Scope(None, stand_ins) as scope:
            try:
                module = import_module(name)
            except (Exception, SystemExit, Stopped) as error:
                if lacking := environment.lacking_keys(error, stand_ins):
                    stand_ins += lacking
                    continue
                raise scope.failure or _import_error(name, error, root, scope) from None
        if scope.failure:
            raise scope.failure
        return module


def _import_error(name: str, error: BaseException, root: Path, scope: Scope) -> MothmanError:
    if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
        return MothmanError(
            f"Cannot find the module {name}. It is imported from the project's root."
        )
    remedy = (
        "\nInstall the app's dependencies here." if isinstance(error, ModuleNotFoundError) else ""
    )
    return MothmanError(f"Importing {name} failed:\n{_traceback_of(error, root, scope)}{remedy}")


def _traceback_of(error: BaseException, root: Path, scope: Scope) -> str:
    """Format an exception without our own frames, this machine's paths, or any key."""
    found = traceback.TracebackException.from_exception(error)
    plumbing = (_PACKAGE, "<frozen", *event_loop.PLUMBING)
    frames = [frame for frame in found.stack if not frame.filename.startswith(plumbing)]
    found.stack = traceback.StackSummary.from_list(frames[-_MOST_FRAMES:])
    text = "".join(found.format()).rstrip()
    for folder in sorted({str(root), *filter(None, sys.path)}, key=len, reverse=True):
        text = text.replace(f'File "{Path(folder, "_")}'[:-1], 'File "')
    text = scope.redact(text)
    half = _LONGEST_TRACEBACK // 2
    return f"{text[:half]} [...] {text[-half:]}" if len(text) > _LONGEST_TRACEBACK else text
