from collections import Counter

import pytest

from mothman_eval.datasets.case import Case, CaseSet, choice_order
from support.runs import grouped_cases


def orders(*choices):
    return Counter(choice_order(Case("Q", "?", choices, 0), seed, 0) for seed in range(600))


def test_the_order_for_a_seed_never_changes_as_cassettes_depend_on_it():
    case = Case("Q1", "?", ("a", "b", "c", "d", "e", "None of above."), 0)
    assert [choice_order(case, 7, repeat) for repeat in (0, 1)] == [
        (3, 1, 0, 4, 2, 5),
        (3, 2, 4, 0, 1, 5),
    ]


@pytest.mark.parametrize("last", ["None of above.", "none of the above", "All of these"])
def test_every_order_is_as_likely_and_a_choice_about_the_others_is_last(last):
    counts = orders("a", last, "b", "c")
    assert {order[-1] for order in counts} == {1}
    assert len(counts) == 6
    assert min(counts.values()) > 75


@pytest.mark.parametrize("naming", ["Both A and B", "A and B only", "Neither 1 nor 2."])
def test_a_question_whose_choices_name_each_other_keeps_its_order(naming):
    assert list(orders("Tea", "Milk", naming)) == [(0, 1, 2)]


def test_choices_that_only_look_like_labels_are_shuffled():
    assert len(orders("A cat and a dog", "3 and 4", "All these years")) == 6


def test_a_sample_is_whole_groups_and_part_of_any_larger_one():
    cases = grouped_cases(12)
    forward, backward = (CaseSet("quiz", tuple(each)) for each in (cases[2:], cases[:1:-1]))
    small, large = ({case.id for case in forward.sample(size)} for size in (3, 11))
    assert (len(small), len(large)) == (9, 33)
    assert small < large
    assert small == {case.id for case in backward.sample(3)}
