"""What in an export's row shows who gave it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from mothman_eval.core.survey import Person
from mothman_eval.core.text import folded
from mothman_eval.core.votes import Pick
from mothman_eval.files.survey.headers import Column
from mothman_eval.files.survey.times import TIMESTAMP

_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")
_YOUR = r"(?:(?:what is |(?:please )?enter )?your )?"
# Any other column of addresses may be a teacher's, which many people share.
_OWN_ADDRESS_HEADER = re.compile(
    _YOUR + r"(?:username|(?:ad+res+e?[ -])?e[ -]?mail(?:[ -]?ad+res+e?)?)\W*"
)
_NAME_HEADER = re.compile(
    _YOUR + r"(?:(?:full|first|last|given|family|sur|user) ?)?name(?: \(optional\))?\W*"
    r"|(?:participant|respondent)|(?:participant|respondent|worker|student|prolific)"
    r"[ _]?(?:p?id|name|code|number)"
)
_NO_NAMES = ("anonymous", "anon", "n/a", "none", "-", "")


class Identity:
    def __init__(self, extras: Mapping[int, Column]) -> None:
        self._addresses = {
            n: bool(_OWN_ADDRESS_HEADER.fullmatch(folded(column.header)))
            for n, column in extras.items()
            if any(_ADDRESS.fullmatch(each.strip()) for each in column.answers)
        }
        self._names = [n for n, c in extras.items() if _NAME_HEADER.fullmatch(folded(c.header))]
        self._extras = list(extras)
        self.columns = {*self._addresses, *self._names}

    def signs(self, cells: Sequence[str], picks: Mapping[str, Pick]) -> Iterator[Person]:
        for index, is_own in self._addresses.items():
            is_of_use = is_own or not any(self._addresses.values())
            if is_of_use and _ADDRESS.fullmatch(address := folded(cells[index])):
                yield Person("email address", address, is_own)
        for time in (TIMESTAMP.search(cells[index]) for index in self._extras):
            if time and time[6]:
                # Programs write the date's parts in other orders, and the hour in other ways.
                moment = sorted(map(int, time.group(1, 2, 3))), time.group(5, 6)
                yield Person("time and answers", repr((moment, sorted(picks.items()))))
        if (name := folded(" ".join(cells[n] for n in self._names))) not in _NO_NAMES:
            yield Person("name or code", name, is_proof=False)
