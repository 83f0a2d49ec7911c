from fractions import Fraction

from mothman_eval.brainteaser import SIX_METRICS, TITLES


def groups(*marks):
    return {
        f"G{number}{suffix}": mark == "1"
        for number, group in enumerate(marks)
        for suffix, mark in zip(("", "_SR", "_CR"), group, strict=True)
        if mark != "-"
    }


def test_group_metrics_need_every_named_variant_right():
    assert SIX_METRICS.values(groups("111", "110", "101", "100")) == {
        "base": 100,
        "sr": 50,
        "cr": 50,
        "base_sr": 50,
        "adversarial": 25,
        "overall": Fraction(200, 3),
    }


def test_a_set_without_variants_has_only_base_and_overall():
    assert SIX_METRICS.values(groups("1--", "0--")) == dict.fromkeys(TITLES) | {
        "base": 50,
        "overall": 50,
    }


def test_an_incomplete_group_counts_only_as_instances():
    scores = SIX_METRICS.values(groups("111", "00-"))
    assert (scores["base"], scores["base_sr"], scores["adversarial"]) == (50, 100, 100)


def test_a_set_that_has_no_cr_still_has_base_and_sr_groups():
    scores = SIX_METRICS.values(groups("11-", "10-"))
    assert (scores["base_sr"], scores["adversarial"]) == (50, None)


def test_nothing_to_count_is_not_zero():
    assert SIX_METRICS.values({}) == dict.fromkeys(TITLES)
