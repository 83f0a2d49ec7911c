"""Classes and slices: their metrics, and the correction for their number."""

import random
from fractions import Fraction

import pytest

import mothman_eval as mothman
from mothman_eval.breakdown import Breakdown
from mothman_eval.core import MetricSet, Score
from mothman_eval.stats import ALPHA
from mothman_eval.stats.details import tarone_size
from mothman_eval.stats.diffs import diff_scores


def labelled(questions, classes):
    return {str(n): f"c{n % classes}" for n in range(questions)}


def scores_of(labels, answer):
    return {i: [Score(int((given := answer(i)) == label), given)] for i, label in labels.items()}


def diffs_of(labels, before, after):
    sides = (scores_of(labels, answer) for answer in (before, after))
    return diff_scores(*sides, Breakdown(MetricSet(), labels))


def test_an_unresolved_reply_lowers_recall_and_no_precision():
    labels = labelled(8, 2)
    diffs = diffs_of(labels, labels.get, (labels | {"0": None, "2": "c1"}).get)
    assert {key: diff.after for key, diff in diffs.metrics.items()} == {
        "overall": 75,
        "macro_f1": (Fraction(400, 6) + Fraction(800, 9)) / 2,
        "recall=c0": 50,
        "recall=c1": 100,
        "precision=c0": 100,
        "precision=c1": 80,
    }


def test_slice_values_that_are_only_typed_differently_are_one():
    places = ("Caf\u00e9", "cafe\u0301", "caf\u00e9.", "")
    rows = [{"id": f"q{n}", "text": str(n), "label": "x", "place": p} for n, p in enumerate(places)]
    replies = {"q0": "x", "q1": "x", "q2": "y", "q3": "y"}
    run = mothman.score(mothman.load_cases(rows, scorer="text"), replies, slice="place")
    assert run.metrics == pytest.approx(
        {"overall": 50, "place=caf\u00e9.": 200 / 3, "place=(none)": 0}
    )


@pytest.mark.parametrize(
    ("changed_groups", "size"),
    [([20] * 5, 5), ([20, 20, *[3] * 100], 2), ([20, *[7] * 10], 4), ([0, 1, 2], 1)],
)
def test_a_test_that_cannot_reach_the_level_is_not_corrected_for(changed_groups, size):
    assert tarone_size(changed_groups) == size


@pytest.mark.parametrize(("size", "is_found"), [(4, False), (5, True)])
def test_a_small_class_that_falls_from_100_to_0_is_found_among_many(size, is_found):
    labels = labelled(20 * size, 20)
    diffs = diffs_of(labels, labels.get, lambda i: None if labels[i] == "c0" else labels[i])
    assert diffs.metrics["overall"].verdict == "within noise"
    assert (diffs.verdict == "worse") == is_found


def test_many_classes_do_not_multiply_the_false_alarms():
    labels, generator = labelled(400, 20), random.Random(0)

    def answer(case_id):
        return labels[case_id] if generator.random() < 0.6 else f"c{generator.randrange(20)}"

    trials = [diffs_of(labels, answer, answer) for _ in range(20)]
    uncorrected = sum(
        any(d.change < 0 and d.p.value <= ALPHA for d in each.metrics.values()) for each in trials
    )
    assert sum(each.verdict == "worse" for each in trials) <= 1
    assert uncorrected >= 5
