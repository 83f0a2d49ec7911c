"""What the writer is asked: reasoning for an example, or a better instruction.

Cassettes are found by a hash of these texts. Any change to them strands paid recordings.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from mothman_eval.core.case import Case
from mothman_eval.core.prompt_set import PromptSet, label_text, labelled
from mothman_eval.core.request import Request, Setup
from mothman_eval.core.run import Result
from mothman_eval.core.text import clean

Style = Literal["answers", "naive", "refuting"]

STYLES: tuple[Style, ...] = ("answers", "naive", "refuting")
VERDICT = "The answer is"
MISLED = "misled a solver"

_WRITER = PromptSet(
    "writer",
    system="You help to write prompts for a model that answers multiple-choice questions. "
    "Reply with the text that is asked for, and nothing else.",
)
_LONGEST_QUOTE = 400


@dataclass(frozen=True)
class Brief(Request):
    """Recorded as a question is, with a text of its own."""

    text: str = ""

    @property
    def question_text(self) -> str:
        return self.text

    def again(self, attempt: int, fault: str) -> "Brief":
        """At temperature 0 the same words get the same reply, so each retry has another form."""
        note = f"Attempt {attempt} was rejected: {fault}."
        *context, task = self.text.split("\n\n")
        blocks = [*context, note, task] if attempt == 1 else [*context, task, note]
        return replace(self, text="\n\n".join(blocks), repeat=attempt)


def writer_setup(model: str, parameters: Mapping[str, Any]) -> Setup:
    return Setup(_WRITER, model, parameters)


def reasoning_brief(setup: Setup, subject: Result, style: Style, first_label: str) -> Brief:
    """The subject holds the question, and the choice that fooled the model if one did."""
    case = subject.case
    right = label_text(case.label or 0, first_label)
    lines = [_shown(case, first_label), f"The right answer is choice {right}.", ""]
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
    return Brief(setup, case, text="\n".join(lines))


def instruction_brief(
    setup: Setup, prompt_set: PromptSet, failed: Sequence[Result], patterns: Sequence[str]
) -> Brief:
    first = prompt_set.first_label
    blocks = [
        f"A model answers questions under this instruction:\n{prompt_set.instruction or '(none)'}",
        *(
            f"{_shown(each.case, first)}\nIts reply: {_shortened(each.text)}\n"
            f"The right answer was choice {label_text(each.case.label or 0, first)}."
            for each in failed
        ),
        *(["Among its failures:\n" + "\n".join(patterns)] if patterns else []),
        "Write a better instruction, so that it avoids such mistakes on new questions. Mention "
        "none of the questions above. Give two to four commands that say how to think and how to "
        'pick a choice, and begin with a verb such as "Read".',
    ]
    return Brief(setup, Case("instruction", "", (), None), text="\n\n".join(blocks))


def _shown(case: Case, first_label: str) -> str:
    return "\n".join([f"Question: {case.question}", *labelled(case.choices, first_label)])


def _shortened(reply: str) -> str:
    text, half = clean(reply), _LONGEST_QUOTE // 2
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:half]} [...] {text[-half:]}"
