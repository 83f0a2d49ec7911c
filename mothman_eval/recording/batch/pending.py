"""The file that remembers a batch from before it is submitted until its replies are saved.

It holds the whole calls, so that a reply that was paid for is saved even if its prompt has changed.
"""

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mothman_eval.core import Call, Setup, StoredTask
from mothman_eval.errors import MothmanError
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.storage import display_path, file_error, write_atomically

BATCH_FORMAT = 1
BATCHES_FOLDER = ".batches"


@dataclass
class PendingBatch:
    path: Path
    calls: Sequence[Call]
    """All are for one model and one API."""
    server: str
    """A hash of the server's address."""
    replaces: bool
    """Whether its replies are to replace any that are recorded."""
    file_id: str = ""
    """Saved before the batch is created, so that the batch can be found by it."""
    batch_id: str = ""

    @classmethod
    def of(
        cls, calls: Sequence[Call], cassettes: Cassettes, server: str, replaces: bool
    ) -> "PendingBatch":
        path = cassettes.folder / BATCHES_FOLDER / f"{os.urandom(8).hex()}.json"
        return cls(path, calls, server, replaces)

    @property
    def by_custom_id(self) -> dict[str, Call]:
        return {f"{number}-{call.key[:16]}": call for number, call in enumerate(self.calls)}

    def save(self) -> None:
        setups = {id(call.setup): call.setup for call in self.calls}
        numbers = {key: number for number, key in enumerate(setups)}
        data = {
            "format": BATCH_FORMAT,
            "server": self.server,
            "replaces": self.replaces,
            "file_id": self.file_id,
            "batch_id": self.batch_id,
            "setups": list(map(_setup_data, setups.values())),
            "calls": [
                {
                    "setup": numbers[id(c.setup)],
                    "name": c.name,
                    "prompt": c.prompt,
                    "repeat": c.repeat,
                }
                | {"twins": c.twins, "is_by_scorer": c.is_by_scorer}
                for c in self.calls
            ],
        }
        write_atomically(self.path, json.dumps(data) + "\n")

    def remove(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise file_error("remove", self.path, error) from error


def pending_batches(cassettes: Cassettes) -> list[PendingBatch]:
    return list(map(_load, sorted((cassettes.folder / BATCHES_FOLDER).glob("[!.]*.json"))))


def pending_note(calls: Iterable[Call], cassettes: Cassettes) -> str:
    """Say so if any of these calls is in a batch already."""
    try:
        ids = {call.id for batch in pending_batches(cassettes) for call in batch.calls}
    except MothmanError as error:
        return str(error)
    count = len(ids.intersection(call.id for call in calls))
    return f"A batch has {count:,} of those calls already. --mothman-batch collects it." * bool(
        count
    )


def _setup_data(setup: Setup) -> dict[str, Any]:
    task = {"prompt_set": setup.task.name, "prompt": dict(setup.task.prompt)}
    return {**task, "model": setup.model, "parameters": dict(setup.parameters)}


def _load(path: Path) -> PendingBatch:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > BATCH_FORMAT:
            raise MothmanError(f"{display_path(path)} has a newer format. Upgrade mothman-eval.")
        setups = [
            Setup(StoredTask(each["prompt_set"], each["prompt"]), each["model"], each["parameters"])
            for each in data["setups"]
        ]
        calls = [
            Call(**each | {"setup": setups[each["setup"]], "twins": tuple(each["twins"])})
            for each in data["calls"]
        ]
        if not (calls and all(call.key for call in calls)):
            raise ValueError("it has no calls")
        ids = str(data["file_id"]), str(data["batch_id"])
        return PendingBatch(path, calls, str(data["server"]), bool(data["replaces"]), *ids)
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise MothmanError(
            f"{display_path(path)} is damaged, and stands for a batch that may be paid for. "
            "Restore it, or give that batch up by deleting it."
        ) from error
