"""Inside a project with tests, snapshots, cassettes, a base URL and a floor on coverage."""

import pytest

TESTS = """
import urllib.request

import pytest

import shop


def test_total(snapshot):
    assert shop.total() == snapshot


@pytest.mark.vcr
def test_page(base_url):
    with urllib.request.urlopen(base_url) as response:
        assert response.status == 200
"""
SETTINGS = """
[tool.pytest.ini_options]
testpaths = ["tests"]
pythonpath = ["."]
addopts = "--strict-markers --cov=shop --cov-fail-under=100 --cov-report=xml --block-network {}"
filterwarnings = ["error"]
xfail_strict = true
"""


@pytest.fixture
def host(project, request):
    own = SETTINGS.format(f"--base-url={project.server.url} {getattr(request, 'param', '')}")
    project.write("pyproject.toml", project.read_text("pyproject.toml") + own)
    project.write("shop.py", "def total():\n    return 3\n")
    project.write("tests/test_shop.py", TESTS)
    script, project.server.script = project.server.script, lambda body: "A page"
    first = project.pytest("--snapshot-update", "--record-mode=once")
    assert (first.status, "2 passed" in first.text) == (0, True), first.text
    project.server.script = script
    return project


def its_own_files(host):
    files = {path: data for path, data in host.files("tests").items() if path.suffix != ".pyc"}
    return files, host.read_text("coverage.xml"), (host.folder / ".coverage").read_bytes()


@pytest.mark.parametrize("host", ["", "-n 2", "tests"], indirect=True)
@pytest.mark.real_processes
def test_an_evaluation_leaves_the_projects_tests_and_files_alone(host):
    host.write("shop.py", "def total():\n    return 4\n")
    before = its_own_files(host)
    assert len(before[0]) == 3
    accepted = host.record("--snapshot-update")
    assert (accepted.status, "13 passed" in accepted.text) == (0, True), accepted.text
    assert host.evaluate("--mothman-gate=exact").status == 0
    assert its_own_files(host) == before


@pytest.mark.parametrize("host", ["", "tests"], indirect=True)
@pytest.mark.real_processes
def test_the_projects_tests_leave_baselines_alone_and_can_run_beside_the_gate(host):
    host.record("--snapshot-update")
    ours = host.files("baselines"), host.files("cassettes")
    host.server.stop()
    alone = host.pytest("--snapshot-update")
    assert (alone.status, "2 passed" in alone.text, "= mothman =" in alone.text) == (0, True, False)

    both = host.evaluate("tests", "--mothman-gate=exact")
    assert (both.status, "15 passed" in both.text) == (0, True)
    assert "Required test coverage of 100% reached" in both.text
    assert (host.files("baselines"), host.files("cassettes")) == ours


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("--mothman-modle=x", "--mothman-model"),
        ("--model=x", "--mothman-model"),
        ("--mothman_max_drop=1", "--mothman-max-drop"),
        ("--promptset=mine", "--prompt-set"),
    ],
)
def test_a_misspelt_flag_suggests_the_right_one(project, typed, meant):
    outcome = project.evaluate(typed)
    assert (outcome.status, f"Did you mean {meant}?" in outcome.text) == (4, True)


def test_a_flag_of_a_missing_plugin_is_left_to_pytest(project):
    outcome = project.evaluate("--reruns=2")
    assert (outcome.status, "unrecognized arguments: --reruns" in outcome.text) == (4, True)


def test_a_conftests_own_flag_is_not_taken_for_a_misspelling(project):
    project.write("conftest.py", "def pytest_addoption(parser):\n    parser.addoption('--model')")
    assert project.record("--model=theirs").status == 0
