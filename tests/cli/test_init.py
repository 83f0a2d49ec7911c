import json
import shlex
import shutil
import subprocess
import tomllib

import pytest

from support import REPOSITORY
from support.github import WORKFLOW, run_the_gate_step, steps
from support.project import answering, case
from support.runs import WRONG

SHEET = "Question,A,B,Answer\nWhich is wet?,Sand,Rain,B\nWhich is hot?,Fire,Ice,A\n"


def next_command(outcome):
    return shlex.split(outcome.stdout.splitlines()[-1])[1:]


def stored(project):
    return tomllib.loads(project.read_text("pyproject.toml").lstrip("\ufeff"))["tool"]["mothman"]


def source_for_ci(project, site, origin):
    (record := site / "mothman_eval-0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: mothman-eval\nVersion: 0\n")
    if origin:
        (record / "direct_url.json").write_text(json.dumps(origin))
    project.env["PYTHONPATH"] = str(site)
    asks = "repository variable" in project.run("mothman", "init").text
    source = steps(project)[-2]["env"]["MOTHMAN_EVAL"]
    assert asks == (source == "${{ vars.MOTHMAN_EVAL }}")
    return None if asks else source


def test_its_next_command_records_and_its_workflow_gates_and_writes_the_summary(empty):
    command = next_command(empty.mothman("init"))
    assert run_the_gate_step(empty).status == 1
    assert empty.pytest(*command).status == 0
    assert [body["model"] for body in empty.server.bodies] == ["gpt-6-luna"] * 3

    empty.write("conftest.py", "import what_only_the_projects_tests_need")
    theirs = ("addopts = --of-a-plugin", "required_plugins = absent", "filterwarnings = error")
    empty.write("pytest.ini", "\n".join(("[pytest]", *theirs, "its_mode = auto")))
    assert run_the_gate_step(empty).status == 0
    assert "main: gate passed" in empty.read_text("summary.md")

    empty.write("prompt_sets/main.yaml", {"instruction": "Guess."})
    assert run_the_gate_step(empty).status == 1
    assert len(empty.server.bodies) == 3


@pytest.mark.parametrize(
    ("rows", "flags", "gate", "reason"),
    [
        ([case(f"Q{n}") for n in range(29)], [], "drop", "so few questions"),
        ([case(f"Q{n}") for n in range(30)], [], "significant", "beyond noise"),
        ([case("Q1", label=None)], [], "exact", "no right answers"),
        ([case("Q1")], ["--gate=no-worse", "--max-drop=5"], "no-worse", "as you asked"),
    ],
)
def test_it_stores_a_gate_and_says_why(empty, rows, flags, gate, reason):
    empty.write("cases/quiz.yaml", rows)
    said = empty.mothman("init", *flags).stdout.partition(f"The gate is {gate}")[2]
    assert (stored(empty)["gate"], reason in said) == (gate, True)
    assert stored(empty).get("max-drop") == (["5"] if flags else None)


def test_the_workflow_follows_the_projects_gate_and_needs_a_baseline_under_any(empty):
    empty.write("cases/quiz.yaml", [case(f"Q{n}") for n in range(30)])
    empty.server.script = answering({})
    empty.pytest(*next_command(empty.mothman("init")))
    empty.server.script = answering({"Q1": WRONG})
    empty.pytest("--prompt-set=main", "--mothman-record=all")
    assert run_the_gate_step(empty).status == 0

    empty.write("pyproject.toml", empty.read_text("pyproject.toml").replace("gate =", "# gate ="))
    assert run_the_gate_step(empty).status == 1
    assert "The gate is drop, as [tool.mothman] names none" in empty.mothman("init").text
    shutil.rmtree(empty.folder / "baselines")
    missing = run_the_gate_step(empty)
    assert (missing.status, "there is no baseline" in missing.text) == (1, True)


@pytest.mark.parametrize("folder", ["cassettes", "our [old] tapes"])
@pytest.mark.parametrize("old", [None, b"*.png binary", b"# caf\xe9\r\n* text=auto\r\n"])
def test_git_folds_the_cassettes_and_nothing_else(project, folder, old):
    path = project.folder / ".gitattributes"
    if old:
        path.write_bytes(old)
    project.write("pyproject.toml", project.read_text("pyproject.toml") + f"cassettes = '{folder}'")
    project.git("init")
    project.mothman("init")
    written = path.read_bytes()
    project.mothman("init")
    assert (written.startswith(old or b""), path.read_bytes()) == (True, written)
    files = f"{folder}/m/1/Q1.yaml", "baselines/quiz/m/mine.ambr", "prompt_sets/mine.yaml"
    found = project.git("check-attr", "linguist-generated", *files).splitlines()
    assert [line.split()[-1] for line in found] == ["true", "unspecified", "unspecified"]


def test_a_second_run_changes_nothing_and_offers_no_new_baseline(empty):
    empty.pytest(*next_command(empty.mothman("init")))
    empty.write(WORKFLOW, "edited")
    empty.write("cases/questions.yaml", [{"question": "?", "choices": ["a", "b"], "label": 0}])
    before = empty.files("")
    again = empty.mothman("init", "--model=other")
    assert (again.status, empty.files("")) == (0, before)
    assert again.stdout.endswith('run mothman init again:\n  model = "other"\n')
    assert next_command(empty.mothman("init")) == ["--prompt-set=all", "--mothman-ci"]


def test_a_table_without_cases_gets_no_command_that_would_run_the_sample(empty):
    empty.write("pyproject.toml", "[tool.mothman]\n")
    lines = empty.mothman("init").stdout.splitlines()[-4:]
    empty.write("pyproject.toml", "\n".join(["[tool.mothman]", *lines]))
    assert "gpt-6-luna on questions" in empty.pytest(*next_command(empty.mothman("init"))).text


def test_a_setting_that_the_workflow_would_not_see_is_pointed_out(empty):
    command = next_command(empty.mothman("init"))
    empty.write("pytest.ini", "[pytest]\naddopts = --mothman-fail-under=90")
    assert "addopts has --mothman-fail-under" in empty.pytest(*command).text


def test_a_pyproject_with_bare_carriage_returns_gets_its_table(empty):
    (empty.folder / "pyproject.toml").write_bytes(b"[project]\rname = 'shop'\r")
    assert "Added [tool.mothman]" in empty.mothman("init", "--model=mine").text
    assert "Next, record the replies of mine" in empty.mothman("init").text


@pytest.mark.parametrize(
    "old", [b"", b"[project]\nname = 'shop'", b"\xef\xbb\xbf# caf\xc3\xa9\r\n[tool.ruff]\r\n"]
)
def test_an_existing_pyproject_keeps_every_byte(empty, old):
    path = empty.folder / "pyproject.toml"
    path.write_bytes(old)
    path.chmod(0o640)
    empty.mothman("init", '--model=a "b"', "--param=temperature=0", '--param=stop=["\\n"]')
    new = path.read_bytes()
    assert new.startswith(old)
    assert new.count(b"\r\n") == (new.count(b"\n") if b"\r" in old else 0)
    assert path.stat().st_mode & 0o777 == 0o640
    body = json.loads(empty.mothman("prompts", "show", "main", "--json").stdout)
    assert (body["model"], body["temperature"], body["stop"]) == ('a "b"', 0, ["\n"])


@pytest.mark.parametrize(
    ("file", "flags", "name"),
    [
        ("my quiz.csv", ["--cases=my quiz.csv"], "my quiz.csv"),
        ("cases/quiz.csv", [], "quiz"),
        ("../{}.csv", ["--cases=../{}.csv"], "cases/{}.csv"),
    ],
)
def test_the_users_own_questions_take_the_place_of_the_starters(empty, file, flags, name):
    unique = empty.folder.name
    empty.write(file.format(unique), SHEET)
    outcome = empty.mothman("init", *(each.format(unique) for each in flags))
    assert stored(empty)["cases"] == name.format(unique)
    assert not (empty.folder / "cases/questions.yaml").exists()
    assert empty.pytest(*next_command(outcome)).cell("main") == "50.0"


def test_choices_get_letters_and_numbers_for_labels_get_a_hint(empty):
    empty.write("sums.csv", "Question,A,B,C,Answer\n1 + 1?,2,1,3,A\n")
    command = next_command(empty.mothman("init", "--cases=sums.csv"))
    assert "A = 2; B = 1;" in empty.mothman("prompts", "show", "main").stdout

    empty.write("prompt_sets/main.yaml", {"first_label": 0})
    empty.server.script = lambda body: "The answer is 2"
    outcome = empty.pytest(*command)
    assert "Set first_label: A" in outcome.text
    assert "every reply is unresolved" in outcome.text


@pytest.mark.parametrize(
    ("files", "flags", "message"),
    [
        ({}, ["--cases=absent.csv"], "there is no such file"),
        ({"q.csv": "Question,A,B,C,Answer\nWhich?,x,y,z,1\n"}, ["--cases=q.csv"], "--labels-as=1"),
        ({"pyproject.toml": "[tool.mothman]\ncases = 'q.csv'"}, [], "Correct cases in [tool."),
        (
            {"q.csv": "Our quiz\nNo.,Ticket,A,B,Answer\n1,Why?,x,y,A\n"},
            ["--cases=q.csv"],
            "column question=NAME. It has No., Ticket, A, B, Answer",
        ),
        ({"q.csv": SHEET + "Total\n"}, ["--cases=q.csv"], "such as a total, delete it"),
        ({"cases/a.csv": SHEET, "cases/b.csv": SHEET}, [], "Name one with --cases"),
        ({"pyproject.toml": "[tool.mothman]\nmodle = 'x'"}, [], "Did you mean model?"),
        ({"pyproject.toml": "[project"}, [], "Cannot read"),
        ({".github": "a file"}, [], "not a writable folder"),
        ({}, ["--base-url=localhost:8080"], "is not a URL"),
        ({}, ["--base-url=http://me:hunter2@a.invalid/v1"], "seems to hold a key"),
        ({}, ["--base-url=http://a.invalid/v1#hunter2"], "seems to hold a key"),
        ({}, ["--modle=x"], "Did you mean --model?"),
    ],
)
def test_bad_input_writes_nothing(empty, files, flags, message):
    for name, text in files.items():
        empty.write(name, text)
    before = empty.files("")
    outcome = empty.mothman("init", *flags)
    assert (outcome.status, message in outcome.text) == (2, True), outcome.text
    assert (empty.files(""), "hunter2" in outcome.text) == (before, False)


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        (
            {"url": "https://me:token@git.invalid/m.git", "vcs_info": {"commit_id": "abc"}},
            "git+https://git.invalid/m.git@abc",
        ),
        ({"url": "https://files.invalid/m.whl", "archive_info": {}}, "https://files.invalid/m.whl"),
        ({"url": "https://files.invalid/m.whl?token=x", "archive_info": {}}, None),
        ({"url": "file:///m.whl", "archive_info": {}}, None),
        ({"url": "https://files.invalid/Ab3dEf6hIj9kLm2nOp5q/m.whl", "archive_info": {}}, None),
        (None, None),
    ],
)
def test_ci_installs_the_same_release_and_never_a_bare_name(
    empty, tmp_path_factory, origin, source
):
    site = tmp_path_factory.mktemp("site")
    assert source_for_ci(empty, site, origin) == source


def test_a_copy_from_a_local_clone_is_not_pinned(empty, tmp_path_factory):
    origin = {"url": REPOSITORY.as_uri(), "dir_info": {"editable": True}}
    assert source_for_ci(empty, tmp_path_factory.mktemp("site"), origin) is None


def test_below_the_top_of_a_repository_the_workflow_goes_to_the_project(empty):
    subprocess.run(["git", "init", "--quiet"], cwd=empty.folder, check=True)
    above = empty.write("pyproject.toml", "[tool.mothman]\nmodel = 'other'\n")
    empty.folder /= "evals"
    empty.folder.mkdir()
    refused = empty.mothman("init")
    assert (refused.status, "inside the project at .., " in refused.text) == (2, True)
    empty.write("pyproject.toml", "")
    assert "only at the top of a repository" in empty.mothman("init").text
    assert steps(empty)[-1]["working-directory"] == "evals/"
    assert stored(empty)["model"] == "gpt-6-luna"
    assert "cases" not in above.read_text()
