"""One cassette: written by vcrpy, and read without it, which would take many times as long."""

import json
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mothman_eval.core.request import Request
from mothman_eval.errors import ReplyError
from mothman_eval.storage import shown

CASSETTE_FORMAT = 1
NOT_RECORDED = "no recorded reply"

_PREAMBLE_MARK = "{{preamble}}"
# The real address can hold a key or a private host name, and plays no part in replay.
_STORED_URI = "http://server.invalid/chat/completions"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Inside a quoted text YAML would take it for a part of the reply.
_CONFLICT = b"\n<<<<<<<"


class Stored(NamedTuple):
    key: str
    request_body: str
    response_body: str

    @property
    def question_text(self) -> str:
        message: str = json.loads(self.request_body)["messages"][-1]["content"]
        return message.removeprefix(_PREAMBLE_MARK)


def cassette_text(request: Request, response_body: str) -> str:
    """Of all the headers, only the content type is kept."""
    from vcr.request import Request as VcrRequest
    from vcr.serialize import serialize
    from vcr.serializers import yamlserializer

    headers = {"content-type": ["application/json"]}
    body = json.dumps(request.setup.body(_PREAMBLE_MARK + request.question_text))
    response = {"status": {"code": 200, "message": "OK"}, "body": {"string": response_body}}
    cassette = {
        "requests": [VcrRequest("POST", _STORED_URI, body, headers)],
        "responses": [{**response, "headers": headers}],
        "metadata": {"format": CASSETTE_FORMAT, "key": request.key, "repeat": request.repeat},
    }
    return str(serialize(cassette, yamlserializer))


def read_cassette(path: Path) -> Stored:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise ReplyError(NOT_RECORDED) from None
    except OSError as error:
        raise damaged(path, error.strerror or str(error)) from error
    if _CONFLICT in b"\n" + data:
        raise ReplyError(
            f"{shown(path)} has a merge conflict. Each side is a whole reply, so keep either one, "
            "as git checkout --ours does."
        )
    try:
        # Building Python values from the nodes would take as long again.
        top = yaml.compose(data, Loader=_LOADER)
        if int(_text(top, "metadata", "format")) > CASSETTE_FORMAT:
            raise ReplyError(f"{shown(path)} has a newer format. Upgrade mothman-eval.")
        (call,) = _node(top, "interactions").value
        bodies = _text(call, "request", "body"), _text(call, "response", "body", "string")
        return Stored(_text(top, "metadata", "key"), *bodies)
    except (yaml.YAMLError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise damaged(path, "it is not a whole cassette") from error


def damaged(path: Path, cause: str) -> ReplyError:
    remedy = "Restore it, or delete it and record again."
    return ReplyError(f"{shown(path)} is damaged: {cause}. {remedy}")


def _node(node: Any, *keys: str) -> Any:
    for key in keys:
        (node,) = [value for name, value in node.value if name.value == key]
    return node


def _text(node: Any, *keys: str) -> str:
    if not isinstance(text := _node(node, *keys).value, str):
        raise TypeError(f"{keys[-1]} is not text")
    return text
