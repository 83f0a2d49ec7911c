"""The questions for a survey: those of a partition, or those that a run got wrong."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from mothman_eval.analysis.partitions import NO_VALUE, POSITION, VARIANT
from mothman_eval.core.case import Case
from mothman_eval.core.run import Run
from mothman_eval.core.text import folded
from mothman_eval.errors import MothmanError, did_you_mean, listed


def in_partitions(cases: Sequence[Case], conditions: Iterable[str]) -> list[Case]:
    """Each is NAME=VALUE. Values of one name are alternatives, and every name must hold."""
    attributes = [_attributes(case) for case in cases]
    in_full = {name: name for each in attributes for name in each}
    short = {name.removeprefix("tag "): name for name in sorted(in_full)}
    if short.pop(POSITION, None):
        short["position"] = POSITION
    wanted: dict[str, set[str]] = defaultdict(set)
    for condition in conditions:
        typed, equals, value = map(folded, condition.partition("="))
        if not (typed and equals and value):
            raise _bad(f"{condition} is not NAME=VALUE, as in variant=cr.")
        if not (name := (short | in_full).get(typed)):
            raise _unknown("partition", typed, short)
        if value not in (values := {each.get(name, NO_VALUE) for each in attributes}):
            raise _unknown(typed, value, values)
        wanted[name].add(value)
    return [
        case
        for case, found in zip(cases, attributes, strict=True)
        if all(found.get(name, NO_VALUE) in values for name, values in wanted.items())
    ]


def wrong_in(cases: Iterable[Case], runs: Iterable[Run]) -> list[Case]:
    """Wrong or unresolved, in any of the runs and any of their repeats."""
    failed = {r.case.as_asked for run in runs for r in run.answered if r.status != "correct"}
    return [case for case in cases if case.as_asked in failed]


def _attributes(case: Case) -> dict[str, str]:
    """Under the names that `analyze` prints."""
    tags = {folded(f"tag {name}"): folded(value) for name, value in case.tags.items() if value}
    position = {} if case.label is None else {POSITION: str(case.label)}
    return tags | position | {VARIANT: case.variant}


def _unknown(what: str, typed: str, known: Collection[str]) -> MothmanError:
    hint = did_you_mean(typed, known) or f" There are {listed(sorted(known))}."
    return _bad(f"these cases have no {what} {typed}.{hint}")


def _bad(problem: str) -> MothmanError:
    return MothmanError(f"Bad value for --partition: {problem}")
