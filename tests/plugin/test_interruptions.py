import resource
import signal
import threading
import time

import pytest

from support.project import IDS
from support.runs import RIGHT
from support.server import asked, rate_limit

pytestmark = pytest.mark.usefixtures("interruptible")


class Stall:
    """Answers a few calls, and then keeps the next ones waiting."""

    def __init__(self, server, answered, waiting):
        self._answered = answered
        self._arrived, self._lock = 0, threading.Lock()
        self.reached, self.over = threading.Barrier(waiting + 1, timeout=60), threading.Event()
        server.script = self._script

    def _script(self, body):
        with self._lock:
            self._arrived += 1
            is_stalled = self._arrived > self._answered and not self.over.is_set()
        if is_stalled:
            self.reached.wait()
            self.over.wait(60)
        return RIGHT


@pytest.mark.parametrize(
    ("number", "status", "workers"),
    [
        (signal.SIGINT, 2, 0),
        (signal.SIGINT, 2, 2),
        (signal.SIGTERM, -signal.SIGTERM, 0),
        (signal.SIGHUP, -signal.SIGHUP, 0),
    ],
)
def test_a_signal_keeps_every_reply_that_was_paid_for(project, number, status, workers):
    stall = Stall(project.server, answered=3, waiting=4)
    with project.start_recording("--snapshot-update", "-n", workers) as process:
        stall.reached.wait()
        process.send_signal(number)
        assert "Saving the calls in flight (4)" in process.stderr.readline()
        stall.over.set()
        assert "Replies saved before the stop: 7 of 12." in process.stderr.readline()
        process.communicate()
    assert process.returncode == status
    assert len(project.cassettes()) == len(project.server.bodies) == 7
    assert not project.files("baselines")
    project.record()
    assert len(project.server.bodies) == 12


def wait_for_cassettes(project, count):
    """A spare thread sends the next call while a reply is still being saved."""
    deadline = time.monotonic() + 60
    while len(project.cassettes()) < count and time.monotonic() < deadline:
        time.sleep(0.01)


def test_a_second_ctrl_c_gives_up_the_calls_in_flight(project):
    stall = Stall(project.server, answered=3, waiting=4)
    with project.start_recording() as process:
        stall.reached.wait()
        wait_for_cassettes(project, 3)
        while process.poll() is None:
            process.send_signal(signal.SIGINT)
            time.sleep(0.1)
    stall.over.set()
    assert (process.returncode, len(project.cassettes())) == (-signal.SIGINT, 3)


def test_ctrl_c_ends_a_wait_for_a_rate_limit(project):
    project.server.script = lambda body: rate_limit(119)
    with project.start_recording("--mothman-concurrency=1") as process:
        assert "119 seconds for a rate limit: 'HTTP 429: Slow down'" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=100)
    assert (process.returncode, len(project.server.bodies)) == (2, 1)


def test_after_sigkill_only_the_calls_in_flight_are_sent_again(project):
    stall = Stall(project.server, answered=3, waiting=4)
    with project.start_recording() as process:
        stall.reached.wait()
        wait_for_cassettes(project, 3)
        process.kill()
    stall.over.set()
    assert len(project.files("cassettes")) == 3 + 1
    assert project.record().status == 0
    assert len(project.server.bodies) == 12 + 4


def test_a_write_that_fails_leaves_no_part_of_a_file_and_keeps_the_old_one(project):
    project.record()
    before = project.files("cassettes")
    project.server.script = lambda body: "Long. " * 20_000

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    project.env["PYTHONDONTWRITEBYTECODE"] = "1"
    flags = "--mothman-record=all", "--mothman-concurrency=1"
    with project.start_recording(*flags, preexec_fn=limit_files) as process:
        _, errors = process.communicate()
    assert (process.returncode, errors.count("Cannot write cassettes/")) == (4, 1)
    assert (project.files("cassettes"), len(project.server.bodies)) == (before, 13)


def test_two_recordings_at_once_pay_for_each_reply_once(project):
    # The first has one call in flight. The second's other thread can go past it.
    stall = Stall(project.server, answered=0, waiting=1)
    with project.start_recording("--mothman-concurrency=1", "--mothman-save=a.json") as first:
        stall.reached.wait()
        with project.start_recording("--mothman-concurrency=2", "--mothman-save=b.json") as second:
            stall.reached.wait()
            stall.over.set()
            second.communicate()
        first.communicate()
    assert (first.returncode, second.returncode) == (0, 0)
    assert sorted(map(asked, project.server.bodies)) == sorted(f"{each}?" for each in IDS)
    assert project.read_json("a.json") == project.read_json("b.json")
