"""Write a cassette with vcrpy, and read one without it, which is many times faster."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from mothman_eval.core import Call, Receipt, Request
from mothman_eval.errors import NOT_RECORDED, ReplyError
from mothman_eval.recording.completion import Response, content_type_of
from mothman_eval.storage import LFS_POINTER, ONLY_A_POINTER, display_path, safe_name

CASSETTE_FORMAT = 2
# Earlier releases can read any cassette but that of a rejection, so the others keep this format.
FIRST_FORMAT = 1
_JUDGE = "judge"
_PREAMBLE_MARK = "{{preamble}}"
# The real address can hold a key or a private host name, and plays no part in replay.
_STORED_HOST = "http://server.invalid"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# Checked for separately, since inside a quoted string YAML would read it as part of the reply.
_CONFLICT = b"\n<<<<<<<"
# The layout that vcrpy writes. In a file that matches, only the reply needs parsing as YAML.
_VCR_LAYOUT = re.compile(
    rb"interactions:\n- request:\n(?: {4}.*+\n)++  response:\n    body:\n"
    rb"      string: (?P<body>['\"].*+\n(?: {8}.*+\n|\n)*+)    headers:\n(?: {4}.*+\n)++"
    rb"metadata:\n(?P<batch>  batch: true\n)?  format: 1\n  key: (?P<key>[0-9a-f]{64})\n"
    rb"(?:  latency: (?P<latency>[\d.]++)\n)?(?:  list_price: (?P<price>[\d.e-]++|null)\n)?"
    rb"(?:  prompt_set: .*+\n)?  repeat: \d+\n(?:  scorer: true\n)?version: 1\n"
)
_RECEIPT_GROUPS = "latency", "price", "batch"


class StoredResponse(NamedTuple):
    key: str
    response: Response


class StoredCall(NamedTuple):
    """All that the cassette of a whole request holds."""

    request: Request
    response: Response
    prompt_set: str
    repeat: int
    is_by_scorer: bool
    is_by_judge: bool


def cassette_text(call: Call, response: Response) -> str:
    """Return the YAML of a call's cassette. The only header that it keeps is the content type."""
    from vcr.request import Request as HttpRequest
    from vcr.serialize import serialize
    from vcr.serializers import yamlserializer

    headers = {"content-type": ["application/json"]}
    body = json.dumps(call.body_with(_PREAMBLE_MARK))
    answer = {
        "status": {"code": response.status, "message": "OK" if response.status == 200 else ""},
        "body": {"string": response.body},
        "headers": {"content-type": [content_type_of(response.body)]},
    }
    cassette = {
        "requests": [HttpRequest("POST", _STORED_HOST + call.path, body, headers)],
        "responses": [answer],
        "metadata": _metadata(call, response),
    }
    return str(serialize(cassette, yamlserializer))


def _metadata(call: Call, response: Response) -> dict[str, Any]:
    receipt = response.receipt
    optional = {
        "scorer": _JUDGE if call.is_by_judge else call.is_by_scorer or None,
        "prompt_set": safe_name(call.setup.task.name) if call.is_whole else None,
        "rejection": response.rejection or None,
        "latency": receipt and receipt.seconds,
        "batch": (receipt and receipt.is_batch) or None,
    }
    return {
        "format": CASSETTE_FORMAT if response.rejection else FIRST_FORMAT,
        "key": call.key,
        "repeat": call.repeat,
        **({"list_price": receipt.list_price} if receipt else {}),
        **{key: value for key, value in optional.items() if value is not None},
    }


def read_cassette(path: Path) -> StoredResponse:
    data = _read(path)
    with _reporting_damage(path):
        if match := _VCR_LAYOUT.fullmatch(data):
            body = _require_text(getattr(_LOADER(match["body"]).get_single_node(), "value", None))
            receipt = _receipt(*(m.decode() if m else None for m in match.group(*_RECEIPT_GROUPS)))
            return StoredResponse(match["key"].decode(), Response(body, receipt=receipt))
        cassette = _parse(data, path)
        return StoredResponse(cassette["metadata"]["key"], _response_in(cassette))


def _response_in(cassette: Any) -> Response:
    response, metadata = cassette["interactions"][0]["response"], cassette["metadata"]
    rejection = _require_text(metadata.get("rejection", ""))
    return Response(
        _require_text(response["body"]["string"]),
        int(response["status"]["code"]) if rejection else 200,
        rejection,
        _receipt(*map(metadata.get, ("latency", "list_price", "batch"))),
    )


def _receipt(latency: str | None, price: str | None, batch: str | None) -> Receipt | None:
    return None if price is None else Receipt(_amount(latency), _amount(price), bool(batch))


def _amount(text: str | None) -> float | None:
    if text is None or text == "null":
        return None
    if not 0 <= float(text) < math.inf:
        raise ValueError("not an amount")
    return float(text)


def request_in(path: Path) -> Any:
    """Return the request body that a cassette holds, with a placeholder for the preamble."""
    with _reporting_damage(path):
        return json.loads(_parse(_read(path), path)["interactions"][0]["request"]["body"])


def read_stored_call(path: Path) -> StoredCall:
    with _reporting_damage(path):
        cassette = _parse(_read(path), path)
        sent, metadata = cassette["interactions"][0]["request"], cassette["metadata"]
        request = Request(dict(json.loads(sent["body"])), sent["uri"].removeprefix(_STORED_HOST))
        origin = metadata.get("prompt_set", ""), int(metadata["repeat"]), "scorer" in metadata
        return StoredCall(
            request, _response_in(cassette), *origin, metadata.get("scorer") == _JUDGE
        )


def question_in(path: Path) -> str:
    """Return the last message of a cassette's request, without the preamble."""
    with _reporting_damage(path):
        request = request_in(path)
        content = (request["messages"] if "messages" in request else request["input"])[-1][
            "content"
        ]
        return _require_text(content).removeprefix(_PREAMBLE_MARK)


def damaged(path: Path, cause: str) -> ReplyError:
    remedy = "Restore it, or delete it and record again."
    return ReplyError(f"{display_path(path)} is damaged: {cause}. {remedy}")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb", buffering=0) as file:
            return file.readall().replace(b"\r\n", b"\n")
    except (FileNotFoundError, NotADirectoryError):
        raise ReplyError(NOT_RECORDED) from None
    except OSError as error:
        raise damaged(path, error.strerror or str(error)) from error


def _parse(data: bytes, path: Path) -> Any:
    if data.startswith(LFS_POINTER):
        raise ReplyError(f"the cassette {ONLY_A_POINTER}")  # no path, so it is reported only once
    if _CONFLICT in b"\n" + data:
        raise ReplyError(
            f"{display_path(path)} has a merge conflict. Each side is a whole reply, so keep "
            "either one, as git checkout --ours does."
        )
    cassette = yaml.load(data, _LOADER)
    if int(cassette["metadata"]["format"]) > CASSETTE_FORMAT:
        raise ReplyError(f"{display_path(path)} has a newer format. Upgrade mothman-eval.")
    return cassette


def _require_text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("not text")
    return value


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (yaml.YAMLError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise damaged(path, "it is not a whole cassette") from error
