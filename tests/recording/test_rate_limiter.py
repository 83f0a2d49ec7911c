import threading
import time
from contextlib import ExitStack
from email.utils import formatdate

import pytest

from mothman_eval.recording import CallBudget
from mothman_eval.recording.rate_limiter import RateLimiter
from support.recording import REQUESTS, requests, stored
from support.server import asked, failure, rate_limit


def test_a_rate_limit_holds_back_every_call_for_as_long_as_it_asks(server, cassettes, record_all):
    first_four, arrivals = threading.Barrier(4, timeout=60), []

    def script(body):
        arrivals.append(time.monotonic())
        if len(arrivals) > 4:
            return "fine"
        first_four.wait()
        return rate_limit(0.5 if asked(body) == "Q0" else 0.4)

    server.script = script
    assert record_all(concurrency=4) == {}
    assert min(arrivals[4:]) - max(arrivals[:4]) >= 0.4
    assert "Slow down" not in stored(cassettes)


def test_one_burst_of_rate_limits_halves_the_calls_in_flight_once(server, record_all):
    waves = {8: threading.Barrier(8, timeout=60), 12: threading.Barrier(4, timeout=60)}
    lock, arrived, seen = threading.Lock(), [], []

    def script(body):
        with lock:
            arrived.append(body)
            number = len(arrived)
        if number <= 8:
            waves[8].wait()
            return rate_limit(0.5)
        if number <= 12:
            waves[12].wait()
            time.sleep(0.1)  # room for a fifth, if one were allowed
            seen.append(len(arrived))
            waves[12].wait()
        return "fine"

    server.script = script
    assert record_all(concurrency=8) == {}
    assert seen == [12] * 4


def test_replies_win_back_the_calls_in_flight():
    limiter = RateLimiter(8, CallBudget())
    for turn in range(3):
        limiter.slow_down(turn, 0)
    for _ in range(40):
        limiter.speed_up()
    # Should a turn never come, the halt ends the wait for it.
    (alarm := threading.Timer(60, limiter.halt, ["no turn came"])).start()
    with ExitStack() as turns:
        turns.callback(alarm.cancel)
        for _ in range(8):
            turns.enter_context(limiter.turn())
        assert limiter.in_flight == 8


def test_a_wait_of_zero_that_keeps_coming_is_lengthened():
    limiter = RateLimiter(1, CallBudget())
    assert sum(limiter.slow_down(turn, 0) for turn in range(11)) > 10


def test_a_question_that_is_always_limited_is_given_up_and_the_rest_go_on(server, record_all):
    server.script = lambda body: rate_limit(0) if asked(body) == "Q0" else "fine"
    assert record_all() == {"Q0": "the call failed: HTTP 429: Slow down"}
    assert len(server.bodies) == 10 + 7


@pytest.mark.parametrize(
    "response",
    [
        rate_limit(0),
        rate_limit("soon"),
        failure(200, "Slow", 429),
        failure(200, "Slow", "rate_limit_exceeded"),
    ],
)
def test_a_limit_that_never_lifts_ends_the_recording(server, record_all, response):
    server.script = lambda body: response
    failures = record_all(requests(100))
    assert (len(failures), len(server.bodies)) == (100, 12)
    assert failures["Q99"] == "not sent: the server's rate limit did not lift"


def test_a_very_long_wait_is_told_and_not_sat_out(server, record_all):
    server.script = lambda body: rate_limit(3600)
    assert record_all()["Q7"] == "not sent: the server asks for a wait of 3,600 seconds"
    assert len(server.bodies) == 1


def test_retry_after_may_be_a_date(server, record_all):
    server.script = lambda body: rate_limit(formatdate(time.time() + 7200, usegmt=True))
    assert record_all(REQUESTS[:2])["Q1"].startswith("not sent: the server asks for a wait of 7,")
