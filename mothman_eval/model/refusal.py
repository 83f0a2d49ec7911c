"""What a server says in place of a reply, in whichever shape it says it."""

import json
import re
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

from mothman_eval.model.completion import is_web_page

_RATE_LIMIT = re.compile(r"rate.?limit")


@dataclass(frozen=True)
class Refusal:
    status: int
    message: str
    details: str
    """All that the server said, in lower case. Servers differ in which field tells the cause."""
    wait: float | None

    @classmethod
    def of(cls, status: int, headers: Mapping[str, Sequence[str]], body: str) -> "Refusal | None":
        """Gateways also send an error with status 200, and its own status inside."""
        error = _error_in(body, is_failure=status >= 300)
        if status < 300 and not error:
            return None
        fields = error if isinstance(error, dict) else {}
        message, details = str(fields.get("message") or error or "no message"), str(error).lower()
        if isinstance(relayed := fields.get("metadata"), dict) and relayed.get("raw"):
            message += f": {relayed['raw']}"  # what OpenRouter heard from the provider
        if status < 300 and re.fullmatch(r"[45]\d\d", code := str(fields.get("code"))):
            status = int(code)
        elif status < 300 and _RATE_LIMIT.search(details):
            status = 429
        return cls(status, message, details, _asked_wait(headers))


def _error_in(body: str, is_failure: bool) -> Any:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        return is_failure and ("a web page" if is_web_page(body) else body)
    if isinstance(data, list) and data:
        data = data[0]  # as Google wraps it
    with suppress(LookupError, TypeError, AttributeError):
        return data.get("error") or (is_failure and data) or data["choices"][0]["error"]
    return is_failure and data


def _asked_wait(headers: Mapping[str, Sequence[str]]) -> float | None:
    values = {name.lower(): each[0].strip() for name, each in headers.items()}
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d{1,12}(\.\d+)?", values.get(name, "")):
            return float(values[name]) * unit
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(values.get("retry-after", ""))
        return max(date.timestamp() - time.time(), 0)
    return None
