import random
import runpy
from itertools import combinations, permutations

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from mothman_eval.brainteaser import SIX_METRICS
from mothman_eval.gate.comparison import BROKE, FIXED, compare
from mothman_eval.gate.policy import Policy, apply_policy
from mothman_eval.report.phrases import conclusion, diff_cells, remarks
from mothman_eval.stats.diffs import diff_metrics
from support import REPOSITORY
from support.runs import all_wrong, grouped_cases, made_run
from support.seeded import seeded

SIGNIFICANT = Policy("significant", {}, {})
REPEATED = [f"cot-base-{n}" for n in range(1, 5)]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("zero-shot", "cot-mix", ["+13.3", "4.43", "+4.4 to +22.3", "0.0064", 19, 3]),
        ("cot-base-1", "cot-mix", ["+3.3", "2.33", "-1.4 to +8.0", "0.3125", 5, 1]),
        ("multi-shot-mix", "cot-mix", ["0.0", "2.67", "-5.4 to +5.4", "1.0000", 5, 5]),
        ("cot-base-1", "gpt-3.5-cot-base", ["-25.8", "5.53", "-37.0 to -14.6", "0.0001", 7, 38]),
    ],
)
def test_the_reference_comparisons_come_out_to_their_digits(
    reference_runs, before, after, expected
):
    comparison = compare(reference_runs[before], reference_runs[after])
    overall = comparison.diffs.metrics["overall"]
    cells, flips = diff_cells(overall), (len(comparison.flipped(*each)) for each in (FIXED, BROKE))
    assert [cells.diff, f"{overall.se:.2f}", cells.interval, cells.p, *flips] == expected


def test_the_significant_gate_passes_reruns_and_fails_a_weaker_model(reference_runs):
    def status(before, after, policy=SIGNIFICANT):
        return apply_policy(reference_runs[after], reference_runs[before], policy).status

    assert [status(*pair) for pair in permutations(REPEATED, 2)] == ["passed"] * 12
    assert status("cot-base-1", "gpt-3.5-cot-base") == "failed"
    assert status("gpt-3.5-cot-base", "cot-base-1") == "passed"
    for pair in combinations(REPEATED, 2):
        assert "failed" in {status(*each, Policy("drop", {}, {})) for each in (pair, pair[::-1])}


@pytest.mark.parametrize("repeats", [1, 3])
def test_each_metric_is_scipys_paired_t_over_groups(repeats):
    generator = numpy.random.default_rng(5)
    before, after = (generator.random((12, 3, repeats)) < share for share in (0.5, 0.8))
    ids = [case.id for case in grouped_cases(12)]
    marks = (dict(zip(ids, s.reshape(36, -1).tolist(), strict=True)) for s in (before, after))
    diffs = diff_metrics(*marks, SIX_METRICS)

    def by_group(side):
        base, sr, cr = side.mean(axis=2).T
        return 100 * numpy.array([base, sr, cr, base * sr, base * sr * cr, (base + sr + cr) / 3])

    for diff, old, new in zip(diffs.metrics.values(), *map(by_group, (before, after)), strict=True):
        flips = stats.permutation_test(
            [(new - old).round(9)], numpy.sum, permutation_type="samples"
        )
        assert (diff.before, diff.after) == pytest.approx((old.mean(), new.mean()))
        assert diff.se == pytest.approx(stats.sem(new - old))
        level = 0.95 if diff is diffs.metrics["overall"] else 1 - 0.05 / 6
        low, high = stats.ttest_rel(new, old).confidence_interval(level)
        if (low > 0) == (diff.verdict == "better"):
            assert diff.interval == pytest.approx((low, min(high, 100)))
        else:
            assert (diff.interval[0] > 0) == (diff.verdict == "better")
        assert diff.p.value == pytest.approx(flips.pvalue, abs=0.01 if repeats > 1 else 1e-9)


def test_variants_that_flip_together_are_one_piece_of_evidence():
    cases = grouped_cases(40)
    before = made_run("before", cases=cases)
    together = made_run("after", all_wrong(cases[:12]), cases)
    apart = made_run("after", all_wrong(cases[:48:4]), cases)
    assert together.metrics["overall"] == apart.metrics["overall"]
    assert compare(before, together).diffs.verdict == "within noise"
    assert compare(before, apart).diffs.verdict == "worse"


@pytest.mark.parametrize("groups", [1, 2, 7])
def test_too_few_groups_get_no_interval_and_no_verdict(groups):
    cases = grouped_cases(groups)
    diffs = compare(made_run("a", cases=cases), made_run("b", all_wrong(cases[1:]), cases)).diffs
    assert (diffs.verdict, diffs.sensitivity) == ("too few groups", None)
    assert {diff.interval for diff in diffs.metrics.values()} == {None}
    assert "an interval and a verdict need 8" in next(remarks(diffs))


def test_groups_that_all_move_alike_get_a_verdict_but_no_zero_width_interval():
    cases = grouped_cases(8)
    before = made_run("a", cases=cases)
    broken = compare(before, made_run("b", all_wrong(cases), cases)).diffs
    same = compare(before, before).diffs
    assert (broken.verdict, same.verdict) == ("worse", "within noise")
    assert broken.metrics["overall"].interval is same.metrics["overall"].interval is None
    assert "every group moved alike" in " ".join(remarks(broken))
    assert same.sensitivity.detectable > 40


def test_overall_goes_by_its_own_p_in_the_gate_too_and_the_other_metrics_by_holm():
    before = made_run("a")
    after = made_run("b", all_wrong(grouped_cases(6)))
    verdict = apply_policy(after, before, SIGNIFICANT)
    assert verdict.comparison.diffs.found("worse") == ["overall"]
    assert (verdict.status, verdict.reasons) == ("failed", ("the drop in Overall is beyond noise",))


@seeded
@given(st.integers(1, 30), st.lists(st.floats(0, 1), min_size=6, max_size=6), st.integers())
def test_the_headline_the_gate_and_the_table_never_disagree(groups, chances, seed):
    generator, cases = random.Random(seed), grouped_cases(groups)
    before, after = (
        made_run(
            name,
            all_wrong(c for n, c in enumerate(cases) if generator.random() < wrong[n % 3]),
            cases,
        )
        for name, wrong in (("a", chances[:3]), ("b", chances[3:]))
    )
    verdict = apply_policy(after, before, SIGNIFICANT)
    headline, diffs = conclusion(verdict.comparison), verdict.comparison.diffs
    assert headline.startswith("worse") == bool(diffs.found("worse"))
    if not headline.startswith("too few groups"):
        assert headline.startswith("worse") == (verdict.status == "failed")
    for diff in diffs.metrics.values():
        is_real = diff.verdict in ("better", "worse")
        assert is_real == (diff.deciding_p is not None and diff.deciding_p <= 0.05)
        # What failed the gate when it went by Holm's correction alone still does.
        if diff.change < 0 and diff.holm_p is not None and diff.holm_p <= 0.05:
            assert verdict.status == "failed"
        if diff.interval:
            assert is_real == (diff.interval[0] * diff.interval[1] > 0)
            assert diff.interval[0] <= diff.change <= diff.interval[1]


def test_one_metric_that_falls_behind_a_steady_overall_is_named_and_fails_the_gate():
    cases = grouped_cases(10)
    before, after = made_run("a", all_wrong(cases[1::3])), made_run("b", all_wrong(cases[2::3]))
    verdict = apply_policy(after, before, SIGNIFICANT)
    assert verdict.reasons == ("the drop in CR is beyond noise",)
    assert (
        conclusion(verdict.comparison) == "worse in CR (Overall 0.0), but better in SR and Base&SR"
    )


def test_the_significant_gate_fails_where_too_few_groups_were_right_to_show_any_drop():
    cases = grouped_cases(10)
    verdict = apply_policy(
        made_run("b", all_wrong(cases[:21]), cases),
        made_run("a", all_wrong(cases[:9])),
        SIGNIFICANT,
    )
    assert (verdict.status, "(7, not 8)" in verdict.reasons[0]) == ("failed", True)


def test_a_drop_in_a_metric_with_too_few_groups_is_not_called_noise():
    cases = [case for n, case in enumerate(grouped_cases(40)) if n < 21 or n % 3 < 2]
    after = made_run("b", all_wrong(cases[2:15:3]), cases)
    assert apply_policy(after, made_run("a", cases=cases), SIGNIFICANT).reasons == (
        "the drop in CR and Adversarial has too few groups to tell whether it is noise",
        "the drop in Overall is within noise",
    )


def test_repeats_that_only_copy_each_other_promise_no_finer_detection():
    once, often = (made_run("a", repeats=count) for count in (1, 10))
    assert compare(often, often).diffs.sensitivity == compare(once, once).diffs.sensitivity


def test_a_set_without_variants_is_one_test_and_not_two():
    before = {f"Q{n}": [True] for n in range(20)}
    diffs = diff_metrics(before, before | {f"Q{n}": [False] for n in range(6)}, SIX_METRICS)
    assert list(diffs.metrics) == ["base", "overall"]
    assert (diffs.metrics["overall"].holm_p, diffs.verdict) == (2 / 2**6, "worse")


def test_more_repeats_on_one_side_are_averaged_but_raise_no_alarm():
    generator = random.Random(0)
    before = {f"Q{n}": [True] for n in range(40)}
    after = {i: [True, *(generator.random() < 0.95 for _ in range(9))] for i in before}
    overall = diff_metrics(before, after, SIX_METRICS).metrics["overall"]
    assert overall.change < -3
    assert overall.verdict == "within noise"


def test_in_a_seeded_simulation_alarms_are_rare_and_the_stated_change_is_found():
    simulation = runpy.run_path(str(REPOSITORY / "benchmarks/simulation.py"))
    unchanged = simulation["Scenario"]("rewrite", 40, 87, 87)
    quiet = simulation["simulate"](unchanged, 1000)
    assert max(quiet.verdict, quiet.worse) <= 5 < quiet.ungrouped
    assert 92 <= quiet.coverage <= 97
    real = simulation["simulate"](unchanged._replace(after=87 - quiet.detectable), 200)
    assert 70 <= real.verdict <= 90


def test_in_a_seeded_simulation_no_worse_passes_a_harmless_change_and_no_harmful_one():
    simulation = runpy.run_path(str(REPOSITORY / "benchmarks/simulation.py"))
    harmless = simulation["Scenario"]("rerun", 40, 87, 87)
    assert simulation["no_worse_passes"](harmless, 15, 200) >= 70
    assert simulation["no_worse_passes"](harmless._replace(after=72), 15, 200) <= 5


@pytest.mark.parametrize("later", [[False], [True, True, False]])
def test_a_collapse_in_repeats_that_only_one_run_has_is_not_noise(later):
    before = {f"Q{n}": [True] for n in range(40)}
    after = {i: [True, *later] for i in before}
    assert (
        diff_metrics(before, after, SIX_METRICS).verdict,
        diff_metrics(after, before, SIX_METRICS).verdict,
    ) == (
        "worse",
        "better",
    )
