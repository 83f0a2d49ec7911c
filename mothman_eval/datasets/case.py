"""Multiple-choice cases and sets of them, and how their choices are labelled and shuffled.

Cassettes are found by the text that results, so these rules can never change.
"""

import re
import string
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from mothman_eval.brainteaser import (
    BrainTeaserMetrics,
    Variant,
    group_and_variant,
    incomplete_groups,
)
from mothman_eval.core import Answer, Dataset, Item, MetricSet, Result, Run, digest, normalized
from mothman_eval.errors import MothmanError
from mothman_eval.files.records import Record, typed_value

FEWEST_CHOICES = 2
MOST_CHOICES = 26
FIRST_LABELS = ("0", "1", "A")
_LABEL_LIKE = re.compile(r"(?<![\w'])(?:[A-Z]\b|\d+\b|[a-z](?=\W*$))")
_ABOUT_THE_OTHERS = re.compile(
    r"(?:none|all|both|neither|any|either) (?:of )?(?:the )?(?:above|(?<=of )these)\b",
    re.IGNORECASE,
)
_NAMES_LABELS = re.compile(
    r"(?i:(?:both|neither|either|only) )?(?i:(?:options?|choices?|answers?) )?"
    r"\(?[A-H]\)?(?:, \(?[A-H]\)?)*,? (?:and|or|nor|&) \(?[A-H]\)?(?i: only| are \w+)?\.?"
    r"|(?i:both|neither) (?i:(?:options?|choices?|answers?) )?\(?[\da-h]\)? (?:and|nor) "
    r"\(?[\da-h]\)?(?i: are \w+)?\.?"
)
_POINTS_AT_CHOICES = re.compile(
    r"\b(?:of|among) the following\b|\b(?:which|who|what)(?: one)? (?:of|among) these\b"
    r"|\b(?:choices|options|answers|statements) below\b|\bwhich (?:choice|option|statement)\b"
    r"|\bwhich (?:one )?(?:is|are) (?:not|true|false|(?:in)?correct)\b|\bodd one out\b"
    r"|\bexcept\W*$|(?-i:\b(?:NOT|EXCEPT)\b)",
    re.IGNORECASE,
)
_PICKS_AMONG_OTHERS = re.compile(
    r"(?:(?i:(?:all|none|both|neither) of them)"
    r"|[IV]+(?:,? (?:and )?[IV]+)+(?: only)?|[IV]+ only)\.?"
)


@dataclass(frozen=True)
class Case(Item):
    """A multiple-choice question. `label` is the index of the right choice.

    Its public attributes are `id`, `question`, `choices`, `label` and `tags`.
    """

    id: str
    question: str
    choices: tuple[str, ...]
    label: int | None
    tags: Mapping[str, str] = field(default_factory=dict)
    stated_answer: str = field(default="", compare=False)
    """The answer as the file gave it beside the label, kept so that the two can be checked."""
    has_variants: bool = field(default=True, compare=False)
    """Whether its set has variants. If not, an id that ends in _sr or _cr is an ordinary id."""

    first_label: str = field(default="0", compare=False, repr=False)
    order: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """In a shuffled run, the index of the choice at each place. Labels count as in the file."""
    own_group: str = field(default="", compare=False, repr=False)
    """Its group, where a column gives that and not its id."""
    record: Record | None = field(default=None, compare=False, repr=False)
    """Its row in the file."""
    passage: str = field(default="", compare=False, repr=False)
    """The context with which `question` starts, if it has any."""
    details_name = "choices"

    @property
    def inputs(self) -> Mapping[str, Any]:  # type: ignore[override]
        return {"question": self.question, "choices": self.choices}

    @property
    def expected(self) -> int | None:
        return self.label

    @property
    def group(self) -> str:  # type: ignore[override]
        return self.own_group or group_and_variant(self.id, self.has_variants)[0]

    @property
    def variant(self) -> Variant:
        return group_and_variant(self.id, self.has_variants)[1]

    @property
    def content(self) -> Hashable:
        return self.question, self.choices

    @property
    def stem(self) -> str:
        """The question without its context."""
        return self.question.removeprefix(f"{self.passage}\n\n")

    @property
    def variables(self) -> dict[str, Any]:
        from mothman_eval.datasets.columns import as_variables  # the paper's prompt needs none

        cells = typed_value(self.record or Record(self.tags))
        for key in ("label", "answer") if self.record else ():
            cells.pop((self.record or Record()).as_typed(key), None)
        if self.order:  # a column of choices would still have the file's order
            cells = {name: cell for name, cell in cells.items() if name.lower() in self.tags}
        choices = list(self.as_shown.choices)
        labels = label_texts(len(choices), self.first_label)
        usual = {"id": self.id, "question": self.stem, "labels": labels}
        usual |= {"context": self.passage} if self.passage else {}
        return usual | as_variables(cells) | {"choices": choices}

    def presented(self, answer_format: Mapping[str, str], shuffle: int | None, repeat: int) -> Self:
        first_label = first_label_in(answer_format)
        order = () if shuffle is None else choice_order(self, shuffle, repeat)
        is_same = (first_label, order) == (self.first_label, self.order)
        return self if is_same else replace(self, first_label=first_label, order=order)

    @property
    def as_shown(self) -> Self:
        if not self.order:
            return self
        choices = tuple(self.choices[index] for index in self.order)
        return replace(self, choices=choices, label=self.place_of(self.label), order=())

    def place_of(self, index: int | None) -> int | None:
        """Return the place at which the model saw a choice."""
        return self.order.index(index) if self.order and index is not None else index

    def choice_at(self, place: int | None) -> int | None:
        """Return the index of the choice that the model saw at a place."""
        return self.order[place] if self.order and place is not None else place

    def allows(self, answer: Answer) -> bool:
        return type(answer) is int and 0 <= answer < len(self.choices)

    def name_of(self, answer: Answer) -> str:
        return label_text(self.place_of(answer) or 0, self.first_label)

    def meaning_of(self, answer: Answer) -> str:
        return self.choices[int(answer)]

    def hint_for(self, reason: str | None) -> str:
        if reason != "ambiguous" or self.first_label == "A" or not self.has_numbers_as_choices:
            return ""
        return "a number can be a label or a choice here. Set first_label: A in the prompt set."

    def misreading_of(self, verdict: str) -> tuple[str, str] | None:
        labels = {first: set(label_texts(len(self.choices), first)) for first in FIRST_LABELS}
        unknown = set(map(str.upper, _LABEL_LIKE.findall(verdict))) - labels[self.first_label]
        others = [first for first in FIRST_LABELS if unknown & labels[first]]
        if not others or (self.first_label == "A" and self.has_numbers_as_choices):
            return None
        # Against letters, one number cannot tell whether the count starts at 0 or at 1.
        other = "0 or 1" if self.first_label == "A" else others[-1]
        return (
            f"count the choices from {other}",
            f"They were read as counting from {self.first_label}. Pass --first-label={other} to "
            f"mothman score. For pytest, set first_label: {other} in the prompt set.",
        )

    @property
    def has_numbers_as_choices(self) -> bool:
        """Whether a choice is a small number, so that "The answer is 2" could be label or text."""
        numbers = set(map(str, range(len(self.choices) + 1)))
        return not numbers.isdisjoint(map(normalized, self.choices))

    @property
    def contradicts_itself(self) -> bool:
        if self.label is None or self.stated_answer in ("", choice := self.choices[self.label]):
            return False
        labels = [label_text(self.label, first) for first in FIRST_LABELS]
        spellings = (choice, *labels, *(f"{n}{mark} {choice}" for n in labels for mark in ".):"))
        return normalized(self.stated_answer) not in map(normalized, spellings)


class CaseSet(Dataset[Case]):
    """A named set of multiple-choice questions, scored by BrainTeaser's six metrics.

    It has a `name` and a length, and iterates over `Case` values.
    """

    @property
    def has_variants(self) -> bool:
        return all(case.has_variants for case in self.cases[:1])

    @cached_property
    def metric_set(self) -> MetricSet:
        if self.counted_by or any(case.own_group for case in self.cases):
            return self.counted_by or MetricSet({case.id: case.group for case in self.cases})
        return BrainTeaserMetrics(self.has_variants)

    def sample(self, size: int) -> tuple[Case, ...]:
        """Pick whole groups, those with every variant first."""
        if any(case.own_group for case in self.cases):
            return super().sample(size)
        incomplete = set(map(str.casefold, incomplete_groups(case.id for case in self.cases)))
        groups = {group_and_variant(case.id)[0] for case in self.cases}
        chosen = set(sorted(groups, key=lambda group: (group in incomplete, digest(group)))[:size])
        return tuple(case for case in self.cases if group_and_variant(case.id)[0] in chosen)


ChoiceResult = Result[Case]
ChoiceRun = Run[Case]


def cases_of(runs: Sequence[ChoiceRun]) -> CaseSet:
    """Collect the questions of some runs. For one id, labelled runs win, and then later ones."""
    runs = [run for run in runs if run.results and run.is_labelled] or runs
    found = {each.case.id.casefold(): each.case for run in runs for each in run.results}
    return CaseSet(runs[-1].cases.name, tuple(c.presented({}, None, 0) for c in found.values()))


def first_label_in(answer_format: Mapping[str, str]) -> str:
    """Return what the first choice is called. Only a baseline's value has not been checked."""
    if (first_label := answer_format.get("first_label", "0")) not in FIRST_LABELS:
        raise MothmanError(
            f"A baseline is damaged: its first_label is {first_label}. "
            "Restore it, or accept a new one with --snapshot-update."
        )
    return first_label


def first_label_of(run: Run) -> str:
    return first_label_in(run.answer_format)


def label_text(index: int, first_label: str) -> str:
    """Return the label that the model sees for the choice at this index."""
    return string.ascii_uppercase[index] if first_label == "A" else str(index + int(first_label))


def label_texts(count: int, first_label: str) -> list[str]:
    return [label_text(index, first_label) for index in range(count)]


def labelled(choices: Sequence[str], first_label: str) -> list[str]:
    """Return each choice with its label, as the model sees it."""
    return [f"{label_text(index, first_label)} = {choice}" for index, choice in enumerate(choices)]


def label_index(text: str, first_label: str) -> int:
    """Return the index for a label, the inverse of `label_text`. It may be out of range."""
    return ord(text.upper()) - ord("A") if first_label == "A" else int(text) - int(first_label)


def stays_last(choice: str) -> bool:
    return bool(_ABOUT_THE_OTHERS.match(choice))


def keeps_order(case: Case) -> bool:
    """Whether a choice names others, as "Both A and B" does, so that a shuffle would break it."""
    return any(map(_NAMES_LABELS.fullmatch, case.choices))


def needs_its_choices(question: str, right_choice: str) -> bool:
    """Whether a question or its answer, such as "None of above", means nothing without them."""
    names_others = any(
        each.fullmatch(right_choice) for each in (_NAMES_LABELS, _PICKS_AMONG_OTHERS)
    )
    return names_others or stays_last(right_choice) or bool(_POINTS_AT_CHOICES.search(question))


def choice_order(case: Case, seed: int, repeat: int) -> tuple[int, ...]:
    """Return the choices' indexes, shuffled by hash, since `random` can change with Python."""
    indexes = range(len(case.choices))
    if keeps_order(case):
        return tuple(indexes)
    last = [index for index in indexes if stays_last(case.choices[index])]
    moved = (index for index in indexes if index not in last)
    return (*sorted(moved, key=lambda index: digest([seed, case.id, repeat, index])), *last)


def has_choices(run: Run[Any]) -> bool:
    return all(isinstance(result.case, Case) for result in run.results[:1])


def require_choices(run: Run[Any], feature: str) -> ChoiceRun:
    if not has_choices(run):
        raise needs_choices(feature, f"{run.name} has none")
    return run


def needs_choices(feature: str, fault: str) -> MothmanError:
    return MothmanError(
        f"{feature} needs multiple-choice questions with the choice scorer, and {fault}."
    )
