"""Which choice a column of right answers means. One cell may be unclear, so the column decides."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.text import folded
from mothman_eval.errors import MothmanError
from mothman_eval.files.choices import index_by_name
from mothman_eval.files.fields import Fields

FORMS = {
    "0": "counted from 0",
    "1": "counted from 1",
    "A": "a letter",
    "text": "the choice's text",
}

_MARK = re.compile(
    r"(?:(?:option|choice|answer)[ _]?)?"
    r"\(?(?:(?P<number>\d{1,3})(?:[.,]0+)?|(?P<letter>(?a:[a-z])))[.)]?",
    re.IGNORECASE,
)
_MARKED_TEXT = re.compile(r"(\(?(?:\d{1,2}|[A-Za-z]))(?:[.):]| [=-]) (.+)")
_WHOLE_FLOAT = re.compile(r"(-?\d+)\.0+")


class Answer(NamedTuple):
    row: Fields
    column: str
    choices: Sequence[str]
    meanings: dict[str, int]
    """The choice that the cell names, for each form in which it can be read."""

    @property
    def text(self) -> str:
        return self.row.required(self.column)

    @property
    def is_number(self) -> bool:
        mark = _MARK.fullmatch(self.text.removeprefix("-"))
        return bool(mark and mark["number"])


class FormFlag(NamedTuple):
    """The flag that settles the form, as the user would type it, and its value if it was given."""

    name: str = "--labels-as"
    value: str | None = None


def read_answer(row: Fields, column: str, choices: Sequence[str]) -> Answer:
    text = row.required(column)
    named = index_by_name(text, row)
    found = _meanings(text, choices) if named is None else dict.fromkeys(FORMS, named)
    in_range = {form: index for form, index in found.items() if 0 <= index < len(choices)}
    return Answer(row, column, choices, in_range)


def read_label_cell(
    row: Fields, column: str, choices: Sequence[str], first_number: str = "0"
) -> int:
    """One label by itself: a letter, a choice's text, or a number with a known start."""
    answer = read_answer(row, column, choices)
    mark = _MARK.fullmatch(answer.text)
    form = "A" if mark and mark["letter"] else first_number
    if form not in answer.meanings:
        raise row.error(_fault(answer, form))
    return answer.meanings[form]


def _meanings(text: str, choices: Sequence[str]) -> dict[str, int]:
    """An index may be out of range."""
    found = {}
    if mark := _MARK.fullmatch(text):
        if mark["letter"]:
            found["A"] = ord(mark["letter"].upper()) - ord("A")
        else:
            found |= {"0": int(mark["number"]), "1": int(mark["number"]) - 1}
    if (index := index_of_text(text, choices)) is not None:
        # Words can only be a choice's text, so they may stand among labels of any form.
        found |= dict.fromkeys(["text"] if mark else FORMS, index)
    return found


def index_of_text(text: str, choices: Sequence[str]) -> int | None:
    """None unless exactly one choice has this text."""
    matches = [n for n, choice in enumerate(choices) if choice == text]
    if not matches:
        wanted = _comparable(text)
        matches = [n for n, choice in enumerate(choices) if _comparable(choice) == wanted]
    if not matches and (marked := _MARKED_TEXT.fullmatch(text)):
        wanted, places = _comparable(marked[2]), _meanings(marked[1], ()).values()
        matches = [n for n, c in enumerate(choices) if n in places and _comparable(c) == wanted]
    return matches[0] if len(matches) == 1 else None


def _comparable(text: str) -> str:
    """pandas writes 4 as 4.0 in any column that has a gap."""
    whole = _WHOLE_FLOAT.fullmatch(text)
    return whole[1] if whole else folded(text)


def labels_in_form(answers: Sequence[Answer], form: str, flag: FormFlag) -> list[int]:
    for answer in answers:
        if form not in answer.meanings:
            other = next(iter(forms_that_fit(answers)), None)
            hint = f" If each is {FORMS[other]}, pass {flag.name}={other}." if other else ""
            raise answer.row.error(_fault(answer, form) + hint)
    return [answer.meanings[form] for answer in answers]


def forms_that_fit(answers: Sequence[Answer]) -> list[str]:
    return [form for form in FORMS if all(form in answer.meanings for answer in answers)]


def labels_in_any_form(answers: Sequence[Answer], file: str, flag: FormFlag) -> list[int]:
    """Every form that fits the whole column must give the same labels."""
    forms = forms_that_fit(answers)
    for answer in answers:
        if len({answer.meanings[form] for form in forms}) > 1:
            raise _unclear(answer, forms, file, flag)
    likeliest = max(FORMS, key=lambda form: sum(form in answer.meanings for answer in answers))
    return labels_in_form(answers, likeliest, flag)


def _unclear(answer: Answer, forms: Sequence[str], file: str, flag: FormFlag) -> MothmanError:
    question = "count from 0 or from 1" if forms == ["0", "1"] else "are labels or choices' texts"
    options = "".join(
        f"\n  {flag.name}={form} if it is {FORMS[form]}: {answer.choices[answer.meanings[form]]}"
        for form in forms
    )
    return MothmanError(
        f"{file}: it is unclear whether the answers {question}. For {answer.column} {answer.text} "
        f"at {answer.row.place.removeprefix(f'{file}, ')}, pass{options}"
    )


def _fault(answer: Answer, form: str) -> str:
    count, mark = len(answer.choices), _MARK.fullmatch(answer.text.removeprefix("-"))
    if not mark or form == "text":
        problem = "does not name exactly one choice. Give its text, letter or number."
    elif (form == "A") != bool(mark["letter"]) and answer.meanings:
        problem = f"is not {FORMS[form]}. Give every answer in one form."
    elif mark["letter"]:
        problem = f"is out of range. With {count} choices use A to {label_text(count - 1, 'A')}."
    else:
        first = "1" if form == "1" else "0"
        problem = (
            f"is out of range. Labels here count from {first}, "
            f"so with {count} choices use {first} to {label_text(count - 1, first)}."
        )
    return f"{answer.column} {answer.text} {problem}"
