"""Check a set of cases for likely mistakes, and format lint warnings as text or JSON.

- The answer's text and the label name different choices. A run goes by the label.
- A choice or a question is repeated, apart from letter case, spacing, curly quotes and a last full
  stop.
- "None of above" has more text after it, or is not last.
- A group lacks a variant that other groups have.
- One position's count of right answers is off an even share by more than half of it, and by more
  than three standard deviations.

An unusual number of choices, and semicolons in them, are listed without failing the check.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from mothman_eval.brainteaser import incomplete_groups
from mothman_eval.core import Dataset, is_none_of_above, normalized, text_of
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import LintWarning, listed, pluralize
from mothman_eval.terminal import excerpt

# A position is skewed when its count is off by half of an even share, and by more than chance.
_SKEW_SHARE = 0.5
_SKEW_DEVIATIONS = 3
_MOST_OF_A_KIND = 20
_LONGEST_DETAIL = 200


def lint_cases(case_set: CaseSet) -> list[LintWarning]:
    checks = (
        _contradicting_answers,
        _repeated_choices,
        _repeated_questions,
        _odd_none_of_above,
        _incomplete_groups,
        _skewed_labels,
        _unusual_choice_counts,
        _semicolons,
    )
    return [warning for check in checks for warning in check(case_set.cases)]


def lint_report(title: str, warnings: Sequence[LintWarning]) -> str:
    count = sum(not warning.is_minor for warning in warnings)
    lines = [f"{title}: {pluralize(count, 'doubt') if count else 'nothing doubtful'}."]
    by_kind = defaultdict(list)
    for warning in warnings:
        by_kind[warning.kind + (", for information" if warning.is_minor else "")].append(warning)
    for kind, alike in by_kind.items():
        lines.append(f"  {kind}:")
        for warning in alike[:_MOST_OF_A_KIND]:
            parts = listed(warning.ids), excerpt(warning.detail, _LONGEST_DETAIL)
            lines.append(f"    {': '.join(filter(None, parts))}")
        if len(alike) > _MOST_OF_A_KIND:
            lines.append(f"    and {len(alike) - _MOST_OF_A_KIND} more, which --json lists")
    return "\n".join(lines)


def lint_data(found: LintWarning) -> dict[str, object]:
    return {"kind": found.kind, "ids": found.ids, "detail": found.detail, "minor": found.is_minor}


def _contradicting_answers(cases: Sequence[Case]) -> Iterator[LintWarning]:
    for case in cases:
        if case.label is not None and case.contradicts_itself:
            choice = case.choices[case.label]
            detail = f'the answer is "{case.stated_answer}", but choice {case.label} is "{choice}"'
            kind = "answer disagrees with label"
            yield LintWarning(kind, (case.id,), detail, undermines_label=True)


def _repeated_choices(cases: Sequence[Case]) -> Iterator[LintWarning]:
    for case in cases:
        texts = [normalized(choice) for choice in case.choices]
        if len(set(texts)) < len(texts):
            twice = next(n for n, text in enumerate(texts) if text in texts[:n])
            is_right = case.label is not None and texts.count(texts[case.label]) > 1
            detail = f'"{case.choices[twice]}"'
            yield LintWarning("repeated choice", (case.id,), detail, undermines_label=is_right)


def _repeated_questions(cases: Sequence[Case]) -> Iterator[LintWarning]:
    by_question = defaultdict(list)
    for case in cases:
        by_question[normalized(case.question)].append(case)
    for alike in by_question.values():
        if len(alike) > 1:
            answers = {normalized(c.choices[c.label]) for c in alike if c.label is not None}
            detail = "with different right answers" if len(answers) > 1 else ""
            ids = tuple(case.id for case in alike)
            # "Which is true?" may well appear twice, with other choices and so another answer.
            choice_sets = (frozenset(map(normalized, case.choices)) for case in alike)
            is_conflict = len(answers) > 1 and len(set(choice_sets)) == 1
            yield LintWarning("repeated question", ids, detail, undermines_label=is_conflict)


def _odd_none_of_above(cases: Sequence[Case]) -> Iterator[LintWarning]:
    for case in cases:
        for index, choice in enumerate(case.choices):
            if not is_none_of_above(choice):
                continue
            if any(mark in normalized(choice) for mark in ".,;:("):
                yield LintWarning('"None of above" goes on', (case.id,), f'"{choice}"')
            elif index < len(case.choices) - 1 and "above" in choice:
                yield LintWarning('"None of above" is not last', (case.id,))


def _incomplete_groups(cases: Sequence[Case]) -> Iterator[LintWarning]:
    if groups := incomplete_groups(case.id for case in cases if case.has_variants):
        detail = f"the group metrics leave out these {len(groups)}, which lack a variant"
        yield LintWarning("incomplete groups", tuple(groups), detail)


def _skewed_labels(cases: Sequence[Case]) -> Iterator[LintWarning]:
    by_size: dict[int, Counter[int]] = defaultdict(Counter)
    for case in cases:
        if case.label is not None:
            by_size[len(case.choices)][case.label] += 1
    for size, found in sorted(by_size.items()):
        even, counts = found.total() / size, [found[index] for index in range(size)]
        limit = max(_SKEW_SHARE * even, _SKEW_DEVIATIONS * math.sqrt(even * (1 - 1 / size)))
        if any(abs(count - even) > limit for count in counts):
            detail = f"right answers at 0 to {size - 1}: {' / '.join(map(str, counts))}"
            yield LintWarning("skewed label positions", (), detail)


def _unusual_choice_counts(cases: Sequence[Case]) -> Iterator[LintWarning]:
    """Flag cases with an unusual number of choices, the sign of a merged cell or a stray comma."""
    usual = Counter(len(case.choices) for case in cases).most_common(1)[0][0]
    if ids := tuple(case.id for case in cases if len(case.choices) != usual):
        yield LintWarning("another number of choices", ids, f"most have {usual}", is_minor=True)


def _semicolons(cases: Sequence[Case]) -> Iterator[LintWarning]:
    if ids := tuple(c.id for c in cases if any(";" in text for text in (c.question, *c.choices))):
        detail = "the prompt also ends each choice with one"
        yield LintWarning("semicolons", ids, detail, is_minor=True)


def lint_rows(rows: Dataset[Any]) -> list[LintWarning]:
    """Find rows that are the same question. That is doubtful where their answers differ."""
    alike = defaultdict(list)
    for row in rows:
        alike[normalized(row.text), text_of(row.roles.get("context"))].append(row)
    found = []
    for same in (each for each in alike.values() if len(each) > 1):
        answers = list(dict.fromkeys(text_of(row.expected) for row in same))
        kind = "repeated question" + " with another answer" * (len(answers) > 1)
        ids = tuple(row.id for row in same)
        found.append(LintWarning(kind, ids, listed(answers), is_minor=len(answers) == 1))
    return found
