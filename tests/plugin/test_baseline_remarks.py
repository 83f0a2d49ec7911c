"""No baseline is accepted, replaced or lost without a word on what that does."""

import re

import pytest

from support.project import IDS, answering, case
from support.runs import WRONG
from support.server import asked

PLAIN = [f"P{n}" for n in range(10)]


def write_cases(project, cases):
    project.write("cases/quiz.yaml", {"format": 1, "cases": cases})


@pytest.fixture
def accepted(project):
    """Eight right of ten, with no variants."""
    write_cases(project, list(map(case, PLAIN)))
    project.server.script = answering(dict.fromkeys(PLAIN[:2], WRONG))
    project.record("--snapshot-update")
    return project


def worsen(project):
    project.change_prompt()
    project.server.script = lambda body: WRONG


def test_questions_without_variants_have_one_metric(accepted):
    worsen(accepted)
    said = accepted.record().text.partition("= mothman =")[2]
    assert "failed: Overall fell by 80.0 points; the drop in Overall is beyond noise." in said
    assert "Here, 10 questions" in said
    assert ("Base" in said, "SR" in said) == (False, False)


def test_accepting_says_what_it_replaces(accepted):
    assert "replaces" not in accepted.evaluate("--snapshot-update").text
    worsen(accepted)
    assert "that it replaces: worse (Overall -80.0)" in accepted.record("--snapshot-update").text


@pytest.mark.parametrize(
    ("cases", "change"),
    [
        ([*map(case, PLAIN), case("New")], "1 added: New; on the other 10"),
        (list(map(case, PLAIN[:5])), "5 removed: P5, P6, P7, P8, P9; on the other 5"),
    ],
)
def test_other_questions_do_not_hide_a_drop(accepted, cases, change):
    write_cases(accepted, cases)
    assert "; accept this run with --snapshot-update." in accepted.record().text
    worsen(accepted)
    failed, replaced = accepted.record(), accepted.evaluate("--snapshot-update")
    assert (failed.status, "first accept the old ones" in failed.text) == (1, True)
    before = "60.0" if len(cases) == 5 else "80.0"
    for outcome in (failed, replaced):
        assert change in outcome.text
        assert f"Overall went from {before} to 0.0" in outcome.text


@pytest.mark.parametrize(
    ("edit", "part"),
    [
        ({"label": 2}, "label"),
        ({"question": "Well?"}, "text"),
        ({"choices": ["a", "b"]}, "choices"),
    ],
)
def test_an_edited_row_is_named_with_what_changed(accepted, edit, part):
    write_cases(accepted, [*map(case, PLAIN[:-1]), case("P9", **edit)])
    failed, replaced = accepted.record(), accepted.evaluate("--snapshot-update")
    assert (failed.status, replaced.status) == (1, 0)
    said = f"1 edited: P9 (its {part}); on the other 9, Overall went from 77.8 to 77.8"
    assert (said in failed.text, said in replaced.text) == (True, True)


def test_a_baseline_without_fingerprints_is_matched_by_id(accepted):
    (path,) = accepted.files("baselines")
    path.write_text(re.sub(r"(?s)    'questions'.*?}\),\n", "", path.read_text()))
    assert accepted.evaluate("--mothman-gate=exact").status == 0
    write_cases(accepted, [*map(case, PLAIN[:-1]), case("P9", label=2)])
    failed = accepted.evaluate()
    assert failed.status == 1
    assert (
        "some were edited; on the 10 that both have by id, Overall went from 80.0 to 70"
        in failed.text
    )


def test_a_rise_is_not_held_until_it_is_accepted(accepted):
    assert "fall back" not in accepted.evaluate().text
    accepted.change_prompt()
    accepted.server.script = answering({})
    assert "is still 80.0, so to hold this gain, accept" in accepted.record().text


def test_another_models_baseline_is_pointed_out_but_judges_nothing(accepted):
    accepted.server.script = lambda body: WRONG
    outcome = accepted.record("--mothman-model=other")
    assert (outcome.status, "gate skipped" in outcome.text) == (0, True)
    assert "scripted/mine.ambr, which is on the same questions: worse (Overall -80" in outcome.text
    write_cases(accepted, list(map(case, IDS)))
    assert "mine.ambr" not in accepted.record("--mothman-model=other").text


def test_a_baseline_with_no_right_answer_is_named_in_every_run(project):
    project.server.script = lambda body: WRONG if asked(body) == "Q1?" else "That is for Billing."
    for outcome in (project.record("--snapshot-update"), project.evaluate()):
        assert "nothing can fall below it" in outcome.text
        assert 'most replies name no label, such as "That is for Billing."' in outcome.text


def test_accepting_gives_its_verdict_after_new_ids_or_a_new_model_too(accepted):
    write_cases(accepted, [case(each) | {"id": f"X{each}"} for each in PLAIN])
    accepted.server.script = lambda body: WRONG
    renumbered = accepted.evaluate("--mothman-record=all", "--snapshot-update")
    assert "that it replaces: worse (Overall -80.0)" in renumbered.text
    accepted.server.script = answering({})
    other = accepted.record("--mothman-model=other", "--snapshot-update")
    assert "on the same questions: better (Overall +100.0)" in other.text


def test_an_edited_row_without_an_id_is_named_by_its_text(project):
    sheet = "Question,A,B,Answer\nWhich is wet?,Sand,Rain,B\nWhich is hot?,Ice,Fire,B\n"
    flag = f"--mothman-cases={project.write('sheet.csv', sheet)}"
    project.record(flag, "--snapshot-update")
    project.write("sheet.csv", sheet.replace("hot", "warm"))
    assert '"Which is warm?" (its text)' in project.record(flag).text


def test_a_baseline_with_an_unknown_first_label_is_called_damaged(accepted):
    (path,) = accepted.files("baselines")
    path.write_text(path.read_text().replace("'first_label': '0'", "'first_label': 'Z'"))
    refused = accepted.evaluate("--mothman-record=all")
    assert (refused.status, "mine.ambr: A baseline is damaged" in refused.text) == (4, True)
    assert len(accepted.server.bodies) == len(PLAIN)
