"""Find the training questions that the test set has too."""

from collections.abc import Sequence
from typing import Any

from mothman_eval.brainteaser import group_name
from mothman_eval.core import Dataset
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import MothmanError, listed
from mothman_eval.optimize.split import example_of, groups_of, question_keys
from mothman_eval.tasks.lint import leaked_ids, leaking_examples
from mothman_eval.tasks.paper import PromptSet

# Sets that were split by id can repeat a few puzzles by accident, as the official ones do.
_MOST_REPEATED_PUZZLES = 0.02
# An app's traffic repeats itself much more.
_MOST_REPEATED_ROWS = 0.5


def repeated_ids(
    train: Dataset[Any], test: Dataset[Any], start: PromptSet, may_refuse: bool
) -> list[str]:
    """List the training questions that share their text or a named group with a test question."""
    texts = {key for case in test for key in question_keys(case, start)}
    # A row that is a group of its own may have a mere row number, as one in the other table does.
    groups = {case.group for case in test if case.group != case.id}
    ids = [c.id for c in train if question_keys(c, start) & texts or c.group in groups]
    if isinstance(train, CaseSet):
        ids += _near_copies(train, test)
    found = sorted(set(ids))
    if may_refuse and len(found) > _MOST_REPEATED_ROWS * len(train):
        raise _overlap(train, test, found)
    return found


def repeated_puzzles(train: Dataset[Case], test: Dataset[Case]) -> list[str]:
    """Name the groups that the test set has under other ids, and refuse any other overlap."""
    ids = _near_copies(train, test)
    names = sorted(set(map(group_name, ids)))
    has_shared_id = not groups_of(ids).isdisjoint(groups_of(test.by_id))
    if has_shared_id or len(names) > _MOST_REPEATED_PUZZLES * len(groups_of(train.by_id)):
        raise _overlap(train, test, names)
    return names


def _near_copies(train: Dataset[Case], test: Dataset[Case]) -> list[str]:
    ids = leaked_ids(PromptSet(test.name, examples=tuple(map(example_of, test.cases))), train)
    # The other way round finds a puzzle that the training set has twice.
    return ids + [each.id for each in leaking_examples(tuple(map(example_of, train.cases)), test)]


def _overlap(train: Dataset[Any], test: Dataset[Any], names: Sequence[str]) -> MothmanError:
    return MothmanError(
        f"{train.name} and {test.name} overlap, so the test would confirm nothing. These are in "
        f"both, by id or by text: {listed(names)}. Remove them from one, or leave out --test to "
        f"have {train.name} split."
    )
