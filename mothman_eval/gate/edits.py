"""Which questions were added, removed, edited or renumbered between two sets of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mothman_eval.core import Item, digest

_HASH_LENGTH = 12


class Fingerprint(NamedTuple):
    """Hashes of a case's first input, its other inputs and its label, which tell what changed."""

    text: str
    details: str
    label: str

    @classmethod
    def of(cls, item: Item) -> "Fingerprint":
        text, *others = item.inputs.values()
        values = text, others[0] if len(others) == 1 else others
        label = "none" if item.expected is None else str(item.answer_key)
        label = label if label.isalnum() else digest(item.answer_key)[:_HASH_LENGTH]
        text, details = (digest(value)[:_HASH_LENGTH] for value in values)
        return cls(text, details, label)

    def changed_parts(self, other: "Fingerprint") -> list[str]:
        return [part for part, a, b in zip(self._fields, self, other, strict=True) if a != b]


@dataclass(frozen=True)
class Edits:
    unchanged: Mapping[str, str]
    """Each question's id now, with the id that it had."""
    edited: Mapping[str, Sequence[str]]
    """Each question's id now, with the parts that changed."""
    added: Sequence[str]
    removed: Sequence[str]

    @property
    def renumbered(self) -> list[str]:
        return [new for new, old in self.unchanged.items() if new != old]

    @property
    def are_same_questions(self) -> bool:
        return not (self.edited or self.added or self.removed)


def edits_between(before: Mapping[str, Fingerprint], after: Mapping[str, Fingerprint]) -> Edits:
    """Pair questions by the surest sign first, since an id may have moved to another row."""
    old, new = dict(before), dict(after)
    uses = Counter(each.details for each in before.values())
    signs: Sequence[Callable[[str, Fingerprint], Hashable]] = (
        lambda case_id, each: (case_id, each),
        lambda case_id, each: each,
        lambda case_id, each: (case_id, each.text),
        lambda case_id, each: each.text,
        lambda case_id, each: case_id.casefold(),
        # A file with no ids gives a reworded question a new one.
        lambda case_id, each: each.details if uses[each.details] == 1 else case_id,
    )
    paired: dict[str, str] = {}
    for sign in signs:
        waiting = defaultdict(list)
        for case_id, each in reversed(old.items()):
            waiting[sign(case_id, each)].append(case_id)
        for case_id, each in list(new.items()):
            if found := waiting[sign(case_id, each)]:
                paired[case_id] = found.pop()
                del old[paired[case_id]], new[case_id]
    parts = {i: after[i].changed_parts(before[paired[i]]) for i in after if i in paired}
    return Edits(
        unchanged={case_id: paired[case_id] for case_id in parts if not parts[case_id]},
        edited={case_id: changed for case_id, changed in parts.items() if changed},
        added=list(new),
        removed=list(old),
    )
