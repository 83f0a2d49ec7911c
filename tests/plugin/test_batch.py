import re
import shutil
import signal
import threading

import pytest

from mothman_eval.recording.batch import queue, tracker
from support.batches import Batches
from support.project import IDS, answering, case
from support.runs import RIGHT, WRONG
from support.server import HANG_UP, Response, Server, as_json, asked, completion, failure

PRICES = '--mothman-prices=scripted={"input": 1000, "output": 2000}'
STAGES = ["upload", "create", "poll", "download"]


@pytest.fixture
def batches(project, monkeypatch):
    for module in (queue, tracker):
        monkeypatch.setattr(module, "sleep", lambda seconds: None)
    return Batches(project.server)


def in_batch(project, *flags):
    return project.record("--mothman-batch", *flags)


def billed(batches):
    return sorted(asked(body).rstrip("?") for body in batches.billed)


def pending(project):
    return list((project.folder / "cassettes/.batches").glob("*.json"))


def without_receipts(project):
    files = project.files("cassettes").items()
    return {path: re.sub(rb"  (latency|batch): .*\n", b"", data) for path, data in files}


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_a_batch_writes_the_cassettes_of_a_live_recording_at_half_the_cost(project, batches, api):
    project.server.script = answering({"Q1": WRONG, "Q2": f"Line\u2028break. {RIGHT}"})
    flags = PRICES, f"--mothman-api={api}", "--mothman-save=run.json"
    project.record(*flags)
    live, cassettes = project.read_json("run.json"), without_receipts(project)
    shutil.rmtree(project.folder / "cassettes")
    project.server.bodies.clear()
    outcome = in_batch(project, *flags)
    assert (outcome.status, project.server.bodies, billed(batches)) == (0, [], sorted(IDS))
    assert "0/12 calls, batch in progress" in outcome.text
    assert "12/12 calls, batch completed" in outcome.text
    assert without_receipts(project) == cassettes
    run = project.read_json("run.json")
    assert (run["metrics"], run["cost"], live["cost"]) == (live["metrics"], 0.12, 0.24)
    assert run["latency"] == {"p50": None, "p95": None}
    assert (in_batch(project, *flags).status, len(batches.batches)) == (0, 1)


def test_the_flag_alone_records_and_the_key_alone_does_not(project, batches):
    project.write("pyproject.toml", project.read_text("pyproject.toml") + "batch = true\n")
    assert project.evaluate().status == 1
    assert project.evaluate("--mothman-batch", "--mothman-record=none").status == 1
    assert not batches.files
    assert (project.evaluate("--mothman-batch").status, len(batches.billed)) == (0, 12)


@pytest.mark.real_processes
@pytest.mark.parametrize("moment", ["before", "after"])
@pytest.mark.parametrize("stage", STAGES)
def test_a_run_killed_at_any_stage_picks_up_its_batch(project, batches, stage, moment):
    api = f"--mothman-api={'chat' if moment == 'before' else 'responses'}"
    reached, killed = threading.Event(), threading.Event()

    def hold(now):
        if now == stage and not reached.is_set():
            reached.set()
            killed.wait(60)
            return HANG_UP
        return None

    setattr(batches, moment, hold)
    with project.start_recording("--mothman-batch", api) as process:
        assert reached.wait(60)
        process.send_signal(signal.SIGKILL)
    killed.set()
    # Other batches of the account come first in its list, and fill the first page.
    for number in range(3):
        batches.batches[f"other_{number}"] = {"id": f"other_{number}", "status": "completed"}
    project.real_processes = False
    assert in_batch(project, api).status == 0
    assert (billed(batches), len(batches.batches), pending(project)) == (sorted(IDS), 3 + 1, [])


@pytest.mark.parametrize("record", ["missing", "all"])
def test_a_run_that_dies_while_saving_saves_the_rest_next_time(project, batches, record):
    project.record()
    blocker = project.cassettes()[5]
    shutil.rmtree(project.folder / "cassettes")
    batches.after = lambda stage: blocker.mkdir(parents=True) if stage == "download" else None
    flags = "--mothman-batch", f"--mothman-record={record}"
    assert project.evaluate(*flags).status == 4
    blocker.rmdir()
    batches.after = lambda stage: None
    assert 0 < len(project.cassettes()) < 12
    assert (project.evaluate(*flags).status, billed(batches)) == (0, sorted(IDS))


@pytest.mark.parametrize("fault", [HANG_UP, failure(500, "Oops"), Response(200, b"{")])
@pytest.mark.parametrize("stage", STAGES)
def test_a_lost_response_is_asked_for_again_and_makes_no_second_batch(
    project, batches, stage, fault
):
    faults = [fault]
    batches.after = lambda now: faults.pop() if now == stage and faults else None
    assert (in_batch(project).status, faults, len(batches.batches)) == (0, [], 1)


@pytest.fixture
def left_running(project, batches):
    batches.before = lambda stage: failure(500, "Down") if stage == "poll" else None
    outcome = in_batch(project)
    assert (outcome.status, "Run again to pick the batch up" in outcome.text) == (4, True)
    batches.before = lambda stage: None


@pytest.mark.usefixtures("left_running")
def test_a_live_recording_does_not_pay_for_what_is_in_a_batch(project):
    outcome = project.record()
    assert (outcome.status, project.server.bodies) == (1, [])
    assert "Collect that with --mothman-batch" in outcome.text
    for flags in ([], ["--mothman-dry-run"]):
        assert "A batch has 12 of those calls" in project.evaluate(*flags).text


@pytest.mark.usefixtures("left_running")
def test_the_batch_of_a_prompt_that_has_changed_since_is_saved_too(project, batches):
    prompt = project.read_text("prompt_sets/mine.yaml")
    batches.batches["batch_0"]["status"] = "in_progress"
    project.change_prompt()
    assert (in_batch(project).status, pending(project)) == (0, [])
    project.write("prompt_sets/mine.yaml", prompt)
    assert project.evaluate().status == 0


@pytest.mark.usefixtures("left_running")
def test_a_batch_that_is_gone_or_damaged_is_never_submitted_again_unasked(project, batches):
    (file,) = pending(project)
    assert "127.0.0.1" not in file.read_text()
    batches.batches.clear()
    for damage in ("", "{"):
        file.write_text(file.read_text() + damage)
        outcome = in_batch(project)
        assert (outcome.status, file.name in outcome.text, batches.batches) == (4, True, {})
    file.unlink()
    assert in_batch(project).status == 0


@pytest.mark.parametrize("ending", ["expired", "cancelled"])
def test_a_batch_that_ends_early_keeps_what_it_finished(project, batches, ending):
    batches.finishes, batches.ending = 7, ending
    outcome = in_batch(project, "--snapshot-update")
    assert (outcome.status, len(project.cassettes())) == (1, 7)
    assert f"its batch ended ({ending}) with no reply" in outcome.text
    assert (in_batch(project).status, billed(batches)) == (0, sorted(IDS))


def test_failed_requests_are_errors_a_filtered_one_is_stored_and_the_rest_are_kept(
    project, batches
):
    aborted = {"choices": [{"finish_reason": "abort", "message": {"content": RIGHT}}]}
    faults = {"Q1": failure(500, "Oops"), "Q2": failure(402, "Pay up"), "Q3": as_json(aborted)}
    project.server.script = answering(faults | {"Q4": failure(400, "No", "content_filter")})
    assert in_batch(project, "--mothman-save=run.json").status == 1
    results = project.read_json("run.json")["results"]
    others = {each["id"]: each["status"] for each in results if each["status"] != "correct"}
    assert others == dict.fromkeys(faults, "error") | {"Q4": "unresolved"}
    project.server.script = answering({})
    batches.billed.clear()
    assert (in_batch(project).status, billed(batches)) == (0, list(faults))


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({"MOST_CALLS": 5}, {}),
        ({"MOST_BYTES": 1500}, {}),
        ({}, {"most_queued": 4}),
        ({}, {"most_bytes": 1500}),
        ({"MOST_CALLS": 4}, {"most_queued": 5}),
    ],
)
def test_too_many_calls_for_one_batch_are_split(project, batches, monkeypatch, ours, theirs):
    for name, value in ours.items():
        monkeypatch.setattr(queue, name, value)
    vars(batches).update(theirs)
    assert in_batch(project, "--mothman-max-calls=12").status == 0
    assert (billed(batches), pending(project)) == (sorted(IDS), [])
    assert sum(each["status"] == "completed" for each in batches.batches.values()) >= 3


@pytest.mark.parametrize(
    ("flags", "limits", "status", "message"),
    [
        (["--mothman-model=no-such-model"], {}, 1, "rejected its batch (model_not_found"),
        ([], {"most_queued": 0}, 1, "the server takes no batch now (token_limit_exceeded"),
        ([], {"before": lambda stage: failure(404, "No")}, 4, "If it has no Batch API"),
        (["--mothman-stop-early"], {}, 4, "cannot stop early"),
    ],
)
def test_a_batch_that_cannot_run_says_why(project, batches, flags, limits, status, message):
    vars(batches).update(limits)
    outcome = in_batch(project, *flags)
    assert (outcome.status, message in outcome.text) == (status, True)
    assert batches.billed == pending(project) == project.server.bodies == []


@pytest.mark.parametrize("limit", ["--mothman-max-calls=9", "--mothman-max-cost=0.1"])
def test_a_limit_holds_for_batches_too(project, batches, limit):
    outcome = in_batch(project, limit, '--mothman-prices=scripted={"input": 0, "output": 4000}')
    assert (outcome.status, len(batches.billed), len(project.cassettes())) == (1, 9, 9)


def test_the_batches_of_several_models_are_all_submitted_before_any_is_awaited(project, batches):
    stages = []
    batches.before = stages.append
    assert in_batch(project, "--mothman-models=a,b").status == 0
    assert stages[:5] == ["upload", "create", "upload", "create", "poll"]
    assert len(batches.billed) == 24


def test_a_scorer_function_leaves_the_prompt_in_a_batch_and_an_app_is_never_sent_live(
    project, batches
):
    project.write(
        "own.py",
        "import openai\n"
        "def score(output): return 1\n"
        "def app(question):\n"
        "    turns = [{'role': 'user', 'content': question}]\n"
        "    return openai.OpenAI().chat.completions.create(model='m', messages=turns)\n",
    )
    project.write("cases/rows.csv", "question,expected\nA?,x\nB?,y\n")
    scored = in_batch(project, "--mothman-cases=rows", "--mothman-scorer=own:score")
    assert (scored.status, billed(batches)) == (0, ["A", "B"]), scored.text
    project.write("prompt_sets/mine.yaml", {"call": "own:app"})
    outcome = in_batch(project)
    assert (outcome.status, "cannot go in a batch" in outcome.text) == (1, True)
    assert not project.server.bodies


def test_a_batch_that_the_server_lists_only_late_is_not_submitted_again(project, batches):
    stages = []

    def hide(stage):
        stages.append(stage)
        is_early = stage == "list" and stages.count("list") < 5
        return as_json({"data": [], "has_more": False}) if is_early else None

    batches.before, batches.after = hide, lambda stage: HANG_UP if stage == "create" else None
    assert (in_batch(project).status, len(batches.batches)) == (0, 1)


@pytest.mark.parametrize("record", ["missing", "all"])
def test_prompt_sets_on_one_model_and_two_servers_each_pay_once(project, batches, record):
    others = Batches(other := Server())
    settings = {"param": {"seed": 1}}, {"param": {"seed": 2}}, {"base-url": other.url}
    for number, own in enumerate(settings):
        project.write(f"prompt_sets/{number}.yaml", {"settings": own})
    outcome = project.pytest("--prompt-set=all", "--mothman-batch", f"--mothman-record={record}")
    other.stop()
    assert (outcome.status, len(batches.billed), len(others.billed)) == (0, 36, 12)


def test_one_short_reply_does_not_size_a_whole_batch_and_few_batches_follow(project, batches):
    project.write("cases/quiz.yaml", [case(f"Q{n}") for n in range(200)])
    project.server.script = lambda body: completion(
        RIGHT, {"prompt_tokens": 1, "completion_tokens": 1 if asked(body) == "Q0?" else 100}
    )
    outcome = in_batch(project, "--mothman-max-cost=10", PRICES)
    sizes = [each["request_counts"]["total"] for each in batches.batches.values()]
    assert (outcome.status, sizes) == (1, [1, 20, 39, 20, 10])
