import random
from dataclasses import replace

import pytest

from mothman_eval.analyze import diagnose
from mothman_eval.analyze.failures import reasoning_kind
from mothman_eval.analyze.partitions import partitions_of
from mothman_eval.core import Reply, ids_of
from mothman_eval.datasets.case import Case
from mothman_eval.scorers.choice import read_result
from mothman_eval.tasks import load_prompt_set
from support import REPOSITORY
from support.runs import UNREADABLE, WRONG, all_wrong, grouped_cases, made_run

PUZZLE = Case(
    "Q",
    "A man shaves all day and still has a beard. How?",
    ("He is a barber.", "His razor is blunt.", "The hair grows back quickly.", "None of above."),
    0,
)


def test_each_kind_of_failure_finds_its_questions():
    cases = grouped_cases(6)
    cases[9] = replace(cases[9], label=3)
    replies = {
        "Q0_CR": "Red would be too warm, and green is too plain. The answer is 2",
        **all_wrong(cases[3:6]),
        "Q2": "The answer is 3",
        "Q4": UNREADABLE,
        "Q5": "The sky has that colour on a clear summer day. The answer is 2",
    }
    kinds = diagnose(made_run("a", replies, cases)).kinds
    assert {kind.name: ids_of(kind.results) for kind in kinds} == {
        "no_reasoning": ["Q1", "Q1_SR", "Q1_CR", "Q2", "Q3"],
        "whole_group": ["Q1", "Q1_SR", "Q1_CR"],
        "memorized": ["Q0_CR"],
        "wrong_none": ["Q2"],
        "missed_none": ["Q3"],
        "unweighed": ["Q5"],
        "unreadable": ["Q4"],
    }
    assert (kinds[0].name, kinds[0].of_failures) == ("whole_group", 37.5)
    assert (kinds[-1].name, kinds[-1].of_right_answers) == ("no_reasoning", 100)


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("0", "no_reasoning"),
        ("The correct answer is option 0: He is a barber.", "no_reasoning"),
        ("The faces that he shaves belong to his customers. The answer is 0", "unweighed"),
        ("1. He shaves 20 faces.\n2. They are not his own at all.\nThe answer is 0", "unweighed"),
        ("Even a blunt razor would take some of it off in time. The answer is 0", None),
        ("Options 1 and 2 would only slow him down a little. The answer is 0", None),
        ("The third option is too far-fetched for any real person. The answer is 0", None),
        ("He has customers, and the other choices make no sense. The answer is 0", None),
        ("None of the given options fits. The answer is 3", None),
    ],
)
def test_reasoning_is_judged_by_what_it_says_of_the_other_choices(reply, kind):
    assert reasoning_kind(read_result(PUZZLE, Reply(reply), "0")) == kind


def test_the_refuting_examples_of_the_sample_weigh_the_other_choices_and_the_naive_do_not():
    def kinds(name):
        for example in load_prompt_set(REPOSITORY / f"prompt_sets/{name}.yaml").examples:
            case = Case("Q", example.question, example.choices, example.label)
            reply = Reply(f"{example.reasoning} The answer is {example.label}")
            yield reasoning_kind(read_result(case, reply, "0"))

    assert set(kinds("new-mix")) == {None}
    assert list(kinds("naive-mix")).count("unweighed") >= 6


def tagged(groups, tags_of_group):
    return [
        replace(case, tags=tags_of_group(n // 3)) for n, case in enumerate(grouped_cases(groups))
    ]


def test_the_tag_behind_the_failures_ranks_above_one_with_more_parts():
    cases = tagged(40, lambda n: {"topic": "sums" if n < 10 else "words", "batch": str(n % 13)})
    cases = [replace(case, tags=case.tags | {"remark": case.id}) for case in cases]
    ranked = partitions_of(made_run("a", all_wrong(cases[:27]), cases))
    assert [(each.name, each.is_beyond_noise) for each in ranked] == [
        ("tag topic", True),
        ("variant", False),
        ("tag batch", False),
    ]
    assert (ranked[0].weakest.name, ranked[0].weakest.accuracy) == ("sums", pytest.approx(10))
    assert ranked[0].explained > 80


def test_a_weak_variant_and_a_weak_position_are_found():
    cases = grouped_cases(20)
    by_variant = partitions_of(made_run("a", all_wrong(cases[2:45:3]), cases))[0]
    assert (by_variant.name, by_variant.weakest.name, by_variant.p < 0.01) == (
        "variant",
        "CR",
        True,
    )
    moved = [replace(case, label=0) if n % 4 == 0 else case for n, case in enumerate(cases)]
    by_place = partitions_of(made_run("a", cases=moved))[0]
    assert (by_place.name, by_place.weakest.name) == ("right answer's position", "0")
    assert by_place.explained == pytest.approx(100)


def test_groups_that_fail_whole_at_random_do_not_make_a_tag_look_real():
    cases, generator, alarms = tagged(20, lambda n: {"topic": str(n % 5)}), random.Random(0), 0
    for _ in range(20):
        failing = {f"Q{n}" for n in generator.sample(range(20), 7)}
        replies = {case.id: WRONG for case in cases if case.id.partition("_")[0] in failing}
        alarms += any(each.is_beyond_noise for each in partitions_of(made_run("a", replies, cases)))
    assert alarms <= 1


def test_a_tag_is_found_that_parts_questions_with_variants_from_those_without():
    cases = tagged(80, lambda n: {"form": "grouped" if n < 20 else "single"})
    cases = [*cases[:60], *cases[60::3]]
    best = partitions_of(made_run("a", all_wrong(cases[60:]), cases))[0]
    assert (best.name, best.explained, best.is_beyond_noise) == (
        "tag form",
        pytest.approx(100),
        True,
    )


def test_questions_that_keep_their_order_are_no_sign_of_position_bias():
    cases = grouped_cases(20, choices=("Tea", "Milk", "Both A and B"))
    positions = diagnose(made_run("a", all_wrong(cases[:40]), cases, shuffle=1)).positions
    assert [(each.picked, each.is_biased) for each in positions] == [
        (0, False),
        (20, False),
        (40, False),
    ]
