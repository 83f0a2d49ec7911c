"""One text of a template, rendered by sandboxed Jinja with nothing escaped or trimmed."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import meta
from jinja2.loaders import split_template_path
from jinja2.sandbox import ImmutableSandboxedEnvironment

from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files import read_verbatim

_TO_SEND_BRACES = (
    "To send braces as they are, give the message raw: true, or put {% raw %} and {% endraw %} "
    "round them."
)
_UNDEFINED = re.compile(r"'(.+)' is undefined")


class UnknownVariable(MothmanError):
    def __init__(self, name: str, place: str) -> None:
        super().__init__(f"{place}: unknown variable {name}.")
        self.name = name

    def explained(self, known: Sequence[str], expected_column: str) -> MothmanError:
        is_answer = self.name.lower() in (expected_column.lower(), "expected")
        hint = (
            " The model may not see the expected answer."
            if is_answer
            else did_you_mean(self.name, known)
        )
        names = [name for name in known if name.isidentifier()]
        return MothmanError(f"{self}{hint} The variables are {listed(names, 30)}.")


class JinjaText:
    def __init__(self, source: str, place: str, folder: Path) -> None:
        """`folder` is where the files that it includes are."""
        self._source, self._place, self._environment = (
            source,
            place,
            _environment(folder.absolute()),
        )
        try:
            self._template = self._environment.from_string(source)
            # Most system messages have no variables, and are the same for every case.
            self._fixed = None if "{" in source else source
        except jinja2.TemplateSyntaxError as error:
            raise MothmanError(
                f"{place}, line {error.lineno} of the text: {error.message}. {_TO_SEND_BRACES}"
            ) from None
        for line, kind, value in self._environment.lex(source):
            if kind == "comment" and value[:1].isalnum():
                raise MothmanError(
                    f"{place}, line {line} of the text: {{# starts a comment, which is not sent. "
                    f"If it is one, put a space after it. {_TO_SEND_BRACES}"
                )

    def __str__(self) -> str:
        return self._source

    def __eq__(self, other: object) -> bool:
        return isinstance(other, JinjaText) and self._source == other._source

    def __hash__(self) -> int:
        return hash(self._source)

    @cached_property
    def variables(self) -> set[str]:
        """The variables that it uses, in the files that it includes too."""
        found: set[str] = set()
        sources, seen = [self._source], set[str]()
        for source in sources:
            tree = self._environment.parse(source)
            found |= meta.find_undeclared_variables(tree)
            for name in set(filter(None, meta.find_referenced_templates(tree))) - seen:
                seen.add(name)
                with suppress(jinja2.TemplateError, MothmanError):
                    assert self._environment.loader
                    sources.append(self._environment.loader.get_source(self._environment, name)[0])
        return found

    def render(self, values: Mapping[str, Any]) -> str:
        if self._fixed is not None:
            return self._fixed
        try:
            return self._template.render(values)
        except MothmanError:
            raise
        except Exception as error:  # a template's expression can raise anything
            if isinstance(error, jinja2.UndefinedError) and (name := _UNDEFINED.match(str(error))):
                raise UnknownVariable(name[1], self._place) from None
            raise MothmanError(f"{self._place}: the template failed: {error}.") from None


class _Environment(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Read order.items as the row's own key, where Jinja would take the dict's method."""
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def _environment(folder: Path) -> jinja2.Environment:
    def included(name: str) -> str:
        return read_verbatim(folder.joinpath(*split_template_path(name)))

    return _Environment(
        loader=jinja2.FunctionLoader(included),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        finalize=lambda value: "" if value is None else value,
    )
