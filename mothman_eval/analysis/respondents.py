"""Whose answers count: one person once, and only those who were selected."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mothman_eval.core.case import VARIANTS, Case, Variant, group_and_variant
from mothman_eval.core.survey import Person, Submission
from mothman_eval.core.votes import Pick
from mothman_eval.errors import MothmanError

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


class Alike(NamedTuple):
    """Respondents who are one person, by this sign."""

    respondents: Sequence[Respondent]
    sign: str


def respondents_of(
    submissions: Iterable[Submission], has_variants: bool = True
) -> list[Respondent]:
    """Numbered from 1 within each variant, in the order of the files and their rows."""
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


def named(selectors: Iterable[str], respondents: Sequence[Respondent], flag: str) -> set[str]:
    """The ids in texts such as `base:1,3-5`. Numbers with no variant stand for every variant."""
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


def selected(everyone: Sequence[Respondent], only: set[str], without: set[str]) -> list[Respondent]:
    """A variant that `only` does not name keeps all its respondents."""
    narrowed = {each.variant for each in everyone if each.id in only}
    kept = (each for each in everyone if each.id in only or each.variant not in narrowed)
    return [each for each in kept if each.id not in without]


def repeats(respondents: Iterable[Respondent]) -> list[Alike]:
    """One person's submissions to one variant, the latest last."""

    def surest(each: Respondent) -> Iterator[Person]:
        signs = each.submission.signs
        # A family may share an address, so the names must not differ.
        names = [sign.value for sign in signs if not sign.is_proof]
        for proof in [sign for sign in signs if sign.is_proof][:1]:
            yield Person(proof.sign, repr((each.variant, proof.value, names)))

    return _sharing(sorted(respondents, key=lambda each: each.submission.saved_at), surest)


def once_each(respondents: Sequence[Respondent]) -> list[Respondent]:
    """A person's latest answer to each question counts."""
    kept = {each.id: each for each in respondents}
    for same, _ in repeats(respondents):
        picks = {case_id: pick for each in same for case_id, pick in each.picks.items()}
        skipped = dict.fromkeys(i for each in same for i in each.skipped if i not in picks)
        kept[same[-1].id] = replace(same[-1], picks=picks, skipped=list(skipped))
        for each in same[:-1]:
            del kept[each.id]
    return list(kept.values())


def in_two_variants(respondents: Iterable[Respondent]) -> list[Alike]:
    def signs(each: Respondent) -> Iterable[Person]:
        return Person("submission", each.submission.place), *each.submission.signs

    found = _sharing(respondents, signs)
    return [each for each in found if len({r.variant for r in each.respondents}) > 1]


def lookalikes(respondents: Iterable[Respondent], cases: Mapping[str, Case]) -> list[Alike]:
    """Those who may have answered one variant twice, with no proof of it."""

    def signs(each: Respondent) -> Iterator[Person]:
        yield from (Person(s.sign, f"{each.variant} {s.value}") for s in each.submission.signs)
        is_flawless = all(pick == cases[i].label is not None for i, pick in each.picks.items())
        if len(each.picks) >= _ENOUGH_TO_LOOK_COPIED and not is_flawless:
            yield Person("answers", repr(sorted(each.picks.items())))

    return _sharing(respondents, signs)


def _sharing(
    respondents: Iterable[Respondent], signs: Callable[[Respondent], Iterable[Person]]
) -> list[Alike]:
    """Each group once, by the first sign that it shares."""
    found: dict[tuple[str, str], dict[str, Respondent]] = defaultdict(dict)
    for each in respondents:
        for person in signs(each):
            found[person.sign, person.value][each.id] = each
    alike: dict[tuple[str, ...], Alike] = {}
    for (sign, _), same in found.items():
        alike.setdefault(tuple(same), Alike(list(same.values()), sign))
    return [each for each in alike.values() if len(each.respondents) > 1]
