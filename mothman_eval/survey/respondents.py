"""Decide whose answers count: only the selected respondents, and each person once.

- A skipped question is named, and goes by those who answered it.
- If one person answered a variant twice, the later answer to each question counts: by its time, or
  else by its row. If one person answered two variants, both count, with a warning.
- Only proof makes two submissions one person's: their own email address under one name, the token
  that the form keeps for each person, or the same answers at the same second. The same name, or the
  same mistakes, only gives a warning.
- Some browsers keep a separate token for each local file, and then two variants go unnoticed.
- Respondents are numbered from 1 within each variant, in the order of the files and rows. Only the
  terminal shows their files and rows, and names and addresses are never saved.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mothman_eval.brainteaser import VARIANTS, Variant, group_and_variant
from mothman_eval.datasets.case import Case
from mothman_eval.datasets.votes import Pick
from mothman_eval.errors import MothmanError
from mothman_eval.survey.questionnaire import IdentityClue, Submission

_ENOUGH_TO_LOOK_COPIED = 5
_SELECTOR = re.compile(r"(?:([a-z]+) ?[:=] ?)?(\d{1,9})(?:-(\d{1,9}))?")


@dataclass(frozen=True)
class Respondent:
    """One submission's answers to one variant."""

    variant: Variant
    number: int
    submission: Submission
    picks: Mapping[str, Pick]
    skipped: Sequence[str]

    @property
    def id(self) -> str:
        return f"{self.variant}:{self.number}"


class SamePerson(NamedTuple):
    """Respondents who seem to be one person, and the kind of clue that they share."""

    respondents: Sequence[Respondent]
    clue: str


def respondents_of(
    submissions: Iterable[Submission], has_variants: bool = True
) -> list[Respondent]:
    """Split submissions by variant, numbering from 1 in each, in the order of files and rows."""
    found, counts = [], Counter[Variant]()
    for each in submissions:
        variants = {i: group_and_variant(i, has_variants)[1] for i in (*each.picks, *each.skipped)}
        for variant in VARIANTS:
            picks = {i: p for i, p in each.picks.items() if variants[i] == variant}
            skipped = [i for i in each.skipped if variants[i] == variant]
            if picks:
                counts[variant] += 1
                found.append(Respondent(variant, counts[variant], each, picks, skipped))
    return sorted(found, key=lambda each: VARIANTS.index(each.variant))


def select(
    everyone: Sequence[Respondent], only: Sequence[str], without: Sequence[str]
) -> list[Respondent]:
    """Apply --respondents and --without. A variant that `only` does not name keeps everyone."""
    wanted = _selected_ids(only, everyone, "--respondents")
    unwanted = _selected_ids(without, everyone, "--without")
    narrowed = {each.variant for each in everyone if each.id in wanted}
    kept = (each for each in everyone if each.id in wanted or each.variant not in narrowed)
    return [each for each in kept if each.id not in unwanted]


def told_apart(everyone: Sequence[Respondent], apart: Sequence[str]) -> list[Respondent]:
    """Apply --apart: nothing links the named respondents to anyone else."""
    named = _selected_ids(apart, everyone, "--apart")
    return [
        replace(each, submission=replace(each.submission, clues=())) if each.id in named else each
        for each in everyone
    ]


def repeated_submissions(respondents: Iterable[Respondent]) -> list[SamePerson]:
    """Find the people who provably answered one variant more than once, their latest last."""

    def strongest_proof(each: Respondent) -> Iterator[IdentityClue]:
        clues = each.submission.clues
        # A family may share an address, so the names must not differ.
        names = [clue.value for clue in clues if not clue.is_proof]
        if proof := next((clue for clue in clues if clue.is_proof), None):
            yield IdentityClue(proof.kind, repr((each.variant, proof.value, names)))

    by_time = sorted(respondents, key=lambda each: each.submission.saved_at)
    return _group_by_clue(by_time, strongest_proof)


def merge_repeated(respondents: Sequence[Respondent]) -> list[Respondent]:
    """Merge each person's repeated submissions, keeping their latest answer to each question."""
    kept = {each.id: each for each in respondents}
    for same, _ in repeated_submissions(respondents):
        picks = {case_id: pick for each in same for case_id, pick in each.picks.items()}
        skipped = dict.fromkeys(i for each in same for i in each.skipped if i not in picks)
        kept[same[-1].id] = replace(same[-1], picks=picks, skipped=list(skipped))
        for each in same[:-1]:
            del kept[each.id]
    return list(kept.values())


def in_two_variants(respondents: Iterable[Respondent]) -> list[SamePerson]:
    def clues(each: Respondent) -> Iterable[IdentityClue]:
        return IdentityClue("submission", each.submission.place), *each.submission.clues

    found = _group_by_clue(respondents, clues)
    return [each for each in found if len({r.variant for r in each.respondents}) > 1]


def possible_repeats(
    respondents: Iterable[Respondent], cases: Mapping[str, Case]
) -> list[SamePerson]:
    """Find the people who may have answered one variant twice, with no proof of it."""

    def clues(each: Respondent) -> Iterator[IdentityClue]:
        for clue in each.submission.clues:
            yield IdentityClue(clue.kind, f"{each.variant} {clue.value}")
        is_flawless = all(pick == cases[i].label is not None for i, pick in each.picks.items())
        if len(each.picks) >= _ENOUGH_TO_LOOK_COPIED and not is_flawless:
            yield IdentityClue("answers", repr(sorted(each.picks.items())))

    return _group_by_clue(respondents, clues)


def _selected_ids(
    selectors: Iterable[str], respondents: Sequence[Respondent], flag: str
) -> set[str]:
    """Return the ids that texts like `base:1,3-5` name. Bare numbers mean every variant."""
    counts, ids = Counter(each.variant for each in respondents), set()
    for selector in selectors:
        variants: Iterable[str] = counts
        for part in selector.lower().split(","):
            if not (match := _SELECTOR.fullmatch(part.strip())):
                raise MothmanError(f"Bad value for {flag}: {selector} is not like base:1,3,4.")
            variants = [match[1]] if match[1] else variants
            low, high = sorted((int(match[2]), int(match[3] or match[2])))
            for variant in variants:
                count = counts[variant] if variant in VARIANTS else 0
                if low < 1 or high > count:
                    known = ", ".join(f"{name}:1-{last}" for name, last in counts.items())
                    raise MothmanError(
                        f"Bad value for {flag}: there is no respondent "
                        f"{variant}:{low if low < 1 else high}. They are {known}."
                    )
                ids |= {f"{variant}:{number}" for number in range(low, high + 1)}
    return ids


def _group_by_clue(
    respondents: Iterable[Respondent], clues: Callable[[Respondent], Iterable[IdentityClue]]
) -> list[SamePerson]:
    """Group the respondents who share a clue. Each group comes once, with its first clue."""
    found: dict[tuple[str, str], dict[str, Respondent]] = defaultdict(dict)
    for each in respondents:
        for clue in clues(each):
            found[clue.kind, clue.value][each.id] = each
    alike: dict[tuple[str, ...], SamePerson] = {}
    for (kind, _), same in found.items():
        alike.setdefault(tuple(same), SamePerson(list(same.values()), kind))
    return [each for each in alike.values() if len(each.respondents) > 1]
