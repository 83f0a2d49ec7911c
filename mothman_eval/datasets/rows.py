"""Load any table as cases, with its columns as they are."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from mothman_eval.brainteaser import SIX_METRICS, group_and_variant
from mothman_eval.breakdown import with_classes
from mothman_eval.core import Answer, Dataset, MetricSet, clean, digest, normalized, text_of
from mothman_eval.datasets.choices import parse_list
from mothman_eval.datasets.columns import (
    Column,
    Columns,
    cell_at,
    layout_for,
    typed_cells,
    without_cell,
)
from mothman_eval.datasets.names import VARIANT_COLUMNS
from mothman_eval.datasets.roles import choice_layout, find_roles, has_choices
from mothman_eval.datasets.row import Row, synonyms_in
from mothman_eval.datasets.unused import column_summary
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.faults import Faults
from mothman_eval.files.json_format import from_python
from mothman_eval.files.records import Fields, Value, given_ids, typed_value
from mothman_eval.files.tables import Table, read_table, record_table
from mothman_eval.storage import display_path

_ID_LENGTH = 12
_LONGEST_TAG = 60
_ROWS_OF_A_COMMON_LABEL = 4
_LIKENESS_OF_A_TYPO = 0.75


@dataclass(frozen=True)
class RowFormat:
    """How a table is to be read."""

    scorer: str
    read_expected: Callable[[Any], Answer]
    """Converts a cell to the scorer's kind of answer, or raises ValueError with the fault."""
    roles: Mapping[str, str] = field(default_factory=dict)
    slices: Sequence[str] = ()
    whole: bool = False
    """The setting whole-questions, which here only decides how bytes are decoded."""

    @property
    def is_function(self) -> bool:
        return ":" in self.scorer

    @property
    def needs_expected(self) -> bool:
        """Whether nothing can be scored without expected answers."""
        return not (self.is_function or self.scorer == "judge")


def load_rows(path: Path, form: RowFormat) -> Dataset[Row]:
    faults = Faults(display_path(path))
    table = read_table(path, layout_for(form.roles, form.whole), faults=faults)
    return _rows_of(table, path.stem, faults, form)


def lacks_choices(path: Path, roles: Mapping[str, str] | None = None) -> bool:
    """Whether a file is a readable table in which no choices are found."""
    return finds_choices(path, roles) is False


def finds_choices(path: Path, roles: Mapping[str, str] | None = None) -> bool | None:
    """Say whether a table has choices, or return None if it cannot be read."""
    file = display_path(path)
    try:
        table = read_table(path, choice_layout(roles or {}), faults=Faults(file))
        columns = Columns(table.rows, file)
        return has_choices(table, columns, find_roles(table, columns, roles or {}))
    except MothmanError:
        return None


def rows_in_memory(rows: Sequence[object], name: str, place: str, form: RowFormat) -> Dataset[Row]:
    if not rows:
        raise MothmanError(f"{place}: there are no cases.")
    table = record_table(from_python(rows, place), place, layout_for(form.roles))
    return _rows_of(table, name, Faults(place), form)


def _rows_of(table: Table, name: str, faults: Faults, form: RowFormat) -> Dataset[Row]:
    file = faults.file
    reader = _Reader(table.rows, Columns(table.rows, file), form)
    notes = list(table.notes)
    if form.needs_expected and not reader.is_labelled:
        notes.append(
            f"{file}: no expected answers were found, so nothing can be scored. Name their column "
            f"with the setting column expected=NAME. It has {listed(list(reader.names.values()))}."
        )
    rows = reader.rows(faults)
    notes += (f"{file}: {each}" for each in _misspelt_labels(rows))
    reading = column_summary([*reader.names.values(), *table.texts_beside], reader.used_columns)
    metrics = metrics_of(rows, SIX_METRICS if reader.has_variants else None)
    return Dataset(name, rows, tuple(notes), metrics, tuple(reading))


def _misspelt_labels(rows: Sequence[Row]) -> Iterator[str]:
    """Describe each label that one row has, and that is very like a common one."""
    rows = [row for row in rows if row.labels]
    counts = Counter(row.expected for row in rows)
    common = [label for label, count in counts.items() if count >= _ROWS_OF_A_COMMON_LABEL]
    for row in (row for row in rows if counts[row.expected] == 1):
        for like in get_close_matches(row.expected, common, 1, _LIKENESS_OF_A_TYPO):
            yield f"only {row.id} expects {row.expected}, a class of its own. Is it {like}?"


def metrics_of(rows: Sequence[Row], usual: MetricSet | None = None) -> MetricSet:
    """Return Overall or `usual`, with the metrics of each class where the answers are labels."""
    usual = usual or MetricSet({row.id: row.group for row in rows})
    return with_classes(usual, rows) if any(row.labels for row in rows[:1]) else usual


class _Reader:
    def __init__(self, rows: Sequence[Fields], columns: Columns, form: RowFormat) -> None:
        self._rows, self._form, self.names = rows, form, columns.names
        self._roles = columns.by_role(form.roles)
        self._expected = self._roles.pop("expected", ())
        self._expected_name = self.names.get(self._expected[0], "") if self._expected else ""
        self.is_labelled = self._is_filled(self._expected)
        if not self._is_filled(self._roles.get("id", ())):
            self._roles.pop("id", None)
        self._visible = {k: name for k, name in self.names.items() if (k,) != self._expected}
        plain = {k: name for k, name in self._visible.items() if (k,) not in self._roles.values()}
        if not (plain or self._roles.keys() - {"id", "group"}):
            raise MothmanError(f"{columns.file} has no column to ask about. Add one, such as text.")
        is_varied = set(VARIANT_COLUMNS) <= plain.keys()
        self.has_variants = is_varied and "group" not in self._roles
        asked = {k: name for k, name in plain.items() if not (is_varied and k in VARIANT_COLUMNS)}
        self._inputs = self._input_columns(asked)
        self._tags = {key: (key,) for key in plain}
        self._slices = {s.lower(): found for s in form.slices if (found := columns.find(s))}
        self._spellings: dict[str, str] = {}
        used = self._roles | ({"expected": self._expected} if self._expected else {})
        self.used_columns = {"question": list(self._inputs)} | {
            role: [columns.name_of(column)] for role, column in used.items()
        }

    def rows(self, faults: Faults) -> tuple[Row, ...]:
        records = [without_cell(r.record, self._expected or ("",)) for r in self._rows]
        inputs = [
            {name: typed_value(cell_at(record, column)) for name, column in self._inputs.items()}
            for record in records
        ]
        others = {k: n for k, n in self._visible.items() if (k,) not in self._inputs.values()}
        contexts = [typed_cells(record, others) for record in records]
        has_ids = "id" in self._roles
        ids = (
            given_ids(self._rows, self._id, faults) if has_ids else self._made_ids(inputs, contexts)
        )
        answers = faults.each(
            zip(self._rows, inputs, strict=True), lambda each: self._answers(*each)
        )
        faults.check()
        is_label = self._form.scorer == "label" and self.is_labelled
        labels = tuple(sorted({each[0] for each in answers})) if is_label else ()
        synonyms = synonyms_in(answers, labels) if labels else ()
        return tuple(
            Row(
                id=case_id,
                inputs=asked,
                expected=expected,
                aliases=tuple(aliases),
                group=self._group(row, case_id),
                other_columns=context,
                roles=self._cells_by_role(row) | {"id": case_id},
                tags=self._tags_of(row),
                scorer=self._form.scorer,
                labels=labels,
                synonyms=synonyms,
                expected_column=self._expected_name,
            )
            for row, case_id, asked, context, (expected, *aliases) in zip(
                self._rows, ids, inputs, contexts, answers, strict=True
            )
        )

    def _input_columns(self, plain: Mapping[str, str]) -> dict[str, Column]:
        """Pick what identifies a question: its own column, or else all that have no role."""
        columns = [self._roles["question"]] if "question" in self._roles else [(k,) for k in plain]
        columns = columns or [c for role, c in self._roles.items() if role not in ("id", "group")]
        return {self.names[c[0]] if len(c) == 1 else ".".join(c): c for c in columns}

    def _group(self, row: Fields, case_id: str) -> str:
        if self.has_variants:
            return group_and_variant(case_id)[0]
        return normalized(self._text(row, self._roles.get("group", ()))) or case_id

    def _is_filled(self, column: Column) -> bool:
        return any(self._text(row, column) for row in self._rows)

    def _text(self, row: Fields, column: Column) -> str:
        return _text_of(cell_at(row.record, column)) if column else ""

    def _id(self, row: Fields) -> str:
        if case_id := self._text(row, self._roles["id"]):
            return case_id
        raise row.error(f"{'.'.join(self._roles['id'])} is empty. Fill it in.")

    def _made_ids(
        self, inputs: Sequence[Mapping[str, Any]], contexts: Sequence[Mapping[str, Any]]
    ) -> list[str]:
        """Make ids from the text, so that editing other rows changes none. Never change this."""
        hashes = [digest(sorted(map(text_of, each.values()))) for each in inputs]
        uses, seen, ids = Counter(hashes), Counter[str](), []
        context = self.names.get(self._roles.get("context", ("",))[0])
        for own, others in zip(hashes, contexts, strict=True):
            rest = sorted(text_of(value) for name, value in others.items() if name != context)
            case_id = f"q-{(digest([own, rest]) if uses[own] > 1 and rest else own)[:_ID_LENGTH]}"
            seen[case_id] += 1
            ids.append(case_id if seen[case_id] == 1 else f"{case_id}-{seen[case_id]}")
        return ids

    def _answers(self, row: Fields, inputs: Mapping[str, Any]) -> list[Answer]:
        """Return a row's expected answer, and then its aliases."""
        # A row with no input at all may be a total, but an empty question may be a test.
        if all(value is None for value in inputs.values()):
            raise row.error(f"{next(iter(inputs))} is missing. Add it.")
        if not self.is_labelled:
            return [None] if self._form.needs_expected else [""]
        cell = cell_at(row.record, self._expected)
        takes_any_value = self._form.scorer == "json" or self._form.is_function
        values = [cell] if takes_any_value else _as_list(cell) or [None]
        try:
            if not (self._form.is_function or _text_of(values[0])):
                raise ValueError("is empty. Fill it in, or take the row out")
            kept = [each for each in values if each is values[0] or _text_of(each)]
            answers = [self._form.read_expected(typed_value(each)) for each in kept]
        except ValueError as error:
            raise row.error(f"{self._expected_name} {error}.") from error
        if self._form.scorer == "label":  # Refund and refund are one class
            return [self._spellings.setdefault(normalized(each), each) for each in answers]
        return answers

    def _cells_by_role(self, row: Fields) -> dict[str, Any]:
        cells = {role: cell_at(row.record, column) for role, column in self._roles.items()}
        if "choices" in cells:
            cells["choices"] = _as_list(cells["choices"])
        return {role: typed_value(cell) for role, cell in cells.items()}

    def _tags_of(self, row: Fields) -> dict[str, str]:
        """Collect the short cells, by which failures are analysed, and those of each slice."""
        asked = self._inputs.values() if len(self._inputs) == 1 else ()
        texts = {key: self._text(row, c) for key, c in self._tags.items() if c not in asked}
        short = {key: text for key, text in texts.items() if 0 < len(text) <= _LONGEST_TAG}
        return short | {name: self._text(row, column) for name, column in self._slices.items()}


def _as_list(cell: Value) -> list[Value]:
    """Return a list's items, also where it is typed into one cell, or else the cell alone."""
    is_typed_list = isinstance(cell, str) and cell.lstrip("[ ")[:1] in "'\"0123456789"
    if isinstance(cell, str) and is_typed_list and cell.startswith("["):
        return parse_list(cell.strip()) or [cell]
    return cell if isinstance(cell, list) else [cell]


def _text_of(cell: Value) -> str:
    if isinstance(cell, list) and cell and all(isinstance(each, str) for each in cell):
        return ", ".join(map(_text_of, cell))
    return clean(cell if isinstance(cell, str) else text_of(typed_value(cell)))
