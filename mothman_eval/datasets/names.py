"""The usual names of a table's columns."""

import re

from mothman_eval.files.tables import ID_NAMES, Layout

CASES_FORMAT = 1
ROWS_TO_LOOK_AT = 200
"""How many rows decide what a column holds, where its name does not."""
# `data vary` adds these two: the id of the question that was varied, and the model that did it.
VARIANT_COLUMNS = ("variant_of", "written_by_model")
NO_COLUMN = "none"
# The first release's names. A column that has one is renamed, and that can never change.
CASES = Layout(
    "case",
    "cases",
    key_column="question",
    other_names={
        "id": ID_NAMES,
        "question": ("question text", "questions", "prompt", "puzzle", "riddle"),
        "choices": ("choice list", "options", "answer choices"),
        "label": ("answer index", "answer idx", "correct index", "gold label"),
        "answer": (
            *("correct", "correct answer", "correct choice", "correct option", "right answer"),
            *("answer key", "gold", "target", "ground truth"),
        ),
    },
    exclusive=("label", "answer"),
    newest_format=CASES_FORMAT,
    roles={
        "id": "id",
        "question": "question",
        "choices": "choices",
        "label": "expected",
        "answer": "expected",
    },
)
# Where no column has one of those, the first of these plays the role.
MORE_NAMES = {
    "question": (
        *("question stem", "stem", "query", "input", "problem", "goal", "hypothesis", "sentence2"),
        *("ctx", "startphrase", "sentence", "text", "instruction", "message", "body"),
    ),
    "choices": (
        *("question.choices", "question.options", "target scores", "mc1 targets", "endings"),
        *("candidates", "alternatives", "multiple choice targets", "answers"),
    ),
    "expected": (
        *("expected", "best answer", "answer label", "correct label", "correct letter"),
        *("correct answer num", "correct answer id", "answer letter", "targets", "cop"),
        "correct answers",
    ),
}
CONTEXT_NAME = re.compile(
    r"(?:.*[ _-])?(?:contexts?|passage|premise)(?:[ _-]?(?:text|\d))?"
    r"|article|story|paragraph|scenario|background|sentence1"
)
WRONG_ANSWER_NAME = re.compile(
    r"(?:best[ _-]?)?(?:(?:incorrect|wrong)(?:[ _-]?(?:answer|choice|option))?|distractor)"
    r"(?:(?P<plural>s)|[ _#-]*\d*)"
)
# Such a column gives the answer away, so nobody expects the model to see it.
EXPLANATION_NAME = re.compile(
    r"expla|^exp$|rationale|reason|solution|answer|correct|support|fact|cot|hint|note|comment"
    r"|feedback|source|descri|reply|response|output"
)
