"""v1/ is a project as the first release wrote it. Every later release must read it, unedited.

Its replies are SmolLM2-135M-Instruct's, from Ollama. Its loop is the manual's example. The survey
answers and replies.jsonl are made up.
"""

import json
import shutil
from pathlib import Path

import pytest

from mothman_eval.auditing.json_file import load_audit
from mothman_eval.brainteaser.submission import load_submission
from mothman_eval.core import Setup
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.optimize.history import load_history, save_history
from mothman_eval.project.run_file import load_run, run_data
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import question_call
from support import REPOSITORY
from support.stored import holds

V1 = Path(__file__).with_name("v1")
PINNED_CASSETTE = "smollm2-135m/cf3a2803d707/Q1_CR-750aa94f6da851b6.yaml"
SHUFFLED = "--mothman-repeats=2", "--mothman-shuffle=7", "--mothman-baselines=baselines-shuffled"


@pytest.fixture
def stored(empty):
    shutil.copytree(V1, empty.folder, dirs_exist_ok=True)
    yield empty
    assert not empty.server.bodies


def test_the_pinned_request_is_built_and_finds_its_cassette(stored):
    shown = stored.mothman("prompts", "show", "mine", "--case=Q1_CR", "--json")
    assert json.loads(shown.stdout) == stored.read_json("request.json")

    parameters = {"temperature": 0, "max_tokens": 30}
    setup = Setup(load_prompt_set(V1 / "prompt_sets/mine.yaml"), "smollm2-135m", parameters)
    path = Cassettes(Path()).path_of(
        question_call(setup, load_cases(V1 / "cases/quiz.yaml").by_id["Q1_CR"])
    )
    assert path.as_posix() == PINNED_CASSETTE
    assert (V1 / "cassettes" / path).is_file()


@pytest.mark.parametrize(("flags", "run"), [((), "run.json"), (SHUFFLED, "shuffled.json")])
def test_cassettes_replay_to_the_saved_run_and_pass_their_baseline(stored, flags, run):
    outcome = stored.evaluate("--mothman-gate=exact", "--mothman-save=again.json", *flags)
    assert (outcome.status, "gate passed" in outcome.text) == (0, True)
    assert outcome.row("mine")[5] == "33.3"
    assert outcome.row("mine, 1 set aside")[5] == "0.0"
    assert holds(stored.read_json("again.json"), stored.read_json(run))


@pytest.mark.parametrize("name", ["run.json", "shuffled.json", "scored.json", "people.json"])
def test_a_run_opens_whole(name):
    assert holds(run_data(load_run(V1 / name)), json.loads((V1 / name).read_bytes()))


def test_replies_and_entered_labels_give_the_saved_run(stored):
    scored = json.loads(stored.mothman("score", "replies.jsonl", "--json").stdout)
    assert holds(scored, stored.read_json("scored.json"))
    assert [each["entered"] for each in scored["results"]] == [False, True, True]


def test_a_review_sheet_enters_the_same_labels(stored):
    assert (
        stored.mothman("review", "scored.json", "--from=sheet.csv", "--entered=new.yaml").status
        == 0
    )
    scored = stored.mothman("score", "replies.jsonl", "--entered=new.yaml", "--json")
    assert holds(json.loads(scored.stdout), stored.read_json("scored.json"))


def test_answers_files_give_the_saved_consensus(stored):
    outcome = stored.mothman("survey", "score", "answers", "--save=again.json")
    assert "other words" not in outcome.text
    assert holds(stored.read_json("again.json"), stored.read_json("people.json"))


def test_audits_are_read():
    quiz, train = map(load_cases, (V1 / "cases/quiz.yaml", REPOSITORY / "cases/sample-train.yaml"))
    assert load_audit(V1 / "audit.json", quiz) == {"Q1": True, "Q1_SR": False, "Q1_CR": False}
    assert list(load_audit(V1 / "loop/doubtful.json", train).values()) == [False, False]


def test_a_submission_is_read():
    cases = CaseSet("any", tuple(Case(f"Q{n}", "?", tuple("abcd"), 0) for n in range(120)))
    results = load_submission(V1 / "submission.zip", cases, "0")
    assert [each.predicted for each in results] == [0, 1, 2, 3] * 30


def test_a_loops_history_opens_whole_and_resumes_without_a_call(stored):
    save_history(load_history(V1 / "loop/history.json"), stored.folder / "again.json")
    old = stored.read_json("loop/history.json")["history"]
    assert holds(stored.read_json("again.json")["history"], old)

    stored.write("pyproject.toml", "")
    sets = "--train=sample-train", "--test=sample", "--prompt-set=zero-shot"
    outcome = stored.mothman("optimize", *sets, "--budget=240", "--out=loop")
    assert "Of those, 98 are spent" in outcome.text
    assert "It made 98 model calls, of a budget of 240." in outcome.text

    # Into a new folder too, the same command makes the same calls, which are all recorded.
    again = stored.mothman("optimize", *sets, "--budget=240", "--out=again", "--record=none")
    assert again.status == 0
    assert holds(stored.read_json("again/history.json")["history"], old)
