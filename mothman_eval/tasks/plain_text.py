"""Import a prompt written as plain text, in the form of the paper's appendices or of its logs."""

import re
from itertools import pairwise
from pathlib import Path

from mothman_eval.core import clean
from mothman_eval.datasets.case import FEWEST_CHOICES, MOST_CHOICES, label_text
from mothman_eval.errors import MothmanError
from mothman_eval.files import place_at, read_text
from mothman_eval.scorers.choice import read_label
from mothman_eval.storage import display_path
from mothman_eval.tasks.paper import Example, PromptSet

_HEADING = re.compile(r"^(?:Appendix [A-Z]|[A-Z]\.\d+) .*$", re.MULTILINE)
_SYSTEM = re.compile(
    r'^[ \t]*(?:"role": "system", "content": "(.*)",?|System Prompt: (.*))[ \t]*$', re.MULTILINE
)
_QUESTION = re.compile(r"^[ \t]*(?:\d+[.)][ \t]*)?Question:", re.MULTILINE | re.IGNORECASE)
_CHOICES = re.compile(r"\bChoices:\s*(?=([01A])\s*=)", re.IGNORECASE)
_RESPONSE = re.compile(r"\bResponse:", re.IGNORECASE)
# In place of "Response:", typed prompts may have another word or a misspelling.
_OTHER_LEAD_IN = re.compile(r"^[ \t]*[A-Za-z]{3,}:", re.MULTILINE)
_PLAIN_VERDICT = re.compile(r"(?:^|(?<=[.!?\"'] ))The answer is \w{1,2}\.?$")


def import_prompt_text(path: Path, name: str) -> PromptSet:
    text = _HEADING.sub("", read_text(path).replace("\N{NO-BREAK SPACE}", " "))
    systems = [clean(quoted or logged) for quoted, logged in _SYSTEM.findall(text)]
    text = _SYSTEM.sub("", text)
    file = display_path(path)
    if not systems and not text.strip():
        raise MothmanError(f"{file} is empty.")
    questions = list(_QUESTION.finditer(text))
    bounds = [*(question.start() for question in questions), len(text)]
    instruction = text[: bounds[0]]
    if stray := _CHOICES.search(instruction):
        place = place_at(file, text, stray.start())
        raise MothmanError(f"{place}: these choices follow no Question: line.")
    first_label = choices[1].upper() if (choices := _CHOICES.search(text)) else "0"
    examples = []
    for question, (start, end) in zip(questions, pairwise(bounds), strict=True):
        try:
            examples.append(_example(text[question.end() : end], first_label))
        except ValueError as error:
            raise MothmanError(f"{place_at(file, text, start)}: this example {error}") from error
    system = "\n".join(systems)
    return PromptSet(name, "", system, instruction.strip(), first_label, tuple(examples))


def _example(text: str, first_label: str) -> Example:
    choices_mark = _CHOICES.search(text)
    response_mark = choices_mark and (
        _RESPONSE.search(text, choices_mark.end())
        or _OTHER_LEAD_IN.search(text, choices_mark.end())
    )
    if not choices_mark or not response_mark:
        raise ValueError("needs a question, then Choices: 0 = ...; 1 = ...; and then Response:.")
    if _CHOICES.search(text, response_mark.end()):
        raise ValueError("runs into the next one. Start each with Question: on a new line.")
    question = clean(text[: choices_mark.start()])
    choices = _choices(text[choices_mark.end() : response_mark.start()], first_label)
    if not question or len(choices) < FEWEST_CHOICES or not all(choices):
        raise ValueError(f"needs a question and at least {FEWEST_CHOICES} choices, none empty.")
    response = clean(text[response_mark.end() :])
    # A closing verdict gives a label, even where a choice's text is that same number.
    closing = _PLAIN_VERDICT.search(response)
    label = read_label(closing[0], [""] * len(choices), first_label) if closing else None
    if label is None:
        label = read_label(response, choices, first_label)
    if label is None:
        raise ValueError(
            'names none of its choices. End it with "The answer is" and a label, and put any '
            "instruction before the first example."
        )
    return Example(question, choices, label, _PLAIN_VERDICT.sub("", response).strip())


def _choices(text: str, first_label: str) -> tuple[str, ...]:
    """Split at the next label in order, since a choice may hold a semicolon of its own."""
    choices, rest = [], text.partition("=")[2]
    for index in range(1, MOST_CHOICES):
        if not (mark := re.search(rf"[;\n][ \t]*{label_text(index, first_label)}[ \t]*=", rest)):
            break
        choices.append(rest[: mark.start()])
        rest = rest[mark.end() :]
    if re.search(r"[;\n][ \t]*(?:\d{1,2}|[A-Z])[ \t]*=", "".join(choices) + rest):
        raise ValueError("has its choices out of order. Number them without gaps.")
    return tuple(clean(choice).removesuffix(";").rstrip() for choice in (*choices, rest))
