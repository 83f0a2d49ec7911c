"""False alarms and power of the `significant` gate, with many classes and slices.

Each question has its own chance of a right answer, the same under both prompts. A wrong answer is
one of the two neighbouring classes. Usage: python benchmarks/slices.py [TRIALS]
"""

import random
import sys
from collections import Counter

from tabulate import tabulate

from mothman_eval.breakdown import Breakdown
from mothman_eval.core import MetricSet, Score, Scores
from mothman_eval.stats import ALPHA
from mothman_eval.stats.diffs import diff_scores

# Questions, classes and slices.
SIZES = ((200, 5, 2), (200, 20, 10), (600, 20, 50), (1500, 150, 50))


def trial(questions: int, classes: int, slices: int, generator: random.Random) -> dict[str, bool]:
    chances = [generator.betavariate(3, 1) for _ in range(questions)]
    labels = {str(n): str(n % classes) for n in range(questions)}
    values = {i: str(generator.randrange(slices)) for i in labels}
    metric_set = Breakdown(MetricSet(), labels, {"slice": values})

    def run(lost: int | None = None) -> Scores:
        scores = {}
        for n, chance in enumerate(chances):
            is_right = n % classes != lost and generator.random() < chance
            answer = (n + (0 if is_right else generator.choice((-1, 1)))) % classes
            scores[str(n)] = [Score(int(is_right), str(answer))]
        return scores

    before = run()
    same, broken = (diff_scores(before, after, metric_set) for after in (run(), run(lost=0)))
    return {
        "Worse": same.verdict == "worse",
        "Uncorrected": any(d.change < 0 and d.p.value <= ALPHA for d in same.metrics.values()),
        "The lost class is found": broken.verdict == "worse",
        "By Overall alone": broken.metrics["overall"].verdict == "worse",
    }


def main() -> None:
    trials, rows = int(sys.argv[1]) if sys.argv[1:] else 1000, []
    for size in SIZES:
        generator, counts = random.Random(0), Counter[str]()
        for _ in range(trials):
            counts.update({name: int(is_met) for name, is_met in trial(*size, generator).items()})
        rates = {name: f"{100 * count / trials:.1f}" for name, count in counts.items()}
        rows.append(
            dict(zip(("Questions", "Classes", "Slices"), map(str, size), strict=True)) | rates
        )
    print(tabulate(rows, "keys", tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
