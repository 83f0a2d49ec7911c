"""The scorers, beside the verdicts that the publishers of three data sets give."""

import csv
import json

import pytest


def score(project, path, scorer, column, *flags):
    arguments = f"--cases={path}", f"--scorer={scorer}", f"--reply-column={column}", *flags
    return json.loads(project.mothman("score", path, *arguments, "--json").stdout)


def rights(run):
    return [each["status"] == "correct" for each in run["results"]]


def json_lines(path):
    return list(map(json.loads, path.read_bytes().splitlines()))


@pytest.mark.parametrize(
    ("model", "count"),
    [
        ("6b_finetuning", 59),
        ("6b_verification", 98),
        ("175b_finetuning", 91),
        ("175b_verification", 138),
    ],
)
def test_number_agrees_with_gsm8k_on_every_solution(empty, reference, model, count):
    path = reference / "tasks/gsm8k-solutions.jsonl"
    run = score(empty, path, "number", f"{model}.solution", "--column=expected=ground_truth")
    assert rights(run) == [row[model]["is_correct"] for row in json_lines(path)]
    assert sum(rights(run)) == count


def test_label_agrees_with_turtlebench_and_clusters_by_story(empty, reference):
    path = reference / "tasks/turtle-guesses.csv"
    rows = list(csv.DictReader(path.read_text("utf-8").splitlines(True)))
    counts = {"gpt4o_0shot": 839, "gpt4o_2shot": 894, "qwen_0shot": 955, "qwen_2shot": 1045}
    for column, count in counts.items():
        run = score(empty, path, "label", column, "--column=group=story", f"--save={column}.json")
        # One reply runs on after its verdict. The publisher and we both take its first line.
        assert rights(run) == [row[column].split("\n")[0] == row["label"] for row in rows]
        assert sum(rights(run)) == count
    compared = empty.mothman("compare", "gpt4o_0shot.json", "qwen_2shot.json", "--json")
    assert json.loads(compared.stdout)["metrics"]["overall"]["groups"] == 32


@pytest.mark.parametrize(
    ("scorer", "answers", "agreed", "too_kind"),
    [
        ("text", "fid", 543, 0),
        ("text", "gpt4", 75, 0),
        ("contains", "fid", 552, 0),
        ("contains", "gpt4", 539, 5),
    ],
)
def test_the_agreement_with_people_is_as_the_manual_says(
    empty, reference, scorer, answers, agreed, too_kind
):
    path = reference / "tasks/triviaqa-judged.jsonl"
    ours = rights(score(empty, path, scorer, f"answer_{answers}", "--column=expected=answers"))
    pairs = list(zip(ours, (row[f"judge_{answers}"] for row in json_lines(path)), strict=True))
    assert (sum(a == b for a, b in pairs), pairs.count((True, False))) == (agreed, too_kind)
