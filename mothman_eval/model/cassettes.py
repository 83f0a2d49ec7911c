"""The folder of cassettes: one a request, at MODEL/SETUP/CASE-KEY.yaml beside a prompt.json."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Reply, Request, Setup, schema_texts
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.model.cassette_file import (
    CASSETTE_FORMAT,
    cassette_text,
    damaged,
    read_cassette,
    request_in,
)
from mothman_eval.model.completion import parse_completion
from mothman_eval.storage import check_writable, safe_name, shown, write_atomically

PROMPT_FILE = "prompt.json"
KEY_LENGTH = 16

_SETUP_LENGTH = 12
_FILE_NAME = re.compile(rf"(.+)-[0-9a-f]{{{KEY_LENGTH}}}\.yaml")


@dataclass(frozen=True)
class Cassettes:
    folder: Path
    fallbacks: Sequence[Path] = ()
    """Read for what the folder lacks, and never written."""
    _listings: dict[Path, dict[str, list[Path]]] = field(default_factory=dict, compare=False)

    @property
    def _read_from(self) -> list[Path]:
        return [self.folder, *self.fallbacks]

    def folder_of(self, setup: Setup) -> Path:
        return _setup_folder(self.folder, setup.model, setup.exact_digest)

    def stored_setup(self, digest: str, first_label: str) -> Setup | None:
        for pattern in (setup_folder_name(digest), "*"):  # see `_is_in_order` for the second
            for _, setup in self.stored_setups(pattern, first_label):
                if digest in setup.digests:
                    return setup
        return None

    def stored_setups(
        self, name: str = "*", first_label: str = "0"
    ) -> Iterator[tuple[Path, Setup]]:
        """With their folders. One whose prompt.json is damaged is left out, and still replays."""
        for folder in self._read_from:
            for shared in sorted(folder.glob(f"*/{name}/{PROMPT_FILE}")):
                if setup := _setup_in(shared.parent, first_label):
                    yield shared.parent, setup

    def recorded_names(self, setup: Setup) -> set[str]:
        """The safe names of the cases that have any cassette of this setup."""
        folders = (
            folder
            for folder, is_exact in self._folders(setup)
            if is_exact or getattr(_setup_in(folder), "exact_digest", None) == setup.exact_digest
        )
        return {name for folder in folders for name in recorded_files(folder).values()}

    def path_of(self, request: Request) -> Path:
        """Where a new recording of this request is written."""
        return self.folder_of(request.setup) / _file_name(request.case.id, request.key)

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

    def check_writable(self, requests: Iterable[Request]) -> None:
        """Find out, before any reply is paid for, that each can be saved."""
        paths = list(map(self.path_of, requests))
        for folder in dict.fromkeys(path.parent for path in paths):
            check_writable(folder)
        if taken := next(filter(Path.is_dir, paths), None):
            raise MothmanError(f"Cannot write {shown(taken)}: it is a folder. Remove it.")

    def save(self, request: Request, response_body: str) -> None:
        shared = self.folder_of(request.setup) / PROMPT_FILE
        if not shared.exists():
            text = json.dumps(_shared_data(request.setup), indent=2, ensure_ascii=False)
            write_atomically(shared, text + "\n")
        write_atomically(self.path_of(request), cassette_text(request, response_body))

    def _path_to_read(self, request: Request) -> Path:
        """The case's own cassette, or else one of the same request under another id."""
        for find in (_own_file, self._file_of_another_id):
            for folder, is_exact in self._folders(request.setup):
                if (path := find(request, folder)) and (is_exact or _is_in_order(path, request)):
                    return path
        return self.path_of(request)

    def _folders(self, setup: Setup) -> Iterator[tuple[Path, bool]]:
        """Those that may hold this setup's cassettes, each with whether it holds no others."""
        for root in self._read_from:
            yield _setup_folder(root, setup.model, setup.exact_digest), True
            if setup.digest != setup.exact_digest:
                yield _setup_folder(root, setup.model, setup.digest), False

    def _file_of_another_id(self, request: Request, folder: Path) -> Path | None:
        """Cases with one text take the spare cassettes in turn, so that no reply counts twice."""
        if folder not in self._listings:
            by_key = defaultdict(list)
            for path in recorded_files(folder):
                by_key[path.stem[-KEY_LENGTH:]].append(path)
            self._listings[folder] = by_key
        if not (files := self._listings[folder].get(request.key[:KEY_LENGTH])):
            return None
        own = {i: folder / _file_name(i, request.key) for i in request.twins or [request.case.id]}
        lacking = [case_id for case_id, path in own.items() if path not in files]
        spare = [path for path in files if path not in own.values()]
        return dict(zip(lacking, spare, strict=False)).get(request.case.id)


def _own_file(request: Request, folder: Path) -> Path | None:
    path = folder / _file_name(request.case.id, request.key)
    return path if path.exists() else None


def _file_name(case_id: str, key: str) -> str:
    return f"{safe_name(case_id)}-{key[:KEY_LENGTH]}.yaml"


def _is_in_order(path: Path, request: Request) -> bool:
    """Format 1 has one folder for every order of a schema's keys, so the cassette must tell."""
    try:
        sent = request_in(path)
    except ReplyError:
        return True  # a replay names what is wrong with it
    return schema_texts(sent) == schema_texts(request.setup.parameters)


def _setup_in(folder: Path, first_label: str = "0") -> Setup | None:
    """One that builds the requests of an earlier recording. Its examples are plain text."""
    try:
        data = json.loads((folder / PROMPT_FILE).read_bytes())
        text = "".join(data["preamble"]).removesuffix("\n\n")
        prompt_set = PromptSet(str(data["prompt_set"]), "", data["system"], text, first_label)
        setup = Setup(prompt_set, data["model"], data["parameters"])
    except (OSError, ValueError, LookupError, TypeError):
        return None
    names = map(setup_folder_name, setup.digests)
    return setup if folder.name in names else None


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


def setup_folder_name(digest: str) -> str:
    return safe_name(digest[:_SETUP_LENGTH])


@lru_cache(maxsize=64)
def _setup_folder(folder: Path, model: str, digest: str) -> Path:
    return folder / safe_name(model) / setup_folder_name(digest)
