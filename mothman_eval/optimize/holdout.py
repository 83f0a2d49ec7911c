"""Split one table into training and test questions, and keep its groups whole."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from mothman_eval.core import Dataset
from mothman_eval.errors import MothmanError, pluralize
from mothman_eval.optimize.split import (
    FEWEST_TO_TRAIN_ON,
    cases_in,
    first_groups,
    groups_without,
    whole_groups,
)
from mothman_eval.stats.diffs import FEWEST_GROUPS
from mothman_eval.tasks.paper import PromptSet

# The test asks each question twice.
_SHARE_OF_THE_BUDGET = 0.15
_SHARE_OF_THE_TABLE = 1 / 3


def held_out_ids(
    table: Dataset[Any], start: PromptSet, answers: int, seed: int, unfit: Collection[str]
) -> tuple[str, ...]:
    """Choose test questions for a budget of so many answers, from the groups without `unfit`."""
    groups = groups_without(whole_groups(table, start, seed, "test"), unfit)
    if len(groups) < (fewest := FEWEST_GROUPS + FEWEST_TO_TRAIN_ON):
        raise MothmanError(
            f"{table.name} has {pluralize(len(groups), 'group')} that the loop can use, and a "
            f"split needs {fewest}. Copies of a question count once. Add questions."
        )
    most = min(round(_SHARE_OF_THE_TABLE * len(groups)), len(groups) - FEWEST_TO_TRAIN_ON)
    count = len(first_groups(groups[:most], _SHARE_OF_THE_BUDGET * answers))
    return tuple(case.id for case in cases_in(groups[: max(count, FEWEST_GROUPS)]))


def sides_of(table: Dataset[Any], held_out: Collection[str]) -> tuple[Dataset[Any], Dataset[Any]]:
    """Return the training questions and the test questions."""
    ids = set(held_out)
    train, test = (tuple(c for c in table if (c.id in ids) == side) for side in (False, True))
    return replace(table, cases=train), replace(table, cases=test, name=f"{table.name} (held out)")
