from dataclasses import replace
from pathlib import Path

import pytest

from mothman_eval.core import Setup
from mothman_eval.datasets.case import Case
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.tasks.paper import Example, PromptSet, question_call

CASE = Case("Q1_SR", "Which is wet?", ("Sand.", "Rain."), 1)
EXAMPLE = Example("Which is hot?", ("Fire.", "Ice."), 0, "Ice is cold.")
PROMPT = PromptSet("mine", system="Be brief.", instruction="Choose.", examples=(EXAMPLE,))


def build(prompt=PROMPT, case=CASE, model="org/model:7b", parameters=None, repeat=0):
    return question_call(Setup(prompt, model, parameters or {"temperature": 0}), case, repeat)


def test_the_request_and_its_cassette_name_never_change():
    assert build().body == {
        "model": "org/model:7b",
        "messages": [
            {"role": "system", "content": "Be brief."},
            {
                "role": "user",
                "content": "Choose.\n\n"
                "Question: Which is hot?\nChoices: 0 = Fire.; 1 = Ice.;\n"
                "Response: Ice is cold. The answer is 0\n\n"
                "Question: Which is wet?\nChoices: 0 = Sand.; 1 = Rain.;\nResponse:",
            },
        ],
        "temperature": 0,
    }
    assert (
        Cassettes(Path()).path_of(build()).as_posix()
        == "org-model-7b-a0975b6b/5dc11e0971c6/Q1_SR-c8b89050306e9611.yaml"
    )


@pytest.mark.parametrize(
    "change",
    [
        {"prompt": replace(PROMPT, system="Be kind.")},
        {"prompt": replace(PROMPT, instruction="Pick.")},
        {"prompt": replace(PROMPT, first_label="A")},
        {"prompt": replace(PROMPT, examples=(replace(EXAMPLE, reasoning=""),))},
        {"case": replace(CASE, question="Which is dry?")},
        {"case": replace(CASE, choices=("Rain.", "Sand."))},
        {"model": "other"},
        {"parameters": {"temperature": 1}},
        {"repeat": 1},
    ],
)
def test_whatever_the_model_would_see_changes_the_key(change):
    assert build(**change).key != build().key


def test_names_labels_and_tags_leave_the_key_alone():
    prompt = replace(PROMPT, name="renamed", description="New words.")
    assert build(prompt, replace(CASE, label=0, tags={"topic": "sky"})).key == build().key


@pytest.mark.parametrize(
    ("first_label", "text"),
    [
        ("1", "1 = Fire.; 2 = Ice.;\nResponse: Ice is cold. The answer is 1\n"),
        ("A", "A = Fire.; B = Ice.;\nResponse: Ice is cold. The answer is A\n"),
    ],
)
def test_first_label_renames_choices_and_verdicts(first_label, text):
    assert text in replace(PROMPT, first_label=first_label).preamble


def test_a_verdict_in_the_reasoning_is_not_repeated():
    example = replace(EXAMPLE, reasoning="So the answer is 0.")
    assert replace(PROMPT, examples=(example,)).preamble.endswith(
        "Response: So the answer is 0.\n\n"
    )
