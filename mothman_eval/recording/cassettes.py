"""The cassette folder, with a file for each call.

Each `.yaml` file is a vcrpy cassette with one interaction, and the server's response as it came.
Its `metadata` has the format, the whole key, `latency`, `list_price` and any `batch`. The cassette
of a rejected question has format 2, the error as its response, and a `rejection`.

- Templates and functions use `MODEL/requests/CASE-KEY.yaml`. `KEY` is a hash of the endpoint, the
  body, the order of any schema's keys, the repeat, and how often the question has sent the same
  before. So a template and a function that send the same share their cassettes. A file names the
  prompt set that recorded it, and any `scorer` whose call it is.
- The paper's prompt uses `MODEL/SETUP/CASE-KEY.yaml`. `SETUP` is a hash of the model, the
  parameters, the system message and the text before the question, which `prompt.json` stores once
  and each request has as `{{preamble}}`. `KEY` is a hash of the setup, the question and the repeat.
  `SETUP` also covers the order of a schema's keys. A format 1 folder's does not, and answers only
  the order that it was recorded with.
- `.batches/ID.json` is a batch that is not collected yet: its ids, its calls and a hash of the
  server's address.

Where a case has no cassette under its own id, one with the same `KEY` serves. A name that is not
safe on every file system is simplified, and gets a hash. The Responses API counts as the parameter
`api`. CRLF line ends do no harm.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from mothman_eval.core import KEY_LENGTH, Call, Exchange, Reply, Setup, StoredTask, schema_texts
from mothman_eval.errors import NOT_RECORDED, MothmanError, ReplyError
from mothman_eval.recording import cassette_file
from mothman_eval.recording.completion import Response, parse_completion, reply_to
from mothman_eval.storage import check_writable, display_path, safe_name, write_atomically

PROMPT_FILE = "prompt.json"
REQUESTS_FOLDER = "requests"
_SETUP_LENGTH = 12
_SETUP_KEYS = ("format", "prompt_set", "model", "parameters")
_FILE_NAME = re.compile(rf"(.+)-[0-9a-f]{{{KEY_LENGTH}}}\.yaml")


@dataclass(frozen=True)
class Cassettes:
    folder: Path
    fallbacks: Sequence[Path] = ()
    """Read-only folders to search for the cassettes that `folder` lacks."""
    _listings: dict[Path, dict[str, list[Path]]] = field(default_factory=dict, compare=False)

    @property
    def _roots(self) -> list[Path]:
        return [self.folder, *self.fallbacks]

    def folder_of(self, setup: Setup) -> Path:
        return _setup_folder(self.folder, setup.model, setup.exact_digest)

    def stored_setup(self, digest: str) -> Setup | None:
        for pattern in (setup_folder_name(digest), "*"):  # for "*", see `_has_same_schemas`
            for _, setup in self.stored_setups(pattern):
                if digest in setup.digests:
                    return setup
        return None

    def stored_setups(self, name: str = "*") -> Iterator[tuple[Path, Setup]]:
        """Yield each folder and its setup. A damaged prompt.json is skipped, but still replays."""
        for folder in self._roots:
            for prompt_file in sorted(folder.glob(f"*/{name}/{PROMPT_FILE}")):
                if setup := _read_setup(prompt_file.parent):
                    yield prompt_file.parent, setup

    def recorded_names(self, setup: Setup) -> set[str]:
        """Return the safe names of the cases that have any cassette of this setup."""
        folders = (
            folder
            for folder, is_exact in self._folders(setup)
            if is_exact or getattr(_read_setup(folder), "exact_digest", None) == setup.exact_digest
        )
        return {name for folder in folders for name in recorded_files(folder).values()}

    def path_of(self, call: Call) -> Path:
        """Return the path to which a new recording of this call is written."""
        return self._folder_for(call) / _file_name(call.name, call.key)

    def _folder_for(self, call: Call) -> Path:
        is_whole = call.is_whole
        return _requests_folder(self.folder, call.model) if is_whole else self.folder_of(call.setup)

    def request_files(self) -> dict[Path, str]:
        """Map each cassette of a whole request, to any model, to the safe name of its case."""
        folders = (
            each for root in self._roots for each in sorted(root.glob(f"*/{REQUESTS_FOLDER}"))
        )
        return {path: name for each in folders for path, name in recorded_files(each).items()}

    def recorded_exchanges(self, key: str) -> Iterator[tuple[Exchange, Reply]]:
        """Yield each readable recording of the whole request that has this key."""
        for path in self._requests_by_key.get(key, ()):
            with suppress(ReplyError):
                stored = cassette_file.read_stored_call(path)
                reply = parse_completion(stored.response, stored.request.path, in_full=True)
                yield Exchange(key, stored.request.body, reply.text), reply

    @cached_property
    def _requests_by_key(self) -> dict[str, list[Path]]:
        return _by_key(self.request_files())

    def has(self, call: Call) -> bool:
        return bool((path := self._path_to_read(call)) and path.is_file())

    def replay(self, call: Call) -> Reply:
        if not (path := self._path_to_read(call)):
            raise ReplyError(NOT_RECORDED)
        stored = cassette_file.read_cassette(path)
        try:
            if stored.key != call.key:
                raise ReplyError("it answers another request")
            return reply_to(call, stored.response)
        except ReplyError as error:
            raise cassette_file.damaged(path, str(error)) from error

    def check_writable(self, calls: Iterable[Call]) -> None:
        """Check that each call's cassette can be saved, before any reply is paid for."""
        by_folder = defaultdict(list)
        for call in calls:
            by_folder[self._folder_for(call)].append(call)
        for folder in by_folder:
            check_writable(folder)
        paths = (self.path_of(c) for f, each in by_folder.items() if f.exists() for c in each)
        if taken := next(filter(Path.is_dir, paths), None):
            raise MothmanError(f"Cannot write {display_path(taken)}: it is a folder. Remove it.")

    def save(self, call: Call, response: Response) -> None:
        if not call.is_whole:
            _write_prompt_file(call.setup, self.folder_of(call.setup) / PROMPT_FILE)
        write_atomically(self.path_of(call), cassette_file.cassette_text(call, response))

    def _path_to_read(self, call: Call) -> Path | None:
        """Return the case's own cassette, or else one of the same request under another id."""
        folders = (
            [(_requests_folder(root, call.model), True) for root in self._roots]
            if call.is_whole
            else list(self._folders(call.setup))
        )
        for find in (_own_file, self._file_of_another_id):
            for folder, is_exact in folders:
                if (path := find(call, folder)) and (is_exact or _has_same_schemas(path, call)):
                    return path
        return None

    def _folders(self, setup: Setup) -> Iterator[tuple[Path, bool]]:
        """Yield each folder that may hold this setup's cassettes, and whether it holds no other."""
        for root in self._roots:
            yield _setup_folder(root, setup.model, setup.exact_digest), True
            if setup.digest != setup.exact_digest:
                yield _setup_folder(root, setup.model, setup.digest), False

    def _file_of_another_id(self, call: Call, folder: Path) -> Path | None:
        """Find a cassette under another id. Twin cases take one each, so no reply counts twice."""
        if folder not in self._listings:
            self._listings.setdefault(folder, _by_key(recorded_files(folder)))
        if not (files := self._listings[folder].get(call.key[:KEY_LENGTH])):
            return None
        own = {i: folder / _file_name(i, call.key) for i in call.twins or [call.name]}
        lacking = [case_id for case_id, path in own.items() if path not in files]
        spare = [path for path in files if path not in own.values()]
        return dict(zip(lacking, spare, strict=False)).get(call.name)


def recorded_files(folder: Path) -> dict[Path, str]:
    """Map each cassette in a setup's folder to the safe name of its case."""
    matches = ((path, _FILE_NAME.fullmatch(path.name)) for path in sorted(folder.glob("*.yaml")))
    return {path: match[1] for path, match in matches if match}


def case_name_of(path: Path) -> str:
    return path.stem[: -KEY_LENGTH - 1]


def key_of(path: Path) -> str:
    return path.stem[-KEY_LENGTH:]


def _by_key(paths: Iterable[Path]) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for path in paths:
        found[key_of(path)].append(path)
    return found


def setup_folder_name(digest: str) -> str:
    return safe_name(digest[:_SETUP_LENGTH])


def _own_file(call: Call, folder: Path) -> Path | None:
    path = folder / _file_name(call.name, call.key)
    return path if path.exists() else None


def _file_name(case_id: str, key: str) -> str:
    return f"{safe_name(case_id)}-{key[:KEY_LENGTH]}.yaml"


def _has_same_schemas(path: Path, call: Call) -> bool:
    """Check the order of a cassette's schema keys, since format 1 has one folder for all orders."""
    try:
        sent = cassette_file.request_in(path)
    except ReplyError:
        return True  # replaying it will report the damage
    return schema_texts(sent) == schema_texts(call.setup.parameters)


def _read_setup(folder: Path) -> Setup | None:
    """Read the setup of an earlier recording from its folder."""
    try:
        data = json.loads((folder / PROMPT_FILE).read_bytes())
        texts = {part: "".join(text) for part, text in data.items() if part not in _SETUP_KEYS}
        task = StoredTask(str(data["prompt_set"]), texts)
        setup = Setup(task, data["model"], data["parameters"])
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return setup if folder.name in map(setup_folder_name, setup.digests) else None


def _write_prompt_file(setup: Setup, path: Path) -> None:
    try:
        if not path.exists():
            text = json.dumps(_prompt_file_data(setup), indent=2, ensure_ascii=False)
            write_atomically(path, text + "\n")
    except MothmanError:
        # Another writer may have been first, and on Windows no rename replaces an open file.
        if not path.is_file():
            raise


def _prompt_file_data(setup: Setup) -> dict[str, Any]:
    parameters = dict(sorted(setup.parameters.items()))
    values = cassette_file.FIRST_FORMAT, setup.task.name, setup.model, parameters
    data = {**dict(zip(_SETUP_KEYS, values, strict=True)), **setup.task.prompt}
    # The preamble is stored as a list of lines, to be readable in a diff.
    return data | ({"preamble": setup.preamble.splitlines(True)} if "preamble" in data else {})


@lru_cache(maxsize=64)
def _setup_folder(folder: Path, model: str, digest: str) -> Path:
    return folder / safe_name(model) / setup_folder_name(digest)


@lru_cache(maxsize=64)
def _requests_folder(folder: Path, model: str) -> Path:
    return folder / safe_name(model) / REQUESTS_FOLDER
