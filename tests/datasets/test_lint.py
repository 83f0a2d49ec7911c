import pytest

from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.lint import lint_cases
from mothman_eval.tasks.lint import lint_prompt_set
from mothman_eval.tasks.paper import Example, PromptSet

QUESTION = "Why does the kettle in the old lighthouse never boil before noon?"
CHOICES = (
    "The keeper sleeps until midday, every day.",
    "The stove is too far below the lamp room.",
)
TEST = CaseSet("quiz", (Case("K", QUESTION, CHOICES, 0), Case("1", "Which?", ("Yes", "No"), 1)))


def found(doubts):
    return [(doubt.kind, *doubt.ids) for doubt in doubts]


def case(case_id, choices=("x", "y"), question=None, answer=""):
    return Case(case_id, question or f"{case_id}?", choices, 0, stated_answer=answer)


@pytest.mark.parametrize(
    ("cases", "expected"),
    [
        ([case("A", answer="X."), case("B", answer="A")], []),
        ([case("A", answer="y")], [("answer disagrees with label", "A")]),
        ([case("A", ("x", "X."))], [("repeated choice", "A")]),
        ([case("A"), case("B", question="a?")], [("repeated question", "A", "B")]),
        ([case("A"), case("A_SR"), case("B_sr")], [("incomplete groups", "B")]),
        ([case("A", ("x", "None of above. It is z."))], [('"None of above" goes on', "A")]),
        ([case("A", ("None of the above", "x"))], [('"None of above" is not last', "A")]),
        ([case("A"), case("B"), case("C", ("x", "y", "z"))], [("another number of choices", "C")]),
        ([case(f"Q{n}") for n in range(9)], []),
        ([case(f"Q{n}") for n in range(10)], [("skewed label positions",)]),
    ],
)
def test_doubtful_cases_are_found_and_sound_ones_are_not(cases, expected):
    assert found(lint_cases(CaseSet("quiz", tuple(cases)))) == expected


@pytest.mark.parametrize(
    ("example", "expected"),
    [
        (Example("Who?", ("Yes", "No"), 0, "The answer is 0", id="1"), []),
        (Example("Which?", ("Up", "Down"), 0, "Option 1 is wrong."), []),
        (
            Example("Who?", ("a", "b"), 0, "So the answer is 1."),
            [("reasoning ends on another label",)],
        ),
        (Example("Who?", ("a", "b"), 0, "The answer is 5"), [("reasoning ends on another label",)]),
        (Example(QUESTION.upper(), ("a", "b"), 0), [("leaked question", "K")]),
        (Example(QUESTION.replace("old ", ""), CHOICES, 0), [("leaked question", "K")]),
        (Example("Who?", ("a", "b"), 0, id="k_CR"), [("leaked group", "K")]),
        (Example("How come there is no tea?", CHOICES[::-1], 1), [("leaked group", "K")]),
        (Example("Who?", ("a", "b"), 0, f"Recall: {QUESTION}"), [("leaked question", "K")]),
    ],
)
def test_doubtful_examples_are_found_and_sound_ones_are_not(example, expected):
    assert found(lint_prompt_set(PromptSet("mine", examples=(example,)), TEST)) == expected


@pytest.mark.parametrize(
    ("question", "leaked"),
    [
        ("Is the folowing animal a mammal: blue whale?", ["blue whale"]),
        ("Is this following animal a mammal: owl?", ["owl"]),
        ("Is the following animal a mammal: blue tit?", []),
        ("Is the following animal a mammal: otter?", []),
    ],
)
def test_a_shared_template_is_no_leak_and_a_slip_in_it_hides_none(question, leaked):
    names = ("blue whale", "owl", "cod", "bat", "newt", "mole")
    cases = (case(n, ("Yes", "No"), f"Is the following animal a mammal: {n}?") for n in names)
    prompt_set = PromptSet("mine", examples=(Example(question, ("Yes", "No"), 0),))
    doubts = lint_prompt_set(prompt_set, CaseSet("quiz", tuple(cases)))
    assert [case_id for doubt in doubts for case_id in doubt.ids] == leaked
