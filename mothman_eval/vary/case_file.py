"""Write the cases with their variants, in the columns that the project's settings expect."""

import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from mothman_eval.config import Settings
from mothman_eval.core import Dataset, Item, text_of
from mothman_eval.datasets.case import Case, label_text
from mothman_eval.datasets.columns import Columns, layout_for
from mothman_eval.datasets.names import CASES_FORMAT, NO_COLUMN, VARIANT_COLUMNS
from mothman_eval.errors import MothmanError, joined
from mothman_eval.files.csv_output import csv_bytes
from mothman_eval.files.records import typed_value
from mothman_eval.files.tables import read_table
from mothman_eval.files.yaml_format import dump_yaml
from mothman_eval.project import cases_path, configured_dataset
from mothman_eval.storage import check_writable, display_path, write_atomically
from mothman_eval.vary import Written

_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".csv")
_NEGATIVE_NUMBER = re.compile(r"-\d+(?:\.\d+)?")
_FOR_A_SHEET = (
    "A sheet cannot hold every text, such as one that starts like a formula. Name a .jsonl file: "
    "any calls so far cost nothing again."
)
Cells = dict[str, Any]


class CaseFile:
    """A new file, which is written only if it reads back as the same questions."""

    def __init__(self, path: Path, cases: Dataset[Any], settings: Settings) -> None:
        """Check all that can be checked before a call is paid for."""
        self._path, self._cases, self._settings = path, cases, settings
        self._is_sheet = path.suffix.lower() == ".csv"
        if path.suffix.lower() not in _SUFFIXES:
            raise MothmanError(f"{display_path(path)} must end in one of {joined(_SUFFIXES)}.")
        self._check_is_new()
        check_writable(path.parent)
        self._rows: dict[str, Cells] = {}
        self._columns: dict[str, str] = {}
        if not isinstance(cases.cases[0], Case):
            self._read_rows()
        self._content([])

    def save(self, variants: Sequence[Written], model: str) -> None:
        content = self._content(variants, model)
        self._check_is_new()
        write_atomically(self._path, content)

    def _check_is_new(self) -> None:
        if self._path.exists() or self._path.is_symlink():
            raise MothmanError(
                f"{display_path(self._path)} exists, and is never overwritten. Name another file: "
                "the calls so far are recorded, and cost nothing again."
            )

    def _read_rows(self) -> None:
        """Keep each row as the user's table has it, with the names of the columns to change."""
        settings, (first, *_) = self._settings, self._cases
        layout = layout_for(settings.columns, bool(settings.whole_questions))
        rows = read_table(cases_path(settings), layout).rows
        columns = Columns(rows, self._cases.name)
        self._rows = {c.id: typed_value(r.record) for c, r in zip(self._cases, rows, strict=True)}
        roles = {role: columns.name_of(c) for role, c in columns.by_role(settings.columns).items()}
        self._columns = {"id": "id", **roles, "question": next(iter(first.inputs))}

    def _content(self, variants: Sequence[Written], model: str = "") -> bytes:
        by_source = defaultdict(list)
        for each in variants:
            by_source[each.order.source.id].append(each.variant)
        items, records = [], []
        for source in self._cases:
            for item in (source, *filter(None, by_source[source.id])):
                origin = () if item is source else (source.id, model)
                items.append(item)
                records.append(
                    self._cells(item, source) | dict(zip(VARIANT_COLUMNS, origin, strict=False))
                )
        content = self._spelt(json.loads(json.dumps(records)))
        self._check_reads_back(content, items)
        return content

    def _cells(self, item: Item, source: Item) -> Cells:
        if isinstance(item, Case):
            return self._choice_cells(item)
        cells = {self._columns["id"]: None} if "." not in self._columns["id"] else {}
        cells |= json.loads(json.dumps(self._rows[source.id]))
        _put(cells, self._columns["id"], item.id)
        if item is not source:
            _put(cells, self._columns["question"], item.text)
        if item.answer_key != source.answer_key:
            _put(cells, self._columns["expected"], item.expected)
        return cells

    def _choice_cells(self, case: Case) -> Cells:
        named = {role: c for role, c in self._settings.columns.items() if c != NO_COLUMN}
        cells: Cells = {}
        usual = {
            "id": case.id,
            "context": case.passage,
            "question": case.stem,
            "group": case.own_group,
        }
        for role, value in usual.items():
            if value:
                _put(cells, named.get(role, role), value)
        names = [each.strip() for each in named.get("choices", "choices").split(",")]
        for name, cell in zip(names, case.choices if names[1:] else [case.choices], strict=False):
            _put(cells, name, cell)
        index, right, form = case.label or 0, case.meaning_of(case.label), self._settings.labels_as
        if form or "expected" in named:
            answer = right if form in (None, "text") else label_text(index, str(form))
            _put(cells, named.get("expected", "answer"), answer)
        else:  # in a sheet, only the text shows that a label counts from 0
            cells |= {"label": index} | ({"answer": right} if self._is_sheet else {})
        taken = set(map(str.lower, cells))
        return cells | {name: text for name, text in case.tags.items() if name not in taken}

    def _spelt(self, records: list[Cells]) -> bytes:
        if self._is_sheet:
            header = list(dict.fromkeys(name for each in records for name in each))
            rows = ([_sheet_cell(each.get(name)) for name in header] for each in records)
            return csv_bytes([header, *rows])
        if self._path.suffix.lower() == ".jsonl":
            return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records).encode()
        document = {"format": CASES_FORMAT, "cases": records}
        is_json = self._path.suffix.lower() == ".json"
        return (
            json.dumps(document, indent=2, ensure_ascii=False) + "\n"
            if is_json
            else dump_yaml(document)
        ).encode()

    def _check_reads_back(self, content: bytes, items: Sequence[Item]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            (trial := Path(folder, self._path.name)).write_bytes(content)
            try:
                found = configured_dataset(replace(self._settings, cases=str(trial))).by_id
                same = (i.id in found and found[i.id].identity == i.identity for i in items)
                changed = (
                    f"{i.id} would change"
                    for i, is_so in zip(items, same, strict=True)
                    if not is_so
                )
                fault = next(changed, "")
            except MothmanError as error:
                fault = str(error).replace(str(trial), trial.name).rstrip(".")
        if fault:
            remedy = _FOR_A_SHEET if self._is_sheet else "Try --whole-questions."
            raise MothmanError(
                f"Under these settings, {display_path(self._path)} would not read back as the same "
                f"questions: {fault}. {remedy}"
            )


def _put(cells: Cells, column: str, value: Any) -> None:
    """Set a cell. Dots in a name that the row does not have reach into nested rows."""
    keys = {key.lower(): key for key in cells}
    first, _, rest = (column, "", "") if column.lower() in keys else column.partition(".")
    key = keys.get(first.lower(), first)
    if not rest:
        cells[key] = value
    elif isinstance(inner := cells.setdefault(key, {}), dict):
        _put(inner, rest, value)
    elif isinstance(inner, list):  # as in messages.0.content
        _put(by_place := {str(place): each for place, each in enumerate(inner)}, rest, value)
        cells[key] = list(by_place.values())


def _sheet_cell(value: Any) -> object:
    """Spell a cell. A negative number is no formula, so it needs no escape."""
    text = text_of(value)
    return Decimal(text) if _NEGATIVE_NUMBER.fullmatch(text) else text
