import re
import shutil

import pytest

from support.project import answering, case
from support.runs import WRONG

MANY = [f"Q{group}{variant}" for group in range(12) for variant in ("", "_SR", "_CR")]


@pytest.fixture
def two_sets(project):
    """`mine` is always right, and `other` fails every CR question."""
    project.write("cases/quiz.yaml", [case(case_id) for case_id in MANY])
    project.write("prompt_sets/other.yaml", {"instruction": "Pick the oddest choice."})
    project.record("--mothman-save=mine.json")
    project.server.script = answering(dict.fromkeys(MANY[2::3], WRONG))
    project.pytest("--prompt-set=other", "--mothman-record=missing")
    return project


@pytest.mark.parametrize(
    "flags",
    [
        ["--prompt-set=mine", "--prompt-set=other"],
        ["--prompt-set=other", "--mothman-compare=mine", "-n", "2"],
        ["--prompt-set=other", "--prompt-set=mine", "--mothman-compare=mine"],
        ["--prompt-set=other", "--mothman-compare=mine.json"],
    ],
    ids=" ".join,
)
def test_every_way_to_name_two_runs_gives_the_same_comparison(two_sets, flags):
    outcome = two_sets.pytest(*flags)
    assert outcome.status == 0
    figures, _, _ = two_sets.mothman("compare", "mine", "other").stdout.partition("\n  Q")
    assert "Broke" in figures
    assert figures in outcome.stdout
    assert "mine -> other: worse (Overall -33.3)" in outcome.stdout


def test_a_prompt_set_to_compare_with_is_neither_accepted_nor_saved(two_sets):
    flags = ["--mothman-compare=other", "--snapshot-update", "--mothman-save=run.json"]
    assert two_sets.evaluate(*flags).status == 0
    assert [path.name for path in two_sets.files("baselines")] == ["mine.ambr"]
    assert two_sets.read_json("run.json")["name"] == "mine"


def test_a_gate_holds_against_the_run_to_compare_with_and_any_baseline(two_sets):
    flags = ["--prompt-set=other", "--mothman-compare=mine", "--mothman-gate=significant"]
    assert two_sets.pytest(*flags).status == 1
    assert two_sets.evaluate("--mothman-compare=other", "--mothman-gate=drop").status == 0
    assert two_sets.evaluate("--mothman-compare=mine", "--mothman-gate=drop").status == 1
    two_sets.pytest("--prompt-set=other", "--snapshot-update")
    both = two_sets.pytest(*flags)
    assert (both.status, "against mine, the drop in CR" in both.text) == (1, True)
    assert "against the baseline, every answer is as in the baseline" in both.text
    assert two_sets.pytest(*flags[:2]).status == 0


def test_the_significant_gate_lets_noise_pass_and_writes_its_reports(two_sets):
    two_sets.evaluate("--snapshot-update")
    two_sets.change_prompt()
    two_sets.server.script = answering({"Q1": WRONG})
    two_sets.env["GITHUB_STEP_SUMMARY"] = str(two_sets.write("summary.md", "Earlier text.\n"))
    reports = [f"--mothman-{kind}=out/r.{kind}" for kind in ("html", "markdown", "csv", "latex")]
    dropped = two_sets.record()
    assert (dropped.status, "Overall is within noise" in dropped.text) == (1, True)
    assert two_sets.read_text("summary.md") == "Earlier text.\n"

    outcome = two_sets.evaluate("--mothman-gate=significant", "--mothman-github-summary", *reports)
    assert outcome.status == 0
    markdown = two_sets.read_text("out/r.markdown")
    assert "mine: gate passed" in markdown
    assert "mine baseline -> mine: within noise (Overall -2.8)" in markdown
    assert two_sets.read_text("summary.md") == f"Earlier text.\n\n{markdown}"
    assert all(b"mine baseline" in text for text in two_sets.files("out").values())


@pytest.mark.parametrize("loss", ["old cassettes", "the baseline's setup", "recorded over"])
def test_a_gate_never_quotes_a_reply_that_is_not_the_baselines(project, loss):
    project.record("--snapshot-update")
    if loss == "old cassettes":
        shutil.rmtree(project.folder / "cassettes")
    if loss == "the baseline's setup":
        (path,) = project.files("baselines")
        path.write_text(re.sub(r".*'(setup_digest|first_label|shuffle)'.*\n", "", path.read_text()))
    if loss != "recorded over":
        project.change_prompt()
    project.server.script = answering({"Q1": WRONG})
    outcome = project.evaluate("--mothman-record=all")
    assert outcome.status == 1
    assert "before: answered 1, rightly. Its reply is no longer recorded." in outcome.text


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--mothman-compare=mien"], "Did you mean mine?"),
        (["--mothman-compare=gone.json"], "Cannot read gone.json"),
        (["--mothman-compare=mine.json", "--mothman-cases=sample"], "nothing to compare"),
        (["--mothman-compare=mine.json", "--mothman-html=mine.json"], "is an input"),
        (["--mothman-compare=mine.json", "--mothman-save=mine.json"], "is an input"),
        (["--mothman-html=cases"], "is a folder"),
        (["--mothman-html=r", "--mothman-save=r"], "named for two outputs"),
        (["--mothman-repeats=0"], "from 1 to 100"),
    ],
)
def test_bad_input_is_refused_before_any_call(project, flags, message):
    project.write("replies.csv", "id,reply\nQ1,1\n")
    project.mothman("score", "replies.csv", "--save=mine.json")
    outcome = project.record(*flags)
    assert (outcome.status, project.server.bodies) == (4, [])
    assert message in outcome.text
