"""People's scores: the paper's Table 2, each respondent, and what to know about their answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from fractions import Fraction
from typing import Any

from mothman_eval.analysis.human_scores import HumanScores, scores_by_variant
from mothman_eval.analysis.poll import Poll
from mothman_eval.analysis.respondents import Respondent, in_two_variants, lookalikes, repeats
from mothman_eval.core.case import VARIANTS, Variant
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Run, ids_of
from mothman_eval.core.text import is_none_of_above
from mothman_eval.core.votes import Votes
from mothman_eval.errors import joined, listed
from mothman_eval.render.scores import percent
from mothman_eval.render.terminal import counted, table

_HEADERS = (
    *("Variant", "People", "Questions", "Mean", "Min"),
    *("Consensus", "Max", "Unsure", "Agreement"),
)
_RESPONDENT_HEADERS = ("Respondent", "Answered", "Right", "Unsure", "From")
_MOST_LISTED = 30


def poll_text(poll: Poll) -> str:
    rows = list(_rows(poll, poll.run))
    if rest := poll.run.without_set_aside:
        rows += _rows(poll, rest)
    legend = (
        "Percent right: on average, by all, by more than half, and by anyone. "
        'Unsure counts as "None of above".\n'
        "Agreement is Krippendorff's alpha, where 1 is full agreement and 0 is chance."
    )
    return "\n\n".join([table(_HEADERS, rows), legend, _respondents_table(poll)])


def _rows(poll: Poll, run: Run) -> Iterator[list[str]]:
    for variant, each in scores_by_variant(run).items():
        aside = _set_aside(poll, variant) if run is not poll.run else 0
        if aside or run is poll.run:
            yield [
                METRICS[variant] + (f", {aside} set aside" if aside else ""),
                str(poll.people[variant]),
                str(each.questions),
                *map(percent, (each.mean, each.min, each.consensus, each.max, each.unsure)),
                "n/a" if each.alpha is None else f"{float(each.alpha):.2f}",
            ]


def _set_aside(poll: Poll, variant: Variant) -> int:
    return sum(poll.case_set.by_id[each].variant == variant for each in poll.run.set_aside_reasons)


def _respondents_table(poll: Poll) -> str:
    places = {each.id: each.submission.place for each in poll.everyone}
    rows = [
        [
            each["id"] + ("" if each["counted"] else " (left out)"),
            str(each["answered"]),
            percent(each["right"]),
            percent(each["unsure"]),
            places[each["id"]],
        ]
        for each in _respondent_figures(poll)
    ]
    return table(_RESPONDENT_HEADERS, rows, text_columns=1)


def _respondent_figures(poll: Poll) -> Iterator[dict[str, Any]]:
    cases, kept = poll.case_set.by_id, {each.id: each for each in poll.counted}
    for each in poll.everyone:
        picks = kept.get(each.id, each).picks
        right = sum(Votes.of(cases[i], [pick]).right(cases[i]) for i, pick in picks.items())
        yield {
            "id": each.id,
            "counted": each.id in kept,
            "answered": len(picks),
            "skipped": list(kept.get(each.id, each).skipped),
            "right": 100 * right / len(picks) if poll.run.is_labelled else None,
            "unsure": 100 * list(picks.values()).count(None) / len(picks),
        }


def poll_notes(poll: Poll) -> Iterator[str]:
    """They name files and rows, so they are for the terminal alone."""
    yield from poll.notes
    yield from (
        f"{s.place}: no answers, so it is left out." for s in poll.submissions if not s.picks
    )
    for same, sign in repeats(poll.selected):
        yield (
            f"Repeated submission: {_ids(same)} have the same {sign}. They count once, as "
            f"{same[-1].id}, with the later answers."
        )
    for same, sign in lookalikes(poll.counted, poll.case_set.by_id):
        yield (
            f"Perhaps a repeated submission: {_ids(same)} have the same {sign}. Each counts, "
            f"unless you add --without={same[-1].id}."
        )
    chosen = {each.id for each in poll.selected}
    for same, _ in repeats(poll.everyone):
        if 0 < len(kept := [each for each in same if each.id in chosen]) < len(same):
            yield f"{_ids(same)} are one person, who still counts as {kept[-1].id}."
    for same, sign in in_two_variants(poll.counted):
        yield (
            "Warning: one person seems to have answered more than one variant of the puzzles: "
            f"{_ids(same)} have the same {sign}. To leave one out, add --without={same[-1].id}."
        )
    for each in poll.counted:
        if each.skipped:
            questions = counted(len(each.skipped), "question")
            yield f"{each.id} skipped {questions}, not counted as wrong: {listed(each.skipped)}."
    yield from _question_notes(poll)


def _question_notes(poll: Poll) -> Iterator[str]:
    run = poll.run
    asked = {i for each in poll.counted for i in each.skipped}
    if unanswered := sorted(asked - run.by_case.keys()):
        yield f"Nobody answered these, so they are left out: {listed(unanswered, _MOST_LISTED)}."
    sizes = Counter(case.variant for case in poll.case_set.cases)
    for variant, each in scores_by_variant(run).items():
        if each.questions < sizes[variant]:
            yield f"{METRICS[variant]} covers {each.questions} of its {sizes[variant]} questions."
    people = poll.people
    votes = {r.case.id: r.votes.total for r in run.results if r.votes}
    if thin := [
        i for i, total in votes.items() if 2 * total <= people[poll.case_set.by_id[i].variant]
    ]:
        yield f"The scores of {listed(thin)} rest on half of the people or fewer."
    unsure = (each for each in run.results if each.votes and each.votes.unsure)
    if ids := ids_of(r for r in unsure if not any(map(is_none_of_above, r.case.choices))):
        yield f'With no "None of above" to count as, Unsure counts as wrong in {listed(ids)}.'


def _ids(respondents: Sequence[Respondent]) -> str:
    ids = [each.id for each in respondents]
    return joined(ids) if len(ids) <= _MOST_LISTED else listed(ids, _MOST_LISTED)


def poll_data(poll: Poll) -> dict[str, Any]:
    """Scripts depend on these keys. Nothing here tells who anyone is, not even a file's name."""
    run, rest = poll.run, poll.run.without_set_aside
    return {
        **variant_data(poll, run),
        "respondents": list(_respondent_figures(poll)),
        "repeated": [[r.id for r in each.respondents] for each in repeats(poll.selected)],
        "two_variants": [[r.id for r in a.respondents] for a in in_two_variants(poll.counted)],
        "no_consensus": ids_of(run.unresolved),
        "without_set_aside": rest and {"ids": [*run.set_aside_reasons], **variant_data(poll, rest)},
    }


def variant_data(poll: Poll, run: Run) -> dict[str, dict[str, Any]]:
    scores, keys = scores_by_variant(run), [each.name for each in fields(HumanScores)]
    data = {}
    for variant in VARIANTS:
        figures = asdict(scores[variant]) if variant in scores else dict.fromkeys(keys)
        data[str(variant)] = {
            key: float(value) if isinstance(value, Fraction) else value
            for key, value in figures.items()
        } | {"people": poll.people[variant]}
    return data
