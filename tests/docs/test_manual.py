"""The manual's commands are run as they stand, and must print what it shows."""

import json
import re
import shutil
import sys

import pytest

from mothman_eval import load_cases
from support import REPOSITORY, judging
from support.batches import Batches
from support.people import csv_text

DOCS = REPOSITORY / "docs"
README = REPOSITORY / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]
TICKETS = REPOSITORY / "examples/tickets"
ON_THE_TUTORIALS_APP = ("apps", "tables", "gate", "recording", "models", "failures")
ON_THEIR_OWN_DATA = ("compare", "judge", "optimize", "people", "puzzles", "python")
# tests/install has the first, and the last would never end.
NOT_RUN = ("pip install", "export OPENAI_API_KEY", "make test")


def blocks(page):
    """Each one's language, the file that it shows if any, and its text."""
    text = page.read_text("utf-8")
    return re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', text, re.MULTILINE | re.DOTALL)


def check(project, line):
    outcome = project.shell(line, in_clone=line.startswith("make "))
    assert outcome.status == int("exits with 1" in line), f"{line}\n{outcome.text}"
    return outcome.stdout


def follow(project, page, by_hand=None):
    """Do all that a page shows. `by_hand` does what a comment or a prompt asks of the reader."""
    printed = everything = ""
    for language, file, text in blocks(page):
        lines = [each for each in text.splitlines() if each and not each.startswith(NOT_RUN)]
        if file:
            project.write(file, text)
        elif language == "text":
            assert set(lines) <= set(printed.splitlines()), printed
        elif language == "sh":
            printed = ""
            for line in lines:
                for start, action in (by_hand or {}).items():
                    if line.startswith(start):
                        action()
                printed += "" if line.startswith("#") else check(project, line)
            everything += printed
    return everything


def how_to(name):
    return DOCS / f"how-to/{name}.md"


def routing(body):
    """A model that knows every ticket's team."""
    ticket = body["messages"][-1]["content"].removeprefix("<ticket>").removesuffix("</ticket>")
    rows = (TICKETS / "cases/tickets.csv").read_text("utf-8").splitlines()
    team = next(row for row in rows if ticket[:25] in row).rpartition(",")[2]
    return f'{{"team": "{team}"}}'


@pytest.fixture
def reader(empty):
    """Someone with an empty folder, git and a clone."""
    for role in ("AUTHOR", "COMMITTER"):
        empty.env |= {f"GIT_{role}_NAME": "Test", f"GIT_{role}_EMAIL": "test@example.com"}
    empty.env["CLONE"] = str(REPOSITORY)
    empty.server.script = routing
    return empty


@pytest.fixture
def app(reader):
    """The tutorial's app, with its table and its real recordings."""
    for folder in ("app", "cassettes"):
        shutil.copytree(TICKETS / folder, reader.folder / folder)
    shutil.copy(TICKETS / "cases/tickets.csv", reader.folder)
    return reader


def test_the_readme_gates_an_app_compares_two_models_and_writes_a_report(app):
    examples = app.read_text("app/examples.json")
    by_hand = {
        "# Edit the app's prompt": lambda: app.write("app/examples.json", "[]"),
        "# Would a cheaper model": lambda: app.write("app/examples.json", examples),
    }
    printed = follow(app, README, by_hand)
    assert printed.count("gate passed") == 1 + 10 + 1 + 1
    assert "main@gpt-6-sol -> main@gpt-6-luna: within noise" in printed
    assert "main@gpt-6-luna" in app.read_text("report.html")
    assert {body["model"] for body in app.server.bodies} == {"gpt-6-sol", "gpt-6-luna"}


def test_the_tutorial_runs_from_top_to_bottom_with_no_server(reader):
    follow(reader, DOCS / "tutorial.md")
    assert "Broke, now wrong (6)" in reader.read_text("report.html")
    assert not reader.server.bodies


@pytest.mark.parametrize("name", ON_THE_TUTORIALS_APP)
def test_a_how_to_goes_on_from_the_tutorial(app, name):
    Batches(app.server)
    check(app, "mothman init --cases tickets.csv --call app.router:route")
    check(app, "pytest --prompt-set=main --snapshot-update")
    check(app, "git init && git add . && git commit -m Start && git branch origin/main")
    prices = '[tool.mothman.prices]\n"smollm2-1.7b-q8_0" = { input = 1, output = 1 }\n'
    app.write("pyproject.toml", app.read_text("pyproject.toml") + prices)
    assert follow(app, how_to(name))


def test_the_settings_for_prices_and_servers_are_accepted(empty):
    tables = [text for language, _, text in blocks(how_to("models")) if language == "toml"]
    empty.write("pyproject.toml", "\n".join(tables))
    assert len(tables) == 2
    assert check(empty, "pytest --prompt-set=zero-shot")


def test_comparing_needs_no_server(empty):
    follow(empty, how_to("compare"))
    assert "new-mix" in empty.read_text("report.md")
    assert not empty.server.bodies


def test_the_judges_page_runs(empty):
    judging.set_up(empty)
    empty.write("cases/questions.csv", empty.read_text("cases/towns.csv"))
    empty.write("prompt_sets/main.yaml", {"instruction": "Answer briefly."})

    def label():
        empty.write("labels.csv", empty.read_text("labels.csv").replace(",,", ",yes,"))

    assert "kappa" in follow(empty, how_to("judge"), {"# Put yes or no": label}).lower()


def test_the_loops_example_replays_as_it_is_shown(empty):
    ignore = shutil.ignore_patterns("loop")
    shutil.copytree(TICKETS, empty.folder, dirs_exist_ok=True, ignore=ignore)
    follow(empty, how_to("optimize"))
    assert not empty.server.bodies


def test_the_page_on_people_runs(empty):
    cases = list(load_cases("sample"))
    rows = [[each.id for each in cases], [each.choices[each.label] for each in cases]]
    by_hand = {"# Put the files": lambda: empty.write("answers/export.csv", csv_text(rows))}
    assert "Only people" in follow(empty, how_to("people"), by_hand)
    assert "Set aside (1)" in check(empty, "mothman report new-mix")


def test_the_page_on_puzzles_runs(empty):
    rows = (f"T{n},Which town is the capital of Land{n}?,Oak,Town{n},B\n" for n in range(3))
    empty.write("questions.csv", "id,question,A,B,answer\n" + "".join(rows))

    def script(body):
        if body["model"] == "small":
            return "The answer is B"
        land = re.findall(r"Land\d+", judging.last_message(body))[-1]
        return f"Question: Name the seat of {land}."

    empty.server.script = script
    assert "with the choices" in follow(empty, how_to("puzzles"))
    assert "_SR" in empty.read_text("cases/varied.yaml")


def test_the_apis_code_prints_what_it_shows(empty):
    (_, _, script), (_, _, shown), (_, _, test) = blocks(how_to("python"))
    empty.write("test_page.py", script + test)
    assert check(empty, "python test_page.py") == shown
    assert "1 passed" in check(empty, "pytest test_page.py")


def test_no_page_has_commands_that_are_not_run():
    """The methods' `console` blocks need a real model or a download."""
    followed = {
        README,
        DOCS / "tutorial.md",
        *map(how_to, ON_THE_TUTORIALS_APP + ON_THEIR_OWN_DATA),
    }
    assert {page for page in PAGES if "```sh" in page.read_text("utf-8")} <= followed


def test_the_manual_is_short():
    written = [page for page in PAGES if page.parent.name != "reference"]
    assert sum(len(page.read_text("utf-8").split()) for page in written) < 17_000


def test_the_reference_is_what_make_docs_writes(empty):
    check(empty, f"{sys.executable} {REPOSITORY}/scripts/reference.py .")
    written = {path.name: path.read_text("utf-8") for path in empty.folder.glob("*.md")}
    assert written == {path.name: path.read_text("utf-8") for path in DOCS.glob("reference/*")}


@pytest.mark.parametrize("command", ["compare", "report", "analyze", "audit"])
def test_the_reference_names_every_key_of_the_json(empty, command):
    data = json.loads(empty.mothman(command, "naive-mix", "new-mix", "--json").stdout)
    sections = (DOCS / "reference/json.md").read_text("utf-8").split("\n## ")
    (section,) = (each for each in sections if each.startswith(f"{command}\n"))
    assert set(data) <= set(re.findall(r"`(\w+)", section))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(REPOSITORY)))
def test_every_link_leads_somewhere(page):
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    assert page == README or f"({page.relative_to(REPOSITORY)})" in README.read_text("utf-8")
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
