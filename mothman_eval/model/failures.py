"""Tell a failure that every call would meet from one that only this question met."""

import re

import openai

from mothman_eval.core.text import clean
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.model.endpoint import Endpoint

_LONGEST_QUOTE = 300
_NO_SUCH_MODEL = re.compile(
    r"model.{0,200}(not.found|not exist)|(unknown|invalid|not a valid|no such).model", re.IGNORECASE
)
_BAD_PARAMETER = ("unsupported_parameter", "unsupported_value", "unknown_parameter")


def explain_failure(error: openai.APIError, model: str, endpoint: Endpoint) -> MothmanError:
    """A ReplyError lets the other questions go on. Any other error stops the recording."""
    server, flag = f"The server at {endpoint.address}", endpoint.flag_prefix
    if not isinstance(error, openai.APIStatusError):
        if type(error.__cause__).__name__ in ("ConnectError", "ConnectTimeout"):
            return MothmanError(
                f"{server} cannot be reached ({error.__cause__}). "
                f"Start it, or correct {flag}base-url or OPENAI_BASE_URL."
            )
        timed_out = isinstance(error, openai.APITimeoutError)
        return ReplyError("the call timed out" if timed_out else "the connection was dropped")

    status = error.status_code
    if status in (401, 403) and not endpoint.key:
        return MothmanError(f"{server} needs a key, and OPENAI_API_KEY is not set. Set it.")
    if status == 401:
        # The server's own words are left out, because they often quote a part of the key.
        return MothmanError(f"{server} rejected the key. Check OPENAI_API_KEY.")
    said = f"HTTP {status}: {_server_message(error, endpoint)}"
    if status < 500 and _NO_SUCH_MODEL.search(f"{error.code} {said}"):
        return MothmanError(
            f"{server} does not know the model {model} ({said}). "
            f"Name one that it serves with {flag}model."
        )
    if status == 404:
        return MothmanError(
            f"{server} has no chat completions for the model {model} ({said}). "
            f"Check {flag}model, and the address, which usually ends in /v1."
        )
    if status == 402 or error.code == "insufficient_quota":
        return MothmanError(f"{server} reports no credit left ({said}). Add some and run again.")
    if error.code in _BAD_PARAMETER:
        return MothmanError(f"{server} rejected a parameter ({said}). Change {flag}param.")
    return ReplyError(said)


def _server_message(error: openai.APIStatusError, endpoint: Endpoint) -> str:
    body = error.body
    message = body.get("message", body) if isinstance(body, dict) else body
    return clean(endpoint.redact(str(message or "no message")))[:_LONGEST_QUOTE]
