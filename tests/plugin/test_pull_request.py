"""A project in git: what a branch changed, and how its baseline has moved."""

import json
import shutil

import pytest

from support.github import run_the_gate_step, steps
from support.project import answering, case
from support.runs import HOSTILE, WRONG

IDS = [f"T{n}" for n in range(40)]
SINCE = "--mothman-since=main"
BASELINE = "baselines/quiz/scripted/main.ambr"


@pytest.fixture
def branch(empty):
    """Forty right answers are accepted on main, and a branch has just left it."""
    empty.write("cases/quiz.yaml", list(map(case, IDS)))
    empty.git("init")
    empty.write(".gitignore", "summary.md")
    empty.mothman("init", "--model=scripted")
    accept(empty, "Be brief.", broken=0)
    empty.git("switch", "--create", "edit")
    return empty


def accept(project, instruction, broken, *flags):
    project.write("prompt_sets/main.yaml", {"instruction": instruction})
    project.server.script = answering(dict.fromkeys(IDS[:broken], WRONG))
    assert gate(project, "--mothman-record=missing", "--snapshot-update", *flags).status == 0
    project.commit(instruction)


def gate(project, *flags):
    return project.pytest("--prompt-set=all", *flags)


def test_a_branch_goes_through_accept_summary_and_history(branch):
    for step in range(1, 5):
        accept(branch, f"Be brief, take {step}.", broken=2 * step)
    branch.mothman("cassettes", "prune", "--delete")
    branch.commit("Prune")
    assert len(branch.cassettes()) == 40

    # Main has moved on, and its own change is not the branch's.
    branch.git("switch", "main")
    accept(branch, "Be rude.", broken=30)
    branch.git("update-ref", "refs/remotes/origin/main", "HEAD")
    branch.git("switch", "edit")

    assert steps(branch)[0]["with"]["fetch-depth"] == 0
    outcome, summary = run_the_gate_step(branch, "main"), branch.read_text("summary.md")
    assert (outcome.status, branch.git("status", "--porcelain")) == (0, "")
    for text in (outcome.stdout, summary.replace("`", "")):
        assert "main at origin/main -> main: worse (Overall -20.0)" in text
        assert "Be [-brief.-]{+brief, take 4.+}" in text
        assert "Broke, now wrong (8)" in text
        assert "T0: T0?" in text
        assert "The answer is 1" in text
    assert outcome.row("Overall")[:3] == ["100.0", "80.0", "-20.0"]
    assert "since" not in run_the_gate_step(branch).stdout.partition("= mothman =")[2]

    listed = branch.mothman("history", "main").stdout
    assert listed.count("within noise (Overall -5.0)") == 4
    assert "Total change over 4 steps: worse (Overall -20.0)" in listed
    data = json.loads(branch.mothman("history", "main", "--json").stdout)
    assert [each["metrics"]["overall"] for each in data["baselines"]] == [100, 95, 90, 85, 80]
    assert data["baselines"][0]["commit"] == branch.git("rev-parse", "--short=7", "main^")
    assert (data["baselines"][1]["subject"], data["total"]["verdict"]) == (
        "Be brief, take 1.",
        "worse",
    )


def test_no_change_takes_one_line_and_a_change_not_yet_accepted_is_shown_once(branch):
    same = gate(branch, SINCE).text
    assert ("): no change." in same, "Metric" in same) == (True, False)
    branch.write("prompt_sets/main.yaml", {"instruction": "Be rude."})
    branch.server.script = answering(dict.fromkeys(IDS[:9], WRONG))
    failed = gate(branch, SINCE, "--mothman-record=missing", "-n", "2")
    assert (failed.status, failed.text.count("Broke, now wrong (9)")) == (1, 1)


def test_a_new_prompt_with_the_same_answers_still_shows_its_diff(branch):
    accept(branch, "Be kind.", broken=0)
    assert "[-brief.-]{+kind.+}" in gate(branch, SINCE).text


def test_an_edited_row_is_named_and_hides_no_drop_on_the_others(branch):
    rows = [*map(case, IDS[:-2]), case("T38", label=2), case("New", question=HOSTILE)]
    branch.write("cases/quiz.yaml", rows)
    accept(branch, "Be rude.", broken=8)
    outcome = gate(branch, SINCE, "--mothman-html=page.html", "--mothman-csv=diffs.csv")
    assert "worse (Overall -21.1 on 38 shared questions)" in outcome.text
    assert "1 question edited: T38 (its label)" in outcome.text
    assert "main at main" in branch.read_text("page.html")
    assert "main at main" in branch.read_text("diffs.csv")
    assert "on 38 shared questions" in branch.mothman("history", "main").stdout
    assert "edited: T38 (its label)" in branch.mothman("report", "main", "--since=main").stdout


def test_a_renamed_prompt_set_keeps_its_past(branch):
    branch.git("mv", "prompt_sets/main.yaml", "prompt_sets/router.yaml")
    branch.git("mv", BASELINE, BASELINE.replace("main", "router"))
    branch.commit("Rename")
    branch.server.script = answering(dict.fromkeys(IDS[:8], WRONG))
    outcome = gate(branch, SINCE, "--mothman-record=all", "--snapshot-update")
    assert "against quiz/scripted/main.ambr: worse (Overall -20.0)" in outcome.text
    assert "before: answered 1, rightly. Reply: The answer is 1" in outcome.text
    listed = branch.mothman("history", "router").stdout
    assert [line.split()[0] for line in listed.splitlines()[4:7]][-1] == "uncommitted"
    assert "3 accepted baselines" in listed


def test_another_model_is_set_beside_the_old_one(branch):
    accept(branch, "Be brief.", 8, "--mothman-model=cheap")
    outcome = gate(branch, SINCE, "--mothman-model=cheap")
    assert "The model changed from scripted to cheap." in outcome.text
    assert "worse (Overall -20.0)" in outcome.text


def test_a_new_set_has_no_past_and_a_deleted_one_is_named(branch):
    branch.write("prompt_sets/copy.yaml", {"instruction": "Be brief."})
    assert "it has no baseline there" in gate(branch, SINCE, "--snapshot-update").text
    branch.commit("Copy")
    assert "1 accepted baseline " in branch.mothman("history", "copy").stdout
    branch.git("rm", "prompt_sets/copy.yaml", BASELINE.replace("main", "copy"))
    assert "quiz/scripted/copy.ambr was deleted" in gate(branch, "--mothman-since=edit").text


def test_a_project_below_the_top_and_a_damaged_past(branch):
    good = branch.read_text(BASELINE)
    (branch.folder / "evals").mkdir()
    branch.git("mv", "pyproject.toml", "cases", "prompt_sets", "cassettes", "baselines", "evals")
    branch.commit("Move")
    branch.folder /= "evals"
    branch.write(BASELINE, good[:100])
    branch.commit("Damage")
    accept(branch, "Be rude.", broken=8)
    assert "worse (Overall -20.0)" in gate(branch, "--mothman-since=HEAD~2").text
    assert "its baseline there cannot be read" in gate(branch, "--mothman-since=HEAD~1").text
    listed = branch.mothman("history", "main").stdout
    assert ("3 accepted baselines" in listed, "cannot be read there" in listed) == (True, True)
    assert "2 accepted" in branch.mothman("history", "main", "--since=HEAD~2").stdout


def test_history_that_is_missing_is_named_before_any_call(branch, tmp_path_factory):
    accept(branch, "Be kind.", broken=0)
    for ref in ("mian", "--output=x"):
        refused = gate(branch, f"--mothman-since={ref}", "--mothman-record=all")
        assert (refused.status, f"git knows no ref {ref}" in refused.text) == (4, True)
    assert len(branch.server.bodies) == 80
    assert "Did you mean main?" in branch.mothman("history", "mian").stderr

    clone = tmp_path_factory.mktemp("shallow")
    branch.git("clone", "--depth=1", "--no-single-branch", branch.folder.as_uri(), clone)
    branch.folder = clone
    assert "fetch-depth: 0" in gate(branch, "--mothman-since=origin/main").stderr
    assert "This clone is shallow" in branch.mothman("history", "main").stdout

    shutil.rmtree(clone / ".git")
    assert branch.mothman("history", "main").status == 2
    branch.write("pyproject.toml", branch.read_text("pyproject.toml") + 'since = "main"')
    stored = gate(branch)
    assert (stored.status, "No change since main can be shown" in stored.text) == (0, True)


def edit_settings(project, old, new):
    project.write("pyproject.toml", project.read_text("pyproject.toml").replace(old, new))


def test_switching_to_a_model_that_has_a_baseline_is_a_change(branch):
    accept(branch, "Be brief.", 20, "--mothman-model=cheap")
    branch.git("branch", "--force", "main")
    edit_settings(branch, "scripted", "cheap")
    outcome = gate(branch, SINCE)
    assert "against quiz/scripted/main.ambr: worse (Overall -50.0)" in outcome.text


def test_a_moved_project_with_a_renamed_sheet_is_still_compared(branch):
    (branch.folder / "evals").mkdir()
    branch.git("mv", "pyproject.toml", "cases", "prompt_sets", "cassettes", "baselines", "evals")
    branch.folder /= "evals"
    branch.write("cases/more.yaml", list(map(case, [*IDS, "New"])))
    edit_settings(branch, "quiz", "more")
    accept(branch, "Be rude.", broken=20)
    outcome = gate(branch, SINCE)
    assert "worse (Overall -50.0 on 40 shared questions)" in outcome.text
    assert "[-brief.-]{+rude.+}" in outcome.text


def test_with_every_row_edited_the_prompts_diff_and_both_scores_remain(branch):
    branch.write("cases/quiz.yaml", [case(each, choices=["a", "b", "c"]) for each in IDS])
    accept(branch, "Be rude.", broken=20)
    outcome = gate(branch, SINCE)
    assert "Overall was 100.0 on the old questions, and is 50.0 on these" in outcome.text
    assert "[-brief.-]{+rude.+}" in outcome.text


def test_history_since_a_ref_does_not_blame_the_branch_for_what_it_merged_in(branch):
    branch.commit("Unrelated")
    branch.git("switch", "main")
    accept(branch, "Be rude.", broken=20)
    branch.git("switch", "edit")
    branch.git("merge", "main", "--message=Sync")
    accept(branch, "Be ruder.", broken=22)
    data = json.loads(branch.mothman("history", "main", "--since=main", "--json").stdout)
    assert [each["metrics"]["overall"] for each in data["baselines"]] == [50, 45]
