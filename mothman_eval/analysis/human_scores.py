"""People's answers as a run, and as the paper's Table 2."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mothman_eval.analysis.respondents import Respondent
from mothman_eval.core.case import VARIANTS, Case, CaseSet, Variant
from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.request import Reply
from mothman_eval.core.run import Result, Run
from mothman_eval.core.set_aside import SetAside
from mothman_eval.core.votes import Pick, Votes

PEOPLE = "people"


@dataclass(frozen=True)
class HumanScores:
    """In percent. The first four are None for cases without labels."""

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
) -> Run:
    """It holds counts alone, so nothing in it leads back to a person."""
    picks: dict[str, list[Pick]] = defaultdict(list)
    for each in respondents:
        for case_id, pick in each.picks.items():
            picks[case_id].append(pick)
    results = (_result(c, Votes.of(c, picks[c.id])) for c in case_set.cases if c.id in picks)
    return Run(
        PEOPLE, case_set.info, tuple(results), "0", PEOPLE, parameters={}, set_aside=set_aside
    )


def _result(case: Case, votes: Votes) -> Result:
    label = votes.as_scored(case).majority
    counts = [f"{votes.choices[index]} for choice {index}" for index in votes.ranked]
    counts += [f"{votes.unsure} unsure"] if votes.unsure else []
    reading = Reading(label, "no consensus" if label is None else None)
    return Result(case, Reply(f"Votes: {', '.join(counts)}."), reading, votes=votes)


def scores_by_variant(run: Run) -> dict[Variant, HumanScores]:
    found: dict[Variant, list[tuple[Case, Votes]]] = {variant: [] for variant in VARIANTS}
    for result in run.results:
        if result.votes:
            found[result.case.variant].append((result.case, result.votes))
    return {variant: _scores(each, run.is_labelled) for variant, each in found.items() if each}


def _scores(questions: Sequence[tuple[Case, Votes]], is_labelled: bool) -> HumanScores:
    """A skipped question is no answer, so each question goes by those who answered it."""
    counts = [(votes.right(case), votes.total) for case, votes in questions]
    answers = sum(total for _, total in counts)

    def percent(part: int, whole: int = len(questions)) -> Fraction | None:
        return Fraction(100 * part, whole) if is_labelled else None

    return HumanScores(
        mean=percent(sum(right for right, _ in counts), answers),
        min=percent(sum(right == total for right, total in counts)),
        consensus=percent(sum(2 * right > total for right, total in counts)),
        max=percent(sum(right > 0 for right, _ in counts)),
        unsure=Fraction(100 * sum(votes.unsure for _, votes in questions), answers),
        alpha=krippendorff_alpha(votes.as_scored(case) for case, votes in questions),
        questions=len(questions),
        answers=answers,
    )


def krippendorff_alpha(questions: Iterable[Votes]) -> Fraction | None:
    """For nominal values. None where no two people can be compared, or all answers are alike."""
    disagreeing, overall = Fraction(0), Counter[int]()
    for votes in (each for each in questions if each.total > 1):
        counts = dict(enumerate((votes.unsure, *votes.choices)))
        disagreeing += Fraction(_unequal_pairs(counts.values()), votes.total - 1)
        overall.update(counts)
    by_chance = _unequal_pairs(overall.values())
    return 1 - disagreeing * (overall.total() - 1) / by_chance if by_chance else None


def _unequal_pairs(counts: Iterable[int]) -> int:
    sizes = list(counts)
    return sum(sizes) ** 2 - sum(size**2 for size in sizes)
