"""The app's own function, with its calls recorded as it runs."""

import json
import signal
import threading
import time

import pytest

from support.server import Server, as_json, failure
from support.tickets import (
    HEAD,
    ROUTE,
    SETTINGS,
    TEAMS,
    TEMPLATE,
    events,
    number_in,
    routing,
    stream,
    with_app,
    write_settings,
)

KEY = "sk-live-0123456789abcdefghij"
APPS = {
    "plain": (ROUTE, 1),
    "async": (
        """
limit = asyncio.Semaphore(2)
async def route(text):
    async with limit:
        both = await asyncio.gather(*(later.chat.completions.create(**request(text)) for _ in "ab"))
    return json.loads(both[1].choices[0].message.content)
""",
        2,
    ),
    "chained": ("def route(text):\n    return ask(ask(text) + text)", 2),
    "streamed": (
        """
def route(text):
    for chunk in client.chat.completions.create(**request(text, stream=True)):
        yield chunk.choices[0].delta.content
""",
        1,
    ),
    "async stream": (
        """
def route(text):
    async def pieces():
        chunks = await later.chat.completions.create(**request(text, stream=True))
        return [chunk.choices[0].delta.content or "" async for chunk in chunks]
    return "".join(asyncio.run(pieces()))
""",
        1,
    ),
    "in a pool": (
        """
pool = ThreadPoolExecutor(2)
def route(text):
    return pool.submit(ask, text).result()
""",
        1,
    ),
    "an enum": (
        """
import enum
Team = enum.Enum("Team", {each.upper(): each for each in ("billing", "shipping", "order_status")})
def route(channel, /, text, verbose=False):
    print("routing", channel)
    return Team(json.loads(ask(text))["team"])
""",
        1,
    ),
}


@pytest.mark.parametrize(("code", "calls"), APPS.values(), ids=APPS)
def test_an_app_is_recorded_once_and_replayed_with_no_key_or_server(empty, code, calls):
    app = with_app(empty, code)
    app.env["OPENAI_API_KEY"] = KEY
    assert app.record("--snapshot-update").row("mine")[0] == "100.0"
    assert app.record().status == 0
    assert len(app.server.bodies) == len(app.cassettes()) == 12 * calls
    assert app.server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert not any(KEY.encode() in data for data in app.files("").values())
    app.server.stop()
    del app.env["OPENAI_API_KEY"]
    assert app.evaluate("--mothman-gate=exact").status == 0


def test_a_change_in_the_apps_parsing_fails_the_gate_with_no_new_call(empty):
    app = with_app(empty)
    app.record("--snapshot-update")
    app.write("router.py", HEAD + ROUTE.replace('["team"]', '.get("queue", "billing")'))
    outcome = app.evaluate()
    assert (outcome.status, len(app.server.bodies)) == (1, 12)
    assert "only the code that reads it differs" in outcome.text
    assert 'answered billing, expected shipping. Reply: {"team": "shipping"}' in outcome.text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("return 'billing' if '7' in text else team", "code, and no new reply, caused the drop"),
        ("return json.dumps({'team': team})", "returns 12 answers in another form"),
        ("return team.upper()", "in another form, such as BILLING"),
    ],
)
def test_broken_code_is_no_noise_even_where_its_answers_can_be_read(empty, line, message):
    app = with_app(empty)
    app.record("--snapshot-update")
    app.write("router.py", HEAD + ROUTE.replace("return", "team =") + f"    {line}")
    outcome = app.evaluate("--mothman-gate=significant")
    assert (outcome.status, message in outcome.text) == (1, True), outcome.text


def test_new_replies_can_be_noise_and_may_have_another_form(empty):
    app = with_app(empty, "def route(text):\n    return ask(text)")
    app.record("--snapshot-update")
    app.write("system.txt", "Route it well.")
    app.server.script = lambda body: TEAMS[number_in(body) % 3 if number_in(body) != 7 else 0]
    assert app.record("--mothman-gate=significant").status == 0


def test_a_miss_in_the_apps_own_thread_does_not_leave_it_waiting(empty):
    code = """
from multiprocessing.pool import ThreadPool
def route(text):
    with ThreadPool(1) as pool:
        try:
            return pool.apply_async(ask, [text]).get(10)
        except Exception as error:
            Path("seen").write_text(type(error).__name__)
"""
    app = with_app(empty, code)
    outcome = app.evaluate("--mothman-sample=1")
    assert (outcome.status, app.read_text("seen")) == (1, "BadRequestError")
    assert "--mothman-record=missing" in outcome.text


@pytest.mark.parametrize("send", ["send()", "jobs.put(1), done.get(timeout=10)"])
def test_a_connection_or_a_thread_from_the_import_reaches_no_server(empty, send):
    code = f"""
import queue, socket
connection = socket.create_connection((client.base_url.host, client.base_url.port))
jobs, done = queue.Queue(), queue.Queue()
def send():
    connection.sendall(b"x")
def work():
    while jobs.get():
        try:
            done.put(send())
        except OSError as error:
            done.put(error)
threading.Thread(target=work, daemon=True).start()
def route(text):
    {send}
    connection.close()
    return "billing"
"""
    assert "which cannot be replayed" in with_app(empty, code).evaluate("--mothman-sample=1").text


def test_another_azure_deployment_is_a_miss(empty):
    code = """
from openai import AzureOpenAI
client = AzureOpenAI(base_url=f"{client.base_url}deployments/big", api_version="1")
"""
    app = with_app(empty, code + ROUTE)
    app.env["AZURE_OPENAI_API_KEY"] = KEY
    assert app.record("--snapshot-update").status == 0
    app.write("router.py", HEAD + code.replace("big", "tiny") + ROUTE)
    assert app.evaluate().cell("mine (partial)", "Errors") == "12"


def test_a_call_that_the_app_gives_up_on_is_kept_and_makes_no_baseline(empty):
    code = """
async def route(text):
    call = asyncio.ensure_future(later.chat.completions.create(**request(text)))
    while not (call.done() or Path("asked").exists()):
        await asyncio.sleep(0.01)
    if call.cancel():
        await asyncio.wait([call])
        Path("gave up").touch()
    return "billing"
"""
    app = with_app(empty, code)

    def slowly(body):
        app.write("asked", "")
        while not (app.folder / "gave up").exists():
            time.sleep(0.01)
        return routing(body)

    app.server.script = slowly
    assert "did not wait for a call" in app.record("--mothman-sample=1").text
    assert len(app.cassettes()) == 1


def test_a_repeat_from_the_apps_own_cache_is_an_error(empty):
    app = with_app(empty, "import functools\n@functools.cache" + ROUTE)
    assert "Turn the app's own cache off" in app.record("--mothman-repeats=2").text


def test_a_key_that_the_app_returns_is_not_saved(empty):
    code = "def route(text):\n    return {'team': ask(text), 'debug': client.api_key}"
    app = with_app(empty, code)
    app.env["OPENAI_API_KEY"] = KEY
    app.record("--mothman-save=run.json")
    assert "[redacted]" in (saved := app.read_text("run.json"))
    assert KEY not in saved


def test_pruning_keeps_a_judges_calls_and_those_of_a_renamed_app_that_fails(empty):
    code = "def judge(reply):\n    return bool(ask(f'ticket 0: {reply}'))"
    app = with_app(empty, code + ROUTE)
    app.record("--mothman-scorer=router:judge")
    assert "No recording is unused" in app.mothman("cassettes", "prune").text
    (app.folder / "prompt_sets/mine.yaml").rename(app.folder / "prompt_sets/other.yaml")
    app.write("router.py", "def route(text):\n    raise KeyError")
    assert "No recording is unused" in app.mothman("cassettes", "prune").text


@pytest.mark.parametrize("parameters", ["answer, expected", "reply, output"])
def test_a_scorer_cannot_take_the_expected_answer_for_the_reply(empty, parameters):
    app = with_app(empty, f"def same({parameters}): ..." + ROUTE)
    app.write("cases/tickets.csv", "text,answer\nticket 1,x\n")
    outcome = app.record("--mothman-scorer=router:same", "--mothman-column=expected=answer")
    assert (outcome.status, "Call that one reply" in outcome.text) == (4, True)


def test_init_adds_a_task_that_takes_nothing_from_the_first_table(empty):
    app = with_app(empty, ROUTE + "def answer(question):\n    return ask(question)")
    write_settings(app, **SETTINGS, slice=["channel"], fail_under=["recall=billing:50", "10"])
    app.write("faq.csv", "Faq ID,question,answer\nF1,ticket 1,shipping\nF2,ticket 3,billing\n")
    assert app.mothman("init", "--cases=faq.csv", "--call=router:answer").status == 0
    outcome = app.pytest("--prompt-set=all", "--mothman-record=missing", "-v")
    assert (outcome.status, "F2" in outcome.text) == (0, True), outcome.text
    assert app.evaluate("--mothman-column=group=channel").row("mine")[0] == "100.0"


@pytest.mark.parametrize("caught", ["Exception", "BaseException"])
def test_a_swallowed_miss_is_an_error_with_its_diff_and_no_live_call(empty, caught):
    code = f"""
def route(text):
    try:
        return ask(text)
    except {caught}:
        return 'billing'
"""
    app = with_app(empty, code)
    app.record("--snapshot-update")
    app.write("system.txt", "Route it well.\n")
    outcome = app.evaluate()
    assert (outcome.status, outcome.cell("mine (partial)", "Errors"), len(app.server.bodies)) == (
        1,
        "12",
        12,
    )
    assert "[-it.-]{+it well.+}" in outcome.text


def test_an_exception_is_that_questions_error_and_loses_no_reply(empty):
    app = with_app(
        empty,
        """
def route(text):
    team = ask(text)
    assert '7' not in text, client.api_key
    return team
""",
    )
    app.env["OPENAI_API_KEY"] = KEY
    outcome = app.record("--snapshot-update", "--mothman-save=run.json")
    assert (outcome.status, len(app.cassettes())) == (1, 12)
    assert "raised an exception (T7)." in outcome.text
    assert 'File "router.py", line' in outcome.text
    assert KEY not in outcome.text + app.read_text("run.json")
    assert "no recording" not in outcome.text


def test_no_failed_call_or_broken_stream_is_stored_and_no_fallback_is_paid_for(empty):
    code = APPS["streamed"][0].replace("route", "pieces")
    code += """
def route(text):
    try:
        return ''.join(filter(None, pieces(text)))

"""
    app = with_app(empty, code + "    except BaseException:\n        return ask(text)")
    faults = {
        1: failure(500, "Down"),
        2: stream("billing", is_whole=False),
        3: events({"error": "x"}),
    }
    app.server.script = lambda body: faults.get(number_in(body)) or routing(body)
    outcome = app.record("--mothman-retries=0")
    assert (outcome.status, len(app.cassettes()), len(app.server.bodies)) == (1, 9, 12)
    app.server.script = routing
    assert (app.record("--snapshot-update").status, len(app.server.bodies)) == (0, 15)


def test_a_rejected_key_and_the_limit_of_calls_stop_an_app_that_swallows_errors(empty):
    app = with_app(
        empty,
        """
def route(text):
    try:
        return ask(text)
    except BaseException:
        pass
""",
    )
    assert "max-calls" in app.record("--mothman-max-calls=3").text
    assert len(app.server.bodies) == 3
    app.server.script = lambda body: failure(401, "Bad key")
    outcome = app.record("--mothman-concurrency=1")
    assert (outcome.status, len(app.server.bodies)) == (4, 4)


def test_questions_are_recorded_side_by_side(empty):
    app, together = with_app(empty, APPS["chained"][0]), threading.Barrier(4, timeout=20)
    app.server.script = lambda body: (together.wait(), routing(body))[1]
    assert app.record("--mothman-retries=0").row("mine")[0] == "100.0"


def test_embeddings_and_the_responses_api_are_recorded_too(empty):
    code = """
def route(text):
    client.embeddings.create(model="vectors", input=text)
    return client.responses.create(model="scripted", input=text).output_text
"""

    def script(body):
        message = {
            "type": "message",
            "content": [{"type": "output_text", "text": TEAMS[number_in(body) % 3]}],
        }
        return as_json(
            {"data": [{"embedding": [0.5]}]}
            if body["model"] == "vectors"
            else {"output": [message]}
        )

    app = with_app(empty, code)
    app.server.script = script
    app.record()
    app.server.stop()
    assert app.evaluate().row("mine")[0] == "100.0"


@pytest.mark.parametrize(
    "line", ["urllib.request.urlopen(str(client.base_url))", "client.models.list()"]
)
def test_other_network_use_is_an_error_and_reaches_no_server(empty, line):
    app = with_app(
        empty,
        f"""
import urllib.request
def route(text):
    try:
        {line}
    except BaseException:
        return 'billing'
""",
    )
    for run in (app.evaluate, app.record):
        assert "which cannot be replayed" in run().text
    assert not app.server.bodies


def test_base_url_sends_an_apps_calls_to_another_server(empty):
    app, other = with_app(empty), Server()
    other.script = routing
    try:
        assert app.record(f"--mothman-base-url={other.url}").row("mine")[0] == "100.0"
    finally:
        other.stop()
    assert (len(other.bodies), app.server.bodies) == (12, [])


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def route(txet): ...", "no such column. Did you mean text?"),
        ("def route(text, team): ...", "expected answer, which it may not see"),
        ("def route(message=''): ...", "would get no column"),
        ("def routes(text): ...", "has no route. Did you mean routes?"),
        ("import no_such_library", "Install the app's dependencies"),
        ("ask('ticket 1')", "calls the model while it is imported"),
        ("def route(text):\n    ask(client.api_key)", "which would reach the cassettes"),
    ],
)
def test_a_faulty_app_is_named_before_any_call(empty, code, message):
    empty.env["OPENAI_API_KEY"] = KEY
    outcome = with_app(empty, code).record()
    assert (outcome.status, message in outcome.text, empty.server.bodies) == (4, True, []), (
        outcome.text
    )


def test_an_app_that_demands_a_key_of_its_own_replays_without_it(empty):
    app = with_app(empty, "import os\nclient = OpenAI(api_key=os.environ['ACME_API_KEY'])" + ROUTE)
    app.env["ACME_API_KEY"] = KEY
    app.record()
    del app.env["ACME_API_KEY"]
    assert app.evaluate().row("mine")[0] == "100.0"


def test_the_commands_work_on_a_function_and_its_prints_spoil_no_json(empty):
    app = with_app(empty, APPS["an enum"][0])
    app.write("prompt_sets/template.yaml", TEMPLATE)
    assert "at least 12 calls to scripted" in app.evaluate("--mothman-dry-run").text
    app.record("--mothman-repeats=2")
    assert json.loads(app.mothman("prompts", "show", "mine", "--json").stdout) in app.server.bodies
    # The template sends the same requests, so it needs no recording of its own.
    compared = json.loads(app.mothman("compare", "template", "mine", "--json").stdout)
    assert (compared["questions"], compared["broke"]) == (12, [])
    assert "0 of 12 answers failed" in app.mothman("analyze", "mine").text
    assert "No recording is unused" in app.mothman("cassettes", "prune").text
    app.write("system.txt", "Other.")
    assert (
        "No recording is unused" in app.mothman("cassettes", "prune").text
    )  # until it is recorded
    app.record()
    assert "Removed 24 unused" in app.mothman("cassettes", "prune", "--delete").text


@pytest.mark.real_processes
def test_under_xdist_the_function_runs_once_for_each_question(empty):
    code = """
def route(text):
    with open('ran', 'a') as file:
        file.write('x')
    return ask(text)
"""
    app = with_app(empty, code)
    assert app.record("-n2", "--snapshot-update").status == 0
    assert (app.read_text("ran"), len(app.server.bodies)) == ("x" * 12, 12)


def test_ctrl_c_keeps_the_replies_in_flight(empty, interruptible):
    app, asked, release = with_app(empty), threading.Barrier(3, timeout=30), threading.Event()
    app.server.script = lambda body: (asked.wait(), release.wait(30), routing(body))[2]
    with app.start_recording("--mothman-concurrency=2") as process:
        asked.wait()
        process.send_signal(signal.SIGINT)
        while "Saving the calls in flight" not in (line := process.stderr.readline()):
            assert line
        release.set()
        assert "Traceback" not in "".join(process.communicate())
    assert (process.returncode, len(app.cassettes()), len(app.server.bodies)) == (2, 2, 2)
