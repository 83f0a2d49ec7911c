"""Take over the OpenAI SDK's HTTP calls while the user's code runs.

The patches stay in place, and do nothing for other code. They sit in httpx, below the SDK, so
that the app gets the SDK's own objects from a replay, streams included.
"""

import asyncio
import json
import re
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from functools import cache, wraps
from http import HTTPStatus
from importlib import import_module
from typing import Any
from urllib.parse import quote, urlsplit
from weakref import WeakKeyDictionary

from mothman_eval.core import Reply, Request, Route
from mothman_eval.recording import is_sending
from mothman_eval.recording.completion import content_type_of
from mothman_eval.recording.endpoint import without_credentials
from mothman_eval.user_code import network, threads
from mothman_eval.user_code.scope import Scope, Stopped, scope_of_call

_ENDPOINT = re.compile(
    r"(?:/deployments/(?P<deployment>[^/]+))?"
    r"(?P<path>/(?:chat/completions|completions|responses|embeddings|moderations))/?$"
)
_DEPLOYMENT = re.compile(r"(?<=/deployments/)[^/]+")
_SECRET_HEADER = re.compile(r"key|auth|token(?!s)|secret|cookie")
_NO_REPLY = json.dumps({"error": {"message": "mothman-eval has no reply for this call"}})
_MOST_WAITING_CALLS = 256
_waiting = ThreadPoolExecutor(_MOST_WAITING_CALLS)
_last_call: WeakKeyDictionary[Scope, Future[Reply]] = WeakKeyDictionary()


@cache
def install() -> None:
    for name in ("httpx", "httpx2"):  # which one the SDK uses depends on its release
        with suppress(ImportError):
            _patch_http(import_module(name))
    threads.install()
    network.install()


def _patch_http(http: Any) -> None:
    send, send_async = http.Client.send, http.AsyncClient.send

    def call_of(client: Any, request: Any) -> tuple[Scope, Request] | None:
        if is_sending.get() or not (scope := scope_of_call()):
            return None

        def transmit(body: Mapping[str, Any], url: str, key: str, is_elsewhere: bool) -> None:
            scope.has_sent = True
            headers = {**request.headers, "accept-encoding": "gzip, deflate"}  # as vcrpy decodes
            del headers["host"]
            if is_elsewhere:
                headers = {k: v for k, v in headers.items() if not _SECRET_HEADER.search(k)}
            if is_elsewhere or (ours and ours.route and key not in ("", ours.route.key)):
                headers["authorization"] = f"Bearer {key}"
            content = request.content
            if ours and body != ours.body:  # it is for another model
                content = json.dumps(body).encode()
                headers.pop("content-length", None)
                url = _DEPLOYMENT.sub(lambda _: quote(body["model"], safe=""), url)
            copy = http.Request(
                "POST", url, headers=headers, content=content, extensions=request.extensions
            )
            sender = client if isinstance(client, http.Client) else _plain_client(http)
            send(sender, copy, auth=None if is_elsewhere else client.auth)

        ours = _request_of(scope, request, transmit)
        return (scope, ours) if ours else None

    def response_to(request: Any, body: str, status: int) -> Any:
        headers = {"content-type": content_type_of(body)}
        response = http.Response(status, headers=headers, content=body.encode(), request=request)
        response.elapsed = timedelta()
        return response

    def refusal(request: Any, stop: Stopped) -> Any:
        """Fail as a server would, with a status that the SDK does not retry."""
        threads.raise_unless_waited_for(stop)
        return response_to(request, _NO_REPLY, HTTPStatus.BAD_REQUEST)

    @wraps(send)
    def intercept(client: Any, request: Any, **options: Any) -> Any:
        try:
            if call := call_of(client, request):
                scope, ours = call
                reply = scope.begin(ours)()
                return response_to(request, reply.body, reply.status)
        except Stopped as stop:
            return refusal(request, stop)
        return send(client, request, **options)

    @wraps(send_async)
    async def intercept_async(client: Any, request: Any, **options: Any) -> Any:
        try:
            if call := call_of(client, request):
                reply = await _reply_in_order(*call)
                return response_to(request, reply.body, reply.status)
        except Stopped as stop:
            return refusal(request, stop)
        return await send_async(client, request, **options)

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
    try:
        return await asyncio.shield(asyncio.wrap_future(future))
    except asyncio.CancelledError:
        scope.has_given_up = True
        raise


def _request_of(scope: Scope, request: Any, transmit: Any) -> Request | None:
    """Convert a call to a model. Return None for other HTTP, which is stopped at its socket."""
    url = str(request.url)
    endpoint, body = _ENDPOINT.search(urlsplit(url).path), None
    if endpoint and request.method == "POST":
        with suppress(ValueError, RuntimeError):
            body = json.loads(request.content)
    if not (endpoint and isinstance(body, dict)):
        if "x-stainless-lang" in request.headers:  # an SDK, which may have a connection open
            path = without_credentials(urlsplit(url).path)
            scope.fail(network.unrecordable(f"calls {request.method} {path}"))
        return None
    if endpoint["deployment"]:  # Azure goes by this, whatever model is named
        body["model"] = endpoint["deployment"]
    headers = request.headers
    key = headers.get("authorization", "").rpartition(" ")[2] or headers.get("api-key", "")
    secrets = [v.rpartition(" ")[2] for name, v in headers.items() if _SECRET_HEADER.search(name)]
    return Request(body, endpoint["path"], route=Route(url, key, secrets, transmit))
