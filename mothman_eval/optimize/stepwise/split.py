"""The stepwise search's split, in which only ids make groups. It can never change."""

from mothman_eval.brainteaser import by_group
from mothman_eval.core import Dataset
from mothman_eval.datasets.case import Case
from mothman_eval.optimize.overlap import repeated_puzzles
from mothman_eval.optimize.split import Split, check_enough_groups, groups_of, in_seeded_order
from mothman_eval.stats.diffs import FEWEST_GROUPS
from mothman_eval.tasks.lint import leaked_ids
from mothman_eval.tasks.paper import PromptSet

_DEVELOPMENT_SHARE = 0.6


def split_of(train: Dataset[Case], test: Dataset[Case], start: PromptSet, seed: int) -> Split:
    """Split the training set by seed. The groups of the start's examples go to the pool."""
    repeated, shown = repeated_puzzles(train, test), groups_of(leaked_ids(start, train))
    groups = {name: tuple(each.values()) for name, each in by_group(train.by_id).items()}
    names = in_seeded_order(groups.keys() - groups_of(repeated), seed, "split")
    check_enough_groups(train, len(names))
    size = max(FEWEST_GROUPS, round(_DEVELOPMENT_SHARE * len(names)))
    development = dict.fromkeys([name for name in names if name not in shown][:size])
    ordered = {name: tuple(sorted(groups[name], key=lambda case: case.id)) for name in names}
    pool = [ordered[name] for name in names if name not in development]
    return Split(train, pool, [ordered[name] for name in development], repeated)
