import random
from itertools import chain

import pytest

from mothman_eval.stats import permutation, rotations
from mothman_eval.stats.permutation import permutation_test

MIXED = [(1, 1, 1), (2, 1, 2), (1,), (1,) * 7]
MOSTLY_TWO_SHAPES = [*MIXED[:2] * 10, *MIXED[2:]]


def made(groups, shapes, seed=0, lift=0.0):
    """Return five attributes and the outcomes. Only the first two can matter, by `lift`."""
    generator, rows, outcomes = random.Random(seed), [], []
    for _ in range(groups):
        topic, ease = generator.randrange(3), generator.choice([0.3, 0.7])
        unrelated, group = generator.randrange(3), []
        for variant, repeats in enumerate(generator.choice(shapes)):
            chance = ease + lift * ((topic == 0) + (variant == 0))
            group.append([generator.random() < chance for _ in range(repeats)])
            row = topic, variant, unrelated, generator.randrange(4), generator.randrange(30)
            rows += [tuple(map(str, row))] * repeats
        outcomes.append(group)
    return list(zip(*rows, strict=True)), outcomes


@pytest.fixture
def small_circles(monkeypatch):
    monkeypatch.setattr(rotations, "FEWEST_GROUPS_IN_A_CIRCLE", 1)
    monkeypatch.setattr(permutation, "_MOST_PERMUTATIONS", 199)


def test_the_shuffles_are_those_that_recorded_requests_rest_on():
    effects = permutation_test(*made(30, MIXED))
    assert [round(1000 * each.p) for each in effects] == [720, 953, 805, 352, 919]


def test_masks_count_what_looking_up_each_answer_does(monkeypatch):
    with_masks = permutation_test(*made(30, MIXED))
    monkeypatch.setattr(permutation, "_MOST_MASKS", 0)
    assert permutation_test(*made(30, MIXED)) == with_masks


def test_few_groups_are_never_rotated_and_many_only_on_request(monkeypatch):
    assert permutation_test(*made(30, MIXED), may_rotate=True) == permutation_test(*made(30, MIXED))
    many = made(rotations.FEWEST_GROUPS_IN_A_CIRCLE, [(1, 1)])
    monkeypatch.setattr(permutation, "rotations", None)
    assert permutation_test(*many)
    assert rotations.can_rotate(many[1], 199)
    assert not rotations.can_rotate(many[1][1:], 199)


@pytest.mark.usefixtures("small_circles")
def test_a_rotation_keeps_each_group_and_each_case_whole():
    def cut_up(answers, order):
        found = iter(dict(sorted(zip(order, answers, strict=True))).values())
        return [[[next(found) for _ in case] for case in group] for group in groups]

    def contents(outcomes):
        return sorted((list(map(len, group)), sorted(group)) for group in outcomes)

    _, groups = made(600, MOSTLY_TWO_SHAPES)
    drawing = rotations.rotations(groups, 20)
    assert cut_up(drawing.actual.answers, drawing.answer_order) == groups
    totals = [(sum(chain(*each)), sum(map(len, each))) for each in groups]
    assert list(zip(*drawing.actual[1:], strict=True)) == [totals[n] for n in drawing.group_order]
    permuted = list(drawing.permuted)
    assert len({each.answers for each in (drawing.actual, *permuted)}) == 21
    for each in permuted:
        assert contents(cut_up(each.answers, drawing.answer_order)) == contents(groups)
        assert sorted(zip(each.group_rights, each.group_sizes, strict=True)) == sorted(totals)


@pytest.mark.usefixtures("small_circles")
def test_rotating_finds_what_shuffling_does():
    data = made(600, MOSTLY_TWO_SHAPES, lift=0.15)
    turned, shuffled = permutation_test(*data, may_rotate=True), permutation_test(*data)
    assert turned != shuffled
    assert [each.p for each in turned[:2]] == [1 / 200] * 2
    for one, other in zip(turned, shuffled, strict=True):
        assert one.p == pytest.approx(other.p, abs=0.15)
        assert one.explained == pytest.approx(other.explained, abs=0.15)


@pytest.mark.usefixtures("small_circles")
def test_rotating_keeps_false_alarms_in_bounds():
    runs = (made(220, [(2, 2)], seed) for seed in range(60))
    p_values = [each.p for run in runs for each in permutation_test(*run, may_rotate=True)]
    assert sum(p <= 0.05 for p in p_values) <= 0.08 * len(p_values)
    assert 0.4 < sum(p <= 0.5 for p in p_values) / len(p_values) < 0.6
