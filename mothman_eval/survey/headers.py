"""Match the columns of an export to cases. A header has a case's id, its text, or both."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mothman_eval.datasets.case import Case
from mothman_eval.errors import MothmanError, joined
from mothman_eval.files.sheets import HEADER_SEARCH_ROWS, HeaderRule, Line
from mothman_eval.survey.matching import Matcher, loose_key, quoted, visible_text

_LONGEST_ID = 200
_LONGEST_COMPARED = 200
_AFTER_ID = re.compile(r"(?:[\]).:]|\s*+[-\u2013\u2014|](?=\s))?(?:\s++|$)")
_ID_IN_FRONT = re.compile(r"^\[[^\]]+\] ")
_ID_AT_END = re.compile(r"[\[(]([^\[(]+)[\])]$")
_NUMBERING = re.compile(r"(?:q(?:uestion)? ?)?\d+[.):]? ", re.IGNORECASE)
# A quiz adds "[Score]" and "[Feedback]" columns, in its author's language.
_QUIZ_SUFFIX = re.compile(r" \[[^\[]+\]$")


class _HeaderMatch(NamedTuple):
    """The cases that a header may refer to."""

    cases: Sequence[Case] = ()
    other_words: str = ""
    """The text beside a case's id, if it is not that case's question."""

    @property
    def is_inexact(self) -> bool:
        return bool(self.other_words or not self.cases)


class Column(NamedTuple):
    letter: str
    header: str
    answers: Sequence[str]
    """Its distinct answers, without blanks."""


class QuestionHeaders(HeaderRule):
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._name = matcher.case_set.name
        self._by_text: dict[str, list[Case]] = defaultdict(list)
        for case in matcher.case_set.cases:
            self._by_text[loose_key(case.question)].append(case)

    def header_score(self, cells: Sequence[str]) -> tuple[int, int]:
        """Count the cells that name a case exactly, and those that name one at all."""
        found = [each for each in map(self._match, cells) if each.cases]
        return sum(not each.other_words for each in found), len(found)

    def no_header(self, file: str, top: Iterable[Line]) -> MothmanError:
        return MothmanError(
            f"{file}: none of the first {HEADER_SEARCH_ROWS} rows is a header with the ids or the "
            f"questions of {self._name}. Name the survey's cases with --cases. An export has a "
            "column for each question, and a row for each person."
        )

    def cases_of(self, columns: Sequence[Column], place: str) -> dict[int, Case]:
        """Return the case of each column that holds a question, by the column's index."""
        titles = {visible_text(column.header) for column in columns}
        matches = {
            index: match
            for index, column in enumerate(columns)
            if not (match := self._match(column.header)).is_inexact
            or not is_quiz_column(column.header, titles)
        }
        named = self._confirmed(matches, columns, place)
        found = _disambiguate(named, columns, place, self._matcher)
        if reworded := [found[index].id for index, each in named.items() if each.other_words]:
            self._matcher.note_reworded(place, reworded)
        asked = {case.id for case in found.values()}
        for index, match in matches.items():
            if not match.cases:
                self._check_is_no_question(columns[index], asked, place)
        return found

    def _match(self, cell: str) -> _HeaderMatch:
        header = visible_text(cell).removeprefix("'")
        if not header:
            return _HeaderMatch()
        if asked := self._with_text(header):
            return _HeaderMatch(asked)
        with_id = list(self._with_id(header))
        for case, rest in with_id:
            if not rest or case in self._with_text(rest):
                return _HeaderMatch([case])
        # A form's own numbers are no ids, even where the cases are numbered too.
        numbered = _NUMBERING.match(header)
        if numbered and (asked := self._with_text(header[numbered.end() :])):
            return _HeaderMatch(asked)
        return next((_HeaderMatch([case], rest) for case, rest in with_id), _HeaderMatch())

    def _confirmed(
        self, matches: dict[int, _HeaderMatch], columns: Sequence[Column], place: str
    ) -> dict[int, _HeaderMatch]:
        """Keep the matches. Drop an id with other words ("Q3 Why?") if its case has a column."""
        exact = {case.id for each in matches.values() if not each.is_inexact for case in each.cases}
        confirmed = {}
        for index, match in ((index, each) for index, each in matches.items() if each.cases):
            case, words = match.cases[0], match.other_words
            if words and (others := self._with_text(words)):
                raise MothmanError(
                    f"{place}, column {columns[index].letter}: the id is {case.id}, but the "
                    f"question is that of {others[0].id}. Correct the header."
                )
            if not words or (case.id not in exact and _may_reword(words, case)):
                confirmed[index] = match
        return confirmed

    def _with_text(self, text: str) -> list[Case]:
        return self._by_text.get(loose_key(text), [])

    def _with_id(self, header: str) -> Iterator[tuple[Case, str]]:
        """Yield each case whose id starts or ends the header, and the rest. Longest id first."""
        for text in dict.fromkeys((header, header[1:] if header[0] in "[(#" else header)):
            marks = list(_AFTER_ID.finditer(text[:_LONGEST_ID]))
            for end, after in ((len(text), len(text)), *(mark.span() for mark in marks[::-1])):
                if case := self._matcher.by_id.get(text[:end].casefold()):
                    yield case, text[after:]
        last = _ID_AT_END.search(header, max(0, len(header) - _LONGEST_ID))
        if last and (case := self._matcher.by_id.get(last[1].casefold())):
            yield case, header[: last.start()]

    def _check_is_no_question(self, column: Column, asked: set[str], place: str) -> None:
        """Raise if an unmatched column looks like a reworded question, rather than guess."""
        absent = (case for case in self._matcher.offering(column.answers) if case.id not in asked)
        fitting = {case.question: case for case in absent}
        header = _ID_IN_FRONT.sub("", visible_text(column.header))
        if near := difflib.get_close_matches(header, fitting, n=1):
            raise MothmanError(
                f"{place}, column {column.letter}: {quoted(column.header)} is no question of "
                f"{self._name}, but is much like {fitting[near[0]].id}. If it is that one, start "
                "the header with that id. If not, delete the column, or name the survey's own "
                "cases with --cases."
            )


def is_quiz_column(header: str, titles: set[str]) -> bool:
    title, count = _QUIZ_SUFFIX.subn("", visible_text(header))
    return bool(count) and title in titles


def _may_reword(words: str, case: Case) -> bool:
    """Whether the words may reword the case. An id like 2 or Q2 also needs a similar text.

    Such an id may be the form's own number for "Your name".
    """
    if not _NUMBERING.fullmatch(f"{case.id} "):
        return True
    ours, theirs = (loose_key(text)[:_LONGEST_COMPARED] for text in (case.question, words))
    return bool(difflib.get_close_matches(theirs, [ours, ours[: len(theirs)]]))


def _disambiguate(
    matches: dict[int, _HeaderMatch], columns: Sequence[Column], place: str, matcher: Matcher
) -> dict[int, Case]:
    """Pick one case for each column. Equal texts are told apart by answers, then by variant."""
    sure = [each.cases[0] for each in matches.values() if len(each.cases) == 1]
    variants = {case.variant for case in sure}
    found: dict[int, Case] = {}
    letters: dict[str, str] = {}
    for index, (cases, _) in matches.items():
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
