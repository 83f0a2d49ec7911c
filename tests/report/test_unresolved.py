import json

import pytest

SHEET = "id,question,A,B,C,D,answer\n" + "".join(
    f"{number},Which one is {number}?,Oak,Copper,Wool,Silk,{letter}\n"
    for number, letter in enumerate("BAD", 1)
)
TICKETS = "id,text,expected\n1,Refund me,billing\n2,It crashed,bug\n3,Charge twice,billing\n"
SUMS = "id,text,expected\n1,One and one,2\n2,Two and two,4\n3,Three and three,6\n"


def score(project, table, replies, *flags):
    project.write("table.csv", table)
    rows = ({"id": number, "reply": text} for number, text in enumerate(replies, 1))
    project.write("replies.jsonl", "\n".join(map(json.dumps, rows)))
    return project.mothman("score", "replies.jsonl", "--cases=table.csv", *flags)


@pytest.mark.parametrize(
    ("replies", "flags", "fix"),
    [
        (["B", "The answer is A", "D. Silk"], [], "A"),
        (["b", "Answer: (a)", "The answer is 0"], [], "A"),
        (["B", "A", "D"], ["--first-label=1"], "A"),
        (["2", "The answer is 1", "4"], ["--first-label=A"], "0 or 1"),
        (["4", "4", "1"], [], "1"),
        (["0", "0", "1"], ["--first-label=1"], "0"),
    ],
)
def test_replies_with_other_labels_name_the_flag_once(empty, replies, flags, fix):
    text = score(empty, SHEET, replies, *flags).text
    assert text.count(f"Pass --first-label={fix} ") == text.count("Pass --first-label") == 1
    assert f'most replies count the choices from {fix}, such as "{replies[0]}"' in text


def test_the_named_flag_gives_the_score(empty):
    outcome = score(empty, SHEET, ["B", "The answer is A", "D. Silk"], "--first-label=A")
    assert (outcome.cell("replies"), "most replies" in outcome.text) == ("100.0", False)


def test_a_run_whose_replies_use_letters_names_the_setting(project):
    project.server.script = lambda body: "The answer is B"
    assert "set first_label: A in the prompt set" in project.record().text


@pytest.mark.parametrize(
    ("table", "scorer", "reply", "cause"),
    [
        (SHEET, "choice", "It depends.", 'name no label, such as "It depends.". Have the prompt'),
        (SHEET, "choice", "1 or 2", "give more than one answer"),
        (SHEET, "choice", "The answer is 17", "give an answer that is no choice's label"),
        (SHEET, "choice", "I can't help with that.", "are refusals"),
        (TICKETS, "label", "payments", 'give a label that no row expects, such as "payments"'),
        (TICKETS, "label", "", "are empty. Check"),
        (SUMS, "number", "Quite a lot.", "hold no number"),
        (SUMS, "json", "Quite a lot.", "hold no JSON"),
    ],
)
def test_the_reason_of_most_replies_is_explained(empty, table, scorer, reply, cause):
    assert f"most replies {cause}" in score(empty, table, [reply] * 3, f"--scorer={scorer}").text


def test_the_reason_of_a_few_replies_is_only_counted(empty):
    text = score(empty, SHEET, ["It depends.", "A", "D"], "--first-label=A").text
    assert ("1 unresolved (1 no verdict)" in text, "most replies" in text) == (True, False)
