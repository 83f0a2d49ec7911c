import re
import shlex

import pytest

from support.project import IDS, answering, case
from support.runs import RIGHT
from support.server import asked, failure

both_ways = pytest.mark.parametrize("workers", ["0", "2"])
NOT_FOR_REPLAY = re.compile(
    r" (?:openai|vcr|httpx2?|pydantic|jinja2|openpyxl|pyzipper|msgspec"
    r"|mothman_eval\.(?:cli|survey|auditing|optimize|analyze|page)"
    r"|mothman_eval\.\w+\.(?:recorder|endpoint|misses|markdown))\b"
)


@pytest.mark.real_processes
def test_replay_needs_no_server_and_imports_only_what_it_uses(project):
    recorded = project.record()
    assert "12/12 calls" in recorded.stdout
    project.server.stop()
    project.write(
        "conftest.py",
        "import sys\ndef pytest_unconfigure():\n    print('imported', *sys.modules)",
    )
    replayed = project.evaluate()
    assert replayed.status == 0
    assert replayed.row("mine") == recorded.row("mine") == ["100.0"] * 6 + ["180"]
    assert not NOT_FOR_REPLAY.findall(replayed.stdout.partition("imported")[2])
    assert replayed.stdout.partition("imported")[2].count("mothman_eval") <= 91
    imported = project.pytest().stdout.partition("imported")[2]
    assert re.findall(r"mothman_eval\S+|yaml", imported) == [
        "mothman_eval.options",
        "mothman_eval.plugin",
    ]


@both_ways
def test_a_miss_is_told_once_with_its_cause_its_cost_and_a_command_that_works(project, workers):
    project.record()
    project.change_prompt()
    missed = project.evaluate("-n", workers, "--mothman-record", "none", "--junitxml=junit.xml")
    assert (missed.status, len(project.server.bodies)) == (1, 12)
    assert missed.text.count("no record") == 1
    assert "Pick the [-best-]{+likeliest+} choice." in missed.text
    assert "needs 12 calls" in missed.text
    assert list(project.junit().values()) == [["error"]] * 12 + [["failure"]]

    (command,) = (line for line in missed.text.splitlines() if "record=missing" in line)
    assert project.pytest(*shlex.split(command)[1:]).status == 0
    assert len(project.server.bodies) == 24


def test_other_misses_name_what_changed(project):
    project.record()
    assert "model changed from scripted to big" in project.evaluate("--mothman-model=big").text
    with_seed = project.evaluate("--mothman-param=seed=1", "-x")
    assert "parameters changed from none to seed=1" in with_seed.text
    assert "needs 12 calls" in with_seed.text

    cases = [case("Q1", question="Reworded?"), *map(case, IDS[1:]), case("Q5")]
    project.write("cases/quiz.yaml", cases)
    edited = project.evaluate()
    assert "The question or its choices changed: Q1." in edited.text
    assert 'Not recorded yet: Q5 "Q5?".' in edited.text
    assert "needs 2 calls" in edited.text


@both_ways
def test_only_selected_and_missing_questions_are_paid_for(project, workers):
    project.record("--collect-only")
    project.record("-k", "Q1", "-n", workers)
    assert sorted(map(asked, project.server.bodies)) == ["Q1?", "Q1_CR?", "Q1_SR?"]
    project.record("-n", workers)
    assert len(project.server.bodies) == 12


def test_no_parameter_is_sent_unless_asked_for(project):
    project.record("-k", "Q1_SR")
    project.record("-k", "Q1_SR", "--mothman-param=temperature=0.5", "--mothman-param=mode=fast")
    plain, tuned = project.server.bodies
    assert plain.keys() == {"model", "messages"}
    assert tuned == plain | {"temperature": 0.5, "mode": "fast"}


@both_ways
def test_a_failed_re_recording_is_an_error_and_keeps_the_old_reply(project, workers):
    project.record()
    before = project.files("cassettes")
    project.server.script = answering(dict.fromkeys(["Q1", "Q2"], failure(500, "Oops")))
    again = project.evaluate("--mothman-record=all", "-n", workers, "--mothman-save=run.json")
    assert again.status == 1
    assert again.text.count("Oops") == 1
    assert "the call failed: HTTP 500: Oops (Q1, Q2)" in again.text
    run = project.read_json("run.json")
    assert (run["complete"], run["metrics"]["overall"]) == (False, 100)
    assert [each["id"] for each in run["results"] if each["status"] == "error"] == ["Q1", "Q2"]
    after = project.files("cassettes")
    assert after.keys() == before.keys()
    assert all(after[path] == before[path] for path in before if path.name[:3] in ("Q1-", "Q2-"))

    assert "would use 2 replies from before" in again.text
    project.server.script, sent = answering({}), len(project.server.bodies)
    project.evaluate("--mothman-record=all", "-n", workers, "--last-failed")
    assert sorted(map(asked, project.server.bodies[sent:])) == ["Q1?", "Q2?"]


@pytest.mark.parametrize("parameter", ["api_key=sk-0123", 'extra={"Api-Key": "sk-0123"}'])
def test_a_key_is_refused_as_a_parameter(project, parameter):
    refused = project.record(f"--mothman-param={parameter}")
    assert (refused.status, "Set OPENAI_API_KEY instead" in refused.text) == (4, True)
    assert "sk-0123" not in refused.text


def test_a_baseline_of_a_newer_format_is_not_replaced_but_a_damaged_one_is(project):
    project.record("--snapshot-update")
    ((path, data),) = project.files("baselines").items()
    path.write_bytes(data.replace(b"'format': 1", b"'format': 3"))
    assert "newer format" in project.evaluate("--snapshot-update").stderr
    path.write_bytes(data[:99])
    assert (project.evaluate("--snapshot-update").status, path.read_bytes()) == (0, data)


@both_ways
def test_an_unknown_model_gets_one_message_and_loses_nothing(project, workers):
    project.record("--snapshot-update")
    before = project.files("cassettes"), project.files("baselines")
    project.server.script = lambda body: failure(404, "No such thing.", "model_not_found")
    refused = project.evaluate("--mothman-record=all", "--snapshot-update", "-n", workers)
    assert refused.status == 4
    assert refused.text.count("does not know the model scripted") == 1
    assert (project.files("cassettes"), project.files("baselines")) == before


def test_no_key_reaches_the_terminal_or_any_file(project):
    key = project.env["OPENAI_API_KEY"] = "sk-test-0123456789abcdef"
    address = f"--mothman-base-url={project.server.url}?key={key}"
    missed = project.evaluate(address)
    project.server.script = answering({"Q1": failure(400, f"Bad {key}"), "Q2": f"Echo {key}"})
    logs = ["--log-file=log.txt", "--log-file-level=DEBUG", "--junitxml=junit.xml"]
    recorded = project.record(address, "--mothman-save=run.json", "-rA", *logs)
    assert "Bad [redacted]" in recorded.text
    assert key not in missed.text + recorded.text
    assert not [path for path, data in project.files(".").items() if key.encode() in data]


@both_ways
def test_max_calls_caps_what_is_sent_and_the_next_run_goes_on(project, workers):
    project.server.script = answering({"Q1": failure(500, "Oops")})
    capped = project.record("--mothman-max-calls=7", "--mothman-concurrency=1", "-n", workers)
    assert (capped.status, len(project.server.bodies), len(project.cassettes())) == (1, 7, 3)
    assert "not sent: the limit of max-calls, 7, was reached" in capped.text
    assert "Recording needs 9 calls" in capped.text
    project.server.script = answering({})
    assert project.record("--mothman-max-calls=9").status == 0
    assert len(project.server.bodies) == 16


@both_ways
def test_a_dry_run_counts_calls_and_sends_and_writes_nothing(project, workers):
    project.record("-k", "Q1")
    project.write("prompt_sets/twin.yaml", project.read_text("prompt_sets/mine.yaml"))
    before = project.files("cassettes")
    flags = "--mothman-dry-run", "--snapshot-update", "--mothman-save=run.json", "-n", workers
    for more, calls in (
        (["--mothman-record=missing", "--prompt-set=twin"], 9),
        (["--mothman-record=all"], 12),
        (["--mothman-repeats=2", "-k", "Q1 or Q2"], 9),
    ):
        planned = project.evaluate(*flags, *more)
        assert (planned.status, "warning" in planned.text) == (0, False)
        assert f"recording needs {calls} calls to scripted" in planned.text
    assert (len(project.server.bodies), project.files("cassettes")) == (3, before)
    assert not project.files("baselines")
    assert not (project.folder / "run.json").exists()


def test_two_cases_with_one_text_do_not_share_a_failure(project):
    project.write("cases/quiz.yaml", [case("A", question="Same?"), case("B", question="Same?")])
    bodies = project.server.bodies
    project.server.script = lambda body: failure(400, "No") if len(bodies) == 1 else RIGHT
    project.record("--mothman-concurrency=1", "--mothman-save=run.json")
    assert [r["status"] for r in project.read_json("run.json")["results"]] == ["error", "correct"]


@pytest.mark.parametrize("setting", ["dry-run = true", 'shard = "1/2"'])
def test_no_stored_setting_can_switch_the_gate_off(project, setting):
    project.write("pyproject.toml", f"[tool.mothman]\n{setting}\n")
    refused = project.evaluate()
    assert (refused.status, "cannot be set in [tool.mothman]" in refused.text) == (4, True)


def test_a_checkout_with_crlf_line_ends_replays_and_passes(project):
    project.write("prompt_sets/mine.yaml", "instruction: |\n  Pick one.\n\n  Say which.\n")
    project.record("--snapshot-update", "--mothman-save=run.json")
    for path, data in project.files(".").items():
        path.write_bytes(data.replace(b"\n", b"\r\n"))
    replayed = project.evaluate("--mothman-gate=exact", "--mothman-compare=run.json")
    assert (replayed.status, "gate passed" in replayed.text) == (0, True)


def test_any_id_has_a_cassette_of_its_own_on_every_file_system(project):
    ids = ["../up", "a/b", "a\\b", "a:b", "a*b", "CON", "nul.txt", "end.", "x" * 300, "x" * 301]
    ids += ["caf\u00e9", "cafe\u0301", ".hidden", "\U0001f98b", "a::b[1]"]
    project.write("cases/quiz.yaml", [case(each, question="The same?") for each in ids])
    assert project.record().status == 0
    (folder,) = {path.parent for path in project.cassettes()}
    names = {path.name.lower() for path in folder.glob("*.yaml")}
    assert len(names) == len(ids)
    assert all(re.fullmatch(r"(?!(con|nul)\.)\w[\w.-]{1,80}", name, re.ASCII) for name in names)
