"""Parse the body of a chat completion."""

import json
from contextlib import suppress
from typing import Any

from mothman_eval.core import CHAT_PATH, Call, Reply, without_surrogates
from mothman_eval.errors import ReplyError


def parse_completion(body: str, path: str = CHAT_PATH, in_full: bool = False) -> Reply:
    """Return the reply in a body. Raise ReplyError for an error or web page sent as status 200.

    With `in_full`, the reply keeps the body, and its text has a JSON line for each tool call.
    """
    if path != CHAT_PATH or (in_full and is_stream(body)):
        from mothman_eval.recording.other_responses import as_chat_completion  # only apps get these

        data = as_chat_completion(body, path)
    else:
        data = parse_json_body(body)
    try:
        choice = data["choices"][0]
        finish_reason = choice.get("finish_reason")
        # A content filter may leave no message at all.
        is_filtered = finish_reason == "content_filter"
        message = (choice.get("message") or {}) if is_filtered else choice["message"]
        content, refusal = message.get("content"), message.get("refusal")
        if isinstance(parts := content, list):
            content, refusal = _join_parts(parts, "text"), refusal or _join_parts(parts, "refusal")
        tool_calls = map(_tool_call_line, message.get("tool_calls") or ()) if in_full else ()
        text = without_surrogates("\n".join(filter(None, (content or refusal, *tool_calls))))
    except (LookupError, TypeError, AttributeError) as error:
        raise ReplyError("the response holds no reply") from error
    if finish_reason == "error":
        raise ReplyError("the server failed part of the way through")
    reason = without_surrogates(finish_reason) if isinstance(finish_reason, str) else None
    usage = data.get("usage")
    tokens = _token_count(usage, "prompt_tokens"), _token_count(usage, "completion_tokens")
    return Reply(text, reason, *tokens, refused=bool(refusal), body=body if in_full else "")


def reply_to(call: Call, body: str) -> Reply:
    return (
        parse_completion(body, call.request.path, True) if call.is_whole else parse_completion(body)
    )


def parse_json_body(body: str) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        kind = "a web page (is the address right?)" if is_web_page(body) else "not whole JSON"
        raise ReplyError(f"the response is {kind}") from error


def is_stream(body: str) -> bool:
    return body.lstrip().startswith(("data:", "event:", "id:", ":"))


def content_type_of(body: str) -> str:
    return "text/event-stream" if is_stream(body) else "application/json"


def _tool_call_line(call: dict[str, Any]) -> str:
    tool = call.get("function") or call["custom"]
    arguments: Any = tool.get("arguments", tool.get("input")) or {}
    with suppress(ValueError, TypeError, RecursionError):
        arguments = json.loads(arguments)
    return json.dumps({"name": tool.get("name"), "arguments": arguments}, ensure_ascii=False)


def is_web_page(body: str) -> bool:
    return body.lstrip().startswith("<")


def _join_parts(parts: list[dict[str, str]], kind: str) -> str:
    """Join the content parts of one type. Reasoning, in its own parts and fields, is ignored."""
    return "".join(part[kind] for part in parts if part.get("type") == kind)


def _token_count(usage: object, name: str) -> int | None:
    count = usage.get(name) if isinstance(usage, dict) else None
    return count if isinstance(count, int) else None
