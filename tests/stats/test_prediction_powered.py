import csv
import random
import runpy
from statistics import fmean

import pytest

from mothman_eval.stats.prediction_powered import LabelledSample, Observation, kappa
from support import REPOSITORY


def population(seed, groups, size, right, accuracy):
    """The replies of a group all have one label and one verdict, the least favourable case."""
    chance = random.Random(seed)
    labels = [chance.random() < right for _ in range(groups)]
    verdicts = [label == (chance.random() < accuracy) for label in labels]
    return [(str(g), verdicts[g], labels[g]) for g in range(groups) for _ in range(size)]


def sample_of(rows, is_labelled):
    return LabelledSample(
        [Observation(g, v, y if is_labelled(n, g) else None) for n, (g, v, y) in enumerate(rows)]
    )


@pytest.mark.parametrize("by_group", [False, True])
@pytest.mark.parametrize(
    ("right", "accuracy"), [(0.5, 0.85), (0.95, 0.9), (0.5, 0.96), (0.6, 0.5), (0.5, 0.1)]
)
def test_the_interval_covers_however_the_labels_were_drawn(right, accuracy, by_group):
    rows = population(1, 120, 3, right, accuracy)
    truth, covered = fmean(label for *_, label in rows), []
    for seed in range(300):
        drawn = set(
            random.Random(seed).sample(range(120 if by_group else 360), 20 if by_group else 60)
        )
        found = sample_of(rows, lambda n, g, drawn=drawn: (int(g) if by_group else n) in drawn)
        covered.append(found.corrected().low <= truth <= found.corrected().high)
    assert fmean(covered) >= 0.92


def test_labels_on_whole_groups_say_less_than_as_many_single_ones():
    rows = population(2, 200, 5, 0.5, 0.8)
    whole, single = sample_of(rows, lambda n, g: n < 200), sample_of(rows, lambda n, g: n % 5 == 0)
    assert whole.corrected().width > 1.8 * single.corrected().width


def test_the_further_labels_that_it_asks_for_halve_the_interval():
    rows = population(3, 3000, 1, 0.5, 0.8)
    first = sample_of(rows, lambda n, g: n < 300)
    second = sample_of(rows, lambda n, g: n < 300 + first.labels_to_halve())
    assert second.corrected().width / first.corrected().width == pytest.approx(0.5, abs=0.04)


def test_a_judge_with_no_mistake_yet_is_not_taken_to_make_none():
    found = sample_of(population(4, 1000, 1, 0.5, 1), lambda n, g: n < 30).corrected()
    assert found.width > 0.15


def test_with_every_label_the_score_is_theirs_and_with_few_nothing_is_ruled_out():
    rows = [("a", 1, 1), ("b", 1, 0), ("c", 0, 0), ("d", 1, 0)]
    assert sample_of(rows, lambda n, g: True).corrected() == (0.25, 0.25, 0.25)
    assert sample_of(rows, lambda n, g: n < 2).corrected()[1:] == (0.25, 0.75)


def test_labels_that_follow_the_verdict_do_not_pass_for_random():
    rows = population(5, 400, 1, 0.5, 0.8)
    assert sample_of(rows, lambda n, g: n < 100 and not rows[n][1]).seems_picked()
    assert not sample_of(rows, lambda n, g: n < 50).seems_picked()


def test_kappa():
    verdicts, labels = (
        [True] * 25 + [False] * 25,
        [True] * 20 + [False] * 5 + [True] * 10 + [False] * 15,
    )
    assert kappa(verdicts, labels) == pytest.approx(0.4)
    assert kappa([True] * 3, [True] * 3) is None


def test_on_turtlebench_it_covers_the_people_and_beats_the_labels_alone(reference):
    measure = runpy.run_path(str(REPOSITORY / "benchmarks/calibrating.py"))["measure"]
    with (reference / "tasks/turtle-guesses.csv").open(encoding="utf-8", newline="") as lines:
        coverage, width, alone = measure(list(csv.DictReader(lines)), "guesses", 300, True)
    assert coverage >= 0.93
    assert width < alone


def test_a_judge_that_always_says_yes_gets_no_credit():
    found = sample_of([(str(n), 1, n % 100 != 99) for n in range(1000)], lambda n, g: n < 100)
    assert found.corrected() == found.from_labels_alone()
