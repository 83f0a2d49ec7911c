"""Parse the error responses of different servers, and decide whether to retry, skip or stop."""

import json
import math
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

from mothman_eval.core import Setup
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.recording.completion import is_web_page
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.rate_limiter import LONGEST_WAIT

_RATE_LIMIT = re.compile(r"rate.?limit")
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
_ABOUT_THE_QUESTION = re.compile(
    r"context.(length|window|size)|too long|content.(filter|policy|management)|moderation|flagged"
    r"|request too large"
)
_DAILY = re.compile(r"per.?day|daily")


@dataclass(frozen=True)
class ErrorResponse:
    status: int
    message: str
    details: str
    """The whole error in lower case, since servers differ in which field gives the cause."""
    wait: float | None

    @classmethod
    def of(
        cls, status: int, headers: Mapping[str, Sequence[str]], body: str
    ) -> "ErrorResponse | None":
        """Parse a response's error, if any. Gateways may send status 200, the real one inside."""
        error = _find_error(body, is_failure=status >= 300)
        if status < 300 and not error:
            return None
        fields = error if isinstance(error, dict) else {}
        message, details = str(fields.get("message") or error or "no message"), str(error).lower()
        if isinstance(relayed := fields.get("metadata"), dict) and relayed.get("raw"):
            message += f": {relayed['raw']}"  # OpenRouter passes on the provider's own error
        if status < 300 and re.fullmatch(r"[45]\d\d", code := str(fields.get("code"))):
            status = int(code)
        elif status < 300 and _RATE_LIMIT.search(details):
            status = 429
        return cls(status, message, details, _retry_after(headers))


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


def connection_error(error: Exception, endpoint: Endpoint) -> MothmanError:
    """Return the error to raise for a call that got no complete response."""
    cause = error.__cause__ or error
    kind = type(cause).__name__
    if kind in ("ConnectError", "ConnectTimeout", "ProxyError"):
        return Unreachable(
            f"The server at {endpoint.address} cannot be reached ({endpoint.quoted(str(cause))}). "
            f"Start it, or correct {endpoint.flag_prefix}base-url or OPENAI_BASE_URL."
        )
    if "Timeout" in kind:
        return TransientError(f"it timed out after {endpoint.timeout:g} seconds")
    return TransientError(f"the response broke off ({kind})")


def response_error(response: ErrorResponse, setup: Setup, endpoint: Endpoint) -> MothmanError:
    status = response.status
    summary = f"HTTP {status}: {endpoint.quoted(response.message)}"
    if status < 500 and status not in (401, 402) and _ABOUT_THE_QUESTION.search(response.details):
        return RequestRefused(summary)
    if problem := _fatal_problem(response, summary, setup, endpoint):
        return MothmanError(f"The server at {endpoint.address} {problem}")
    if status == 429:
        return RateLimited(summary, response.wait)
    if status < 300 or status in (408, 409) or status >= 500:
        return TransientError(summary, response.wait)
    return RequestRefused(summary)


def all_refused_error(count: int, summary: str, endpoint: Endpoint) -> MothmanError:
    flag = endpoint.flag_prefix
    return MothmanError(
        f"The server at {endpoint.address} refused the first {count} questions alike ({summary}). "
        f"Change {flag}model, {flag}param or the prompt set, as it says."
    )


def _find_error(body: str, is_failure: bool) -> Any:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        return is_failure and ("a web page" if is_web_page(body) else body)
    if isinstance(data, list) and data:
        data = data[0]  # as Google wraps it
    with suppress(LookupError, TypeError, AttributeError):
        return data.get("error") or (is_failure and data) or data["choices"][0]["error"]
    return is_failure and data


def _retry_after(headers: Mapping[str, Sequence[str]]) -> float | None:
    values = {name.lower(): each[0].strip() for name, each in headers.items()}
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,12}(\.\d+)?", values.get(name, "")):
            return float(values[name]) * unit
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(values.get("retry-after", ""))
        return max(date.timestamp() - time.time(), 0)
    return None


def _fatal_problem(
    response: ErrorResponse, summary: str, setup: Setup, endpoint: Endpoint
) -> str | None:
    status, details, flag = response.status, response.details, endpoint.flag_prefix
    if status >= 500:
        return None
    is_app = setup.task.runs_user_code
    model, param = ("the app's model", "the app") if is_app else (f"{flag}model", f"{flag}param")
    if status == 402 or _NO_CREDIT.search(details):
        return f"reports no credit left ({summary}). Add some and run again."
    if status in (401, 403) and not endpoint.key:
        return "needs a key, and OPENAI_API_KEY is not set. Set it."
    if status == 401 or _BAD_KEY.search(details):
        # The server's own words are left out, because they often quote a part of the key.
        return "rejected the key. Check OPENAI_API_KEY."
    if status == 429 and _DAILY.search(details) and (response.wait or math.inf) > LONGEST_WAIT:
        return f"reports that the day's quota is used up ({summary}). Raise it, or run again later."
    if status in (408, 409, 429):
        return None
    if _NO_SUCH_MODEL.search(details):
        return (
            f"does not know the model {setup.model} ({summary}). "
            f"Name one that it serves with {model}."
        )
    if status == 403:
        return f"refuses access ({summary}). Check that OPENAI_API_KEY may use {setup.model}."
    if status in (404, 405) or 300 <= status < 400:
        return (
            f"has no chat completions for the model {setup.model} ({summary}). "
            f"Check {model}, and the address, which usually ends in /v1."
        )
    named = [key for key in setup.parameters if _mentions(details, key)]
    # A token limit may be too high only for a long question, so it does not stop every call.
    is_always_wrong = any("tokens" not in key for key in named)
    if is_always_wrong or (setup.parameters and _BAD_PARAMETER.search(details)):
        which = f"the parameter {named[0]}" if named else "a parameter"
        return f"rejected {which} ({summary}). Change {param}."
    if _BAD_PARAMETER.search(details):
        return f"rejected a part of the request ({summary}). Change the prompt set or {param}."
    return None


def _mentions(details: str, parameter: str) -> bool:
    return bool(re.search(rf"(?<![\w\\]){re.escape(parameter.lower())}(?!\w)", details))
