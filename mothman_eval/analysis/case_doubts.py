"""What is doubtful in a set of cases."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from mothman_eval.analysis.doubts import Doubt
from mothman_eval.core.case import Case, CaseSet, incomplete_groups
from mothman_eval.core.text import folded, is_none_of_above

# A position is skewed when its count is off by half of an even share, and by more than chance.
_SKEW_SHARE = 0.5
_SKEW_DEVIATIONS = 3


def case_doubts(case_set: CaseSet) -> list[Doubt]:
    checks = (
        _disagreements,
        _repeated_choices,
        _repeated_questions,
        _nones,
        _gaps,
        _skew,
        _sizes,
        _marks,
    )
    return [doubt for check in checks for doubt in check(case_set.cases)]


def _disagreements(cases: Sequence[Case]) -> Iterator[Doubt]:
    for case in cases:
        if case.label is not None and case.contradicts_itself:
            choice = case.choices[case.label]
            detail = f'the answer is "{case.stated_answer}", but choice {case.label} is "{choice}"'
            yield Doubt("answer disagrees with label", (case.id,), detail, undermines_label=True)


def _repeated_choices(cases: Sequence[Case]) -> Iterator[Doubt]:
    for case in cases:
        texts = [folded(choice) for choice in case.choices]
        if len(set(texts)) < len(texts):
            twice = next(n for n, text in enumerate(texts) if text in texts[:n])
            is_right = case.label is not None and texts.count(texts[case.label]) > 1
            detail = f'"{case.choices[twice]}"'
            yield Doubt("repeated choice", (case.id,), detail, undermines_label=is_right)


def _repeated_questions(cases: Sequence[Case]) -> Iterator[Doubt]:
    by_question = defaultdict(list)
    for case in cases:
        by_question[folded(case.question)].append(case)
    for alike in by_question.values():
        if len(alike) > 1:
            answers = {folded(c.choices[c.label]) for c in alike if c.label is not None}
            detail = "with different right answers" if len(answers) > 1 else ""
            ids = tuple(case.id for case in alike)
            # "Which is true?" may well stand twice, with other choices and so another answer.
            is_one = len({frozenset(map(folded, case.choices)) for case in alike}) == 1
            yield Doubt("repeated question", ids, detail, undermines_label=is_one and bool(detail))


def _nones(cases: Sequence[Case]) -> Iterator[Doubt]:
    for case in cases:
        for index, choice in enumerate(case.choices):
            if not is_none_of_above(choice):
                continue
            if any(mark in folded(choice) for mark in ".,;:("):
                yield Doubt('"None of above" goes on', (case.id,), f'"{choice}"')
            elif index < len(case.choices) - 1 and "above" in choice:
                yield Doubt('"None of above" is not last', (case.id,))


def _gaps(cases: Sequence[Case]) -> Iterator[Doubt]:
    if groups := incomplete_groups(case.id for case in cases if case.has_variants):
        detail = f"the group metrics leave out these {len(groups)}, which lack a variant"
        yield Doubt("incomplete groups", tuple(groups), detail)


def _skew(cases: Sequence[Case]) -> Iterator[Doubt]:
    by_size: dict[int, Counter[int]] = defaultdict(Counter)
    for case in cases:
        if case.label is not None:
            by_size[len(case.choices)][case.label] += 1
    for size, found in sorted(by_size.items()):
        even, counts = found.total() / size, [found[index] for index in range(size)]
        limit = max(_SKEW_SHARE * even, _SKEW_DEVIATIONS * math.sqrt(even * (1 - 1 / size)))
        if any(abs(count - even) > limit for count in counts):
            detail = f"right answers at 0 to {size - 1}: {' / '.join(map(str, counts))}"
            yield Doubt("skewed label positions", (), detail)


def _sizes(cases: Sequence[Case]) -> Iterator[Doubt]:
    """A merged cell or a stray comma shows as a choice too few or too many."""
    usual = Counter(len(case.choices) for case in cases).most_common(1)[0][0]
    if ids := tuple(case.id for case in cases if len(case.choices) != usual):
        yield Doubt("another number of choices", ids, f"most have {usual}", is_minor=True)


def _marks(cases: Sequence[Case]) -> Iterator[Doubt]:
    if ids := tuple(c.id for c in cases if any(";" in text for text in (c.question, *c.choices))):
        yield Doubt("semicolons", ids, "the prompt also ends each choice with one", is_minor=True)
