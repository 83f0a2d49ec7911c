"""Send a call with the openai SDK, and capture its raw response with vcrpy.

vcrpy patches the whole process, so all threads share one context. That context stores nothing: its
hook hands each response to the thread that made the call, which writes its own cassette.
"""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import openai
from vcr.cassette import Cassette
from vcr.filters import decode_response

from mothman_eval.core import Call, Request
from mothman_eval.errors import MothmanError
from mothman_eval.recording import failures, is_sending
from mothman_eval.recording.endpoint import STAND_IN_KEY, Endpoint

_CONNECT_SECONDS = 10
_captured: ContextVar[dict[str, Any] | None] = ContextVar("captured", default=None)


class RawResponse(NamedTuple):
    status: int
    headers: Mapping[str, Sequence[str]]
    body: str
    seconds: float


Sender = Callable[[Call, Endpoint], RawResponse]


@contextmanager
def open_client() -> Iterator[Sender]:
    """Yield what sends calls. An app's request goes by its own client, and any other by ours."""
    clients: dict[Endpoint, openai.OpenAI] = {}
    opening = threading.Lock()

    def send(call: Call, endpoint: Endpoint) -> RawResponse:
        if isinstance(call.prompt, Request) and (route := call.prompt.route):
            key = endpoint.key or (STAND_IN_KEY if endpoint.is_models_own else "")
            transmit = partial(route.send, call.body, endpoint.url, key, endpoint.is_models_own)
            return _send(transmit, endpoint)
        with opening:
            if endpoint not in clients:
                clients[endpoint] = stack.enter_context(sdk_client(endpoint))
        # The SDK's typed method would send the same request, after needless imports and checks.
        post = partial(clients[endpoint].post, call.path, body=call.body, cast_to=bytes)
        return _send(post, endpoint)

    with _capturing(), ExitStack() as stack:
        yield send


def _send(transmit: Callable[[], object], endpoint: Endpoint) -> RawResponse:
    _captured.set(None)
    sending, start = is_sending.set(True), time.monotonic()
    try:
        transmit()
    except openai.APIStatusError:
        pass  # the captured response says more than the SDK's error
    except Exception as error:
        raise failures.connection_error(error, endpoint) from None
    finally:
        is_sending.reset(sending)
    if (captured := _captured.get()) is None:
        raise MothmanError("vcrpy did not see the openai SDK's call. Upgrade vcrpy.")
    body = captured["body"]["string"].decode("utf-8-sig", "replace")
    seconds = time.monotonic() - start
    return RawResponse(captured["status"]["code"], captured["headers"], body, seconds)


def sdk_client(endpoint: Endpoint) -> openai.OpenAI:
    key = endpoint.key or "none"  # local servers need no key, but the SDK wants one
    headers: dict[str, Any] = {"Accept-Encoding": "gzip, deflate"}  # what vcrpy can always decode
    if endpoint.is_models_own:  # the SDK would add these from the environment
        lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").split("\n")
        names = [line.partition(":")[0].strip() for line in lines if ":" in line]
        for name in ("OpenAI-Organization", "OpenAI-Project", *names):
            headers[name] = f"Bearer {key}" if name.lower() == "authorization" else openai.Omit()
    return openai.OpenAI(
        base_url=endpoint.base_url,
        api_key=key,
        default_query=endpoint.query,
        default_headers=headers,
        timeout=openai.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
        # The SDK's retries would bypass the rate limiter and the budget, and ignore a spent quota.
        max_retries=0,
    )


@contextmanager
def _capturing() -> Iterator[None]:
    def capture(response: dict[str, Any]) -> None:
        is_packed = any(name.lower() == "content-encoding" for name in response["headers"])
        _captured.set(decode_response(response) if is_packed else response)

    # vcr.VCR would copy each request and response several times over, for filters that we lack.
    with (
        without_logs(),
        TemporaryDirectory() as unused,
        Cassette.use(
            path=str(Path(unused, "empty.yaml")), record_mode="all", before_record_response=capture
        ),
    ):
        yield


@contextmanager
def without_logs() -> Iterator[None]:
    """Silence vcrpy and the SDK. They log addresses and bodies, and pytest may keep those logs."""
    previous_level = logging.root.manager.disable
    logging.disable(max(previous_level, logging.INFO))
    try:
        yield
    finally:
        logging.disable(previous_level)
