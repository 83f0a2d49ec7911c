import json
import signal
import threading

import pytest
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import TypeAdapter

from mothman_eval.core.responses_api import responses_body
from support.project import answering, schema_flag
from support.runs import RIGHT, WRONG
from support.server import asked, failure, model_response

API = "--mothman-api=responses"
SCHEMA = {"type": "object", "properties": {"b": {"type": "string"}, "a": {"type": "string"}}}
PROMPT_SETS = {
    "paper": {"system": "Be brief.", "instruction": "Pick."},
    "template": {"messages": [{"role": "user", "content": "Question: {{ question }}"}]},
    "app": {"call": "asker:ask"},
}
APP = """\
import openai
def ask(question):
    turns = [{"role": "user", "content": "Question: " + question}]
    return openai.OpenAI().responses.create(model="own", input=turns).output_text
"""


@pytest.fixture(params=PROMPT_SETS)
def any_task(project, request):
    project.write("prompt_sets/mine.yaml", PROMPT_SETS[request.param])
    project.write("asker.py", APP)
    return request.param


def test_it_records_replays_gates_and_is_kept_by_prune(project, any_task):
    project.server.script = answering({"Q1": WRONG})
    assert project.record(API, "--snapshot-update").status == 0
    assert project.server.paths == ["/v1/responses"] * 12
    assert all("messages" not in body and "api" not in body for body in project.server.bodies)
    project.server.stop()
    replayed = project.evaluate(API, "--mothman-gate=exact")
    assert (replayed.status, replayed.row("mine")[5:]) == (0, ["91.7", "180"])
    project.write("pyproject.toml", project.read_text("pyproject.toml") + 'baselines = "none"\n')
    assert json.loads(project.mothman("cassettes", "prune", "--json").stdout)["unused"] == []
    assert project.evaluate().status == (0 if any_task == "app" else 1)


@pytest.mark.real_processes
def test_a_killed_recording_keeps_its_replies_and_resumes(project, any_task):
    reached, killed = threading.Event(), threading.Event()

    def script(body):
        if len(project.server.bodies) == 6:
            reached.set()
            killed.wait(60)
        return RIGHT

    project.server.script = script
    with project.start_recording(API, "--mothman-concurrency=1") as process:
        assert reached.wait(60)
        process.send_signal(signal.SIGKILL)
    killed.set()
    assert len(project.cassettes()) == 5
    project.real_processes = False
    assert (project.record(API).status, len(project.server.bodies)) == (0, 6 + 7)


def test_each_way_to_end_is_read(project):
    refusal = {"type": "message", "content": [{"type": "refusal", "refusal": "No."}]}
    parts = [{"type": "output_text", "text": text} for text in ("The answer", " is 1")]
    cut = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
    endings = {
        "Q1": model_response("", output=[refusal]),
        "Q2": model_response("", output=[], **cut),
        "Q3": model_response(RIGHT, status="failed", error={"message": "Oops"}),
        "Q4": model_response("", output=[{"type": "message", "content": parts}]),
    }
    project.server.script = answering(endings)
    project.record(API, "--mothman-retries=0", "--mothman-save=run.json")
    results = {
        r["id"]: r["reason"] or r["status"] for r in project.read_json("run.json")["results"]
    }
    assert [results[each] for each in endings] == ["refused", "cut off", "error", "correct"]


@pytest.mark.parametrize(("limit", "ending"), [(5, "length"), (6, "stop")])
def test_a_reply_that_fills_its_limit_is_cut_off_whatever_the_server_says(project, limit, ending):
    project.record(API, f"--mothman-param=max_tokens={limit}", "--mothman-save=run.json")
    assert project.read_json("run.json")["results"][0]["finish_reason"] == ending


def test_a_change_of_api_is_a_miss_that_names_it(project):
    project.record()
    assert 'to api="responses"' in project.evaluate(API).text


def test_a_server_without_it_is_named(project):
    project.server.script = lambda body: failure(404, "Not Found")
    outcome = project.record(API)
    assert (outcome.status, "has no Responses API" in outcome.text) == (4, True)


def test_the_request_is_shown_as_it_is_sent(project):
    project.record(API, schema_flag("b", "a"), "--mothman-concurrency=1")
    flags = "--api=responses", schema_flag("b", "a").replace("mothman-", "")
    shown = project.mothman("prompts", "show", "mine", *flags, "--json").stdout
    assert json.loads(shown) == project.server.bodies[0]
    assert asked(json.loads(shown)) == "Q1?"
    assert "[user]\nPick the best" in project.mothman("prompts", "show", "mine", *flags).stdout


def test_a_chat_request_becomes_one_that_the_sdks_own_types_accept():
    call = {"id": "c1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,AA=="}}
    body = responses_body(
        {
            "model": "m",
            "messages": [
                {"role": "system", "content": "Be brief."},
                {"role": "user", "content": [{"type": "text", "text": "What?"}, picture]},
                {"role": "assistant", "content": None, "tool_calls": [call]},
                {"role": "tool", "tool_call_id": "c1", "content": "Red"},
            ],
            "api": "responses",
            "max_tokens": 90,
            "reasoning_effort": "low",
            "reasoning": {"summary": "auto"},
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "r", "schema": SCHEMA},
            },
            "tools": [{"type": "function", "function": {"name": "look", "parameters": SCHEMA}}],
            "tool_choice": {"type": "function", "function": {"name": "look"}},
        }
    )
    image = {"type": "input_image", "image_url": "data:image/png;base64,AA==", "detail": "auto"}
    assert body == {
        "model": "m",
        "input": [
            {"type": "message", "role": "system", "content": "Be brief."},
            {
                "type": "message",
                "role": "user",
                "content": [{"type": "input_text", "text": "What?"}, image],
            },
            {"type": "function_call", "call_id": "c1", "name": "look", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "c1", "output": "Red"},
        ],
        "store": False,
        "max_output_tokens": 90,
        "reasoning": {"summary": "auto", "effort": "low"},
        "text": {"format": {"type": "json_schema", "name": "r", "schema": SCHEMA}},
        "tools": [{"type": "function", "name": "look", "parameters": SCHEMA, "strict": False}],
        "tool_choice": {"type": "function", "name": "look"},
    }
    checked = TypeAdapter(ResponseCreateParamsNonStreaming).validate_python(body)
    assert checked.keys() == body.keys()
