"""v4/ has requests of whole questions: with a context and line breaks, with the choices' own
letters taken off, split from the question, in a seeded order, and decoded from Windows-1250. Every
later release must build the same, and read it unedited.

Its replies are scripted.
"""

import shutil
from pathlib import Path

import pytest

from support.stored import holds


@pytest.mark.parametrize("cases", ["code", "beside", "inside"])
def test_whole_questions_find_their_cassettes_and_pass_their_baseline(empty, cases):
    shutil.copytree(Path(__file__).with_name("v4"), empty.folder, dirs_exist_ok=True)
    flags = f"--mothman-cases={cases}", "--mothman-gate=exact", "--mothman-save=new.json"
    outcome = empty.evaluate(*flags)
    assert (outcome.status, "gate passed" in outcome.text) == (0, True)
    assert holds(empty.read_json("new.json"), empty.read_json(f"{cases}.json"))
    assert not empty.server.bodies
