"""Split the training groups into a pool of examples and a development set, apart from the test."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from mothman_eval.brainteaser import by_group, group_and_variant, group_name
from mothman_eval.core import digest
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import MothmanError, listed
from mothman_eval.stats.diffs import FEWEST_GROUPS
from mothman_eval.tasks.lint import leaked_ids, leaking_examples
from mothman_eval.tasks.paper import Example, PromptSet

_FEWEST_IN_POOL = 2
_DEVELOPMENT_SHARE = 0.6
# Sets that were split by id can repeat a few puzzles by accident, as the official ones do.
_MOST_REPEATED = 0.02
Group = tuple[Case, ...]


@dataclass(frozen=True)
class Split:
    train: CaseSet
    pool: Sequence[Group]
    development: Sequence[Group]
    repeated: Sequence[str] = ()
    """The training groups that are left out, since the test set has them under another id."""

    @cached_property
    def development_set(self) -> CaseSet:
        return CaseSet(self.train.name, cases_in(self.development))

    def without(self, ids: Collection[str]) -> "Split":
        """Remove the whole groups of these cases. No other group changes sides."""
        removed = groups_of(ids)
        pool, development = (
            [group for group in side if removed.isdisjoint(groups_of([group[0].id]))]
            for side in (self.pool, self.development)
        )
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


def split_of(train: CaseSet, test: CaseSet, start: PromptSet, seed: int) -> Split:
    """Split the training set by seed. The groups of the start's examples go to the pool."""
    repeated, shown = _repeated_groups(train, test), groups_of(leaked_ids(start, train))
    groups = {name: tuple(each.values()) for name, each in by_group(train.by_id).items()}
    names = in_seeded_order(groups.keys() - groups_of(repeated), seed, "split")
    if len(names) < (fewest := FEWEST_GROUPS + _FEWEST_IN_POOL):
        raise MothmanError(
            f"{train.name} has {len(names)} groups, and the loop needs {fewest}: {FEWEST_GROUPS} "
            "to judge on, and the rest for examples. Add training questions."
        )
    size = max(FEWEST_GROUPS, round(_DEVELOPMENT_SHARE * len(names)))
    development = dict.fromkeys([name for name in names if name not in shown][:size])
    ordered = {name: tuple(sorted(groups[name], key=lambda case: case.id)) for name in names}
    pool = [ordered[name] for name in names if name not in development]
    return Split(train, pool, [ordered[name] for name in development], repeated)


def leaks_into(case: Case, case_set: CaseSet) -> bool:
    return bool(leaking_examples([example_of(case)], case_set))


def example_of(case: Case, reasoning: str = "") -> Example:
    return Example(case.question, case.choices, case.label or 0, reasoning, case.id)


def cases_in(groups: Iterable[Group]) -> tuple[Case, ...]:
    return tuple(chain.from_iterable(groups))


def groups_of(ids: Iterable[str]) -> set[str]:
    return {group_and_variant(case_id)[0] for case_id in ids}


def in_seeded_order(names: Iterable[str], *seed: object) -> list[str]:
    """Shuffle by hash, so that the order depends on neither Python nor the file's order."""
    return sorted(names, key=lambda name: digest([*seed, name]))


def _repeated_groups(train: CaseSet, test: CaseSet) -> list[str]:
    ids = leaked_ids(PromptSet(test.name, examples=tuple(map(example_of, test.cases))), train)
    # The other way round finds a puzzle that the training set has twice.
    ids += (each.id for each in leaking_examples(tuple(map(example_of, train.cases)), test))
    names = sorted(set(map(group_name, ids)))
    has_shared_id = not groups_of(ids).isdisjoint(groups_of(test.by_id))
    if has_shared_id or len(names) > _MOST_REPEATED * len(groups_of(train.by_id)):
        raise MothmanError(
            f"{train.name} and {test.name} overlap, so the test would confirm nothing. These "
            f"training groups are in both, by id or by text: {listed(names)}. Remove them from one."
        )
    return names
