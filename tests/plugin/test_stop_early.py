import pytest

from support.project import case
from support.runs import RIGHT, WRONG
from support.server import asked, failure

STOP = "--mothman-stop-early"
IDS = [f"Q{group}{variant}" for group in range(40) for variant in ("", "_SR", "_CR")]
APP = """\
import openai
def ask(question):
    turns = [{"role": "user", "content": "Question: " + question}]
    reply = openai.OpenAI().chat.completions.create(model="m", messages=turns)
    return reply.choices[0].message.content
"""


@pytest.fixture
def changed(project):
    """A project with a baseline, whose prompt has changed and now gets two in three wrong."""
    project.write("cases/quiz.yaml", list(map(case, IDS)))
    project.record("--snapshot-update", "--mothman-save=old.json")
    project.write("prompt_sets/old.yaml", project.read_text("prompt_sets/mine.yaml"))
    project.change_prompt()
    project.server.bodies.clear()
    project.server.script = lambda body: WRONG if "_" in asked(body) else RIGHT
    return project


def verdict(outcome):
    line = next(each for each in outcome.stdout.splitlines() if each.startswith("mine: gate"))
    return line.partition("; these broke")[0]


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_worse_change_fails_on_few_calls_and_a_rerun_pays_nothing(changed, workers):
    outcome = changed.record(STOP, "-n", workers, "--mothman-save=run.json")
    sent = len(changed.server.bodies)
    assert (outcome.status, 24 <= sent < 90, len(changed.cassettes())) == (1, True, 120 + sent)
    assert "stopped early, as it is surely worse than the baseline" in verdict(outcome)
    assert f"which saved {120 - sent} calls" in outcome.text
    assert f"{120 - sent} skipped" in outcome.text
    assert not changed.read_json("run.json")["complete"]
    for again in (changed.record(STOP), changed.evaluate(STOP)):
        assert (again.status, verdict(again), len(changed.server.bodies)) == (
            1,
            verdict(outcome),
            sent,
        )
    assert changed.evaluate().status == 1
    whole = changed.record()
    assert (whole.status, "Overall fell by 66.7" in whole.text) == (1, True)
    assert (verdict(changed.record(STOP)), len(changed.server.bodies)) == (verdict(whole), 120)


def test_whole_groups_are_asked_in_one_order_whatever_the_files_order(changed):
    orders = []
    for ids in (IDS, IDS[::-1]):
        changed.write("cases/quiz.yaml", list(map(case, ids)))
        changed.server.bodies.clear()
        changed.evaluate(STOP, "--mothman-record=all", "--mothman-concurrency=1")
        orders.append(
            [asked(body).rstrip("?").partition("_")[0] for body in changed.server.bodies[:24]]
        )
    assert orders[0] == orders[1] != sorted(orders[0], key=IDS.index)
    assert orders[0][::3] == orders[0][1::3] == orders[0][2::3]


def test_an_interrupted_run_resumes_to_the_same_verdict(changed):
    partial = changed.record(STOP, "--mothman-max-calls=10")
    assert (partial.status, "partial run" in verdict(partial)) == (1, True)
    resumed = changed.record(STOP)
    asked_ids = list(map(asked, changed.server.bodies))
    assert len(set(asked_ids)) == len(asked_ids) < 100
    assert verdict(resumed) == verdict(changed.evaluate(STOP, "--mothman-record=all"))


@pytest.mark.parametrize(
    ("wrong", "flags", "status"),
    [
        ("nothing", [], 0),
        ("Q7?", [], 1),
        ("_", ["--mothman-max-drop=100"], 0),
        ("_", ["--snapshot-update"], 0),
        ("_", ["--mothman-model=new"], 0),
    ],
)
def test_a_run_that_is_not_surely_worse_is_recorded_whole(changed, wrong, flags, status):
    changed.server.script = lambda body: WRONG if wrong in asked(body) else RIGHT
    outcome = changed.record(STOP, *flags)
    assert (outcome.status, len(changed.server.bodies)) == (status, 120)
    assert ("did not apply" in outcome.text) == (
        flags[:1] in (["--snapshot-update"], ["--mothman-model=new"])
    )


def test_failed_calls_are_no_evidence(changed):
    changed.server.script = lambda body: failure(413, "No") if "1_" in asked(body) else RIGHT
    outcome = changed.record(STOP)
    assert ("partial run" in verdict(outcome), len(changed.server.bodies)) == (True, 120)


@pytest.mark.parametrize("other", ["old", "old.json"])
def test_it_goes_by_the_run_to_compare_with(changed, other):
    outcome = changed.record(STOP, f"--mothman-compare={other}", "--mothman-baselines=none")
    assert (outcome.status, "surely worse than old" in verdict(outcome)) == (1, True)


def test_one_prompt_set_stops_and_another_goes_on(changed):
    changed.write("prompt_sets/old.yaml", {"instruction": "Fine."})
    changed.server.script = lambda body: RIGHT if "Fine." in str(body) else WRONG
    outcome = changed.record(STOP, "--prompt-set=old")
    assert ("stopped early" in verdict(outcome), outcome.row("old")[5]) == (True, "100.0")


def test_an_app_stops_early_too(project):
    project.write("cases/quiz.yaml", list(map(case, IDS)))
    project.write("stopping.py", APP)
    project.write("prompt_sets/mine.yaml", {"call": "stopping:ask"})
    project.record("--snapshot-update")
    project.server.script = lambda body: WRONG
    outcome = project.evaluate(STOP, "--mothman-record=all")
    assert ("stopped early" in verdict(outcome), len(project.server.bodies) < 120 + 80) == (
        True,
        True,
    )
