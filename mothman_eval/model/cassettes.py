"""The folder of cassettes: one a request, at MODEL/SETUP/CASE-KEY.yaml beside a prompt.json."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Reply, Request, Setup
from mothman_eval.errors import ReplyError
from mothman_eval.model.cassette_file import CASSETTE_FORMAT, cassette_text, damaged, read_cassette
from mothman_eval.model.completion import parse_completion
from mothman_eval.storage import safe_name, write_atomically

PROMPT_FILE = "prompt.json"
KEY_LENGTH = 16

_SETUP_LENGTH = 12
_FILE_NAME = re.compile(rf"(.+)-[0-9a-f]{{{KEY_LENGTH}}}\.yaml")


@dataclass(frozen=True)
class Cassettes:
    folder: Path
    bundled: Path | None = None
    """Read for what the folder lacks, and never written."""

    @property
    def _read_from(self) -> list[Path]:
        return [self.folder, *filter(None, [self.bundled])]

    def folder_of(self, setup: Setup) -> Path:
        return _setup_folder(self.folder, setup.model, setup.digest)

    def stored_setup(self, model: str, digest: str, first_label: str) -> Setup | None:
        found = (_setup_in(_setup_folder(f, model, digest), first_label) for f in self._read_from)
        return next((setup for setup in found if setup and setup.digest == digest), None)

    def stored_setups(self) -> Iterator[tuple[Path, Setup]]:
        """With their folders. One whose prompt.json is damaged is left out, and still replays."""
        for folder in self._read_from:
            for shared in sorted(folder.glob(f"*/*/{PROMPT_FILE}")):
                if setup := _setup_in(shared.parent):
                    yield shared.parent, setup

    def recorded_names(self, setup: Setup) -> set[str]:
        """The safe names of the cases that have any cassette of this setup."""
        folders = (_setup_folder(each, setup.model, setup.digest) for each in self._read_from)
        return {name for folder in folders for name in recorded_files(folder).values()}

    def path_of(self, request: Request) -> Path:
        name = f"{safe_name(request.case.id)}-{request.key[:KEY_LENGTH]}.yaml"
        return self.folder_of(request.setup) / name

    def has(self, request: Request) -> bool:
        return self._path_to_read(request).is_file()

    def replay(self, request: Request) -> Reply:
        path = self._path_to_read(request)
        stored = read_cassette(path)
        try:
            if stored.key != request.key:
                raise ReplyError("it answers another request")
            return parse_completion(stored.response_body)
        except ReplyError as error:
            raise damaged(path, str(error)) from error

    def save(self, request: Request, response_body: str) -> None:
        shared = self.folder_of(request.setup) / PROMPT_FILE
        if not shared.exists():
            text = json.dumps(_shared_data(request.setup), indent=2, ensure_ascii=False)
            write_atomically(shared, text + "\n")
        write_atomically(self.path_of(request), cassette_text(request, response_body))

    def _path_to_read(self, request: Request) -> Path:
        own = self.path_of(request)
        return (
            Cassettes(self.bundled).path_of(request) if self.bundled and not own.exists() else own
        )


def _setup_in(folder: Path, first_label: str = "0") -> Setup | None:
    """One that builds the requests of an earlier recording. Its examples are plain text."""
    try:
        data = json.loads((folder / PROMPT_FILE).read_bytes())
        text = "".join(data["preamble"]).removesuffix("\n\n")
        prompt_set = PromptSet(str(data["prompt_set"]), "", data["system"], text, first_label)
        setup = Setup(prompt_set, data["model"], data["parameters"])
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return setup if setup.digest[:_SETUP_LENGTH] == folder.name else None


def recorded_files(folder: Path) -> dict[Path, str]:
    """The cassettes of one setup, each with the safe name of its case."""
    matches = ((path, _FILE_NAME.fullmatch(path.name)) for path in sorted(folder.glob("*.yaml")))
    return {path: match[1] for path, match in matches if match}


def _shared_data(setup: Setup) -> dict[str, Any]:
    return {
        "format": CASSETTE_FORMAT,
        "prompt_set": setup.prompt_set.name,
        "model": setup.model,
        "parameters": dict(sorted(setup.parameters.items())),
        "system": setup.prompt_set.system,
        "preamble": setup.prompt_set.preamble.splitlines(keepends=True),
    }


@lru_cache(maxsize=64)
def _setup_folder(folder: Path, model: str, digest: str) -> Path:
    return folder / safe_name(model) / safe_name(digest[:_SETUP_LENGTH])
