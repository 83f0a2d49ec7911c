"""What the writer is asked: reasoning for an example, or a better instruction.

Cassettes are found by a hash of these texts. Any change to them strands paid recordings.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from mothman_eval.core import Call, Setup, clean
from mothman_eval.datasets.case import Case, ChoiceResult, label_text, labelled
from mothman_eval.tasks.paper import PromptSet

Style = Literal["answers", "naive", "refuting"]
STYLES: tuple[Style, ...] = ("answers", "naive", "refuting")
VERDICT = "The answer is"
MISLED = "misled a solver"
WRITER_TASK = PromptSet(
    "writer",
    system="You help to write prompts for a model that answers multiple-choice questions. "
    "Reply with the text that is asked for, and nothing else.",
)
# For any task, where the one above speaks of choices.
GENERAL_WRITER_TASK = PromptSet(
    "writer",
    system="You improve the instructions that a language model works under. "
    "Reply with the new instruction, and nothing else.",
)
WRITER_TASKS = (WRITER_TASK, GENERAL_WRITER_TASK)
_LONGEST_QUOTE = 400


def writer_setup(model: str, parameters: Mapping[str, Any]) -> Setup:
    return Setup(WRITER_TASK, model, parameters)


def reasoning_prompt(setup: Setup, subject: ChoiceResult, style: Style, first_label: str) -> Call:
    """Ask for an example's reasoning. `subject` has the question, and any wrong pick for it."""
    case = subject.case
    right = label_text(case.label or 0, first_label)
    lines = [_question_text(case, first_label), f"The right answer is choice {right}.", ""]
    if style == "naive":
        lines += [
            "In two short sentences, reason from the question to that choice. Say which detail "
            f'decides it. Then end with "{VERDICT} {right}".'
        ]
    else:
        if subject.status == "wrong":
            fooled = label_text(subject.predicted or 0, first_label)
            lines.append(f"Choice {fooled} {MISLED}, so be exact about its fault.")
        lines += ["Complete these lines, each with one short reason from the question:"]
        lines += (
            f"Choice {label_text(index, first_label)} "
            f"{'fits' if index == case.label else 'fails'}, because ..."
            for index in range(len(case.choices))
        )
        lines.append(f"{VERDICT} {right}")
    return Call(setup, case.id, "\n".join(lines))


def instruction_prompt(
    setup: Setup, prompt_set: PromptSet, failed: Sequence[ChoiceResult], patterns: Sequence[str]
) -> Call:
    first = prompt_set.first_label
    blocks = [
        f"A model answers questions under this instruction:\n{prompt_set.instruction or '(none)'}",
        *(
            f"{_question_text(each.case, first)}\nIts reply: {shortened(each.text)}\n"
            f"The right answer was choice {label_text(each.case.label or 0, first)}."
            for each in failed
        ),
        *(["Among its failures:\n" + "\n".join(patterns)] if patterns else []),
        "Write a better instruction, so that it avoids such mistakes on new questions. Mention "
        "none of the questions above. Give two to four commands that say how to think and how to "
        'pick a choice, and begin with a verb such as "Read".',
    ]
    return Call(setup, "instruction", "\n\n".join(blocks))


def retry_prompt(call: Call, attempt: int, fault: str) -> Call:
    """Add the fault to a prompt. Each retry has another form, or it could get the same reply."""
    note = f"Attempt {attempt} was rejected: {fault}."
    *context, task = str(call.prompt).split("\n\n")
    blocks = [*context, note, task] if attempt == 1 else [*context, task, note]
    return replace(call, prompt="\n\n".join(blocks), repeat=attempt)


def _question_text(case: Case, first_label: str) -> str:
    return "\n".join([f"Question: {case.question}", *labelled(case.choices, first_label)])


def shortened(reply: str) -> str:
    text, half = clean(reply), _LONGEST_QUOTE // 2
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:half]} [...] {text[-half:]}"
