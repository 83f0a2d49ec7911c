"""`mothman init` on a table with no choices, and on an app's function."""

import tomllib

import pytest

from support.tickets import HEAD, ROUTE, ROWS, routing, write_table


def settings(project):
    return tomllib.loads(project.read_text("pyproject.toml"))["tool"]["mothman"]


@pytest.mark.parametrize(
    ("table", "scorer", "column"),
    [
        ("text,intent\na,refund\nb,billing\n", "label", ["expected=intent"]),
        ("Review Text,Stars\na,1\nb,1\nc,5\nd,5\n", None, None),
        ("text,stars\na,1\nb,1\nc,5\nd,5\n", "label", ["expected=stars"]),
        ('question,answer\na,"1,200"\nb,3.5\n', "number", None),
        ('question,ground_truth\na,"2 + 2\n#### 4"\n', "number", ["expected=ground_truth"]),
        ("question,context,answer\na,c,Paris\nb,d,Rome\n", "contains", None),
        ('input,expected\na,"{""n"": 1}"\n', "json", None),
    ],
)
def test_the_table_decides_the_scorer_and_the_project_records(empty, table, scorer, column):
    empty.write("data.csv", table)
    outcome = empty.mothman("init", "--cases=data.csv")
    if not scorer:
        assert (outcome.status, "--column expected=NAME" in outcome.text) == (2, True)
        outcome = empty.mothman("init", "--cases=data.csv", "--column=expected=Stars")
        scorer, column = "label", ["expected=Stars"]
    assert (settings(empty)["scorer"], settings(empty).get("column")) == (scorer, column)
    assert empty.pytest("--prompt-set=main", "--mothman-record=missing").status != 4
    assert any(body["messages"][-1]["content"].endswith("a") for body in empty.server.bodies)


def test_a_function_is_added_to_a_project_as_a_second_task(project):
    write_table(project, ROWS, "tickets.csv")
    project.write("router.py", HEAD + ROUTE)
    project.write("system.txt", "Route it.")
    project.write("requirements.txt", "openai\n")
    before, project.server.script = project.read_text("pyproject.toml"), routing
    for _ in range(2):
        outcome = project.mothman("init", "--cases=tickets.csv", "--call=router:route")
        assert (outcome.status, "put this in" in outcome.text) == (0, False), outcome.text
    assert project.read_text("pyproject.toml") == before
    assert "pip install -r requirements.txt" in project.read_text(".github/workflows/mothman.yml")
    assert (
        project.pytest("--prompt-set=route", "--mothman-record=missing").row("route")[0] == "100.0"
    )


def test_a_function_that_does_not_fit_the_table_writes_nothing(empty):
    write_table(empty, ROWS, "tickets.csv")
    empty.write("router.py", "def route(body): ...")
    outcome = empty.mothman("init", "--cases=tickets.csv", "--call=router:route")
    assert (outcome.status, (empty.folder / "prompt_sets").exists()) == (2, False)
