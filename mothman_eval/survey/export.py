"""Read an export, as from Google Forms: a column for each question, a row for each submission."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import ascii_uppercase

from mothman_eval.core import normalized
from mothman_eval.datasets.votes import Pick
from mothman_eval.errors import listed
from mothman_eval.files.sheets import Sheet
from mothman_eval.survey.headers import Column, QuestionHeaders, is_quiz_column
from mothman_eval.survey.matching import Matcher, quoted, visible_text
from mothman_eval.survey.questionnaire import IdentityClue, Submission

_USUAL_EXTRA = re.compile(r".*(?:time(?:stamp)?|date|score|mail(?: address)?)|id|unnamed: \d+|")
_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")
_YOUR = r"(?:(?:what is |(?:please )?enter )?your )?"
# Any other column of addresses may be a teacher's, which many people share.
_OWN_ADDRESS_HEADER = re.compile(
    _YOUR + r"(?:username|(?:ad+res+e?[ -])?e[ -]?mail(?:[ -]?ad+res+e?)?)\W*"
)
_NAME_HEADER = re.compile(
    _YOUR + r"(?:(?:full|first|last|given|family|sur|user) ?)?name(?: \(optional\))?\W*"
    r"|(?:participant|respondent)|(?:participant|respondent|worker|student|prolific)"
    r"[ _]?(?:p?id|name|code|number)"
)
_NO_NAMES = ("anonymous", "anon", "n/a", "none", "-", "")
_TIMESTAMP = re.compile(
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})\D{1,3}(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s?([ap]m)?",
    re.IGNORECASE,
)
# The possible positions of the year, the month and the day.
_DATE_ORDERS = ((0, 1, 2), (2, 0, 1), (2, 1, 0))


def read_export(sheet: Sheet, headers: QuestionHeaders, matcher: Matcher) -> list[Submission]:
    rows, top = list(sheet.rows), sheet.header
    columns = []
    for n, header in enumerate(top.cells):
        answers = dict.fromkeys(row.cells[n] for row in rows)
        columns.append(Column(_letter(n), header, list(filter(visible_text, answers))))
    cases = headers.cases_of(columns, top.place)
    extras = {n: column for n, column in enumerate(columns) if n not in cases}
    identity = _IdentityColumns(extras)
    unknown = [column for n, column in extras.items() if n not in identity.columns]
    matcher.notes += _left_out_notes(unknown, sheet, matcher.case_set.name)
    submissions = []
    times = _sortable_times([row.cells[n] for row in rows] for n in extras) or [""] * len(rows)
    for (place, cells), time in zip(rows, times, strict=True):
        picks = {
            case.id: matcher.pick(case, cells[n], f"{place}, column {columns[n].letter}")
            for n, case in cases.items()
            if visible_text(cells[n])
        }
        skipped = tuple(case.id for case in cases.values() if case.id not in picks)
        clues = tuple(identity.clues(cells, picks))
        submissions.append(Submission(place, picks, skipped, clues, time))
    if not rows:
        matcher.notes.append(f"{top.place}: nobody's answers stand below this header.")
    return submissions


def _letter(index: int) -> str:
    """Return a column's name in a spreadsheet: A, B, ..., Z, AA."""
    before, last = divmod(index, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]


def _left_out_notes(columns: Sequence[Column], sheet: Sheet, cases: str) -> list[str]:
    """Return a note on unrecognized columns, since one may have been meant as a question."""
    titles = set(map(visible_text, sheet.header.cells))
    named = [
        f"{column.letter} ({quoted(column.header)})"
        for column in columns
        if not (_USUAL_EXTRA.fullmatch(normalized(column.header)) and _is_harmless(column))
        and not is_quiz_column(column.header, titles)
    ]
    note = f"{sheet.header.place}: left out, as no question of {cases}: column {listed(named)}."
    return [note] if named else []


def _is_harmless(column: Column) -> bool:
    """Whether a column has a header, or only numbers. Words under no header may be answers."""
    is_numeric = all(each.strip().isdigit() for each in column.answers)
    return bool(visible_text(column.header)) or is_numeric


class _IdentityColumns:
    """The columns that can tell who a row is from: addresses, times and names."""

    def __init__(self, extras: Mapping[int, Column]) -> None:
        self._addresses = {
            n: bool(_OWN_ADDRESS_HEADER.fullmatch(normalized(column.header)))
            for n, column in extras.items()
            if any(_ADDRESS.fullmatch(each.strip()) for each in column.answers)
        }
        self._names = [n for n, c in extras.items() if _NAME_HEADER.fullmatch(normalized(c.header))]
        self._extras = list(extras)
        self.columns = {*self._addresses, *self._names}

    def clues(self, cells: Sequence[str], picks: Mapping[str, Pick]) -> Iterator[IdentityClue]:
        for index, is_own in self._addresses.items():
            is_usable = is_own or not any(self._addresses.values())
            if is_usable and _ADDRESS.fullmatch(address := normalized(cells[index])):
                yield IdentityClue("email address", address, is_own)
        for time in (_TIMESTAMP.search(cells[index]) for index in self._extras):
            if time and time[6]:
                # Programs write the date's parts in other orders, and the hour in other ways.
                moment = sorted(map(int, time.group(1, 2, 3))), time.group(5, 6)
                yield IdentityClue("time and answers", repr((moment, sorted(picks.items()))))
        if (name := normalized(" ".join(cells[n] for n in self._names))) not in _NO_NAMES:
            yield IdentityClue("name or code", name, is_proof=False)


def _sortable_times(columns: Iterable[Sequence[str]]) -> list[str] | None:
    """Return sort keys from the first column of times. None if day and month make it ambiguous."""
    for cells in columns:
        found = list(filter(None, map(_TIMESTAMP.search, cells)))
        if found and len(found) == len(cells):
            readings = list(filter(None, (_iso_times(found, order) for order in _DATE_ORDERS)))
            orders = {tuple(sorted(range(len(each)), key=each.__getitem__)) for each in readings}
            return readings[0] if len(orders) == 1 else None
    return None


def _iso_times(times: Sequence[re.Match[str]], order: Sequence[int]) -> list[str] | None:
    texts = []
    for time in times:
        year, month, day = (int(time[place + 1]) for place in order)
        if month > 12 or day > 31 or (order[0] == 0 and year < 100):
            return None
        hour = int(time[4]) % 12 + 12 * (time[7].lower() == "pm") if time[7] else int(time[4])
        texts.append(f"{year:04}-{month:02}-{day:02}T{hour:02}:{time[5]}:{time[6] or '00'}")
    return texts
