"""Choose the questions of a survey: those of a partition, or those that a run got wrong."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from mothman_eval.analyze.partitions import NO_VALUE, POSITION, VARIANT
from mothman_eval.core import normalized
from mothman_eval.datasets.case import Case, ChoiceRun
from mothman_eval.errors import MothmanError, did_you_mean, listed


def filter_by_partition(cases: Sequence[Case], conditions: Iterable[str]) -> list[Case]:
    """Filter cases by NAME=VALUE conditions. Every name must match one of its values."""
    attributes = [_attributes(case) for case in cases]
    in_full = {name: name for each in attributes for name in each}
    short = {name.removeprefix("tag "): name for name in sorted(in_full)}
    if short.pop(POSITION, None):
        short["position"] = POSITION
    wanted: dict[str, set[str]] = defaultdict(set)
    for condition in conditions:
        typed, equals, value = map(normalized, condition.partition("="))
        if not (typed and equals and value):
            raise _partition_error(f"{condition} is not NAME=VALUE, as in variant=cr.")
        if not (name := (short | in_full).get(typed)):
            raise _unknown_error("partition", typed, short)
        if value not in (values := {each.get(name, NO_VALUE) for each in attributes}):
            raise _unknown_error(typed, value, values)
        wanted[name].add(value)
    return [
        case
        for case, found in zip(cases, attributes, strict=True)
        if all(found.get(name, NO_VALUE) in values for name, values in wanted.items())
    ]


def failed_cases(cases: Iterable[Case], runs: Iterable[ChoiceRun]) -> list[Case]:
    """Return the cases that were wrong or unresolved in any repeat of any of the runs."""
    failed = {r.case.as_asked for run in runs for r in run.answered if r.status != "correct"}
    return [case for case in cases if case.as_asked in failed]


def _attributes(case: Case) -> dict[str, str]:
    """Return a case's variant, position and tags, under the names that `analyze` prints."""
    tags = {
        normalized(f"tag {name}"): normalized(value) for name, value in case.tags.items() if value
    }
    position = {} if case.label is None else {POSITION: str(case.label)}
    return tags | position | {VARIANT: case.variant}


def _unknown_error(what: str, typed: str, known: Collection[str]) -> MothmanError:
    hint = did_you_mean(typed, known) or f" There are {listed(sorted(known))}."
    return _partition_error(f"these cases have no {what} {typed}.{hint}")


def _partition_error(problem: str) -> MothmanError:
    return MothmanError(f"Bad value for --partition: {problem}")
