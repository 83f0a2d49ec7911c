import json
import zipfile

import pytest

from support.project import case
from support.runs import RIGHT


def make_run(project, count, name="run", **replies):
    ids = [f"Q{n}" for n in range(count)]
    project.write(f"cases/{name}.yaml", [case(case_id) for case_id in ids])
    project.write("replies.json", json.dumps(dict.fromkeys(ids, RIGHT) | replies))
    project.mothman("score", "replies.json", f"--cases={name}", f"--save={name}.json")


def members(project):
    with zipfile.ZipFile(project.folder / "submission.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.mark.real_processes
def test_two_runs_make_one_flat_zip_that_scores_the_same(project):
    make_run(project, 120, "sen", Q0="The answer is 3")
    make_run(project, 96, "word")
    outcome = project.mothman("submit", "word.json", "sen.json")
    assert members(project) == {
        "answer_sen.txt": "3\n" + "1\n" * 119,
        "answer_word.txt": "1\n" * 96,
    }
    assert "has no official ids" in outcome.stderr
    scored = project.mothman("score", "submission.zip", "--cases=sen", "--json")
    assert "taken to be in the order of sen" in scored.stderr
    assert json.loads(scored.stdout)["metrics"] == project.read_json("sen.json")["metrics"]


def test_unresolved_replies_stop_it_until_each_has_a_label(project):
    make_run(project, 96, Q0="Hmm.", Q1="Well.")
    stopped = project.mothman("submit", "run.json")
    assert (stopped.status, (project.folder / "submission.zip").exists()) == (2, False)
    assert "Q0, Q1" in stopped.stderr
    project.mothman("review", "run.json", typed="2\n")
    project.mothman("submit", "run.json", "--unresolved=0")
    assert members(project)["answer_word.txt"].startswith("2\n0\n1\n")


@pytest.mark.parametrize(
    ("count", "replies", "flags", "message"),
    [
        (96, {"Q0": None}, [], "partial run"),
        (12, {}, [], "has 12 questions"),
        (96, {}, ["run.json"], "a second run"),
        (96, {}, ["--out=run.json"], "is an input"),
        (96, {}, ["--out=answer_word.txt"], "must end in .zip"),
    ],
)
def test_what_cannot_be_submitted_is_refused(project, count, replies, flags, message):
    make_run(project, count, **replies)
    outcome = project.mothman("submit", "run.json", *flags)
    assert (outcome.status, message in outcome.stderr) == (2, True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1\n" * 11, "has 11 labels, and quiz has 12"),
        ("1\n" * 11 + "4", "line 12: 4 is not a label"),
    ],
)
def test_a_faulty_submission_is_not_scored(project, content, message):
    project.write("answer_sen.txt", content)
    assert message in project.mothman("score", "answer_sen.txt").stderr


def test_the_human_consensus_scores_as_published_and_only_in_the_official_order(project, reference):
    answers, cases = reference / "surveys/consensus_answer_sen.txt", reference / "SP_test.json"
    outcome = project.mothman("score", answers, "--cases", cases, "--save=run.json")
    assert outcome.row(answers.stem)[:6] == ["90.0", "90.0", "67.5", "80.0", "55.0", "82.5"]
    assert project.mothman("submit", "run.json").stderr == ""
    assert members(project)["answer_sen.txt"].split() == answers.read_text().split()

    project.write("cases/quiz.yaml", json.loads(cases.read_bytes())[::-1])
    assert "official order" in project.mothman("score", answers).stderr
