"""Convert a request for a chat completion to one for the Responses API.

Cassettes are found by the result, so the conversion can never change.

`max_tokens`, `max_completion_tokens`, `response_format`, `tools`, `tool_choice`, `reasoning_effort`
and `verbosity` are converted, and any other parameter is sent as it is. `store` is false unless you
set it. llama.cpp calls a reply complete when the token limit has ended it, so a reply that fills
`max_output_tokens` counts as cut off.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from mothman_eval.core.call import USES_RESPONSES

# Each chat parameter that has another place, given as a path of keys.
_MOVED = {
    "max_tokens": ("max_output_tokens",),
    "max_completion_tokens": ("max_output_tokens",),
    "reasoning_effort": ("reasoning", "effort"),
    "verbosity": ("text", "verbosity"),
    "response_format": ("text", "format"),
}


def responses_body(chat: Mapping[str, Any]) -> dict[str, Any]:
    """Convert a body. A parameter that is already in the form of the Responses API stays."""
    items = [item for message in chat["messages"] for item in _input_items(message)]
    # The server would otherwise keep each prompt and reply, which chat completions do not.
    body: dict[str, Any] = {"model": chat["model"], "input": items, "store": False}
    body |= {k: v for k, v in chat.items() if k not in ("messages", *USES_RESPONSES, *_MOVED)}
    for name in (name for name in _MOVED if name in chat):
        key, *inner = _MOVED[name]
        value, others = _flattened(chat[name]), body.get(key)
        body[key] = (
            {**(others if type(others) is dict else {}), inner[0]: value} if inner else value
        )
    if isinstance(body.get("tools"), list):
        body["tools"] = list(map(_tool, body["tools"]))
    if "tool_choice" in body:
        body["tool_choice"] = _flattened(body["tool_choice"])
    return body


def _flattened(value: Any) -> Any:
    """Turn {type: T, T: {...}} into {type: T, ...}."""
    inner = value.get(str(value.get("type"))) if isinstance(value, Mapping) else None
    return {"type": value["type"], **inner} if isinstance(inner, Mapping) else value


def _tool(tool: Any) -> Any:
    if isinstance(tool, Mapping) and "function" in tool:
        # Chat completions are strict only if asked, and the Responses API unless told otherwise.
        return {"strict": False, **_flattened({"type": "function", **tool})}
    return _flattened(tool)


def _input_items(message: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    role, content = message["role"], message.get("content")
    if isinstance(content, list):
        content = [_content_part(part, role) for part in content]
    if role == "tool":
        call_id = message.get("tool_call_id")
        yield {"type": "function_call_output", "call_id": call_id, "output": content}
    elif content or not message.get("tool_calls"):
        yield {"type": "message", "role": role, "content": content}  # llama.cpp needs the type
    for call in message.get("tool_calls") or ():
        yield {"type": "function_call", "call_id": call.get("id"), **call.get("function", {})}


def _content_part(part: Any, role: str) -> Any:
    match part:
        case {"type": "text", "text": text}:
            return {"type": "output_text" if role == "assistant" else "input_text", "text": text}
        case {"type": "image_url", "image_url": {"url": url, **rest}}:
            return {"type": "input_image", "image_url": url, "detail": "auto", **rest}
        case {"type": "file", "file": {**file}}:
            return {"type": "input_file", **file}
    return part
