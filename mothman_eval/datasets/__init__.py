"""Load a set of multiple-choice cases from a file or from Python data.

Without the setting whole-questions, a table that the first release could read is read as it was
then, so that its requests stay the same. Any other is read whole.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.flat import read_flat
from mothman_eval.datasets.names import CASES, NO_COLUMN
from mothman_eval.datasets.names import CASES_FORMAT as CASES_FORMAT
from mothman_eval.errors import MothmanError
from mothman_eval.files.faults import Faults
from mothman_eval.files.json_format import from_python
from mothman_eval.files.tables import Layout, Table, read_table, record_table
from mothman_eval.storage import display_path

_NO_FLAG = LabelsAsFlag()
_Read = Callable[[Layout, Faults], Table]


def load_cases(
    path: Path,
    flag: LabelsAsFlag | None = _NO_FLAG,
    roles: Mapping[str, str] | None = None,
    whole: bool | None = None,
) -> CaseSet:
    """Load a file. `whole` is the setting whole-questions, and None warns of what is lost."""

    def read(layout: Layout, faults: Faults) -> Table:
        return read_table(path, layout, faults=faults)

    return _case_set(read, path.stem, display_path(path), flag, roles or {}, whole)


def cases_in_memory(
    rows: Sequence[object],
    name: str,
    place: str,
    flag: LabelsAsFlag = _NO_FLAG,
    roles: Mapping[str, str] | None = None,
    whole: bool | None = None,
) -> CaseSet:
    def read(layout: Layout, _: Faults) -> Table:
        return record_table(from_python(rows, place), place, layout)

    if not rows:
        raise MothmanError(f"{place}: there are no cases.")
    return _case_set(read, name, place, flag, roles or {}, whole)


def load_questions(path: Path, whole: bool | None = None) -> tuple[Case, ...]:
    """Load the cases without their labels, so that no flag has to say how to read those."""
    return load_cases(path, None, whole=whole).cases


def _case_set(
    read: _Read,
    name: str,
    file: str,
    flag: LabelsAsFlag | None,
    roles: Mapping[str, str],
    whole: bool | None,
) -> CaseSet:
    if not whole:
        with suppress(MothmanError):  # reading it whole names any fault
            table = _with_first_names(read, faults := Faults(file, most=1), roles)
            return read_flat(table, name, faults, flag, roles, warns=whole is None)
    # The bundled sample needs neither, and replays faster without them.
    from mothman_eval.datasets.roles import choice_layout
    from mothman_eval.datasets.whole import read_whole

    faults = Faults(file)
    return read_whole(read(choice_layout(roles), faults), name, faults, flag, roles)


def _with_first_names(read: _Read, faults: Faults, roles: Mapping[str, str]) -> Table:
    """Read a table, with each column under the name that the first release knows for it."""
    if dict(roles) in ({}, {"context": NO_COLUMN}):
        return read(CASES, faults)
    from mothman_eval.datasets.columns import Columns, layout_for, standardize

    table = read(layout_for(roles), faults)
    if not table.has_header:
        raise MothmanError("The first release needs a header.")
    standardize(table.rows, Columns(table.rows, faults.file).named(roles))
    return table
