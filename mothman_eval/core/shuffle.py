"""The order in which a shuffled request shows its choices.

Cassettes are found by the text that results. Any change to these rules strands paid recordings.
"""

import re

from mothman_eval.core.case import Case
from mothman_eval.core.text import digest

_ABOUT_THE_OTHERS = re.compile(
    r"(?:none|all|both|neither|any|either) (?:of )?(?:the )?(?:above|(?<=of )these)\b",
    re.IGNORECASE,
)
_NAMES_LABELS = re.compile(
    r"(?i:(?:both|neither|either|only) )?(?i:(?:options?|choices?|answers?) )?"
    r"\(?[A-H]\)?(?:, \(?[A-H]\)?)*,? (?:and|or|nor|&) \(?[A-H]\)?(?i: only| are \w+)?\.?"
    r"|(?i:both|neither) (?i:(?:options?|choices?|answers?) )?\(?[\da-h]\)? (?:and|nor) "
    r"\(?[\da-h]\)?(?i: are \w+)?\.?"
)


def stays_last(choice: str) -> bool:
    return bool(_ABOUT_THE_OTHERS.match(choice))


def keeps_order(case: Case) -> bool:
    """A choice such as "Both A and B" would come to mean something else."""
    return any(map(_NAMES_LABELS.fullmatch, case.choices))


def choice_order(case: Case, seed: int, repeat: int) -> tuple[int, ...]:
    """The index of the choice at each place. Hashes, unlike `random`, never change with Python."""
    indexes = range(len(case.choices))
    if keeps_order(case):
        return tuple(indexes)
    last = [index for index in indexes if stays_last(case.choices[index])]
    moved = (index for index in indexes if index not in last)
    return (*sorted(moved, key=lambda index: digest([seed, case.id, repeat, index])), *last)
