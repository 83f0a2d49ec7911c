"""One cassette: written by vcrpy, and read without it, which would take many times as long."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mothman_eval.core.request import Request
from mothman_eval.errors import ReplyError
from mothman_eval.storage import LFS_POINTER, ONLY_A_POINTER, shown

CASSETTE_FORMAT = 1
NOT_RECORDED = "no recorded reply"

_PREAMBLE_MARK = "{{preamble}}"
# The real address can hold a key or a private host name, and plays no part in replay.
_STORED_URI = "http://server.invalid/chat/completions"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Inside a quoted text YAML would take it for a part of the reply.
_CONFLICT = b"\n<<<<<<<"
# The layout that vcrpy writes. In a file that keeps to it, YAML needs to read only the reply.
_AS_WRITTEN = re.compile(
    rb"interactions:\n- request:\n(?: {4}.*+\n)++  response:\n    body:\n"
    rb"      string: (?P<body>['\"].*+\n(?: {8}.*+\n|\n)*+)    headers:\n(?: {4}.*+\n)++"
    rb"metadata:\n  format: 1\n  key: (?P<key>[0-9a-f]{64})\n  repeat: \d+\nversion: 1\n"
)


class Stored(NamedTuple):
    key: str
    response_body: str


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
    data = _read(path)
    with _named_if_damaged(path):
        if usual := _AS_WRITTEN.fullmatch(data):
            return Stored(usual["key"].decode(), _text(yaml.load(usual["body"], _LOADER)))
        cassette = _parsed(data, path)
        body = cassette["interactions"][0]["response"]["body"]["string"]
        return Stored(cassette["metadata"]["key"], _text(body))


def request_in(path: Path) -> Any:
    """The body that was sent, with a mark in place of the preamble."""
    with _named_if_damaged(path):
        return json.loads(_parsed(_read(path), path)["interactions"][0]["request"]["body"])


def question_in(path: Path) -> str:
    """As it was asked, with its choices."""
    with _named_if_damaged(path):
        return _text(request_in(path)["messages"][-1]["content"]).removeprefix(_PREAMBLE_MARK)


def damaged(path: Path, cause: str) -> ReplyError:
    remedy = "Restore it, or delete it and record again."
    return ReplyError(f"{shown(path)} is damaged: {cause}. {remedy}")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb", buffering=0) as file:
            return file.readall().replace(b"\r\n", b"\n")
    except (FileNotFoundError, NotADirectoryError):
        raise ReplyError(NOT_RECORDED) from None
    except OSError as error:
        raise damaged(path, error.strerror or str(error)) from error


def _parsed(data: bytes, path: Path) -> Any:
    if data.startswith(LFS_POINTER):
        raise ReplyError(f"the cassette {ONLY_A_POINTER}")  # with no path, it is said once for all
    if _CONFLICT in b"\n" + data:
        raise ReplyError(
            f"{shown(path)} has a merge conflict. Each side is a whole reply, so keep either one, "
            "as git checkout --ours does."
        )
    cassette = yaml.load(data, _LOADER)
    if int(cassette["metadata"]["format"]) > CASSETTE_FORMAT:
        raise ReplyError(f"{shown(path)} has a newer format. Upgrade mothman-eval.")
    return cassette


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("not text")
    return value


@contextmanager
def _named_if_damaged(path: Path) -> Iterator[None]:
    try:
        yield
    except (yaml.YAMLError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise damaged(path, "it is not a whole cassette") from error
