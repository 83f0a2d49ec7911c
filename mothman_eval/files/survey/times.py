"""When each row of an export was submitted, as far as its order goes."""

import re
from collections.abc import Iterable, Sequence

TIMESTAMP = re.compile(
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})\D{1,3}(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s?([ap]m)?",
    re.IGNORECASE,
)
# Where the year, the month and the day stand.
_DATE_ORDERS = ((0, 1, 2), (2, 0, 1), (2, 1, 0))


def sortable_times(columns: Iterable[Sequence[str]]) -> list[str] | None:
    """From the first column of times. None where month and day could sort the rows two ways."""
    for cells in columns:
        found = list(filter(None, map(TIMESTAMP.search, cells)))
        if found and len(found) == len(cells):
            readings = list(filter(None, (_read(found, order) for order in _DATE_ORDERS)))
            orders = {tuple(sorted(range(len(each)), key=each.__getitem__)) for each in readings}
            return readings[0] if len(orders) == 1 else None
    return None


def _read(times: Sequence[re.Match[str]], order: Sequence[int]) -> list[str] | None:
    texts = []
    for time in times:
        year, month, day = (int(time[place + 1]) for place in order)
        if month > 12 or day > 31 or (order[0] == 0 and year < 100):
            return None
        hour = int(time[4]) % 12 + 12 * (time[7].lower() == "pm") if time[7] else int(time[4])
        texts.append(f"{year:04}-{month:02}-{day:02}T{hour:02}:{time[5]}:{time[6] or '00'}")
    return texts
