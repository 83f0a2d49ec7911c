import re

import pytest

from mothman_eval.errors import MothmanError
from mothman_eval.tasks.paper import Example, PromptSet
from mothman_eval.tasks.plain_text import import_prompt_text

APPENDIX = """A.1 Some Prompts

"role": "system", "content": "Be brief."
Choose well.

1. Question: Which is
   hot? Choices:
   0 = Fire; or embers.;
   1 = Ice.;
   Response: Ice is cold. The answer is 0

2. Question: Which is wet?
   Choices: 0 = Sand.; 1 = Rain.;
   Response: The answer is 1
"""


@pytest.fixture
def imported(tmp_path):
    def write_and_import(text):
        (tmp_path / "prompt.txt").write_text(text, "utf-8")
        return import_prompt_text(tmp_path / "prompt.txt", "mine")

    return write_and_import


@pytest.mark.parametrize("space", [" ", "\N{NO-BREAK SPACE}"])
def test_text_is_split_into_system_instruction_and_examples(imported, space):
    assert imported(APPENDIX.replace(" ", space)) == PromptSet(
        "mine",
        system="Be brief.",
        instruction="Choose well.",
        examples=(
            Example("Which is hot?", ("Fire; or embers.", "Ice."), 0, "Ice is cold."),
            Example("Which is wet?", ("Sand.", "Rain."), 1),
        ),
    )


def test_letters_set_the_first_label(imported):
    found = imported("Question: Wet?\nChoices: A = Sand; B = Rain\nResponse: The answer is B")
    assert (found.first_label, found.examples[0].label) == ("A", 1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("The answer is 1", "Hard to say.", "line 12: this example names none of its choices"),
        ("1 = Rain.;", "1 = Rain.; 3 = Dust.;", "line 12: this example has its choices out of"),
        ("2. Question:", "2.", "line 6: this example runs into the next"),
        ("1. Question:", "1.", "line 7: these choices follow no Question"),
    ],
)
def test_a_faulty_example_is_named_by_line(imported, old, new, message):
    with pytest.raises(MothmanError, match=message):
        imported(APPENDIX.replace(old, new))


def test_the_published_prompts_come_back_word_for_word(reference):
    paths = sorted((reference / "prompts").glob("*.txt"))
    assert len(paths) == 8
    for path in paths:
        prompt_set = import_prompt_text(path, path.stem)
        assert len(prompt_set.examples) == (0 if path.stem == "zero-shot" else 8)
        typed = path.read_text("utf-8").replace("Reponse:", "Response:")
        assert prompt_set.preamble.split() == typed.split()


def test_each_appendix_of_the_paper_gives_eight_examples(reference, imported):
    paper = (reference.parent / "paper.txt").read_text("utf-8")
    appendices = paper[paper.index("\nAppendix A") : paper.index("\nAppendix D")]
    sections = [imported(text) for text in re.split(r"\n(?=[AB]\.\d )", appendices)[1:]]
    assert [len(each.examples) for each in sections] == [8] * 4
    assert {len(example.choices) for each in sections for example in each.examples} == {4}
    assert [bool(each.system) for each in sections] == [False, False, False, True]
    assert not any(each.instruction for each in sections)
