"""An id that ends in _sr or _cr is a variant only in a set that has variants."""

import json

import pytest

from mothman_eval.brainteaser import are_variant_ids
from mothman_eval.project.run_file import load_run
from support.project import answering, case
from support.runs import WRONG

PLAIN = ["lang_en", "lang_de", "lang_sr", "lang_cr", "ship_to_CR"]


@pytest.mark.parametrize(
    ("ids", "expected"),
    [
        (PLAIN, False),
        (["user_sr", "order_cr"], False),
        (["q1", "Q1_sr", "q2", "q3"], True),
        (["SP-1_SR", "SP-2_SR"], True),
        (["SP-1", "SP-2_SR", "SP-3_CR"], True),
    ],
)
def test_endings_mark_variants_beside_their_base_or_on_most_ids(ids, expected):
    assert are_variant_ids(ids) is expected


def test_plain_ids_give_one_metric_one_survey_and_no_incomplete_group(project):
    project.write("cases/quiz.yaml", list(map(case, PLAIN)))
    project.server.script = answering({"lang_sr": WRONG})
    outcome = project.record("--mothman-save=run.json")
    assert outcome.cell("mine") == "80.0"
    assert outcome.cell("mine", "CR") is None
    assert "incomplete" not in outcome.text
    compared = json.loads(project.mothman("compare", "run.json", "mine", "--json").stdout)
    assert (compared["metrics"]["sr"]["diff"], compared["metrics"]["overall"]["groups"]) == (
        None,
        5,
    )
    assert "SR" not in project.mothman("analyze", "run.json").text
    assert project.mothman("data", "check").text.count("incomplete") == 0
    project.mothman("survey", "create")
    assert len(list((project.folder / "surveys").glob("*.html"))) == 1


def test_a_saved_part_of_a_set_keeps_its_variants(project):
    project.record("-k", "Q1_SR or Q2] or Q3]", "--mothman-save=run.json")
    assert load_run(project.folder / "run.json").metrics["sr"] == 100
