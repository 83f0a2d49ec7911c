import json
import pickle
import threading
from dataclasses import replace

import numpy
import pytest

import mothman_eval as mothman
from support.people import csv_text
from support.project import IDS, answering, case
from support.runs import CHOICES, RIGHT, WRONG

CASES = "quiz"


@pytest.fixture(autouse=True)
def inside_the_project(project, monkeypatch):
    project.write("cases/quiz.yaml", {"format": 1, "cases": list(map(case, IDS))})
    monkeypatch.chdir(project.folder)


def model(replies):
    return lambda messages: answering(replies)({"messages": messages})


def run_of(replies, **options):
    return mothman.evaluate(CASES, "mine", model(replies), **options)


def test_every_public_name_exists_and_has_a_manual():
    assert all(getattr(mothman, name).__doc__ for name in mothman.__all__)
    assert set(mothman.__all__) < set(dir(mothman))
    assert not hasattr(mothman, "Evaluation")


@pytest.mark.parametrize("options", [{}, {"repeats": 2, "shuffle": 3}])
def test_a_callable_gets_the_servers_messages_and_gives_pytests_run(project, options):
    project.server.script, asked = answering({"Q1": WRONG, "Q2_CR": "Hm."}), []
    flags = (f"--mothman-{name}={value}" for name, value in options.items())
    project.record("--mothman-save=run.json", "--mothman-concurrency=1", *flags)

    def scripted(messages):
        asked.append(messages)
        return project.server.script({"messages": messages})

    run = mothman.evaluate(mothman.load_cases(), "mine", scripted, **options)
    assert asked == [body["messages"] for body in project.server.bodies]
    for same in (mothman.load_run("run.json"), mothman.load_run("mine", **options)):
        assert (run.metrics, run.results) == (same.metrics, same.results)
        assert same.to_dict() == project.read_json("run.json")


@pytest.mark.filterwarnings("ignore:With no survey")
def test_a_replay_takes_loaded_values_and_the_projects_settings_as_evaluate_does(project):
    project.write("pyproject.toml", project.read_text("pyproject.toml") + "repeats=2\nshuffle=3\n")
    project.write("cases/other.yaml", {"format": 1, "cases": [case("Z1"), case("Z2")]})
    project.server.script = answering({"Z1": WRONG})
    project.record("--mothman-cases=other")
    cases, mine = mothman.load_cases("other"), mothman.load_prompt_set("mine")
    run = mothman.evaluate(cases, mine, model({"Z1": WRONG}))
    assert len(run.results) == 4
    for source, its_cases in ((mine, cases), ("mine", cases), (mine, "other")):
        assert mothman.load_run(source, cases=its_cases).results == run.results
    assert (
        mothman.audit("other", "mine")
        == mothman.audit(cases, ["mine"])
        == mothman.audit(cases, run)
    )


def test_saving_replaces_a_run_and_nothing_else(project):
    before = project.files("cases")
    with pytest.raises(mothman.MothmanError, match="is no saved run"):
        run_of({}).save("cases/quiz.yaml")
    assert project.files("cases") == before
    for name in ("first", "second"):
        run_of({}, name=name).save("run.json")
    assert mothman.load_run("run.json").name == "second"


def test_a_comparison_has_the_command_lines_figures(project):
    before, after = run_of({"Q1": WRONG}, name="a"), run_of({"Q2": WRONG, "Q3": "Hm."}, name="b")
    before.save("a.json")
    after.save(project.folder / "b.json")
    change = mothman.compare(before, "b.json")
    assert (change.verdict, change.fixed, change.broke) == ("too few groups", ["Q1"], ["Q2", "Q3"])
    assert (change.metrics["base"].diff, change.complete) == (-25, True)
    assert project.mothman("compare", "a.json", "b.json").stdout.startswith(f"{change}\n")
    printed = json.loads(project.mothman("compare", "a.json", "b.json", "--json").stdout)
    assert json.loads(json.dumps(change.to_dict())) | {"gate": None} == printed


def test_the_gate_is_an_assertion():
    change = mothman.compare(run_of({}), run_of({"Q1_CR": WRONG}))
    with pytest.raises(AssertionError, match=r"(?s)CR fell by 25.0 points.*Broke, now wrong"):
        change.assert_no_regression()
    change.assert_no_regression(max_drop=25)
    with pytest.raises(AssertionError, match=r"CR is 75\.0, under the floor of 80"):
        change.assert_no_regression(max_drop=25, fail_under={"cr": numpy.int64(80)})
    with pytest.raises(mothman.MothmanError, match=r"for gate: .*Did you mean significant"):
        change.assert_no_regression("signifcant")


@pytest.mark.parametrize("fault", [OSError("sk-secret"), None, {"content": RIGHT}])
def test_a_failed_call_is_never_a_wrong_answer_and_loses_no_reply(fault):
    def flaky(messages):
        if "Q1_SR?" not in messages[-1]["content"]:
            return RIGHT
        if isinstance(fault, Exception):
            raise fault
        return fault

    with pytest.raises(mothman.PartialRun, match=r"(?s)11 of 12.*Q1_SR") as caught:
        mothman.evaluate(CASES, "mine", flaky)
    run = pickle.loads(pickle.dumps(caught.value)).run
    assert isinstance(caught.value.__cause__, OSError | TypeError)
    assert [each.status for each in run.results[:3]] == ["correct", "error", "correct"]
    assert "sk-secret" not in json.dumps(run.to_dict()) + str(caught.value)
    assert "(partial)" in repr(run)
    with pytest.raises(AssertionError, match="partial run"):
        mothman.compare(run_of({}), run).assert_no_regression()


def test_a_model_that_always_fails_is_given_up():
    calls = []
    with pytest.raises(mothman.PartialRun, match="0 of 12"):
        mothman.evaluate(CASES, "mine", calls.append)
    assert len(calls) == 8


def test_calls_overlap_only_when_asked():
    barrier, threads = threading.Barrier(4, timeout=30), set()

    def together(messages):
        barrier.wait()
        return RIGHT

    run = mothman.evaluate(CASES, "mine", together, concurrency=4)
    assert [each.id for each in run.results] == IDS
    mothman.evaluate(CASES, "mine", lambda _: threads.add(threading.current_thread()) or RIGHT)
    assert threads == {threading.current_thread()}


def test_rows_and_mappings_are_read_as_files_are():
    cases = mothman.load_cases(CASES)
    rows = [case(each, label=numpy.int64(1), choices=numpy.array(CHOICES)) for each in IDS]
    with pytest.warns(UserWarning, match="no label is 0.*labels_as=1"):
        assert list(mothman.load_cases(rows)) == list(cases)
    assert (
        list(mothman.load_cases(rows, labels_as=0))
        == list(mothman.load_cases(iter(cases)))
        == list(cases)
    )
    bases = mothman.load_cases(each for each in cases if "_" not in each.id)
    assert mothman.evaluate(bases, "mine", model({})).metrics == {"base": 100, "overall": 100}

    mine = mothman.load_prompt_set("mine")
    assert mothman.load_prompt_set({"instruction": mine.instruction}, name="mine") == mine
    lettered = mothman.evaluate(cases, replace(mine, first_label="a"), lambda _: "B")
    assert lettered.metrics["overall"] == 100


def test_replies_are_scored_with_entered_labels():
    replies = dict.fromkeys(IDS, RIGHT) | {"Q1": "Hm.", "Q2": "Hm."}
    run = mothman.score(CASES, replies, entered={"Q1": 1})
    assert [(r.id, r.status, r.entered) for r in run.results if r.reply == "Hm."] == [
        ("Q1", "correct", True),
        ("Q2", "unresolved", False),
    ]
    with pytest.raises(mothman.PartialRun, match="Q3"):
        mothman.score(CASES, replies | {"Q3": None})


def test_people_and_the_audit_have_the_command_lines_figures(project):
    rows = [IDS, *[[CHOICES[0], *[CHOICES[1]] * 11]] * 2, [CHOICES[1]] * 12]
    project.write("answers.csv", csv_text(rows))
    with pytest.warns(UserWarning, match="variant|repeated submission"):
        survey = mothman.score_survey(CASES, "answers.csv")
    printed = json.loads(project.mothman("survey", "score", "answers.csv", "--json").stdout)
    assert survey.metrics["base"] == printed["base"]
    assert survey.metrics["base"]["consensus"] == 75

    (finding,) = mothman.audit(CASES, [run_of({"Q1": "The answer is 0"}), survey.run])
    assert (finding.id, round(finding.doubt)) == ("Q1", 83)
    assert "agree on another answer" in finding.reasons[0]


def test_a_leak_is_a_warning_at_the_users_own_line():
    with pytest.warns(UserWarning, match="leaks 1 test question") as caught:
        mothman.evaluate(CASES, mothman.load_prompt_set({"examples": [case("Q1")]}), model({}))
    assert caught[0].filename == __file__


def made_of(*labels):
    return mothman.CaseSet("made", tuple(mothman.Case("Q", "?", ("a", "b"), n) for n in labels))


async def later(messages):
    return RIGHT


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mothman.load_cases("quizz"), "Did you mean quiz"),
        (lambda: mothman.load_cases([]), "no cases"),
        (
            lambda: mothman.load_cases([case("Q1", label=9)]),
            r"case 1 \(Q1\): label 9 is out of range",
        ),
        (lambda: mothman.load_cases([case("Q1", question=object())]), "no text, number"),
        (lambda: mothman.load_prompt_set({"sytem": "x"}), "Did you mean system"),
        (lambda: mothman.evaluate(made_of(), "mine", str), "no cases"),
        (lambda: mothman.evaluate(made_of(9), "mine", str), "out of range"),
        (lambda: mothman.evaluate(made_of(0, 1), "mine", str), "Rename one"),
        (lambda: mothman.score(CASES, [RIGHT]), "a mapping from"),
        (lambda: mothman.load_run("mine"), "has no replies"),
        (lambda: mothman.evaluate(CASES, "mine", 4), "plain function"),
        (lambda: mothman.evaluate(CASES, "mine", later), "plain function"),
        (lambda: run_of({}, repeats=0), "Bad value for repeats"),
        (lambda: mothman.score(CASES, {"Q9": RIGHT}), "not among the cases"),
        (lambda: mothman.score(CASES, {"Q1": RIGHT}, first_label=2), "first_label is 2"),
        (lambda: mothman.score(CASES, {"Q1": RIGHT}, entered={"Q1": 7}), "not the index"),
        (lambda: mothman.score(CASES, {"Q1": RIGHT}, entered={"Q2": 1}), "no reply to Q2"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(mothman.MothmanError, match=message):
        call()
