import json
from dataclasses import replace

import pytest

from mothman_eval.project.run_file import save_run
from support.runs import HOSTILE, UNREADABLE, WRONG, all_wrong, grouped_cases, made_run

CASES = grouped_cases(10)


def test_json_has_each_metric_and_the_flipped_ids(project):
    runs = made_run("a", {"Q2": WRONG}), made_run("b", {"Q0": WRONG, "Q1_SR": UNREADABLE})
    outcome = project.mothman("compare", *project.save(*runs), "--json", "--html=r.html")
    data = json.loads(outcome.stdout)
    assert (outcome.status, data["verdict"], data["gate"]) == (0, "within noise", None)
    assert (data["fixed"], data["broke"]) == (["Q2"], ["Q0", "Q1_SR"])
    assert data["now_unreadable"] == ["Q1_SR"]
    keys = ("before", "after", "diff", "se", "low", "high", "p")
    figures = [data["metrics"]["sr"][key] for key in keys]
    assert figures == pytest.approx([100, 90, -10, 10, -43.64, 23.64, 1], abs=0.01)
    assert data["metrics"]["cr"]["low"] is None


@pytest.mark.parametrize(
    ("broken", "flags", "status"),
    [
        (30, [], 0),
        (30, ["--gate=significant"], 1),
        (1, ["--gate=significant"], 0),
        (1, ["--gate=drop"], 1),
        (1, ["--max-drop=10"], 0),
        (0, ["--gate=exact"], 0),
        (1, ["--fail-under=90"], 0),
        (9, ["--fail-under=90"], 1),
        (9, ["--fail-under=0.9"], 2),
        (0, ["--sample=3"], 2),
    ],
)
def test_the_exit_status_is_the_gates_if_one_is_asked_for(project, broken, flags, status):
    files = project.save(made_run("a"), made_run("b", all_wrong(CASES[:broken])))
    assert project.mothman("compare", *files, *flags).status == status


def test_a_partial_run_or_other_questions_are_compared_but_pass_no_gate(project):
    whole = made_run("whole")
    cut = replace(whole, name="cut", results=whole.results[:27])
    project.save(whole, cut, made_run("fewer", cases=CASES[:27]))
    for pair in (["whole", "cut"], ["cut", "whole"], ["whole", "fewer"]):
        files = [f"{name}.json" for name in pair]
        compared = project.mothman("compare", *files)
        assert (compared.status, "on 27 shared questions" in compared.stdout) == (0, True)
        assert project.mothman("compare", *files, "--gate=significant").status == 1


def test_runs_with_no_question_in_common_are_refused(project):
    other = made_run("b", cases=grouped_cases(10, question="Which?"))
    outcome = project.mothman("compare", *project.save(made_run("a"), other))
    assert outcome.status == 2
    assert "no question in common" in outcome.stderr
    assert "30 questions edited: Q0 (its text)" in outcome.stderr


def test_runs_of_one_name_go_by_their_files(project):
    for name in ("old.json", "new.json", "main/new.json"):
        save_run(made_run("mine"), project.folder / name)

    def names(*files):
        return project.mothman("compare", *files).stdout.partition(": ")[0]

    assert names("old.json", "new.json") == "old -> new"
    assert names("main/new.json", "new.json") == "main/new.json -> new.json"
    assert names("old.json", "old.json") == "old.json -> old.json #2"


def test_a_prompt_set_without_recordings_is_refused_and_never_called(project):
    outcome = project.mothman("compare", "mine", "mine")
    assert (outcome.status, project.server.bodies) == (2, [])
    assert "--mothman-record=missing" in outcome.stderr


@pytest.mark.parametrize("command", ["compare", "analyze", "report"])
def test_no_text_can_steer_the_terminal_or_forge_a_line(project, command):
    forged = "x\nFORGED \x1b[31m"
    cases = grouped_cases(10, question=forged)
    cases = [replace(case, tags={forged: forged * (n % 2)}) for n, case in enumerate(cases)]
    after = made_run(forged, {"Q0": f"{HOSTILE}\nFORGED. {WRONG}"}, cases, model=forged)
    save_run(after, project.folder / "b.json")
    outcome = project.mothman(command, *project.save(made_run("a", cases=cases)), "b.json")
    assert (outcome.status, "\\x1b" in outcome.text) == (0, True)
    assert "\x1b" not in outcome.text
    assert "\nFORGED" not in outcome.text


def test_analyze_prints_and_returns_the_ranking_with_typical_replies(project):
    files = project.save(made_run("a", all_wrong(CASES[2::3])))
    text = project.mothman("analyze", *files)
    assert text.row("variant") == ["100.0%", "0.0010", "beyond", "noise", "CR"]
    assert text.row("Base right, but SR or CR wrong") == ["10", "100%"]
    assert "answered 2 (Blue.), expected 1 (Green.). Reply: The answer is 2" in text.stdout
    (data,) = json.loads(project.mothman("analyze", *files, "--json").stdout)["runs"]
    assert data["partitions"][0]["parts"][0]["ids"] == [case.id for case in CASES[2::3]]
    assert data["kinds"][0]["typical"][0] == {"id": "Q0_CR", "reply": WRONG}


def test_unlabelled_runs_show_their_changed_answers_and_cannot_be_analyzed(project):
    cases = grouped_cases(2, label=None)
    files = project.save(made_run("a", cases=cases), made_run("b", {"Q1": WRONG}, cases))
    reports = [f"--{kind}=r.{kind}" for kind in ("html", "markdown", "csv", "latex")]
    outcome = project.mothman("compare", *files, *reports, "--gate=exact")
    assert (outcome.status, "1 answer changed" in outcome.stdout) == (1, True)
    assert project.mothman("analyze", files[0]).status == 2
