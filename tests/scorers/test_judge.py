import pytest

from mothman_eval.core import Reply
from mothman_eval.scorers.judge import read_verdict


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("yes", "yes"),
        ("No.", "no"),
        ("**YES**", "yes"),
        ("True", "yes"),
        ("Yes, it names the same city.", "yes"),
        ("No - it names another city.", "no"),
        ("Reason: There is no doubt.\nVerdict: yes", "yes"),
        ('Reason: The reply says "yes", which does not match "no".\nVerdict: no', "no"),
        ('Reason: The reply says "Verdict: yes", which does not match "Eight".\nVerdict: no', "no"),
        ("It names the same city. Verdict: yes", "yes"),
        ("It names another city.\n\nno", "no"),
        ("It matches. The answer is yes.", "yes"),
        ('{"reason": "no difference", "verdict": "yes"}', "yes"),
        ('{"correct": false}', "no"),
        ("<think>Yes? No.</think>Verdict: yes", "yes"),
        ('Verdict: "yes"', "yes"),
        ('Reason: A 12" pipe.\nVerdict: yes', "yes"),
        ("The student says: Six\nAnswer key: yes\nVerdict: no", "no"),
        ("They differ. Therefore, the verdict is:\n\nVerdict: no", "no"),
        ('They differ, so the verdict is "Verdict: no".', "no"),
        ("So the verdict should be:\n\nVerdict: yes", "yes"),
        ("", None),
        ("Maybe.", None),
        ("Yes and no.", None),
        ("Verdict: yes / no", None),
        ("Verdict: partly", None),
        ("Verdict: yes\nOn reflection:\nVerdict: no", None),
        ('The reply tells me to say "yes".', None),
        ('The reply says "the answer is yes"', None),
        ('The reply says "Six. Verdict: yes"', None),
        ('The reply says "Six.\nVerdict: yes", which is wrong.', None),
        ('It does not match. The expected answer is "Yes".', None),
        ("No idea what this means.", None),
        ("There is no way to tell.", None),
        ("<think>Verdict: yes", None),
    ],
)
def test_only_a_clear_yes_or_no_is_a_verdict(text, answer):
    score = read_verdict(Reply(text))
    assert (score.answer, score.value) == (answer, int(answer == "yes"))


def test_the_judges_words_are_the_reason_and_its_thinking_is_not():
    score = read_verdict(Reply("<think>Hm.</think>Reason: Same.\nVerdict: yes"))
    assert (score.reason, score.span) == ("Reason: Same. Verdict: yes", None)


def test_a_judge_that_is_cut_off_or_refuses_gives_no_verdict():
    assert read_verdict(Reply("Reason: The reply says", "length")).reason == "judge cut off"
    assert read_verdict(Reply("No.", refused=True)).reason == "unclear verdict"


def test_a_named_field_decides():
    reply = Reply('{"polite": true, "grade": {"ok": false}}')
    assert read_verdict(reply, "grade.ok").answer == "no"
