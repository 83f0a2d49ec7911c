"""v7/ has a loop of the halving search on a template, with its cassettes and its JSON result.
Every later release must resume it, and make the same calls for the same command.

Its replies are scripted.
"""

import json
import shutil
from pathlib import Path

import pytest

from support.stored import holds

FLAGS = "--prompt-set=router", "--budget=170", "--max-examples=3", "--record=none", "--json"


@pytest.mark.parametrize("out", ["loop", "again"])
def test_the_loop_resumes_and_replays(empty, out):
    shutil.copytree(Path(__file__).with_name("v7"), empty.folder, dirs_exist_ok=True)
    history, best = empty.read_json("loop/history.json"), empty.read_text("loop/best.yaml")
    outcome = empty.mothman("optimize", *FLAGS, f"--out={out}")
    assert holds(json.loads(outcome.stdout), empty.read_json("result.json"))
    assert holds(empty.read_json(f"{out}/history.json")["history"], history["history"])
    assert empty.read_text(f"{out}/best.yaml") == best
    assert empty.mothman("compare", "loop/test-start.json", "loop/test-winner.json").status == 0
