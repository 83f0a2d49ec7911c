"""Take over the OpenAI SDK's HTTP calls, and close the network, while the user's code runs.

The patches stay in place, and do nothing for other code. They sit in httpx, below the SDK, so
that the app gets the SDK's own objects from a replay, streams included.
"""

import asyncio
import json
import re
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, wraps
from importlib import import_module
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from mothman_eval.core import Reply, Request, Route
from mothman_eval.errors import ReplyError
from mothman_eval.recording import is_sending
from mothman_eval.recording.completion import content_type_of
from mothman_eval.recording.endpoint import without_credentials
from mothman_eval.user_code.scope import Scope, Stopped, current, in_scope, scope_of_call

_ENDPOINT = re.compile(
    r"(?:/deployments/(?P<deployment>[^/]+))?"
    r"(?P<path>/(?:chat/completions|completions|responses|embeddings|moderations))/?$"
)
_SECRET_HEADER = re.compile(r"key|auth|token(?!s)|secret|cookie")
_NETWORK_EVENTS = ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname")
_MOST_WAITING_CALLS = 256
_waiting = ThreadPoolExecutor(_MOST_WAITING_CALLS)
_last_call: WeakKeyDictionary[Scope, Future[Reply]] = WeakKeyDictionary()


@cache
def install() -> None:
    for name in ("httpx", "httpx2"):  # which one the SDK uses depends on its release
        with suppress(ImportError):
            _patch_http(import_module(name))
    _patch_threads()
    sys.addaudithook(_refuse_network)


def _patch_http(http: Any) -> None:
    send, send_async = http.Client.send, http.AsyncClient.send

    def request_of(scope: Scope, client: Any, request: Any) -> Request | None:
        def transmit(url: str, key: str) -> None:
            headers = {**request.headers, "accept-encoding": "gzip, deflate"}  # as vcrpy decodes
            del headers["host"]
            headers |= {"authorization": f"Bearer {key}"} if key else {}
            copy = http.Request(
                "POST", url, headers=headers, content=request.content, extensions=request.extensions
            )
            send(client or _plain_client(http), copy)

        return _request_of(scope, request, transmit)

    def response_to(request: Any, reply: Reply) -> Any:
        headers = {"content-type": content_type_of(reply.body)}
        return http.Response(200, headers=headers, content=reply.body.encode(), request=request)

    @wraps(send)
    def intercept(client: Any, request: Any, **options: Any) -> Any:
        scope = None if is_sending.get() else scope_of_call()
        if not (scope and (ours := request_of(scope, client, request))):
            return send(client, request, **options)
        return response_to(request, scope.begin(ours)())

    @wraps(send_async)
    async def intercept_async(client: Any, request: Any, **options: Any) -> Any:
        scope = None if is_sending.get() else scope_of_call()
        if not (scope and (ours := request_of(scope, None, request))):
            return await send_async(client, request, **options)
        return response_to(request, await _reply_in_order(scope, ours))

    http.Client.send, http.AsyncClient.send = intercept, intercept_async


@cache
def _plain_client(http: Any) -> Any:
    """Return the client that sends an async app's requests, since the recorder runs in threads."""
    return http.Client(follow_redirects=True)


async def _reply_in_order(scope: Scope, request: Request) -> Reply:
    """Deliver concurrent calls' replies in the order of the calls, so that a replay is the same."""
    get_reply, earlier = scope.begin(request), _last_call.get(scope)

    def reply() -> Reply:
        try:
            return get_reply()
        finally:
            if earlier:
                earlier.exception()

    _last_call[scope] = future = _waiting.submit(reply)
    return await asyncio.shield(asyncio.wrap_future(future))


def _request_of(scope: Scope, request: Any, transmit: Any) -> Request | None:
    """Convert a call to a model. Return None for other HTTP, which is stopped at its socket."""
    url = str(request.url)
    endpoint, body = _ENDPOINT.search(urlsplit(url).path), None
    if endpoint and request.method == "POST":
        with suppress(ValueError, RuntimeError):
            body = json.loads(request.content)
    if not (endpoint and isinstance(body, dict)):
        if "x-stainless-lang" in request.headers:  # an SDK, which may have a connection open
            scope.fail(
                _unrecordable(f"calls {request.method} {without_credentials(urlsplit(url).path)}")
            )
        return None
    if endpoint["deployment"]:
        body.setdefault("model", endpoint["deployment"])
    headers = request.headers
    key = headers.get("authorization", "").rpartition(" ")[2] or headers.get("api-key", "")
    secrets = [v.rpartition(" ")[2] for name, v in headers.items() if _SECRET_HEADER.search(name)]
    return Request(body, endpoint["path"], route=Route(url, key, secrets, transmit))


def _unrecordable(action: str) -> ReplyError:
    return ReplyError(
        f"the app {action}, which cannot be replayed. Only OpenAI's chat, responses, completions, "
        "embeddings and moderations calls can. Put other data in a column of the cases"
    )


def _refuse_network(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _NETWORK_EVENTS and (scope := current.get()) and not is_sending.get():
        is_lookup = event.startswith("socket.get")
        address = arguments if is_lookup else arguments[1]
        # An address that is no tuple is a local file's.
        if scope.is_question and isinstance(address, tuple) and address[0]:
            host = address[0].decode() if isinstance(address[0], bytes) else address[0]
            scope.fail(_unrecordable(f"connects to {host}"))


def _patch_threads() -> None:
    """Carry the scope into the threads that the user's code starts, or hands work to."""
    start, submit = threading.Thread.start, ThreadPoolExecutor.submit

    def start_in_scope(thread: Any) -> None:
        if current.get():
            thread.run = in_scope(_ending_quietly(thread.run))
        start(thread)

    def submit_in_scope(pool: Any, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        return submit(pool, in_scope(function), *arguments, **keywords)

    threading.Thread.start = start_in_scope  # type: ignore[method-assign, assignment]
    ThreadPoolExecutor.submit = submit_in_scope  # type: ignore[method-assign]


def _ending_quietly(run: Any) -> Any:
    def quietly() -> None:
        with suppress(Stopped):
            run()

    return quietly
