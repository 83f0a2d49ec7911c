import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.errors import MothmanError
from mothman_eval.tasks import load_prompt_set, save_prompt_set
from mothman_eval.tasks.paper import Example, PromptSet
from support.seeded import seeded

AWKWARD = st.lists(
    st.sampled_from([*"a1 #:'\"\n\t\x85\u2028\xa0&*-~", "null", "Rule #1", "x" * 95])
)


@seeded
@given(AWKWARD.map("".join), AWKWARD.map("".join))
def test_what_was_loaded_saves_and_loads_as_the_same_prompt(tmp_path_factory, text, choice):
    path = tmp_path_factory.getbasetemp() / "awkward.yaml"
    example = {"question": f"Q{text}", "choices": [f"a{choice}", "b"], "label": 0}
    path.write_text(json.dumps({"instruction": text, "examples": [example]}), "utf-8")
    loaded = load_prompt_set(path)
    save_prompt_set(loaded, path)
    assert load_prompt_set(path) == loaded


def test_a_saved_prompt_set_reads_back_whole(tmp_path):
    example = Example("Caf\u00e9: why?", ("No", "null", "1.10"), 0, "First line.\nSecond.", "X_SR")
    prompt_set = PromptSet("mine", "About.", "null", "Choose:", "A", (example,))
    save_prompt_set(prompt_set, tmp_path / "mine.yaml")
    assert load_prompt_set(tmp_path / "mine.yaml") == prompt_set


@pytest.mark.parametrize("content", ["{}", "system:\nexamples: null\n"])
def test_every_key_is_optional(tmp_path, content):
    (tmp_path / "mine.yaml").write_text(content)
    assert load_prompt_set(tmp_path / "mine.yaml") == PromptSet("mine")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("instructions: Choose.", "unknown key instructions. Did you mean instruction?"),
        ("first_label: 2", "Use one of 0, 1, A"),
        ("examples:\n- {question: Q, choices: [a, b], label: 2}", "line 2: label 2 is out of"),
        ("examples:\n- {question: Q, choices: [a, b], label: 0, reason: R}", "mean reasoning"),
        ("\n# Nothing yet.\n", "is empty"),
        ("Just some words.", "mothman prompts import"),
    ],
)
def test_a_mistake_is_never_silently_left_out_of_the_prompt(tmp_path, content, message):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(MothmanError, match=message):
        load_prompt_set(tmp_path / "mine.yaml")
