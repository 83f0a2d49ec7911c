"""One call: sent by the openai SDK, and captured by vcrpy.

vcrpy patches the whole process, so there is one context for all threads. It never holds a
response: its hook hands each one to the thread that asked, which writes a cassette of its own.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import openai
import vcr

from mothman_eval.core.request import Request
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.model.completion import parse_completion
from mothman_eval.model.endpoint import Endpoint
from mothman_eval.model.failures import Transient, explain_refusal, explain_silence
from mothman_eval.model.refusal import Refusal

# Gives the body of a response that holds a reply, or raises what went wrong.
Call = Callable[[Request], str]

_CONNECT_SECONDS = 10
_captured: ContextVar[dict[str, Any] | None] = ContextVar("captured", default=None)


@contextmanager
def calling(endpoint: Endpoint) -> Iterator[Call]:
    with _capturing(), _client(endpoint) as client:
        yield partial(_call, client, endpoint)


def _call(client: openai.OpenAI, endpoint: Endpoint, request: Request) -> str:
    _captured.set(None)
    try:
        # The typed method would send the same, and import and check much that is not needed.
        client.post("/chat/completions", body=request.body, cast_to=bytes)
    except openai.APIStatusError:
        pass  # the captured response says more than the SDK's error
    except Exception as error:
        raise explain_silence(error, endpoint) from None
    if (captured := _captured.get()) is None:
        raise MothmanError("vcrpy did not see the openai SDK's call. Upgrade vcrpy.")
    body = endpoint.redact(captured["body"]["string"].decode("utf-8-sig", "replace"))
    refusal = Refusal.of(captured["status"]["code"], captured["headers"], body)
    if refusal:
        raise explain_refusal(refusal, request.setup, endpoint)
    try:
        parse_completion(body)
    except ReplyError as error:
        raise Transient(endpoint.quoted(str(error))) from None
    return body


def _client(endpoint: Endpoint) -> openai.OpenAI:
    return openai.OpenAI(
        base_url=endpoint.base_url,
        api_key=endpoint.key or "none",  # local servers need no key, but the SDK wants one
        default_query=endpoint.query,
        default_headers={"Accept-Encoding": "gzip, deflate"},  # what vcrpy can always decode
        timeout=openai.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS),
        # Its retries would each go alone, uncounted, and even where the quota is spent.
        max_retries=0,
    )


@contextmanager
def _capturing() -> Iterator[None]:
    def hand_over(response: dict[str, Any]) -> None:
        _captured.set(response)

    hooks = vcr.VCR(
        record_mode="all", decode_compressed_response=True, before_record_response=hand_over
    )
    # vcrpy and the SDK log addresses and bodies, and pytest can be told to keep those logs.
    silenced = logging.root.manager.disable
    logging.disable(max(silenced, logging.INFO))
    try:
        with TemporaryDirectory() as unused, hooks.use_cassette(str(Path(unused, "empty.yaml"))):
            yield
    finally:
        logging.disable(silenced)
