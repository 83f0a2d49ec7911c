"""The question on whose behalf the user's code is running, in any thread or task."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from typing import Any, NoReturn, Self, TypeVar

from mothman_eval.config.values import secrets_in_environment
from mothman_eval.core import Chat, Reply, Request, digest
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.user_code.environment import SDK_KEYS, Environment

T = TypeVar("T")
current: ContextVar["Scope | None"] = ContextVar("scope", default=None)
_environment = Environment()
_open: list["Scope"] = []


class Stopped(BaseException):
    """Ends the user's code. It is no Exception, so that retries and fallbacks let it through."""


class Scope:
    """One run of the user's code. With no `chat` it is an import, which may call no model."""

    def __init__(self, chat: Chat | None, stand_ins: Sequence[str] = SDK_KEYS) -> None:
        self._chat, self._stand_ins = chat, stand_ins
        self.failure: MothmanError | None = None
        self._seen: Counter[str] = Counter()
        self._secrets: set[str] = set()
        self._in_flight = 0
        self._changed = threading.Condition()

    def __enter__(self) -> Self:
        _environment.enter(self._stand_ins)
        self._token = current.set(self)
        _open.append(self)
        return self

    def __exit__(self, *error: object) -> None:
        _open.remove(self)
        current.reset(self._token)
        try:
            with self._changed:  # a call that the app has given up on is still paid for
                self._changed.wait_for(lambda: not self._in_flight)
        finally:
            _environment.leave()

    @property
    def is_question(self) -> bool:
        return self._chat is not None and self in _open

    def begin(self, request: Request) -> Callable[[], Reply]:
        """Number a request among its like, and return what gets its reply. That must be called."""
        if not (chat := self._chat):
            self.fail(
                MothmanError(
                    "A module calls the model while it is imported, which cannot be recorded. "
                    'Move that call into a function, or under if __name__ == "__main__".'
                )
            )
        with self._changed:
            if self.failure:  # so no fallback is paid for
                raise Stopped
            kind = digest([request.path, request.body])
            numbered = replace(request, occurrence=self._seen[kind])
            self._seen[kind] += 1
            self._in_flight += 1
            if request.route:
                self._secrets.update((request.route.key, *request.route.other_secrets))

        def reply() -> Reply:
            try:
                return chat(numbered)
            except MothmanError as error:
                self.fail(error)
            finally:
                with self._changed:
                    self._in_flight -= 1
                    self._changed.notify_all()

        return reply

    def fail(self, error: MothmanError) -> NoReturn:
        """Keep the failure where the app cannot swallow it. One that ends the run comes first."""
        if not self.failure or (
            isinstance(self.failure, ReplyError) and not isinstance(error, ReplyError)
        ):
            self.failure = error
        raise Stopped from None

    def redact(self, text: str) -> str:
        return Endpoint("", "", other_secrets=(*self._secrets, *secrets_in_environment())).redact(
            text
        )


def scope_of_call() -> Scope | None:
    """Find whose model call this is. A long-lived worker thread serves the one open question."""
    scope, candidates = current.get(), list(_open)
    if scope in candidates or not (scope or candidates):
        return scope
    if len(candidates) == 1:
        return candidates[0]
    for each in candidates:
        each.failure = MothmanError(
            "The app calls the model from a worker thread of its own, so it is not known for which "
            "question. Record with concurrency 1."
        )
    raise Stopped


def in_scope(function: Callable[..., T]) -> Callable[..., T]:
    """Bind a function to the current scope, so that it can run in another thread."""
    scope = current.get()

    def bound(*arguments: Any, **keywords: Any) -> T:
        token = current.set(scope)
        try:
            return function(*arguments, **keywords)
        finally:
            current.reset(token)

    return bound
