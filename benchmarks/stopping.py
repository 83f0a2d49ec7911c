"""Simulate stopping early, and print the table of docs/methods/statistics.md."""

import random
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from tabulate import tabulate

from mothman_eval.stats import ALPHA
from mothman_eval.stats.sequential import DropTest
from mothman_eval.stats.sign_flip import sign_flip_test

RUNS = 2000
FLIPPING = 0.15
# Calls that are in flight, or answered out of turn, when the test becomes sure.
OVERSHOOT = 32


class Scenario(NamedTuple):
    questions: int
    drop: float
    """The true drop, in points."""
    group: int = 1
    """The questions of a group all flip together, which is the least favourable case."""
    max_drop: float = 0


SCENARIOS = (
    *(Scenario(questions, 0) for questions in (120, 1200, 14_000)),
    Scenario(1200, 0, group=3),
    Scenario(1200, 2, max_drop=2),
    *(Scenario(1200, drop) for drop in (2, 5, 10)),
    Scenario(1200, 10, group=3),
    Scenario(14_000, 5),
)


class Outcome(NamedTuple):
    share_of_calls: float
    is_found_worse: bool
    """By the early stop, or else by the significant gate on the whole run."""


def simulate(scenario: Scenario, generator: random.Random) -> Outcome:
    questions, drop, group, max_drop = scenario
    weights = (FLIPPING + drop / 100) / 2, 1 - FLIPPING, (FLIPPING - drop / 100) / 2
    changes = generator.choices((-group, 0, group), weights, k=questions // group)
    test = DropTest(group, max_drop / 100)
    for count, change in enumerate(changes, 1):
        test.add(change, group)
        if test.is_worse and count * group + OVERSHOOT < questions:
            return Outcome((count * group + OVERSHOOT) / questions, True)
    has_fallen = -100 * sum(changes) / questions > max_drop
    return Outcome(1, has_fallen and sign_flip_test(changes).value <= ALPHA)


def rows() -> Iterator[list[str]]:
    for scenario in SCENARIOS:
        generator = random.Random(str(scenario))
        outcomes = [simulate(scenario, generator) for _ in range(RUNS)]
        shares = (
            fmean(each.share_of_calls < 1 for each in outcomes),
            fmean(each.is_found_worse for each in outcomes),
            fmean(each.share_of_calls for each in outcomes),
        )
        grouped = f", in groups of {scenario.group}" * (scenario.group > 1)
        allowed = f", with {scenario.max_drop:g} allowed" * bool(scenario.max_drop)
        names = f"{scenario.questions:,}{grouped}", f"{scenario.drop:g}{allowed}"
        yield [*names, *(f"{100 * each:.1f}%" for each in shares)]


if __name__ == "__main__":
    headers = ["Questions", "True drop", "Stops early", "Fails at all", "Mean share of calls"]
    print(tabulate(rows(), headers, tablefmt="github", disable_numparse=True))
