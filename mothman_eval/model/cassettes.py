"""One vcrpy cassette a request, at MODEL/SETUP/CASE-KEY.yaml beside a shared prompt.json.

Replay reads the files directly. Going through vcrpy and the SDK would take many times as long.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Reply, Request, Setup
from mothman_eval.errors import ReplyError
from mothman_eval.model.completion import parse_completion
from mothman_eval.storage import safe_name, shown, write_atomically

CASSETTE_FORMAT = 1
PROMPT_FILE = "prompt.json"
KEY_LENGTH = 16
NOT_RECORDED = "no recorded reply"

_SETUP_LENGTH = 12
_PREAMBLE_MARK = "{{preamble}}"
# The real address can hold a key or a private host name, and plays no part in replay.
_STORED_URI = "http://server.invalid/chat/completions"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Cassettes:
    folder: Path

    def folder_of(self, setup: Setup) -> Path:
        return self._folder(setup.model, setup.digest)

    def stored_setup(self, model: str, digest: str, first_label: str) -> Setup | None:
        """One that builds the requests of an earlier recording. Its examples are plain text."""
        try:
            data = json.loads((self._folder(model, digest) / PROMPT_FILE).read_bytes())
            text = "".join(data["preamble"]).removesuffix("\n\n")
            prompt_set = PromptSet(data["prompt_set"], "", data["system"], text, first_label)
            setup = Setup(prompt_set, model, data["parameters"])
        except (OSError, ValueError, LookupError, TypeError):
            return None
        return setup if setup.digest == digest else None

    def _folder(self, model: str, digest: str) -> Path:
        return self.folder / safe_name(model) / safe_name(digest[:_SETUP_LENGTH])

    def path_of(self, request: Request) -> Path:
        name = f"{safe_name(request.case.id)}-{request.key[:KEY_LENGTH]}.yaml"
        return self.folder_of(request.setup) / name

    def has(self, request: Request) -> bool:
        return self.path_of(request).is_file()

    def replay(self, request: Request) -> Reply:
        path = self.path_of(request)
        if not path.is_file():
            raise ReplyError(NOT_RECORDED)
        with _reading(path):
            cassette = yaml.load(path.read_bytes(), Loader=_LOADER)
            is_newer = cassette["metadata"]["format"] > CASSETTE_FORMAT
            if not is_newer:
                if cassette["metadata"]["key"] != request.key:
                    raise ReplyError("it answers another request")
                return parse_completion(cassette["interactions"][0]["response"]["body"]["string"])
        raise ReplyError(f"{shown(path)} has a newer format. Upgrade mothman-eval.")

    def save(self, request: Request, response: Mapping[str, Any]) -> None:
        """Store a response in vcrpy's form. Of its headers, only the content type is kept."""
        from vcr.request import Request as VcrRequest
        from vcr.serialize import serialize
        from vcr.serializers import yamlserializer

        headers = {"content-type": ["application/json"]}
        body = json.dumps(request.setup.body(_PREAMBLE_MARK + request.question_text))
        cassette = {
            "requests": [VcrRequest("POST", _STORED_URI, body, headers)],
            "responses": [{**response, "headers": headers}],
            "metadata": {"format": CASSETTE_FORMAT, "key": request.key, "repeat": request.repeat},
        }
        shared = self.folder_of(request.setup) / PROMPT_FILE
        if not shared.exists():
            text = json.dumps(shared_data(request.setup), indent=2, ensure_ascii=False)
            write_atomically(shared, text + "\n")
        write_atomically(self.path_of(request), serialize(cassette, yamlserializer))


def shared_data(setup: Setup) -> dict[str, Any]:
    return {
        "format": CASSETTE_FORMAT,
        "prompt_set": setup.prompt_set.name,
        "model": setup.model,
        "parameters": dict(sorted(setup.parameters.items())),
        "system": setup.prompt_set.system,
        "preamble": setup.prompt_set.preamble.splitlines(keepends=True),
    }


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (ReplyError, OSError, yaml.YAMLError, LookupError, TypeError) as error:
        cause = error if isinstance(error, ReplyError | OSError) else "it is not a whole cassette"
        raise ReplyError(
            f"{shown(path)} is damaged: {cause}. Restore it, or delete it and record again."
        ) from error
