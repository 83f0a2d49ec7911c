import json

import openai
import pytest
import vcr
import yaml
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.core import Receipt, Reply, Setup
from mothman_eval.datasets.case import Case
from mothman_eval.errors import ReplyError
from mothman_eval.recording.cassette_file import cassette_text, read_cassette
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.completion import Response
from mothman_eval.recording.endpoint import Endpoint
from mothman_eval.recording.recorder import RecordingOptions, record
from mothman_eval.tasks.paper import PromptSet, question_call
from support.seeded import seeded

SETUP = Setup(PromptSet("mine", instruction="A long shared instruction."), "scripted", {})
CALL = question_call(SETUP, Case("Q1", "Which?", ("a", "b"), 0))
YAML_LIKE = st.sampled_from(
    [
        "{",
        "'",
        '"',
        "\\",
        " ",
        "\n",
        "\r\n",
        "a word ",
        "    headers:\n",
        "<<<<<<< ",
        "---",
        " #",
        ": ",
    ]
)
AMOUNTS = st.none() | st.floats(0, 1e6)
TEXT = " Caf\u00e9 \U0001f98b\r\n\ttrailing  \n\x1b\u2028: 'quoted' #"


@pytest.fixture
def cassettes(tmp_path, server):
    server.script = lambda body: TEXT
    recorded, endpoint = Cassettes(tmp_path), Endpoint(server.url, "")
    record([CALL], recorded, lambda _: endpoint, RecordingOptions(), lambda *ending: None)
    return recorded


def test_a_reply_replays_exactly_even_from_a_crlf_checkout(cassettes):
    assert cassettes.replay(CALL) == Reply(TEXT, "stop", 10, 5)
    path = cassettes.path_of(CALL)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert cassettes.replay(CALL).text == TEXT


def test_vcrpy_itself_plays_a_cassette_to_the_sdk(cassettes, server):
    with vcr.use_cassette(cassettes.path_of(CALL), record_mode="none", match_on=["method"]):
        reply = openai.OpenAI(base_url=server.url, api_key="x").chat.completions.create(**CALL.body)
    assert (reply.choices[0].message.content, len(server.bodies)) == (TEXT, 1)


def test_the_shared_prompt_is_stored_once_and_restores_the_request(cassettes, server):
    path = cassettes.path_of(CALL)
    assert "shared instruction" not in path.read_text()
    preamble = "".join(json.loads(path.with_name("prompt.json").read_bytes())["preamble"])
    body = json.loads(vcr.cassette.Cassette.load(path=path).requests[0].body)
    message = body["messages"][-1]
    message["content"] = message["content"].replace("{{preamble}}", preamble, 1)
    assert [body] == server.bodies


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "is damaged"),
        (lambda text: "", "is damaged"),
        (lambda text: f"<<<<<<< HEAD\n{text}=======\n", "merge conflict.*keep either"),
        (
            lambda text: text.replace("      string:", "      string: '\n<<<<<<< a\n'\n      s:"),
            "merge",
        ),
        (lambda text: "\0" * len(text), "is damaged"),
        (lambda text: "[" * 200, "is damaged"),
        (lambda text: text.replace('"choices"', '"chores"'), "is damaged: the response holds no"),
        (lambda text: text.replace(CALL.key, "f" * 64), "answers another request"),
        (lambda text: text.replace("format: 1", "format: 3"), "newer format. Upgrade"),
    ],
)
def test_a_faulty_cassette_is_named_and_never_replayed(cassettes, damage, message):
    path = cassettes.path_of(CALL)
    path.write_text(damage(path.read_text()))
    with pytest.raises(ReplyError, match=f"{path.name}.*{message}"):
        cassettes.replay(CALL)


@seeded
@given(
    st.text(st.characters(codec="utf-8")) | st.lists(YAML_LIKE).map("".join),
    st.booleans(),
    st.none() | st.builds(Receipt, AMOUNTS, AMOUNTS, st.booleans()),
    st.sampled_from([(200, ""), (400, "content_filter")]),
)
def test_any_body_reads_back_as_written_and_as_a_formatter_leaves_it(
    tmp_path_factory, body, is_long, receipt, ending
):
    response = Response(body * (20 if is_long else 1), *ending, receipt)
    path, text = tmp_path_factory.getbasetemp() / "one.yaml", cassette_text(CALL, response)
    for layout in (text, yaml.safe_dump(yaml.safe_load(text), indent=4, width=50)):
        path.write_bytes(layout.encode())
        assert read_cassette(path) == (CALL.key, response)
