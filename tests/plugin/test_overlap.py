import threading

import pytest

from support.runs import RIGHT
from support.server import asked, failure

# A plugin of the project's, with the name of one that is known to do no harm.
WATCHER = """\
from pathlib import Path
def pytest_runtest_logreport(report):
    Path("ran").touch()
pytest_runtest_logreport.__module__ = {module!r}
"""


@pytest.mark.parametrize(("module", "overlaps"), [("syrupy", True), ("conftest", False)])
def test_tests_run_during_a_recording_unless_other_code_runs_around_them(project, module, overlaps):
    project.write("conftest.py", WATCHER.format(module=module))
    seen, never = [], threading.Event()

    def script(body):
        for _ in range(600 if overlaps else 2) if asked(body) == "Q4_CR?" else ():
            if (project.folder / "ran").exists():
                seen.append(True)
                break
            never.wait(0.05)
        return RIGHT

    project.server.script = script
    outcome = project.record()
    assert (outcome.status, bool(seen)) == (0, overlaps)
    assert "12/12 calls\n\nmothman ............s" in outcome.stdout


def test_a_recording_that_breaks_off_leaves_no_green_report(project):
    ran = project.folder / "ran"
    project.write("conftest.py", WATCHER.format(module="syrupy"))

    def script(body):
        while asked(body) == "Q3?" and not ran.exists():
            threading.Event().wait(0.01)
        return failure(402, "Pay up") if asked(body) == "Q3?" else RIGHT

    project.server.script = script
    outcome = project.record("--junitxml=junit.xml")
    assert (outcome.status, project.junit()["test_gate"]) == (4, ["failure"])
    assert " passed" not in outcome.text
