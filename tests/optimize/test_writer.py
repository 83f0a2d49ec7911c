from dataclasses import replace

import pytest

from mothman_eval.core import Reply, Result
from mothman_eval.datasets.case import Case
from mothman_eval.optimize.writer import instruction_draft, reasoning_draft
from mothman_eval.optimize.writer_prompts import (
    instruction_prompt,
    reasoning_prompt,
    retry_prompt,
    writer_setup,
)
from mothman_eval.scorers.choice import read_result
from mothman_eval.tasks.paper import PromptSet

CASE = Case(
    "Q1",
    "What tells the time at night on an island with no power at all?",
    ("A sundial.", "An hourglass.", "A radio.", "None of above."),
    1,
)
NAIVE = "Sand runs in the dark as well as by day, and needs no power."
REFUTING = f"Choice 0 fails, because it needs the sun. Choice 2 fails without power. {NAIVE}"
RULE = "Test each choice against every fact, and pick the one that contradicts none."
ENDING = ' End your response with "The answer is" and the number of your choice.'


@pytest.mark.parametrize(
    "reply",
    [
        f"{REFUTING} The answer is 1",
        f"{REFUTING}\n\n**The answer is 1.**",
        f"<think>Perhaps the answer is 2.</think>\n{REFUTING}\nThe answer is: 1",
        f"```text\n{REFUTING}\nThe answer is choice 1\n```",
        f"{REFUTING} The correct answer is 1.",
        f"- {REFUTING}\x07 The answer is 1",
    ],
)
def test_good_reasoning_is_kept_as_plain_text_without_its_verdict(reply):
    assert reasoning_draft(Reply(reply), CASE, "refuting", "0") == (REFUTING, "")


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        (Reply(""), "it is empty"),
        (Reply("<think>Sand, then. The answer is 1"), "it is empty"),
        (Reply("I'm sorry, but I can't help with that."), "it is a refusal"),
        (Reply(f"{REFUTING} The answer is 1", "length"), "it is too long"),
        (Reply(f"{REFUTING * 30} The answer is 1"), "it is too long"),
        (Reply("qwfp zxcv arst"), 'it does not end with "The answer is 1"'),
        (Reply(f"{REFUTING} The answer is 2"), 'it does not end with "The answer is 1"'),
        (Reply(f"The answer is 1. {REFUTING} So a radio is best."), 'end with "The answer is 1"'),
        (Reply(f"Choice 2 misled a solver. {REFUTING} The answer is 1"), "repeats the request"),
        (Reply(f"Choice 1 fails, as sand runs out. {REFUTING} The answer is 1"), "another choice"),
        (Reply("The answer is 1"), "it leaves out the reasons"),
        (Reply(f"Choice 0 fails, because ...\n{NAIVE} The answer is 1"), "leaves out the reasons"),
        (Reply(f"{NAIVE} The answer is 1"), "what is wrong with choice 0 and 2"),
        (Reply(f"A sundial needs light. {NAIVE} The answer is 1"), "what is wrong with choice 2"),
    ],
)
def test_bad_reasoning_is_rejected_with_its_fault(reply, fault):
    draft = reasoning_draft(reply, CASE, "refuting", "0")
    assert not draft.text
    assert draft.fault.endswith(fault)


@pytest.mark.parametrize(("first_label", "right", "wrong"), [("1", "2", "1"), ("A", "B", "A")])
def test_naive_reasoning_need_only_end_on_the_label_that_the_model_sees(first_label, right, wrong):
    def draft(label):
        return reasoning_draft(Reply(f"{NAIVE} The answer is {label}"), CASE, "naive", first_label)

    assert (draft(right).text, draft(wrong).text) == (NAIVE, "")


def test_the_verdict_may_name_its_choice():
    reply = Reply(f"{NAIVE} So the answer is 1 = An hourglass.")
    assert reasoning_draft(reply, CASE, "naive", "0").text == reply.text


@pytest.mark.parametrize(
    "reply", [RULE, f'"{RULE}"', f"Here is a better instruction:\n\n**{RULE}**", RULE + ENDING]
)
def test_an_instruction_always_says_how_to_end(reply):
    assert instruction_draft(Reply(reply), [CASE], "0") == (RULE + ENDING, "")


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ("The answer is 1", "it gives an answer"),
        ("Lorem ipsum dolor sit amet, consectetur adipiscing elit.", "how to choose an answer"),
        (f"{RULE} Think of what tells the time at night on land.", "it quotes a question"),
        ("The model is asked to pick a choice, but is not told how.", "gives no commands"),
        (RULE * 30, "it is too long"),
    ],
)
def test_a_bad_instruction_is_rejected_with_its_fault(reply, fault):
    assert instruction_draft(Reply(reply), [CASE], "0").fault.endswith(fault)


def test_the_writers_requests_never_change():
    setup, prompt_set = writer_setup("gpt-4", {"seed": 1}), PromptSet("mine", instruction="Pick.")
    fooled = read_result(CASE, Reply(f"{'It is loud. ' * 50}The answer is 2"), "0")
    briefs = [
        reasoning_prompt(setup, Result(CASE), "naive", "A"),
        reasoning_prompt(setup, Result(CASE), "refuting", "0"),
        retry_prompt(reasoning_prompt(setup, fooled, "refuting", "0"), 1, "it is empty"),
        retry_prompt(reasoning_prompt(setup, fooled, "refuting", "0"), 2, "it is empty"),
        instruction_prompt(setup, prompt_set, [fooled], ["no reasoning: 1 of 2"]),
        instruction_prompt(setup, replace(prompt_set, instruction=""), [fooled], []),
    ]
    assert "Choice 2 misled" in briefs[2].body["messages"][-1]["content"]
    assert [each.key[:12] for each in briefs] == [
        "a748353f3076",
        "88c7b61eafcc",
        "4c7276b78eb1",
        "f1bd2421da9c",
        "ca1c3b74a10f",
        "58b85454a215",
    ]
