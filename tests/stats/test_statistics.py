import math
import random
from fractions import Fraction

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mothman_eval.stats import (
    clustered_error,
    clusters_to_detect,
    errors_to_detect,
    holm,
    sign_flip,
    t_quantile,
)
from mothman_eval.stats.sign_flip import sign_flip_test
from support.seeded import seeded


@pytest.mark.parametrize("freedom", [1, 2, 3, 7, 8, 39, 40, 3999, 100_000])
@pytest.mark.parametrize("probability", [0.8, 0.975, 1 - 0.05 / 12])
def test_t_quantiles_are_scipys(probability, freedom):
    assert t_quantile(probability, freedom) == pytest.approx(stats.t.ppf(probability, freedom))


@seeded
@given(st.lists(st.fractions(-3, 3, max_denominator=4), min_size=2, max_size=9))
def test_the_sign_flip_test_is_scipys_exact_permutation_test(changes):
    scaled = [int(12 * change) for change in changes]
    expected = stats.permutation_test(
        [scaled], numpy.sum, permutation_type="samples", n_resamples=math.inf
    )
    assert sign_flip_test(changes) == (pytest.approx(expected.pvalue), True)


@pytest.mark.parametrize(("up", "down"), [(2050, 1950), (2300, 1700), (0, 900)])
def test_thousands_of_equal_changes_give_scipys_binomial_test(up, down):
    expected = stats.binomtest(up, up + down).pvalue
    assert sign_flip_test([1] * up + [-1] * down).value == pytest.approx(expected, rel=1e-9, abs=0)


def test_drawn_signs_are_seeded_and_near_the_exact_value(monkeypatch):
    generator = random.Random(1)
    changes = [Fraction(generator.randint(-20, 30), 25) for _ in range(60)]
    exact = sign_flip_test(changes)
    monkeypatch.setattr(sign_flip, "_MOST_STEPS", 0)
    drawn = sign_flip_test(changes)
    assert (exact.is_exact, drawn.is_exact, drawn) == (True, False, sign_flip_test(changes))
    assert 0.01 < exact.value < 0.5
    assert drawn.value == pytest.approx(exact.value, abs=0.005)


@seeded
@given(st.lists(st.integers(-3, 3), min_size=2, max_size=40))
def test_equal_clusters_have_the_error_of_their_means(totals):
    expected = stats.sem(totals) / 3
    assert clustered_error(totals, [3] * len(totals)) == pytest.approx(expected)


def test_unequal_clusters_have_the_sandwich_error():
    clusters = [[1, 0, 1], [0], [-1, -1], [1, 1, 1], [0, 1]]
    mean = numpy.concatenate(clusters).mean()
    scores = [sum(value - mean for value in cluster) for cluster in clusters]
    expected = stats.sem(scores) * len(clusters) / 11
    assert clustered_error([*map(sum, clusters)], [*map(len, clusters)]) == pytest.approx(expected)


def test_holm_multiplies_by_the_tests_left_and_never_falls():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    assert holm([0.7, 0.9]) == [1, 1]


def t_test_power(errors, clusters, alpha):
    return stats.nct.sf(stats.t.ppf(1 - alpha / 2, clusters - 1), clusters - 1, errors)


@pytest.mark.parametrize("alpha", [0.05, 0.05 / 6])
def test_sizes_give_scipys_noncentral_t_a_power_of_80(alpha):
    assert t_test_power(errors_to_detect(40, alpha), 40, alpha) == pytest.approx(0.8, abs=0.005)
    needed = clusters_to_detect(5, 28, alpha)
    enough, short = (t_test_power(5 / 28 * n**0.5, n, alpha) for n in (needed, needed - 2))
    assert enough >= 0.8 > short
