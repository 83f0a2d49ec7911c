import json

import pytest

import mothman_eval as mothman
from support.project import IDS, case
from support.runs import RIGHT, WRONG
from support.server import Response, Server, as_json, completion

BOTH = "--mothman-models=large,org/small"
PRICES = """\
[tool.mothman.prices]
large = { input = 1000, output = 2000 }
"org/small" = { input = 10, output = 20 }
"""
APP = """\
import openai
def ask(question):
    client = openai.OpenAI()
    client.embeddings.create(model="embedder", input=question)
    reply = "Start"
    for _ in range(2):
        turns = [{"role": "user", "content": f"{reply} {question}"}]
        completion = client.chat.completions.create(model="own", messages=turns)
        reply = completion.choices[0].message.content
    return reply
"""


def add_settings(project, text):
    project.write("pyproject.toml", project.read_text("pyproject.toml") + text)


def models_called(server):
    return sorted({body["model"] for body in server.bodies})


@pytest.fixture(autouse=True)
def small_is_worse(project):
    project.server.script = lambda body: WRONG if "small" in body["model"] else RIGHT


@pytest.fixture
def other_server():
    yield (server := Server())
    server.stop()


@pytest.mark.parametrize("workers", ["0", "2"])
def test_one_table_has_each_models_score_verdict_cost_and_latency(project, workers):
    project.write("cases/quiz.yaml", [case(f"Q{n}") for n in range(20)])
    add_settings(project, PRICES)
    flags = "--snapshot-update", "--mothman-save=run.json", "--mothman-markdown=m.md", "-n", workers
    outcome = project.record(BOTH, *flags)
    rows = [line.split() for line in outcome.stdout.splitlines() if "$" in line and "  " in line]
    assert [row[:-4] for row in rows] == [
        ["mine@large", "100.0", "reference", "$0.40", "$20.00"],
        ["mine@org/small", "0.0", "worse", "(-100.0)", "$0.004", "$0.20"],
    ]
    assert "| Verdict | Cost | Per 1,000 | Latency p50 | p95 |" in project.read_text("m.md")
    assert (outcome.status, len(project.files("baselines"))) == (0, 2)
    assert len(list(project.folder.glob("run.mine@*.json"))) == 2


def test_each_model_has_the_baseline_that_it_would_have_alone(project):
    project.record("--mothman-model=large", "--snapshot-update")
    outcome = project.record(BOTH, "--mothman-gate=drop")
    assert "mine@large: gate passed" in outcome.text
    assert "mine@org/small: gate failed: there is no baseline" in outcome.text


@pytest.mark.filterwarnings("ignore:cases/quiz.yaml")
def test_name_at_model_is_taken_wherever_a_run_is_named(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    project.git("init")
    project.record(BOTH, "--snapshot-update")
    project.commit("Start")
    names = "mine@large", "prompt_sets/mine.yaml@org/small"
    compared = json.loads(project.mothman("compare", *names, "--json").stdout)
    assert (compared["after"], compared["broke"]) == ("mine@org/small", IDS)
    gated = project.pytest(
        f"--prompt-set={names[1]}", f"--mothman-compare={names[0]}", "--mothman-ci"
    )
    assert (gated.status, "against mine@large, Base fell" in gated.text) == (1, True)
    since = project.pytest("--prompt-set=all@large", "--mothman-since=main")
    assert "mine@large since main" in since.text
    assert "): no change." in since.text
    assert "model: large" in project.mothman("prompts", "show", names[0]).stdout
    assert "100.0" in project.mothman("history", names[0]).stdout
    assert project.mothman("analyze", names[1]).status == 0
    assert mothman.evaluate(None, names[0]).name == mothman.load_run(names[0]).name == "mine@large"
    reported = json.loads(
        project.mothman("report", "mine", "--models=large,org/small", "--json").stdout
    )
    assert [run["model"] for run in reported["runs"]] == ["large", "org/small"]


def test_a_file_or_a_model_may_have_an_at_sign_too(project):
    project.write("prompt_sets/v@2.yaml", {})
    for name in ("v@2", "v@2@@cf/llama", "mine@claude@2026"):
        assert project.pytest(f"--prompt-set={name}", "--mothman-record=missing").status == 0
    assert models_called(project.server) == ["@cf/llama", "claude@2026", "scripted"]
    assert "names no model" in project.pytest("--prompt-set=mine@").text
    assert "Did you mean mine?" in project.pytest("--prompt-set=mien@large").text


@pytest.mark.parametrize(
    ("own", "flags", "called"),
    [
        ({}, [], ["a", "b"]),
        ({}, ["--mothman-model=c"], ["c"]),
        ({"model": "c"}, [], ["c"]),
        ({"model": "c"}, ["--mothman-models=d, e", "--mothman-models=d"], ["d", "e"]),
        ({}, ["--prompt-set=mine@a"], ["a", "b"]),
    ],
)
def test_the_nearer_setting_chooses_the_models(project, own, flags, called):
    add_settings(project, 'models = ["a", "b"]\n')
    project.write("prompt_sets/mine.yaml", {"settings": own} if own else {})
    assert project.record(*flags).status == 0
    assert (models_called(project.server), len(project.server.bodies)) == (called, 12 * len(called))


def test_a_prompt_set_is_judged_against_the_other_on_the_same_model(project):
    project.write("prompt_sets/old.yaml", {})
    outcome = project.record(BOTH, "--mothman-compare=old", "--mothman-gate=drop")
    assert "mine@org/small: gate passed: every answer is as in old@org/small" in outcome.text
    outcome = project.evaluate("--prompt-set=all", BOTH, "--mothman-compare=old", "--mothman-ci")
    assert "mine@org/small: gate passed: every answer is as in old@org/small" in outcome.text


def test_each_server_gets_only_its_own_key_parameters_and_api(project, other_server):
    keys = {"OPENAI_API_KEY": "first-key-0123456789", "OTHER_KEY": "second-key-0123456789"}
    add_settings(
        project,
        "param = { temperature = 0, seed = 1 }\n[tool.mothman.servers]\n"
        f'keyless = {{ base-url = "{other_server.url}" }}\n'
        f'keyed = {{ base-url = "{other_server.url}", key-variable = "OTHER_KEY",'
        ' api = "responses", param = { top_p = 1 }, drop-param = ["temperature"] }\n',
    )
    outcome = project.record("--mothman-models=keyed")
    assert (outcome.status, "OTHER_KEY is not set" in outcome.text) == (4, True)
    project.env |= keys
    other_server.script = lambda body: f"{RIGHT} {other_server.headers[-1]['authorization']}"
    assert project.record("--mothman-models=usual,keyless,keyed").status == 0
    sent = {
        (body["model"], headers["authorization"], path, *sorted(body.keys() - {"model"}))
        for server in (project.server, other_server)
        for body, headers, path in zip(server.bodies, server.headers, server.paths, strict=True)
    }
    chat = "/v1/chat/completions", "messages", "seed", "temperature"
    assert sent == {
        ("usual", "Bearer first-key-0123456789", *chat),
        ("keyless", "Bearer none", *chat),
        (
            "keyed",
            "Bearer second-key-0123456789",
            "/v1/responses",
            "input",
            "seed",
            "store",
            "top_p",
        ),
    }
    assert not any(b"key-0123" in data for data in project.files(".").values())


@pytest.mark.parametrize("name", ["Authorization", "authorization"])
def test_a_models_own_server_gets_none_of_the_environments_headers(project, other_server, name):
    project.env["OPENAI_CUSTOM_HEADERS"] = f"{name}: Bearer main-secret\napi-key: main-secret"
    project.env |= {"OPENAI_ORG_ID": "main-secret", "OTHER_KEY": "second-key"}
    entry = f'{{ base-url = "{other_server.url}", key-variable = "OTHER_KEY" }}'
    add_settings(project, f"servers = {{ other = {entry} }}\n")
    assert project.record("--mothman-model=other").status == 0
    assert "main-secret" not in str(other_server.headers[0])
    assert other_server.headers[0].get_all("authorization") == ["Bearer second-key"]


def test_an_app_with_a_server_of_its_own_does_not_get_the_named_key(project, other_server):
    project.env["OTHER_KEY"] = "second-key"
    own = f'openai.OpenAI(base_url="{other_server.url}", api_key="apps-key")'
    code = APP.replace("openai.OpenAI()", own).replace("client.embeddings.create", "dict")
    project.write("elsewhere.py", code)
    project.write("prompt_sets/mine.yaml", {"call": "elsewhere:ask"})
    assert project.record("--mothman-key-variable=OTHER_KEY").status == 0
    assert {each["authorization"] for each in other_server.headers} == {"Bearer apps-key"}


def test_a_key_in_place_of_its_variable_is_refused_and_not_shown(project):
    outcome = project.record("--mothman-key-variable=gsk_abcdef0123456789")
    assert (outcome.status, "abcdef" in outcome.text) == (4, False)


def test_the_writer_has_a_server_and_a_key_of_its_own(project, other_server):
    project.env |= {"OPENAI_API_KEY": "first-key", "WRITER_KEY": "second-key"}
    writer = f"--writer-base-url={other_server.url}", "--writer-key-variable=WRITER_KEY"
    project.mothman("prompts", "sample", "--train=quiz", "-n=2", "--writer-model=w", *writer)
    assert {each["authorization"] for each in other_server.headers} == {"Bearer second-key"}
    assert not project.server.bodies


def test_an_apps_chat_calls_go_to_the_named_model_and_its_embeddings_stay(project, other_server):
    embedding = as_json({"data": [{"embedding": [0.5]}], "usage": {"prompt_tokens": 1}})
    project.server.script = lambda body: embedding if "input" in body else RIGHT
    other_server.script = lambda body: WRONG
    project.env["OPENAI_API_KEY"] = "first-key-0123456789"
    project.write("two_steps.py", APP.replace("AI()", 'AI(default_headers={"x-api-key": "own"})'))
    project.write("prompt_sets/mine.yaml", {"call": "two_steps:ask"})
    add_settings(project, f'servers = {{ small = {{ base-url = "{other_server.url}" }} }}\n')
    outcome = project.record("--prompt-set=mine@small")
    assert (outcome.row("mine")[5], outcome.row("mine@small")[5]) == ("100.0", "0.0")
    assert (models_called(project.server), models_called(other_server)) == (
        ["embedder", "own"],
        ["small"],
    )
    assert {each["authorization"] for each in other_server.headers} == {"Bearer no-key"}
    assert "x-api-key" not in other_server.headers[0]
    renamed = (project.folder / "prompt_sets/mine.yaml").rename(
        project.folder / "prompt_sets/new.yaml"
    )
    assert json.loads(project.mothman("cassettes", "prune", "--json").stdout)["unused"] == []
    renamed.rename(renamed.with_stem("mine"))
    project.evaluate("--prompt-set=mine@small", "--snapshot-update")
    assert [path.parent.name for path in project.files("baselines")] == ["app", "small"]


def naming_the_model(name_for):
    def script(body):
        data = json.loads(completion(RIGHT).body) | {"model": name_for(body["model"])}
        return Response(200, json.dumps(data).encode())

    return script


@pytest.mark.parametrize("models", ["large,small", "large,small,tiny"])
@pytest.mark.parametrize("is_app", [False, True], ids=["prompt", "app"])
def test_a_server_that_answers_every_name_with_one_model_is_found_out(project, models, is_app):
    if is_app:
        project.write("app.py", APP.replace("    client.embeddings", "    # "))
        project.write("prompt_sets/mine.yaml", {"call": "app:ask"})
    project.server.script = naming_the_model(lambda asked: "loaded")
    said = project.record(f"--mothman-models={models}").text
    assert "The server says that loaded answered for both large and small" in said
    assert "the same model" in said
    replayed = project.mothman("report", "mine@large", "mine@small").text
    assert "but one model answered both" in replayed

    project.server.script = naming_the_model(lambda asked: f"{asked}-2026")
    again = project.evaluate(f"--mothman-models={models}", "--mothman-record=all")
    assert "one model" not in again.text
