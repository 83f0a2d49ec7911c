import csv
import json
import re

import pytest

from support import judging
from support.judging import last_message, script

COUNT = 200


def number_in(body):
    return int(re.search(r"Land(\d+)", last_message(body))[1])


def is_right(number):
    return number % 2 == 0


def labels(numbers, name="labels.csv"):
    rows = (f"T{n},{'yes' if is_right(n) else 'no'}\n" for n in numbers)
    return name, "id,correct\n" + "".join(rows)


@pytest.fixture
def project(empty):
    """People call half of the replies right. The judge fails a fifth of those, and says so."""
    project = judging.set_up(empty)
    rows = (f"T{n},What is the capital of Land{n}?,Town{n}\n" for n in range(COUNT))
    project.write("cases/towns.csv", "id,question,expected\n" + "".join(rows))
    project.write("replies.json", json.dumps({f"T{n}": f"Reply {n}" for n in range(COUNT)}))
    judged(project, "run", lambda n: is_right(n) and n % 10)
    return project


def judged(project, name, passes):
    project.server.script = lambda b: (
        f"Reason: Secret.\nVerdict: {'yes' if passes(number_in(b)) else 'no'}"
    )
    flags = "--record=missing", f"--judge=default-judge@{name}", f"--save={name}.json"
    assert project.mothman("score", "replies.json", *flags).status == 0


def calibrated(project, *arguments):
    outcome = project.mothman(
        "calibrate", *(arguments or ["run.json"]), "--labels=labels.csv", "--json"
    )
    assert outcome.status == 0, outcome.text
    return json.loads(outcome.stdout)


def test_it_measures_the_judge_and_corrects_its_score(project):
    project.write(*labels(range(50)))
    found = calibrated(project)
    assert (found["agreement"], found["kappa"], found["judged"]) == pytest.approx((90, 0.8, 40))
    assert found["corrected"]["low"] < found["corrected"]["score"] == pytest.approx(50)
    assert found["labels_alone"]["low"] < found["corrected"]["low"] > found["judged"]
    assert (found["false_yes"], found["false_no"]) == ([], ["T0", "T10", "T20", "T30", "T40"])
    text = project.mothman("calibrate", "run.json", "--labels=labels.csv").text
    assert "Too lenient: it passes 0 of the 25 labelled wrong." in text
    assert "Too strict: it fails 5 of the 25 labelled right:\n  T0: What is the" in text
    assert "judge:    Reason: Secret. Verdict: no" in text
    assert "About 65 more labels would halve it." in text
    assert "too weak" not in text


def test_it_says_when_a_judge_is_too_weak_and_which_of_two_is_better(project):
    project.write(*labels(range(80)))
    judged(project, "coin", lambda n: n % 4 < 2)
    assert (
        "too weak to help" in project.mothman("calibrate", "coin.json", "--labels=labels.csv").text
    )
    found = calibrated(project, "coin.json", "run.json")
    assert (found["too_weak"], found["other"]["too_weak"]) == (True, False)
    assert (found["diff"]["diff"], found["diff"]["verdict"]) == (40, "better")
    text = project.mothman("calibrate", "run.json", "coin.json", "--labels=labels.csv").text
    assert text.startswith("run -> coin, as judges: worse")


def test_two_runs_need_the_same_replies(project):
    project.write(*labels(range(20)))
    project.write("replies.json", project.read_text("replies.json").replace("Reply 7", "Other"))
    judged(project, "later", is_right)
    outcome = project.mothman("calibrate", "run.json", "later.json", "--labels=labels.csv")
    assert (outcome.status, "do not have the same replies (t7" in outcome.text) == (2, True)


def test_review_draws_a_sample_hides_the_verdict_and_resumes(project):
    flags = "review", "run.json", "--sample=5", "--labels=labels.csv"
    first = project.mothman(*flags, typed="yes\nmaybe\nn\n\nquit\n")
    assert (first.status, "3 replies left to label." in first.text) == (1, True)
    assert "Expected: Town" in first.text
    assert not re.search("Secret|Verdict|judged|Read as", first.text)
    second = project.mothman(*flags, typed="y\ny\ny\n")
    assert (second.status, calibrated(project)["labels"]) == (0, 5)
    assert "Then: mothman calibrate run.json --labels=labels.csv" in second.text
    assert not (project.folder / "entered-labels.yaml").exists()


def test_a_sheet_has_no_verdict_leaves_out_what_is_labelled_and_goes_into_calibrate(project):
    project.mothman("review", "run.json", "--sample=3", "--labels=labels.csv", typed="y\ny\ny\n")
    flags = "review", "run.json", "--sample=40", "--labels=labels.csv", "--sheet=more.csv"
    assert "Wrote 37 replies" in project.mothman(*flags).text
    sheet = project.read_text("more.csv")
    assert not re.search("Secret|Verdict|yes", sheet)
    project.write("more.csv", sheet.replace(",,", ",No,", 30))
    assert calibrated(project, "run.json", "--labels=more.csv")["labels"] == 33
    assert "exists, and may hold labels" in project.mothman(*flags).text


def test_a_label_is_never_used_for_another_reply(project):
    project.mothman("review", "run.json", "--sample=1", "--labels=labels.csv", typed="y\n")
    project.write("replies.json", project.read_text("replies.json").replace("Reply", "Other"))
    judged(project, "later", is_right)
    outcome = project.mothman("calibrate", "later.json", "--labels=labels.csv")
    assert (outcome.status, "is not the one that was labelled" in outcome.text) == (2, True)


def test_review_adds_nothing_to_a_file_that_is_not_its_own(project):
    before = project.write("labels.csv", "id,correct,who\nT1,no,Kim\n").read_text()
    outcome = project.mothman(
        "review", "run.json", "--sample=2", "--labels=labels.csv", typed="y\n"
    )
    assert (outcome.status, project.read_text("labels.csv")) == (2, before)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,correct\nT1,perhaps\n", "line 2: correct is perhaps. Give yes or no"),
        ("id,correct\nT999,yes\n", "has no question T999."),
        ("id,correct\nT1,yes\nt1,no\n", "t1 has the other label at labels.csv, line 2."),
        ("id,correct\nT1,\n", "No label is filled in yet in labels.csv."),
        ("id,verdict\nT1,yes\n", "correct"),
    ],
)
def test_a_faulty_table_of_labels_is_refused(project, text, message):
    project.write("labels.csv", text)
    outcome = project.mothman("calibrate", "run.json", "--labels=labels.csv")
    assert (outcome.status, message in outcome.text) == (2, True), outcome.text


def test_repeats_with_other_replies_are_labelled_apart_and_a_partial_run_is_refused(empty):
    project = judging.set_up(empty)
    usual = script()
    project.server.script = lambda body: f"{usual(body)}\n{len(project.server.bodies)}"
    project.record("--mothman-repeats=2", "--mothman-concurrency=1", "--mothman-save=run.json")
    project.write(*labels([1]))
    assert "have 2 replies" in project.mothman("calibrate", "run.json", "--labels=labels.csv").text
    (project.folder / "labels.csv").unlink()
    project.mothman("review", "run.json", "--sample=2", "--labels=labels.csv", typed="y\n" * 4)
    assert calibrated(project)["labels"] == 4
    project.evaluate("--mothman-repeats=3", "--mothman-save=part.json")
    assert "partial run" in project.mothman("calibrate", "part.json", "--labels=labels.csv").text


def test_turtlebenchs_judge_gets_the_published_figures(empty, reference):
    table = reference / "tasks/turtle-guesses.csv"
    with table.open(encoding="utf-8", newline="") as lines:
        rows = ((row["id"], row["label"] == "Correct") for row in csv.DictReader(lines))
        empty.write("labels.csv", "id,correct\n" + "".join(f"{i},{label}\n" for i, label in rows))
    empty.write(
        "verdicts.py", "def given(reply, gpt4o_0shot):\n    return gpt4o_0shot == 'Correct'\n"
    )
    flags = f"--cases={table}", "--scorer=verdicts:given", "--column=question=guess"
    empty.mothman("score", table, "--reply-column=guess", "--save=run.json", *flags)
    found = calibrated(empty)
    figures = (
        round(found["kappa"], 2),
        round(found["judged"], 1),
        round(found["corrected"]["score"], 1),
    )
    assert figures == (0.56, 27.1, 42.2)
