import json

import pytest

from mothman_eval.datasets import load_cases
from mothman_eval.datasets.case import Case
from mothman_eval.errors import MothmanError

GOOD = "- id: Q1\n  question: Why?\n  choices: [Yes, No]\n  label: 1\n"
EXPECTED = (Case("Q1", "Why?", ("Yes", "No"), 1),)


@pytest.fixture
def load(tmp_path):
    def write_and_load(content, name="quiz.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_cases(tmp_path / name).cases

    return write_and_load


@pytest.mark.parametrize(
    "content",
    [
        GOOD,
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n"),
        GOOD.replace("question", "Question"),
        GOOD.replace("label: 1", "label: 1.0"),
        GOOD.replace("Why?", '"\\n Why?\u00a0 "'),
        GOOD.replace("label: 1", "label: b"),
        GOOD.replace("label: 1", "answer: no."),
        GOOD.replace("[Yes, No]", "{B: No, A: Yes}"),
        GOOD.replace("label: 1", "<<: {label: 1, id: other}"),
        GOOD.replace("\n", " # a comment\n"),
        GOOD.replace("label: 1", "<<: [&a {label: 1}, &b {label: 0, id: other}, *a, *b]"),
        GOOD.replace("[Yes, No]", "&x [Yes, No]\n  <<: &x {}"),
        GOOD.replace("label: 1", "answer: b #the second"),
        "Q1: {question: 'Why?', choices: [Yes, No], label: 1}",
        "{id: {7: Q1}, question: {7: 'Why?'}, choices: {7: [Yes, No]}, label: {7: 1}}",
        GOOD.replace("[Yes, No]", "{text: [Yes, No], label: [1, 2]}").replace("l: 1", "l: 2"),
        f"```yaml\n{GOOD}```\n",
        f"---\n{GOOD}---\n",
        f"format: 1\ncases:\n{GOOD}",
    ],
)
def test_ordinary_forms_of_a_file_read_the_same(load, content):
    assert load(content) == EXPECTED


def test_a_comment_may_follow_the_answer_a(load):
    assert load(GOOD.replace("label: 1", "answer: a # comment"))[0].label == 0


def test_the_official_shape_reads_without_making_tags_of_its_choices(load):
    row = {"id": "Q1", "question": "Why?\n", "choice_list": [" Yes", "No"], "label": 1}
    row |= {"answer": "No", "distrator1": "Yes", "choice_order": [1, 0]}
    assert load(json.dumps([row]), "quiz.json") == EXPECTED


def test_bare_choices_stay_as_typed(load):
    (case,) = load(GOOD.replace("Yes, No", "No, 1.10, 007, null"))
    assert case.choices == ("No", "1.10", "007", "null")


def test_other_keys_are_tags(load):
    (case,) = load(GOOD + "  topic: sky\n  tags: {level: 2}\n")
    assert case.tags == {"topic": "sky", "level": "2"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "there are no cases"),
        (GOOD + GOOD.replace("Q1", "q1"), "line 5: duplicate id q1, first used at line 1"),
        (GOOD.replace("label: 1", "label: 2"), r"line 1 \(Q1\): label 2 is out of range.*0 to 1"),
        (GOOD.replace("label: 1", "label: -1"), "label -1 is out of range"),
        (GOOD.replace("label: 1", "label: C"), "label C is out of range.*A to B"),
        (GOOD.replace("label: 1", "label: Maybe"), "label Maybe does not name exactly one"),
        (GOOD + GOOD.replace("Q1", "Q2").replace("label: 1", "label:"), r"\(Q2\): label is empty"),
        (GOOD + GOOD.replace("id: Q1", "id:"), "line 5: id is empty"),
        (GOOD.replace("label", "lable"), "label is missing. Is lable a misspelling"),
        (GOOD.replace("  question: Why?\n", ""), "no column is called question"),
        (GOOD.replace("Yes, No", "Yes"), "2 to 26"),
        (GOOD.replace("Yes, No", ", ".join("x" * 27)), "2 to 26"),
        (GOOD.replace("Yes, No", "Yes, ''"), "choice 1 is empty"),
        (GOOD.replace("Yes, No", "Yes, No: never"), "choice 1 must be text"),
        (GOOD.replace("Why?", "Riddle: why?"), "line 2: this is not valid YAML"),
        (GOOD + "  label: 0\n", "line 5: the key label is given twice"),
        (f"{GOOD}---\n{GOOD}", "line 6: a second document"),
        (f"<<<<<<< HEAD\n{GOOD}", "line 1: a merge conflict"),
        (f"format: 2\ncases:\n{GOOD}", "Upgrade mothman-eval"),
        (GOOD.replace("Why?", "\u00e9").encode() + b"# \xe9", "line 5: this is not text in one"),
        (GOOD.encode("utf-8-sig") + b"# caf\xe9", "line 5: this is not text in one"),
        (GOOD.replace("Why?", "Who is the #1 seed?"), "line 2: YAML takes # and all"),
        (GOOD.replace("Why?", "Is #love a tag?"), "line 2: YAML takes # and all"),
        (GOOD.replace("Why?", "A #2 pencil?"), "line 2: YAML takes # and all"),
        (GOOD.replace("Why?", "What is the # of it?"), "line 2: YAML takes # and all"),
        (GOOD.replace("Why?", "!important means?"), "line 2: YAML takes !important as a tag"),
        (GOOD.replace("Why?", "&amp means?"), "line 2: YAML takes &amp as an anchor"),
        (GOOD.replace("Yes, No", "10, 1,000"), "line 3: YAML takes the comma in a number"),
        (GOOD.encode("utf-16-le"), "without a byte-order mark"),
        (GOOD.replace("question: ", "question:\u00a0"), "Line 2 has a no-break space"),
        ("[" * 40 + "]" * 40, "nested more than 32 deep"),
        pytest.param("- " * 200_000, "nested more than 32 deep", id="deeper than the C stack"),
        ("- &row {id: *row}", r"\*row is not defined above"),
    ],
)
def test_a_faulty_file_is_named_with_the_place_and_the_cause(load, content, message):
    with pytest.raises(MothmanError, match=f"quiz.yaml.*{message}"):
        load(content)
