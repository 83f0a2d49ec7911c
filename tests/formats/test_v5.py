"""v5/ has cassettes with a latency, from a batch, of the Responses API, of a rejected prompt and of
an app on a named model, and a batch that is still out. Every later release must build the same
requests, and read it unedited.

Its replies are scripted.
"""

import json
import shutil
from pathlib import Path

import pytest

from support.batches import Batches
from support.server import completion
from support.stored import holds

CUSTOM_IDS = ["0-a94d579514b8a7db", "1-ed4185a1787903f5", "2-e05124dc468d7450"]


@pytest.fixture
def stored(empty):
    shutil.copytree(Path(__file__).with_name("v5"), empty.folder, dirs_exist_ok=True)
    return empty


@pytest.mark.parametrize("name", ["mine", "template", "app"])
def test_each_finds_its_cassettes_passes_its_baseline_and_costs_the_same(stored, name):
    flags = f"--prompt-set={name}@scripted", "--mothman-gate=exact", "--mothman-save=new.json"
    outcome = stored.pytest(*flags)
    assert (outcome.status, "gate passed" in outcome.text) == (0, True)
    assert holds(stored.read_json("new.json"), old := stored.read_json(f"{name}.json"))
    (run,) = json.loads(stored.mothman("report", f"{name}.json", "--json").stdout)["runs"]
    assert (run["cost"], run["latency"]) == (old["cost"], old["latency"])
    assert not stored.server.bodies


def test_a_batch_that_is_still_out_is_collected(stored):
    batches = Batches(stored.server)
    answer = {"status_code": 200, "body": json.loads(completion("The answer is 1").body)}
    lines = (json.dumps({"custom_id": each, "response": answer}) for each in CUSTOM_IDS)
    batches.files["out"] = "\n".join(lines).encode()
    batches.batches["batch_1"] = {"id": "batch_1", "status": "completed", "output_file_id": "out"}
    outcome = stored.pytest("--prompt-set=mine@waiting", "--mothman-batch")
    assert (outcome.status, outcome.cell("mine@waiting"), len(batches.batches)) == (0, "100.0", 1)
