"""What people are asked in a survey, and the submissions that they send back."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mothman_eval.brainteaser import VARIANTS, Variant
from mothman_eval.core import digest, normalized
from mothman_eval.datasets.case import Case
from mothman_eval.datasets.votes import Pick

UNSURE = "Unsure"
ANSWERS_FORMAT = 1
TITLE = "Puzzle survey"
INSTRUCTIONS = (
    "Pick the one choice that answers each question best. Some need a second reading. "
    f'If you cannot decide, pick "{UNSURE}". Please work alone, and look nothing up.'
)


@dataclass(frozen=True)
class Questionnaire:
    """One variant's questions, so that nobody meets two versions of a puzzle."""

    variant: Variant
    cases: tuple[Case, ...]
    title: str
    instructions: str


class IdentityClue(NamedTuple):
    """Evidence that two submissions are from one person. It is never written anywhere."""

    kind: str
    value: str
    is_proof: bool = True
    """False for a name, which two people can share. That alone never costs either a vote."""


@dataclass(frozen=True)
class Submission:
    place: str
    picks: Mapping[str, Pick]
    skipped: tuple[str, ...] = ()
    clues: tuple[IdentityClue, ...] = field(default=(), repr=False)
    """Sorted by strength, the strongest first."""
    saved_at: str = ""
    """A key that sorts by time. Empty if the file gives no time that can be sorted."""


def questionnaires_of(cases: Iterable[Case], title: str, instructions: str) -> list[Questionnaire]:
    found: dict[Variant, list[Case]] = {variant: [] for variant in VARIANTS}
    # Sort by id, because a cases file may be sorted by its right answers.
    for case in sorted(cases, key=lambda case: case.id):
        found[case.variant].append(case)
    return [Questionnaire(v, tuple(each), title, instructions) for v, each in found.items() if each]


def offered_choices(case: Case) -> list[str]:
    """Return the choices to show, with "Unsure", and each text only once.

    Nobody could tell duplicates apart, and Google Forms refuses them.
    """
    has_unsure = normalized(UNSURE) in map(normalized, case.choices)
    return [*dict.fromkeys(case.choices), *([] if has_unsure else [UNSURE])]


def question_hash(question: str) -> str:
    """Return the hash that stands for a question in an answers file. It can never change."""
    return digest(normalized(question))[:8]
