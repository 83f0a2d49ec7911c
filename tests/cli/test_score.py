import json

import pytest

from support.project import IDS, answering
from support.runs import RIGHT, WRONG

REPLIES = dict.fromkeys(IDS, RIGHT) | {"Q1": WRONG, "Q2_CR": "Hard to say."}


def lines(replies):
    return "".join(json.dumps({"id": key, "reply": text}) + "\n" for key, text in replies.items())


def test_scoring_gives_the_same_run_as_pytest(project):
    project.server.script = answering(REPLIES)
    project.record("--mothman-save=tested.json")
    project.write("replies.jsonl", lines(dict(reversed(REPLIES.items()))))
    outcome = project.mothman("score", "replies.jsonl", "--json", "--save=scored.json")
    scored, tested = json.loads(outcome.stdout), project.read_json("tested.json")
    assert (outcome.status, scored) == (0, project.read_json("scored.json"))
    for key in ("format", "complete", "cases", "metrics"):
        assert scored[key] == tested[key]
    unknown = dict.fromkeys(("finish_reason", "prompt_tokens", "completion_tokens", "latency"))
    assert scored["results"] == [result | unknown for result in tested["results"]]


@pytest.mark.real_processes
def test_an_unresolved_reply_counts_as_wrong_and_is_named(project):
    project.write("replies.jsonl", lines(REPLIES))
    outcome = project.mothman("score", "replies.jsonl")
    assert outcome.row("replies")[5:] == ["83.3", "1"]
    assert "counted as wrong: Q2_CR" in outcome.stdout


def test_first_label_says_how_the_replies_count(project):
    project.write("replies.jsonl", lines(dict.fromkeys(IDS, "The answer is 2")))
    assert project.mothman("score", "replies.jsonl", "--first-label=1").row("replies")[5] == "100.0"


def test_missing_replies_make_a_partial_run(project):
    project.write("replies.jsonl", lines(dict.fromkeys(IDS[1:], RIGHT)))
    outcome = project.mothman("score", "replies.jsonl", "--json")
    assert (outcome.status, json.loads(outcome.stdout)["complete"]) == (1, False)
    assert "no reply in replies.jsonl (Q1)" in outcome.stderr


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        (lines({"Q9": RIGHT}), [], "not among the cases of quiz: Q9"),
        (lines({"Q9": RIGHT}), [], "It has no reply for Q1, "),
        (lines({"Q1": RIGHT}) * 2, [], "line 2: duplicate id Q1"),
        (lines({"Q1": RIGHT, "Q2": RIGHT}) * 2, [], "Also repeated: Q2"),
        (
            lines({"Q1": RIGHT}) + '{"id": "Q2", "re',
            [],
            "line 2, column 14: this is not valid JSON",
        ),
        ('{"id": "Q1", "text": "1"}', [], "line 1: reply is missing"),
        ('{"id": "Q1", "question": "Q2?", "reply": "1"}', [], "the question is that of Q2"),
        ('{"id": "Q1", "reply": "0", "finish_reason": "no, it is 1"}', [], "holds a sentence"),
        (lines(REPLIES), ["--entered=typo.yaml"], "Cannot find the entered labels typo.yaml"),
        ("", [], "no replies"),
        (lines(REPLIES), ["--save=replies.jsonl"], "is an input"),
    ],
)
def test_bad_input_is_named_and_left_as_it_was(project, content, flags, message):
    path = project.write("replies.jsonl", content)
    outcome = project.mothman("score", "replies.jsonl", *flags)
    assert (outcome.status, outcome.stdout, path.read_text()) == (2, "", content)
    assert message in outcome.stderr


def test_reasons_are_counted_and_a_token_limit_is_named(project):
    rows = [f"{case_id},{RIGHT},stop" for case_id in IDS[3:]]
    rows += ["q1,The grass,length", "q1_sr,1 or 2,stop", "q1_cr,So the answer is,length"]
    project.write("replies.csv", "\n".join(["ID,Response,Finish reason", *rows]))
    outcome = project.mothman("score", "replies.csv")
    assert "3 unresolved (2 cut off, 1 ambiguous)" in outcome.stdout
    assert "a token limit cut 2 replies off" in outcome.stdout


def test_replies_without_ids_are_matched_by_their_question(project):
    rows = [{"question": f" {case_id}? ", "reply": text} for case_id, text in REPLIES.items()]
    project.write("replies.yaml", rows[::-1])
    assert project.mothman("score", "replies.yaml").row("replies")[5] == "83.3"


@pytest.mark.parametrize(("reply", "first"), [("The answer is 4", "1"), ("Answer: B", "A")])
def test_replies_that_seem_to_count_otherwise_name_the_flag(project, reply, first):
    project.write("replies.jsonl", lines(REPLIES | {"Q3": reply}))
    assert f"Pass --first-label={first}" in project.mothman("score", "replies.jsonl").stdout
    assert "warning" not in project.mothman("score", "replies.jsonl", "--first-label=0").stdout


def test_every_row_of_the_reference_comes_out(project, reference):
    table = [line.split("|")[1:-1] for line in (reference / "README.md").read_text().splitlines()]
    rows = [[cell.strip() for cell in row] for row in table if len(row) == 10]
    rows = [row for row in rows if (reference / f"replies/{row[0]}.jsonl").exists()]
    assert len(rows) == 12
    for name, _, *figures, unresolved, _ in rows:
        cases = reference / "SP_test_clean.json"
        outcome = project.mothman("score", reference / f"replies/{name}.jsonl", "--cases", cases)
        assert outcome.row(name) == [*figures, *["1"] * bool(unresolved)]
