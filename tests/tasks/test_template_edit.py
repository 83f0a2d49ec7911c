"""Editing a template changes the keys that are named, and no other character."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.datasets.row import Row
from mothman_eval.errors import MothmanError
from mothman_eval.optimize.editing import example_for
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.template_edit import parse_template, source_in, with_keys
from support import REPOSITORY
from support.seeded import seeded

MESSAGES = """\
messages:  # as the app has them
- {role: system, content: '{{ instruction }}'}
- examples
- {role: user, content: "{{ text }}"}
"""
EXAMPLE = {"text": "Hi", "reply": "greeting"}


def template(source):
    return parse_template(source, "mine", "mine.yaml", REPOSITORY)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("instruction: Old.  # why\n", "instruction: New.  # why\n"),
        ("Instruction: >\n  Old\n  words.\n\n# next\n", "instruction: New.\n\n# next\n"),
        ('---\ninstruction: "Old\n  words."\n', "---\ninstruction: New.\n"),
        ("instruction:\n# empty\n", "instruction: New.\n# empty\n"),
    ],
)
def test_an_instruction_is_replaced_in_place(old, new):
    assert (
        with_keys(template(old + MESSAGES), "x", {"instruction": "New."}).source == new + MESSAGES
    )


@pytest.mark.parametrize(
    "old",
    [
        "examples: []",
        "examples:\n  - text: a\n    reply: |\n      b",
        "examples:\n- {user: a, assistant: b}",
    ],
)
def test_examples_are_replaced_and_the_comment_after_them_stays(old):
    edited = with_keys(template(f"{old}\n# sent\n{MESSAGES}"), "x", {"examples": [EXAMPLE]})
    assert edited.source == f"examples:\n- text: Hi\n  reply: greeting\n# sent\n{MESSAGES}"


@pytest.mark.parametrize("margin", ["", "  "])
@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_missing_key_is_added_and_a_last_block_keeps_its_text(margin, ending):
    lines = [*MESSAGES.splitlines(), "- role: user", "  content: |", "    Answer."]
    start = template("\n".join(margin + line for line in lines) + ending)
    edited = with_keys(start, "x", {"instruction": "New.", "examples": [EXAMPLE]})
    assert (edited.instruction, edited.example_count) == ("New.", 1)
    assert edited.messages(Row("1", {"text": ""}))[-1]["content"] == f"Answer.{ending}"


@pytest.mark.parametrize(("comment", "is_block"), [("", True), ("  # why", False)])
def test_an_instruction_of_several_lines_is_a_block_where_it_can_be(comment, is_block):
    start, text = template(f"instruction: Old.{comment}\n{MESSAGES}"), "Rules:\n\n- one\n- two"
    edited = with_keys(start, "x", {"instruction": text})
    assert (edited.instruction, edited.source.startswith("instruction: |")) == (text, is_block)


@seeded
@given(st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from("#:'\"\n {}-&*!1.e")))
def test_an_example_is_sent_as_its_question_would_be_whatever_its_text(text):
    start, row = template(MESSAGES), Row("1", {"text": text}, "x")
    edited = with_keys(start, "x", {"examples": [example_for(start, row, f"{text}.")]})
    _, asked, replied, again = edited.messages(row)
    assert (asked, replied["content"]) == (again, f"{text}.")


def test_a_column_called_reply_is_not_taken_for_the_models():
    start, row = template(MESSAGES.replace("text", "reply")), Row("1", {"reply": "Thanks"}, "x")
    edited = with_keys(start, "x", {"examples": [example_for(start, row, "polite")]})
    assert [each["content"] for each in edited.messages(row)[1:]] == ["Thanks", "polite", "Thanks"]


def test_a_number_in_an_old_example_stays_as_it_was_typed():
    start = template(MESSAGES + "examples: [{text: 1.10, reply: a}]")
    edited = with_keys(start, "x", {"examples": [start.shots[0].written]})
    assert edited.messages(Row("1", {"text": ""}))[1]["content"] == "1.10"


def test_an_instruction_that_a_message_is_an_alias_of_is_not_edited():
    source = 'instruction: &own "Old."\n' + MESSAGES.replace("'{{ instruction }}'", "*own")
    with pytest.raises(MothmanError, match="no YAML anchors"):
        with_keys(template(source), "x", {"instruction": "New."})


def test_a_json_file_moves_with_its_paths(tmp_path):
    for name in ("system.txt", "rows.csv"):
        (tmp_path / name).write_text("Be brief.")
    messages = [{"role": "system", "file": "system.txt"}, {"role": "user", "content": "{{ a }}"}]
    document = {"messages": messages, "settings": {"cases": "rows.csv", "judge": "strict"}}
    (tmp_path / "mine.json").write_text(json.dumps(document, indent="\t"))
    start, folder = load_prompt_set(tmp_path / "mine.json"), tmp_path / "a/b"
    moved = parse_template(source_in(start, folder), "x", "x.yaml", folder)
    assert moved.turns == start.turns
    assert moved.settings == {"cases": "../../rows.csv", "judge": "strict"}
