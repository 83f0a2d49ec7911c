"""Which question each column of an export holds. A header has its id, its text, or both."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mothman_eval.core.case import Case
from mothman_eval.errors import MothmanError, joined
from mothman_eval.files.survey.matching import Matcher, loosely, quoted, visible
from mothman_eval.files.table.sheet import HEADER_REACH, Line

_LONGEST_ID = 200
_LONGEST_COMPARED = 200
_AFTER_ID = re.compile(r"(?:[\]).:]|\s*+[-\u2013\u2014|](?=\s))?(?:\s++|$)")
_ID_IN_FRONT = re.compile(r"^\[[^\]]+\] ")
_ID_AT_END = re.compile(r"[\[(]([^\[(]+)[\])]$")
_NUMBERING = re.compile(r"(?:q(?:uestion)? ?)?\d+[.):]? ", re.IGNORECASE)
# A quiz adds "[Score]" and "[Feedback]" columns, in its author's language.
_QUIZ_SUFFIX = re.compile(r" \[[^\[]+\]$")


class Naming(NamedTuple):
    cases: Sequence[Case] = ()
    other_words: str = ""
    """Where the id is that of a case, and this text beside it is not."""

    @property
    def is_loose(self) -> bool:
        return bool(self.other_words or not self.cases)


class Column(NamedTuple):
    letter: str
    header: str
    answers: Sequence[str]
    """Each distinct one that is not blank."""


class QuestionHeaders:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._name = matcher.case_set.name
        self._by_text: dict[str, list[Case]] = defaultdict(list)
        for case in matcher.case_set.cases:
            self._by_text[loosely(case.question)].append(case)

    def likeness(self, cells: Sequence[str]) -> tuple[int, int]:
        found = [each for each in map(self.naming, cells) if each.cases]
        return sum(not each.other_words for each in found), len(found)

    def no_header(self, file: str, top: Iterable[Line]) -> MothmanError:
        return MothmanError(
            f"{file}: none of the first {HEADER_REACH} rows is a header with the ids or the "
            f"questions of {self._name}. Name the survey's cases with --cases. An export has a "
            "column for each question, and a row for each person."
        )

    def naming(self, cell: str) -> Naming:
        header = visible(cell).removeprefix("'")
        if not header:
            return Naming()
        if asked := self._with_text(header):
            return Naming(asked)
        with_id = list(self._with_id(header))
        for case, rest in with_id:
            if not rest or case in self._with_text(rest):
                return Naming([case])
        # A form's own numbers are no ids, even where the cases are numbered too.
        numbered = _NUMBERING.match(header)
        if numbered and (asked := self._with_text(header[numbered.end() :])):
            return Naming(asked)
        return Naming([with_id[0][0]], other_words=with_id[0][1]) if with_id else Naming()

    def cases_of(self, columns: Sequence[Column], place: str) -> dict[int, Case]:
        """By the column's index. The other columns are not questions."""
        titles = {visible(column.header) for column in columns}
        namings = {
            index: naming
            for index, column in enumerate(columns)
            if not (naming := self.naming(column.header)).is_loose
            or not is_quiz_column(column.header, titles)
        }
        named = self._confirmed(namings, columns, place)
        found = _settled(named, columns, place, self._matcher)
        if reworded := [found[index].id for index, each in named.items() if each.other_words]:
            self._matcher.note_reworded(place, reworded)
        asked = {case.id for case in found.values()}
        for index in (index for index, each in namings.items() if not each.cases):
            self._check_is_no_question(columns[index], asked, place)
        return found

    def _confirmed(
        self, namings: dict[int, Naming], columns: Sequence[Column], place: str
    ) -> dict[int, Naming]:
        """An id with other words counts unless its case has a column already, as "Q3 Why?" has."""
        exact = {case.id for each in namings.values() if not each.is_loose for case in each.cases}
        confirmed = {}
        for index, naming in ((index, each) for index, each in namings.items() if each.cases):
            case, words = naming.cases[0], naming.other_words
            if words and (others := self._with_text(words)):
                raise MothmanError(
                    f"{place}, column {columns[index].letter}: the id is {case.id}, but the "
                    f"question is that of {others[0].id}. Correct the header."
                )
            if not words or (case.id not in exact and _may_reword(words, case)):
                confirmed[index] = naming
        return confirmed

    def _with_text(self, text: str) -> list[Case]:
        return self._by_text.get(loosely(text), [])

    def _with_id(self, header: str) -> Iterator[tuple[Case, str]]:
        """Each case whose id starts or ends the header, with the rest. The longest id is first."""
        for text in dict.fromkeys((header, header[1:] if header[0] in "[(#" else header)):
            marks = list(_AFTER_ID.finditer(text[:_LONGEST_ID]))
            for end, after in ((len(text), len(text)), *(mark.span() for mark in marks[::-1])):
                if case := self._matcher.by_id.get(text[:end].casefold()):
                    yield case, text[after:]
        last = _ID_AT_END.search(header, max(0, len(header) - _LONGEST_ID))
        if last and (case := self._matcher.by_id.get(last[1].casefold())):
            yield case, header[: last.start()]

    def _check_is_no_question(self, column: Column, asked: set[str], place: str) -> None:
        """A header with no id and other wording may well be a question, but that is a guess."""
        absent = (case for case in self._matcher.offering(column.answers) if case.id not in asked)
        fitting = {case.question: case for case in absent}
        header = _ID_IN_FRONT.sub("", visible(column.header))
        if near := difflib.get_close_matches(header, fitting, n=1):
            raise MothmanError(
                f"{place}, column {column.letter}: {quoted(column.header)} is no question of "
                f"{self._name}, but is much like {fitting[near[0]].id}. If it is that one, start "
                "the header with that id. If not, delete the column, or name the survey's own "
                "cases with --cases."
            )


def _may_reword(words: str, case: Case) -> bool:
    """An id such as 2 or Q2 may be the form's own number for "Your name", so it is not enough."""
    if not _NUMBERING.fullmatch(f"{case.id} "):
        return True
    ours, theirs = (loosely(text)[:_LONGEST_COMPARED] for text in (case.question, words))
    return bool(difflib.get_close_matches(theirs, [ours, ours[: len(theirs)]]))


def is_quiz_column(header: str, titles: set[str]) -> bool:
    title, count = _QUIZ_SUFFIX.subn("", visible(header))
    return bool(count) and title in titles


def _settled(
    namings: dict[int, Naming], columns: Sequence[Column], place: str, matcher: Matcher
) -> dict[int, Case]:
    """Cases with one text are told apart by the answers, and then by the sheet's variant."""
    sure = [each.cases[0] for each in namings.values() if len(each.cases) == 1]
    variants = {case.variant for case in sure}
    found: dict[int, Case] = {}
    letters: dict[str, str] = {}
    for index, (cases, _) in namings.items():
        column = columns[index]
        cases = [case for case in cases if matcher.fits(case, column.answers)] or cases
        cases = [case for case in cases if case.variant in variants] or cases
        if len(cases) > 1:
            raise MothmanError(
                f"{place}, column {column.letter}: {joined([case.id for case in cases])} have this "
                "question. Put the right id at the start of the header."
            )
        (found[index],) = cases
        if (first := letters.setdefault(cases[0].id, column.letter)) != column.letter:
            raise MothmanError(
                f"{place}: columns {first} and {column.letter} are both {cases[0].id}. Keep one."
            )
    return found
