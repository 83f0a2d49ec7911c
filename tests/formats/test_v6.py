"""v6/ has a judge's cassettes, runs and baselines, labels for calibrate, and the calls and file of
data vary. Every later release must build the same requests, and read it unedited.

Its replies and labels are scripted.
"""

import json
import shutil
from pathlib import Path

import pytest

from support.stored import holds


@pytest.fixture
def stored(empty):
    shutil.copytree(Path(__file__).with_name("v6"), empty.folder, dirs_exist_ok=True)
    return empty


@pytest.mark.parametrize(("name", "cases"), [("mine", "towns"), ("open-ended", "varied")])
def test_a_judged_run_finds_its_cassettes_and_passes_its_baseline(stored, name, cases):
    flags = f"--mothman-cases={cases}", "--mothman-gate=exact", "--mothman-save=new.json"
    outcome = stored.pytest(f"--prompt-set={name}", *flags)
    assert (outcome.status, "gate passed" in outcome.text) == (0, True)
    assert holds(stored.read_json("new.json"), stored.read_json(f"{name}.json"))
    assert stored.mothman("compare", f"{name}.json", "new.json", "--gate=exact").status == 0
    assert not stored.server.bodies


def test_the_labels_still_belong_to_their_replies(stored):
    outcome = stored.mothman("calibrate", "open-ended.json", "--labels=labels.csv", "--json")
    assert json.loads(outcome.stdout)["labels"] == 3


def test_data_vary_finds_its_cassettes_and_writes_the_same_file(stored):
    assert stored.mothman("data", "vary", "--out=again.yaml", "--record=none").status == 0
    assert stored.read_text("again.yaml") == stored.read_text("cases/varied.yaml")
