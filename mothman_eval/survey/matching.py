"""Match the text of an answer to its choice. Unmatched answers are reported in one error."""

import difflib
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from mothman_eval.core import clean, normalized
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.votes import Pick
from mothman_eval.errors import MothmanError, listed
from mothman_eval.survey.questionnaire import UNSURE

_MOST_NAMED = 10
_LONGEST_QUOTE = 80
# These include the word joiner, which our Google Forms use to keep a choice from being a formula.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_LOST_JOINER = re.compile(r"^\?(?=[=+@-])")
_NUMBER = re.compile(r"\+?(-?)([0-9]{1,30})(?:\.([0-9]*))?")


def visible_text(text: str) -> str:
    return clean(_INVISIBLE.sub("", text))


def loose_key(text: str) -> str:
    """Normalize a text, and drop its spaces and the apostrophe that a spreadsheet puts first."""
    return normalized(visible_text(text)).removeprefix("'").replace(" ", "")


def quoted(text: str) -> str:
    line = visible_text(text)
    return f'"{line}"' if len(line) <= _LONGEST_QUOTE else f'"{line[:_LONGEST_QUOTE]}..."'


class Matcher:
    def __init__(self, case_set: CaseSet) -> None:
        self.case_set = case_set
        self.by_id = {case.id.casefold(): case for case in case_set.cases}
        self.notes: list[str] = []
        self._known: dict[tuple[str, str], list[Pick]] = {}
        self._unmatched: list[tuple[Case, str, str]] = []

    def fits(self, case: Case, answers: Sequence[str]) -> bool:
        return all(len(self._picks(case, answer)) == 1 for answer in answers)

    def offering(self, answers: Sequence[str]) -> list[Case]:
        """Return the cases that all these answers fit. Empty if they are all "Unsure"."""
        keys = {loose_key(answer) for answer in answers} - {loose_key(UNSURE)}
        rarest = min((self._by_choice.get(key, []) for key in keys), key=len, default=[])
        return [case for case in rarest if self.fits(case, answers)]

    def pick(self, case: Case, answer: str, place: str) -> Pick:
        """Return the choice that an answer names. Valid only once `check_all_matched` passes."""
        if len(picks := self._picks(case, answer)) == 1:
            return picks[0]
        self._unmatched.append((case, answer, place))
        return None

    def note_reworded(self, place: str, ids: Sequence[str]) -> None:
        self.notes.append(
            f"{place}: asked in other words than {self.case_set.name} has now, and counted all "
            f"the same: {listed(ids)}."
        )

    def check_all_matched(self) -> None:
        if not self._unmatched:
            return
        lines = [self._fault(*each) for each in self._unmatched[:_MOST_NAMED]]
        if rest := len(self._unmatched) - len(lines):
            lines.append(f"And {rest:,} more.")
        remedy = (
            "Correct each answer, or empty it to count it as skipped. If the survey had other "
            f"wording than {self.case_set.name}, name its cases with --cases. An export has a "
            "column for each question, and a row for each person."
        )
        raise MothmanError("\n".join([*lines, remedy]))

    @cached_property
    def _by_choice(self) -> dict[str, list[Case]]:
        found = defaultdict(list)
        for case in self.case_set.cases:
            for key in set(map(loose_key, case.choices)):
                found[key].append(case)
        return found

    def _picks(self, case: Case, answer: str) -> list[Pick]:
        if (key := (case.id, answer)) not in self._known:
            self._known[key] = _picks(case, answer)
        return self._known[key]

    def _fault(self, case: Case, answer: str, place: str) -> str:
        if self._picks(case, answer):
            return f"{place}: {quoted(answer)} could be several choices of {case.id}."
        typed = visible_text(answer)[: 2 * max(map(len, case.choices))]
        nearest = difflib.get_close_matches(typed, [*case.choices, UNSURE], n=1)
        hint = f" The nearest is {quoted(nearest[0])}" if nearest else ""
        return f"{place}: {quoted(answer)} is no choice of {case.id}.{hint}"


def _picks(case: Case, answer: str) -> list[Pick]:
    """Return the matches of the strictest comparison that has any. Choices may differ in case."""
    for key in (visible_text, lambda text: normalized(visible_text(text)), loose_key, _resaved_key):
        found = [n for n, choice in enumerate(case.choices) if key(choice) == key(answer)]
        if len({case.choices[n] for n in found}) == 1:
            # A choice that is listed twice was offered once.
            return [case.label if case.label in found else found[0]]
        if found:
            return list(found)
    return [None] if loose_key(answer) == loose_key(UNSURE) else []


def _resaved_key(text: str) -> str:
    """Return a key that survives resaving the file.

    A spreadsheet turns 2.50 into 2.5, and Windows-1252 turns the word joiner into a question mark.
    """
    plain = _LOST_JOINER.sub("", loose_key(text))
    number = _NUMBER.fullmatch(plain)
    return f"{number[1]}{int(number[2])}.{(number[3] or '').rstrip('0')}" if number else plain
