"""Send a call with the openai SDK, and capture its raw response with vcrpy.

vcrpy patches the whole process, so all threads share one context. That context stores nothing: its
hook hands each response to the thread that made the call, which writes its own cassette.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import openai
import vcr

from mothman_eval.core import CHAT_PATH, Call, Request, Setup
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording import failures, is_sending
from mothman_eval.recording.completion import reply_to
from mothman_eval.recording.endpoint import Endpoint

# Sends a call and returns the response's body. It raises an error if that holds no reply.
Sender = Callable[[Call, Endpoint], str]
_CONNECT_SECONDS = 10
_captured: ContextVar[dict[str, Any] | None] = ContextVar("captured", default=None)


@contextmanager
def open_client() -> Iterator[Sender]:
    """Yield what sends calls. An app's request goes by its own client, and any other by ours."""
    clients: dict[Endpoint, openai.OpenAI] = {}
    opening = threading.Lock()

    def transmit(call: Call, endpoint: Endpoint) -> None:
        if route := call.request.route:
            route.send(endpoint.url, "" if endpoint.key == route.key else endpoint.key)
            return
        with opening:
            if endpoint not in clients:
                clients[endpoint] = stack.enter_context(_client(endpoint))
        # The SDK's typed method would send the same request, after needless imports and checks.
        clients[endpoint].post(CHAT_PATH, body=call.body, cast_to=bytes)

    with _capturing(), ExitStack() as stack:
        yield partial(_send, transmit)


def _send(transmit: Callable[[Call, Endpoint], None], call: Call, endpoint: Endpoint) -> str:
    _captured.set(None)
    sending = is_sending.set(True)
    try:
        transmit(call, endpoint)
    except openai.APIStatusError:
        pass  # the captured response says more than the SDK's error
    except Exception as error:
        raise failures.connection_error(error, endpoint) from None
    finally:
        is_sending.reset(sending)
    if (captured := _captured.get()) is None:
        raise MothmanError("vcrpy did not see the openai SDK's call. Upgrade vcrpy.")
    body = endpoint.redact(captured["body"]["string"].decode("utf-8-sig", "replace"))
    if response := failures.ErrorResponse.of(captured["status"]["code"], captured["headers"], body):
        raise failures.response_error(response, _setup_of(call), endpoint)
    try:
        reply_to(call, body)
    except ReplyError as error:
        raise failures.TransientError(endpoint.quoted(str(error))) from None
    return body


def _setup_of(call: Call) -> Setup:
    """Return a call's setup, with the model and the parameters that an app has chosen."""
    if not isinstance(call.prompt, Request):
        return call.setup
    parameters = {k: v for k, v in call.body.items() if k not in ("model", "messages", "input")}
    return Setup(call.setup.task, call.model, parameters)


def _client(endpoint: Endpoint) -> openai.OpenAI:
    return openai.OpenAI(
        base_url=endpoint.base_url,
        api_key=endpoint.key or "none",  # local servers need no key, but the SDK wants one
        default_query=endpoint.query,
        default_headers={"Accept-Encoding": "gzip, deflate"},  # what vcrpy can always decode
        timeout=openai.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
        # The SDK's retries would bypass the rate limiter and the budget, and ignore a spent quota.
        max_retries=0,
    )


@contextmanager
def _capturing() -> Iterator[None]:
    def capture(response: dict[str, Any]) -> None:
        _captured.set(response)

    hooks = vcr.VCR(
        record_mode="all", decode_compressed_response=True, before_record_response=capture
    )
    # vcrpy and the SDK log addresses and bodies, and pytest can be told to keep those logs.
    previous_level = logging.root.manager.disable
    logging.disable(max(previous_level, logging.INFO))
    try:
        with TemporaryDirectory() as unused, hooks.use_cassette(str(Path(unused, "empty.yaml"))):
            yield
    finally:
        logging.disable(previous_level)
