import json

import pytest

from mothman_eval.core import Reply, Result, Run
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.project.run_file import load_run, run_data, save_run
from mothman_eval.scorers.choice import read_result
from mothman_eval.tasks.paper import Example, PromptSet

CASES = tuple(Case(f"Q{n}", "Why?", ("No", "1.10"), 1, {"topic": "sky"}) for n in range(4))
RUN = Run(
    "mine",
    CaseSet("quiz", CASES).info,
    (
        read_result(CASES[0], Reply("The answer is B", "stop", 5, 4), "A"),
        read_result(CASES[1], Reply("Well", "length"), "A"),
        Result(CASES[2], error="no reply"),
    ),
    {"first_label": "A"},
    "model",
    {"temperature": 0},
    PromptSet("mine", system="Hi.", first_label="A", examples=(Example("Q", ("1", "0"), 0),)),
)


def test_a_saved_run_reads_back_whole(tmp_path):
    save_run(RUN, tmp_path / "run.json")
    assert load_run(tmp_path / "run.json") == RUN


@pytest.mark.parametrize("value", [float("inf"), "\ud83d", 2**70, 0.1 + 0.2])
def test_a_run_holds_any_value_that_python_writes_as_json(tmp_path, value):
    (tmp_path / "run.json").write_text(json.dumps(run_data(RUN) | {"parameters": {"odd": value}}))
    assert repr(load_run(tmp_path / "run.json").parameters) == repr({"odd": value})


def test_a_run_without_the_optional_keys_opens(tmp_path):
    data = run_data(RUN)
    for result in data["results"]:
        del result["reason"], result["span"], result["entered"], result["order"]
    del data["repeats"], data["shuffle"], data["unstable"]
    data["metrics"]["sr"], data["results"][0]["entered"] = "n/a", None
    (tmp_path / "run.json").write_text(json.dumps(data))
    assert load_run(tmp_path / "run.json").metrics == RUN.metrics


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 3', "newer format"),
        ('"results"', '"other"', "missing required field `results`"),
        ('"predicted": 1', '"predicted": 7', "Q0 is out of range"),
        ('"reply": "Well"', '"reply": 3', r"got `int` - at `\$.results\[1\].reply`"),
        ('"id": "Q1"', '"id": "Q0"', "Q0 stands more often"),
        ('"count": 4', '"count": 2', "it counts 2 questions"),
        ('"order": null', '"order": [0, 0]', "the order of Q0"),
        ('"results"', '\n<<<<<<< HEAD\n"results"', "line 2: a merge conflict starts here. Resolve"),
        ("]}", "", "not a whole saved run"),
    ],
)
def test_a_damaged_run_is_named(tmp_path, old, new, message):
    (tmp_path / "run.json").write_text(json.dumps(run_data(RUN)).replace(old, new))
    with pytest.raises(MothmanError, match=f"run.json.*{message}"):
        load_run(tmp_path / "run.json")
