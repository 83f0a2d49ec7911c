"""The reply inside the body of a chat completion."""

import json
from typing import Any

from mothman_eval.core.request import Reply
from mothman_eval.core.text import encodable
from mothman_eval.errors import ReplyError


def parse_completion(body: str) -> Reply:
    """Servers also send errors and web pages with status 200. Those are not replies."""
    try:
        data = json.loads(body)
    except ValueError as error:
        raise ReplyError("the response is not JSON") from error
    try:
        choice = data["choices"][0]
        message, finish_reason = choice["message"], choice.get("finish_reason")
        text = encodable(_text(message.get("content")) or message.get("refusal") or "")
        usage = data.get("usage") or {}
        tokens = _count(usage.get("prompt_tokens")), _count(usage.get("completion_tokens"))
    except (LookupError, TypeError, AttributeError) as error:
        raise ReplyError(f"the response holds no reply{_stated_error(data)}") from error
    if finish_reason == "error":
        raise ReplyError(f"the server failed part of the way through{_stated_error(choice)}")
    reason = finish_reason if isinstance(finish_reason, str) else None
    return Reply(text, reason, *tokens, refused=bool(message.get("refusal")))


def _text(content: Any) -> Any:
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content


def _count(value: object) -> int | None:
    return value if isinstance(value, int) else None


def _stated_error(data: object) -> str:
    error = data.get("error") if isinstance(data, dict) else None
    return f": {error.get('message', error) if isinstance(error, dict) else error}" if error else ""
