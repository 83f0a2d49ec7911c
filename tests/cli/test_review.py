import csv
import json

import pytest

from support.project import IDS, answering
from support.runs import RIGHT

UNCLEAR = {"Q1": "Hard to say. \x1b[2J", "Q2": "=1 or 2", "Q3": "The answer is 1 or 2."}


@pytest.fixture
def scored(project):
    project.write("replies.json", json.dumps(dict.fromkeys(IDS, RIGHT) | UNCLEAR))
    project.mothman("score", "replies.json", "--save=run.json")
    return project


def entered(project):
    results = json.loads(project.mothman("score", "replies.json", "--json").stdout)["results"]
    return {each["id"]: each["predicted"] for each in results if each["entered"]}


@pytest.mark.real_processes
def test_typed_labels_are_kept_as_they_come_and_the_rest_is_asked_again(scored):
    first = scored.mothman("review", "run.json", typed="9\n1\n\n")
    assert (first.status, entered(scored)) == (1, {"Q1": 1})
    assert "| Hard to say. \\x1b[2J" in first.stdout
    assert 'Read as ambiguous: "answer is 1 or 2"' in first.stdout
    assert "9 is none of those" in first.stdout
    second = scored.mothman("review", "run.json", typed="none\n2\n")
    assert (second.status, entered(scored)) == (0, {"Q1": 1, "Q2": None, "Q3": 2})
    assert "--- Q1" not in second.stdout


def test_the_file_of_entered_labels_is_pinned(scored):
    scored.mothman("review", "run.json", typed="1\nquit\n")
    assert (scored.folder / "entered-labels.yaml").read_text() == (
        "format: 1\nlabels:\n- id: Q1\n  reply_hash: rb1a167537d4a030d\n  label: 1\n"
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("l.csv", "ID;Label\nq1;B\nQ2;"),
        ("l.yaml", "Q1: green"),
        ("l.jsonl", '{"id":"Q1","label":1}'),
    ],
)
def test_labels_come_from_any_table(scored, name, content):
    scored.write(name, content)
    assert "Q1: 1 = Green." in scored.mothman("review", "run.json", "--from", name).stdout
    assert entered(scored) == {"Q1": 1}


def test_a_sheet_holds_text_only_and_comes_back_filled_in(scored):
    scored.mothman("review", "run.json", "--sheet=sheet.csv")
    with (scored.folder / "sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows[2][:3] == ["Q2", "", "'=1 or 2"]
    rows[2][1] = "3"
    with (scored.folder / "sheet.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    assert scored.mothman("review", "run.json", "--sheet=sheet.csv").status == 2
    scored.mothman("review", "run.json", "--from=sheet.csv")
    assert entered(scored) == {"Q2": 3}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Q2,4,", "line 3: label 4 is out of range"),
        ("Q9,1,", "has no reply to Q9"),
        ("Q4,0,", "name it with --id"),
        ("Q1,2,", "duplicate id Q1"),
        ("Q2,1,r0", "has changed since"),
    ],
)
def test_one_bad_row_enters_nothing(scored, row, message):
    scored.write("labels.csv", f"id,label,reply_hash\nQ1,1,\n{row}")
    outcome = scored.mothman("review", "run.json", "--from=labels.csv")
    assert (outcome.status, entered(scored)) == (2, {})
    assert message in outcome.stderr


def test_a_reply_that_was_read_can_be_corrected_by_id(scored):
    scored.mothman("review", "run.json", "--id=q4", typed="0\n")
    assert entered(scored) == {"Q4": 0}


def test_pytest_uses_and_marks_an_entered_label_until_the_reply_changes(project):
    project.server.script = answering({"Q1": "Hard to say."})
    assert "mothman review run.json" in project.record("--mothman-save=run.json").stdout
    project.mothman("review", "run.json", typed="1\n")
    used = project.evaluate("-n2", "--junitxml=junit.xml")
    assert (used.row("mine")[5:7], used.row("mine")[-1]) == (["100.0", "180"], "1")
    assert "1 label entered by a person: Q1" in used.stdout
    assert project.junit()["test_question[Q1]"] == []

    project.server.script = answering({"Q1": "Harder to say."})
    lapsed = project.evaluate("--mothman-record=all")
    assert lapsed.row("mine")[5:7] == ["91.7", "1"]


def test_one_entered_label_gives_the_papers_row(project, reference):
    score = ["score", reference / "replies/cot-base-1.jsonl", "--save=run.json"]
    score += ["--cases", reference / "SP_test_clean.json"]
    project.mothman(*score)
    project.mothman("review", "run.json", typed="2\n")
    figures = project.mothman(*score).row("cot-base-1")
    assert (figures[0], figures[5]) == ("97.5", "87.5")
