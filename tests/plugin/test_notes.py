"""Sets that lack something, and what a run says about them."""

from support.project import IDS, answering, case
from support.runs import WRONG

UNLABELLED = "Question;A;B;C\nQ1?;Red;Green;Blue\nQ2?;Red;Green;Blue\n"


def test_a_sheet_without_ids_or_labels_runs_unscored_and_never_passes_a_drop_gate(project):
    project.write("cases/open.csv", UNLABELLED)
    outcome = project.record("--mothman-cases=open", "--mothman-save=run.json")
    assert (outcome.status, outcome.cell("mine")) == (0, "n/a")
    assert "gate skipped: the cases have no labels" in outcome.stdout
    results = project.read_json("run.json")["results"]
    assert {(r["label"], r["predicted"], r["status"]) for r in results} == {(None, 1, "unscored")}
    assert project.evaluate("--mothman-cases=open", "--mothman-gate=drop").status == 1


def test_the_exact_gate_guards_the_answers_to_an_unlabelled_set(project):
    project.write("cases/open.csv", UNLABELLED)
    flags = ["--mothman-cases=open", "--mothman-gate=exact"]
    assert project.record(*flags, "--snapshot-update").status == 0
    assert project.evaluate(*flags).status == 0
    project.server.script = answering({"Q2": WRONG})
    changed = project.evaluate(*flags, "--mothman-record=all")
    assert (changed.status, "Answered differently (1)" in changed.stdout) == (1, True)


def test_an_incomplete_group_counts_only_in_the_instance_metrics(project):
    project.write("cases/quiz.yaml", [case(case_id) for case_id in IDS[:-1]])
    project.server.script = answering({"Q4": WRONG})
    outcome = project.record("--mothman-save=run.json")
    assert outcome.row("mine")[:6] == ["75.0", "100.0", "100.0", "100.0", "100.0", "90.9"]
    assert "1 incomplete group, left out of Base&SR and Adversarial: Q4" in outcome.stdout
    assert project.read_json("run.json")["incomplete_groups"] == ["Q4"]


def test_a_run_warns_of_a_leak_and_prompts_check_explains_it(project):
    assert project.mothman("prompts", "check").status == 0
    project.write("prompt_sets/mine.yaml", {"examples": [case("Q2_SR", question="Other?")]})
    assert "the prompt leaks 3 test questions" in project.record().stdout
    checked = project.mothman("prompts", "check", "mine")
    assert (checked.status, "Q2, Q2_SR, Q2_CR: example 1" in checked.stdout) == (1, True)


def test_unclear_labels_name_the_plugins_own_flag(project):
    project.write("cases/open.csv", "question,A,B,C,label\nQ1?,Red,Green,Blue,2")
    refused = project.record("--mothman-cases=open")
    assert (refused.status, "--mothman-labels-as=1" in refused.stderr) == (4, True)
    assert project.record("--mothman-cases=open", "--mothman-labels-as=1").cell("mine") == "100.0"


def test_a_name_that_two_files_have_is_refused(project):
    project.write("cases/quiz.csv", UNLABELLED)
    assert "could mean cases/quiz.csv or cases/quiz.yaml" in project.record().stderr


def test_a_run_is_never_saved_over_an_input(project):
    outcome = project.record("--mothman-save=prompt_sets/mine.yaml")
    assert (outcome.status, "is an input" in outcome.stderr) == (4, True)
