"""Decide what a failed call means: to store it as an outcome, retry it, skip it, or stop.

- The recording stops, with the fix and exit status 4, for a missing or rejected key, no access, an
  unknown model, a rejected parameter, no credit, a spending limit, a used-up daily quota, no
  server, an untrusted certificate, or the first eight questions refused alike. A server that has
  answered before gets the retries first.
- A call is tried again after a 5xx, 408 or 409, a time-out, a dropped connection, cut-off JSON, a
  web page, a 200 with an error or no choices, or a generation that the server aborted. It waits as
  long as the server asks, or else from 0.5 up to 16 seconds. `x-should-retry` is obeyed. Once eight
  questions in a row have failed, each gets one attempt, until a reply comes.
- After a 429, or a 402 about calls in flight, every call waits, and the number in flight is halved
  until replies raise it again. A question gets ten attempts. After twelve waits with no reply, or a
  wait above 120 seconds, nothing more is sent.
- A model that is still loading is awaited, for up to `timeout`.
- Where the calls in flight have filled one context together, as in llama.cpp, their number is
  halved.
- A refusal of one request, such as for its length, makes that question error at once.

These are replies, and are recorded: null content, a refusal, a reply that a filter or a token limit
ended, a prompt that a filter rejects, and JSON or a tool call that the server found invalid. With
no answer in them they are unresolved. To ask again, delete the cassette. Reasoning in a field of
its own stays in the cassette, and is not read.

`concurrency` may be at most 256, and `retries` at most 20.
"""

import math
import re

from mothman_eval.core import (
    FILTERED,
    GENERATING_PATHS,
    INVALID_OUTPUT,
    RESPONSES_PATH,
    TOKEN_LIMIT,
    Call,
    Request,
)
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.error_response import ErrorResponse
from mothman_eval.recording.rate_limiter import LONGEST_WAIT

_BAD_KEY = re.compile(r"(invalid|incorrect).{0,3}api.key|api.key.{0,4}(not valid|invalid|expired)")
_NO_CREDIT = re.compile(
    r"insufficient.(quota|credit|balance|funds)|credit balance|billing.(hard.limit|not.active)"
)
_NO_SUCH_MODEL = re.compile(
    r"(model|deployment).{0,200}(not.?found|not exist)|(unknown|invalid|not a valid|no such).model"
)
_BAD_PARAMETER = re.compile(
    r"unsupported.(parameter|value)|unknown.parameter|unrecognized request argument"
)
_SPENDING_LIMIT = re.compile(
    r"spend(ing)?.?(limit|cap)|specified.{0,20}usage.limit|budget.{0,20}exceeded"
    r"|exceeded.{0,20}budget|key limit exceeded"
)
_TOO_LONG = re.compile(r"context.(length|window|size)|too long|request too large")
# Errors that are the question's own outcome, each with the finish reason that it stands for.
_REJECTIONS = {
    FILTERED: re.compile(
        r"content.?(filter|policy|management)|moderation|flagged|request blocked:|prompt injection"
        r"|(blocked|violated).{0,40}guardrail|guardrail.{0,40}(blocked|intervened)"
        r"|safety (system|reasons)|data_inspection_failed|content exists risk|prohibited.content"
    ),
    TOKEN_LIMIT: re.compile(r"output limit was reached"),
    INVALID_OUTPUT: re.compile(r"json_validate_failed|tool_use_failed|output_parse_failed"),
}
# A rejection is stored for good, so none is taken from an error that may have another cause.
_NO_REJECTION = re.compile(
    r"\b(account|organi[sz]ation|project|resource|subscription|access|key|ip|address)\b.{0,30}"
    r"(flagged|blocked|suspended|terminated|disabled)"
    r"|validation error|unavailable|timed? ?out|not (configured|enabled|found|supported)"
    r"|(invalid|unknown|missing) (content|moderation|guardrail)"
)
_OTHER_CAUSES = (
    *(_NO_REJECTION, _NO_SUCH_MODEL, _BAD_PARAMETER, _BAD_KEY),
    *(_TOO_LONG, _NO_CREDIT, _SPENDING_LIMIT),
)
_REJECTING_STATUSES = (200, 400, 403, 422, 451)
_DAILY = re.compile(r"per.?day|daily")
_IN_FLIGHT = re.compile(r"in.flight")
_LOADING = re.compile(r"loading.{0,5}model|model.{0,100}is (currently |still )?loading")
_SHARED_CONTEXT = re.compile(r"context size has been exceeded|kv cache is full")
_ONLY_RESPONSES = re.compile(r"v1/responses|responses api")
_ABOUT_MESSAGES = re.compile(r"(messages|input)\b")
_NO_TLS = re.compile(r"wrong version number|record layer failure")
_REQUEST_KEYS = ("model", "messages", "input")


class RequestRefused(ReplyError):
    """The server rejects this one call. Others may still succeed."""


class TransientError(ReplyError):
    """A failure that is worth a retry. `wait` is the delay that the server asked for, if any."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class RateLimited(TransientError):
    """The server's rate limit was hit, so every call must wait."""


class Unreachable(TransientError):
    """No connection could be made. A server that has answered before may only be restarting."""


class NoResponse(TransientError):
    """The call was sent, and may be billed, but its response did not come whole."""


class NoReply(TransientError):
    """A response came, and may be billed, but it holds no finished reply."""


class ModelLoading(TransientError):
    """The server is up, and is still loading its model."""


class ContextFull(TransientError):
    """The calls in flight share the server's context, and together are too long for it."""


def connection_error(error: Exception, endpoint: Endpoint) -> MothmanError:
    """Return the error to raise for a call that got no complete response."""
    cause = error.__cause__ or error
    kind = type(cause).__name__
    if kind == "ConnectError" and "certificate" in str(cause).lower():
        return MothmanError(
            f"The certificate of {endpoint.address} is not trusted "
            f"({endpoint.quoted(str(cause))}). "
            "If a proxy or your own authority signed it, set SSL_CERT_FILE to that authority's "
            "certificate."
        )
    if kind == "ConnectError" and _NO_TLS.search(str(cause)):
        return MothmanError(
            f"The server at {endpoint.address} does not speak HTTPS. Try http:// in "
            f"{endpoint.address_setting}."
        )
    if kind in ("ConnectError", "ConnectTimeout", "ProxyError"):
        return Unreachable(
            f"The server at {endpoint.address} cannot be reached ({endpoint.quoted(str(cause))}). "
            f"Start it, or correct {endpoint.address_setting}."
        )
    if "Timeout" in kind:
        return NoResponse(f"it timed out after {endpoint.timeout:g} seconds")
    return NoResponse(f"the response broke off ({kind})")


def rejection_in(response: ErrorResponse, call: Call) -> str:
    """Return the finish reason that an error stands for, if it is the question's own outcome."""
    # A server's list of invalid fields may quote the prompt.
    message = "" if response.message.startswith(("{", "[")) else response.message
    words = f"{response.codes} {message}".lower()
    is_possible = response.status in _REJECTING_STATUSES and call.path in GENERATING_PATHS
    if not is_possible or any(each.search(words) for each in _OTHER_CAUSES):
        return ""
    return next((reason for reason, each in _REJECTIONS.items() if each.search(words)), "")


def response_error(response: ErrorResponse, call: Call, endpoint: Endpoint) -> MothmanError:
    status, details = response.status, response.details
    summary = f"HTTP {status}: {endpoint.quoted(response.message)}"
    if status < 500 and status not in (401, 402) and _TOO_LONG.search(details):
        return RequestRefused(summary)
    if status == 402 and _IN_FLIGHT.search(details):
        return RateLimited(summary, response.wait)
    if problem := _fatal_problem(response, summary, call, endpoint):
        return MothmanError(f"The server at {endpoint.address} {problem}")
    if response.should_retry is False:
        return RequestRefused(summary)
    if status == 429:
        return RateLimited(summary, response.wait)
    if status == 503 and _LOADING.search(details):
        return ModelLoading(summary, response.wait)
    if status >= 500 and _SHARED_CONTEXT.search(details):
        return ContextFull(summary, response.wait)
    if status < 300 or status in (408, 409) or status >= 500 or response.should_retry:
        return TransientError(summary, response.wait)
    return RequestRefused(summary)


def all_refused_error(count: int, summary: str, endpoint: Endpoint) -> MothmanError:
    flag = endpoint.flag_prefix
    return MothmanError(
        f"The server at {endpoint.address} refused the first {count} questions alike ({summary}). "
        f"Change {flag}model, {flag}param or the prompt set, as it says."
    )


def account_problem(response: ErrorResponse, summary: str, endpoint: Endpoint) -> str | None:
    """Describe an error about the key, the credit or a quota, which any request would meet."""
    status, details = response.status, response.details
    if _SPENDING_LIMIT.search(details):
        return f"reports that the spending limit is reached ({summary}). Raise it, and run again."
    if status == 402 or _NO_CREDIT.search(details):
        return f"reports no credit left ({summary}). Add some and run again."
    if status in (401, 403) and not endpoint.key:
        return f"needs a key, and {endpoint.missing_key}."
    if status == 401 or _BAD_KEY.search(details):
        # The server's own words are left out, because they often quote a part of the key.
        return f"rejected the key. Check {endpoint.key_variable}."
    # Only a header is believed here: Gemini's error asks for some seconds, even for a day's quota.
    if (
        status == 429
        and _DAILY.search(details)
        and (response.retry_after or math.inf) > LONGEST_WAIT
    ):
        return f"reports that the day's quota is used up ({summary}). Raise it, or run again later."
    return None


def _fatal_problem(
    response: ErrorResponse, summary: str, call: Call, endpoint: Endpoint
) -> str | None:
    status, details, flag = response.status, response.details, endpoint.flag_prefix
    if status >= 500:
        return None
    if (problem := account_problem(response, summary, endpoint)) or status in (408, 409, 429):
        return problem
    is_app = isinstance(call.prompt, Request)
    model, param = ("the app's model", "the app") if is_app else (f"{flag}model", f"{flag}param")
    if call.path != RESPONSES_PATH and _ONLY_RESPONSES.search(details):
        fix = "Have the app call that" if is_app else 'Set api = "responses"'
        return f"serves {call.model} in this way only through the Responses API ({summary}). {fix}."
    if _NO_SUCH_MODEL.search(details):
        return (
            f"does not know the model {call.model} ({summary}). "
            f"Name one that it serves with {model}."
        )
    if status == 403:
        return (
            f"refuses access ({summary}). Check that {endpoint.key_variable} may use {call.model}."
        )
    if status in (404, 405) or 300 <= status < 400:
        is_responses = call.path == RESPONSES_PATH
        return (
            f"has no {'Responses API' if is_responses else 'chat completions'} for the model "
            f"{call.model} ({summary}). Check {'api, ' * (is_responses and not is_app)}{model}, "
            "and the address, which usually ends in /v1."
        )
    is_unsupported = bool(_BAD_PARAMETER.search(details))
    if is_unsupported and _ABOUT_MESSAGES.match(response.param):
        where = "the app" if is_app else "the prompt set"
        return f"rejected a message of the prompt ({summary}). Change {where}."
    parameters = [key for key in call.body if key not in _REQUEST_KEYS]
    named = [key for key in parameters if _mentions(details, key)]
    # A token limit may be too high only for a long question, so it does not stop every call.
    if any("tokens" not in key for key in named) or (named and is_unsupported):
        return f"rejected the parameter {named[0]} ({summary}). Change {param}."
    if is_unsupported:
        return f"rejected a part of the request ({summary}). Change {param} or the prompt set."
    return None


def _mentions(details: str, parameter: str) -> bool:
    return bool(re.search(rf"(?<![\w\\]){re.escape(parameter.lower())}(?!\w)", details))
