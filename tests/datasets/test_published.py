"""The shapes in which people publish questions, from `init` through to a score."""

import json
import re
import shutil
from pathlib import Path

import pytest

from support import REPOSITORY

PUBLISHED = Path(__file__).with_name("published")
METALS = "Choices: A = Oak; B = Granite; C = Copper;"
WOOL = f"{METALS} D = Wool;"
# For each file, what each request must hold, and the reply that is right.
EXPECTED = {
    "ans-columns.jsonl": [("Ben has none.\n\nWho has a cat?\nChoices: A = Ben; B = Ola;", "B")],
    "classify.csv": [("My parcel never came", "delivery"), ("I was billed twice", "billing")],
    "code-indent.jsonl": [("    n += 1\nprint(n)", "A"), ("    n += 1\n    print(n)", "B")],
    "endings.jsonl": [("an egg. She\nChoices: A = paints it.; B = whisks it.;", "B")],
    "headerless.csv": [(f"a metal?\n{WOOL}", "C"), (f"a tree?\n{WOOL}", "A")],
    "mixed-keys.jsonl": [(f"a metal?\n{METALS}", "C"), (f"a stone?\n{METALS}", "B")],
    "option-d.csv": [(f"a metal?\n{WOOL}", "C"), (f"a tree?\n{WOOL}", "A")],
    "own-letters-text-answer.json": [(METALS, "C")],
    "own-letters.jsonl": [(METALS, "C")],
    "passage.jsonl": [("in the blue jar.\n\nWhere is the key?", "B")],
    "premise.jsonl": [("The path was wet.\n\ncause", "A"), ("The kettle boiled.\n\neffect", "B")],
    "right-and-wrong-columns.csv": [("Choices: A = Granite; B = Copper; C = Oak;", "B")],
    "stem.jsonl": [("Question: Which is a metal?\nChoices: A = Oak; B = Copper;", "B")],
    "target-scores.json": [("Question: Which is a metal?\nChoices: A = Oak; B = Copper;", "B")],
    "windows-1250.csv": [("A = \u017caba; B = ko\u0144;", "A")],
    "yes-no.jsonl": [("is copper a metal", "Yes."), ("is oak a metal", "No, it is wood.")],
}
TABLES_PAGE = REPOSITORY / "docs/how-to/tables.md"
SHAPES = re.findall(
    r"^\| ([^|]*) \| `(.*)` \|$",
    TABLES_PAGE.read_text("utf-8").partition("### Shapes")[2].split("\n#")[0],
    re.MULTILINE,
)


def start(project, file, script, *flags):
    """Run init and the command that it ends with. Return what init said, and the saved run."""
    project.server.script = lambda body: script(body["messages"][-1]["content"])
    said = project.mothman("init", f"--cases={file}").stdout
    project.pytest(*said.splitlines()[-1].split()[1:], "--mothman-save=run.json", *flags)
    return said, project.read_json("run.json")


@pytest.mark.parametrize("file", sorted(path.name for path in PUBLISHED.iterdir()))
def test_a_published_file_is_asked_whole_and_scored(empty, file):
    shutil.copy(PUBLISHED / file, empty.folder)

    def script(asked):
        return next((reply for part, reply in EXPECTED[file] if part in asked), "")

    said, run = start(empty, file, script)
    assert [each["status"] for each in run["results"]] == ["correct"] * len(EXPECTED[file])
    first = next(
        b for b in empty.server.bodies if EXPECTED[file][0][0] in b["messages"][-1]["content"]
    )
    for line in first["messages"][-1]["content"].splitlines():
        assert f"  {line}".rstrip() in said.partition("The first request")[2]


@pytest.mark.parametrize("file", ["own-letters.jsonl", "own-letters-text-answer.json"])
def test_choices_with_their_own_letters_can_be_shuffled(empty, file):
    shutil.copy(PUBLISHED / file, empty.folder)
    flags = "--mothman-shuffle=1", "--mothman-repeats=4"
    _, run = start(empty, file, lambda asked: re.search(r"(\w) = Copper;", asked)[1], *flags)
    assert len({each["reply"] for each in run["results"]}) > 1
    assert run["metrics"]["overall"] == 100


@pytest.mark.parametrize(("shape", "example"), SHAPES, ids=[shape for shape, _ in SHAPES])
def test_each_shape_in_the_manual_is_read(empty, shape, example):
    file = "quiz.json" if example.startswith("{") else "quiz.csv"
    empty.write(file, example.replace("\u21b5", "\n"))
    right = stated[1] if (stated := re.search(r": (true|12)$", shape)) else "Rain"
    _, run = start(empty, file, lambda asked: f"The answer is {right}.")
    assert run["metrics"]["overall"] == 100


def test_the_manual_has_its_table_of_shapes():
    assert len(SHAPES) == 18


@pytest.mark.parametrize(
    ("rows", "shown", "remark"),
    [
        (
            [{"passage": "It pours.", "title": "Rain", "question": "Wet?", "answer": True}],
            "Context: It pours.",
            "Not used in the question: title.",
        ),
        (
            [{"premise": "It pours.", "hypothesis": "It is wet.", "label": 0}],
            "hypothesis: It is wet.",
            "The labels are bare numbers",
        ),
        (
            [{"context": {"contexts": ["It pours."], "hint": "yes"}, "text": "Wet?", "label": "y"}],
            "Context: It pours.\n",
            "context=context.contexts",
        ),
        (
            [{"question": f"{n}?", "mc1_targets": {"Rain": 1, "Sand": 0}} for n in range(4)],
            "A = Rain; B = Sand;",
            "The right choice is always the first.",
        ),
        (
            {"task_prefix": "Invert.", "examples": [{"input": "hot", "target": "cold"}]},
            "hot",
            "Not used in the question: task_prefix.",
        ),
        (
            [{"question": "Wet?", "answers": {"text": ["Rain"], "answer_start": [9]}}],
            "which expects Rain",
            "expected=answers.text",
        ),
        (
            [{"question": "Wet?", "answer": {"value": "Rain", "aliases": ["Rain", "Drizzle"]}}],
            "which expects Rain",
            "The scorer is contains",
        ),
        (
            [{"question": "Wet?", "answers": [{"text": t, "correct": t == "Y"} for t in "XY"]}],
            "A = X; B = Y;",
            "the highest score",
        ),
        (
            [{"question": "Wet?", "answer": "T"}, {"question": "Dry?", "answer": "F"}],
            "Wet?",
            "The scorer is label",
        ),
    ],
)
def test_init_shows_the_whole_question_and_says_what_to_look_at(empty, rows, shown, remark):
    empty.write("quiz.json", json.dumps(rows))
    notes, _, request = empty.mothman("init", "--cases=quiz.json").stdout.partition("The first req")
    assert shown in request
    assert remark in notes


def test_init_asks_for_the_choices_where_the_answers_are_letters(empty):
    empty.write("quiz.csv", "Question,First,Second,Answer\nWet?,Sand,Rain,B\nDry?,Sand,Rain,A\n")
    refused = empty.mothman("init", "--cases=quiz.csv")
    assert (refused.status, "--column choices=NAME,NAME" in refused.text) == (2, True)
    fixed = empty.mothman("init", "--cases=quiz.csv", "--column=choices=First,Second")
    assert "A = Sand; B = Rain;" in fixed.text


def test_naming_a_context_changes_no_request_of_an_existing_project(empty):
    shutil.copy(PUBLISHED / "premise.jsonl", empty.folder)
    empty.write("prompt_sets/main.yaml", {})
    stored = "cases = 'premise.jsonl'\nmodel = 'm'\ncolumn = ['context=premise']"
    empty.write("pyproject.toml", f"[tool.mothman]\n{stored}\n")
    shown = empty.mothman("prompts", "show", "main")
    assert "Question: cause\n" in shown.stdout
    assert "does not see the column premise. To change that, set whole-questions" in shown.stderr


def test_a_table_of_labels_needs_no_header(empty):
    rows = ("sport,A late goal,The cup is won", "trade,Dear flour,Bread too", "sport,A draw,Dull")
    empty.write("news.csv", "\n".join(rows))
    said = empty.mothman("init", "--cases=news.csv").stdout
    assert "which expects sport" in said
    assert "  A late goal\n  The cup is won\n" in said


@pytest.mark.parametrize(
    ("file", "loss", "flat"),
    [
        ("code-indent.jsonl", "does not see the line breaks", "range(3): n += 1 print(n)"),
        ("premise.jsonl", "does not see the column premise", "Question: cause\n"),
        ("option-d.csv", "the column Option D is left out", "2 = Copper;\n"),
        ("own-letters.jsonl", "keep their own letters", "0 = (A)Oak;"),
    ],
)
def test_an_existing_project_keeps_its_requests_and_is_told_what_they_lose(empty, file, loss, flat):
    shutil.copy(PUBLISHED / file, empty.folder)
    empty.write("prompt_sets/main.yaml", {})
    empty.write("pyproject.toml", stored := f"[tool.mothman]\ncases = '{file}'\nmodel = 'm'\n")
    said = empty.pytest("--prompt-set=main", "--mothman-record=missing").text
    assert loss in said
    assert "whole-questions = true" in said
    assert any(flat in body["messages"][-1]["content"] for body in empty.server.bodies)
    assert loss in empty.mothman("init").text
    assert empty.read_text("pyproject.toml") == stored

    empty.write("pyproject.toml", f"{stored}whole-questions = false\n")
    replayed = empty.pytest("--prompt-set=main")
    assert (replayed.status, loss in replayed.text) == (0, False)
    assert empty.pytest("--prompt-set=main", "--mothman-whole-questions").status == 1


def test_init_does_not_opt_in_where_replies_were_recorded_with_flags(empty):
    shutil.copy(PUBLISHED / "passage.jsonl", empty.folder)
    empty.write("prompt_sets/main.yaml", {})
    flags = "--mothman-cases=passage.jsonl", "--mothman-model=m", "--mothman-record=missing"
    empty.pytest("--prompt-set=main", *flags, "--snapshot-update")
    empty.mothman("init", "--cases=passage.jsonl", "--model=m")
    assert empty.pytest("--prompt-set=main").status == 0


def test_pruning_keeps_the_cassettes_of_whole_questions(empty):
    shutil.copy(PUBLISHED / "premise.jsonl", empty.folder)
    start(empty, "premise.jsonl", lambda asked: "A")
    assert empty.mothman("cassettes", "prune", "--delete").status == 0
    assert empty.pytest("--prompt-set=main").status == 0
