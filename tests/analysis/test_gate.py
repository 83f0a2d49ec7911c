from fractions import Fraction

import pytest

from mothman_eval.analysis.gate import Policy, judge
from mothman_eval.core.case import Case, CaseSet
from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.request import Reply
from mothman_eval.core.run import Result, Run


def run_of(predictions, question="Which?"):
    cases = tuple(Case(f"Q{n}", question, ("a", "b", "c"), 0) for n in range(len(predictions)))
    results = tuple(
        Result(c, Reply(""), Reading(p)) for c, p in zip(cases, predictions, strict=True)
    )
    return Run("mine", CaseSet("quiz", cases).info, results, "0", "model", {})


def verdict(after, before=None, gate="drop", max_drop=None, fail_under=None):
    policy = Policy(gate, max_drop or {}, fail_under or {}, needs_baseline=False)
    return judge(after, before, policy)


@pytest.mark.parametrize(("allowed", "status"), [("0.1", "passed"), ("0.099", "failed")])
def test_a_tolerance_is_exact_at_its_edge(allowed, status):
    before, after = run_of([0] * 804 + [1] * 196), run_of([0] * 803 + [1] * 197)
    max_drop = dict.fromkeys(("base", "overall"), Fraction(allowed))
    assert verdict(after, before, max_drop=max_drop).status == status


@pytest.mark.parametrize("after", [[0, 0], [0, 2], [0, None], [1, 0]])
def test_exact_fails_on_any_change_that_drop_lets_pass(after):
    assert verdict(run_of(after), run_of([0, 1])).status == "passed"
    assert verdict(run_of(after), run_of([0, 1]), gate="exact").status == "failed"


def test_a_score_just_under_its_floor_is_not_shown_as_equal_to_it():
    found = verdict(run_of([0, 0, 1]), fail_under={"overall": Fraction("66.7")})
    assert found.reasons == ("Overall is 66.667, under the floor of 66.7",)


def test_a_floor_on_a_metric_with_nothing_to_count_fails():
    assert verdict(run_of([0]), fail_under={"cr": Fraction(1)}).status == "failed"


def test_a_baseline_of_other_questions_is_not_compared():
    found = verdict(run_of([0], "Which one?"), run_of([0]))
    assert (found.status, found.comparison) == ("failed", None)
    assert "questions are not those of the baseline" in found.reasons[0]
