from dataclasses import replace

import pytest

from mothman_eval.auditing import audit_cases
from mothman_eval.datasets.case import CaseSet
from support.people import UNSURE, people_run
from support.runs import UNREADABLE, WRONG, grouped_cases, made_run

CASES = grouped_cases(4)
REASONED = f"The lamp was seen at dusk through tinted glass, which changes its colour. {WRONG}"


def audited(*runs, cases=CASES):
    return audit_cases(CaseSet("quiz", tuple(cases)), runs)


def reasons(found):
    return {f.case.id: [(each.kind, *each.sides) for each in f.reasons] for f in found.findings}


def model(replies, repeats=1):
    return made_run("model", replies, CASES, repeats)


def test_questions_that_all_get_right_are_not_doubted():
    assert audited(model({}), people_run(CASES, {"Q1": [1, 1, 1, 0]})).findings == []


@pytest.mark.parametrize(
    ("picks", "replies", "expected"),
    [
        ([2, 2, 1], WRONG, [("another_answer", "people", "models"), ("siblings_pass",)]),
        ([0, 0, 1], None, [("another_answer", "people")]),
        ([0, 2, 3], None, [("missed", "people")]),
        ([0, 0, 1, 1], None, [("split", "people")]),
        ([UNSURE, UNSURE, 1, 1, 1], None, [("unsure", "people")]),
    ],
)
def test_each_reason_is_given_for_its_own_evidence(picks, replies, expected):
    run = model({"Q1_CR": replies} if replies else {})
    assert reasons(audited(run, people_run(CASES, {"Q1_CR": picks}))) == {"Q1_CR": expected}


def test_a_group_that_fails_whole_has_no_siblings_that_pass():
    found = reasons(audited(model(dict.fromkeys(("Q1", "Q1_SR", "Q1_CR"), WRONG))))
    assert list(found.values()) == [[("another_answer", "models")]] * 3


def test_people_weigh_as_much_as_any_number_of_runs():
    runs = [model({"Q0": WRONG, "Q2": WRONG}) for _ in range(9)]
    found = audited(*runs, people_run(CASES, {"Q1": [0, 0, 0], "Q2": [0, 0, 1, 1]})).findings
    assert {each.case.id: each.doubt for each in found} == {"Q2": 75, "Q0": 50, "Q1": 50}
    assert found[0].case.id == "Q2"
    assert [each.case.id for each in found if each.people_solve_it] == ["Q0"]


def test_an_unreadable_reply_is_no_vote():
    assert audited(model({"Q1": UNREADABLE})).findings == []


def test_the_reply_that_is_quoted_has_reasoning_if_any_does():
    (found,) = audited(model({"Q1": [WRONG, WRONG, REASONED, WRONG]}, repeats=4)).findings
    assert found.dissent.result.text == REASONED


def test_a_label_that_its_own_file_contradicts_comes_first():
    cases = [replace(CASES[0], stated_answer="Blue."), *CASES[1:]]
    found = audited(model({"Q2": WRONG}), people_run(CASES), cases=cases)
    assert next(iter(reasons(found).items())) == ("Q0", [("data_check",)])


def test_votes_outlive_a_corrected_label_but_not_an_edited_question():
    cases = [replace(CASES[0], label=2), replace(CASES[1], question="Other?"), *CASES[2:]]
    found = audited(model({"Q0": WRONG, "Q0_SR": WRONG}), cases=cases)
    assert (found.findings, found.left_out) == ([], {"model": ["Q0_SR"]})
