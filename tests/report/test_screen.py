"""The terminal answers first, fits a screen, and uses no word that the data has no use for."""

import json
import re
import shlex
import shutil

import pytest
import wcwidth

from support import JARGON, REPOSITORY
from support.people import csv_text
from support.server import Response, asked

LONG_CLASS = "card_payment_not_recognised_by_the_customer_or_the_merchant"


def assert_fits(text):
    lines = text.splitlines()
    assert len(lines) <= 50, text
    assert max(map(wcwidth.width, lines)) <= 100, text


def summary(outcome):
    return outcome.stdout.partition("= mothman =")[2].partition("\n")[2]


def suggested(outcome, purpose):
    return re.search(rf"{purpose}.*?:\s+(\S.*)", outcome.stdout)[1]


@pytest.mark.parametrize(
    "runs", ["naive-mix new-mix", "new-mix zero-shot", "zero-shot open-ended"], ids=str
)
def test_a_comparison_of_the_sample_fits_and_verbose_has_every_flip(empty, runs):
    brief, whole = (empty.mothman("compare", *runs.split(), *flags) for flags in ([], ["-v"]))
    assert_fits(brief.stdout)
    assert brief.stdout.startswith(runs.replace(" ", " -> ") + ": ")
    flips = sum(map(int, re.findall(r"^[BFA].* \((\d+)\):", brief.stdout, re.MULTILINE)))
    assert 1 <= brief.stdout.count("    before: ") < whole.stdout.count("    before: ") == flips
    empty.shell(suggested(brief, "To read every flip"))
    assert empty.read_text("report.html")


def test_the_commonest_mistake_is_named_and_quoted_first(empty):
    broke = empty.mothman("compare", "naive-mix", "new-mix").stdout.partition("Broke, now")[2]
    assert "In 12 of them, the answer is now: None of above." in broke
    first, second, *_ = re.findall(r"after: +answered \d \((.*?)\)", broke)
    assert first == "None of above." != second


@pytest.fixture
def quiz(project):
    """A plain sheet, accepted with one answer in five wrong, and then asked with a worse prompt."""
    rows = [[f"T{n}", f"Is {n} large?", "Yes", "No", "B", f"topic {n % 3}"] for n in range(60)]
    header = ["id", "Question", "A", "B", "Answer", "Topic"]
    project.write("cases/plain.csv", csv_text([header, *rows]))
    project.write("pyproject.toml", '[tool.mothman]\ncases = "plain"\nmodel = "scripted"\n')

    def wrong_in(every):
        number = re.compile(r"Is (\d+)")
        return lambda body: f"The answer is {int(int(number.search(asked(body))[1]) % every > 0)}"

    project.server.script = wrong_in(5)
    project.record("--snapshot-update", "--mothman-save=old.json")
    project.change_prompt()
    project.server.script = wrong_in(2)
    return project


def test_a_failed_gate_starts_with_its_verdict_and_ends_with_commands_that_work(quiz):
    failed = quiz.record("-q", "--mothman-ci")
    assert summary(failed).startswith("mine: gate failed: Overall fell by 30.0 points")
    assert_fits(failed.stdout)
    page, keep = (suggested(failed, each) for each in ("To read every flip", "To keep this change"))
    assert "record" not in page + keep
    assert quiz.pytest(*shlex.split(page)[1:]).status == 1
    assert "gate failed" in quiz.read_text("report.html")
    assert quiz.pytest(*shlex.split(keep)[1:]).status == 0
    passed = quiz.evaluate("--mothman-ci", "--mothman-slice=Topic")
    assert "By Topic" in quiz.shell(suggested(passed, "To see where it fails")).stdout


def test_a_run_under_its_floor_is_not_offered_for_keeping(quiz):
    failed = quiz.record("--mothman-fail-under=70")
    assert (failed.status, "To keep" in failed.stdout) == (1, False)


def test_a_plain_sheet_meets_no_word_of_the_puzzles(quiz):
    printed = [summary(quiz.record("--mothman-markdown=r.md", "--mothman-latex=r.tex"))]
    for command in (
        "compare old.json mine",
        "analyze mine -v",
        "report old.json mine",
        "audit mine",
    ):
        printed.append(quiz.mothman(*command.split()).text)
    for text in (*printed, quiz.read_text("r.md"), quiz.read_text("r.tex")):
        assert text
        assert not JARGON.search(text), text


def test_a_few_plain_questions_are_not_called_groups(quiz):
    quiz.write("cases/plain.csv", "\n".join(quiz.read_text("cases/plain.csv").splitlines()[:6]))
    quiz.record("--snapshot-update")
    quiz.write("prompt_sets/mine.yaml", {"instruction": "Guess."})
    quiz.server.script = lambda body: "The answer is 0"
    said = summary(quiz.record())
    assert "too few questions to tell" in said
    assert "group" not in said


@pytest.mark.parametrize("word", ["refund please ", "返金をお願いします。"], ids=["latin", "wide"])
def test_many_long_classes_and_long_texts_still_fit(empty, word):
    labels = [f"{LONG_CLASS}_{n}" for n in range(12)]
    rows = [[f"ticket-{n:04}", f"{n} {word * 30}", labels[n % 12], f"c{n % 7}"] for n in range(360)]
    empty.write("t.csv", csv_text([["id", "text", "label", "channel"], *rows]))
    for name, is_wrong in (("a", lambda n: n % 31 == 0), ("b", lambda n: n % 12 < 6)):
        replies = [[row[0], labels[(n + is_wrong(n)) % 12]] for n, row in enumerate(rows)]
        replies[ord(name)][1] = word * 40
        empty.write(f"{name}.csv", csv_text([["id", "reply"], *replies]))
        flags = ["--cases=t.csv", "--scorer=label", "--slice=channel", f"--save={name}.json"]
        empty.mothman("score", f"{name}.csv", *flags)
    outcome = empty.mothman("compare", "a.json", "b.json", "--gate=significant")
    assert outcome.stdout.startswith("b: gate failed")
    assert "    before: " in outcome.stdout
    assert_fits(outcome.stdout)
    assert max(map(wcwidth.width, empty.mothman("analyze", "b.json").stdout.splitlines())) <= 100


def test_a_classifiers_analysis_starts_from_classes_and_confusions(empty):
    shutil.copytree(REPOSITORY / "examples/tickets", empty.folder, dirs_exist_ok=True)
    said = empty.mothman("analyze", "app").stdout
    assert_fits(said)
    titles = [section.split()[0] for section in said.split("\n\n")]
    assert titles[:4] == ["app:", "Class", "Expected", "By"]
    assert "billing taken for account (6): T-16" in said
    assert not JARGON.search(said)


def test_a_weak_spot_that_is_only_noise_is_not_listed(empty):
    said = empty.mothman("analyze", "new-mix").stdout
    assert "No kind of question fails more than the rest" in said
    assert "has the word" not in said + empty.mothman("analyze", "new-mix", "-v").stdout


PANTRY = """
from openai import OpenAI
def aisle_for(item):
    turns = [{"role": "user", "content": item}]
    return OpenAI().chat.completions.create(model="m", messages=turns).choices[0].message.content
"""


@pytest.fixture
def pantry(empty):
    """An app, and a sheet with no ids, no usual names and a column of notes."""
    rows = [[f"fruit {n}", ("dairy", "produce")[n % 2], "check" * (n == 3)] for n in range(8)]
    empty.write("food.csv", csv_text([["item", "correct_aisle", "notes"], *rows]))
    empty.write("pantry.py", PANTRY)
    empty.server.script = lambda body: "produce"
    said = empty.mothman("init", "--cases=food.csv", "--call=pantry:aisle_for").text
    assert "question=item and" in said
    empty.pytest("--prompt-set=main", "--mothman-record=missing", "--snapshot-update")
    return empty


def test_a_column_that_the_app_does_not_take_is_no_part_of_the_question(pantry):
    pantry.write("food.csv", pantry.read_text("food.csv").replace("check", "checked"))
    assert pantry.pytest("--prompt-set=all", "--mothman-ci").status == 0


def test_rows_with_no_ids_are_named_by_their_text_and_the_advice_suits_an_app(pantry):
    choice = {
        "message": {
            "role": "assistant",
            "content": "Let me think about which aisle would be the best one for",
        },
        "finish_reason": "length",
    }
    cut_off = Response(200, json.dumps({"choices": [choice]}).encode())
    pantry.server.script = lambda body: "produce" if "7" in str(body) else cut_off
    outcome = pantry.pytest("--prompt-set=main", "--mothman-record=all", "--snapshot-update")
    assert 'counted as wrong: "fruit 0", "fruit 1"' in outcome.text
    assert "in 7 of those, a token limit ended the model's reply" in outcome.text
    assert "ask for one of them alone" in outcome.text


def test_a_command_for_reading_the_flips_accepts_nothing(quiz):
    flags = ["--mothman-compare=old.json", "--snapshot-update", "--mothman-max-calls", "99"]
    command = suggested(quiz.record(*flags), "To read every flip")
    assert command.endswith(
        "--prompt-set=mine --mothman-compare=old.json --mothman-html=report.html"
    )
