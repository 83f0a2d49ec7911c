import gzip
import json
import shutil
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from mothman_eval.core import Reply
from mothman_eval.errors import MothmanError
from mothman_eval.recording import CallBudget
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.completion import Response as Stored
from support.recording import REQUESTS, requests, stored
from support.server import Response, asked, completion, failure


def test_calls_overlap_and_each_reply_reaches_its_own_cassette(server, cassettes, record_all):
    four_at_once = threading.Barrier(4, timeout=60)
    server.script = lambda body: (four_at_once.wait(), asked(body))[1]
    assert record_all(concurrency=4) == {}
    assert [cassettes.replay(each).text for each in REQUESTS] == [e.name for e in REQUESTS]


def test_each_reply_is_saved_before_the_next_call(server, cassettes, record_all):
    server.script = lambda body: str(sum(map(cassettes.has, REQUESTS)))
    record_all()
    assert [cassettes.replay(each).text for each in REQUESTS] == list("01234567")


@pytest.mark.parametrize(("concurrency", "unsaved"), [(3, 3), (4, 5), (8, 10), (16, 20)])
def test_a_stalled_disk_leaves_a_quarter_more_replies_unsaved_than_the_concurrency(
    server, record_all, monkeypatch, concurrency, unsaved
):
    stalled, over, save = threading.Semaphore(0), threading.Event(), Cassettes.save

    def save_late(*arguments):
        stalled.release()
        over.wait(60)
        save(*arguments)

    monkeypatch.setattr(Cassettes, "save", save_late)
    with ThreadPoolExecutor(1) as pool:
        failures = pool.submit(record_all, requests(unsaved + 4), concurrency=concurrency)
        did_stall = all(stalled.acquire(timeout=30) for _ in range(unsaved))
        time.sleep(0.1)  # room for one more call, if one were allowed
        paid_for = len(server.bodies)
        over.set()
    assert (did_stall, paid_for, failures.result()) == (True, unsaved, {})


def test_a_reply_that_another_machine_saved_meanwhile_stays(server, cassettes, record_all):
    def script(body):
        cassettes.save(REQUESTS[0], Stored(completion("theirs").body.decode()))
        return "ours"

    server.script = script
    record_all(REQUESTS[:1])
    assert cassettes.replay(REQUESTS[0]).text == "theirs"


def test_one_budget_covers_all_threads_retries_and_batches(server, record_all):
    server.script = lambda body: failure(500, "Oops") if asked(body) == "Q0" else "fine"
    budget = CallBudget(6)
    record_all(REQUESTS[:2], budget=budget)
    failures = record_all(REQUESTS[2:], budget=budget, concurrency=8)
    assert len(server.bodies) == 6
    assert list(failures.values()) == ["not sent: the limit of max-calls, 6, was reached"] * 4


def test_no_call_is_paid_for_once_the_disk_is_full(server, cassettes, record_all, monkeypatch):
    def disk_usage(folder):
        return SimpleNamespace(total=2**30, free=2**20 if len(server.bodies) < 3 else 4096)

    monkeypatch.setattr(shutil, "disk_usage", disk_usage)
    with pytest.raises(MothmanError, match=r"the disk is full\. Make room"):
        record_all()
    assert len(server.bodies) == sum(map(cassettes.has, REQUESTS)) == 3


def _said(content, **fields):
    return {"message": {"content": content, **fields}, "finish_reason": "stop"}


@pytest.mark.parametrize(
    ("choice", "reply"),
    [
        (_said(None), Reply("", "stop")),
        (_said(None, refusal="No."), Reply("No.", "stop", refused=True)),
        (_said([{"type": "refusal", "refusal": "No."}]), Reply("No.", "stop", refused=True)),
        (_said([{"type": "thinking"}, {"type": "text", "text": "1"}]), Reply("1", "stop")),
        (_said("1", reasoning_content="The answer is 0"), Reply("1", "stop")),
        (_said(None, reasoning="The answer is 0"), Reply("", "stop")),
        (_said("half \ud83d"), Reply("half \ufffd", "stop")),
        (_said("The an") | {"finish_reason": "length"}, Reply("The an", "length")),
        (_said(None) | {"finish_reason": "content_filter"}, Reply("", "content_filter")),
        ({"finish_reason": "content_filter"}, Reply("", "content_filter")),
    ],
)
@pytest.mark.parametrize(
    ("encoding", "pack", "rest"),
    [
        ("gzip", gzip.compress, {}),
        ("deflate", zlib.compress, {"usage": None, "error": None}),
        ("identity", bytes, {"usage": "unknown"}),
    ],
)
def test_unusual_replies_record_and_replay(
    server, cassettes, record_all, choice, reply, encoding, pack, rest
):
    body = pack(json.dumps({"choices": [choice], **rest}).encode())
    server.script = lambda _: Response(200, body, {"content-encoding": encoding})
    assert record_all(REQUESTS[:1]) == {}
    assert (cassettes.replay(REQUESTS[0]), len(server.bodies)) == (reply, 1)
    assert all(name in stored(cassettes) for name in choice.get("message", ()))
