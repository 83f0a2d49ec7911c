"""What the votes on one question say by themselves. Few counts are possible, so they are shared."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from mothman_eval.core import Votes
from mothman_eval.datasets.case import Case
from mothman_eval.datasets.votes import Pick, count_votes, right_votes
from mothman_eval.errors import LintWarning

# "Many" and "a split" need at least a third of the votes, and at least two.
_MANY = Fraction(1, 3)
FEWEST_ALIKE = 2
_MOST_BALLOTS_KEPT = 4096


class DoubtReason(NamedTuple):
    kind: str
    sides: tuple[str, ...] = ()
    choices: tuple[int, ...] = ()
    objection: LintWarning | None = None


class Ballot(NamedTuple):
    models: Votes
    sides: Mapping[str, Votes]
    """The votes of people and of models, if they cast any."""
    total: int
    doubt: Fraction
    """The percentage of votes against the label, or 0. People and models weigh the same."""
    passes: bool
    fails: bool
    """Neither holds for a tie, or without votes."""
    people_solve_it: bool
    reasons: tuple[DoubtReason, ...]


def ballot_of(case: Case, people: Votes, model_picks: Iterable[Pick]) -> Ballot:
    models = count_votes(case, model_picks)
    return _ballot(case.label, people, right_votes(people, case), models, right_votes(models, case))


@lru_cache(_MOST_BALLOTS_KEPT)
def _ballot(
    label: int | None, people: Votes, people_right: int, models: Votes, models_right: int
) -> Ballot:
    sides = {side: votes for side, votes in (("people", people), ("models", models)) if votes.total}
    rights = {"people": people_right, "models": models_right}
    shares = [Fraction(rights[side], votes.total) for side, votes in sides.items()]
    missed = 1 - sum(shares, Fraction(0)) / len(shares) if shares else None
    return Ballot(
        models=models,
        sides=sides,
        total=people.total + models.total,
        doubt=100 * (missed or Fraction(0)),
        passes=missed is not None and 2 * missed < 1,
        fails=missed is not None and 2 * missed > 1,
        people_solve_it=2 * people_right > people.total,
        reasons=(*_another_answer(label, sides, rights), *_indecision(sides, people)),
    )


def _another_answer(
    label: int | None, sides: Mapping[str, Votes], rights: Mapping[str, int]
) -> Iterator[DoubtReason]:
    agreeing, scattered = defaultdict(list), []
    for side, votes in sides.items():
        if votes.majority not in (None, label):
            agreeing[votes.majority].append(side)
        elif 2 * rights[side] < votes.total:
            scattered.append(side)
    for choice, agreed in agreeing.items():
        yield DoubtReason("another_answer", tuple(agreed), (choice,))
    yield from (DoubtReason("missed", (side,)) for side in scattered)


def _indecision(sides: Mapping[str, Votes], people: Votes) -> Iterator[DoubtReason]:
    for side, votes in sides.items():
        leaders = tuple(votes.ranked[:2])
        if len(leaders) == 2 and _are_many(votes.choices[leaders[1]], votes):
            yield DoubtReason("split", (side,), leaders)
    if _are_many(people.unsure, people):
        yield DoubtReason("unsure", ("people",))


def _are_many(count: int, votes: Votes) -> bool:
    return count >= FEWEST_ALIKE and count >= _MANY * votes.total
