import base64
from urllib.parse import quote

import openai
import pytest

from mothman_eval.errors import MothmanError
from mothman_eval.recording.endpoint import find_endpoint, without_credentials
from support.recording import KEY, REQUESTS, stored
from support.server import Response, completion, failure

TOKEN = "t0kenInTheAddress123"


def test_no_key_cookie_or_address_is_stored(server, cassettes, record_all):
    server.script = lambda body: completion(f"{KEY} {TOKEN}", **{"set-cookie": "biscuit=1"})
    record_all(url=f"{server.url}?key={TOKEN}")
    assert server.headers[0]["authorization"] == f"Bearer {KEY}"
    assert server.paths[0] == f"/v1/chat/completions?key={TOKEN}"
    assert cassettes.replay(REQUESTS[0]).text == "[redacted] [redacted]"
    for secret in (KEY, TOKEN, "biscuit", "127.0.0.1"):
        assert secret not in stored(cassettes)


@pytest.mark.parametrize("spelt", [quote(KEY, safe=""), KEY.replace("/", "\\/")])
def test_an_escaped_key_is_taken_out_too(server, cassettes, record_all, spelt):
    server.script = lambda body: Response(200, completion("@").body.replace(b"@", spelt.encode()))
    record_all()
    assert cassettes.replay(REQUESTS[0]).text == "[redacted]"


@pytest.mark.parametrize(
    "address", ["http://me:{0}@{1}/v1", "http://{1}/{0}/v1", "http://{1}/v1?api-key={0}"]
)
def test_a_credential_in_the_address_is_in_no_message(server, record_all, address):
    def echo(status):
        return failure(status, f"{url} {server.paths[-1]} {server.headers[-1]['authorization']}")

    url = address.format(TOKEN, server.url.split("/")[2])
    server.script = lambda body: echo(400)
    told = str(record_all(REQUESTS[:2], url=url))
    server.script = lambda body: echo(404)
    with pytest.raises(MothmanError) as stopped:
        record_all(url=url)
    assert "[redacted]" in told
    for secret in (TOKEN, KEY, base64.b64encode(f"me:{TOKEN}".encode()).decode()):
        assert secret not in f"{told}{stopped.value}"


@pytest.mark.skipif(openai.__version__.startswith("2."), reason="this SDK reads no such variable")
def test_a_key_in_a_header_of_the_sdks_is_taken_out(server, cassettes, record_all, monkeypatch):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Title: lateral-thinking\napi-key: {TOKEN}")
    server.script = lambda body: f"{server.headers[-1]['api-key']} lateral-thinking"
    record_all()
    assert cassettes.replay(REQUESTS[0]).text == "[redacted] lateral-thinking"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (
            "--url=https://me:p@ss@a.invalid/to/https://b.invalid",
            "--url=https://a.invalid/to/https://b.invalid",
        ),
        ("me:pass@a.invalid/v1", "a.invalid/v1"),
        (
            "https://a.invalid?api-version=2024-10-21&k=v",
            "https://a.invalid?api-version=2024-10-21&k=[redacted]",
        ),
    ],
)
def test_an_address_is_shown_with_all_but_its_credentials(typed, shown):
    assert without_credentials(typed) == shown


def test_a_short_key_is_taken_out_of_errors_but_not_of_replies(server, cassettes, record_all):
    answers = iter([failure(400, "Bad ollama")])
    server.script = lambda body: next(answers, "An ollama")
    assert record_all(key="ollama") == {"Q0": "the call failed: HTTP 400: Bad [redacted]"}
    assert cassettes.replay(REQUESTS[1]).text == "An ollama"


def test_openai_without_a_key_is_refused_before_there_is_a_client(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    with pytest.raises(MothmanError, match="OPENAI_API_KEY is not set"):
        find_endpoint(None)
