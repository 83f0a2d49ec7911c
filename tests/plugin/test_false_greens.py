"""Ordinary situations in which a gate must not pass. Accuracy has fallen from 100 to 50."""

import pytest

from support.project import IDS, answering, case
from support.runs import UNREADABLE, WRONG

GATE = "--mothman-gate=drop"
GATE_FLAGS = [GATE, "--mothman-max-drop=1", "--mothman-fail-under=90", "--mothman-ci"]
SHEET = "Question,A,B,{}\nWhich is wet?,Sand,Rain,B\nWhich is hot?,Fire,Ice,A\n"


@pytest.fixture
def accepted(project):
    project.record("--snapshot-update")
    return project


@pytest.fixture
def fallen(accepted):
    accepted.change_prompt()
    accepted.server.script = answering(dict.fromkeys(IDS[:6], WRONG))
    assert accepted.record().status == 1
    return accepted


@pytest.mark.parametrize("flag", [GATE, "--mothman-fail-under=1", "--mothman-ci"])
def test_a_named_gate_does_not_fall_back_to_the_sample(empty, flag):
    empty.write("app/pyproject.toml", '[tool.mothman]\ncases = "quiz"')
    outcome = empty.pytest("--prompt-set=all", flag)
    assert (outcome.status, "would judge the bundled sample" in outcome.text) == (4, True)


def test_a_stored_gate_needs_cases_too_and_the_sample_can_be_tried_or_named(empty):
    assert empty.pytest("--prompt-set=new-mix").status == 0
    empty.write("pyproject.toml", '[tool.mothman]\ngate = "drop"')
    assert empty.pytest("--prompt-set=new-mix").status == 4
    assert empty.pytest("--prompt-set=new-mix", "--mothman-cases=sample").status == 0


@pytest.mark.parametrize(
    "stored",
    [
        *("--snapshot-update", "--snapshot-update-new-only", "--mothman-dry-run"),
        *("--mothman-record=all", "--mothman-record missing", "--collect-only", "--setup-plan"),
    ],
)
def test_with_a_typed_gate_nothing_stored_may_record_accept_or_skip(fallen, stored):
    before = fallen.files("baselines"), len(fallen.server.bodies)
    fallen.write("pytest.ini", f"[pytest]\naddopts = {stored}")
    from_file = fallen.evaluate(GATE)
    fallen.write("pytest.ini", "[pytest]")
    fallen.env["PYTEST_ADDOPTS"] = stored
    for outcome in (from_file, fallen.evaluate("--mothman-ci")):
        assert outcome.status == 4
        assert (
            f"{stored.replace('=', ' ').split()[0]} is set outside the command line" in outcome.text
        )
    assert (fallen.files("baselines"), len(fallen.server.bodies)) == before


def test_what_is_typed_beside_the_gate_still_counts(fallen):
    fallen.write("pytest.ini", "[pytest]\naddopts = --mothman-record=all")
    assert fallen.evaluate(GATE, "--mothman-record=none", "-n", "2").status == 1
    assert fallen.record(GATE, "--setup-plan").status == 0
    assert fallen.record(GATE, "--snapshot-update").status == 0
    assert len(fallen.server.bodies) == 24


@pytest.mark.parametrize("flag", [*GATE_FLAGS, "--mothman-since=main"])
def test_a_typed_gate_flag_needs_a_prompt_set_and_a_stored_one_does_not(project, flag):
    project.write("test_own.py", "def test_own():\n    assert 1 + 1 == 2\n")
    outcome = project.pytest(flag)
    assert (outcome.status, "needs --prompt-set" in outcome.text) == (4, True)
    project.write("pytest.ini", f"[pytest]\naddopts = {flag}")
    assert project.pytest().status == 0


def test_lost_labels_fail_the_gate_and_replace_no_baseline(project):
    (project.folder / "cases/quiz.yaml").unlink()
    project.write("cases/quiz.csv", SHEET.format("Answer"))
    project.record("--snapshot-update")
    before = project.files("baselines")
    project.write("cases/quiz.csv", SHEET.format("Solution"))
    for flags in ([], [GATE], ["--snapshot-update"], ["--snapshot-update", "--mothman-gate=exact"]):
        outcome = project.evaluate(*flags)
        assert outcome.status == 1
        assert "the baseline has labels and the cases now have none" in outcome.text
        assert "the other columns are solution" in outcome.text
    assert project.files("baselines") == before


@pytest.mark.parametrize("flags", [[], [GATE, "-n", "2"], ["--snapshot-update"]])
def test_all_fails_on_a_baseline_whose_prompt_set_is_gone(accepted, flags):
    sets, kept = accepted.folder / "prompt_sets", accepted.folder / "baselines/quiz/scripted"
    (sets / "mine.yaml").rename(sets / "renamed.yaml")
    assert accepted.pytest("--prompt-set=renamed", "--snapshot-update").status == 0
    outcome = accepted.pytest("--prompt-set=all", "--mothman-markdown=summary.md", *flags)
    assert outcome.status == 1
    for text in (outcome.text, accepted.read_text("summary.md")):
        assert (
            "mine: gate failed: the baseline baselines/quiz/scripted/mine.ambr has no prompt set"
            in text
        )
    (kept / "mine.ambr").unlink()
    assert accepted.pytest("--prompt-set=all", *flags).status == 0


def test_a_bundled_sets_baseline_is_no_orphan_but_that_of_a_namesake_is(accepted):
    accept = "--prompt-set=zero-shot", "--mothman-record=missing", "--snapshot-update"
    accepted.pytest(*accept)
    assert accepted.pytest("--prompt-set=all", GATE).status == 0
    own = accepted.write("prompt_sets/zero-shot.yaml", {"instruction": "Ours."})
    accepted.pytest(*accept)
    own.unlink()
    assert accepted.pytest("--prompt-set=all", GATE).status == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("mothman::mine::test_gaet", "mothman::mine::test_gate"),
        ("mothman::mine::test_question[Q1_SRR]", "mothman::mine::test_question[Q1_SR]"),
        ("mothman::mien", "mothman::mine"),
    ],
)
def test_a_misspelt_node_id_is_a_usage_error(project, typed, meant):
    outcome = project.record("mothman::mine::test_question[Q1]", typed)
    assert (outcome.status, project.server.bodies) == (4, [])
    assert f"There is no test {typed}. Did you mean {meant}?" in outcome.text


@pytest.mark.parametrize(("named", "passed"), [("mine", 13), ("mine::test_question", 12)])
def test_a_node_id_may_name_a_parent(accepted, named, passed):
    assert f"{passed} passed" in accepted.evaluate(f"mothman::{named}").text


@pytest.mark.parametrize("label", [1, None])
def test_a_run_with_every_reply_unresolved_is_not_accepted(project, label):
    project.write("cases/quiz.yaml", [case(case_id, label=label) for case_id in IDS])
    project.server.script = lambda body: UNREADABLE
    outcome = project.record("--snapshot-update")
    assert (outcome.status, project.files("baselines")) == (1, {})
    assert "every reply is unresolved" in outcome.text


def test_the_readmes_worse_fails_the_significant_gate(empty):
    outcome = empty.mothman("compare", "naive-mix", "new-mix", "--gate=significant")
    assert (outcome.status, "worse (Overall -25.0)" in outcome.text) == (1, True)
    assert outcome.row("Base")[3:] == ["-84.8", "to", "+4.8", "0.1929", "within", "noise"]


def test_naming_the_projects_folder_from_above_does_not_gate_the_sample(empty):
    empty.write("app/pyproject.toml", '[tool.mothman]\ncases = "quiz"\ngate = "drop"')
    for flags in (["app"], ["-c", "app/pyproject.toml"]):
        outcome = empty.pytest("--prompt-set=all", *flags)
        assert (outcome.status, "The project in app has [tool.mothman]" in outcome.text) == (
            4,
            True,
        )
