"""The question on whose behalf the user's code is running, in any thread or task."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from typing import NoReturn, Self

from mothman_eval.config.values import secrets_in_environment
from mothman_eval.core import Chat, Reply, Request, digest
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.user_code.environment import SDK_KEYS, Environment

current: ContextVar["Scope | None"] = ContextVar("scope", default=None)
_environment = Environment()
_MOST_TRIES_AFTER_A_FAILURE = 20
_open: list["Scope"] = []


class Stopped(BaseException):
    """Ends the user's code. It is no Exception, so that retries and fallbacks let it through."""

    def __init__(self, is_repeated: bool = False) -> None:
        self.is_repeated = is_repeated
        """Whether the code keeps trying, though its question has failed."""


class Scope:
    """One run of the user's code. With no `chat` it is an import, which may call no model."""

    def __init__(self, chat: Chat | None, stand_ins: Sequence[str] = SDK_KEYS) -> None:
        self._chat, self._stand_ins = chat, stand_ins
        self.failure: MothmanError | None = None
        self._seen: Counter[str] = Counter()
        self._secrets: set[str] = set()
        self._in_flight = self._stops = 0
        self.has_sent = self.has_given_up = False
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
                self.has_given_up |= bool(self._in_flight)
                self._changed.wait_for(lambda: not self._in_flight)
        finally:
            _environment.leave()
        if self.has_sent and self.has_given_up and not self.failure:
            self.failure = ReplyError(
                "the app did not wait for a call, so a replay would differ. The reply is recorded: "
                "run again"
            )

    @property
    def is_question(self) -> bool:
        return self._chat is not None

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
                self.fail(self.failure)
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
        raise self.stop(error) from None

    def stop(self, error: MothmanError) -> Stopped:
        """Keep the failure where the app cannot swallow it. One that ends the run comes first."""
        if not self.failure or (
            isinstance(self.failure, ReplyError) and not isinstance(error, ReplyError)
        ):
            self.failure = error
        self._stops += 1
        return Stopped(self._stops > _MOST_TRIES_AFTER_A_FAILURE)

    def redact(self, text: str) -> str:
        return Endpoint("", "", other_secrets=(*self._secrets, *secrets_in_environment())).redact(
            text
        )


def served_scopes() -> list[Scope]:
    """List the open scopes for which the user's code may be running in this thread.

    A worker thread outlives the scope that started it, and then serves any that is open.
    """
    scope, candidates = current.get(), list(_open)
    return [scope] if scope and scope in candidates else candidates


def scope_of_call() -> Scope | None:
    """Find whose model call this is. It is None for code that is not under test."""
    scopes = served_scopes()
    if len(scopes) == 1:
        return scopes[0]
    if not (scopes or current.get()):
        return None
    error = MothmanError(
        "The app calls the model from a worker thread of its own, so it is not known for which "
        "question. Record with concurrency 1."
    )
    stops = [each.stop(error) for each in scopes]
    raise stops[0] if stops else Stopped
