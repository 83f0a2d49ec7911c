import itertools
import json
import re

import pytest
import yaml

from support.judging import is_judges, last_message
from support.project import case
from support.server import as_json, failure

VARY = "data", "vary", "--concurrency=1"
NAMES = ["Ada", "Bo", "Cy", "Di"]


def name_in(text):
    return next(name for name in NAMES if re.search(rf"\b{name}\b", text))


def good(body):
    """Write a sound variant, and solve each by picking the choice that is about grass or moss."""
    text = last_message(body)
    if text.startswith("Reword"):
        return f"Question: The lawn that {name_in(text)} mows has which colour?"
    if text.startswith("Write a new"):
        asked = f"On a damp stone {name_in(text)} finds a soft cushion. Name its hue."
        return (
            f"**Question:** {asked}\nRight answer: Mossy.\nWrong answer: Pink.\nWrong answer: Grey."
        )
    return "The answer is " + re.search(r"(\w) = (?:Green|Mossy)", text)[1]


@pytest.fixture
def project(project):
    cases = [
        case(name, question=f"What colour is {name}'s grass?", trick="sight") for name in NAMES
    ]
    project.write("cases/quiz.yaml", cases)
    project.server.script = good
    return project


def varied(project, *flags, out="cases/more.yaml"):
    outcome = project.mothman(*VARY, f"--out={out}", "--json", *flags)
    assert outcome.stdout, outcome.text
    return json.loads(outcome.stdout)


def written(project):
    return {
        each["id"]: each for each in yaml.safe_load(project.read_text("cases/more.yaml"))["cases"]
    }


def test_the_file_has_each_question_with_its_variants_marked_as_model_written(project):
    outcome = project.mothman(*VARY, "--out=cases/more.yaml", "--writer-model=author")
    assert (
        outcome.row("SR (reworded)")
        == outcome.row("CR (new setting)")
        == ["4", "0", "0", "0", "0", "4"]
    )
    assert "favours questions which this model can solve" in outcome.text
    found = written(project)
    assert list(found)[:3] == ["Ada", "Ada_SR", "Ada_CR"]
    assert found["Ada"] == case("Ada", question="What colour is Ada's grass?", trick="sight")
    for case_id, right in (("Bo_SR", "Green."), ("Bo_CR", "Mossy.")):
        each = found[case_id]
        assert (each["variant_of"], each["written_by_model"], each["trick"]) == (
            "Bo",
            "author",
            "sight",
        )
        assert (each["choices"][each["label"]], each["choices"][-1]) == (right, "None of above.")
    assert len({each["label"] for each in found.values()}) > 1
    solving = [body for body in project.server.bodies if body["model"] == "scripted"]
    assert len(solving) == 8
    assert not any("grass" in json.dumps(body) for body in solving)


@pytest.mark.parametrize("suffix", ["yaml", "json", "jsonl", "csv"])
def test_the_file_goes_straight_into_the_gate_a_survey_and_the_audit(project, suffix):
    assert varied(project, out=f"cases/more.{suffix}")["kept"] == 8
    outcome = project.record("--mothman-cases=more", "--snapshot-update")
    assert (outcome.status, outcome.row("mine")[:6]) == (0, ["100.0"] * 6)
    for command in ("survey create --cases=more", "audit mine --cases=more", "data check more"):
        outcome = project.mothman(*command.split())
        assert outcome.status == 0, outcome.text


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("Question: What colour is Ada's grass now?", "near-copy"),
        ("Question: What colour is Bo's grass?", "near-copy"),
        ("Question: The green lawn that Ada mows has which colour?", "leaked answer"),
        ("I cannot help with that.\nSorry.", "unreadable"),
        ("Question: One?\nQuestion: Or two?", "unreadable"),
        ("Question: ...", "unreadable"),
        (
            as_json(
                {"choices": [{"message": {"content": "Question: The"}, "finish_reason": "length"}]}
            ),
            "unreadable",
        ),
        ("Question: Tell the shade of a meadow.", "not solved"),
    ],
)
def test_a_faulty_variant_is_dropped_and_counted(project, reply, fault):
    def script(body):
        text = last_message(body)
        if "meadow" in text:
            return "The answer is D"
        return reply if text.startswith("Reword") and "Ada" in text else good(body)

    project.server.script = script
    found = varied(project)
    assert (found["written"], found["kept"], found["dropped"][fault]) == (8, 7, 1)
    assert "Ada_SR" not in written(project)


def test_where_the_answer_is_none_of_above_the_new_right_answer_is_no_choice(project):
    choices = ["Red.", "Blue.", "None of above."]
    project.write(
        "cases/quiz.yaml", [case("Ada", question="Ada's grass?", choices=choices, label=2)]
    )
    project.server.script = lambda b: (
        "The answer is C" if "Choices:" in last_message(b) else good(b)
    )
    varied(project)
    each = written(project)["Ada_CR"]
    assert (sorted(each["choices"]), each["label"]) == (["Grey.", "None of above.", "Pink."], 2)


def test_a_budget_covers_whole_questions_and_a_larger_one_pays_only_for_the_rest(project):
    found = varied(project, "--budget=11", out="few.yaml")
    assert (found["written"], found["past_budget"], len(project.server.bodies)) == (4, 4, 8)
    assert (varied(project)["kept"], len(project.server.bodies)) == (8, 16)
    count = len(project.cassettes())
    project.mothman("cassettes", "prune", "--delete")
    assert len(project.cassettes()) == count


def test_a_run_that_stops_writes_no_file_and_resumes(project):
    calls = itertools.count()
    project.server.script = lambda body: failure(400, "No") if next(calls) == 10 else good(body)
    outcome = project.mothman(*VARY, "--out=cases/more.yaml")
    assert (outcome.status, (project.folder / "cases/more.yaml").exists()) == (1, False)
    assert (varied(project)["kept"], len(project.server.bodies)) == (8, 17)


def test_a_file_that_has_variants_gets_only_those_that_it_lacks(project):
    varied(project, "--budget=8", out="cases/few.yaml")
    assert varied(project, "--cases=few")["written"] == 4
    assert len(written(project)) == 12


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--out=cases/quiz.yaml", "exists, and is never overwritten"),
        ("--out=more.txt", "must end in one of"),
        ("--budget=1", "the budget is too small"),
        ("--cases=sample", "each question has its variants"),
        ("--cases=bare.yaml", "lacks expected answers"),
    ],
)
def test_it_refuses_before_any_call(project, flag, message):
    project.write("bare.yaml", [{"question": "Q?", "choices": ["A", "B"]}])
    outcome = project.mothman(*VARY, "--out=more.yaml", flag)
    assert (outcome.status, message in outcome.text, project.server.bodies) == (2, True, [])


def test_with_nothing_kept_there_is_no_file(project):
    project.server.script = lambda body: "No.\nNo."
    assert (varied(project)["out"], list(project.folder.glob("cases/more*"))) == (None, [])


def test_a_sheet_with_columns_of_its_own_keeps_them(project):
    rows = (f"{name},What colour is {name}'s grass?,Red.,Green.,Blue.,B\n" for name in NAMES)
    project.write("cases/sheet.csv", "key,ask,x,y,z,gold\n" + "".join(rows))
    columns = 'column = {id = "key", question = "ask", choices = "x,y,z", expected = "gold"}'
    project.write(
        "pyproject.toml", f'[tool.mothman]\ncases = "sheet"\nlabels-as = "A"\n{columns}\n'
    )
    assert varied(project, out="cases/more.csv")["kept"] == 8
    assert project.read_text("cases/more.csv").startswith("key,ask,x,y,z,gold,variant_of")
    assert project.record("--mothman-cases=more").row("mine")[:6] == ["100.0"] * 6


def routing(body):
    text = last_message(body)
    if text.startswith(("Reword", "Write a new")):
        what = "I paid twice" if "charged" in text else "my parcel is lost"
        start = "Hello" if text.startswith("Reword") else "Since Monday or so, sadly"
        return f"Text: {start}, {what}"
    return "billing" if re.search("charged|paid", text) else "shipping"


@pytest.mark.parametrize("suffix", ["yaml", "csv"])
def test_any_table_gets_the_six_metrics_and_its_own_questions_keep_their_cassettes(project, suffix):
    project.write(
        "cases/quiz.csv", "Note,label\nYou charged me again,billing\nNothing came,shipping\n"
    )
    (project.folder / "cases/quiz.yaml").unlink()
    project.write("pyproject.toml", project.read_text("pyproject.toml") + 'scorer = "label"\n')
    project.server.script = routing
    project.record()
    assert varied(project, out=f"cases/more.{suffix}")["kept"] == 4
    project.server.bodies = []
    outcome = project.record("--mothman-cases=more", "--snapshot-update", "--mothman-save=run.json")
    assert (outcome.row("mine")[:7], len(project.server.bodies)) == (["100.0"] * 7, 4)
    assert not any("scripted" in last_message(body) for body in project.server.bodies)
    assert project.evaluate("--mothman-cases=more", "--mothman-gate=exact").status == 0
    assert project.mothman("report", "run.json").row("mine")[:7] == ["100.0"] * 7


@pytest.mark.parametrize(("scorer", "calls"), [("number", 4), ("judge", 6)])
def test_a_new_setting_gets_a_new_answer(project, scorer, calls):
    def script(body):
        text = last_message(body)
        if text.startswith("Reword"):
            return "Take five away from three: what remains?"
        if text.startswith("Write a new"):
            return (
                "Question: It is one degree, and cools by eight. How warm is it?\nRight answer: -7"
            )
        return "yes" if is_judges(body) else f"The answer is {-7 if 'degree' in text else -2}"

    project.write("sums.jsonl", '{"id": "S", "item": {"q": "What is 3 minus 5?"}, "answer": -2}\n')
    project.server.script = script
    varied(
        project,
        "--cases=sums.jsonl",
        f"--scorer={scorer}",
        "--column=question=item.q",
        out="o.jsonl",
    )
    last = json.loads(project.read_text("o.jsonl").splitlines()[-1])
    assert (last["id"], str(last["answer"]), last["item"]["q"][:9]) == ("S_CR", "-7", "It is one")
    project.mothman("cassettes", "prune", "--delete")
    assert len(project.server.bodies) == len(project.cassettes()) == calls


def test_a_question_with_a_context_is_only_reworded(project):
    project.write("cases/quiz.yaml", [case("Ada", question="Ada's grass?", context="It rained.")])
    assert varied(project, "--whole-questions")["written"] == 1
    assert written(project)["Ada_SR"]["context"] == "It rained."


def test_the_writers_own_remarks_are_no_part_of_a_question(project):
    project.server.script = lambda body: f"{good(body)}\n\nHope that helps!"
    assert varied(project)["kept"] == 8
    assert "Hope" not in project.read_text("cases/more.yaml")
