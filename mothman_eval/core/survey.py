"""What people are asked, and what they send back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mothman_eval.core.case import VARIANTS, Case, Variant
from mothman_eval.core.text import digest, folded
from mothman_eval.core.votes import Pick

UNSURE = "Unsure"
ANSWERS_FORMAT = 1
TITLE = "Puzzle survey"
INSTRUCTIONS = (
    "Pick the one choice that answers each question best. Some need a second reading. "
    f'If you cannot decide, pick "{UNSURE}". Please work alone, and look nothing up.'
)


@dataclass(frozen=True)
class Survey:
    """One variant's questions, so that nobody meets two versions of a puzzle."""

    variant: Variant
    cases: tuple[Case, ...]
    title: str
    instructions: str


class Person(NamedTuple):
    """What shows that two submissions are from one person. It is never written anywhere."""

    sign: str
    value: str
    is_proof: bool = True
    """Two people can share a name, so that alone never costs either of them a vote."""


@dataclass(frozen=True)
class Submission:
    place: str
    picks: Mapping[str, Pick]
    skipped: tuple[str, ...] = ()
    signs: tuple[Person, ...] = field(default=(), repr=False)
    """The surest comes first."""
    saved_at: str = ""
    """Sorts by time, where the file gives a time that does."""


def surveys_of(cases: Iterable[Case], title: str, instructions: str) -> list[Survey]:
    found: dict[Variant, list[Case]] = {variant: [] for variant in VARIANTS}
    # A cases file may be sorted by its right answers.
    for case in sorted(cases, key=lambda case: case.id):
        found[case.variant].append(case)
    return [Survey(v, tuple(each), title, instructions) for v, each in found.items() if each]


def offered(case: Case) -> list[str]:
    """Each text once: nobody could tell two alike apart, and Google Forms refuses them."""
    has_unsure = folded(UNSURE) in map(folded, case.choices)
    return [*dict.fromkeys(case.choices), *([] if has_unsure else [UNSURE])]


def question_hash(question: str) -> str:
    """Stands for the question in an answers file, so this can never change."""
    return digest(folded(question))[:8]
