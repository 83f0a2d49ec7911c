"""The part of the training questions that a round works on."""

from mothman_eval.analysis.guidance import Guidance
from mothman_eval.analysis.partitions import part_of, partitions_of
from mothman_eval.core.case import Case, CaseSet
from mothman_eval.core.history import History, Weakness
from mothman_eval.core.run import Run


def weakness_of(run: Run, train: CaseSet, history: History, guidance: Guidance) -> Weakness | None:
    """While no partition stands out from noise, each fruitless round moves on to the next."""
    if not (partitions := partitions_of(run)):
        return None
    turn = 0 if partitions[0].is_beyond_noise else len(history.fruitless)
    partition = partitions[turn % len(partitions)]
    part, name = partition.weakest, partition.name
    named = {(w.partition, w.part) for each in history.rounds if (w := each.weakness)}
    surveyed = (part_of(train.by_id[i], name, run.first_label) for i in guidance.surveyed)
    return Weakness(
        partition=name,
        part=part.name,
        right=len(part.results) - len(part.failed),
        answers=len(part.results),
        is_beyond_noise=partition.is_beyond_noise,
        is_new=(name, part.name) not in named,
        is_surveyed=part.name in surveyed,
    )


def is_in(case: Case, weakness: Weakness, first_label: str) -> bool:
    return part_of(case, weakness.partition, first_label) == weakness.part
