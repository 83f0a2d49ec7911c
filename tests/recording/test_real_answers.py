"""responses/ has what servers answer, written from their docs. None was captured from a service."""

import json
import shutil
import ssl
import subprocess
import threading
import time
from pathlib import Path

import pytest

from mothman_eval.errors import MothmanError
from mothman_eval.recording import CallBudget, rate_limiter
from mothman_eval.recording.completion import Response as Stored
from mothman_eval.recording.error_response import ErrorResponse
from mothman_eval.recording.failures import rejection_in
from support.project import answering
from support.recording import KEY, REQUESTS, requests, stored
from support.server import as_json, asked, completion, failure

APP = """\
import openai
def ask(question):
    turns = [{"role": "user", "content": "Question: " + question}]
    try:
        reply = openai.OpenAI().chat.completions.create(model="m", messages=turns)
    except openai.PermissionDeniedError:
        return "The answer is 2"
    return reply.choices[0].message.content
"""


def answer(name):
    data = json.loads(Path(__file__).with_name("responses").joinpath(f"{name}.json").read_text())
    return as_json(data["body"], data["status"], **data["headers"])


def first_result(project, name, *flags):
    project.server.script = answering({"Q1": answer(name)})
    outcome = project.record("--snapshot-update", "--mothman-param=temperature=0", *flags)
    assert (outcome.status, len(project.server.bodies)) == (0, 12), outcome.text
    project.server.stop()
    flags = "--mothman-gate=exact", "--mothman-param=temperature=0", "--mothman-save=run.json"
    replayed = project.evaluate(*flags)
    assert replayed.status == 0
    return project.read_json("run.json")["results"][0], replayed.text


@pytest.mark.parametrize(
    ("name", "reason", "note"),
    [
        ("azure-prompt-filter", "refused", "rejected the prompt for 1 reply"),
        ("openai-invalid-prompt", "refused", ""),
        ("openrouter-guardrail-403", "refused", ""),
        ("gemini-filter", "refused", ""),
        ("openai-output-limit-400", "cut off", "a token limit cut 1 reply off"),
        ("groq-json-failed", "no verdict", "no valid JSON"),
        ("ollama-reasoning-only", "no verdict", "empty, with the text in the reasoning field"),
    ],
)
def test_a_questions_own_outcome_is_stored_and_the_run_can_be_a_baseline(
    project, name, reason, note
):
    result, text = first_result(project, name)
    assert (result["status"], result["reason"], note in text) == ("unresolved", reason, True)


def test_the_models_own_length_limit_is_a_cut(project):
    result, _ = first_result(project, "mistral-model-length")
    assert (result["status"], result["reason"]) == ("unresolved", "cut off")


def test_thinking_that_shows_only_in_the_total_is_counted(project):
    result, _ = first_result(project, "gemini-thinking-usage")
    assert (result["prompt_tokens"], result["completion_tokens"]) == (20, 905)


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("azure-prompt-filter", ("unresolved", "refused")),
        ("gemini-filter", ("unresolved", "refused")),
        ("openai-output-limit-400", ("unresolved", "cut off")),
        ("openrouter-guardrail-403", ("wrong", None)),
    ],
)
def test_an_app_meets_a_rejection_as_it_would_live_and_may_handle_it(project, name, outcome):
    project.write("guarded.py", APP)
    project.write("prompt_sets/mine.yaml", {"call": "guarded:ask"})
    result, _ = first_result(project, name)
    assert (result["status"], result["reason"]) == outcome


@pytest.mark.parametrize(
    "response",
    [
        failure(403, "Your account has been flagged for moderation"),
        failure(400, "The moderation service is unavailable"),
        failure(400, "1 validation error: input_value='the content policy of a shop'"),
        failure(400, "Unknown parameter: moderation"),
        failure(403, "Your resource has been temporarily blocked under the content policy"),
        failure(400, "Invalid Responses API request", "invalid_prompt"),
        failure(400, "Invalid guardrail name: pii"),
        failure(403, "Blocked by a guardrail: budget limit exceeded"),
        failure(500, "The content filter crashed"),
        failure(429, "Rate limit of the moderation tier"),
        as_json({"detail": [{"msg": "Field required", "input": "Was it flagged?"}]}, 422),
    ],
)
def test_an_error_that_only_sounds_like_a_filter_is_no_rejection(response):
    error = ErrorResponse.of(response.status, {}, response.body.decode())
    assert not rejection_in(error, REQUESTS[0])


def test_a_stored_rejection_holds_no_part_of_the_key(server, cassettes, record_all):
    server.script = lambda body: failure(400, f"Flagged, for {KEY[:18]}...", "content_filter")
    assert record_all(REQUESTS[:1]) == {}
    assert "[redacted]" in stored(cassettes)
    assert KEY[8:18] not in stored(cassettes)


@pytest.mark.parametrize("name", ["openrouter-empty", "vllm-abort", "deepseek-interrupted"])
def test_a_generation_that_the_server_gave_up_is_retried_and_never_stored(
    server, cassettes, record_all, name
):
    once = iter([answer(name)])
    server.script = lambda body: answer(name) if asked(body) == "Q0" else next(once, "fine")
    assert list(record_all(REQUESTS[:2])) == ["Q0"]
    assert (len(server.bodies), cassettes.has(REQUESTS[0])) == (3 + 2, False)
    assert cassettes.replay(REQUESTS[1]).text == "fine"


def test_an_aborted_generation_that_an_earlier_release_stored_opens_and_gives_no_label(project):
    project.record()
    path = project.cassettes()[0]
    path.write_text(path.read_text().replace('"stop"', '"abort"'))
    outcome = project.evaluate()
    assert (outcome.status, outcome.row("mine")[6]) == (0, "1")
    assert "Delete those cassettes" in outcome.text


@pytest.mark.parametrize(
    ("name", "wait"), [("openrouter-in-flight-402", 1), ("gemini-retry-delay", 40)]
)
def test_it_waits_as_told_and_goes_on(server, record_all, monkeypatch, name, wait):
    waits, slow_down = [], rate_limiter.RateLimiter.slow_down
    monkeypatch.setattr(
        rate_limiter.RateLimiter,
        "slow_down",
        lambda self, turn, seconds: (waits.append(seconds), slow_down(self, turn, 0))[1],
    )
    once = iter([answer(name)])
    server.script = lambda body: next(once, "fine")
    assert (record_all(retries=0), waits) == ({}, [wait])


@pytest.mark.parametrize(
    ("words", "wait"),
    [
        ("Please try again in 1m2.5s.", 62.5),
        ("Try again in 20ms", 0.02),
        ("Retry after 7 seconds", 7),
    ],
)
def test_a_wait_is_read_from_the_words_too(words, wait):
    assert ErrorResponse.of(429, {}, json.dumps({"error": words})).wait == wait


def test_geminis_daily_quota_stops_it_though_it_asks_for_a_short_wait(server, record_all):
    daily = answer("gemini-retry-delay")
    daily.body = daily.body.replace(b"PerMinute", b"PerDay")
    server.script = lambda body: daily
    with pytest.raises(MothmanError, match="the day's quota"):
        record_all()


def test_a_model_that_is_loading_is_awaited_past_the_retries_up_to_the_timeout(server, record_all):
    server.script = lambda body: answer("llamacpp-loading") if len(server.bodies) < 15 else "fine"
    assert record_all(REQUESTS[:2], retries=0) == {}
    server.script = lambda body: answer("llamacpp-loading")
    with pytest.raises(MothmanError, match="still loading its model after 1 seconds"):
        record_all(timeout=1)


def test_a_shared_context_lowers_the_concurrency_for_good(server, record_all):
    lock, in_flight = threading.Lock(), []

    def script(body):
        with lock:
            in_flight.append(body)
            is_crowded = len(in_flight) > 2
        time.sleep(0.01)
        with lock:
            in_flight.remove(body)
        return answer("llamacpp-shared-context-500") if is_crowded else "fine"

    server.script, budget = script, CallBudget()
    assert record_all(requests(60), concurrency=16, retries=0, budget=budget) == {}
    assert budget.sent < 60 + 32


def test_a_context_that_is_full_for_one_call_alone_fails_that_question(server, record_all):
    full = answer("llamacpp-shared-context-500")
    server.script = lambda body: full if asked(body) == "Q0" else "fine"
    assert list(record_all(concurrency=4)) == ["Q0"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("anthropic-spend-429", "the spending limit is reached"),
        ("anthropic-spend-400", "the spending limit is reached"),
        ("litellm-budget-422", "the spending limit is reached"),
        ("openai-responses-only", 'only through the Responses API.*Set api = "responses"'),
        ("openai-system-role-with-param", "rejected a message.*'system'.*Change the prompt set"),
    ],
)
def test_these_stop_at_once_with_the_real_cause(server, record_all, name, message):
    server.script = lambda body: answer(name)
    with pytest.raises(MothmanError, match=message):
        record_all(requests(8, temperature=0))
    assert len(server.bodies) == 1


def test_a_server_that_asks_for_no_retry_gets_none(server, record_all):
    server.script = lambda body: answer("openai-should-retry-false")
    assert (list(record_all(REQUESTS[:1])), len(server.bodies)) == (["Q0"], 1)


@pytest.mark.skipif(not shutil.which("openssl"), reason="it needs openssl to make a certificate")
def test_a_certificate_error_names_itself(server, record_all, tmp_path):
    pem, secure = tmp_path / "own.pem", server.url.replace("http:", "https:")
    options = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=x"]
    subprocess.run(["openssl", "req", "-x509", *options, "-keyout", pem, "-out", pem], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    server.use_tls(context)
    with pytest.raises(MothmanError, match=r"certificate of .* is not trusted.*SSL_CERT_FILE"):
        record_all(url=secure)


def test_a_writer_that_loses_the_race_for_the_prompt_file_goes_on(cassettes, monkeypatch):
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.name == "prompt.json":
            shutil.copy(draft, target)  # as another writer would, who still has it open
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    cassettes.save(REQUESTS[0], Stored(completion("fine").body.decode()))
    assert cassettes.replay(REQUESTS[0]).text == "fine"
    assert not list(cassettes.folder.rglob("*.tmp"))
