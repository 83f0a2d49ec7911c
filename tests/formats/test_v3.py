"""v3/ has what the third release adds: cassettes of whole requests, ids made from a row's text,
and format 2 of runs, baselines and entered labels. Every later release must read it, unedited.

Its replies are scripted. Its app sends one request twice, and then streams a third.
"""

import shutil
from pathlib import Path

import pytest

from mothman_eval.project.run_file import load_run, run_data
from support.stored import holds

V3 = Path(__file__).with_name("v3")


@pytest.fixture
def stored(empty):
    shutil.copytree(V3, empty.folder, dirs_exist_ok=True)
    yield empty
    assert not empty.server.bodies


@pytest.mark.parametrize("name", ["template", "app"])
def test_cassettes_and_entered_labels_replay_to_the_saved_run(stored, name):
    flags = "--mothman-gate=exact", "--mothman-save=new.json"
    assert stored.pytest(f"--prompt-set={name}", *flags).status == 0
    saved = stored.read_json(f"{name}.json")
    assert holds(stored.read_json("new.json"), saved)
    assert holds(run_data(load_run(V3 / f"{name}.json")), saved)


def test_the_baseline_leads_to_the_reply_that_it_accepted(stored):
    stored.write("router.py", stored.read_text("router.py").replace('["team"]', '["team"][1:]'))
    outcome = stored.pytest("--prompt-set=app")
    assert outcome.status == 1
    assert '{"team": "billing"}' in outcome.text
