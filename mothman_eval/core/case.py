"""Questions, and the groups that their variants form."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from mothman_eval.core.prompt_set import FIRST_LABELS, label_text
from mothman_eval.core.text import digest, folded

T = TypeVar("T")
Variant = Literal["base", "sr", "cr"]

VARIANTS: tuple[Variant, ...] = ("base", "sr", "cr")
FEWEST_CHOICES = 2
MOST_CHOICES = 26
# What a question is called when its file has no ids.
MADE_ID = re.compile(r"q-[0-9a-f]{12}(?:-\d+)?")

_SUFFIXES: dict[str, Variant] = {"_sr": "sr", "_cr": "cr"}


@dataclass(frozen=True, slots=True)
class Case:
    id: str
    question: str
    choices: tuple[str, ...]
    label: int | None
    tags: Mapping[str, str] = field(default_factory=dict)
    stated_answer: str = field(default="", compare=False)
    """The answer as the file gave it beside the label, kept so that the two can be checked."""
    has_variants: bool = field(default=True, compare=False)
    """Whether its set does. Where not, an id that ends in _sr or _cr is a plain one."""

    @property
    def group(self) -> str:
        return group_and_variant(self.id, self.has_variants)[0]

    @property
    def variant(self) -> Variant:
        return group_and_variant(self.id, self.has_variants)[1]

    @property
    def identity(self) -> tuple[str, str, tuple[str, ...], int | None]:
        """Equal for the cases that two runs can be compared on."""
        return *self.as_asked, self.label

    @property
    def as_asked(self) -> tuple[str, str, tuple[str, ...]]:
        return self.id.casefold(), self.question, self.choices

    def reordered(self, order: Sequence[int]) -> "Case":
        """`order` has the index of the choice for each place. An empty one changes nothing."""
        if not order:
            return self
        label = None if self.label is None else order.index(self.label)
        return replace(self, choices=tuple(self.choices[index] for index in order), label=label)

    @property
    def has_numbers_as_choices(self) -> bool:
        """Small ones, so that "The answer is 2" could be a label or a choice's text."""
        numbers = set(map(str, range(len(self.choices) + 1)))
        return not numbers.isdisjoint(map(folded, self.choices))

    @property
    def contradicts_itself(self) -> bool:
        if self.label is None or self.stated_answer in ("", choice := self.choices[self.label]):
            return False
        labels = [label_text(self.label, first) for first in FIRST_LABELS]
        spellings = (choice, *labels, *(f"{n}{mark} {choice}" for n in labels for mark in ".):"))
        return folded(self.stated_answer) not in map(folded, spellings)


@dataclass(frozen=True, slots=True)
class CaseSetInfo:
    """What a run keeps of its cases. A partial run does not hold them all."""

    name: str
    digest: str
    count: int


class Shard(NamedTuple):
    number: int
    """From 1."""
    total: int

    def __str__(self) -> str:
        return f"{self.number}/{self.total}"

    def cases_of(self, cases: Sequence[Case]) -> tuple[Case, ...]:
        """Whole groups, dealt out in turn. The order of the file plays no part."""
        groups = sorted({group_and_variant(case.id)[0] for case in cases})
        chosen = set(groups[self.number - 1 :: self.total])
        return tuple(case for case in cases if group_and_variant(case.id)[0] in chosen)


@dataclass(frozen=True)
class CaseSet:
    name: str
    cases: tuple[Case, ...]
    notes: tuple[str, ...] = ()
    """What reading the file had to infer."""

    def __iter__(self) -> Iterator[Case]:
        return iter(self.cases)

    def __len__(self) -> int:
        return len(self.cases)

    def __repr__(self) -> str:
        return f"<CaseSet {self.name!r} of {len(self)}>"

    @cached_property
    def digest(self) -> str:
        """Changes with anything that can change a score, and not with order or tags."""
        return digest(sorted((c.id, c.question, c.choices, c.label) for c in self.cases))

    @cached_property
    def by_id(self) -> Mapping[str, Case]:
        return {case.id: case for case in self.cases}

    @property
    def is_labelled(self) -> bool:
        """A set has a label for every case, or for none."""
        return all(case.label is not None for case in self.cases[:1])

    @property
    def has_variants(self) -> bool:
        return all(case.has_variants for case in self.cases[:1])

    @property
    def info(self) -> CaseSetInfo:
        return CaseSetInfo(self.name, self.digest, len(self.cases))

    def sample(self, size: int) -> tuple[Case, ...]:
        """Whole groups, always the same ones. A larger sample holds every smaller one."""
        incomplete = set(map(str.casefold, incomplete_groups(case.id for case in self.cases)))
        groups = {group_and_variant(case.id)[0] for case in self.cases}
        chosen = set(sorted(groups, key=lambda group: (group in incomplete, digest(group)))[:size])
        return tuple(case for case in self.cases if group_and_variant(case.id)[0] in chosen)


def are_variant_ids(ids: Collection[str]) -> bool:
    """Whether the endings _SR and _CR mark variants among these ids, and are no coincidence.

    They do where some variant stands beside its base, or where most ids end so, in capitals.
    """
    known = set(map(str.casefold, ids))
    if any(each[-3:] in _SUFFIXES and each[:-3] in known for each in known):
        return True
    return 2 * sum(each.endswith(("_SR", "_CR")) for each in ids) > len(ids)


def group_and_variant(case_id: str, has_variants: bool = True) -> tuple[str, Variant]:
    """X, X_SR and X_CR are the base, semantic and context variants of group X."""
    folded = case_id.casefold()
    if has_variants and (variant := _SUFFIXES.get(folded[-3:])):
        return folded[:-3], variant
    return folded, "base"


def by_group(by_id: Mapping[str, T], has_variants: bool = True) -> dict[str, dict[Variant, T]]:
    """The same values, by group and then by variant, in the order that they came in."""
    groups: dict[str, dict[Variant, T]] = {}
    for case_id, value in by_id.items():
        group, variant = group_and_variant(case_id, has_variants)
        groups.setdefault(group, {})[variant] = value
    return groups


def group_name(case_id: str) -> str:
    """Spelt as the id is."""
    return case_id if group_and_variant(case_id)[1] == "base" else case_id[:-3]


def incomplete_groups(ids: Iterable[str]) -> list[str]:
    """The groups that lack a variant which other groups have."""
    variants: dict[str, set[Variant]] = defaultdict(set)
    names: dict[str, str] = {}
    for case_id in ids:
        group, variant = group_and_variant(case_id)
        variants[group].add(variant)
        names.setdefault(group, group_name(case_id))
    in_use = set().union(*variants.values())
    return [names[group] for group, found in variants.items() if found != in_use]
