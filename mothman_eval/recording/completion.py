"""Parse the body of a chat completion."""

import json

from mothman_eval.core import Reply, without_surrogates
from mothman_eval.errors import ReplyError


def parse_completion(body: str) -> Reply:
    """Return the reply in a body. Raise ReplyError for an error or web page sent as status 200."""
    try:
        data = json.loads(body)
    except (ValueError, RecursionError) as error:
        kind = "a web page (is the address right?)" if is_web_page(body) else "not whole JSON"
        raise ReplyError(f"the response is {kind}") from error
    try:
        choice = data["choices"][0]
        finish_reason = choice.get("finish_reason")
        # A content filter may leave no message at all.
        is_filtered = finish_reason == "content_filter"
        message = (choice.get("message") or {}) if is_filtered else choice["message"]
        content, refusal = message.get("content"), message.get("refusal")
        if isinstance(parts := content, list):
            content, refusal = _join_parts(parts, "text"), refusal or _join_parts(parts, "refusal")
        text = without_surrogates(content or refusal or "")
    except (LookupError, TypeError, AttributeError) as error:
        raise ReplyError("the response holds no reply") from error
    if finish_reason == "error":
        raise ReplyError("the server failed part of the way through")
    reason = without_surrogates(finish_reason) if isinstance(finish_reason, str) else None
    usage = data.get("usage")
    tokens = _token_count(usage, "prompt_tokens"), _token_count(usage, "completion_tokens")
    return Reply(text, reason, *tokens, refused=bool(refusal))


def is_web_page(body: str) -> bool:
    return body.lstrip().startswith("<")


def _join_parts(parts: list[dict[str, str]], kind: str) -> str:
    """Join the content parts of one type. Reasoning, in its own parts and fields, is ignored."""
    return "".join(part[kind] for part in parts if part.get("type") == kind)


def _token_count(usage: object, name: str) -> int | None:
    count = usage.get(name) if isinstance(usage, dict) else None
    return count if isinstance(count, int) else None
