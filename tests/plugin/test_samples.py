"""Repeats, shuffles and samples."""

import csv
import re
from collections import Counter

import pytest

from support.project import IDS, case
from support.runs import RIGHT, WRONG
from support.server import asked


def in_turn(replies):
    """A script that goes through the replies given for an id, and is right otherwise."""
    calls = Counter()

    def script(body):
        case_id = asked(body).rstrip("?")
        calls[case_id] += 1
        return replies[case_id][calls[case_id] - 1] if case_id in replies else RIGHT

    return script


def picking(text, reply="The answer is {}"):
    """A script that finds this choice wherever it stands."""
    return lambda body: reply.format(re.search(rf"(\d) = {text}", str(body["messages"]))[1])


@pytest.mark.parametrize("workers", ["0", "2"])
def test_repeats_are_separate_calls_that_are_averaged_within_a_case(project, workers):
    project.server.script = in_turn({"Q1": [RIGHT, WRONG], "Q1_SR": [RIGHT, WRONG]})
    project.record()
    missed = project.evaluate("--mothman-repeats=2")
    assert missed.status == 1
    assert "Not recorded in these repeats or this shuffle: Q1, " in missed.text
    assert "Recording needs 12 calls" in missed.text
    assert "partial run: 0 of 12 questions answered 2 times" in missed.text

    flags = ["--mothman-repeats=2", "-n", workers]
    outcome = project.record(*flags, "--mothman-save=run.json", "--snapshot-update", "-rx")
    assert (outcome.status, len(project.server.bodies), len(project.cassettes())) == (0, 24, 24)
    assert outcome.row("mine")[:6] == ["87.5", "87.5", "100.0", "81.2", "81.2", "91.7"]
    assert "2 unstable questions, whose repeats disagree: Q1, Q1_SR." in outcome.text
    assert "right in 1 of 2; repeat 2 answered 2 (Blue.), expected 1 (Green.)" in outcome.text
    results = project.read_json("run.json")["results"]
    assert [(r["id"], r["repeat"]) for r in results] == [(i, n) for i in IDS for n in (0, 1)]
    assert project.evaluate(*flags, "--mothman-gate=exact").status == 0
    assert "number of repeats is 1, and 2" in project.evaluate("--mothman-gate=exact").text


def test_each_unreadable_repeat_gets_its_own_label(project):
    project.server.script = in_turn({"Q1": ["Hmm.", "Well.", "Hmm."]})
    flags = ["--mothman-repeats=3", "--mothman-save=run.json"]
    project.record(*flags, "--mothman-concurrency=1")
    project.write("plain.csv", "id,label\nQ1,1\n")
    assert "2 repeats of Q1" in project.mothman("review", "run.json", "--from=plain.csv").stderr
    project.mothman("review", "run.json", "--sheet=sheet.csv")
    rows = list(csv.DictReader(project.read_text("sheet.csv").splitlines()))
    lines = (f"Q1,{label},{row['reply_hash']}\n" for label, row in zip("12", rows, strict=True))
    project.write("filled.csv", "id,label,reply_hash\n" + "".join(lines))
    assert project.mothman("review", "run.json", "--from=filled.csv").status == 0
    project.evaluate(*flags)
    assert [r["predicted"] for r in project.read_json("run.json")["results"][:3]] == [1, 2, 1]
    assert "3 repeats" in project.mothman("submit", "run.json").stderr


def test_a_shuffle_moves_choices_and_maps_the_answers_back(project):
    project.server.script = picking("Green")
    project.record("--snapshot-update")
    flags = ["--mothman-shuffle=7", "--mothman-gate=exact", "--mothman-save=run.json"]
    outcome = project.record(*flags, "-n", "2")
    assert outcome.status == 0
    assert "no position bias beyond noise" in outcome.text
    prompts = [body["messages"][-1]["content"] for body in project.server.bodies]
    assert all(prompt.endswith("3 = None of above.;\nResponse:") for prompt in prompts)
    results = project.read_json("run.json")["results"]
    assert {(r["label"], r["predicted"], r["choices"][1]) for r in results} == {(1, 1, "Green.")}
    assert all(r["reply"].endswith(str(r["order"].index(1))) for r in results)
    assert len({r["reply"] for r in results}) == 3
    assert project.evaluate("--mothman-shuffle=8").status == 1


def test_a_shuffle_shows_up_a_model_that_always_picks_the_first_choice(project):
    project.write("cases/quiz.yaml", [case(f"Q{n}", label=0) for n in range(30)])
    project.server.script = lambda body: "The answer is 0"
    outcome = project.record("--mothman-shuffle=1", "--mothman-save=run.json")
    assert "mine: position bias toward 0 and away from 1 and 2." in outcome.text
    assert outcome.row("0")[1:3] == ["30", "100.0"]
    assert "position bias toward 0" in project.mothman("analyze", "run.json").stdout


def test_a_person_labels_a_shuffled_reply_as_the_model_saw_it(project):
    project.write("cases/quiz.yaml", [case("Q1")])
    project.server.script = lambda body: "The leafy one."
    flags = ["--mothman-shuffle=4", "--mothman-save=run.json"]
    project.record(*flags)
    place = project.read_json("run.json")["results"][0]["order"].index(1)
    assert place != 1
    review = project.mothman("review", "run.json", typed=f"{place}\n")
    assert f"Q1: {place} = Green." in review.stdout
    assert project.evaluate(*flags).cell("mine") == "100.0"


def test_a_sample_pays_for_whole_groups_and_can_pass_no_gate(project):
    trial = project.record("--mothman-sample=2", "--mothman-save=run.json")
    groups = Counter(asked(body)[:2] for body in project.server.bodies)
    assert (trial.status, list(groups.values())) == (0, [3, 3])
    assert "partial run: 6 of 12" in trial.text
    assert "gate not run: a sample is only a trial" in trial.text
    assert project.read_json("run.json")["complete"] is False
    assert project.evaluate("--mothman-sample=2", "--snapshot-update").status == 1
    assert not project.files("baselines")
    assert project.record("--snapshot-update").status == 0
    assert len(project.server.bodies) == 12
    assert project.evaluate("--mothman-sample=2", "--mothman-gate=significant").status == 1
