"""The manual's commands and code are run as they stand."""

import re
import shutil
import sys

import pytest

from support import REPOSITORY, judging
from support.server import as_labelled, asked
from support.tickets import ROWS as ROWS_OF_TICKETS
from support.tickets import routing, write_table

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]
ROWS = [[f"Is {n} even?", "Yes", "No", "Both", "AB"[n % 2], "parity"] for n in range(30)]
OWN_LOOP = shutil.ignore_patterns("loop")
# tests/install has the first, and the last would never end.
NOT_RUN = ("pip install", "export OPENAI_API_KEY", "make test")


def blocks(page):
    """Each one's language, the file that it shows if any, and its text."""
    text = (REPOSITORY / page).read_text("utf-8")
    return re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', text, re.MULTILINE | re.DOTALL)


def lines(script):
    return [each for each in script.replace("\\\n", "").splitlines() if each.strip()]


def check(project, line, status=0, **where):
    if line.startswith(NOT_RUN):
        return ""
    outcome = project.shell(line, **where)
    assert outcome.status == status, f"{line}\n{outcome.text}"
    return outcome.stdout


def careless_when_told_not_to_explain(body):
    number = re.search(r"\d+", asked(body))
    is_careless = "Do not explain" in body["messages"][-1]["content"]
    label = int(number[0]) % 2 if number and not is_careless else 0
    return as_labelled(body, f"The answer is {label}")


def test_the_readmes_first_commands_print_what_it_shows(empty):
    (_, _, commands), (_, _, shown), *_ = blocks("README.md")
    printed = "".join(check(empty, line, in_clone=True) for line in lines(commands))
    assert printed.count("gate passed") == 10 + 3
    command = re.search(r"`\.venv/bin/(.*)` then prints", PAGES[0].read_text("utf-8"))[1]
    assert check(empty, command).startswith(shown)


@pytest.fixture
def app(empty):
    """The sample's app as someone's own, on a server that is right until it is told otherwise."""
    shutil.copytree(REPOSITORY / "examples/tickets/app", empty.folder / "app")
    write_table(empty, ROWS_OF_TICKETS, "tickets.csv")
    empty.server.script = routing
    return empty


def test_the_readme_leads_from_an_app_to_a_gate_that_its_prompt_and_its_code_can_fail(app):
    system, status = app.read_text("app/system.txt"), 0
    for line in lines(blocks("README.md")[2][2]):
        if line.startswith("# Edit the app's prompt"):
            app.write("app/system.txt", f"{system}Be careless.")
            status = 1
        elif not line.startswith("#"):
            printed = check(app, line, status)
    assert "(Overall -66.7)" in printed
    assert "{+Be careless.+}" in printed
    assert line in app.read_text(".github/workflows/mothman.yml")
    app.write("app/system.txt", system)
    check(app, line)
    app.write("app/router.py", app.read_text("app/router.py").replace('["team"]', '["queue"]'))
    assert "gate failed" in check(app, line, 1)
    assert len(app.server.bodies) == 24


def test_the_template_and_the_function_of_the_manual_run(app):
    write_table(app, ROWS_OF_TICKETS)
    for _, file, text in blocks("docs/apps.md"):
        app.write(file, text)
    outcome = app.pytest("--prompt-set=all", "--mothman-record=missing")
    assert outcome.row("router")[0] == outcome.row("app")[0] == "100.0"


def test_the_readmes_tour_needs_no_server(empty):
    for line in lines(blocks("README.md")[5][2]):
        assert check(empty, line)
    assert len(blocks("README.md")) == 6
    assert not empty.server.bodies


def test_the_guide_runs_from_top_to_bottom(empty):
    empty.shell("git init")
    empty.server.script = careless_when_told_not_to_explain
    for language, file, text in blocks("docs/guide.md"):
        if file:
            more = "".join(",".join(row) + "\n" for row in ROWS) if language == "csv" else ""
            empty.write(file, text + more)
        else:
            for line in lines(text):
                check(empty, line, int("exits with 1" in line))
    assert (len(empty.server.bodies), len(empty.cassettes())) == (64, 32)


def test_the_pages_on_judges_and_variants_run(empty):
    judging.set_up(empty)
    empty.write("cases/questions.csv", empty.read_text("cases/towns.csv"))
    empty.write("prompt_sets/main.yaml", {"instruction": "Answer briefly."})
    usual = empty.server.script

    def script(body):
        is_writer = body["model"] == "large" and not judging.is_judges(body)
        land = re.search(r"Land\d+", judging.last_message(body))[0]
        return f"Question: Name the seat of {land}." if is_writer else usual(body)

    empty.server.script = script
    *own, (_, _, on_the_sample) = blocks("docs/judge.md")
    for _, file, text in [*own, *blocks("docs/variants.md")]:
        for line in [] if file else lines(text):
            if line.startswith("# Put yes or no"):
                empty.write("labels.csv", empty.read_text("labels.csv").replace(",,", ",yes,"))
            check(empty, line)
        if file:
            empty.write(file, text)
    assert "_SR" in empty.read_text("cases/varied.yaml")
    check(empty, "pytest --prompt-set=main@a --mothman-judge=judges/polite.yaml --mothman-dry-run")
    empty.write("pyproject.toml", "")
    assert "So they are worth" in check(empty, on_the_sample)


def test_the_loops_example_replays_as_it_is_shown(empty):
    (_, _, command), (_, _, shown), *_ = blocks("docs/loop.md")
    shutil.copytree(
        REPOSITORY / "examples/tickets", empty.folder, dirs_exist_ok=True, ignore=OWN_LOOP
    )
    assert check(empty, command) == shown
    (_, _, same_command), (_, _, excerpt) = blocks("README.md")[3:5]
    assert same_command == command
    assert set(lines(excerpt)) < set(lines(shown))
    assert not empty.server.bodies


def test_the_apis_code_prints_what_it_shows(empty):
    (_, _, script), (_, _, shown), (_, _, test) = blocks("docs/api.md")
    empty.write("test_page.py", script + test)
    assert check(empty, "python test_page.py") == shown
    assert "1 passed" in check(empty, "pytest test_page.py")


def test_the_reference_is_what_make_docs_writes(empty):
    check(empty, f"{sys.executable} {REPOSITORY}/scripts/reference.py new.md")
    assert empty.read_text("new.md") == (REPOSITORY / "docs/reference.md").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    assert page == PAGES[0] or f"(docs/{page.name})" in PAGES[0].read_text("utf-8")
    for file, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
