"""The API on templates, functions and tables with no choices."""

import pytest

import mothman_eval as mothman
from support.tickets import ROWS, TEMPLATE, with_app, with_template


@pytest.fixture
def tickets(empty, monkeypatch):
    monkeypatch.chdir(empty.folder)
    monkeypatch.setenv("OPENAI_BASE_URL", empty.server.url)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    return with_template(empty)


def test_evaluate_records_and_replays_the_cassettes_that_pytest_reads(tickets):
    with pytest.raises(mothman.PartialRun, match='record="missing"'):
        mothman.evaluate("tickets", "mine")
    assert not tickets.server.bodies
    run = mothman.evaluate("tickets", "mine", "scripted", record="missing", slice="channel")
    assert run.metrics == dict.fromkeys(
        ("overall", "macro_f1", "channel=chat", "channel=email"), 100
    )
    assert run.classes["billing"] == {"count": 4, "recall": 100, "precision": 100}
    assert (run.results[1].answer, run.results[1].expected, run.results[1].score) == (
        "shipping",
        "shipping",
        1,
    )
    tickets.server.stop()
    assert tickets.evaluate().row("mine")[0] == "100.0"
    mothman.compare(run, mothman.evaluate(None, "mine")).assert_no_regression(
        fail_under={"channel=chat": 90}
    )


def test_rows_and_a_template_from_memory_take_any_function_as_the_model(tickets):
    cases = mothman.load_cases(ROWS, scorer="label", column={"expected": "team"})
    prompt = {"messages": TEMPLATE["messages"][1:]}
    assert (
        mothman.evaluate(cases, prompt, lambda messages: "billing").classes["shipping"]["recall"]
        == 0
    )
    replies = {row["id"]: row["team"] for row in ROWS} | {"T0": "money"}
    assert mothman.score(cases, replies, entered={"T0": "billing"}).metrics["overall"] == 100
    with pytest.raises(mothman.MothmanError, match="needs multiple-choice"):
        mothman.audit(cases, mothman.score(cases, replies))


def test_a_script_evaluates_a_function_and_keeps_its_own_network_and_environment(empty):
    script = """
import os, mothman_eval, openai
run = mothman_eval.evaluate(None, "mine", record="missing")
print(run.metrics["overall"], os.getenv("OPENAI_API_KEY"))
turn = {"role": "user", "content": "ticket 1"}
said = openai.OpenAI(api_key="x").chat.completions.create(model="m", messages=[turn])
print(said.choices[0].message.content)
"""
    with_app(empty).write("script.py", script)
    assert empty.run("python", "script.py").stdout == '100.0 None\n{"team": "shipping"}\n'
    assert len(empty.cassettes()) == 12
