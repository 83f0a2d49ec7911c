"""The questions for a survey: those of a partition, or those that a run got wrong."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from mothman_eval.analysis.partitions import NO_VALUE, POSITION, VARIANT
from mothman_eval.core.case import Case, group_and_variant
from mothman_eval.core.run import Run
from mothman_eval.core.text import folded
from mothman_eval.errors import MothmanError, did_you_mean, listed


def in_partitions(cases: Sequence[Case], conditions: Iterable[str]) -> list[Case]:
    """Each is NAME=VALUE. Values of one name are alternatives, and every name must hold."""
    attributes = [_attributes(case) for case in cases]
    wanted: dict[str, set[str]] = defaultdict(set)
    for condition in conditions:
        name, equals, value = map(folded, condition.partition("="))
        if not (name and equals and value):
            raise _bad(f"{condition} is not NAME=VALUE, as in variant=cr.")
        _check_known(name, {known for each in attributes for known in each}, "partition")
        _check_known(value, {each.get(name, NO_VALUE) for each in attributes}, name)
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
    """Under the names that `analyze` prints, and under shorter ones."""
    tags = {folded(name): folded(value) for name, value in case.tags.items() if value}
    position = {} if case.label is None else dict.fromkeys(("position", POSITION), str(case.label))
    in_full = {f"tag {name}": value for name, value in tags.items()}
    return tags | in_full | position | {VARIANT: group_and_variant(case.id)[1]}


def _check_known(typed: str, known: set[str], what: str) -> None:
    if typed not in known:
        short = sorted(each for each in known if each != POSITION and not each.startswith("tag "))
        hint = did_you_mean(typed, short) or f" There are {listed(short)}."
        raise _bad(f"these cases have no {what} {typed}.{hint}")


def _bad(problem: str) -> MothmanError:
    return MothmanError(f"Bad value for --partition: {problem}")
