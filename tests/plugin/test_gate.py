import pytest

from support.project import answering
from support.runs import WRONG

CRASH = "import os\ndef pytest_runtest_call(item):\n    if 'Q2_SR' in item.name: os._exit(1)"
FLIPS = """
Broke, now wrong (1):
  Q1_CR: Q1_CR?
    before: answered 1, rightly. Reply: The answer is 1
    after:  answered 2 (Blue.), expected 1 (Green.). Reply: The answer is 2

Broke, now unreadable (1):
  Q2_CR: Q2_CR?
    before: answered 1, rightly. Reply: The answer is 1
    after:  unresolved (no verdict), expected 1 (Green.). Reply: Hard to say.

Fixed (1):
  Q4: Q4?
    before: answered 2 (Blue.), expected 1 (Green.). Reply: The answer is 2
    after:  answered 1, rightly. Reply: The answer is 1
"""


@pytest.fixture
def accepted(project):
    project.server.script = answering({"Q4": WRONG})
    assert project.record("--snapshot-update").status == 0
    return project


@pytest.fixture
def regressed(accepted):
    """One answer is fixed and two broke: Base rises, CR falls by 50 and Overall by 8.3."""
    accepted.change_prompt()
    accepted.server.script = answering({"Q1_CR": WRONG, "Q2_CR": "Hard to say."})
    accepted.record()
    return accepted


def test_without_a_baseline_the_gate_is_a_skip_unless_a_flag_asks_for_it(project):
    skipped = project.record("--junitxml=junit.xml")
    assert (skipped.status, project.junit()["test_gate"]) == (0, ["skipped"])
    assert "gate skipped: there is no baseline" in skipped.text
    assert project.evaluate("--mothman-gate=drop").status == 1
    assert project.evaluate("--mothman-max-drop=5").status == 1
    assert project.evaluate("--mothman-fail-under=100").status == 0


def test_a_drop_fails_with_each_metric_and_the_questions_that_broke(regressed):
    failed = regressed.evaluate("--junitxml=junit.xml")
    assert (failed.status, regressed.junit()["test_gate"]) == (1, ["failure"])
    assert failed.row("Base")[:3] == ["75.0", "100.0", "+25.0"]
    assert failed.row("CR")[:3] == ["100.0", "50.0", "-50.0"]
    assert failed.row("Overall")[:3] == ["91.7", "83.3", "-8.3"]
    assert "CR fell by 50.0 points" in failed.text
    assert "too few groups to tell whether it is noise" in failed.text
    assert "[-best-]{+likeliest+}" in failed.text
    assert "(1): Q1_CR\n  Q1_CR: Q1_CR?\n    before: answered 1, rightly." in failed.text
    assert "Fixed (1): Q4" in failed.text
    assert FLIPS in regressed.evaluate("-v").text


def test_tolerances_and_floors_decide_the_exit_status(regressed):
    def status(*flags):
        return regressed.evaluate(*(f"--mothman-{flag}" for flag in flags)).status

    assert status("max-drop=25") == 1
    assert status("max-drop=cr:50", "max-drop=25") == 0
    assert status("max-drop=50", "fail-under=83") == 0
    assert status("max-drop=50", "fail-under=cr:51") == 1
    assert status("max-drop=50", "gate=exact") == 1


@pytest.mark.real_processes
def test_two_workers_give_the_same_figures_verdict_and_files(regressed):
    def evaluate(workers):
        outcome = regressed.evaluate("-n", workers, "--mothman-save=run.json")
        summary = outcome.stdout.partition("= mothman =")[2].replace(f" -n {workers}", "")
        summary = summary.splitlines()[1:-1]
        saved = (regressed.folder / "run.json").read_bytes()
        regressed.evaluate("-n", workers, "--snapshot-update", f"--mothman-baselines={workers}")
        return outcome.status, summary, saved, list(regressed.files(workers).values())

    serial = evaluate("0")
    assert all(serial)
    assert evaluate("2") == serial


def test_accepting_one_baseline_leaves_every_other_file_alone(regressed):
    regressed.write("prompt_sets/other.yaml", {"instruction": "Choose."})
    regressed.pytest("--prompt-set=other", "--mothman-record=missing", "--snapshot-update")
    regressed.write("baselines/quiz/scripted/notes.txt", "Keep me.")
    before = regressed.files("baselines")
    assert regressed.evaluate("--snapshot-update").status == 0
    after = regressed.files("baselines")
    assert [path.name for path in before if after.get(path) != before[path]] == ["mine.ambr"]
    assert len(after) == 3
    assert regressed.evaluate("--mothman-gate=exact").status == 0


def test_a_run_under_its_floor_is_not_accepted(regressed):
    before = regressed.files("baselines")
    assert regressed.evaluate("--snapshot-update", "--mothman-fail-under=90").status == 1
    assert regressed.files("baselines") == before


@pytest.mark.parametrize(
    ("fault", "flags"),
    [
        ("", ["-k", "not CR"]),
        ("", ["-k", "not CR", "-n", "2"]),
        ("", ["-k", "gate"]),
        ("", ["-k", "nothing"]),
        ("", ["--deselect", "mothman::mine::test_question[Q1]"]),
        ("lost cassette", []),
        ("lost cassette", ["-x"]),
        ("lost cassette", ["-x", "-n", "2"]),
        ("crash", ["-n", "2"]),
        ("crash", ["-n", "2", "--max-worker-restart=0"]),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else value,
)
def test_a_partial_run_can_neither_pass_nor_become_a_baseline(accepted, fault, flags):
    if fault == "lost cassette":
        accepted.cassettes()[3].unlink()
    if fault == "crash":
        accepted.write("conftest.py", CRASH)
    before = accepted.files("baselines")
    for outcome in (accepted.evaluate(*flags), accepted.evaluate(*flags, "--snapshot-update")):
        assert outcome.status != 0
        assert "mine (partial)" in outcome.text
        assert "gate passed" not in outcome.text
    assert accepted.files("baselines") == before


def test_picking_questions_leaves_the_gate_out_unless_a_flag_asks_for_it(accepted):
    picked = accepted.evaluate("-k", "Q1")
    assert picked.status == 0
    assert "partial run: 3 of 12" in picked.text
    assert "gate not run" in picked.text
    assert accepted.evaluate("-k", "Q1", "--mothman-gate=drop").status == 1


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:200], "is damaged"),
        (lambda text: text.replace("'wrong: 2'", "'correct'"), "is damaged"),
        (lambda text: text.replace("    'format'", "<<<<<<< HEAD\n    'format'"), "merge conflict"),
        (lambda text: text.replace("'format': 1", "'format': 3"), "newer format"),
    ],
)
def test_a_faulty_baseline_is_named_and_never_skipped(accepted, damage, message):
    (path,) = accepted.files("baselines")
    path.write_text(damage(path.read_text()))
    refused = accepted.evaluate()
    assert refused.status == 4
    assert "mine.ambr" in refused.text
    assert message in refused.text
