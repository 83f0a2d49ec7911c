from dataclasses import replace
from fractions import Fraction

import pytest

from mothman_eval.core import Votes
from mothman_eval.datasets.case import Case
from mothman_eval.report.overlap import overlaps_of
from mothman_eval.survey.scores import krippendorff_alpha, scores_by_variant
from support.people import UNSURE, people_run
from support.runs import CHOICES, RIGHT, WRONG, made_run

CASES = [Case(f"Q{n}", f"{n}?", CHOICES, 1) for n in range(4)]


def scores(picks, cases=CASES):
    return scores_by_variant(people_run(cases, picks, size=4))["base"]


def test_the_four_scores_and_a_tie_is_no_consensus():
    found = scores({"Q1": [1, 1, 1, 0], "Q2": [1, 1, 0, 2], "Q3": [0, 0, 0, UNSURE]})
    assert (found.mean, found.min, found.consensus, found.max) == (Fraction(900, 16), 25, 50, 75)
    assert found.unsure == Fraction(100, 16)


def test_unsure_is_none_of_above_where_there_is_such_a_choice():
    picks = {"Q0": [UNSURE, UNSURE, 3, 0]}
    assert people_run([replace(CASES[0], label=3)], picks).results[0].status == "correct"
    plain = replace(CASES[0], choices=("a", "b", "c", "d"), label=3)
    assert people_run([plain], picks).results[0].score.reason == "no consensus"
    assert scores(picks, [plain]).mean == 25


def test_a_skipped_question_is_not_wrong():
    found = scores({"Q0": [1]})
    assert (found.mean, found.min, found.answers) == (100, 100, 13)


def test_cases_without_labels_have_agreement_and_no_accuracy():
    found = scores({"Q0": [0, 0], "Q1": [2, 2]}, [replace(case, label=None) for case in CASES[:2]])
    assert (found.mean, found.max, found.alpha) == (None, None, 1)


def test_alpha_is_that_of_krippendorffs_worked_example():
    units = [
        "111",
        "2232",
        "3333",
        "3333",
        "2222",
        "1234",
        "4444",
        "1121",
        "2222",
        "555",
        "11",
        "3",
    ]
    votes = [Votes(tuple(unit.count(value) for value in "12345")) for unit in units]
    assert krippendorff_alpha(votes) == pytest.approx(0.743, abs=0.0005)


@pytest.mark.parametrize("votes", [[Votes((1, 0)), Votes((0, 1))], [Votes((3, 0)), Votes((2, 0))]])
def test_alpha_is_undefined_for_one_person_or_one_answer(votes):
    assert krippendorff_alpha(votes) is None


def test_each_shared_question_is_in_one_of_the_four_cells():
    people = people_run(CASES, {"Q2": [0, 1, 2], "Q3": [0, 0, 0]})
    replies = {"Q0": [RIGHT, RIGHT, WRONG], "Q1": [RIGHT, WRONG, WRONG], "Q3": WRONG}
    (found,) = overlaps_of([made_run("model", replies, CASES, repeats=3), people])
    ids = {name: [each.people.case.id for each in cell] for name, cell in found.cells.items()}
    assert ids == {"both": ["Q0"], "only_people": ["Q1"], "only_model": ["Q2"], "neither": ["Q3"]}
