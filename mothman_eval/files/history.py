"""The loop's record of itself, as JSON. People edit the prompt sets beside it, and not this."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from mothman_eval.core.history import Candidate, History, Round, Trial, Weakness
from mothman_eval.core.prompt_set import Example, PromptSet
from mothman_eval.core.text import digest
from mothman_eval.errors import MothmanError
from mothman_eval.files.text import read_text
from mothman_eval.storage import shown, write_atomically

HISTORY_FORMAT = 1


def save_history(history: History, path: Path) -> None:
    body = asdict(history)
    data = {"format": HISTORY_FORMAT, "checksum": digest(body), "history": body}
    write_atomically(path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")


def load_history(path: Path) -> History:
    try:
        data = json.loads(read_text(path))
        if data["format"] > HISTORY_FORMAT:
            raise MothmanError(f"{shown(path)} has a newer format. Upgrade mothman-eval.")
        if data["checksum"] != digest(data["history"]):
            raise ValueError
        return _history(**data["history"])
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise MothmanError(
            f"{shown(path)} is damaged or has been edited. Restore it, or start again with "
            "another --out. Recorded replies are not paid for twice."
        ) from error


def _history(basis: Any, start: Any, rounds: Any, step: Any, **rest: Any) -> History:
    done = tuple(_round(**each) for each in rounds)
    return History(basis, _prompt_set(**start), done, step=step, **_with_tuples(rest))


def _with_tuples(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _with_tuples(each) for key, each in value.items()}
    return tuple(value)


def _round(before: Any, trials: Any, weakness: Any, notes: Any, **rest: Any) -> Round:
    return Round(
        before=_prompt_set(**before),
        trials=tuple(_trial(**each) for each in trials),
        weakness=weakness and Weakness(**weakness),
        notes=tuple(notes),
        **rest,
    )


def _trial(candidate: Any, **rest: Any) -> Trial:
    prompt_set = _prompt_set(**candidate["prompt_set"])
    return Trial(Candidate(candidate["kind"], candidate["reason"], prompt_set), **rest)


def _prompt_set(examples: Any, **rest: Any) -> PromptSet:
    made = (Example(**each | {"choices": tuple(each["choices"])}) for each in examples)
    return PromptSet(examples=tuple(made), **rest)
