"""Ways to divide a run's questions, ranked by how much of right and wrong each explains."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from mothman_eval.analysis.effects import effects_of, places
from mothman_eval.analysis.statistics import ALPHA, holm
from mothman_eval.core.case import Case, by_group, group_and_variant
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.run import Result, Run, marks

VARIANT = "variant"
POSITION = "right answer's position"
NO_VALUE = "(none)"


@dataclass(frozen=True)
class Part:
    name: str
    results: Sequence[Result]

    @property
    def failed(self) -> list[Result]:
        return [result for result in self.results if result.status != "correct"]

    @cached_property
    def accuracy(self) -> float:
        return 100 * fmean(marks(self.results))


@dataclass(frozen=True)
class Partition:
    name: str
    parts: Sequence[Part]
    """The lowest accuracy first."""
    explained: float
    """Percent of the variance that chance leaves."""
    p: float
    """With Holm's correction over the run's partitions."""

    @property
    def weakest(self) -> Part:
        """In standard errors below the whole, so that a lone failed question is not the one."""
        whole = fmean([p.accuracy for p in self.parts], [len(p.results) for p in self.parts])
        return min(self.parts, key=lambda part: (part.accuracy - whole) * len(part.results) ** 0.5)

    @property
    def is_beyond_noise(self) -> bool:
        return self.p <= ALPHA


def partitions_of(run: Run) -> list[Partition]:
    groups = _groups(run)
    results = [result for group in groups for repeats in group for result in repeats]
    # A tag with another value for nearly every question is a remark, not a category.
    most_parts = max(len(run.by_case) / 2, 4)
    attributes = {
        name: values
        for name, values in _attributes(results, run.first_label)
        if 1 < len(set(values)) <= most_parts
    }
    if not attributes or len(set(marks(results))) == 1:
        return []
    outcomes = [[marks(repeats) for repeats in group] for group in groups]
    effects = effects_of(list(attributes.values()), outcomes)
    p_values = holm([effect.p for effect in effects])
    found = [
        Partition(name, _parts(values, results), effect.explained, p)
        for (name, values), effect, p in zip(attributes.items(), effects, p_values, strict=True)
    ]
    return sorted(found, key=lambda partition: (-partition.explained, partition.p))


def part_of(case: Case, partition: str, first_label: str) -> str:
    return dict(_attributes([Result(case)], first_label)).get(partition, [NO_VALUE])[0]


def _attributes(results: Sequence[Result], first_label: str) -> Iterator[tuple[str, list[str]]]:
    yield VARIANT, [METRICS[result.case.variant] for result in results]
    yield POSITION, [label_text(r.as_shown.case.label or 0, first_label) for r in results]
    for tag in dict.fromkeys(tag for result in results for tag in result.case.tags):
        yield f"tag {tag}", [result.case.tags.get(tag) or NO_VALUE for result in results]


def _parts(values: Sequence[str], results: Sequence[Result]) -> list[Part]:
    parts = (Part(name, [results[n] for n in found]) for name, found in places(values).items())
    return sorted(parts, key=lambda part: (part.accuracy, -len(part.results), part.name))


def _groups(run: Run) -> list[list[Sequence[Result]]]:
    """In an order that does not depend on the cases file's, so that neither does a p-value."""
    ordered = {i: run.by_case[i] for i in sorted(run.by_case, key=group_and_variant)}
    return [list(group.values()) for group in by_group(ordered, run.has_variants).values()]
