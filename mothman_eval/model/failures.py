"""Tell apart what may pass, what only this question meets, and what every call would meet.

The first is a Transient, the second a Refused, and the third any other MothmanError.
"""

import math
import re

from mothman_eval.core.request import Setup
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.model.endpoint import Endpoint
from mothman_eval.model.pace import LONGEST_WAIT
from mothman_eval.model.refusal import Refusal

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


class Refused(ReplyError):
    """The server will not take this one request."""


class Transient(ReplyError):
    """Worth another attempt, after the wait that the server asked for, if it did."""

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class RateLimited(Transient):
    """Every call must wait."""


class Unreachable(Transient):
    """A server that has answered before may only be restarting."""


def explain_silence(error: Exception, endpoint: Endpoint) -> MothmanError:
    """For a call that brought no whole response."""
    cause = error.__cause__ or error
    kind = type(cause).__name__
    if kind in ("ConnectError", "ConnectTimeout", "ProxyError"):
        return Unreachable(
            f"The server at {endpoint.address} cannot be reached ({endpoint.quoted(str(cause))}). "
            f"Start it, or correct {endpoint.flag_prefix}base-url or OPENAI_BASE_URL."
        )
    if "Timeout" in kind:
        return Transient(f"it timed out after {endpoint.timeout:g} seconds")
    return Transient(f"the response broke off ({kind})")


def explain_refusal(refusal: Refusal, setup: Setup, endpoint: Endpoint) -> MothmanError:
    status, said = refusal.status, f"HTTP {refusal.status}: {endpoint.quoted(refusal.message)}"
    if status < 500 and status not in (401, 402) and _ABOUT_THE_QUESTION.search(refusal.details):
        return Refused(said)
    if fault := _fault_of_every_call(refusal, said, setup, endpoint):
        return MothmanError(f"The server at {endpoint.address} {fault}")
    if status == 429:
        return RateLimited(said, refusal.wait)
    if status < 300 or status in (408, 409) or status >= 500:
        return Transient(said, refusal.wait)
    return Refused(said)


def refused_alike(count: int, said: str, endpoint: Endpoint) -> MothmanError:
    flag = endpoint.flag_prefix
    return MothmanError(
        f"The server at {endpoint.address} refused the first {count} questions alike ({said}). "
        f"Change {flag}model, {flag}param or the prompt set, as it says."
    )


def _fault_of_every_call(
    refusal: Refusal, said: str, setup: Setup, endpoint: Endpoint
) -> str | None:
    status, details, flag = refusal.status, refusal.details, endpoint.flag_prefix
    if status >= 500:
        return None
    if status == 402 or _NO_CREDIT.search(details):
        return f"reports no credit left ({said}). Add some and run again."
    if status in (401, 403) and not endpoint.key:
        return "needs a key, and OPENAI_API_KEY is not set. Set it."
    if status == 401 or _BAD_KEY.search(details):
        # The server's own words are left out, because they often quote a part of the key.
        return "rejected the key. Check OPENAI_API_KEY."
    if status == 429 and _DAILY.search(details) and (refusal.wait or math.inf) > LONGEST_WAIT:
        return f"reports that the day's quota is used up ({said}). Raise it, or run again later."
    if status in (408, 409, 429):
        return None
    if _NO_SUCH_MODEL.search(details):
        return (
            f"does not know the model {setup.model} ({said}). "
            f"Name one that it serves with {flag}model."
        )
    if status == 403:
        return f"refuses access ({said}). Check that OPENAI_API_KEY may use {setup.model}."
    if status in (404, 405) or 300 <= status < 400:
        return (
            f"has no chat completions for the model {setup.model} ({said}). "
            f"Check {flag}model, and the address, which usually ends in /v1."
        )
    named = [key for key in setup.parameters if _names(details, key)]
    # A limit on tokens may be too high only beside a long question.
    is_always_wrong = any("tokens" not in key for key in named)
    if is_always_wrong or (setup.parameters and _BAD_PARAMETER.search(details)):
        which = f"the parameter {named[0]}" if named else "a parameter"
        return f"rejected {which} ({said}). Change {flag}param."
    if _BAD_PARAMETER.search(details):
        return f"rejected a part of the request ({said}). Change the prompt set or {flag}param."
    return None


def _names(details: str, parameter: str) -> bool:
    return bool(re.search(rf"(?<![\w\\]){re.escape(parameter.lower())}(?!\w)", details))
