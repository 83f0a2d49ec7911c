"""Why requests have no cassette: what differs from the nearest recording."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mothman_eval.core.change import Change, parameters_text
from mothman_eval.core.request import Request
from mothman_eval.model.cassettes import KEY_LENGTH, PROMPT_FILE, Cassettes, shared_data
from mothman_eval.storage import safe_name

_PARTS = ("model", "parameters", "system", "preamble")


@dataclass(frozen=True)
class Misses:
    prompt_set: str
    count: int
    changes: Sequence[Change] = ()
    changed_questions: Sequence[str] = ()
    unrecorded_questions: Sequence[str] = ()
    unrecorded_samples: Sequence[str] = ()
    """Recorded, but not in this repeat or this order of choices."""


def explain_misses(requests: Sequence[Request], cassettes: Cassettes) -> Misses:
    """The requests share one setup."""
    setup = requests[0].setup
    name = setup.prompt_set.name
    missed = dict.fromkeys(request.case.id for request in requests)
    if recorded := _recorded_names(cassettes.folder_of(setup)):
        known = [each for each in missed if safe_name(each) in recorded]
        plain = {each.case.id for each in requests if not (each.repeat or each.order)}
        return Misses(
            name,
            len(missed),
            changed_questions=[each for each in known if each in plain],
            unrecorded_questions=[each for each in missed if safe_name(each) not in recorded],
            unrecorded_samples=[each for each in known if each not in plain],
        )
    wanted = shared_data(setup)
    names = set(map(safe_name, missed))
    candidates = [
        [Change(p, _text(old[p]), _text(wanted[p])) for p in _PARTS if old[p] != wanted[p]]
        for old in _earlier_setups(cassettes.folder, wanted, names)
    ]
    return Misses(name, len(missed), min(candidates, key=_distance, default=()))


def _recorded_names(folder: Path) -> set[str]:
    return {path.stem[: -KEY_LENGTH - 1] for path in folder.glob("*.yaml")}


def _earlier_setups(
    folder: Path, wanted: dict[str, Any], names: set[str]
) -> Iterator[dict[str, Any]]:
    """Recordings of these questions, under this prompt set's name or with its text."""
    for path in sorted(folder.glob(f"*/*/{PROMPT_FILE}")):
        try:
            stored = json.loads(path.read_bytes())
            old = {part: stored[part] for part in ("prompt_set", *_PARTS)}
        except (OSError, ValueError, LookupError, TypeError):
            continue  # only a hint is lost: replay does not need this file
        related = old["prompt_set"] == wanted["prompt_set"] or old["preamble"] == wanted["preamble"]
        if related and names & _recorded_names(path.parent):
            yield old


def _text(value: object) -> str:
    if isinstance(value, dict):
        return parameters_text(value)
    return "".join(value) if isinstance(value, list) else str(value)


def _distance(changes: Sequence[Change]) -> tuple[int, int]:
    words = sum(len(set(each.before.split()) ^ set(each.after.split())) for each in changes)
    return len(changes), words
