import csv
import json
from dataclasses import replace

import pytest

from support.people import people_run
from support.project import answering, case
from support.runs import HOSTILE, WRONG, grouped_cases, made_run


def test_saved_runs_are_audited_on_their_own_questions_with_votes_and_a_reply(project):
    cases = [replace(case, question=f"{case.id} {HOSTILE}") for case in grouped_cases(10)]
    model = made_run("model", {"Q7_CR": f"It is blue at night. {WRONG}"}, cases)
    files = project.save(model, people_run(cases, {"Q7_CR": [2, 2, 1]}))
    project.write("pyproject.toml", "")
    text = project.mothman("audit", *files).stdout
    assert "People and models agree on another answer, choice 2 (2 of 3 and 1 of 1)." in text
    assert "model, for choice 2: It is blue at night." in text
    assert "\x1b" not in text
    (found,) = json.loads(project.mothman("audit", *files, "--json").stdout)["questions"]
    assert (found["id"], found["votes"]["people"]["choices"]) == ("Q7_CR", [0, 1, 2, 0])
    refused = project.mothman("audit", *files, "--cases=sample")
    assert (refused.status, "none of the questions of sample" in refused.stderr) == (2, True)


def test_a_run_without_labels_or_with_the_samples_name_misleads_no_audit(project):
    cases = grouped_cases(10)
    blind = made_run("blind", {"Q1": WRONG}, [replace(case, label=None) for case in cases])
    named = made_run("named", {"Q1": WRONG}, cases)
    named = replace(named, cases=replace(named.cases, name="sample"))
    project.write("pyproject.toml", "")
    found = json.loads(project.mothman("audit", *project.save(named, blind), "--json").stdout)
    assert [(q["id"], q["label"]) for q in found["questions"]] == [("Q1", 1)]


def test_the_reports_audit_has_the_data_check_of_the_cases_file(project):
    project.write("cases/quiz.yaml", [case("Q0", answer="Blue."), case("Q1", answer="Green.")])
    project.record("--mothman-save=run.json")
    project.mothman("report", "run.json", "--html=page.html")
    assert "answer disagrees with label" in project.read_text("page.html")


def test_the_list_adds_a_row_of_scores_and_changes_no_gate_baseline_or_saved_run(project):
    project.record("--snapshot-update")
    project.change_prompt()
    project.server.script = answering({"Q2_CR": WRONG})
    assert project.record("--mothman-save=plain.json").status == 1
    project.write("set-aside.yaml", "q2_cr: Two choices can be defended.\nQ9: A typo.\n")
    outcome = project.evaluate("--mothman-save=listed.json")
    assert (outcome.status, "gate failed" in outcome.text) == (1, True)
    assert (outcome.row("mine")[5], outcome.row("mine, 1 set aside")[5]) == ("91.7", "100.0")
    assert "On the set-aside list, but not in quiz: Q9." in outcome.text
    assert project.read_text("listed.json") == project.read_text("plain.json")
    assert "Set aside: Two choices can be defended." in project.mothman("audit", "mine").stdout


def test_comparisons_and_reports_give_the_figures_with_and_without(project):
    files = project.save(made_run("old"), made_run("new", {"Q2_CR": WRONG}))
    project.write(
        "aside.csv", "ID,Reason,Cases\nQ2_CR,Unclear,cases/quiz.yaml\nQ3,Unclear,another set\n"
    )
    outcome = project.mothman("compare", *files, "--set-aside=aside.csv", "--gate=drop", "--json")
    data = json.loads(outcome.stdout)
    assert (outcome.status, data["without_set_aside"]["metrics"]["overall"]["diff"]) == (1, 0)
    reports = [f"--{each}=report.{each}" for each in ("html", "markdown", "csv", "latex")]
    assert "Q3" not in project.mothman("report", *files, "--set-aside=aside.csv", *reports).stdout
    for each in ("html", "markdown", "latex"):
        assert "new, 1 set aside" in project.read_text(f"report.{each}")
    *_, last = csv.DictReader(project.read_text("report.csv").splitlines())
    assert (last["run"], last["overall"]) == ("new, 1 set aside", "100.0")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Q1:\n", "reason is empty"),
        ("- id: Q1\n", "line 1: reason is missing"),
        ("- {id: Q1, reason: a}\n- {id: q1, reason: b}\n", "duplicate id q1"),
        ("format: 2\nquestions: []\n", "Upgrade"),
    ],
)
def test_a_faulty_list_is_refused(project, text, message):
    project.write("set-aside.yaml", text)
    outcome = project.mothman("audit")
    assert (outcome.status, "set-aside.yaml" in outcome.stderr) == (2, True)
    assert message in outcome.stderr


@pytest.mark.parametrize("text", ["", "# none yet\n", "format: 1\nquestions: []\n"])
def test_an_emptied_list_sets_nothing_aside(project, text):
    project.write("set-aside.yaml", text)
    outcome = project.mothman("report", *project.save(made_run("old")))
    assert (outcome.status, "aside" in outcome.text) == (0, False)
