from dataclasses import replace

from mothman_eval.core import Reply, Score
from mothman_eval.gate.comparison import compare
from mothman_eval.report.comparison import comparison_text
from mothman_eval.tasks.paper import PromptSet
from support.runs import RIGHT, UNREADABLE, WRONG, grouped_cases, made_run


def flips(before, after):
    return {pair.case.id: pair.flip for pair in compare(before, after).flipped()}


def test_unreadable_is_kept_apart_from_wrong_in_both_directions():
    before = made_run("a", {"Q2": WRONG, "Q3": UNREADABLE, "Q4": WRONG, "Q5": WRONG})
    after = made_run("b", {"Q0": WRONG, "Q1": UNREADABLE, "Q4": UNREADABLE, "Q5": WRONG})
    assert flips(before, after) == {
        "Q0": "now wrong",
        "Q1": "now unreadable",
        "Q2": "fixed",
        "Q3": "now readable",
        "Q4": "changed",
    }


def test_with_repeats_the_share_decides_and_the_telling_replies_are_quoted():
    before = made_run("a", {"Q0": [WRONG, RIGHT, RIGHT]}, repeats=3)
    after = made_run("b", {"Q0": [RIGHT, WRONG, UNREADABLE]}, repeats=3)
    assert flips(before, after) == {"Q0": "now unreadable"}
    text = comparison_text(compare(before, after))
    assert "before: right in 2 of 3; repeat 2 answered 1, rightly" in text
    assert "after:  right in 1 of 3; repeat 3 unresolved" in text


def test_questions_are_paired_by_id_whatever_their_order_and_letter_case():
    cases = grouped_cases(10)
    respelt = [replace(case, id=case.id.lower()) for case in reversed(cases)]
    assert flips(made_run("a", {"Q3": WRONG}, cases), made_run("b", cases=respelt)) == {
        "q3": "fixed"
    }


def test_other_questions_are_left_out_of_both_scores_with_a_notice():
    cases = grouped_cases(12)
    before = made_run("a", {"Q0": WRONG}, cases[:33])
    after = made_run("b", {"Q11": WRONG}, [replace(cases[3], label=2), *cases[4:]])
    comparison = compare(before, after)
    overall, text = comparison.diffs.metrics["overall"], comparison_text(comparison)
    assert (overall.before, overall.after, comparison.is_whole) == (100, 100, False)
    assert "on 29 shared questions" in text
    assert "3 questions answered only in a: Q0, Q0_SR, Q0_CR." in text
    assert "3 questions answered only in b: Q11, Q11_SR, Q11_CR." in text
    assert "1 question edited: Q1 (its label)." in text


def what_differs(before, after):
    text = comparison_text(compare(before, after))
    return text.partition("What differs:\n")[2].partition("\n\n")[0].split("\n  ")


def with_first_result(run, **changes):
    return replace(run, results=(replace(run.results[0], **changes), *run.results[1:]))


def test_a_changed_prompt_model_parameter_and_token_count_are_each_named():
    def run(word, model, temperature, tokens):
        prompt_set = PromptSet("mine", instruction=f"Pick the {word} choice.")
        parameters = {"temperature": temperature}
        made = made_run("a", task=prompt_set, model=model, parameters=parameters)
        reply = Reply(f"{word}. {RIGHT}", "stop", tokens, 5)
        return replace(made, results=tuple(replace(each, reply=reply) for each in made.results))

    assert what_differs(run("best", "small", 0, 100), run("oddest", "large", 1, 1200)) == [
        "  The model changed from small to large.",
        "The parameters changed from temperature=0 to temperature=1.",
        "The prompt changed:",
        "  Pick the [-best-]{+oddest+} choice.",
        "A call's tokens went from 100 to 1,200 in the prompt, and from 5 to 5 in the reply.",
    ]


def test_with_one_setup_the_cause_is_the_reader_a_person_or_another_sample():
    run = made_run("a", task=PromptSet("mine"))
    assert what_differs(run, with_first_result(run, score=Score(0, 2))) == [
        "  Every reply is the same: only the label reader differs.",
        "The same reply is read as another label (1): Q0.",
    ]
    assert what_differs(run, with_first_result(run, score=Score(0, 2, entered=True))) == [
        "  Every reply is the same.",
        "The same reply has a label entered by a person (1): Q0.",
    ]
    resampled = with_first_result(run, reply=Reply(WRONG), score=Score(0, 2))
    assert "separate samples of one setup" in what_differs(run, resampled)[0]
    assert "Not known" in what_differs(replace(run, task=None), resampled)[0]


def test_the_order_of_repeats_is_no_change_but_a_further_repeat_is_a_new_reply():
    early, late = (made_run("a", {"Q0": r}, repeats=2) for r in ([WRONG, RIGHT], [RIGHT, WRONG]))
    assert flips(early, late) == {}
    assert "Every reply is the same" not in comparison_text(compare(made_run("a"), late))
