"""Convert streams, and the responses of endpoints other than chat, to a chat completion's shape."""

import re
from collections.abc import Sequence
from typing import Any

from mothman_eval.core import CHAT_PATH, RESPONSES_PATH, TOKEN_LIMIT
from mothman_eval.errors import ReplyError
from mothman_eval.recording.completion import FAILED_PART_WAY, is_stream, parse_json_body

_DATA = re.compile(r"^data: ?([^\r\n]+)", re.MULTILINE)
_DONE = "[DONE]"
_BROKE_OFF = "the stream broke off"
_RESULT_KEYS = {"/embeddings": "data", "/moderations": "results"}


def as_chat_completion(body: str, path: str) -> dict[str, Any]:
    texts = _DATA.findall(body) if is_stream(body) else [body]
    events = [parse_json_body(text) for text in texts if text.strip() != _DONE]
    try:
        if any(each.get("error") or each.get("type") == "error" for each in events):
            raise ReplyError(FAILED_PART_WAY)
        if path in _RESULT_KEYS:
            return _completion(
                {}, "stop" if events[0][_RESULT_KEYS[path]] else "error", events[0].get("usage")
            )
        if path == RESPONSES_PATH:
            return _from_response(events[-1].get("response", events[-1]))
        return _from_chunks(events, path, is_done=len(texts) > len(events) or not is_stream(body))
    except (LookupError, TypeError, AttributeError) as error:
        raise ReplyError("the response holds no reply") from error


def _completion(message: dict[str, Any], finish_reason: str | None, usage: Any) -> dict[str, Any]:
    return {"choices": [{"message": message, "finish_reason": finish_reason}], "usage": usage}


def _from_chunks(chunks: Sequence[Any], path: str, is_done: bool) -> dict[str, Any]:
    choices = [c for each in chunks for c in each.get("choices") or () if not c.get("index")]
    finish_reason = next((c["finish_reason"] for c in choices if c.get("finish_reason")), None)
    if not (choices and (is_done or finish_reason)):
        raise ReplyError(_BROKE_OFF)
    deltas = [
        (c.get("delta") or {}) if path == CHAT_PATH else {"content": c["text"]} for c in choices
    ]
    tools: dict[int, dict[str, str]] = {}
    for call in (call for delta in deltas for call in delta.get("tool_calls") or ()):
        tool = tools.setdefault(call.get("index", 0), {"name": "", "arguments": ""})
        for key in tool:
            tool[key] += (call.get("function") or {}).get(key) or ""
    message: dict[str, Any] = {
        key: "".join(delta.get(key) or "" for delta in deltas) for key in ("content", "refusal")
    }
    message["tool_calls"] = [{"function": tool} for tool in tools.values()]
    return _completion(message, finish_reason, chunks[-1].get("usage"))


def _from_response(response: Any) -> dict[str, Any]:
    status = response.get("status") or "completed"
    if status not in ("completed", "incomplete") or "output" not in response:
        raise ReplyError(f"the response is {status}" if "output" in response else _BROKE_OFF)
    parts = [p for each in response["output"] if each["type"] == "message" for p in each["content"]]
    message = {
        "content": "".join(part.get("text") or "" for part in parts),
        "refusal": "".join(part.get("refusal") or "" for part in parts),
        "tool_calls": [
            {"function": each} for each in response["output"] if each["type"] == "function_call"
        ],
        "reasoning": any(
            each["type"] == "reasoning" and (each.get("content") or each.get("summary"))
            for each in response["output"]
        ),
    }
    usage = response.get("usage") or {}
    tokens = {
        "prompt_tokens": usage.get("input_tokens"),
        "completion_tokens": usage.get("output_tokens"),
        "total_tokens": usage.get("total_tokens"),
        "prompt_tokens_details": usage.get("input_tokens_details"),
    }
    usual = "stop" if status == "completed" else TOKEN_LIMIT
    reason = (response.get("incomplete_details") or {}).get("reason") or usual
    return _completion(message, reason, tokens)
