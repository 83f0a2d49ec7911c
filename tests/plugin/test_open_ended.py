import json

import pytest

from support.judging import is_judges, last_message, verdict
from support.project import IDS, answering, case
from support.server import asked

OPEN = "--prompt-set=open-ended", "--mothman-record=missing"


@pytest.fixture
def project(project):
    """With choices the model is always right. Without them, it fails on each CR variant."""
    with_choices = answering({})

    def script(body):
        if is_judges(body):
            return verdict(body)
        if "Choices:" in last_message(body):
            return with_choices(body)
        return "Purple." if "_CR" in asked(body) else "It is Green."

    project.server.script = script
    return project


def test_a_set_is_asked_without_its_choices_and_keeps_the_six_metrics(project):
    outcome = project.pytest(*OPEN, "--mothman-save=run.json", "--snapshot-update")
    figures = ["100.0", "100.0", "0.0", "100.0", "0.0", "66.7"]
    assert outcome.row("open-ended")[:6] == figures
    assert not any("Red" in json.dumps(body) for body in project.server.bodies)
    assert project.mothman("report", "run.json").row("open-ended")[:6] == figures
    assert project.pytest("--prompt-set=open-ended", "--mothman-gate=exact").status == 0


@pytest.mark.parametrize(
    "changes",
    [
        {"label": 3},
        {"choices": ["Red.", "All of the above.", "Blue."]},
        {"choices": ["Red.", "Both A and C", "Blue."]},
        {"question": "Which of the following is a leaf's colour?"},
        {"question": "Which is NOT a colour?"},
        {"question": "All are colours except:"},
        {"choices": ["I only", "I and II only", "III only"]},
    ],
)
def test_a_question_that_needs_its_choices_is_left_out_and_named(project, changes):
    project.write("cases/quiz.yaml", [case("Q1", **changes), *map(case, IDS[1:])])
    outcome = project.pytest(*OPEN, "--mothman-save=run.json")
    assert "That leaves out 1 of its 12 questions" in outcome.text
    assert "1 incomplete group, left out of Base&SR and Adversarial: Q1." in outcome.text
    assert [each["id"] for each in project.read_json("run.json")["results"]] == IDS[1:]


def test_a_set_with_nothing_left_is_refused(project):
    project.write("cases/quiz.yaml", [case(each, label=3) for each in IDS])
    assert "No question of quiz can be asked without its choices" in project.pytest(*OPEN).text


def test_a_comparison_says_what_the_choices_are_worth(project):
    project.write("cases/quiz.yaml", [case("Q1", label=3), *map(case, IDS[1:])])
    project.record("--mothman-save=choices.json")
    in_pytest = project.pytest(*OPEN, "--mothman-compare=choices.json", "--mothman-html=page.html")
    worth = "100.0 with the choices, where guessing gets 25.0, and 63.6 without them, by a judge."
    for text in (in_pytest.text, project.mothman("compare", "open-ended", "mine").text):
        assert f"{worth} So they are worth +36.4 points" in text
        assert "Answered differently" not in text
    assert project.read_text("page.html").count('"id":"Q2"') == 1


def test_examples_lose_their_choices_too(project):
    examples = [case("E1", reasoning="Not Red."), case("E2", label=3)]
    project.write("prompt_sets/mine.yaml", {"instruction": "Pick a choice.", "examples": examples})
    outcome = project.record("--mothman-scorer=judge", "--mothman-concurrency=1")
    sent = "Pick a choice.\n\nQuestion: E1?\nResponse: Green.\n\nQuestion: Q1?\nResponse:"
    assert last_message(project.server.bodies[0]) == sent
    assert "its prompt speaks of choices, and none are shown" in outcome.text
    project.mothman("cassettes", "prune", "--delete")
    assert len(project.cassettes()) == 24


def test_all_is_not_changed_by_the_bundled_open_ended_set(project):
    (project.folder / "prompt_sets/mine.yaml").unlink()
    assert "open-ended" not in project.pytest("--prompt-set=all", "--mothman-dry-run").text


def test_the_other_commands_take_an_open_ended_run(project):
    project.pytest(*OPEN, "--mothman-save=run.json")
    for command in ("analyze open-ended", "analyze run.json", "report run.json --html=p.html"):
        assert project.mothman(*command.split()).status == 0
    count = len(project.cassettes())
    project.mothman("cassettes", "prune", "--delete")
    assert len(project.cassettes()) == count == 24


def test_a_context_stays_a_variable_and_reaches_the_judge(project):
    project.write("cases/quiz.yaml", [case(each, context="It rained.") for each in IDS])
    messages = [{"role": "user", "content": "{{ context }} Question: {{ question }}"}]
    project.write("prompt_sets/own.yaml", {"messages": messages, "settings": {"scorer": "judge"}})
    flags = "--prompt-set=own", "--mothman-compare=mine", "--mothman-whole-questions"
    assert "So they are worth +33.3" in project.pytest(*flags, "--mothman-record=missing").text
    assert all(last_message(body).count("It rained.") == 1 for body in project.server.bodies)
