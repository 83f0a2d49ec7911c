"""A sheet with a column for each question and a row for each submission, as Google Forms gives."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from mothman_eval.core.survey import Person, Submission
from mothman_eval.core.text import folded
from mothman_eval.errors import listed
from mothman_eval.files.survey.headers import Column, QuestionHeaders, is_quiz_column
from mothman_eval.files.survey.matching import Matcher, quoted, visible
from mothman_eval.files.table.sheet import Sheet

_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")
_ADDRESS_HEADER = re.compile(r"e-?mail|username", re.IGNORECASE)
_NAME_HEADER = re.compile(
    r"(?:(?:what is )?your )?(?:(?:full|first|last|given|family|user) ?)?name\b.{0,12}|surname"
    r"|(?:participant|respondent|worker|student|prolific)(?:[ _]?(?:p?id|name|code|number))?"
)
_NO_NAMES = ("anonymous", "anon", "n/a", "none", "-", "")
_TO_THE_SECOND = re.compile(r"\d:\d\d:\d\d")
_USUAL_EXTRA = re.compile(r".*(?:time(?:stamp)?|date|score|mail(?: address)?)|id|unnamed: \d+|")


def read_export(sheet: Sheet, headers: QuestionHeaders, matcher: Matcher) -> list[Submission]:
    rows, top = list(sheet.rows), sheet.header
    columns = [
        Column(_letter(n), header, [*filter(visible, dict.fromkeys(row.cells[n] for row in rows))])
        for n, header in enumerate(top.cells)
    ]
    cases = headers.cases_of(columns, top.place, matcher)
    extras = {n: column for n, column in enumerate(columns) if n not in cases}
    addresses = [n for n, column in extras.items() if _holds_addresses(column)]
    names = [n for n, column in extras.items() if _NAME_HEADER.fullmatch(folded(column.header))]
    unknown = [column for n, column in extras.items() if n not in (*addresses, *names)]
    matcher.notes += _left_out(unknown, sheet, matcher.case_set.name)
    submissions = []
    for place, cells in rows:
        picks = {
            case.id: matcher.pick(case, cells[n], f"{place}, column {columns[n].letter}")
            for n, case in cases.items()
            if visible(cells[n])
        }
        skipped = tuple(case.id for case in cases.values() if case.id not in picks)
        submissions.append(Submission(place, picks, skipped, (*_signs(cells, addresses, names),)))
    if not rows:
        matcher.notes.append(f"{top.place}: nobody's answers stand below this header.")
    return submissions


def _letter(index: int) -> str:
    """As a spreadsheet calls the column."""
    before, last = divmod(index, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]


def _holds_addresses(column: Column) -> bool:
    found = [bool(_ADDRESS.fullmatch(answer.strip())) for answer in column.answers]
    return any(found) and (all(found) or bool(_ADDRESS_HEADER.search(column.header)))


def _signs(
    cells: Sequence[str], addresses: Sequence[int], names: Sequence[int]
) -> Iterator[Person]:
    if addresses and _ADDRESS.fullmatch(address := folded(cells[addresses[0]])):
        yield Person("email address", address)
    if (name := folded(" ".join(cells[n] for n in names))) not in _NO_NAMES:
        yield Person("name", name)
    if any(map(_TO_THE_SECOND.search, cells)):
        yield Person("time and answers", "\t".join(sorted(filter(None, map(visible, cells)))))


def _left_out(columns: Sequence[Column], sheet: Sheet, cases: str) -> list[str]:
    """A column that was meant as a question must not go unnoticed."""
    titles = set(map(visible, sheet.header.cells))
    named = [
        f"{column.letter} ({quoted(column.header)})"
        for column in columns
        if not (_USUAL_EXTRA.fullmatch(folded(column.header)) and _is_plain(column))
        and not is_quiz_column(column.header, titles)
    ]
    note = f"{sheet.header.place}: left out, as no question of {cases}: column {listed(named)}."
    return [note] if named else []


def _is_plain(column: Column) -> bool:
    """Words under a missing header may be answers."""
    return bool(visible(column.header)) or all(each.strip().isdigit() for each in column.answers)
