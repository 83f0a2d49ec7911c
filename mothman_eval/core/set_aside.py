"""Questions that a project doubts. They give a second row of scores, and the gate ignores that."""

from collections.abc import Iterable
from typing import NamedTuple


class SetAside(NamedTuple):
    id: str
    reason: str
    cases: str = ""
    """The name of the one set that it is meant for, in a project with several."""

    def is_for(self, cases: str) -> bool:
        return self.cases.casefold() in ("", cases.casefold())


def reasons_for(ids: Iterable[str], cases: str, entries: Iterable[SetAside]) -> dict[str, str]:
    """For those of the ids that are on the list."""
    listed = {each.id.casefold(): each.reason for each in entries if each.is_for(cases)}
    return {each: listed[each.casefold()] for each in ids if each.casefold() in listed}
