"""A case that is one row of any table, with no choices needed."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mothman_eval.core import Answer, Item, digest, text_of
from mothman_eval.datasets.columns import as_variables
from mothman_eval.errors import listed

_YES_OR_NO = {"yes": "true", "no": "false", "true": "yes", "false": "no"}


@dataclass(frozen=True)
class Row(Item):
    id: str
    inputs: Mapping[str, Any]
    """The columns that say which question this is."""
    expected: Answer = None
    aliases: Sequence[Answer] = ()
    group: str = ""
    other_columns: Mapping[str, Any] = field(default_factory=dict)
    roles: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """The cells that have a role, by that role. The expected answer is not among them."""
    tags: Mapping[str, str] = field(default_factory=dict, compare=False)
    scorer: str = "text"
    labels: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """With the label scorer, every label that the table expects, sorted."""
    synonyms: tuple[tuple[str, str], ...] = field(default=(), compare=False, repr=False)
    """Each alias in the table that is no label itself, with the label that it stands for."""
    expected_column: str = field(default="", compare=False)
    details_name = "other columns"

    @property
    def text(self) -> str:
        return " | ".join(map(text_of, self.inputs.values()))

    @cached_property
    def content(self) -> Hashable:
        return digest(list(self.inputs.values()))

    @property
    def context(self) -> Mapping[str, Any]:
        return self.other_columns

    @property
    def is_judged(self) -> bool:
        return self.scorer == "judge"

    @property
    def variables(self) -> dict[str, Any]:
        labels = {"labels": list(self.labels)} if self.labels else {}
        return labels | dict(self.roles) | as_variables({**self.other_columns, **self.inputs})

    def name_of(self, answer: Answer) -> str:
        return text_of(answer)

    def hint_for(self, reason: str | None) -> str:
        if reason != "unknown label":
            return ""
        return f"an answer must be one of the table's labels: {listed(self.labels)}."


def are_yes_or_no(labels: Iterable[str]) -> bool:
    """Whether the labels are yes and no, or true and false, for which the others will do."""
    words = set(map(str.casefold, labels))
    return bool(words) and (words <= {"yes", "no"} or words <= {"true", "false"})


def synonyms_in(
    answers: Iterable[Sequence[str]], labels: Sequence[str]
) -> tuple[tuple[str, str], ...]:
    """Pair each alias with its label. One that several labels have stands for itself."""
    found: dict[str, str] = {}
    if are_yes_or_no(labels):
        found = {_YES_OR_NO[label.casefold()]: label for label in labels}
    for label, *aliases in answers:
        for alias in (each for each in aliases if each not in labels):
            found[alias] = label if found.get(alias, label) == label else alias
    return tuple(sorted(found.items()))
