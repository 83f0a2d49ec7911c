import re
import shutil
import subprocess
import sys

import pytest

from support.project import IDS, Project, answering, case
from support.server import asked, failure

SOCKET_SERVER = """
from execnet.script import socketserver
import execnet
socketserver.execmodel = model = execnet.gateway_base.get_execmodel("thread")
listening = socketserver.bind_and_listen("127.0.0.1:0", model)
print("port", listening.getsockname()[1], flush=True)
socketserver.startserver(listening, loop=False)
"""


@pytest.fixture
def elsewhere(tmp_path_factory, server):
    """Another machine's folder, with a stale copy of the project."""
    stale = Project(tmp_path_factory.mktemp("elsewhere"), server).set_up()
    stale.write("cases/quiz.yaml", [case(each, label=0) for each in IDS[:3]])
    return stale


@pytest.fixture
def socket_worker(elsewhere):
    command = [sys.executable, "-c", SOCKET_SERVER]
    options = {"cwd": elsewhere.folder, "env": elsewhere.env, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **options) as process:
        port = next(line for line in process.stdout if line.startswith("port ")).split()[1]
        yield "--dist=load", f"--tx=socket=127.0.0.1:{port}"
        process.kill()


def test_a_remote_worker_gives_the_run_of_one_process(project, elsewhere, socket_worker):
    replies = {"Q1": "Caf\u00e9 \x1b: the answer is 0", "Q2": "Hm.", "Q3": failure(400, "\ud83d")}
    project.server.script = answering(replies)
    remote = project.record(*socket_worker, "--mothman-save=remote.json", "--mothman-repeats=2")
    assert "1 worker [13 items]" in remote.text
    assert re.search(r"the call failed: HTTP 400.*\(Q3\)", remote.text)
    project.record("--mothman-save=local.json", "--mothman-repeats=2")
    assert project.read_text("remote.json") == project.read_text("local.json")
    assert not elsewhere.cassettes()


def test_a_worker_of_another_release_is_refused(project):
    project.record()
    project.write(
        "conftest.py",
        "import pytest\n@pytest.hookimpl(trylast=True)\ndef pytest_configure_node(node):\n"
        "    node.workerinput['mothman'] = ('0.0', *node.workerinput['mothman'][1:])",
    )
    refused = project.evaluate("-n1")
    assert (refused.status, "Install the same release on both" in refused.text) == (4, True)


def test_shards_split_by_groups_and_merge_by_copying(project, tmp_path_factory):
    project.write("pyproject.toml", project.read_text("pyproject.toml") + 'gate = "drop"\n')
    bodies, groups = project.server.bodies, []
    for number in (1, 2, 3):
        folder, before = tmp_path_factory.mktemp("shard"), len(bodies)
        shard = project.record(f"--mothman-shard={number}/3", f"--mothman-cassettes={folder}")
        assert shard.status == 0
        assert f"gate not run: this is shard {number}/3" in shard.text
        groups.append(sorted(asked(body)[:2] for body in bodies[before:]))
        shutil.copytree(folder, project.folder / "cassettes", dirs_exist_ok=True)
        if number == 2:
            assert "gate failed: partial run" in project.evaluate("--snapshot-update").text
    assert groups == [["Q1"] * 3 + ["Q4"] * 3, ["Q2"] * 3, ["Q3"] * 3]
    project.server.stop()
    assert project.evaluate("--snapshot-update").status == 0
    assert "gate passed" in project.evaluate().text


@pytest.mark.parametrize("flag", ["--mothman-gate=drop", "--snapshot-update"])
def test_a_shard_cannot_give_a_verdict_that_a_flag_asks_for(project, flag):
    project.record()
    shard = project.evaluate("--mothman-shard=1/2", flag)
    assert (shard.status, "gate failed: partial run" in shard.text) == (1, True)
    assert not project.files("baselines")


@pytest.mark.parametrize("workers", ["0", "1"])
def test_a_shard_fails_on_an_error_but_not_for_being_empty(project, workers):
    assert project.evaluate("--mothman-shard=4/5", "-n", workers).status == 1
    assert project.evaluate("--mothman-shard=5/5", "-n", workers).status == 0


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "1/0"])
def test_a_bad_shard_is_explained(project, shard):
    refused = project.evaluate(f"--mothman-shard={shard}")
    assert (refused.status, "Shards count from 1" in refused.text) == (4, True)
