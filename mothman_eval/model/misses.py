"""Why requests have no cassette: what differs from the nearest recording."""

from collections.abc import Sequence
from dataclasses import dataclass

from mothman_eval.core.case import Case
from mothman_eval.core.change import Change, parameters_text
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Request, Setup, schema_texts
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.storage import safe_name


@dataclass(frozen=True)
class Misses:
    prompt_set: str
    count: int
    changes: Sequence[Change] = ()
    changed_questions: Sequence[str] = ()
    unrecorded_questions: Sequence[Case] = ()
    unrecorded_samples: Sequence[str] = ()
    """Recorded, but not in this repeat or this order of choices."""


def explain_misses(requests: Sequence[Request], cassettes: Cassettes) -> Misses:
    """The requests share one setup."""
    setup = requests[0].setup
    name = setup.prompt_set.name
    missed = {request.case.id: request.case for request in requests}
    if recorded := cassettes.recorded_names(setup):
        known = [each for each in missed if safe_name(each) in recorded]
        plain = {each.case.id for each in requests if not (each.repeat or each.order)}
        return Misses(
            name,
            len(missed),
            changed_questions=[each for each in known if each in plain],
            unrecorded_questions=[
                missed[each] for each in missed if safe_name(each) not in recorded
            ],
            unrecorded_samples=[each for each in known if each not in plain],
        )
    names = set(map(safe_name, missed))
    candidates = [
        _changes(old, setup)
        for _, old in cassettes.stored_setups()
        if _is_related(old.prompt_set, setup.prompt_set) and names & cassettes.recorded_names(old)
    ]
    return Misses(name, len(missed), min(candidates, key=_distance, default=()))


def _changes(old: Setup, new: Setup) -> list[Change]:
    if old.digest == new.digest:
        before, after = (" ".join(schema_texts(each.parameters)) for each in (old, new))
        return [Change("schema", before, after)]
    wanted = _parts(new)
    return [
        Change(part, text, wanted[part])
        for part, text in _parts(old).items()
        if text != wanted[part]
    ]


def _is_related(old: PromptSet, new: PromptSet) -> bool:
    return old.name == new.name or old.preamble == new.preamble


def _parts(setup: Setup) -> dict[str, str]:
    return {
        "model": setup.model,
        "parameters": parameters_text(setup.parameters),
        "system": setup.prompt_set.system,
        "preamble": setup.prompt_set.preamble,
    }


def _distance(changes: Sequence[Change]) -> tuple[int, int]:
    words = sum(len(set(each.before.split()) ^ set(each.after.split())) for each in changes)
    return len(changes), words
