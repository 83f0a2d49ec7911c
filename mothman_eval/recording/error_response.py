"""Parse an error response, in any of the shapes that servers give it."""

import json
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

from mothman_eval.recording.completion import is_web_page

_RATE_LIMIT = re.compile(r"rate.?limit")
_DELAY_IN_WORDS = re.compile(
    r"(?:retrydelay\W+|(?:retry|try again) (?:in|after) )"
    r"(?:(\d{1,4})m(?!s))?(\d{1,6}(?:\.\d+)?) ?(ms|s)"
)


@dataclass(frozen=True)
class ErrorResponse:
    status: int
    message: str
    details: str
    """The whole error in lower case, since servers differ in which field gives the cause."""
    retry_after: float | None = None
    param: str = ""
    codes: str = ""
    should_retry: bool | None = None

    @classmethod
    def of(
        cls, status: int, headers: Mapping[str, Sequence[str]], body: str
    ) -> "ErrorResponse | None":
        """Parse a response's error, if any. Gateways may send status 200, the real one inside."""
        error = _find_error(body, is_failure=status >= 300)
        if status < 300 and not error:
            return None
        fields = error if isinstance(error, dict) else {}
        fields.pop("failed_generation", None)  # the model's words, which may be any
        message, details = str(fields.get("message") or error or "no message"), str(error).lower()
        if isinstance(relayed := fields.get("metadata"), dict) and relayed.get("raw"):
            message += f": {relayed['raw']}"  # OpenRouter passes on the provider's own error
        if status < 300 and re.fullmatch(r"[45]\d\d", code := str(fields.get("code"))):
            status = int(code)
        elif status < 300 and _RATE_LIMIT.search(details):
            status = 429
        values = {name.lower(): each[0].strip() for name, each in headers.items()}
        return cls(
            status,
            message,
            details,
            _retry_after(values),
            str(fields.get("param") or ""),
            f"{fields.get('code', '')} {fields.get('type', '')}",
            {"true": True, "false": False}.get(values.get("x-should-retry", "").lower()),
        )

    @property
    def wait(self) -> float | None:
        """The delay that the server asks for, in a header or else in the error."""
        if self.retry_after is not None or not (match := _DELAY_IN_WORDS.search(self.details)):
            return self.retry_after
        return 60 * int(match[1] or 0) + float(match[2]) / (1000 if match[3] == "ms" else 1)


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


def _retry_after(values: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,12}(\.\d+)?", values.get(name, "")):
            return float(values[name]) * unit
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(values.get("retry-after", ""))
        return max(date.timestamp() - time.time(), 0)
    return None
