"""Which questions become examples, and which judge them."""

from collections import Counter
from dataclasses import replace

import pytest

from mothman_eval.brainteaser import group_and_variant
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.optimize.examples import add_examples, draw, pick, style_of
from mothman_eval.optimize.split import cases_in, example_of, groups_of
from mothman_eval.optimize.stepwise.split import split_of
from mothman_eval.project.lookup import find_prompt_set
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import PromptSet
from support import REPOSITORY
from support.simulated import searching

TRAIN, TEST, START = searching.puzzles("a", 60), searching.puzzles("b", 10), searching.START


def ids(cases):
    return [case.id for case in cases]


def variants(cases):
    return Counter(group_and_variant(case.id)[1] for case in cases)


def test_a_draw_never_changes_and_takes_no_notice_of_the_files_order():
    drawn = ids(draw(TRAIN, 4, 7))
    assert drawn == ["a36", "a8_SR", "a17_SR", "a42_CR"]
    assert ids(draw(CaseSet("a", TRAIN.cases[::-1]), 4, 7)) == drawn != ids(draw(TRAIN, 4, 8))


@pytest.mark.parametrize(
    ("count", "weights", "expected"),
    [
        (8, None, {"base": 2, "sr": 3, "cr": 3}),
        (60, {"cr": 1}, {"cr": 60}),
        (5, {"base": 0.7, "sr": 0.3, "cr": 0}, {"base": 4, "sr": 1}),
    ],
)
def test_a_draw_follows_the_weights_with_one_question_from_a_group(count, weights, expected):
    drawn = draw(TRAIN, count, 0, weights)
    assert (variants(drawn), len(groups_of(ids(drawn)))) == (expected, count)


def test_a_set_without_variants_is_drawn_from_unless_the_weights_ask_for_them():
    plain = CaseSet("plain", TRAIN.cases[::3])
    assert variants(draw(plain, 8, 0)) == {"base": 8}
    with pytest.raises(MothmanError, match="ask for 8 SR examples, and plain can give 0"):
        draw(plain, 8, 0, {"sr": 1})
    with pytest.raises(MothmanError, match="plain has 60 groups"):
        draw(plain, 61, 0)


def test_picked_examples_differ_in_group_and_do_not_teach_one_label():
    ranked = sorted(TRAIN.cases, key=lambda case: case.label)
    picked = pick(ranked, TEST, 4)
    assert [case.label for case in picked] == [0, 0, 1, 1]
    assert len(groups_of(ids(picked))) == 4
    assert pick([replace(TEST.cases[0], id="again")], TEST, 4) == []


def test_the_oldest_examples_give_way_but_not_those_of_the_weak_part():
    old, new = (list(map(example_of, TRAIN.cases[n : n + size])) for n, size in ((0, 7), (9, 3)))
    assert add_examples(old, new, {old[0].id}) == (old[0], *old[3:], *new)


@pytest.mark.parametrize(
    ("name", "style"),
    [("multi-shot-mix", "answers"), ("naive-mix", "naive"), ("new-mix", "refuting")],
)
def test_new_examples_follow_the_style_of_the_old(name, style):
    assert style_of(load_prompt_set(find_prompt_set(name, REPOSITORY))) == style


def test_the_split_keeps_groups_whole_and_the_starts_examples_out_of_development():
    start = PromptSet("start", examples=tuple(map(example_of, draw(TRAIN, 8, 0))))
    split = split_of(TRAIN, TEST, start, 0)
    pool, development = (ids(cases_in(each)) for each in (split.pool, split.development))
    assert (len(split.pool), len(split.development)) == (24, 36)
    assert sorted(pool + development) == sorted(TRAIN.by_id)
    assert groups_of(pool).isdisjoint(groups_of(development))
    assert {example.id for example in start.examples} <= {*pool}


@pytest.mark.parametrize(
    "added",
    [
        [replace(TRAIN.by_id["a3_CR"], question="Another setting?")],
        [replace(TRAIN.by_id[i], id=f"copy{n}") for n, i in enumerate(["a3", "a4_SR"])],
    ],
    ids=["by id", "by text"],
)
def test_overlap_with_the_test_set_is_refused(added):
    with pytest.raises(MothmanError, match=r"a and b overlap.* by id or by text: a3"):
        split_of(TRAIN, CaseSet("b", (*TEST.cases, *added)), START, 0)


def test_a_test_puzzle_that_training_has_twice_in_other_words_is_overlap():
    choices = (
        "The kettle was never plugged in at the wall.",
        "The cat drank all of the milk first.",
    )
    twice = [Case(f"t{n}", f"Why no tea, in wording {n}?", choices, 0) for n in range(2)]
    test = CaseSet("b", (*TEST.cases, Case("tea", "What became of breakfast?", choices, 0)))
    with pytest.raises(MothmanError, match="t0, t1"):
        split_of(CaseSet("a", (*TRAIN.cases, *twice)), test, START, 0)


def test_a_stray_repeat_is_left_out_of_both_sides():
    test = CaseSet("b", (*TEST.cases, replace(TRAIN.by_id["a3_SR"], id="copy")))
    split = split_of(TRAIN, test, START, 0)
    assert split.repeated == ["a3"]
    assert "a3" not in groups_of(ids(cases_in([*split.pool, *split.development])))


def test_questions_from_one_template_with_the_same_row_numbers_do_not_overlap():
    def numbers(start):
        template = "Think with care, and then say whether the number {} is a prime number."
        return [Case(str(n), template.format(start + n), ("Yes", "No"), 0) for n in range(20)]

    train = CaseSet("train", tuple(numbers(0)))
    assert not split_of(train, CaseSet("test", tuple(numbers(100))), START, 0).repeated
    with pytest.raises(MothmanError, match="overlap"):
        split_of(train, CaseSet("test", tuple(numbers(15))), START, 0)
