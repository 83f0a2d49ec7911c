"""Find the letters and numbers that mark choices, in their own texts or inside a question."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_MARK = (
    r"(?P<open>[(\[\uff08])?(?P<name>[A-Za-z]|\d{1,2})"
    r"(?P<close>(?(open)[)\]\uff09][.:]?|(?: ?\)|[.:\u3001\uff0e])))"
)
# Not a number such as 1.5 or 1:30, nor initials such as A.D.
_NO_MARK = r"(?!\d+[.:]\d|[A-Za-z]\.[A-Za-z]\.)"
_OWN_MARK = re.compile(rf"{_NO_MARK}{_MARK}\s*(?P<text>\S.*)", re.DOTALL)
_MARK_IN_TEXT = re.compile(rf"(?:(?P<starts_line>^[ \t]*+)|(?<=\s)){_NO_MARK}{_MARK}", re.MULTILINE)
# As in "(a) only", where the mark names a statement of the question.
_ABOUT_A_STATEMENT = re.compile(r"(?:only|alone)\W*$|[,&]|(?:and|or) \(?\w\)", re.IGNORECASE)
_INITIAL = re.compile(r"\w+\.")
# A line that is indented, or starts with a small letter, goes on with the one before.
_LINE_AFTER = re.compile(r"\n(?![a-z \t])")
_NAMES_NUMBERS = re.compile(r"\b[1-9](?:, | (?:and|or|nor|&) )[1-9]\b")
_HEADING = re.compile(r"(?:answer )?(?:options|choices) ?:\Z", re.IGNORECASE)
_ANSWER_CUE = re.compile(r"\s(?:answer|response) ?:\Z", re.IGNORECASE)


class Split(NamedTuple):
    stem: str
    choices: list[str]
    names: list[str]


def without_own_marks(choices: Sequence[str]) -> tuple[list[str], list[str]] | None:
    """Return the bare choices and their marks, if each has another of the first letters."""
    marks = []
    for choice in choices:
        if not (mark := _OWN_MARK.match(choice)) or _ABOUT_A_STATEMENT.match(mark["text"]):
            return None
        marks.append(mark)
    places, texts = list(map(_place, marks)), [mark["text"] for mark in marks]
    if not may_be_initials(choices):
        places.sort()
    if places != list(range(len(marks))) or len(set(texts)) == 1:
        return None
    if marks[0]["name"].isdecimal() and any(map(_NAMES_NUMBERS.search, texts)):
        return None  # "Both 1 and 2" needs them
    return texts, [mark["name"] for mark in marks]


def may_be_initials(choices: Sequence[str]) -> bool:
    """Whether the choices start as "A. niger" or "1. Mai" do, which can be chance."""
    return bool(_INITIAL.match(choices[0]))


def split_choices(text: str) -> Split | None:
    """Split a text at its run of marked choices. Lines after the last one stay in the stem."""
    text = _ANSWER_CUE.sub("", text.rstrip())
    if len(run := _longest_run(text)) < 2:
        return None
    choices = [text[mark.end() : following.start()].strip() for mark, following in pairwise(run)]
    last, after = text[run[-1].end() :].strip(), ""
    if not any("\n" in each for each in choices):
        last, after = [*_LINE_AFTER.split(last, 1), ""][:2]
    if all(each.endswith((",", ";")) for each in choices):
        choices = [each[:-1].rstrip() for each in choices]
    stem = _HEADING.sub("", text[: run[0].start()].rstrip()).rstrip()
    return Split(f"{stem}\n{after}".rstrip(), [*choices, last.strip()], [m["name"] for m in run])


def _longest_run(text: str) -> list[re.Match[str]]:
    """Find marks of one style that count up from the first. Capitals beat a list of statements."""
    runs: dict[tuple[object, ...], list[re.Match[str]]] = {}
    for mark in _MARK_IN_TEXT.finditer(text):
        place, name = _place(mark), mark["name"]
        for by_lines in (False, True) if mark["starts_line"] is not None else (False,):
            style = (mark["open"], mark["close"], name.isupper(), name.isalpha(), by_lines)
            if (earlier := runs.pop((*style, place - 1), [])) or place == 0:
                runs[*style, place] = [*earlier, mark]

    def merit(run: list[re.Match[str]]) -> tuple[int, ...]:
        name, lines = run[0]["name"], sum(each["starts_line"] is not None for each in run)
        return len(run) > 1, name.isupper(), name.isalpha(), len(run), lines, run[0].start()

    return max(runs.values(), key=merit, default=[])


def _place(mark: re.Match[str]) -> int:
    name = mark["name"]
    return int(name) - 1 if name.isdecimal() else ord(name.upper()) - ord("A")
