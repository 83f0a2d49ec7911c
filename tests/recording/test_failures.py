import gzip
import threading

import pytest

from mothman_eval.errors import MothmanError
from mothman_eval.recording import CallBudget
from support.recording import KEY, REQUESTS, requests, stored
from support.server import HANG_UP, Response, as_json, asked, completion, failure

WHOLE = completion("The answer is 1").body
HTML = {"content-type": "text/html"}
TRANSIENT = [
    (failure(500, f"Oops, {KEY}"), "HTTP 500: Oops, [redacted]"),
    (failure(503, "The model is busy, not found yet"), "HTTP 503: The model is"),
    (failure(408, "Late"), "HTTP 408: Late"),
    (Response(502, b"<html>Bad gateway</html>", HTML), "HTTP 502: a web page"),
    (failure(200, f"Overloaded, {KEY}"), "HTTP 200: Overloaded, [redacted]"),
    (failure(200, "Upstream", 502), "HTTP 502: Upstream"),
    (as_json({"choices": []}), "the response holds no reply"),
    (as_json({"choices": None}), "the response holds no reply"),
    (as_json({"choices": [{"message": None}]}), "the response holds no reply"),
    (as_json({"choices": [{"message": {"content": {"a": 1}}}]}), "the response holds no reply"),
    (as_json(None), "the response holds no reply"),
    (
        as_json({"choices": [{"message": {"content": "1"}, "error": {"message": "Died"}}]}),
        "HTTP 200: Died",
    ),
    (
        as_json({"choices": [{"message": {"content": "1"}, "finish_reason": "error"}]}),
        "the server failed part of the way through",
    ),
    (Response(200, b"<html>The answer is 1", HTML), "the response is a web page"),
    (Response(200, WHOLE[:40]), "the response is not whole JSON"),
    (Response(200, b""), "the response is not whole JSON"),
    (Response(200, b"[" * 100_000), "the response is not whole JSON"),
    (Response(200, WHOLE[:40], {"content-length": len(WHOLE)}), "the response broke off"),
    (Response(200, gzip.compress(WHOLE)[:40], {"content-encoding": "gzip"}), "the response "),
    (HANG_UP, "the response broke off"),
]


@pytest.mark.parametrize(("response", "reason"), TRANSIENT)
def test_a_fault_is_tried_again_within_bounds_and_never_stored(
    server, cassettes, record_all, response, reason
):
    once = iter([response])
    server.script = lambda body: {"Q0": response}.get(asked(body)) or next(once, "fine")
    failures = record_all(REQUESTS[:3])
    assert list(failures) == ["Q0"]
    assert failures["Q0"].startswith(f"the call failed: {reason}")
    assert list(map(asked, server.bodies)) == ["Q0"] * 3 + ["Q1"] * 2 + ["Q2"]
    assert not cassettes.has(REQUESTS[0])
    assert [cassettes.replay(each).text for each in REQUESTS[1:3]] == ["fine"] * 2


def test_a_silent_server_times_out(server, record_all):
    over = threading.Event()
    server.script = lambda body: (over.wait(60), "late")[1]
    budget = CallBudget()
    failures = record_all(REQUESTS[:1], timeout=0.2, retries=1, budget=budget)
    over.set()
    assert failures == {"Q0": "the call failed: it timed out after 0.2 seconds"}
    assert budget.sent == 2


@pytest.mark.parametrize(
    "response",
    [
        failure(400, "Too long. Lower max_tokens.", "context_length_exceeded"),
        failure(413, "Too large"),
        failure(429, "Request too large for this model's tokens per minute"),
        failure(200, "No", "context_length_exceeded"),
        failure(400, "Input and output must add up to 4097 or less", param="max_tokens"),
    ],
)
def test_a_question_that_is_refused_is_asked_once_and_the_rest_go_on(server, record_all, response):
    server.script = lambda body: response if asked(body) == "Q0" else "fine"
    assert list(record_all(requests(3, max_tokens=9))) == ["Q0"]
    assert len(server.bodies) == 3


def test_a_server_that_is_down_gets_single_attempts_until_it_is_back(server, record_all):
    def script(body):
        number = int(asked(body)[1:])
        is_first = list(map(asked, server.bodies)).count("Q21") == 1
        return failure(500, "Down") if number < 20 or (number == 21 and is_first) else "fine"

    server.script = script
    assert len(record_all(requests(22))) == 20
    assert len(server.bodies) == 8 * 3 + 12 + 1 + 2


@pytest.mark.parametrize(
    ("response", "key", "message"),
    [
        (failure(401, f"Bad key {KEY[:9]}"), KEY, r"rejected the key\. Check OPENAI_API_KEY\.$"),
        (as_json([{"error": {"message": "API key not valid."}}], 400), KEY, "rejected the key"),
        (failure(200, "No auth", 401), KEY, "rejected the key"),
        (failure(401, "Who are you?"), "", "OPENAI_API_KEY is not set"),
        (failure(403, "Not from your region"), KEY, "refuses access.*Check that OPENAI_API_KEY"),
        (failure(404, "No.", "model_not_found"), KEY, "does not know the model scripted"),
        (failure(404, "No.", "DeploymentNotFound"), KEY, "does not know the model scripted"),
        (as_json({"error": "model 'scripted' not found"}, 404), KEY, "does not know the model"),
        (failure(400, "scripted is not a valid model ID"), KEY, "does not know the model"),
        (failure(404, "File Not Found"), KEY, "usually ends in /v1"),
        (Response(405, b"<html>", HTML), KEY, "usually ends in /v1"),
        (failure(403, f"Key {KEY[:15]}... is off"), KEY, r"403: Key \[redacted\]\.\.\. is off"),
        (as_json({"error": "Limit: free-models-per-day"}, 429), KEY, "the day's quota is used up"),
        (failure(400, "Failed", metadata={"raw": "No temperature"}), KEY, "Failed: No temperature"),
        (failure(402, "Pay up"), KEY, "no credit left"),
        (failure(200, "Pay up", 402), KEY, "no credit left"),
        (failure(429, "Over quota", "insufficient_quota"), KEY, "no credit left"),
        (failure(429, "Over quota", type="insufficient_quota"), KEY, "no credit left"),
        (failure(400, "Your credit balance is too low"), KEY, "no credit left"),
        (failure(400, "Not this", "unsupported_parameter"), KEY, "Change --mothman-param"),
        (failure(400, "Too high", param="temperature"), KEY, "the parameter temperature.*Change"),
        (as_json({"detail": [{"loc": ["body", "temperature"]}]}, 422), KEY, "parameter temp"),
    ],
)
def test_a_fault_that_every_call_would_meet_stops_at_once(
    server, cassettes, record_all, response, key, message
):
    server.script = lambda body: response
    with pytest.raises(MothmanError, match=message):
        record_all(requests(8, temperature=3), key=key)
    assert (len(server.bodies), stored(cassettes)) == (1, "")


def test_a_refusal_in_unknown_words_stops_it_only_if_nothing_ever_worked(server, record_all):
    server.script = lambda body: failure(400, f"System role {len(server.bodies)} not supported")
    with pytest.raises(MothmanError, match=r"first 8 questions alike \(HTTP 400: System role"):
        record_all(requests(20))
    assert len(server.bodies) == 8
    server.script = lambda body: "fine" if asked(body) == "Q0" else failure(400, "No")
    assert len(record_all(requests(20))) == 19


def test_calls_in_flight_are_saved_when_another_stops_the_recording(server, cassettes, record_all):
    all_sent, refused = threading.Barrier(4, timeout=60), failure(402, "Pay up")

    def script(body):
        # Any four may be sent first, so one is refused by its place at the barrier.
        return "fine" if len(server.bodies) <= 4 and all_sent.wait() else refused

    server.script = script
    with pytest.raises(MothmanError, match="no credit"):
        record_all(concurrency=4)
    assert sum(map(cassettes.has, REQUESTS)) == 3


def test_a_stopped_server_is_named(server, record_all):
    server.stop()
    with pytest.raises(MothmanError, match=f"{server.url} cannot be reached.*Start it"):
        record_all()


def test_a_server_that_has_said_anything_is_tried_again(server, record_all):
    server.script = lambda body: (server.stop(), failure(429, "Slow"))[1]
    with pytest.raises(MothmanError, match="cannot be reached"):
        record_all(budget=(budget := CallBudget()))
    assert budget.sent == 1 + 3


def test_a_server_that_goes_away_stops_the_recording_and_loses_nothing(
    server, cassettes, record_all
):
    server.script = lambda body: (asked(body) == "Q2" and server.stop(), "fine")[1]
    with pytest.raises(MothmanError, match="cannot be reached"):
        record_all()
    assert sum(map(cassettes.has, REQUESTS)) == 3
