"""v2/ has what the second release adds: fingerprints in a baseline, and a folder of cassettes for
each order of a schema's keys. Every later release must read it, unedited.

Its replies are scripted. The first release wrote baselines-v1, and the cassettes in which `reason`
comes first.
"""

import shutil
from pathlib import Path

import pytest

from support.project import schema_flag

REASON_FIRST, ANSWER_FIRST = schema_flag("reason", "answer"), schema_flag("answer", "reason")


@pytest.fixture
def stored(empty):
    shutil.copytree(Path(__file__).with_name("v2"), empty.folder, dirs_exist_ok=True)
    yield empty
    assert not empty.server.bodies


@pytest.mark.parametrize(
    ("own", "other", "baselines"),
    [(REASON_FIRST, ANSWER_FIRST, "baselines-v1"), (ANSWER_FIRST, REASON_FIRST, "baselines")],
    ids=["first release", "second release"],
)
def test_each_order_of_a_schema_finds_its_own_cassettes(stored, own, other, baselines):
    flags = "--mothman-gate=exact", f"--mothman-baselines={baselines}"
    assert stored.record(own, *flags).status == 0
    assert "Broke, now wrong (1)" in stored.record(other, *flags).text


def test_the_first_releases_cassettes_answer_no_other_order(stored):
    shutil.rmtree(stored.folder / "cassettes/scripted/d916ffc68eab")
    assert "no recording for 2" in stored.evaluate(ANSWER_FIRST).text


def test_the_fingerprints_name_an_edit_and_only_that(stored):
    stored.write("cases/quiz.csv", stored.read_text("cases/quiz.csv").replace("Ice,A", "Ice,B"))
    assert "1 edited: Q2 (its label); on the other 1," in stored.evaluate(ANSWER_FIRST).text
