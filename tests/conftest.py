import signal

import pytest

from support import REPOSITORY
from support.project import Project
from support.server import Server


@pytest.fixture
def interruptible():
    """A background job may ignore Ctrl-C or a hang-up, and so would what it starts."""
    usual = {signal.SIGINT: signal.default_int_handler, signal.SIGHUP: signal.SIG_DFL}
    before = {number: signal.signal(number, handler) for number, handler in usual.items()}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request):
    from support import browser as browsers  # Playwright is slow to import

    with getattr(browsers, request.param)() as running:
        yield running


@pytest.fixture
def server():
    running = Server()
    yield running
    running.stop()


@pytest.fixture
def empty(tmp_path, server, request):
    return Project(tmp_path, server, bool(request.node.get_closest_marker("real_processes")))


@pytest.fixture
def project(empty):
    return empty.set_up()


@pytest.fixture(scope="session")
def reference():
    folder = REPOSITORY.parent / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip(
            "needs the BrainTeaser reference data in ../shared/reference, which cannot ship"
        )
    return folder


@pytest.fixture(scope="session")
def reference_runs(reference):
    """The paper's twelve logs, by name."""
    # `pytest --prompt-set` loads this file too, and should import no more than a replay needs.
    from mothman_eval.datasets import load_cases
    from mothman_eval.project.external_replies import ReplyFormat, score_file

    cases = load_cases(reference / "SP_test_clean.json")
    logs = sorted(reference.glob("replies/*.jsonl"))
    return {path.stem: score_file(path, cases, ReplyFormat(first_label="0"))[0] for path in logs}
