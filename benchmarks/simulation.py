"""False alarms, coverage and power, on simulated prompts whose true accuracy is known.

An answer is right when a sum of normal terms is under a threshold. Both prompts share the terms for
a group's and a question's difficulty. Each has its own term for each group, which makes variants
flip together, and its own for each answer.

Usage: python benchmarks/simulation.py [TRIALS]
"""

import random
import sys
from collections import Counter
from statistics import NormalDist, median
from typing import NamedTuple

from tabulate import tabulate

from mothman_eval.brainteaser import SIX_METRICS
from mothman_eval.stats import ALPHA
from mothman_eval.stats.diffs import RepeatScores, diff_metrics
from mothman_eval.stats.sign_flip import sign_flip_test


class Variances(NamedTuple):
    group: float
    question: float
    prompt_and_group: float
    answer: float


# "rerun" flips about as many answers as the paper's four GPT-4 runs of one prompt do.
NOISES = {"rerun": Variances(0.5, 0.4, 0.03, 0.07), "rewrite": Variances(0.3, 0.15, 0.45, 0.1)}


class Scenario(NamedTuple):
    noise: str
    groups: int
    before: float
    after: float
    repeats: tuple[int, int] = (1, 1)


class Outcome(NamedTuple):
    """In percent of the trials, but for the last, which is the median in points."""

    verdict: float
    worse: float
    """Which is when the significant gate fails."""
    overall_worse: float
    drop_gate: float
    ungrouped: float
    coverage: float
    detectable: float


SCENARIOS = (
    Scenario("rerun", 10, 87, 87),
    Scenario("rerun", 40, 87, 87),
    Scenario("rewrite", 20, 60, 60),
    Scenario("rewrite", 40, 87, 87),
    Scenario("rewrite", 200, 60, 60),
    Scenario("rewrite", 40, 87, 87, (3, 3)),
    Scenario("rerun", 40, 87, 87, (1, 5)),
    Scenario("rerun", 40, 87, 82),
    Scenario("rerun", 40, 87, 76),
    Scenario("rerun", 40, 87, 71),
    Scenario("rerun", 40, 87, 82, (3, 3)),
    Scenario("rerun", 200, 87, 82),
    Scenario("rewrite", 40, 87, 70),
    Scenario("rewrite", 40, 87, 73, (3, 3)),
    Scenario("rewrite", 200, 87, 77),
)

# Each with its max-drop. A pass is false where the true drop is as large as that.
NO_WORSE = tuple(
    (Scenario(noise, groups, 87, 87 - drop), allowed)
    for noise, groups, allowed in (
        ("rerun", 10, 20),
        ("rerun", 40, 15),
        ("rerun", 200, 5),
        ("rerun", 800, 2),
        ("rewrite", 40, 20),
        ("rewrite", 200, 10),
    )
    for drop in (0, allowed)
)


def simulate(scenario: Scenario, trials: int) -> Outcome:
    generator, counts, detectable = random.Random(repr(scenario)), Counter[str](), []
    for _ in range(trials):
        before, after = _two_runs(scenario, generator)
        diffs = diff_metrics(before, after, SIX_METRICS)
        low, high = diffs.metrics["overall"].interval or (1, -1)
        by_question = sign_flip_test(after[i][0] - before[i][0] for i in before)
        fallen = [diff for diff in diffs.metrics.values() if diff.change < 0]
        counts["verdict"] += diffs.verdict in ("better", "worse")
        counts["worse"] += diffs.verdict == "worse"
        counts["overall_worse"] += diffs.metrics["overall"].verdict == "worse"
        counts["drop_gate"] += bool(fallen)
        counts["ungrouped"] += by_question.value <= ALPHA
        counts["coverage"] += low <= scenario.after - scenario.before <= high
        detectable += [diffs.sensitivity.detectable] if diffs.sensitivity else []
    shares = {name: 100 * count / trials for name, count in counts.items()}
    return Outcome(**shares, detectable=median(detectable))


def no_worse_passes(scenario: Scenario, allowed: int, trials: int) -> float:
    """The percentage of trials in which the no-worse gate passes a changed prompt."""
    generator, passed = random.Random(repr(scenario)), 0
    for _ in range(trials):
        diffs = diff_metrics(*_two_runs(scenario, generator), SIX_METRICS)
        has_real_drop = any(-diffs.metrics[each].change > allowed for each in diffs.found("worse"))
        passed += diffs.metrics["overall"].largest_drop <= allowed and not has_real_drop
    return 100 * passed / trials


def _two_runs(scenario: Scenario, generator: random.Random) -> tuple[RepeatScores, RepeatScores]:
    def draw(variance: float) -> float:
        return generator.gauss(0, variance**0.5)

    noise = NOISES[scenario.noise]
    thresholds = [NormalDist().inv_cdf(each / 100) for each in (scenario.before, scenario.after)]
    runs: tuple[dict[str, list[bool]], dict[str, list[bool]]] = {}, {}
    for group in range(scenario.groups):
        shared = draw(noise.group)
        own = [draw(noise.prompt_and_group) for _ in runs]
        for variant in ("", "_SR", "_CR"):
            hardness = shared + draw(noise.question)
            for side, run in enumerate(runs):
                margin, repeats = thresholds[side] - hardness - own[side], scenario.repeats[side]
                run[f"{group}{variant}"] = [draw(noise.answer) < margin for _ in range(repeats)]
    return runs


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    rows = [[*scenario, *simulate(scenario, count)] for scenario in SCENARIOS]
    print(tabulate(rows, [*Scenario._fields, *Outcome._fields], floatfmt=".1f"))
    rows = [[*each, allowed, no_worse_passes(each, allowed, count)] for each, allowed in NO_WORSE]
    print("\n" + tabulate(rows, [*Scenario._fields, "max_drop", "no_worse_passes"], floatfmt=".1f"))
