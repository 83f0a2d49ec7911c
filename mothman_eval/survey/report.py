"""Report a survey as text and JSON: the paper's Table 2, each respondent, and warnings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from fractions import Fraction
from typing import Any

from mothman_eval.brainteaser import TITLES, VARIANTS, Variant
from mothman_eval.core import ids_of, is_none_of_above
from mothman_eval.datasets.case import ChoiceRun
from mothman_eval.datasets.votes import count_votes, right_votes
from mothman_eval.errors import joined, listed, pluralize
from mothman_eval.survey import SurveyResults
from mothman_eval.survey.respondents import (
    Respondent,
    in_two_variants,
    possible_repeats,
    repeated_submissions,
)
from mothman_eval.survey.scores import HumanScores, scores_by_variant
from mothman_eval.terminal import percent, table

_HEADERS = (
    *("Variant", "People", "Questions", "Mean", "Min"),
    *("Consensus", "Max", "Unsure", "Agreement"),
)
_RESPONDENT_HEADERS = ("Respondent", "Answered", "Right", "Unsure", "From")
_MOST_LISTED = 30


def survey_text(poll: SurveyResults) -> str:
    run = poll.run
    rows = [_row(poll, variant, scores) for variant, scores in scores_by_variant(run).items()]
    if rest := run.without_set_aside:
        aside = Counter(poll.case_set.by_id[each].variant for each in run.set_aside_reasons)
        for variant, scores in scores_by_variant(rest).items():
            if aside[variant]:
                rows.append(_row(poll, variant, scores, f", {aside[variant]} set aside"))
    legend = (
        "Percent right: on average, by all, by more than half, and by anyone. "
        'Unsure counts as "None of above".\n'
        "Agreement is Krippendorff's alpha, where 1 is full agreement and 0 is chance."
    )
    return "\n\n".join([table(_HEADERS, rows), legend, _respondents_table(poll)])


def survey_notes(poll: SurveyResults) -> Iterator[str]:
    """Yield notes and warnings. They name files and rows, so they are only for the terminal."""
    yield from poll.notes
    for submission in poll.submissions:
        if not submission.picks:
            yield f"{submission.place}: no answers, so it is left out."
    for same, clue in repeated_submissions(poll.selected):
        yield (
            f"Repeated submission: {_ids(same)} have the same {clue}. They count once, as "
            f"{same[-1].id}, with the later answers. If that is another person, add "
            f"--apart={same[-1].id}."
        )
    for same, clue in possible_repeats(poll.counted, poll.case_set.by_id):
        yield (
            f"Perhaps a repeated submission: {_ids(same)} have the same {clue}. Each counts, "
            f"unless you add --without={same[-1].id}."
        )
    chosen = {each.id for each in poll.selected}
    for same, _ in repeated_submissions(poll.everyone):
        if 0 < len(kept := [each for each in same if each.id in chosen]) < len(same):
            yield f"{_ids(same)} are one person, who still counts as {kept[-1].id}."
    for same, clue in in_two_variants(poll.counted):
        yield (
            "Warning: one person seems to have answered more than one variant of the puzzles: "
            f"{_ids(same)} have the same {clue}. To leave one out, add --without={same[-1].id}."
        )
    for each in poll.counted:
        if each.skipped:
            questions = pluralize(len(each.skipped), "question")
            yield f"{each.id} skipped {questions}, not counted as wrong: {listed(each.skipped)}."
    yield from _question_notes(poll)


def survey_data(poll: SurveyResults) -> dict[str, Any]:
    """Return JSON data that identifies nobody, not even by file. Scripts depend on its keys.

    `base`, `sr` and `cr` each have `mean`, `min`, `consensus`, `max`, `unsure`, `alpha`, `people`,
    `questions` and `answers`. There are also
    `respondents[].{id,counted,answered,skipped,right,unsure}`, `repeated`, `two_variants`,
    `no_consensus` and `without_set_aside`. A figure with nothing to count is null.
    `survey create --json` gives `VARIANT.{form,script,ids}`.
    """
    run, rest = poll.run, poll.run.without_set_aside
    repeated, two_variants = repeated_submissions(poll.selected), in_two_variants(poll.counted)
    return {
        **variant_data(poll, run),
        "respondents": list(_respondent_figures(poll)),
        "repeated": [[each.id for each in same] for same, _ in repeated],
        "two_variants": [[each.id for each in same] for same, _ in two_variants],
        "no_consensus": ids_of(run.unresolved),
        "without_set_aside": rest and {"ids": [*run.set_aside_reasons], **variant_data(poll, rest)},
    }


def variant_data(poll: SurveyResults, run: ChoiceRun) -> dict[str, dict[str, Any]]:
    scores, keys = scores_by_variant(run), [each.name for each in fields(HumanScores)]
    data = {}
    for variant in VARIANTS:
        figures = asdict(scores[variant]) if variant in scores else dict.fromkeys(keys)
        data[str(variant)] = {
            key: float(value) if isinstance(value, Fraction) else value
            for key, value in figures.items()
        } | {"people": poll.people[variant]}
    return data


def _row(poll: SurveyResults, variant: Variant, scores: HumanScores, suffix: str = "") -> list[str]:
    return [
        TITLES[variant] + suffix,
        str(poll.people[variant]),
        str(scores.questions),
        *map(percent, (scores.mean, scores.min, scores.consensus, scores.max, scores.unsure)),
        "n/a" if scores.alpha is None else f"{float(scores.alpha):.2f}",
    ]


def _respondents_table(poll: SurveyResults) -> str:
    rows = []
    for respondent, figures in zip(poll.everyone, _respondent_figures(poll), strict=True):
        name = respondent.id + ("" if figures["counted"] else " (left out)")
        right, unsure = percent(figures["right"]), percent(figures["unsure"])
        rows.append([name, str(figures["answered"]), right, unsure, respondent.submission.place])
    return table(_RESPONDENT_HEADERS, rows, text_columns=1)


def _respondent_figures(poll: SurveyResults) -> Iterator[dict[str, Any]]:
    cases, kept = poll.case_set.by_id, {each.id: each for each in poll.counted}
    for each in poll.everyone:
        merged = kept.get(each.id, each)
        picks = merged.picks
        right = sum(right_votes(count_votes(cases[i], [picks[i]]), cases[i]) for i in picks)
        yield {
            "id": each.id,
            "counted": each.id in kept,
            "answered": len(picks),
            "skipped": list(merged.skipped),
            "right": 100 * right / len(picks) if poll.run.is_labelled else None,
            "unsure": 100 * list(picks.values()).count(None) / len(picks),
        }


def _question_notes(poll: SurveyResults) -> Iterator[str]:
    run = poll.run
    asked = {i for each in poll.counted for i in each.skipped}
    if unanswered := sorted(asked - run.by_case.keys()):
        yield f"Nobody answered these, so they are left out: {listed(unanswered, _MOST_LISTED)}."
    sizes = Counter(case.variant for case in poll.case_set.cases)
    for variant, each in scores_by_variant(run).items():
        if each.questions < sizes[variant]:
            yield f"{TITLES[variant]} covers {each.questions} of its {sizes[variant]} questions."
    voted = [(result.case, result.votes.total) for result in run.results if result.votes]
    if thin := [case.id for case, total in voted if 2 * total <= poll.people[case.variant]]:
        yield f"The scores of {listed(thin)} rest on half of the people or fewer."
    unsure = (each for each in run.results if each.votes and each.votes.unsure)
    if ids := ids_of(r for r in unsure if not any(map(is_none_of_above, r.case.choices))):
        yield f'With no "None of above" to count as, Unsure counts as wrong in {listed(ids)}.'


def _ids(respondents: Sequence[Respondent]) -> str:
    ids = [each.id for each in respondents]
    return joined(ids) if len(ids) <= _MOST_LISTED else listed(ids, _MOST_LISTED)
