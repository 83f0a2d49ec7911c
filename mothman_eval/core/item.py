"""Test cases and sets of them, for any task."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Any, Generic, NamedTuple, Self, TypeAlias

from typing_extensions import TypeVar

from mothman_eval.core.metrics import MetricSet
from mothman_eval.core.text import digest

_HASH_LENGTH = 12
Answer: TypeAlias = Any
"""Any JSON value, such as a label or a number. None means that there is no answer."""


class Item:
    """One test case: the inputs of a task, and the answer that is expected."""

    details_name = "other inputs"
    """What messages call the inputs after the first."""
    expected_column = ""
    aliases: Sequence[Answer] = ()
    """Other answers that are right too."""

    def __init__(
        self,
        id: str,
        inputs: Mapping[str, Any],
        expected: Answer = None,
        group: str = "",
        tags: Mapping[str, str] | None = None,
    ) -> None:
        """Items of one `group` are related, so the statistics count them as one observation."""
        self.id, self.inputs, self.expected = id, inputs, expected
        self.group, self.tags = group or id, tags or {}

    @property
    def text(self) -> str:
        """The first input, which reports quote."""
        return str(next(iter(self.inputs.values()), ""))

    @property
    def content(self) -> Hashable:
        """A key that is equal for items with the same inputs."""
        return digest(self.inputs)

    @property
    def as_asked(self) -> Hashable:
        """A key that is equal for items with the same id and inputs."""
        return self.id.casefold(), self.content

    @property
    def identity(self) -> Hashable:
        """A key that is equal for items on which two runs can be compared."""
        return self.as_asked, repr(self.answer_key)

    @property
    def is_judged(self) -> bool:
        """Whether its answers are a judge's yes or no, and not what the model said."""
        return False

    def is_same_question(self, other: "Item") -> bool:
        """Whether results on both can be paired: one may be the other without its choices."""
        if self.is_judged == other.is_judged:
            return self.identity == other.identity
        return self._in_words == other._in_words

    @property
    def _in_words(self) -> tuple[str, str, str]:
        meaning = "" if self.expected is None else self.meaning_of(self.expected)
        # A question with choices has its context before it.
        context = self.context.get("context")
        text = f"{context}\n\n{self.text}" if context else self.text
        return self.id.casefold(), text, meaning or self.name_of(self.expected)

    @property
    def answer_key(self) -> Answer:
        """The expected answer, in a list with its aliases if it has any."""
        return [self.expected, *self.aliases] if self.aliases else self.expected

    @property
    def context(self) -> Mapping[str, Any]:
        """Further inputs, such as retrieved passages, in which two compared runs may differ."""
        return {}

    @property
    def variables(self) -> dict[str, Any]:
        """What a template or a function may use, by name. The expected answer is not in it."""
        return dict(self.inputs)

    def presented(self, answer_format: Mapping[str, str], shuffle: int | None, repeat: int) -> Self:
        """Return the item as one repeat of a run puts it to the model."""
        return self

    @property
    def as_shown(self) -> Self:
        """The item with its inputs in the order that the model saw."""
        return self

    def allows(self, answer: Answer) -> bool:
        return True

    def name_of(self, answer: Answer) -> str:
        """Spell an answer as the model would write it."""
        return str(answer)

    def meaning_of(self, answer: Answer) -> str:
        """Explain an answer whose name is only a code."""
        return ""

    def hint_for(self, reason: str | None) -> str:
        """Suggest a remedy for a reply that is unresolved for this reason."""
        return ""

    def misreading_of(self, verdict: str) -> tuple[str, str] | None:
        """Name the other form that an unresolved verdict is in, and the setting that reads it."""
        return None


ItemT = TypeVar("ItemT", bound=Item, default=Item, covariant=True)


@dataclass(frozen=True, slots=True)
class DatasetInfo:
    """What a run keeps of its dataset, since a partial run does not hold every case."""

    name: str
    digest: str
    count: int
    metric_set: MetricSet = field(compare=False)
    context_digests: Mapping[str, str] = field(default_factory=dict, compare=False)
    """A hash of each column of the cases' context."""


@dataclass(frozen=True)
class Dataset(Generic[ItemT]):
    """A named set of cases."""

    name: str
    cases: tuple[ItemT, ...]
    notes: tuple[str, ...] = ()
    """What reading the file had to infer."""
    counted_by: MetricSet | None = field(default=None, compare=False)
    """Metrics to use in place of the usual ones."""
    reading: tuple[str, ...] = field(default=(), compare=False)
    """Says which columns were used for what, and which were not."""

    def __iter__(self) -> Iterator[ItemT]:
        return iter(self.cases)

    def __len__(self) -> int:
        return len(self.cases)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r} of {len(self)}>"

    @cached_property
    def digest(self) -> str:
        """A hash of all that can change a score. The order of the cases and their tags cannot."""
        return digest(sorted((c.id, *c.inputs.values(), c.answer_key) for c in self.cases))

    @cached_property
    def by_id(self) -> Mapping[str, ItemT]:
        return {case.id: case for case in self.cases}

    @property
    def is_labelled(self) -> bool:
        """Whether answers are expected. A set has one for every case, or for none."""
        return all(case.expected is not None for case in self.cases[:1])

    @cached_property
    def metric_set(self) -> MetricSet:
        return self.counted_by or MetricSet({case.id: case.group for case in self.cases})

    @cached_property
    def info(self) -> DatasetInfo:
        contexts = {case.id: case.context for case in self.cases}
        digests = {
            name: digest({i: each.get(name) for i, each in contexts.items()})[:_HASH_LENGTH]
            for name in dict.fromkeys(chain.from_iterable(contexts.values()))
        }
        return DatasetInfo(self.name, self.digest, len(self.cases), self.metric_set, digests)

    @property
    def seeded_groups(self) -> list[list[ItemT]]:
        """The groups in a random order, which is always the same one."""
        groups: dict[str, list[ItemT]] = {}
        for case in self.cases:
            groups.setdefault(case.group, []).append(case)
        return [groups[name] for name in sorted(groups, key=digest)]

    def sample(self, size: int) -> tuple[ItemT, ...]:
        """Pick whole groups, always the same ones. A larger sample holds every smaller one."""
        chosen = {group[0].group for group in self.seeded_groups[:size]}
        return tuple(case for case in self.cases if case.group in chosen)


class Shard(NamedTuple):
    """One of several parts of a run. They are numbered from 1."""

    number: int
    total: int

    def __str__(self) -> str:
        return f"{self.number}/{self.total}"

    def cases_of(self, cases: Sequence[ItemT]) -> tuple[ItemT, ...]:
        """Pick this shard's groups, which do not depend on the order of the cases."""
        chosen = set(sorted({case.group for case in cases})[self.number - 1 :: self.total])
        return tuple(case for case in cases if case.group in chosen)


class SetAside(NamedTuple):
    id: str
    reason: str
    cases: str = ""
    """The name of the one set that it is meant for, in a project with several."""

    def is_for(self, cases: str) -> bool:
        return self.cases.casefold() in ("", cases.casefold())


def reasons_for(ids: Iterable[str], cases: str, entries: Iterable[SetAside]) -> dict[str, str]:
    """Return why each of these ids is set aside, for those that are."""
    listed = {each.id.casefold(): each.reason for each in entries if each.is_for(cases)}
    return {each: listed[each.casefold()] for each in ids if each.casefold() in listed}
