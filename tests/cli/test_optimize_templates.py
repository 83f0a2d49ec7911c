"""`mothman optimize` on a template and a plain table, under each kind of scorer."""

import json
import re
import shutil

import pytest
import yaml

from mothman_eval.tasks import load_prompt_set
from support.browser import chromium, opened
from support.runs import HOSTILE
from support.server import completion, failure

WORDS = {"billing": "invoice", "shipping": "parcel", "account": "password"}
ROWS = [
    {"id": f"T{n}", "text": f"Help with {word} number {n}", "expected": team}
    for n, (team, word) in enumerate(list(WORDS.items()) * 40)
]
TEMPLATE = """\
# The router's prompt.
instruction: |
  Route the ticket.

# The system message is the app's own file.
messages:
  - {role: system, file: ../app/system.txt}   # keep this
  - examples
  - role: user
    content: "<ticket>{{ text }}</ticket>"
settings: {cases: tickets, scorer: label, param: {max_tokens: 9}}
"""
FLAGS = ["--prompt-set=router", "--budget=260", "--out=runs/loop"]
RULE = "Parcels always go to shipping, and passwords to account."


def team_for(body):
    """It says billing, unless it has an example of the right team, or the rule."""
    system, *shown, asked = (each["content"] for each in body["messages"])
    team = next(team for team, word in WORDS.items() if word in asked)
    return team if RULE in system or any(WORDS[team] in each for each in shown) else "billing"


def is_writers(body):
    return "You improve the instructions" in body["messages"][0]["content"]


def serve(project, reply=team_for, written="Route each ticket with great care."):
    project.server.script = lambda body: written if is_writers(body) else reply(body)


@pytest.fixture
def optimize(project):
    project.write("cases/tickets.yaml", ROWS)
    project.write("app/system.txt", "{{ instruction }} Teams: {{ labels | default('any') }}")
    project.write("prompt_sets/router.yaml", TEMPLATE)
    serve(project)
    return lambda *flags: project.mothman("optimize", *FLAGS, *flags)


def result_of(outcome):
    assert outcome.status == 0, outcome.text
    return json.loads(outcome.stdout)


def change(project, old, new):
    project.write("prompt_sets/router.yaml", TEMPLATE.replace(old, new))


def examples_of(project):
    return yaml.safe_load(project.read_text("runs/loop/best.yaml"))["examples"]


def test_a_template_gains_examples_keeps_its_text_and_goes_into_the_gate(project, optimize):
    data, bodies = result_of(optimize("--json")), project.server.bodies
    assert (data["gain"], data["search"], data["calls"]) == (True, "halving", len(bodies))
    assert data["usage"]["writer"]["calls"] == sum(map(is_writers, bodies)) > 0
    assert all(("max_tokens" in body) != is_writers(body) for body in bodies)
    assert "expected label" in data["rounds"][0]["weakness"]["partition"]
    best = project.read_text("runs/loop/best.yaml")
    assert best.startswith(TEMPLATE.replace("../app/system.txt", '"../../app/system.txt"'))
    assert {each["reply"] for each in examples_of(project)} == set(WORDS)

    held_out = [f"number {each[1:]}<" for each in data["held_out"]]
    is_test = [any(each in json.dumps(body) for each in held_out) for body in bodies]
    assert is_test == [False] * (len(bodies) - 78) + [True] * 78

    gate = project.pytest("--prompt-set=runs/loop/best.yaml", "--mothman-record=missing")
    assert (gate.status, gate.row("best")[0]) == (0, "100.0")
    assert "the prompt leaks 8 test questions" in gate.text
    for file in project.folder.glob("runs/loop/candidates/*"):
        assert load_prompt_set(file).turns == load_prompt_set(file.parents[1] / "best.yaml").turns

    project.server.stop()
    written = project.files("runs")
    assert result_of(optimize("--json")) == data
    shutil.rmtree(project.folder / "runs")
    project.real_processes = True  # another process has another hash seed
    assert result_of(optimize("--json", "--record=none")) == data
    assert project.files("runs") == written


def test_with_no_place_for_examples_the_writer_reads_failures_and_mends_the_instruction(
    project, optimize
):
    change(project, "  - examples\n", "")
    serve(project, written=f"Here is the new instruction:\n```\nRoute the ticket.\n{RULE}\n```")
    outcome = optimize()
    assert "The examples are not edited" in outcome.stdout
    assert "The test set confirms a gain" in outcome.stdout
    best = load_prompt_set(project.folder / "runs/loop/best.yaml")
    assert (best.instruction, best.example_count) == (f"Route the ticket.\n{RULE}", 0)
    asked = next(filter(is_writers, project.server.bodies))["messages"][-1]["content"]
    assert re.search(r"Input: Help with \w+ number \d+\nIts reply: billing\nExpected: \w+", asked)


@pytest.mark.parametrize(
    ("settings", "form", "shown"),
    [
        ("scorer: text}", "%s", "%s"),
        ("scorer: contains}", "It goes to %s.", "%s"),
        ("scorer: label}\nanswer_field: a.team", '{"a": {"team": "%s"}}', '{"a": {"team": "%s"}}'),
        ("scorer: label}\nanswer_field: team", "<team>%s</team>", "<team>%s</team>"),
    ],
)
def test_an_example_has_the_form_of_the_models_own_replies(
    project, optimize, settings, form, shown
):
    change(project, "scorer: label, param: {max_tokens: 9}}", settings)
    serve(project, lambda body: form % team_for(body))
    assert result_of(optimize("--json"))["gain"]
    assert {each["reply"] for each in examples_of(project)} == {shown % each for each in WORDS}


def test_a_weak_label_does_not_crowd_the_others_out_of_a_small_set(project, optimize):
    assert result_of(optimize("--json", "--max-examples=3"))["gain"]
    assert {each["reply"] for each in examples_of(project)} == set(WORDS)


def test_no_example_drops_a_field_that_the_app_gets(project, optimize):
    change(project, "settings:", "answer_field: team\nsettings:")
    serve(project, lambda b: json.dumps({"why": b["messages"][-1]["content"], "team": team_for(b)}))
    result_of(optimize("--json"))
    tried = map(load_prompt_set, project.folder.glob("runs/loop/candidates/*"))
    replies = [json.loads(shot.reply) for each in tried for shot in each.shots]
    assert {tuple(each) for each in replies} == {("why", "team")}


@pytest.mark.parametrize(("scorer", "expected"), [("number", len), ("json", lambda t: {"to": t})])
def test_numbers_and_json_become_examples(project, optimize, scorer, expected):
    project.write("cases/tickets.yaml", [r | {"expected": expected(r["expected"])} for r in ROWS])
    serve(project, lambda body: json.dumps(expected(team_for(body))))
    assert result_of(optimize("--json", f"--scorer={scorer}"))["gain"]
    assert json.dumps(expected("shipping")) in [each["reply"] for each in examples_of(project)]


SCORER = """\
import openai

def check(reply, expected):
    for turn in range(2):
        messages = [{"role": "user", "content": f"{turn} {reply}={expected}"}]
        answer = openai.OpenAI().chat.completions.create(model="judge", messages=messages)
    return answer.choices[0].message.content == "yes"
"""


@pytest.mark.parametrize("scorer", ["judge", "checks:check"])
def test_a_scorers_calls_count_against_the_budget(project, optimize, scorer):
    project.write("checks.py", SCORER)
    project.write(
        "judges/same.yaml",
        {"messages": [{"role": "user", "content": "0 {{ reply }}={{ expected }}"}]},
    )

    def reply(body):
        if body["model"] != "judge":
            return team_for(body)
        return "yes" if len(set(body["messages"][0]["content"][2:].split("="))) == 1 else "no"

    serve(project, reply)
    flags = f"--scorer={scorer}", "--judge=judges/same.yaml@judge", "--budget=400", "--json"
    data = result_of(optimize(*flags))
    assert data["gain"]
    assert len(project.server.bodies) <= data["calls"] <= 400
    assert sum(each["calls"] for each in data["usage"].values()) == data["calls"]
    assert data["usage"]["scorer"]["calls"] >= 0.5 * data["usage"]["model"]["calls"]
    project.server.stop()
    assert result_of(optimize(*flags, "--out=again", "--record=none")) == data


def test_max_cost_stops_it_and_it_goes_on_when_that_is_raised(project, optimize):
    script = project.server.script
    usage = {"prompt_tokens": 100, "completion_tokens": 0}
    project.server.script = lambda body: completion(script(body), usage=usage)
    change(project, "settings: {", "settings: {prices: {scripted: {input: 100, output: 0}}, ")
    stopped = optimize("--max-cost=0.5")
    assert (stopped.status, "max-cost, $0.50, was reached" in stopped.stderr) == (1, True)
    assert 25 < len(project.server.bodies) <= 50
    finished = optimize("--max-cost=5").stdout
    assert f"and cost ${len(project.server.bodies) / 100:.2f}." in finished


def test_one_table_is_split_with_its_groups_and_repeated_questions_whole(project, optimize):
    grouped = [row | {"group": f"G{n // 2}"} for n, row in enumerate(ROWS)]
    copies = [row | {"id": f"C{row['id']}", "text": row["text"].upper()} for row in ROWS[::2]]
    project.write("cases/tickets.yaml", [*grouped, *(r | {"group": r["id"]} for r in copies)])
    held_out = result_of(optimize("--json", "--rounds=0"))["held_out"]
    assert len(held_out) == 39
    for n in range(0, len(ROWS), 2):
        assert len({each in held_out for each in (f"T{n}", f"T{n + 1}", f"CT{n}")}) == 1
    assert result_of(optimize("--json", "--rounds=0", "--budget=900"))["held_out"] == held_out


def test_training_rows_that_the_test_has_too_are_left_out(project, optimize):
    project.write("cases/fresh.yaml", [r | {"id": f"N{r['id']}"} for r in ROWS[:30]])
    outcome = optimize("--test=fresh")
    assert "Left out, since the test set has them too: T0, T1, T10," in outcome.stdout
    assert all(int(each["id"][1:]) >= 30 for each in examples_of(project))


@pytest.mark.parametrize(
    ("old", "new", "flag", "message"),
    [
        (
            "{role: system, file: ../app/system.txt}   # keep this\n  - examples",
            "{role: system, content: Hi}",
            "",
            "nothing to edit in router",
        ),
        ("<ticket>", "{% if 0 %}{% include 'x' %}{% endif %}", "", "a message includes a file"),
        ("Route", "Route", "--test=tickets", "leave out --test"),
        ("Route", "Route", "--search=stepwise", "needs multiple-choice questions"),
        ("Route", "Route", "--survey=answers.csv", "needs multiple-choice questions"),
        ("Route", "Route", "--budget=30", "too small for one round"),
        (
            TEMPLATE,
            "call: os:getcwd\nsettings: {cases: tickets, scorer: label}",
            "",
            "as a template",
        ),
    ],
)
def test_these_are_refused_before_any_call(project, optimize, old, new, flag, message):
    change(project, old, new)
    outcome = optimize(*flag.split())
    assert (outcome.status, message in outcome.stderr) == (2, True), outcome.text
    assert (project.server.bodies, project.files("runs")) == ([], {})


def test_a_run_does_not_go_on_once_the_apps_file_has_changed(project, optimize):
    optimize("--rounds=1")
    project.write("app/system.txt", "{{ instruction }} Be brief.")
    assert "differs in its template's other files" in optimize().stderr


def test_prune_takes_the_loops_recordings_only_when_asked(project, optimize):
    optimize()
    recorded = len(project.cassettes())
    assert project.mothman("cassettes", "prune", "--delete").status == 0
    assert len(project.cassettes()) == recorded


def test_the_template_that_init_writes_can_be_optimized(empty):
    empty.write("tickets.json", json.dumps(ROWS))
    serve(empty)
    assert empty.mothman("init", "--cases=tickets.json", "--model=scripted").status == 0
    outcome = empty.mothman("optimize", "--prompt-set=main", "--budget=260", "--out=loop")
    assert "confirms a gain" in outcome.stdout
    assert "not edited" not in outcome.stdout


def test_a_row_that_every_prompt_answers_otherwise_is_doubtful(project, optimize):
    rows = [row | {"expected": "account"} if n % 12 == 0 else row for n, row in enumerate(ROWS)]
    project.write("cases/tickets.yaml", rows)
    doubtful = result_of(optimize("--json"))["doubtful"]
    assert doubtful
    assert all(int(each[1:]) % 12 == 0 for each in doubtful)
    assert project.read_json("runs/loop/doubtful.json")["questions"][0]["answer"] == "billing"


def test_the_page_answers_at_a_glance_shows_harm_in_red_and_is_never_stale(project, optimize):
    project.write("cases/tickets.yaml", [r | {"text": r["text"] + HOSTILE} for r in ROWS])
    file = project.folder / "runs/loop/report.html"
    calls = result_of(optimize("--json"))["calls"]
    with chromium() as browser:
        with opened(browser, file) as page:
            won, why, real, cost = page.locator("#glance dd").all_inner_texts()
            assert (won.startswith("round-1-"), "examples" in why) == (True, True)
            assert real.startswith("Yes")
            assert f"{calls} model calls, of a budget of 260" in cost
            assert HOSTILE[:3] in page.locator("#winner").text_content()
            assert page.locator("img").count() == 0
            page.set_viewport_size({"width": 375, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") <= 375

        best = project.read_text("runs/loop/best.yaml")
        project.write(
            "runs/loop/best.yaml", best.partition("\nexamples:")[0].replace("the t", "a t")
        )
        project.server.script = lambda body: failure(500, "busy")
        assert optimize("--budget=500", "--rounds=0").status == 1
        with opened(browser, file) as page:
            assert "has not ended" in page.locator(".gate").inner_text()
            assert "confirms" not in page.locator("main").inner_text().replace("can confirm", "")

        serve(project)
        assert optimize("--budget=500", "--rounds=0").status == 0
        with opened(browser, file) as page:
            better, edit = page.locator("td[data-outcome=kept]").all()
            assert edit.inner_text() == "kept, though behind"
            colours = [e.evaluate("e => getComputedStyle(e).color") for e in (better, edit)]
            (red, green), (edits_red, edits_green) = (
                map(int, re.findall(r"\d+", c)[:2]) for c in colours
            )
            assert (red < green, edits_red > edits_green) == (True, True)
    assert (
        "model calls, under an earlier, larger budget"
        in optimize("--budget=100", "--rounds=0").stdout
    )


def test_analyze_and_the_report_name_the_weak_spot_that_the_loop_teaches(project, optimize):
    rows = [row | {"text": row["text"] + " urgent" * (n % 5 == 0)} for n, row in enumerate(ROWS)]
    project.write("cases/tickets.yaml", rows)

    def reply(body):
        *shown, asked = (each["content"] for each in body["messages"])
        is_lost = "urgent" in asked and "".join(shown).count("urgent") < 3
        return "unsure" if is_lost else next(t for t, word in WORDS.items() if word in asked)

    serve(project, reply)
    project.pytest("--prompt-set=router", "--mothman-record=missing", "--mothman-html=page.html")
    spot = 'the question has the word "urgent"'
    assert re.search(rf"{spot} +24 +0.0 +100.0", project.mothman("analyze", "router").stdout)
    (run,) = result_of(project.mothman("analyze", "router", "--json"))["runs"]
    assert [(each["part"], len(each["ids"])) for each in run["weak_spots"]] == [("urgent", 24)]
    assert "the question has the word &#34;urgent&#34;" in project.read_text("page.html")
    printed = optimize("--budget=400").stdout
    assert f"Weakest where {spot}" in printed
    assert sum("urgent" in each["text"] for each in examples_of(project)) >= 3


def test_copies_that_differ_only_in_columns_that_are_not_sent_stay_on_one_side(project, optimize):
    rows = [
        {"created": f"day {n}", "says": ROWS[n % 30]["text"], "expected": ROWS[n % 30]["expected"]}
        for n in range(120)
    ]
    project.write("cases/tickets.yaml", rows)
    change(project, "{{ text }}", "{{ says }}")
    result_of(optimize("--json"))
    bodies = [json.dumps(each) for each in project.server.bodies]
    tested = {each["messages"][-1]["content"] for each in project.server.bodies[-64:]}
    assert len(tested) <= 10
    first = min(n for n, body in enumerate(bodies) if any(text in body for text in tested))
    assert all(b["messages"][-1]["content"] in tested for b in project.server.bodies[first:])
    assert not any(f"<ticket>{each['says']}</ticket>" in tested for each in examples_of(project))


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("max_tokens: 9", "max_tokens: 1", "param"),
        ("settings", "answer_field: a\nsettings", "answer_field"),
    ],
)
def test_an_edit_that_the_loop_would_not_measure_is_refused(project, optimize, old, new, key):
    optimize("--rounds=0")
    project.write("runs/loop/best.yaml", project.read_text("runs/loop/best.yaml").replace(old, new))
    assert f"best.yaml has another {key} than the run" in optimize().stderr
    assert not project.server.bodies


def test_examples_that_make_a_request_too_long_are_named_and_fewer_go_on(project, optimize):
    too_long = failure(400, "context length exceeded")
    serve(project, lambda body: too_long if len(body["messages"]) > 10 else team_for(body))
    assert "run again with a lower --max-examples" in optimize().stderr
    assert result_of(optimize("--json", "--max-examples=4", "--budget=400"))["gain"]


def test_a_rubric_is_never_shown_as_a_reply(project, optimize):
    rubrics = [row | {"expected": f"Must name {row['expected']} politely"} for row in ROWS]
    project.write("cases/tickets.yaml", rubrics)
    project.write("checks.py", "def check(reply, expected):\n    return reply in expected\n")
    optimize("--scorer=checks:check")
    tried = map(load_prompt_set, project.folder.glob("runs/loop/candidates/*"))
    assert {shot.reply for each in tried for shot in each.shots} == {"billing"}


def test_the_gate_command_that_it_prints_has_the_flags_that_were_given(project, optimize):
    change(project, "settings: {cases: tickets, scorer: label, param: {max_tokens: 9}}", "")
    printed = optimize("--train=tickets", "--scorer=label", "--param=top_p=0.5").stdout
    command = printed.partition("To run it in the gate: pytest ")[2]
    assert project.pytest(*command.split()).row("best")[0] == "100.0"
    assert {body.get("top_p") for body in project.server.bodies} == {0.5}


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (lambda body: "banana", 'replies have no readable answer, such as "banana"'),
        (
            lambda body: team_for({"messages": [{"content": RULE}, body["messages"][-1]]}),
            "no failure to learn from",
        ),
    ],
)
def test_it_says_why_it_gets_nowhere(project, optimize, reply, message):
    serve(project, reply)
    assert message in optimize().stdout


def test_it_warns_before_any_call_of_what_would_mislead(project, optimize):
    project.write("cases/tickets.yaml", [row | {"shop": "a"} for row in ROWS])
    project.write("cases/few.yaml", [{"text": "parcel", "shop": "a", "expected": "shipping"}])
    project.write("app/system.txt", "{{ instruction }} {{ labels }} {{ shop }}")
    printed = optimize("--test=few", "--dry-run").stdout
    assert "An example will lack its own shop" in printed
    assert "few has 1 group, and a gain needs 8" in printed
    assert "{{ labels }} differs between the two tables, by account, billing" in printed


def test_a_start_that_gets_almost_nothing_right_can_be_beaten(project, optimize):
    """Its few answers are all precise, so the winner's precision falls, too little to test."""

    def reply(body):
        number = int(re.search(r"\d+", body["messages"][-1]["content"])[0])
        if len(body["messages"]) > 2:
            return team_for(body) if number % 4 else "billing"
        return "No idea." if number % 12 else "billing"

    serve(project, reply)
    data = result_of(optimize("--json"))
    assert (data["test"]["verdict"], data["gain"]) == ("better", True)
