import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.core import Reply
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.case import FIRST_LABELS, label_text
from mothman_eval.project.external_replies import load_replies
from mothman_eval.scorers.choice import LONGEST_REPLY, claims, read_label, read_reply
from mothman_eval.scorers.choice.mentions import Mentions
from support.seeded import seeded

QUESTION = "Which colour is the grass in spring?"
CHOICES = ["Red.", "Green.", "Blue.", "None of above."]


def rows(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


# All are model-written and model-labelled.
HARD = rows(Path(__file__).with_name("hard-replies.jsonl"))
HARD += rows(Path(__file__).with_name("fault-replies.jsonl"))
BLIND = rows(Path(__file__).with_name("blind-replies.jsonl"))


def read(text, choices=CHOICES, first_label="0", **reply):
    return read_reply(Reply(text, **reply), choices, first_label, QUESTION)


def label_of(row):
    reply = Reply(row["reply"], row.get("finish_reason"))
    return read_reply(reply, row["choices"], row["first_label"], row["question"]).label


@pytest.mark.parametrize("hard", HARD, ids=lambda hard: hard["id"])
def test_hard_replies_give_their_own_verdict_or_none(hard):
    assert label_of(hard) == hard["expected"]


def test_blind_replies_are_read_rightly_but_for_the_known_misses():
    """A row with `reader_gives` is one that the reader is known to miss."""
    found = {row["id"]: label_of(row) for row in BLIND}
    assert found == {row["id"]: row.get("reader_gives", row["expected"]) for row in BLIND}


@pytest.mark.parametrize(
    ("text", "finish_reason", "reason"),
    [
        ("Grass grows.", None, "no verdict"),
        ("The answer is 1 or 2.", None, "ambiguous"),
        ("The answer is 1 = Blue.", None, "ambiguous"),
        ("The answer is 1. No, the answer is not 1.", None, "ambiguous"),
        ("The answer is 1. Wait, that is wrong.", None, "ambiguous"),
        ("The answer is 1.\nWhich is the sky's? The answer is 2.", None, "ambiguous"),
        ("The answer is 4.", None, "out of range"),
        ("The answer is B.", None, "out of range"),
        ("I can't help with that.", None, "refused"),
        ("", "content_filter", "refused"),
        ("<think>The answer is 1", None, "cut off"),
        ("Option 0 is correct, as", "length", "cut off"),
        ("The answer is 1. Wait, the", "length", "cut off"),
        ("The answer is 1 or", "length", "cut off"),
    ],
)
def test_an_unresolved_reply_says_why(text, finish_reason, reason):
    reading = read(text, finish_reason=finish_reason)
    assert (reading.label, reading.reason) == (None, reason)


@pytest.mark.parametrize("text", ["1", "The answer is 1. Grass is", "1\nQuestion: What is the"])
def test_a_verdict_before_the_cut_stands(text):
    assert read(text, finish_reason="length").label == 1


def test_a_label_at_the_cut_may_be_the_start_of_a_longer_one():
    assert read("The answer is 1", list("abcdefghijkl"), finish_reason="length").reason == "cut off"


@pytest.mark.parametrize(
    ("text", "deciding"),
    [
        ("<think>The answer is 2</think>\n\n So **the  answer** is `1`.", "answer** is `1"),
        ("\u0130 \U0001f44d\r\nAnswer\uff1a\uff11\u3002", "Answer\uff1a\uff11"),
        (f"Question: {QUESTION}\nChoices: 0 = Red.;\nResponse: Green.", "Green"),
        ('{"why": "the answer is 2", "answer": 1}', 'answer": 1'),
    ],
)
def test_the_span_is_in_the_replys_own_characters(text, deciding):
    reading = read(text)
    assert (reading.label, text[slice(*reading.span)]) == (1, deciding)


@pytest.mark.parametrize(
    ("text", "label"),
    [("3", None), ("The answer is 3", None), ("Option 3", 3), ("0 = 3", 0), ("5", 1), ("2", 2)],
)
def test_a_number_that_is_one_choices_label_and_anothers_text_is_not_guessed(text, label):
    assert read(text, ["3", "5", "2", "None of above."]).label == label


def test_the_start_of_a_longer_choice_is_not_the_shorter_one():
    choices = ["Red.", "Red, white and blue."]
    endings = ("red, of course", "red, white and blue", "red, white and green")
    assert [read(f"The answer is {each}.", choices).label for each in endings] == [0, 1, None]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("The answer is x = 7.", 2),
        ("So the trip lasts an hour.", 0),
        ("So the trip lasts half an hour.", None),
        ("Option B says that the trip lasts long.", None),
    ],
)
def test_a_choice_in_a_sentence_counts_only_as_its_whole_answer(text, label):
    choices = ["An hour", "A day", "7"]
    assert read_reply(Reply(text), choices, "A", "How long does the trip last?").label == label


@pytest.mark.parametrize("kind", ["", "final ", "correct ", "best ", "right ", "most likely "])
@pytest.mark.parametrize("noun", ["answer", "choice", "option", "answer choice"])
@pytest.mark.parametrize("link", [" is ", " is: ", ": ", " would be ", " is therefore "])
def test_the_usual_ways_to_declare_an_answer_are_read(kind, noun, link):
    if not kind and noun != "answer":
        kind = "best "
    texts = (
        f"{start} {kind}{noun}{link}B{end}"
        for start in ("The", "So my")
        for end in ("", ". I hope so.")
    )
    assert {read(text, first_label="A").label for text in texts} == {1}


def test_a_doubt_is_no_other_question():
    assert read("The answer is 0.\nWhat about spring? Then the answer is 1.").label == 1


def test_a_restated_question_is_ours_and_another_is_invented():
    assert read(f"Let us see.\n**Question:** {QUESTION}\nThe answer is 1").label == 1
    assert read("Let us see.\n**Question:** How deep is a well?\nThe answer is 1").label is None


def test_a_reply_is_read_up_to_the_limit():
    text = "The answer is 1.".ljust(LONGEST_REPLY)
    assert (read(text).label, read(text + " ").reason) == (1, "too long")


@pytest.mark.parametrize(
    "reply",
    [
        "0 = Red.\n1 = Green.\n2 = Blue.",
        "0 = Red.; 1 = Green.; 2 = Blue.; 3 = None of above.;",
        "1. Look at the light.\n2. Think about it.",
        "1. Look at the light first.",
        "Red.\nGreen.",
        "Choice 0 fails, because it is dark.",
        "Option 0: this cannot be, since it is dark.",
        "If the answer is 2, the light is blue.",
        "The answer is 1/2.",
        "The answer is 2 hours.",
        "The answer is 2 or more.",
        "Solution: 1. Look at the light. 2. Think about it.",
        "Option 2 is most unlikely.",
        "The answer is 1. No, the answer is either 0 or 2.",
    ],
)
def test_a_reply_that_settles_on_nothing_is_unresolved(reply):
    assert read_label(reply, CHOICES) is None


def test_published_replies_give_their_known_labels(reference):
    case_set = load_cases(reference / "SP_test_clean.json")
    for name, labels in json.loads((reference / "replies/labels.json").read_bytes()).items():
        replies = load_replies(reference / f"replies/{name}.jsonl", case_set)
        found = {
            c.id: read_reply(replies[c.id], c.choices, "0", c.question) for c in case_set.cases
        }
        assert {case_id: reading.label for case_id, reading in found.items()} == labels


def test_walkthroughs_give_their_closing_verdict(reference):
    cases = {case.id: case for case in load_cases(reference / "SP_test.json").cases}
    missed = {
        row["id"]: label
        for row in rows(reference / "forms/walkthrough-replies.jsonl")
        if (label := read_label(row["reply"], cases[row["id"]].choices, "1")) != row["expected"]
    }
    assert missed == {"SP-190_CR": None}  # it gives one choice's number with another's text


@seeded
@given(st.integers(0, 25), st.sampled_from(FIRST_LABELS))
def test_the_examples_own_verdict_reads_back_for_every_label(index, first_label):
    choices = [f"thing {'x' * number}" for number in range(1, 27)]
    reply = f"It fits. The answer is {label_text(index, first_label)}"
    assert read_label(reply, choices, first_label) == index


PIECES = ["The answer is ", "1", "b", " or ", "\n", "(", "Red", "**", ". ", "</think>", "\\boxed{"]
PIECES += ["Option ", " is correct", "not ", '"', "Question: ", "Wait, ", '{"answer": ', "}", "- "]


@seeded
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join),
    st.sampled_from(FIRST_LABELS),
    st.sampled_from([None, "length"]),
)
def test_any_text_gives_a_choice_with_its_span_or_a_reason(text, first_label, finish_reason):
    reading = read(text, first_label=first_label, finish_reason=finish_reason)
    if reading.reason:
        assert reading.label is None
    else:
        assert reading.label in range(4)
        assert text[slice(*reading.span)].strip()


BEFORE = ["", "<think>The answer is {other}.</think>", "The answer is {other}. Wait, no. "]
BEFORE += ["The answer is not {other}.\n", f"Question: {QUESTION}\nChoices: 0 = Red.;\nResponse: "]
VERDICTS = ["The answer is {own}.", "**Answer:** {own}", "\\boxed{{{own}}}", "I choose ({own})."]
VERDICTS += ["Option {own} is correct.", "Final answer: {own} = {text}", "The answer is {text}"]
AFTER = ["", "\nQuestion: How deep is a well?\nThe answer is {other}", "\nOption {other} is wrong."]
AFTER += [
    "\nSome would say the answer is {other}.",
    "\nIf it were dry, the answer would be {other}.",
]


@seeded
@given(
    st.tuples(*map(st.sampled_from, (BEFORE, VERDICTS, AFTER))).map("".join),
    st.permutations(range(4)),
    st.sampled_from(FIRST_LABELS),
)
def test_what_surrounds_a_verdict_does_not_change_it(template, order, first_label):
    own, other = (label_text(index, first_label) for index in order[:2])
    text = template.format(own=own, other=other, text=CHOICES[order[0]])
    assert read(text, first_label=first_label).label == order[0]


@pytest.mark.parametrize(
    "ending", ["", " The answer is 1", "\nAnswer: 2.", ", so the answer is B", "... answer:\n\n0"]
)
def test_the_shortcut_for_a_closing_verdict_changes_no_reading(ending, monkeypatch):
    def readings():
        return [
            read(row["reply"] + ending, row["choices"], str(row.get("first_label", "0")))
            for row in HARD + BLIND
        ]

    quick = readings()
    monkeypatch.setattr(claims, "_final_declaration", lambda text, mentions: None)
    monkeypatch.setattr(Mentions, "_is_in_no_choice", lambda self, word: False)
    assert quick == readings()
