import string

import pytest

from support.project import IDS, answering, case
from support.runs import WRONG

OWN_TEST = "def test_own():\n    assert 1 + 1 == 2\n"


def test_each_question_is_a_test_and_a_wrong_answer_is_an_xfail(project):
    project.server.script = answering({"Q1": WRONG, "Q2_SR": "\x1b[2JNo idea."})
    outcome = project.record("-rx", "--junitxml=junit.xml")
    assert outcome.status == 0
    expected = {f"test_question[{case_id}]": [] for case_id in IDS}
    for name in ("test_question[Q1]", "test_question[Q2_SR]", "test_gate"):
        expected[name] = ["skipped"]
    assert project.junit() == expected
    assert outcome.row("mine") == ["75.0", "75.0", "100.0", "50.0", "50.0", "83.3", "1", "180"]
    unread = r"[Q2_SR] - unresolved (no verdict), expected 1 (Green.). Reply: \x1b[2JNo idea."
    assert unread in outcome.text
    assert "\x1b" not in outcome.text


def test_a_projects_marks_and_hooks_reach_right_answers_too(project):
    marks = "import pytest\ndef pytest_collection_modifyitems(items): items[0].add_marker('skip')\n"
    project.write("conftest.py", marks)
    project.record("--junitxml=junit.xml")
    assert [project.junit()[f"test_question[{i}]"] for i in IDS[:2]] == [["skipped"], []]
    project.write("conftest.py", "def pytest_runtest_call(item): print('ran', item.name)\n")
    assert project.evaluate("-s").stdout.count("ran test_question") == len(IDS)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_printed_node_id_runs_that_question(project, workers):
    outcome = project.record("mothman::mine::test_question[Q1]", "-n", workers)
    assert (outcome.status, len(project.server.bodies)) == (0, 1)
    assert "1 passed" in outcome.text


def test_several_prompt_sets_get_a_row_and_a_saved_run_each(project):
    project.write("prompt_sets/letters.yaml", {"first_label": "A"})
    project.server.script = lambda body: "The answer is B"
    outcome = project.pytest("--prompt-set=all", "--mothman-record=all", "--mothman-save=run.json")
    assert (outcome.row("letters")[5:7], outcome.row("mine")[5:7]) == (
        ["100.0", "0"],
        ["0.0", "12"],
    )
    assert project.read_json("run.letters.json")["metrics"]["overall"] == 100
    assert project.read_json("run.mine.json")["metrics"]["overall"] == 0


def test_a_users_set_with_odd_ids_and_2_to_26_choices_works(project):
    cases = [
        case("../up: [1]", choices=["Yes", "No"]),
        case("CON", choices=list(string.ascii_lowercase), label=25),
        case("\u86fe"),
    ]
    project.write("cases/quiz.yaml", cases)
    project.server.script = answering({"CON": "The answer is 25"})
    project.record("--snapshot-update", "-n", "2")
    outcome = project.evaluate("--mothman-gate=exact")
    assert outcome.status == 0
    assert outcome.row("mine") == ["100.0", "45"]
    assert len({path.parent for path in project.cassettes()}) == 1


@pytest.mark.real_processes
def test_without_a_prompt_set_another_projects_run_is_unchanged(project):
    project.write("pyproject.toml", "[tool.mothman]\nmisspelt = 1\n")
    project.write(
        "test_own.py",
        "import sys\ndef test_own():\n"
        "    ours = {name for name in sys.modules if name.startswith('mothman_eval.')}\n"
        "    assert ours <= {'mothman_eval.plugin', 'mothman_eval.options'}\n",
    )
    loaded, blocked = project.pytest("-qq", "-rA"), project.pytest("-qq", "-rA", "-pno:mothman")
    assert loaded.status == 0
    assert loaded == blocked


def test_the_projects_own_tests_run_only_when_they_are_named(project):
    project.write("test_own.py", OWN_TEST)
    assert "12 passed" in project.record().text
    assert "13 passed" in project.evaluate("test_own.py").text


@pytest.mark.parametrize(
    ("flags", "files", "message"),
    [
        (["--prompt-set=new_mixx"], {}, "Did you mean new-mix?"),
        (["--mothman-cases=sp-test"], {}, "mothman data fetch"),
        (["--mothman-record=some"], {}, "--mothman-record: some is not one of none, missing, all"),
        (
            [],
            {"prompt_sets/mine.yaml": "system: a: b"},
            "mine.yaml, line 1: this is not valid YAML",
        ),
        ([], {"cases/quiz.yaml": [case("Q1"), case("Q1")]}, "duplicate id Q1"),
        ([], {"cases/quiz.yaml": [case("Q1", label=4)]}, "(Q1): label 4 is out of range"),
        ([], {"cases/quiz.yaml": []}, "there are no cases"),
        (["--prompt-set=b/mine.yaml"], {"b/mine.yaml": {}}, "Two prompt sets are named mine"),
        (["--mothman-cassettes=taken/x"], {"taken": "A file."}, "not a writable folder"),
    ],
)
def test_bad_input_gets_one_line_and_costs_nothing(project, flags, files, message):
    for name, content in files.items():
        project.write(name, content)
    outcome = project.record("--snapshot-update", *flags)
    assert outcome.status == 4
    (line,) = outcome.stderr.strip().splitlines()
    assert message in line
    assert not project.server.bodies
    assert not project.files("baselines")
