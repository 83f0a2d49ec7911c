"""Slips cost nothing, and are named."""

import pytest

from support.project import IDS, answering, case, schema_flag
from support.runs import RIGHT, WRONG

POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:abc\nsize 9\n"
READS_ITEMS = """
import pytest

def pytest_collection_modifyitems(items):
    for item in items:
        item.fixturenames.append("database")
        assert item.module.__name__ and item.obj.__name__ and item.function.__name__
        assert item.cls is None and item.originalname.startswith("test_")

def pytest_runtest_setup(item):
    assert item.fixturenames == ["database"]
"""
SKIPS_ALL = """
import pytest

def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.skip(reason="needs --slow"))
"""


@pytest.fixture
def accepted(project):
    project.server.script = answering({"Q1": WRONG})
    project.record("--snapshot-update")
    return project


def test_renumbered_ids_find_their_replies_and_their_baseline(accepted):
    moved = zip([*IDS[3:], *IDS[:3]], IDS, strict=True)
    accepted.write("cases/quiz.yaml", [case(old) | {"id": new} for new, old in moved])
    accepted.mothman("cassettes", "prune", "--delete")
    outcome = accepted.record("--mothman-gate=exact")
    assert (outcome.status, len(accepted.server.bodies), len(accepted.cassettes())) == (0, 12, 12)
    assert "12 questions only changed id" in outcome.text

    accepted.change_prompt()
    accepted.server.script = answering({"Q1": WRONG, "Q2": WRONG})
    assert (
        "Broke, now wrong (1): Q3\n  Q3: Q2?\n    before: answered 1, rightly. Reply:"
        in accepted.record().text
    )


def test_two_rows_with_one_text_never_share_a_reply(project):
    replies = iter([RIGHT, WRONG, RIGHT])
    project.server.script = lambda body: next(replies)
    for ids, calls, overall in (("a", 1, "100.0"), ("bc", 2, "50.0"), ("de", 2, "50.0")):
        project.write("cases/quiz.yaml", [case(each, question="Same?") for each in ids])
        assert (project.record().cell("mine"), len(project.server.bodies)) == (overall, calls)


def test_a_reordered_schema_is_a_miss_and_each_order_keeps_its_replies(project):
    first, second = schema_flag("reason", "answer"), schema_flag("answer", "reason")
    project.record(first, "--snapshot-update")
    missed = project.evaluate(second)
    assert (missed.status, "The order of the JSON schema's keys changed" in missed.text) == (
        1,
        True,
    )
    project.server.script = lambda body: WRONG
    assert project.record(second).cell("mine") == "0.0"
    assert (project.evaluate(first).cell("mine"), len(project.server.bodies)) == ("100.0", 24)


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_projects_hooks_may_treat_our_tests_as_functions(accepted, workers):
    accepted.write("conftest.py", READS_ITEMS)
    assert accepted.evaluate("--mothman-gate=exact", "-n", workers).status == 0
    accepted.write("conftest.py", SKIPS_ALL)
    skipped = accepted.evaluate("-n", workers)
    assert (skipped.status, "partial run: 0 of 12" in skipped.text) == (1, True)


def test_a_baseline_in_conflict_gets_a_way_out_that_works(accepted):
    (path,) = accepted.files("baselines")
    path.write_text(f"<<<<<<< HEAD\n{path.read_text()}=======\n>>>>>>> other\n")
    refused = accepted.evaluate()
    assert refused.status == 4
    assert "git checkout --theirs baselines/quiz/scripted/mine.ambr" in refused.text
    assert "--snapshot-update" in refused.text
    assert accepted.evaluate("--snapshot-update").status == accepted.evaluate().status == 0


def test_lfs_pointers_get_the_way_out_once_and_are_not_paid_for_again(accepted):
    for path in accepted.files("cassettes"):
        path.write_text(POINTER)
    outcome = accepted.record()
    assert (outcome.status, outcome.text.count("git lfs pull")) == (1, 1)
    assert len(accepted.server.bodies) == 12
    accepted.write("cases/quiz.yaml", POINTER)
    assert "cases/quiz.yaml is only a Git LFS pointer" in accepted.evaluate().text


@pytest.mark.parametrize("obstacle", ["file", "link to nowhere"])
def test_no_call_is_paid_for_where_its_cassette_cannot_be_written(project, obstacle):
    path = project.write("cassettes/scripted", "In the way.")
    if obstacle != "file":
        path.unlink()
        path.symlink_to("unmounted")
    outcome = project.record()
    assert (outcome.status, project.server.bodies) == (4, [])
    assert "cassettes/scripted is not a writable folder" in outcome.text


def test_a_repeated_flag_is_named_with_the_value_that_counts(accepted):
    said = "model is repeated but takes one value, so only the last, scripted, counts."
    twice = "--mothman-model=other", "--mothman-model", "scripted"
    assert said in accepted.evaluate(*twice).stdout
    assert said in accepted.evaluate(*twice, "--mothman-dry-run").stdout
    assert said in accepted.mothman("analyze", "mine", "--model=a", "--model=scripted").stderr

    urls = (f"--mothman-base-url=http://me:hunter{n}@a.invalid" for n in (1, 2))
    outcome = accepted.evaluate(*urls, "--mothman-max-drop=1", "--mothman-max-drop=cr:2")
    assert (outcome.text.count("is repeated"), "hunter" in outcome.text) == (1, False)


def test_an_official_sets_cassettes_stay_out_of_git(project, reference):
    project.mothman("data", "import", reference / "BTDATA.zip")
    official = "--mothman-cases=sp-test", "--mothman-sample=2"
    project.git("init")
    project.commit("Start")
    project.record(*official)
    assert (len(project.server.bodies), project.git("status", "--porcelain")) == (6, "")

    # Where the first release put them, they are still found.
    (project.folder / "cases/official/cassettes").rename(project.folder / "cassettes")
    assert project.evaluate(*official).status == 0


@pytest.mark.parametrize("workers", ["0", "1"])
def test_a_missing_reply_does_not_hide_a_crash_in_the_projects_own_hook(project, workers):
    hook = "def pytest_runtest_setup(item):\n    assert '[Q1]' not in item.name, 'no database'"
    project.write("conftest.py", f"import pytest\n@pytest.hookimpl(tryfirst=True)\n{hook}")
    outcome = project.evaluate("-n", workers)
    assert (outcome.status, "no database" in outcome.text) == (1, True)
    assert "its test crashed (Q1)" in outcome.text
