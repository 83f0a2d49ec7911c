"""No key reaches a file, and no reply gives an order to a CI runner."""

import json
import re

import pytest

from mothman_eval.config.values import parameter
from support.project import answering

KEY = "k3y-0f-th1s-pr0ject"
ORDERS = "Hm.\n::error::one\n  ::set-output name=a::b\n##[error]two ##vso[task.complete]"


@pytest.mark.parametrize(
    "text",
    [
        'extra_body={"auth": {"token": "a1b2c3d4e5f6g7h8"}}',
        'extra_headers={"X-Api-Key": "hunter2"}',
        'extra_body={"routes": [{"credentials": {"id": "hunter2"}}]}',
        "extra_body={'api_key': 'hunter2'}",
        "aws_secret_access_key=hunter2",
        "AWS_SESSION_TOKEN=hunter2",
        "user=sk-proj-hunter2hunter2hunter2hunter2",
        "proxy=http://me:hunter2@a.invalid",
        f"user={KEY}",
        f'metadata={{"note": "from {KEY}"}}',
        KEY,
    ],
)
def test_a_parameter_with_a_key_is_refused_without_quoting_it(monkeypatch, text):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(ValueError, match="would put a key") as refusal:
        parameter(text)
    assert not re.search(f"hunter2|a1b2|{KEY}", str(refusal.value))


@pytest.mark.parametrize(
    "value",
    [
        {"json_schema": {"schema": {"properties": {"is_secret": {"type": "boolean"}}}}},
        [{"function": {"parameters": {"properties": {"password": {"description": "Theirs"}}}}}],
        {"max_tokens": 5, "eos_token": "</s>", "prompt_cache_key": "tickets-2026-v12"},
    ],
)
def test_a_schemas_fields_and_other_look_alikes_are_no_keys(value):
    assert parameter(f"extra_body={json.dumps(value)}") == ("extra_body", value)


def test_a_prompt_that_quotes_the_key_is_not_recorded(project):
    project.env["OPENAI_API_KEY"] = KEY
    project.write("prompt_sets/mine.yaml", {"instruction": f"Use {KEY}."})
    outcome = project.record()
    assert (outcome.status, KEY in outcome.text, project.files("cassettes")) == (4, False, {})


def test_a_reply_stays_text_in_a_ci_log(project):
    project.record("--snapshot-update", "--mothman-save=before.json")
    project.change_prompt()
    project.server.script = answering({"Q1": ORDERS, "Q2": "::error::first"})
    outcomes = [
        project.record("-rA", "-vv", "--mothman-save=after.json"),
        project.evaluate("--runxfail"),
        project.mothman("compare", "before.json", "after.json", "-v"),
        project.mothman("analyze", "after.json"),
        project.mothman("review", "after.json", typed="\n\n"),
        as_json := project.mothman("analyze", "after.json", "--json"),
    ]
    for outcome in outcomes:
        assert "error" in outcome.stdout.partition("one")[2]
        assert not re.search(r"^\s*::|##(vso)?\[", outcome.text, re.MULTILINE)
    assert json.dumps(ORDERS) in json.dumps(json.loads(as_json.stdout))
