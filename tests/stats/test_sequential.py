import random
from statistics import fmean

import pytest

from mothman_eval.stats.sequential import LEVEL, DropTest


def groups_until_sure(changes, size=1, tolerance=0):
    test = DropTest(size, tolerance)
    for count, change in enumerate(changes, 1):
        test.add(change, size)
        if test.is_worse:
            return count
    return None


@pytest.mark.parametrize(
    ("changes", "weights", "size", "tolerance"),
    [
        ((-1, 0, 1), (1, 4, 1), 1, 0),
        ((-3, 0, 3), (1, 1, 1), 3, 0),
        ((-0.1, 1), (10, 1), 1, 0),
        ((-1, 0, 1), (3, 6, 1), 1, 0.2),
    ],
)
def test_no_drop_beyond_the_tolerance_rarely_stops_however_often_it_is_read(
    changes, weights, size, tolerance
):
    draw = random.Random(1).choices
    runs = (draw(changes, weights, k=300) for _ in range(600))
    assert fmean(bool(groups_until_sure(each, size, tolerance)) for each in runs) <= 1.4 * LEVEL


def test_a_drop_of_ten_points_is_sure_after_a_few_hundred_questions():
    draw = random.Random(1).choices
    counts = [groups_until_sure(draw((-1, 0, 1), (12.5, 85, 2.5), k=1200)) for _ in range(200)]
    assert fmean(counts) < 200


def test_eight_lost_groups_are_too_few_and_a_gain_never_stops():
    assert groups_until_sure([-1] * 20) == 9
    assert groups_until_sure([1] * 2000) is None
