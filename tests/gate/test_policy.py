from dataclasses import replace
from fractions import Fraction

import pytest

from mothman_eval.core import Reply, Result, Run, Score
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.gate.policy import Policy, apply_policy


def run_of(predictions, question="Which?"):
    cases = tuple(Case(f"Q{n}", question, ("a", "b", "c"), 0) for n in range(len(predictions)))
    results = tuple(
        Result(c, Reply(""), Score.of(c, p)) for c, p in zip(cases, predictions, strict=True)
    )
    return Run("mine", CaseSet("quiz", cases).info, results, {"first_label": "0"}, "model", {})


def verdict(after, before=None, gate="drop", max_drop=None, fail_under=None):
    policy = Policy(gate, max_drop or {}, fail_under or {}, needs_baseline=False)
    return apply_policy(after, before, policy)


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


def test_a_failed_drop_gate_says_whether_the_drop_is_noise():
    before = run_of([0] * 20)
    assert "within noise" in verdict(run_of([1] * 2 + [0] * 18), before).reasons[-1]
    assert "beyond noise" in verdict(run_of([1] * 9 + [0] * 11), before).reasons[-1]


@pytest.mark.parametrize(
    ("size", "broken", "allowed", "status"),
    [
        (20, 5, 0, "passed"),
        (20, 6, 0, "failed"),
        (20, 6, 30, "passed"),
        (7, 0, 0, "passed"),
        (7, 7, 0, "failed"),
    ],
)
def test_the_significant_gate_fails_a_real_drop_or_one_that_it_cannot_judge(
    size, broken, allowed, status
):
    after = run_of([1] * broken + [0] * (size - broken))
    max_drop = dict.fromkeys(("base", "overall"), Fraction(allowed))
    assert verdict(after, run_of([0] * size), "significant", max_drop).status == status


@pytest.mark.parametrize(
    "limits", [{"overall": 10}, {"base": 10}, {"": 10}, {"": 1, "overall": 10}]
)
@pytest.mark.parametrize(("broken", "status"), [(2, "passed"), (3, "failed")])
def test_without_variants_base_and_overall_share_their_tolerance(limits, broken, status):
    after = run_of([1] * broken + [0] * (20 - broken))
    assert verdict(after, run_of([0] * 20), max_drop=limits).status == status


def changed(run):
    return replace(run, stored_setup_digest="another")


@pytest.mark.parametrize(
    ("size", "broken", "allowed", "status"),
    [
        (400, 2, 5, "passed"),
        (400, 14, 5, "failed"),
        (400, 0, 0, "failed"),
        (20, 1, 10, "failed"),
        (20, 0, 10, "failed"),
        (20, 0, 25, "passed"),
        (7, 0, 90, "failed"),
    ],
)
def test_no_worse_passes_only_where_a_larger_drop_is_ruled_out(size, broken, allowed, status):
    before = replace(run_of([0] * size), stored_setup_digest="one")
    after = changed(run_of([1] * broken + [0] * (size - broken)))
    found = verdict(after, before, "no-worse", {"": Fraction(allowed)})
    assert found.status == status
    assert ("is not ruled out" in " ".join(found.reasons)) == (status == "failed")


def test_no_worse_passes_a_real_gain_and_the_baselines_own_run_with_no_tolerance():
    before = replace(run_of([1] * 10 + [0] * 10), stored_setup_digest="one")
    assert verdict(changed(run_of([0] * 20)), before, "no-worse").status == "passed"
    assert verdict(before, before, "no-worse").status == "passed"


def test_no_worse_takes_other_labels_on_the_choices_for_a_change():
    before = replace(run_of([0] * 20), stored_setup_digest="one")
    assert (
        verdict(replace(before, answer_format={"first_label": "A"}), before, "no-worse").status
        == "failed"
    )
