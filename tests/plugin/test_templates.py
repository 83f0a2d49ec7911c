"""A team's own messages, on their own table."""

import csv
import json

import pytest

from support.server import as_json
from support.tickets import (
    ROWS,
    SETTINGS,
    TEAMS,
    number_in,
    routing,
    with_template,
    write_settings,
    write_table,
)


@pytest.fixture
def tickets(empty):
    return with_template(empty)


def shown(project, *flags):
    return json.loads(project.mothman("prompts", "show", "mine", "--json", *flags).stdout)


def test_what_is_sent_is_exactly_what_was_written(tickets):
    tickets.write("system.txt", "  Route <it> & \"more\".\n\n\t{{ labels | join('|') }}  \n")
    tickets.write("cases/tickets.csv", 'text,team\n"ticket 1\n  {{ 7*7 }} <b>",a\nticket 2,b\n')
    tickets.write(
        "prompt_sets/mine.yaml",
        """
instruction: Be brief.
examples:
  - {text: one, expected: a}
  - {user: two, assistant: 'b!'}
messages:
  - {role: system, file: ../system.txt}
  - examples
  - role: user
    name: Desk
    content: |
      {{ instruction }}
        {{ text }}
answer_field: team
settings:
  param: {temperature: 0, response_format: {type: json_schema, json_schema: {Z: 1, A: "1"}}}
""",
    )
    tickets.record("--mothman-concurrency=1")
    sent = tickets.server.bodies[0]
    assert sent == shown(tickets)
    assert list(sent["response_format"]["json_schema"].items()) == [("Z", 1), ("A", "1")]
    assert sent.keys() == {"model", "messages", "temperature", "response_format"}
    assert sent["messages"] == [
        {"role": "system", "content": '  Route <it> & "more".\n\n\ta|b  \n'},
        {"role": "user", "name": "Desk", "content": "Be brief.\n  one\n"},
        {"role": "assistant", "content": '{"team": "a"}'},
        {"role": "user", "content": "two"},
        {"role": "assistant", "content": "b!"},
        {"role": "user", "name": "Desk", "content": "Be brief.\n  ticket 1\n  {{ 7*7 }} <b>\n"},
    ]


def test_a_raw_message_keeps_its_braces_and_a_key_beats_a_method(empty):
    system = {"role": "system", "file": "../system.txt", "raw": True}
    project = with_template(empty, messages=[system, {"role": "user", "content": "{{ o.items }}"}])
    project.write("system.txt", '{{"a": 1}} {#2#}')
    project.write("orders.json", '[{"o": {"items": 3}, "team": "a"}]')
    assert shown(project, "--cases=orders.json")["messages"] == [
        {"role": "system", "content": '{{"a": 1}} {#2#}'},
        {"role": "user", "content": "3"},
    ]


def test_pruning_keeps_what_a_prompt_sets_own_baselines_and_scorer_need(tickets):
    with_template(tickets, settings={"baselines": "accepted"}).record("--snapshot-update")
    tickets.write("system.txt", "Other.")
    tickets.write(
        "cases/more.json", '[{"question": "ticket 1", "choices": ["a", "b"], "team": "a"}]'
    )
    tickets.write(
        "prompt_sets/papers.yaml", {"instruction": "Pick.", "settings": {"cases": "more"}}
    )
    tickets.pytest("--prompt-set=papers", "--mothman-record=missing")
    assert len(tickets.server.bodies) == 13
    assert "No recording is unused" in tickets.mothman("cassettes", "prune").text


def test_an_edit_of_the_apps_file_is_a_miss_with_its_diff_and_then_a_failed_gate(tickets):
    assert tickets.record("--snapshot-update").status == 0
    tickets.write("system.txt", "Route it, careless.\n")
    missed = tickets.evaluate()
    assert (missed.status, len(tickets.server.bodies)) == (1, 12)
    assert "Route [-it.-]{+it, careless.+}" in missed.text
    flags = [f"--mothman-{name}=report.{name}" for name in ("html", "markdown", "csv", "latex")]
    failed = tickets.record(*flags)
    assert failed.status == 1
    for text in (failed.text, tickets.read_text("report.markdown")):
        assert "{+it, careless.+}" in text
        assert '{"team": "shipping"}' in text
    for name in ("html", "csv", "latex"):
        assert "33.3" in tickets.read_text(f"report.{name}")


def test_a_tool_call_holds_the_answer(tickets):
    def script(body):
        function = {"name": "route", "arguments": routing(body)}
        message = {"content": None, "tool_calls": [{"type": "function", "function": function}]}
        return as_json({"choices": [{"message": message, "finish_reason": "tool_calls"}]})

    tickets.server.script = script
    assert tickets.record().row("mine")[0] == "100.0"


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ({"content": "{{ txet }}"}, "unknown variable txet. Did you mean text? The variables are"),
        ({"content": "{{ text }} {{ team }}"}, "may not see the expected answer"),
        ({"content": "{{ text.__class__.__mro__ }}"}, "unsafe"),
        ({"content": "{{ text"}, "line 1 of the text"),
        ({"content": "{{ text }} {#12} or {#34#}"}, "starts a comment, which is not sent"),
        ({"content": "{text}"}, "no message uses a column"),
        ({"file": "gone.txt"}, "there is no file prompt_sets/gone.txt"),
        ({"content": "{{ text }}", "role": "usr"}, "the role usr"),
        ({"content": "{{ text }}{% if id == 'T9' %}{{ 1 / 0 }}{% endif %}"}, "(for T9)"),
    ],
)
def test_a_faulty_template_is_named_before_any_call(empty, message, error):
    outcome = with_template(empty, messages=[{"role": "user"} | message]).record()
    assert (outcome.status, empty.server.bodies) == (4, [])
    assert error in outcome.text


def test_a_template_can_ask_multiple_choice_and_be_shuffled(project):
    content = "{{ question }} {% for c in choices %}{{ labels[loop.index0] }}={{ c }} {% endfor %}"
    project.write("prompt_sets/mine.yaml", {"messages": [{"role": "user", "content": content}]})
    right = shown(project)["messages"][0]["content"].partition("1=")[2].partition(" 2=")[0]
    project.server.script = lambda body: body["messages"][0]["content"].partition(f"={right}")[0][
        -1
    ]
    assert (
        project.record("--mothman-shuffle=3", "--mothman-save=run.json").row("mine")[:6]
        == ["100.0"] * 6
    )
    assert project.mothman("analyze", "run.json").status == 0


def test_a_saved_run_has_answers_classes_and_slices_and_loads_whole(tickets):
    tickets.server.script = lambda body: (
        routing(body) if number_in(body) != 1 else '{"team": "billing"}'
    )
    tickets.record("--mothman-save=run.json", "--mothman-slice=channel")
    run = tickets.read_json("run.json")
    assert run["classes"]["billing"] == {"count": 4, "recall": 100, "precision": 80}
    assert run["metrics"] == pytest.approx(
        {
            "overall": 1100 / 12,
            "macro_f1": 100 * (8 / 9 + 6 / 7 + 1) / 3,
            "channel=chat": 100,
            "channel=email": 500 / 6,
        }
    )
    assert [run["results"][1][key] for key in ("answer", "expected", "score")] == [
        "billing",
        "shipping",
        0,
    ]
    assert json.loads(tickets.mothman("review", "run.json", "--json").stdout) == run
    analysis = tickets.mothman("analyze", "run.json")
    assert analysis.row("shipping") == ["4", "75.0", "100.0"]
    assert "Confused with" in analysis.text


def test_two_runs_that_differ_in_a_context_column_compare_by_id_and_say_so(empty):
    tickets = with_template(empty, messages=[{"role": "user", "content": "{{ found }} {{ text }}"}])
    write_table(tickets, [row | {"found": "good"} for row in ROWS])
    tickets.record("--snapshot-update", "--mothman-save=before.json")
    write_table(
        tickets, [row | {"found": "careless" if n > 2 else "good"} for n, row in enumerate(ROWS)]
    )
    gated = tickets.record("--mothman-save=after.json")
    assert (gated.status, "The column found differs." in gated.text) == (1, True)
    compared = tickets.mothman("compare", "before.json", "after.json").text
    assert "The column found differs in 9 questions." in compared
    assert "Left out" not in compared


def test_one_lost_class_fails_though_overall_rises(tickets):
    rows = [{"text": f"ticket {n}", "team": TEAMS[n >= 8]} for n in range(40)]
    write_table(tickets, rows)
    tickets.server.script = lambda body: json.dumps({"team": TEAMS[number_in(body) >= 20]})
    tickets.record("--snapshot-update")
    tickets.write("system.txt", "Other.")
    tickets.server.script = lambda body: json.dumps({"team": "shipping"})
    for gate in ("drop", "significant"):
        outcome = tickets.record(f"--mothman-gate={gate}")
        assert outcome.status == 1
        assert "worse in" in outcome.text
        assert "recall=billing" in outcome.text.rpartition("gate failed")[2]


@pytest.mark.parametrize(
    ("flag", "status", "message"),
    [
        ("fail-under=channel=EMAIL:90", 1, "channel=email is 83.3, under the floor of 90"),
        ("fail-under=channel=chat:90", 0, "the floor is met"),
        ("fail-under=team=shipping:80", 1, "team=shipping is 75.0"),
        ("fail-under=precision=billing:90", 1, "precision=billing is 80.0"),
        ("fail-under=distinguishes=shipping/billing:80", 1, "shipping/billing is 75.0"),
        ("fail-under=macro_f1:95", 1, "Macro F1 is 91.5"),
        ("max-drop=channel=emial:5", 4, "Did you mean channel=email?"),
        ("slice=chanel", 4, "Did you mean channel?"),
    ],
)
def test_a_class_or_a_slice_can_have_a_floor(tickets, flag, status, message):
    tickets.server.script = lambda body: (
        routing(body) if number_in(body) != 1 else '{"team": "billing"}'
    )
    outcome = tickets.record(f"--mothman-{flag}")
    assert (outcome.status, message in outcome.text) == (status, True), outcome.text


def test_repeats_samples_and_shards_share_their_cassettes(tickets):
    tickets.record("--mothman-sample=2")
    for shard in ("1/2", "2/2"):
        assert tickets.record(f"--mothman-shard={shard}").status == 0
    assert len(tickets.server.bodies) == 12
    assert "Not recorded in these repeats" in tickets.evaluate("--mothman-repeats=2").text
    assert tickets.record("--mothman-repeats=2", "--snapshot-update").status == 0
    assert len(tickets.server.bodies) == 24


def test_a_person_enters_a_label_and_the_next_replay_has_it(tickets):
    tickets.server.script = lambda body: routing(body) if number_in(body) else "Money, I suppose"
    tickets.record("--mothman-save=run.json")
    reviewed = tickets.mothman("review", "run.json", typed="biling\nBilling\n")
    assert "Did you mean billing?" in reviewed.text
    assert reviewed.status == 0
    assert tickets.evaluate().row("mine")[0] == "100.0"


SCORER = """
def close(reply, expected, channel):
    if "order" in reply:
        return None, "cannot tell"
    return {"score": 1 if channel == "chat" else 0.5, "reason": f"wanted {expected}"}
"""


def test_the_users_scorer_gives_part_scores_and_can_be_reviewed(tickets):
    tickets.write("marks.py", SCORER)
    write_settings(tickets, **SETTINGS | {"scorer": "marks:close"})
    assert tickets.record("--snapshot-update", "--mothman-save=run.json").row("mine")[:2] == [
        "50.0",
        "4",
    ]
    assert tickets.read_json("run.json")["results"][1]["reason"] == "wanted shipping"
    tickets.mothman("review", "run.json", "--sheet=sheet.csv")
    sheet = list(csv.DictReader(tickets.read_text("sheet.csv").lstrip("\ufeff").splitlines()))
    write_table(tickets, [{"id": row["id"], "label": "yes"} for row in sheet], "filled.csv")
    assert tickets.mothman("review", "run.json", "--from=filled.csv").status == 0
    assert tickets.evaluate().row("mine")[0] == "83.3"
    tickets.write("marks.py", "def close(reply):\n    return 7")
    assert "returned 7. Return True, False" in tickets.evaluate().text


def test_a_scorers_own_model_calls_are_recorded(tickets):
    code = "import openai\ndef judge(reply, text):\n    turn = {'role': 'user', 'content': text}\n"
    code += "    said = openai.OpenAI().chat.completions.create(model='judge', messages=[turn])\n"
    tickets.write("marks.py", code + "    return reply in said.choices[0].message.content\n")
    flags = "--mothman-scorer=marks:judge", "-k", "T2 or T3"
    assert "no recording" in tickets.evaluate(*flags).text
    tickets.record(*flags)
    assert "2 passed" in tickets.evaluate(*flags).text
    assert (
        sorted(body["model"] for body in tickets.server.bodies) == ["judge"] * 2 + ["scripted"] * 2
    )


@pytest.mark.parametrize(
    "command",
    [
        "audit mine",
        "survey create",
        "submit run.json --out a.zip",
        "analyze mine --shuffle 1",
        "prompts sample --train tickets",
    ],
)
def test_a_feature_that_needs_choices_says_so(tickets, command):
    tickets.record("--mothman-save=run.json")
    outcome = tickets.mothman(*command.split())
    assert (outcome.status, "needs multiple-choice questions" in outcome.text) == (2, True), (
        outcome.text
    )


def test_the_default_scorer_names_the_others_for_a_table_with_no_choices(tickets):
    write_settings(tickets, cases="tickets")
    assert "set scorer (--mothman-scorer) to one of label" in tickets.evaluate().text


def test_all_gates_each_task_by_its_own_settings(project):
    pyproject = project.read_text("pyproject.toml")
    own = SETTINGS | {"model": "small", "fail-under": 100}
    with_template(project, settings=own).write("pyproject.toml", pyproject)
    project.write("prompt_sets/quiz.yaml", {})
    project.server.script = lambda body: routing(body) if body["model"] != "scripted" else "1"
    outcome = project.pytest("--prompt-set=all", "--mothman-record=missing", "--snapshot-update")
    assert (outcome.status, "->" in outcome.text) == (0, False)
    assert "small on tickets" in outcome.text
    assert "scripted on quiz" in outcome.text
    assert (
        project.pytest("--prompt-set=all", "--mothman-ci", "--mothman-html=r.html").text.count(
            "gate passed"
        )
        == 2
    )
    assert shown(project, "--model=big")["model"] == "big"
    (project.folder / "prompt_sets/mine.yaml").unlink()
    assert "mine.ambr has no prompt set" in project.pytest("--prompt-set=all").text


def test_a_pull_request_shows_the_change_after_the_old_cassettes_are_pruned(tickets):
    tickets.git("init")
    tickets.record("--snapshot-update")
    tickets.commit("first")
    tickets.write("system.txt", "Route it, careless.\n")
    tickets.record("--mothman-model=other")
    assert "No recording is unused" in tickets.mothman("cassettes", "prune").text
    tickets.record("--snapshot-update")
    assert "Removed 12 unused" in tickets.mothman("cassettes", "prune", "--delete").text
    since = tickets.evaluate("--mothman-since=main")
    assert (since.status, "{+it, careless.+}" in since.text) == (0, True)
    assert "worse (Overall -66.7)" in tickets.mothman("history", "mine").text


def test_clinc150_is_recorded_replayed_and_gated_as_it_is(empty, reference):
    path = reference / "tasks/clinc150-test.csv"
    intents = {
        row["text"]: row["intent"] for row in csv.DictReader(path.read_text("utf-8").splitlines())
    }
    empty.server.script = lambda body: f"Intent: {intents[body['messages'][-1]['content']]}"
    empty.write("prompt_sets/mine.yaml", {"messages": [{"role": "user", "content": "{{ text }}"}]})
    write_settings(
        empty, cases=str(path), scorer="label", column=["expected=intent"], gate="significant"
    )
    assert (
        empty.record("--snapshot-update", "--mothman-save=run.json", "-q").row("mine")[:2]
        == ["100.0"] * 2
    )
    assert len(empty.read_json("run.json")["classes"]) == 150
    for cassette in empty.cassettes():
        cassette.write_text(cassette.read_text().replace("order_status", "order"))
    empty.server.stop()
    outcome = empty.evaluate("-q")
    assert outcome.status == 1
    assert "recall=order_status" in outcome.text.rpartition("gate failed")[2]
