"""Close the network to the user's code while it answers a question."""

import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from mothman_eval.errors import ReplyError
from mothman_eval.recording import is_sending
from mothman_eval.user_code import threads
from mothman_eval.user_code.scope import current, served_scopes

_LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname")
_CONNECTIONS = ("socket.connect", "socket.sendto")


def install() -> None:
    sys.addaudithook(_check_event)
    # No event tells of a connection that was opened on import, and is used again.
    for kind, name in (
        (socket.socket, "send"),
        (socket.socket, "sendall"),
        (ssl.SSLSocket, "send"),
    ):
        setattr(kind, name, _checked(getattr(kind, name)))


def unrecordable(action: str) -> ReplyError:
    return ReplyError(
        f"the app {action}, which cannot be replayed. Only OpenAI's chat, responses, completions, "
        "embeddings and moderations calls can. Put other data in a column of the cases"
    )


def _check_event(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _LOOKUPS:
        _refuse(arguments)
    elif event in _CONNECTIONS:
        _refuse(arguments[1])


def _checked(send: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(send)
    def checked(connection: socket.socket, *arguments: Any, **keywords: Any) -> Any:
        address = None
        if current.get():
            with suppress(OSError):
                address = connection.getpeername()
        _refuse(address)
        return send(connection, *arguments, **keywords)

    return checked


def _refuse(address: object) -> None:
    # An address that is no tuple is a local file's.
    if not (current.get() and isinstance(address, tuple) and address[0]) or is_sending.get():
        return
    host = address[0].decode() if isinstance(address[0], bytes) else address[0]
    error = unrecordable(f"connects to {host}")
    if stops := [scope.stop(error) for scope in served_scopes() if scope.is_question]:
        threads.raise_unless_waited_for(stops[0])
        raise ConnectionRefusedError(str(error))
