"""Recordings that are killed and lied to, over and over. `make soak` runs the long form."""

import os
import random
import resource
import signal
import threading
import time
from collections import Counter
from contextlib import ExitStack
from itertools import cycle, islice

from mothman_eval.brainteaser import SIX_METRICS
from mothman_eval.core import Setup
from mothman_eval.datasets.case import Case
from mothman_eval.gate.baseline_file import load_baseline
from mothman_eval.project.run_file import load_run
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.recorder import most_unsaved_replies
from mothman_eval.tasks.paper import PromptSet, question_call
from support.project import case
from support.server import (
    HANG_UP,
    Response,
    Server,
    as_json,
    asked,
    completion,
    failure,
    rate_limit,
)

ROUNDS = int(os.environ.get("SOAK_ROUNDS", 8))
SEED = int(os.environ.get("SOAK_SEED", 0))
CASES = [case(f"Q{n}") for n in range(60)]
IN_FLIGHT = 8
LARGEST_FILE = 200_000
TROUBLES = (
    *("SIGKILL", "SIGTERM", "SIGINT", "SIGKILL at any time"),
    *("two at once", "failed write", "no credit", "faults alone"),
)
MAY_LOSE_CALLS_IN_FLIGHT = ("SIGKILL", "SIGKILL at any time", "failed write")
FAULTS = (
    rate_limit(0.02),
    failure(500, "Oops"),
    failure(200, "Overloaded"),
    as_json({"choices": []}),
    Response(200, b"<html>The answer is 0"),
    Response(200, completion("The answer is 0").body[:-9]),
    HANG_UP,
)


class Soak:
    """Every reply is numbered, so a cassette shows which call it came from."""

    def __init__(self, project):
        self.project, self.cassettes = project, Cassettes(project.folder / "cassettes")
        self.lock, self.counts = threading.Lock(), Counter()
        self.saved, self.drafts, self.paid_again = {}, set(), []
        self.prompts = 0
        project.write("cases/quiz.yaml", CASES)
        project.env["PYTHONDONTWRITEBYTECODE"] = "1"
        self.next_prompt()

    def next_prompt(self):
        self.prompts += 1
        prompt = {"instruction": f"Prompt {self.prompts}."}
        self.project.write("prompt_sets/mine.yaml", prompt)
        setup = Setup(PromptSet("mine", **prompt), "scripted", {})
        cases = (Case(c["id"], c["question"], tuple(c["choices"]), 1) for c in CASES)
        self.requests = {each.question: question_call(setup, each) for each in cases}

    def missing(self):
        return [each for each in self.requests.values() if not self.cassettes.has(each)]

    def play(self, trouble, chance):
        missing = self.missing()
        moment, delay = chance.randint(1, min(len(missing), 30)), chance.random()
        delivered, reached, arrivals = [], threading.Event(), []

        def script(body):
            request = self.requests[asked(body)]
            with self.lock:
                arrivals.append(request)
                self.counts["calls"] += 1
                if self.cassettes.has(request):
                    self.paid_again.append(request.name)
                if len(arrivals) >= moment:
                    reached.set()
                response, pause = self.response(trouble, reached.is_set(), chance), chance.random()
                if isinstance(response, str):
                    delivered.append((request, response))
            time.sleep(0.03 * pause)
            return response

        flags = f"--mothman-concurrency={IN_FLIGHT}", "--snapshot-update", "--mothman-save=run.json"
        limit = _limit_files if trouble == "failed write" else None
        with ExitStack() as stack:
            # One server a round, or a killed process's last calls could count in the next round.
            server = Server()
            stack.callback(server.stop)
            server.script, self.project.env["OPENAI_BASE_URL"] = script, server.url
            processes = [
                stack.enter_context(self.project.start_recording(*flags, preexec_fn=limit))
                for _ in range(2 if trouble == "two at once" else 1)
            ]
            if trouble == "SIGKILL at any time":
                time.sleep(2.5 * delay)
                processes[0].kill()
            elif trouble.startswith("SIG"):
                assert reached.wait(60)
                time.sleep(0.03 * delay)
                processes[0].send_signal(getattr(signal, trouble))
            for process in processes:
                assert "Traceback" not in "".join(process.communicate())
                self.counts["ended by a signal"] += process.returncode in (2, -2, -9, -15)
        with self.lock:
            self.check(trouble, missing, delivered)

    def response(self, trouble, is_due, chance):
        if is_due and trouble == "no credit":
            return failure(402, "Pay up")
        if chance.random() < 0.15:
            self.counts["faults"] += 1
            return chance.choice(FAULTS)
        padding = " " * LARGEST_FILE if is_due and trouble == "failed write" else ""
        return f"Call {self.counts['calls']}.{padding} The answer is 1"

    def check(self, trouble, missing, delivered):
        files = self.project.files("cassettes")
        assert not self.paid_again
        assert self.saved.items() <= files.items()
        # Only a kill can leave a hidden draft, which nothing reads.
        drafts = {path for path in files if path.suffix == ".tmp"}
        assert trouble.startswith("SIGKILL") or drafts <= self.drafts
        self.drafts, self.saved = drafts, {path: files[path] for path in files.keys() - drafts}
        assert all(data.endswith((b"version: 1\n", b"}\n")) for data in self.saved.values())
        new = [
            (each, self.cassettes.replay(each).text) for each in missing if self.cassettes.has(each)
        ]
        assert all(each in delivered for each in new)
        unsaved = len(delivered) - len(new)
        may_lose = most_unsaved_replies(IN_FLIGHT) if trouble in MAY_LOSE_CALLS_IN_FLIGHT else 0
        assert unsaved <= may_lose
        self.counts.update({"replies saved": len(new), f"in flight at {trouble}": unsaved})
        for path in self.project.folder.glob("baselines/*/*/*.ambr"):
            assert len(load_baseline(path, SIX_METRICS).outcomes) == len(CASES)
        for path in self.project.folder.glob("run.json"):
            assert load_run(path).count("wrong") == 0


def _limit_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))


def test_no_saved_reply_is_lost_or_paid_for_twice(project, interruptible):
    soak = Soak(project)
    for number, trouble in enumerate(islice(cycle(TROUBLES), ROUNDS)):
        soak.play(trouble, random.Random(f"{SEED} {number}"))
        if not soak.missing():
            assert project.evaluate("--snapshot-update").cell("mine") == "100.0"
            soak.next_prompt()
    print(f"\n{ROUNDS} rounds, seed {SEED}: {dict(+soak.counts)}")
    assert soak.counts["ended by a signal"]
    assert soak.counts["faults"]
    assert soak.counts["replies saved"]
