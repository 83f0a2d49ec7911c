import json
import shlex
import shutil
import signal
import threading
from collections import Counter
from contextlib import nullcontext
from dataclasses import replace

import pytest
import yaml

from mothman_eval.recording import recorder
from mothman_eval.tasks import load_prompt_set
from support.browser import chromium, opened
from support.people import people_run
from support.runs import HOSTILE, made_run
from support.server import completion, failure
from support.simulated import searching

TRAIN, TEST = searching.puzzles("train", 90), searching.puzzles("test", 48)
FLAGS = ["--train=train", "--test=test", "--prompt-set=mine", "--budget=750", "--out=loop"]


def text_of(body):
    return body["messages"][-1]["content"]


def is_for_the_writer(body):
    return "Choices:" not in text_of(body)


def write_cases(project, name, cases):
    rows = [
        {"id": c.id, "question": c.question, "choices": list(c.choices), "label": c.label, **c.tags}
        for c in cases
    ]
    project.write(f"cases/{name}.yaml", rows)


def edit(project, name, **changes):
    project.write(name, yaml.safe_load(project.read_text(name)) | changes)


@pytest.fixture
def model():
    return searching.Simulated(0, 97, 1)


@pytest.fixture
def optimize_over_http(project, model):
    for each in (TRAIN, TEST):
        write_cases(project, each.name, each.cases)
    project.server.script = lambda body: model.reply(text_of(body))
    return lambda *flags: project.mothman("optimize", *FLAGS, *flags)


@pytest.fixture
def optimize(project, optimize_over_http, monkeypatch):
    """The same command, with its hundreds of calls handed straight to the server's script."""

    def send(call, endpoint):
        project.server.bodies.append(call.body)
        return 200, {}, completion(project.server.script(call.body)).body.decode(), 0.1

    monkeypatch.setattr(recorder, "open_client", lambda: nullcontext(send))
    return optimize_over_http


def test_a_gain_is_confirmed_replays_offline_and_is_ready_for_pytest(project, optimize_over_http):
    first = optimize_over_http("--writer-model=author")
    assert first.status == 0
    assert first.stdout.index("Planned calls: at most 750") < first.stdout.index("Round 1: kept")
    assert "288 are reserved for the test" in first.stdout
    assert "Test: 288/288 calls" in first.stderr
    assert "The test set confirms a gain" in first.stdout
    bodies = project.server.bodies
    assert f"{len(bodies)} model calls, of a budget of 750" in first.stdout
    assert len(project.cassettes()) == len(bodies)
    assert {(is_for_the_writer(b), b["model"]) for b in bodies} == {
        (True, "author"),
        (False, "scripted"),
    }
    is_test = ["Question: test" in text_of(body) for body in bodies]
    assert is_test == [False] * (len(bodies) - 288) + [True] * 288

    project.server.stop()
    written = project.files("loop")
    shutil.rmtree(project.folder / "loop")
    project.real_processes = True  # another process has another hash seed
    assert optimize_over_http("--writer-model=author", "--record=none").stdout == first.stdout
    project.real_processes = False
    assert project.files("loop") == written
    data = json.loads(optimize_over_http("--writer-model=author", "--json").stdout)
    assert (data["gain"], data["calls"], data["best"]) == (True, len(bodies), data["winner"])
    assert project.files("loop") == written
    assert project.pytest("--prompt-set=loop/best.yaml", "--mothman-cases=test").status == 0
    assert "better" in project.mothman("compare", *sorted(project.folder.glob("loop/test-*"))).text


def test_a_run_that_was_recorded_stepwise_replays_so_unless_another_search_is_named(
    project, optimize
):
    first = json.loads(optimize("--search=stepwise", "--json").stdout)
    assert (first["search"], first["gain"]) == ("stepwise", True)
    assert json.loads(optimize("--json", "--out=again", "--record=none").stdout) == first
    assert "differs in its search" in optimize("--search=halving").stderr
    other = optimize("--search=halving", "--json", "--out=other", "--rounds=0")
    assert json.loads(other.stdout)["search"] == "halving"


def test_if_nothing_beats_the_start_it_is_kept_and_the_test_stays_unseen(project, optimize, model):
    model.usual = model.weak = 60
    assert "Nothing beat mine, so best.yaml keeps it" in optimize().stdout
    best, start = (project.folder / each for each in ("loop/best.yaml", "prompt_sets/mine.yaml"))
    assert load_prompt_set(best).digest == load_prompt_set(start).digest
    assert not any("Question: test" in text_of(body) for body in project.server.bodies)


@pytest.mark.parametrize(("how", "at"), [(signal.SIGKILL, 125), (signal.SIGINT, 600)])
@pytest.mark.usefixtures("interruptible")
def test_a_killed_run_resumes_without_paying_twice(project, optimize, how, at):
    server, script = project.server, project.server.script
    reached, ended = threading.Event(), threading.Event()

    def hang(body):
        if len(server.bodies) == at:
            reached.set()
            ended.wait(2)
        return script(body)

    server.script = hang
    with project.start("mothman", "optimize", *FLAGS, "--concurrency=1") as process:
        assert reached.wait(200)
        process.send_signal(how)
        said = process.communicate()[1]
    assert "Traceback" not in said
    assert ("The same command goes on" in said) == (how == signal.SIGINT)
    ended.set()
    resumed = json.loads(optimize("--json").stdout)
    twice = [text for text, n in Counter(map(text_of, server.bodies)).items() if n > 1]
    assert twice in ([], [text_of(server.bodies[at - 1])])
    assert json.loads(optimize("--json", "--out=again", "--record=none").stdout) == resumed


@pytest.mark.parametrize("file", ["loop/round-1.yaml", "loop/best.yaml", "prompt_sets/mine.yaml"])
def test_it_pauses_for_a_person_and_goes_on_from_their_edit(project, optimize, file):
    paused = optimize("--rounds=1")
    assert "No gain is claimed before the test" in paused.stdout
    assert "edit loop/round-1.yaml" in paused.stdout
    calls = len(project.server.bodies)
    assert optimize("--rounds=1").status == 0
    assert len(project.server.bodies) == calls
    assert not any("Question: test" in text_of(body) for body in project.server.bodies)

    edit(project, file, instruction="Mind the puns.")
    edited = project.read_text(file)
    assert "Round 2: took the edit of" in optimize("--rounds=1", "--budget=1200").stdout
    assert "Mind the puns." in project.read_text("loop/round-2.yaml")
    assert any(text_of(body).startswith("Mind the puns.") for body in project.server.bodies[calls:])
    assert file.endswith("best.yaml") or project.read_text(file) == edited
    data = json.loads(optimize("--finish", "--budget=1200", "--json").stdout)
    assert [c["kind"] for r in data["rounds"] for c in r["candidates"]].count("edit") == 1
    assert (data["stop"], bool(data["test"])) == ("asked", True)


@pytest.mark.parametrize("file", ["loop/round-0.yaml", "loop/best.yaml", "prompt_sets/mine.yaml"])
def test_putting_the_old_text_back_undoes_an_edit(project, optimize, file):
    optimize("--rounds=0")
    for number, text in enumerate(["Guess.", "Pick the best choice.", "Guess."], 1):
        edit(project, file, instruction=text)
        assert "has an edit that is not measured" in optimize("--dry-run").stdout
        assert f"after {number} round" in optimize("--rounds=0").stdout
        assert load_prompt_set(project.folder / "loop/best.yaml").instruction == text


def test_one_edit_in_two_files_is_taken_once_and_two_edits_are_refused(project, optimize):
    optimize("--rounds=0")
    example = {"question": "Up?", "choices": ["a", "b"], "label": 0, "reasoning": "The answer is 1"}
    edit(project, "loop/round-0.yaml", examples=[example])
    edit(project, "loop/best.yaml", instruction="Guess.")
    assert "best.yaml and round-0.yaml have different edits" in optimize().stderr
    project.write("loop/best.yaml", project.read_text("loop/round-0.yaml"))
    first = optimize("--rounds=1").stdout
    assert 'Check the edit: example 1 reasons to "answer is 1"' in first
    assert first.partition("Round 1")[2] == optimize("--rounds=1").stdout.partition("Round 1")[2]


def test_an_edit_that_is_saved_during_a_round_is_taken_before_the_test(project, optimize):
    optimize("--rounds=0")
    script = project.server.script

    def meddle(body):
        if len(project.server.bodies) == 5:
            edit(project, "loop/best.yaml", instruction="Guess.")
        return script(body)

    project.server.script = meddle
    assert json.loads(optimize("--json", "--concurrency=1").stdout)["winner"] == "round-2-edit"
    assert "Guess." in project.read_text("loop/round-2.yaml")


def test_a_bad_edit_is_named_and_stays_as_it_was_typed(project, optimize):
    optimize("--rounds=0")
    leak = TEST.cases[0]
    example = {"question": leak.question, "choices": list(leak.choices), "label": 0}
    for content, message in (
        ("instruction: [open", "loop/round-0.yaml"),
        ({"examples": [example]}, "round-0.yaml gives away questions of test: test0"),
    ):
        project.write("loop/round-0.yaml", content)
        before, refused = project.files("loop"), optimize()
        assert (refused.status, project.files("loop")) == (2, before)
        assert message in refused.stderr
    assert not project.server.bodies


def test_a_rubbish_writer_is_named_once_and_the_loop_goes_on_without_it(project, optimize):
    script = project.server.script
    project.server.script = lambda body: "zzz" if is_for_the_writer(body) else script(body)
    outcome = optimize("--budget=1000")
    assert outcome.stdout.count("The writer, scripted, gave nothing usable in 3 attempts") == 1
    assert "Round 2" in outcome.stdout
    assert sum(map(is_for_the_writer, project.server.bodies)) <= 15
    assert "confirms a gain" in outcome.stdout
    assert "zzz" not in project.read_text("loop/best.yaml")


def test_a_failed_call_stops_the_run_and_is_never_scored(project, optimize_over_http):
    script = project.server.script
    project.server.script = lambda b: failure(500, "busy") if is_for_the_writer(b) else script(b)
    failed, saved = optimize_over_http(), len(project.cassettes())
    assert (failed.status, "busy" in failed.stderr, saved > 0) == (1, True, True)
    project.server.script, calls = script, len(project.server.bodies)
    assert optimize_over_http().status == 0
    assert len(project.server.bodies) - calls == len(project.cassettes()) - saved


@pytest.mark.parametrize(
    ("flag", "status", "message"),
    [
        ("--dry-run", 0, "Planned calls: at most 750."),
        ("--budget=300", 2, "A budget of 300 calls is too small for one round"),
        ("--test=train", 2, "train and train overlap"),
        ("--train=quiz", 2, "quiz has 4 groups, and the loop needs 10"),
        ("--audit=pyproject.toml", 2, "pyproject.toml is not an audit"),
        ("--out=pyproject.toml", 2, "pyproject.toml"),
        ("--record=none", 1, "Leave out --record none"),
    ],
)
def test_these_send_nothing_and_write_nothing(project, optimize, flag, status, message):
    before, outcome = project.files("."), optimize(flag)
    assert (outcome.status, message in outcome.text) == (status, True), outcome.text
    assert (project.server.bodies, project.files(".")) == ([], before)


def test_another_runs_folder_is_left_alone(project, optimize):
    project.write("taken/best.yaml", "instruction: My own.\n")
    assert "taken/best.yaml would be overwritten" in optimize("--out=taken").stderr
    optimize("--rounds=0")
    assert "differs in its model and seed" in optimize("--seed=1", "--model=other").stderr
    assert "starts from mine. To start from zero-shot" in optimize("--prompt-set=zero-shot").stderr
    assert optimize("--prompt-set=loop/best.yaml", "--rounds=0").status == 0
    history = project.read_text("loop/history.json")
    project.write("loop/history.json", history.replace("best choice", "worst choice"))
    assert "loop/history.json is damaged" in optimize().stderr
    project.write("loop/history.json", history.replace('"format": 2', '"format": 3'))
    assert "newer format" in optimize().stderr


def test_a_first_call_that_fails_leaves_the_folder_free_for_other_settings(
    project, optimize_over_http
):
    project.server.script = lambda body: failure(404, "no such model", "model_not_found")
    assert optimize_over_http("--model=misspelt").status != 0
    assert "It made 0 model calls" in optimize_over_http("--rounds=0").stdout


def test_a_run_does_not_go_on_without_the_replies_that_it_rests_on(project, optimize):
    optimize("--rounds=1", "--budget=400")
    calls = len(project.server.bodies)
    assert "loop rests on the reply of mine" in optimize("--cassettes=elsewhere").stderr
    assert len(project.server.bodies) == calls


def test_the_survey_that_it_offers_can_be_made(project, optimize):
    report = optimize("--rounds=1").stdout
    assert "Weakest where the tag trick is pun" in report
    command = report.partition("return with --survey: mothman ")[2].partition("\n")[0]
    assert project.mothman(*shlex.split(command)).status == 0
    forms = b"".join(project.files("surveys").values())
    assert (b"a pun puzzle" in forms, b"a time puzzle" in forms) == (True, False)


def test_what_an_audit_doubts_is_no_example(project, optimize):
    puns = [case for case in TRAIN.cases if case.tags["trick"] == "pun"]
    people = people_run(TRAIN.cases, {case.id: [(case.label + 1) % 4] * 3 for case in puns})
    audit = project.mothman("audit", *project.save(people), "--cases=train", "--json")
    project.write("audit.json", audit.stdout)
    report = optimize("--rounds=1", "--audit=audit.json").stdout
    assert "doubtful: 45 questions" in report
    assert "favoured where the model fails: 225" in report
    candidates = b"".join(project.files("loop/candidates").values())
    assert (b" puzzle?" in candidates, b"a pun puzzle" in candidates) == (True, False)


def test_one_wrong_reply_is_no_doubt_but_a_doubtful_example_is_named(project, optimize):
    optimize("--rounds=1")
    example = load_prompt_set(project.folder / "loop/best.yaml").examples[0].id
    project.write("set-aside.yaml", {example: "Ambiguous."})
    run = made_run("once", cases=TRAIN.cases)
    project.write("audit.json", project.mothman("audit", *project.save(run), "--json").stdout)
    assert len(project.read_json("audit.json")["questions"]) > 100
    report = optimize("--rounds=1", "--audit=audit.json").stdout
    assert "as doubtful: 1 question" in report
    assert f"best.yaml still has doubtful examples: {example}." in report


def test_the_page_shows_rounds_changes_and_doubts_as_text(project, optimize, model):
    cases = [replace(c, tags={"trick": c.tags["trick"] + HOSTILE}) for c in TRAIN.cases]
    cases[3] = replace(cases[3], choices=("<b>", "<b>", "Blue.", "Tan."))
    model.usual, model.weak = 99.9, 0.1
    write_cases(project, "train", cases)
    script = project.server.script
    project.server.script = lambda b: script(b).replace("too dark", "<img src=x onerror=alert(1)>")
    outcome = optimize()
    assert "\x1b" not in outcome.text
    assert "train1" in [each["id"] for each in project.read_json("loop/doubtful.json")["questions"]]
    with chromium() as browser, opened(browser, project.folder / "loop/report.html") as page:
        assert page.locator(".gate").inner_text().startswith("The test set confirms a gain")
        kept = page.locator("#rounds tr", has=page.locator("td[data-outcome=kept]"))
        ring, dot = (each.bounding_box()["x"] for each in kept.first.locator("circle").all())
        assert ring < dot
        assert "<img src=x" in page.locator("#rounds").text_content()
        assert "<b>" in page.locator("#audit").text_content()
        assert page.locator("img").count() == 0
        page.set_viewport_size({"width": 375, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
