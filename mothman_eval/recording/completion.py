"""Read the reply in a server's response."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from mothman_eval.core import (
    CHAT_PATH,
    FILTERED,
    RESPONSES_PATH,
    TOKEN_LIMIT,
    Call,
    Receipt,
    Reply,
    is_filter,
    without_surrogates,
)
from mothman_eval.errors import ReplyError

FAILED_PART_WAY = "the server failed part of the way through"
_TOO_MANY_TOKENS = 10**12


class Response(NamedTuple):
    """What a server sent for a call, as a cassette keeps it."""

    body: str
    status: int = 200
    rejection: str = ""
    """For an error that is the question's own outcome: the finish reason that it stands for."""
    receipt: Receipt | None = None


def parse_completion(response: Response, path: str = CHAT_PATH, in_full: bool = False) -> Reply:
    """Return the reply in a body. Raise ReplyError for an error or web page sent as status 200.

    With `in_full`, the reply keeps the body, and its text has a JSON line for each tool call.
    """
    body, status, rejection, receipt = response
    kept = body if in_full else ""
    if rejection:
        return Reply("", rejection, 0, 0, rejection == FILTERED, kept, status, receipt=receipt)
    if path != CHAT_PATH or (in_full and is_stream(body)):
        from mothman_eval.recording.other_responses import as_chat_completion  # few need it

        data = as_chat_completion(body, path)
    else:
        data = parse_json_body(body)
    try:
        choice = data["choices"][0]
        finish_reason = choice.get("finish_reason")
        # A content filter may leave no message at all.
        message = (choice.get("message") or {}) if is_filter(finish_reason) else choice["message"]
        content, refusal = message.get("content"), message.get("refusal")
        if isinstance(parts := content, list):
            content, refusal = _join_parts(parts, "text"), refusal or _join_parts(parts, "refusal")
        tool_calls = map(_tool_call_line, message.get("tool_calls") or ()) if in_full else ()
        text = without_surrogates("\n".join(filter(None, (content or refusal, *tool_calls))))
    except (LookupError, TypeError, AttributeError) as error:
        raise ReplyError("the response holds no reply") from error
    if finish_reason == "error":
        raise ReplyError(FAILED_PART_WAY)
    usage = data.get("usage")
    return Reply(
        text,
        without_surrogates(finish_reason) if isinstance(finish_reason, str) else None,
        *_token_counts(usage),
        refused=bool(refusal),
        body=kept,
        cached_tokens=_count(usage, "prompt_tokens_details", "cached_tokens")
        or _count(usage, "prompt_cache_hit_tokens")
        or 0,
        cache_write_tokens=_count(usage, "prompt_tokens_details", "cache_write_tokens") or 0,
        has_reasoning=bool(message.get("reasoning") or message.get("reasoning_content")),
        receipt=receipt,
        answered_by=model if isinstance(model := data.get("model"), str) else None,
    )


def reply_to(call: Call, response: Response) -> Reply:
    reply = parse_completion(response, call.path, call.is_whole)
    # llama.cpp's Responses API calls a reply complete even where the token limit has ended it.
    limit = call.body.get("max_output_tokens") if call.path == RESPONSES_PATH else None
    is_cut = type(limit) is int and (reply.completion_tokens or 0) >= limit
    return (
        replace(reply, finish_reason=TOKEN_LIMIT)
        if is_cut and reply.finish_reason == "stop"
        else reply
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


def _token_counts(usage: object) -> tuple[int | None, int | None]:
    """Count the prompt's tokens and the reply's. Some servers show thinking only in the total."""
    prompt, reply = _count(usage, "prompt_tokens"), _count(usage, "completion_tokens")
    if prompt is not None and (total := _count(usage, "total_tokens")) is not None:
        reply = max(reply or 0, total - prompt)
    return prompt, reply


def _count(usage: object, *keys: str) -> int | None:
    for key in keys:
        usage = usage.get(key) if isinstance(usage, dict) else None
    return usage if isinstance(usage, int) and 0 <= usage < _TOO_MANY_TOKENS else None
