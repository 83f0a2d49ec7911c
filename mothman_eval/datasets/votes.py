"""Count people's and models' votes on a multiple-choice question."""

from collections.abc import Iterable

from mothman_eval.core import Votes, is_none_of_above
from mothman_eval.datasets.case import Case

Pick = int | None
"""The index of a choice. None is "Unsure"."""


def count_votes(case: Case, picks: Iterable[Pick]) -> Votes:
    cast = list(picks)
    return Votes(tuple(map(cast.count, range(len(case.choices)))), cast.count(None))


def scored_votes(votes: Votes, case: Case) -> Votes:
    """Count "Unsure" as "None of above", as the paper does. Without that choice it is wrong."""
    if not votes.unsure:
        return votes
    if not (nones := [n for n, choice in enumerate(case.choices) if is_none_of_above(choice)]):
        return votes
    return Votes(tuple(n + votes.unsure * (i == nones[-1]) for i, n in enumerate(votes.choices)))


def right_votes(votes: Votes, case: Case) -> int:
    return 0 if case.label is None else scored_votes(votes, case).choices[case.label]
