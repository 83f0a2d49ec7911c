import csv
import json
import re
import time

import pytest

import mothman_eval as mothman
from support.project import answering, case
from support.runs import RIGHT
from support.server import HANG_UP, as_json, asked, completion

USAGE = {
    "prompt_tokens": 1000,
    "completion_tokens": 40,
    "total_tokens": 1100,
    "prompt_tokens_details": {"cached_tokens": 400},
}
# By genai-prices, a model whose prices will stay: $0.15, $0.075 cached, and $0.60.
LISTED, LISTED_CALL = "--mothman-model=gpt-4o-mini", (600 * 0.15 + 400 * 0.075 + 100 * 0.6) / 1e6


def set_prices(project, line='"scripted" = { input = 10, output = 100, cached = 1 }'):
    project.write(
        "pyproject.toml", f"{project.read_text('pyproject.toml')}[tool.mothman.prices]\n{line}\n"
    )


def saved(project, *flags):
    outcome = project.record("--mothman-save=run.json", *flags)
    return project.read_json("run.json"), outcome.text


def as_of_an_earlier_release(paths):
    for path in paths:
        path.write_text(re.sub(r"  (latency|list_price): .*\n", "", path.read_text()))


@pytest.fixture(autouse=True)
def counted(project):
    project.server.script = lambda body: completion(RIGHT, USAGE)


def test_own_prices_count_cached_and_thinking_tokens_and_apply_to_earlier_recordings(
    project, monkeypatch
):
    monkeypatch.chdir(project.folder)
    run, text = saved(project)
    assert (run["cost"], run["cost_per_thousand"], run["results"][0]["cost"]) == (None, None, None)
    assert "The cost of scripted is unknown" in text
    assert "$0" not in text
    set_prices(project)
    run, text = saved(project)
    assert (run["results"][0]["cost"], run["cost"]) == (0.0164, 0.1968)
    assert "cost $0.20, or $16.40 for 1,000 questions" in text
    assert mothman.load_run("run.json").cost == mothman.load_run("mine").cost == 0.1968


def test_the_list_price_is_kept_by_the_cassette_or_else_looked_up_and_own_prices_beat_it(project):
    assert saved(project, LISTED)[0]["cost"] == pytest.approx(12 * LISTED_CALL)
    as_of_an_earlier_release(project.cassettes())
    run, _ = saved(project, LISTED)
    assert run["cost"] == pytest.approx(12 * LISTED_CALL)
    assert run["latency"] == {"p50": None, "p95": None}
    set_prices(project, "gpt-4o-mini = { input = 0, output = 0 }")
    assert saved(project, LISTED)[0]["cost"] == 0


@pytest.mark.parametrize(
    ("model", "served", "cost"),
    [
        ("openai/gpt-4o-mini", None, LISTED_CALL),
        ("my-deployment", "gpt-4o-mini-2024-07-18", LISTED_CALL),
        ("deepseek-r1:8b", None, None),
    ],
)
def test_a_gateways_name_and_a_deployment_are_priced_and_a_local_copy_is_not(
    project, model, served, cost
):
    body = json.loads(completion(RIGHT, USAGE).body) | {"model": served}
    project.server.script = lambda _: as_json(body)
    run, _ = saved(project, f"--mothman-model={model}")
    assert run["results"][0]["cost"] == (cost and pytest.approx(cost))


def test_one_reply_with_no_token_counts_makes_the_cost_unknown(project):
    set_prices(project)
    project.server.script = answering({"Q2": completion(RIGHT, {"none": 0})})
    run, text = saved(project)
    assert (run["cost"], "no token counts" in text) == (None, True)


def test_latency_is_as_recorded_and_leaves_out_the_wait_for_a_turn(project):
    project.server.script = lambda body: (time.sleep(0.05 * (asked(body) == "Q1?")), RIGHT)[1]
    first, _ = saved(project, "--mothman-concurrency=1")
    assert first["latency"]["p95"] >= first["results"][0]["latency"] >= 0.05
    for number, path in enumerate(project.cassettes(), 1):
        path.write_text(re.sub(r"latency: .*", f"latency: {number}.0", path.read_text()))
    run, text = saved(project)
    assert run["latency"] == {"p50": 6, "p95": 12}
    assert "latency 6.0 s at the median, and 12.0 s at p95" in text
    as_of_an_earlier_release(project.cassettes()[:5])
    assert "7 of 12 replies have a latency" in saved(project)[1]


@pytest.mark.parametrize(
    "prompt",
    [{"instruction": "{}"}, {"messages": [{"role": "user", "content": "{} {{{{ question }}}}"}]}],
)
def test_a_pull_request_and_a_comparison_show_the_change_in_cost(project, prompt):
    def write(word):
        text = json.dumps(prompt).replace("{}", word).replace("{{{{", "{{").replace("}}}}", "}}")
        project.write("prompt_sets/mine.yaml", json.loads(text))

    set_prices(project)
    write("Old")
    project.record("--snapshot-update", "--mothman-save=old.json")
    project.git("init")
    project.commit("Start")
    write("New")
    project.server.script = lambda body: completion(RIGHT, USAGE | {"total_tokens": 1264})
    saved(project, "--mothman-since=main", "--mothman-markdown=summary.md", "--mothman-csv=s.csv")
    change = "The cost of 1,000 questions went from $16.40 to $32.80 (+100%)."
    assert change in project.read_text("summary.md").replace("`", "")
    assert change in project.mothman("compare", "old.json", "run.json").stdout
    data = json.loads(project.mothman("compare", "old.json", "run.json", "--json").stdout)
    assert data["cost_per_thousand"] == {"before": 16.4, "after": 32.8}
    assert next(csv.DictReader(project.read_text("s.csv").splitlines()))["cost"] == "0.3936"


def test_a_dry_run_estimates_dollars_from_the_best_that_it_knows(project):
    def estimate(*flags):
        text = project.evaluate("--mothman-dry-run", *flags).text
        return re.search(r"mine: (\S+), with replies of (.*)\.", text).groups()

    assert "The cost of scripted is unknown" in project.evaluate("--mothman-dry-run").text
    set_prices(project, "scripted = { input = 0, output = 1000 }")
    assert estimate() == ("$3.60", "300 tokens, a guess")
    assert estimate("--mothman-param=max_tokens=50") == ("$0.60", "50 tokens, its limit")
    project.record()
    project.change_prompt()
    assert estimate() == ("$1.20", "100 tokens, as in its recordings")
    assert estimate("--mothman-batch")[0] == "$0.60"
    assert "would stop it" in project.evaluate("--mothman-dry-run", "--mothman-max-cost=1").text
    assert len(project.server.bodies) == 12


@pytest.mark.parametrize("flags", [["--mothman-param=max_tokens=100"], []])
@pytest.mark.parametrize("concurrency", [1, 16])
def test_max_cost_stops_before_the_limit_keeps_the_replies_and_resumes(project, flags, concurrency):
    set_prices(project)
    flags = [*flags, f"--mothman-concurrency={concurrency}"]
    outcome = project.record("--mothman-max-cost=$0.10", "--snapshot-update", *flags)
    assert (outcome.status, "limit of max-cost, $0.10" in outcome.text) == (1, True)
    assert 5 <= len(project.cassettes()) == len(project.server.bodies) <= 0.10 / 0.0164
    assert (project.record("--mothman-max-cost=1", *flags).status, len(project.server.bodies)) == (
        0,
        12,
    )


def test_max_cost_allows_for_a_longer_question_and_for_calls_that_broke_off(project):
    set_prices(project, "scripted = { input = 1000, output = 0 }")
    project.write("cases/quiz.yaml", [case("A"), case("B", question="Long. " * 900)])
    assert project.record("--mothman-max-cost=5", "--mothman-concurrency=1").status == 1
    assert len(project.server.bodies) == 1
    project.server.script = lambda body: HANG_UP
    project.record("--mothman-max-cost=2")
    assert len(project.server.bodies) == 2


def test_max_cost_goes_by_the_service_tier(project):
    body = json.loads(completion(RIGHT, USAGE).body) | {"service_tier": "priority"}
    project.server.script = lambda _: as_json(body)
    flags = LISTED, "--mothman-param=service_tier=priority", "--mothman-max-cost=0.002"
    run, _ = saved(project, *flags)
    assert run["results"][0]["cost"] > LISTED_CALL
    assert 0.001 < run["cost"] <= 0.002


def test_a_limit_that_was_passed_after_all_is_owned_up_to(project):
    set_prices(project)
    project.write("cases/quiz.yaml", [case("A")])
    assert "max-cost, $0.01, was passed" in project.record("--mothman-max-cost=0.01").text


def test_max_cost_refuses_to_go_on_blind(project):
    outcome = project.record("--mothman-max-cost=1")
    assert (outcome.status, "needs the price of scripted" in outcome.text) == (4, True)
    assert not project.server.bodies
    set_prices(project)
    project.server.script = lambda body: completion(RIGHT, {"none": 0})
    assert "counts no tokens" in project.record("--mothman-max-cost=1").text
    assert len(project.server.bodies) == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("gpt-5.2 = { input = 1, output = 2 }", 'needs quotes, as in "gpt-5.2"'),
        ("m = { input = 1 }", "m needs a number for output"),
        ('m = { input = "$1", output = 2 }', "m needs a number for input"),
        ("m = { input = -1, output = nan }", "m needs a number for input"),
        ("m = { inptu = 1, output = 2 }", "The keys are input, output"),
        ("m = { input = 2e-6, output = 8e-6 }", "priced by the token"),
        ("Scripted = { input = 1, output = 2 }", "Spell them alike"),
        ("m = 3", "each model needs a table"),
    ],
)
def test_a_bad_price_is_named(project, line, message):
    set_prices(project, line)
    outcome = project.evaluate()
    assert (outcome.status, message in outcome.text, "pyproject.toml" in outcome.text) == (
        4,
        True,
        True,
    )
