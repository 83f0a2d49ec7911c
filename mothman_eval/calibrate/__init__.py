"""Measure a judge against people's labels on a random part of a run, and correct its score."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from mothman_eval.calibrate.labels import Labels, label_key
from mothman_eval.core import MetricSet, Result, Run
from mothman_eval.errors import MothmanError, listed
from mothman_eval.gate.policy import describe_partial
from mothman_eval.stats.diffs import Diff, diff_metrics
from mothman_eval.stats.prediction_powered import Estimate, LabelledSample, Observation, kappa

_LEAST_HELP = 0.05


@dataclass(frozen=True)
class Calibration:
    run: Run[Any]
    labels: Labels

    @cached_property
    def labelled(self) -> list[Result[Any]]:
        return [each for each in self.run.results if label_key(each) in self.labels]

    @cached_property
    def checked(self) -> list[Result[Any]]:
        """The labelled replies whose verdict is the judge's own, and was not entered."""
        return [each for each in self.labelled if not each.score.entered]

    def is_right(self, result: Result[Any]) -> bool:
        """Say what people made of a reply."""
        return self.labels[label_key(result)]

    def agrees(self, result: Result[Any]) -> bool:
        return self.is_right(result) == (result.status == "correct")

    @property
    def agreement(self) -> float | None:
        return 100 * fmean(map(self.agrees, self.checked)) if self.checked else None

    @property
    def kappa(self) -> float | None:
        verdicts = [each.status == "correct" for each in self.checked]
        return kappa(verdicts, list(map(self.is_right, self.checked))) if verdicts else None

    def called(self, is_right: bool) -> list[Result[Any]]:
        """List the checked replies that people call right, or those that they call wrong."""
        return [each for each in self.checked if self.is_right(each) == is_right]

    def mistakes(self, is_right: bool) -> list[Result[Any]]:
        """List those of them on which the judge says the opposite."""
        return [each for each in self.called(is_right) if not self.agrees(each)]

    @cached_property
    def sample(self) -> LabelledSample:
        return LabelledSample(
            [
                Observation(
                    each.case.group, float(each.score.value), self.labels.get(label_key(each))
                )
                for each in self.run.results
            ]
        )

    @cached_property
    def corrected(self) -> Estimate:
        return self.sample.corrected()

    @cached_property
    def from_labels_alone(self) -> Estimate:
        return self.sample.from_labels_alone()

    @property
    def narrowing(self) -> float | None:
        """The share of the labels' own interval that the judge takes off. None if it has none."""
        alone = self.from_labels_alone.width
        return 1 - self.corrected.width / alone if alone else None

    @property
    def is_too_weak(self) -> bool:
        is_measured = self.sample.has_interval and self.narrowing is not None
        return is_measured and (self.narrowing or 0) < _LEAST_HELP


def check_can_be_labelled(run: Run[Any]) -> None:
    if run.is_people or not run.is_labelled:
        raise MothmanError(f"{run.name} has no verdicts on a model's replies to check.")
    if not run.complete:
        raise MothmanError(f"{run.name} is a {describe_partial(run)}. Record the rest first.")


def check_same_replies(one: Run[Any], other: Run[Any]) -> None:
    ours, theirs = ({(r.repeat, *label_key(r)) for r in run.results} for run in (one, other))
    if differing := sorted({case_id for _, case_id, _ in ours ^ theirs}):
        raise MothmanError(
            f"{one.name} and {other.name} do not have the same replies ({listed(differing)}), so "
            "one set of labels cannot serve both. Score the same replies with each judge."
        )


def agreement_diff(before: Calibration, after: Calibration) -> Diff | None:
    """Test which of two judges agrees with people more often, as two prompts are tested."""
    old, new = (_agreements(each) for each in (before, after))
    if not (shared := [key for key in new if key in old]):
        return None
    groups = MetricSet({_unit(each): each.case.group for each in after.checked})
    sides = ({key: side[key] for key in shared} for side in (old, new))
    return diff_metrics(next(sides), next(sides), groups).metrics["overall"]


def _agreements(found: Calibration) -> dict[str, list[int]]:
    return {_unit(each): [int(found.agrees(each))] for each in found.checked}


def _unit(result: Result[Any]) -> str:
    return f"{result.case.id.casefold()} {result.repeat}"
