"""Score people's answers: their consensus as a run, and the figures of the paper's Table 2."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mothman_eval.brainteaser import VARIANTS, Variant
from mothman_eval.core import Reply, Result, Run, Score, SetAside, Votes
from mothman_eval.datasets.case import Case, CaseSet, ChoiceResult, ChoiceRun
from mothman_eval.datasets.votes import Pick, count_votes, right_votes, scored_votes
from mothman_eval.survey.respondents import Respondent

PEOPLE = "people"


@dataclass(frozen=True)
class HumanScores:
    """One variant's row of Table 2, in percent. Without labels, the first four are None."""

    mean: Fraction | None
    min: Fraction | None
    consensus: Fraction | None
    max: Fraction | None
    unsure: Fraction
    alpha: Fraction | None
    questions: int
    answers: int


def consensus_run(
    respondents: Iterable[Respondent], case_set: CaseSet, set_aside: Sequence[SetAside] = ()
) -> ChoiceRun:
    """Build a run of people's votes. It holds only counts, so it cannot identify anyone."""
    picks: dict[str, list[Pick]] = defaultdict(list)
    for each in respondents:
        for case_id, pick in each.picks.items():
            picks[case_id].append(pick)
    results = (_result(c, count_votes(c, picks[c.id])) for c in case_set.cases if c.id in picks)
    info, answer_format = case_set.info, {"first_label": "0"}
    return Run(PEOPLE, info, tuple(results), answer_format, PEOPLE, {}, set_aside=set_aside)


def scores_by_variant(run: ChoiceRun) -> dict[Variant, HumanScores]:
    found: dict[Variant, list[tuple[Case, Votes]]] = {variant: [] for variant in VARIANTS}
    for result in run.results:
        if result.votes:
            found[result.case.variant].append((result.case, result.votes))
    return {variant: _scores(each, run.is_labelled) for variant, each in found.items() if each}


def krippendorff_alpha(questions: Iterable[Votes]) -> Fraction | None:
    """Return the nominal alpha. None if no two people can be compared, or all answers are alike."""
    disagreeing, overall = Fraction(0), Counter[int]()
    for votes in (each for each in questions if each.total > 1):
        counts = dict(enumerate((votes.unsure, *votes.choices)))
        disagreeing += Fraction(_unequal_pairs(counts.values()), votes.total - 1)
        overall.update(counts)
    by_chance = _unequal_pairs(overall.values())
    return 1 - disagreeing * (overall.total() - 1) / by_chance if by_chance else None


def _result(case: Case, votes: Votes) -> ChoiceResult:
    label = scored_votes(votes, case).majority
    counts = [f"{votes.choices[index]} for choice {index}" for index in votes.ranked]
    counts += [f"{votes.unsure} unsure"] if votes.unsure else []
    score = Score.of(case, label, reason="no consensus" if label is None else None)
    return Result(case, Reply(f"Votes: {', '.join(counts)}."), score, votes=votes)


def _scores(questions: Sequence[tuple[Case, Votes]], is_labelled: bool) -> HumanScores:
    """Score each question among those who answered it. A skipped question is not an answer."""
    counts = [(right_votes(votes, case), votes.total) for case, votes in questions]
    answers = sum(total for _, total in counts)

    def percent(part: int, whole: int = len(questions)) -> Fraction | None:
        return Fraction(100 * part, whole) if is_labelled else None

    return HumanScores(
        mean=percent(sum(right for right, _ in counts), answers),
        min=percent(sum(right == total for right, total in counts)),
        consensus=percent(sum(2 * right > total for right, total in counts)),
        max=percent(sum(right > 0 for right, _ in counts)),
        unsure=Fraction(100 * sum(votes.unsure for _, votes in questions), answers),
        alpha=krippendorff_alpha(scored_votes(votes, case) for case, votes in questions),
        questions=len(questions),
        answers=answers,
    )


def _unequal_pairs(counts: Collection[int]) -> int:
    return sum(counts) ** 2 - sum(count**2 for count in counts)
