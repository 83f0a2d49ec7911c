"""Read the right answers of a table as labels. One cell can be ambiguous, so its column decides."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mothman_eval.core import clean, normalized
from mothman_eval.datasets.case import label_text
from mothman_eval.datasets.choices import Choices
from mothman_eval.datasets.series import may_hold_a_choice
from mothman_eval.errors import MothmanError
from mothman_eval.files.faults import Faults
from mothman_eval.files.records import Fields
from mothman_eval.files.tables import Table

FORMS = {
    "0": "counted from 0",
    "1": "counted from 1",
    "A": "a letter",
    "text": "the choice's text",
}
_COLUMNS = ("label", "answer")
_MARK = re.compile(
    r"(?:(?:option|choice|answer)[ _]?)?"
    r"\(?(?:(?P<number>\d{1,3})(?:[.,]0+)?|(?P<letter>(?a:[a-z])))[.)]?",
    re.IGNORECASE,
)
_MARKED_TEXT = re.compile(r"(\(?(?:\d{1,2}|[A-Za-z]))(?:[.):]| [=-]) (.+)")
_WHOLE_FLOAT = re.compile(r"(-?\d+)\.0+")


class LabelsAsFlag(NamedTuple):
    """The flag that sets the answers' form: its name as the user types it, and its value if any."""

    name: str = "--labels-as"
    value: str | None = None


class _AnswerCell(NamedTuple):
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


def read_labels(
    table: Table,
    rows: Sequence[tuple[Fields, Choices]],
    faults: Faults,
    flag: LabelsAsFlag,
    may_count_from_one: bool = False,
) -> tuple[Sequence[int | None], str]:
    """Return each row's label, and a note if anything had to be inferred."""
    known = [choices.right for _, choices in rows]
    if not (open_rows := [each for each in rows if each[1].right is None]):
        return known, ""
    # Hugging Face hides a test split's labels by setting them all to -1.
    is_hidden = len(rows) > 1 and all(row.record.get("label") == "-1" for row, _ in rows)
    column = _answer_column([row for row, _ in rows])
    if len(open_rows) == len(rows) and (is_hidden or not column):
        _refuse_misspelt_label(rows[0][0])
        return known, "no label or answer is given, so nothing can be scored."
    answers = _read_answers(open_rows, column or "answer", faults)
    form, note = _form_of(answers, table, faults.file, flag, may_count_from_one)
    labels = iter(_labels_in_form(answers, form, flag, faults))
    return [next(labels, None) if each is None else each for each in known], note


def stated_answer(row: Fields) -> str:
    """Return the answer's text, where a row gives one beside its label."""
    answer = row.record.get("answer")
    return clean(answer) if isinstance(answer, str) and row.record.get("label") else ""


def read_label_cell(row: Fields, column: str, choices: Choices, first_number: str = "0") -> int:
    """Read a single label: a letter, a choice's text, or a number counted from `first_number`."""
    answer = _read_answer(row, column, choices)
    mark = _MARK.fullmatch(answer.text)
    form = "A" if mark and mark["letter"] else first_number
    if form not in answer.meanings:
        raise row.error(_problem_with(answer, form))
    return answer.meanings[form]


def index_of_text(text: str, choices: Sequence[str]) -> int | None:
    """Return the index of the choice with this text, or None unless exactly one has it."""
    matches = [n for n, choice in enumerate(choices) if choice == text]
    if not matches:
        wanted = _comparable(text)
        matches = [n for n, choice in enumerate(choices) if _comparable(choice) == wanted]
    if not matches and (marked := _MARKED_TEXT.fullmatch(text)):
        wanted, places = _comparable(marked[2]), _meanings(marked[1], ()).values()
        matches = [n for n, c in enumerate(choices) if n in places and _comparable(c) == wanted]
    return matches[0] if len(matches) == 1 else None


def _answer_column(rows: Sequence[Fields]) -> str | None:
    filled = (key for key in _COLUMNS if any(str(r.record.get(key) or "").strip() for r in rows))
    return next(filled, None)


def _read_answers(
    rows: Sequence[tuple[Fields, Choices]], column: str, faults: Faults
) -> list[_AnswerCell]:
    columns = ["answer" if _gives_answer_only(row) else column for row, _ in rows]
    texts = (str(row.record.get(key)) for (row, _), key in zip(rows, columns, strict=True))
    # Choices may be named 1 to 4 while the labels count from 0. Then a 1 is no name either.
    has_other_numbers = any(
        text.isdecimal() and text not in choices.names and text not in choices.texts
        for (_, choices), text in zip(rows, texts, strict=True)
        if choices.is_lenient and "1" in choices.names
    )

    def read(cell: tuple[tuple[Fields, Choices], str]) -> _AnswerCell:
        (row, choices), key = cell
        return _read_answer(row, key, Choices(choices.texts) if has_other_numbers else choices)

    return faults.each(zip(rows, columns, strict=True), read)


def _form_of(
    answers: Sequence[_AnswerCell],
    table: Table,
    file: str,
    flag: LabelsAsFlag,
    may_count_from_one: bool,
) -> tuple[str, str]:
    """Return the form of the answers, and a note if it is not certain."""
    if form := flag.value or _form_confirmed_by_texts(answers):
        return form, ""
    are_indexes = all(each.column == "label" and each.is_number for each in answers)
    counts_from_one = _forms_that_fit(answers) == ["1"]
    # In our own format, labels count from 0.
    if not table.is_sheet and are_indexes and not (may_count_from_one and counts_from_one):
        if table.has_format or any(each.meanings.get("0") == 0 for each in answers):
            return "0", ""
        return "0", f"no label is 0. They are read from 0; {flag.name}=1 reads them from 1."
    if counts_from_one:
        return "1", "answers are read as counting from 1, since from 0 some are out of range."
    return _only_form(answers, file, flag), ""


def _gives_answer_only(row: Fields) -> bool:
    return "answer" in row.record and "label" not in row.record


def _refuse_misspelt_label(row: Fields) -> None:
    others = [key for key in row.record if key not in _COLUMNS and not may_hold_a_choice(key)]
    for column in _COLUMNS:
        if typos := difflib.get_close_matches(column, others, n=1, cutoff=0.8):
            raise row.error(f"{column} is missing. Is {typos[0]} a misspelling of it? Rename it.")


def _form_confirmed_by_texts(answers: Sequence[_AnswerCell]) -> str | None:
    """Return the form in which most labels match the answer's text, for a file that has both."""
    votes: Counter[str] = Counter()
    for answer in answers:
        if stated := stated_answer(answer.row):
            index = index_of_text(stated, answer.choices)
            votes.update(form for form, meant in answer.meanings.items() if meant == index)
    fitting = _forms_that_fit(answers)
    majority = (form for form, count in votes.items() if 2 * count > len(answers))
    return next((form for form in majority if form in fitting), None)


def _read_answer(row: Fields, column: str, choices: Choices) -> _AnswerCell:
    if isinstance(cell := row.record.get(column), list) and len(cell) == 1:
        row.record[column] = cell[0]
    text, texts = row.required(column), choices.texts
    named = choices.index_by_name(text)
    found = _meanings(text, texts) if named is None else dict.fromkeys(FORMS, named)
    in_range = {form: index for form, index in found.items() if 0 <= index < len(texts)}
    return _AnswerCell(row, column, texts, in_range)


def _meanings(text: str, choices: Sequence[str]) -> dict[str, int]:
    """Return the index that a text means in each form. An index may be out of range."""
    found = {}
    if mark := _MARK.fullmatch(text):
        if mark["letter"]:
            found["A"] = ord(mark["letter"].upper()) - ord("A")
        else:
            found |= {"0": int(mark["number"]), "1": int(mark["number"]) - 1}
    if (index := index_of_text(text, choices)) is not None:
        # Words can only be a choice's text, so they are accepted among labels of any form.
        found |= dict.fromkeys(["text"] if mark else FORMS, index)
    return found


def _comparable(text: str) -> str:
    """Normalise a text, and drop the ".0" that pandas adds to 4 in a column that has a gap."""
    whole = _WHOLE_FLOAT.fullmatch(text)
    return whole[1] if whole else normalized(text)


def _labels_in_form(
    answers: Sequence[_AnswerCell], form: str, flag: LabelsAsFlag, faults: Faults
) -> list[int]:
    other = next(iter(_forms_that_fit(answers)), None)
    hint = f" If each is {FORMS[other]}, pass {flag.name}={other}." if other else ""

    def label(answer: _AnswerCell) -> int:
        if form in answer.meanings:
            return answer.meanings[form]
        raise answer.row.error(_problem_with(answer, form) + hint)

    return faults.each(answers, label)


def _forms_that_fit(answers: Sequence[_AnswerCell]) -> list[str]:
    return [form for form in FORMS if all(form in answer.meanings for answer in answers)]


def _only_form(answers: Sequence[_AnswerCell], file: str, flag: LabelsAsFlag) -> str:
    """Return the form that most answers fit. Any that fit them all must agree on the labels."""
    forms = _forms_that_fit(answers)
    for answer in answers:
        if len({answer.meanings[form] for form in forms}) > 1:
            raise _ambiguity(answer, forms, file, flag)
    return max(FORMS, key=lambda form: sum(form in answer.meanings for answer in answers))


def _ambiguity(
    answer: _AnswerCell, forms: Sequence[str], file: str, flag: LabelsAsFlag
) -> MothmanError:
    question = "count from 0 or from 1" if forms == ["0", "1"] else "are labels or choices' texts"
    options = "".join(
        f"\n  {flag.name}={form} if it is {FORMS[form]}: {answer.choices[answer.meanings[form]]}"
        for form in forms
    )
    return MothmanError(
        f"{file}: it is unclear whether the answers {question}. For {answer.column} {answer.text} "
        f"at {answer.row.place.removeprefix(f'{file}, ')}, pass{options}"
    )


def _problem_with(answer: _AnswerCell, form: str) -> str:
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
