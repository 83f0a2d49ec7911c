"""Split the training groups into a pool of examples and a development set, apart from the test."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, chain
from typing import Any

from mothman_eval.brainteaser import group_and_variant
from mothman_eval.core import Dataset, Item, digest, normalized, text_of
from mothman_eval.datasets.case import Case
from mothman_eval.errors import MothmanError, pluralize
from mothman_eval.stats.diffs import FEWEST_GROUPS
from mothman_eval.tasks.lint import leaked_ids, leaking_examples
from mothman_eval.tasks.paper import Example, PromptSet

FEWEST_TO_TRAIN_ON = FEWEST_GROUPS + 2
Group = tuple[Any, ...]


@dataclass(frozen=True)
class Split:
    train: Dataset[Any]
    pool: Sequence[Group]
    development: Sequence[Group]
    repeated: Sequence[str] = ()
    """The training groups that are left out, since the test set has them too."""

    @cached_property
    def development_set(self) -> Dataset[Any]:
        return replace(self.train, cases=cases_in(self.development))

    def without(self, ids: Collection[str]) -> "Split":
        """Remove the whole groups of these cases. No other group changes sides."""
        pool, development = (groups_without(side, ids) for side in (self.pool, self.development))
        if len(development) < FEWEST_GROUPS:
            raise MothmanError(
                f"Only {len(development)} groups of {self.train.name} are left to judge prompt "
                f"sets on, and a verdict needs {FEWEST_GROUPS}. The others are in the pool of "
                "examples, in the prompt set or set aside. Add training questions, or start from "
                "a prompt set with fewer of them."
            )
        return Split(self.train, pool, development, self.repeated)

    def unseen_by(self, prompt_set: PromptSet) -> "Split":
        return self.without(leaked_ids(prompt_set, self.train))


def check_enough_groups(train: Dataset[Any], count: int) -> None:
    if count < FEWEST_TO_TRAIN_ON:
        raise MothmanError(
            f"{train.name} has {pluralize(count, 'group')}, and the loop needs "
            f"{FEWEST_TO_TRAIN_ON}: {FEWEST_GROUPS} to judge on, and the rest for examples. "
            "Copies of a question count once. Add training questions."
        )


def question_keys(case: Item, start: PromptSet) -> set[tuple[str, ...]]:
    """Return keys that copies of a question share: one of its inputs, and one of what is sent."""
    own = (*case.inputs.values(), *filter(None, [case.context.get("context")]))
    return {tuple(normalized(text_of(v)) for v in each) for each in (own, start.values_sent(case))}


def whole_groups(cases: Dataset[Any], start: PromptSet, *seed: object) -> list[Group]:
    """Shuffle the groups, and join those that share a question. Classes are spread evenly."""
    joined = {case.group: case.group for case in cases}

    def root(group: str) -> str:
        while joined[group] != group:
            group = joined[group]
        return group

    first_with: dict[tuple[str, ...], str] = {}
    ordered = sorted(cases, key=lambda case: case.id)
    for case in ordered:
        for key in question_keys(case, start):
            joined[root(case.group)] = root(first_with.setdefault(key, case.group))
    members: dict[str, list[Item]] = {}
    for case in ordered:
        members.setdefault(root(case.group), []).append(case)
    groups = sorted(map(tuple, members.values()), key=lambda each: digest([*seed, each[0].id]))
    return _spread(groups)


def _spread(groups: Sequence[Group]) -> list[Group]:
    """Reorder so that every stretch from the start has each class in about its true share."""
    counts, seen, places = Counter(class_of(each[0]) for each in groups), Counter[object](), {}
    for group in groups:
        kind = class_of(group[0])
        # The offset keeps the rare classes from all standing in the middle.
        offset = int(digest(kind)[:4], 16) / 16**4
        places[group[0].id] = (seen[kind] + offset) / counts[kind]
        seen[kind] += 1
    return sorted(groups, key=lambda each: places[each[0].id])


def class_of(case: Item) -> object:
    """Return the label that an example teaches, or None where answers are no labels."""
    has_labels = bool(getattr(case, "labels", ()))
    return case.expected if has_labels or isinstance(case, Case) else None


def groups_without(groups: Iterable[Group], ids: Collection[str]) -> list[Group]:
    removed = set(ids)
    return [group for group in groups if removed.isdisjoint(case.id for case in group)]


def groups_within(sizes: Sequence[int], questions: float) -> int:
    """Return how many groups from the start fit into this number of questions."""
    return sum(total <= questions for total in accumulate(sizes))


def first_groups(groups: Sequence[Group], questions: float) -> Sequence[Group]:
    return groups[: groups_within(list(map(len, groups)), questions)]


def leaks_into(case: Case, case_set: Dataset[Case]) -> bool:
    return bool(leaking_examples([example_of(case)], case_set))


def example_of(case: Case, reasoning: str = "") -> Example:
    return Example(case.question, case.choices, case.label or 0, reasoning, case.id)


def cases_in(groups: Iterable[Group]) -> tuple[Any, ...]:
    return tuple(chain.from_iterable(groups))


def groups_of(ids: Iterable[str]) -> set[str]:
    return {group_and_variant(case_id)[0] for case_id in ids}


def in_seeded_order(names: Iterable[str], *seed: object) -> list[str]:
    """Shuffle by hash, so that the order depends on neither Python nor the file's order."""
    return sorted(names, key=lambda name: digest([*seed, name]))
