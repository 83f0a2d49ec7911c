"""A sheet with a column for each question and a row for each submission, as Google Forms gives."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from mothman_eval.core.survey import Submission
from mothman_eval.core.text import folded
from mothman_eval.errors import listed
from mothman_eval.files.survey.headers import Column, QuestionHeaders, is_quiz_column
from mothman_eval.files.survey.identity import Identity
from mothman_eval.files.survey.matching import Matcher, quoted, visible
from mothman_eval.files.survey.times import sortable_times
from mothman_eval.files.table.sheet import Sheet

_USUAL_EXTRA = re.compile(r".*(?:time(?:stamp)?|date|score|mail(?: address)?)|id|unnamed: \d+|")


def read_export(sheet: Sheet, headers: QuestionHeaders, matcher: Matcher) -> list[Submission]:
    rows, top = list(sheet.rows), sheet.header
    columns = [
        Column(_letter(n), header, [*filter(visible, dict.fromkeys(row.cells[n] for row in rows))])
        for n, header in enumerate(top.cells)
    ]
    cases = headers.cases_of(columns, top.place)
    extras = {n: column for n, column in enumerate(columns) if n not in cases}
    identity = Identity(extras)
    unknown = [column for n, column in extras.items() if n not in identity.columns]
    matcher.notes += _left_out(unknown, sheet, matcher.case_set.name)
    submissions = []
    times = sortable_times([row.cells[n] for row in rows] for n in extras) or [""] * len(rows)
    for (place, cells), time in zip(rows, times, strict=True):
        picks = {
            case.id: matcher.pick(case, cells[n], f"{place}, column {columns[n].letter}")
            for n, case in cases.items()
            if visible(cells[n])
        }
        skipped = tuple(case.id for case in cases.values() if case.id not in picks)
        signs = tuple(identity.signs(cells, picks))
        submissions.append(Submission(place, picks, skipped, signs, time))
    if not rows:
        matcher.notes.append(f"{top.place}: nobody's answers stand below this header.")
    return submissions


def _letter(index: int) -> str:
    """As a spreadsheet calls the column."""
    before, last = divmod(index, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]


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
