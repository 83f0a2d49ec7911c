"""Load a set of multiple-choice cases from a file or from Python data."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from mothman_eval.brainteaser import are_variant_ids
from mothman_eval.core import clean, digest
from mothman_eval.datasets.answers import LabelsAsFlag, read_labels, stated_answer
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.choices import choice_columns, read_choices
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.json_format import from_python
from mothman_eval.files.records import Fields, Record, check_distinct
from mothman_eval.files.tables import ID_NAMES, Layout, Table, read_table, record_table
from mothman_eval.storage import display_path

CASES_FORMAT = 1
CASES = Layout(
    "case",
    "cases",
    key_column="question",
    other_names={
        "id": ID_NAMES,
        "question": ("question text", "questions", "prompt", "puzzle", "riddle"),
        "choices": ("choice list", "options", "answer choices"),
        "label": ("answer index", "answer idx", "correct index", "gold label"),
        "answer": (
            *("correct", "correct answer", "correct choice", "correct option", "right answer"),
            *("answer key", "gold", "target", "ground truth"),
        ),
    },
    exclusive=("label", "answer"),
    newest_format=CASES_FORMAT,
)
_PASSAGE_KEYS = ("context", "passage", "article", "story", "paragraph", "prompt")
UNSEEN_TAG = "is a tag, which the model does not see. Put its text in the question."
_MOST_WORDS_IN_A_TAG = 3
_NO_FLAG = LabelsAsFlag()
_ID_LENGTH = 12
# The official files repeat the choices under these keys, one of them misspelt.
_NOT_TAGS = ("choice_order", "distractor", "distrator", "unnamed: ")


def load_cases(
    path: Path, flag: LabelsAsFlag = _NO_FLAG, roles: Mapping[str, str] | None = None
) -> CaseSet:
    table = _table_by_roles(path, roles) if roles else read_table(path, CASES)
    return _case_set_of(table, path.stem, display_path(path), flag, "group" in (roles or ()))


def _table_by_roles(path: Path, roles: Mapping[str, str]) -> Table:
    """Read a table, with each column that has a role under the name that we know for it."""
    from mothman_eval.datasets.columns import Columns, cell_at, layout_for, without_cell

    table = read_table(path, layout_for(roles))
    columns = Columns(table.rows, display_path(path)).named(roles)
    keys = {"answer" if role == "expected" else role: column for role, column in columns.items()}
    replaced = {*keys, *(CASES.exclusive if "answer" in keys else ())}
    for row in table.rows:
        cells = {key: cell_at(row.record, column) for key, column in keys.items()}
        record = without_cell(row.record, keys.get("answer", ("",)))
        spellings = {key: record.as_typed(c[0]) for key, c in keys.items() if len(c) == 1}
        for key in [k for k in record if (k,) in keys.values() or CASES.column_for(k) in replaced]:
            del record[key]
        for key, name in CASES.renaming(tuple(record), row.place).items():
            record[name], spellings[name] = record.pop(key), record.as_typed(key)
        record.update(cells)
        record.spellings, row.record = (record.spellings or {}) | spellings, record
    return table


def cases_in_memory(
    rows: Sequence[object], name: str, place: str, flag: LabelsAsFlag = _NO_FLAG
) -> CaseSet:
    if not rows:
        raise MothmanError(f"{place}: there are no cases.")
    return _case_set_of(record_table(from_python(rows, place), place, CASES), name, place, flag)


def load_questions(path: Path) -> tuple[Case, ...]:
    """Load the cases without their labels, so that no flag has to say how to read those."""
    rows = read_table(path, CASES).rows
    return tuple(Case(case_id, *question, None) for case_id, question in _questions(rows).items())


def _questions(rows: Sequence[Fields]) -> dict[str, tuple[str, tuple[str, ...]]]:
    ids = _given_ids(rows)
    questions = [(row.required("question"), read_choices(row)) for row in rows]
    return dict(zip(ids or _stable_ids(questions), questions, strict=True))


def _case_set_of(
    table: Table, name: str, file: str, flag: LabelsAsFlag, is_grouped: bool = False
) -> CaseSet:
    questions = _questions(table.rows)
    labels, note = read_labels(table, [choices for _, choices in questions.values()], file, flag)
    has_variants = are_variant_ids(questions) and not is_grouped
    cases = tuple(
        Case(
            case_id,
            question,
            choices,
            label,
            _tags(row),
            stated_answer(row),
            has_variants,
            own_group=clean(row.text("group")).casefold() if is_grouped else "",
            record=row.record,
        )
        for (case_id, (question, choices)), label, row in zip(
            questions.items(), labels, table.rows, strict=True
        )
    )
    if labels[0] is None and "expected" in table.rows[0].record:
        note += " If they are in the column expected, set column expected=expected."
    notes = (f"{file}: {each}" for each in (note, *_warnings(cases)) if each)
    return CaseSet(name, cases, notes=(*table.notes, *notes))


def _warnings(cases: Sequence[Case]) -> Iterator[str]:
    if ids := [case.id for case in cases if case.contradicts_itself]:
        yield f"the answer is not the labelled choice in {listed(ids)}. The label counts."
    for key in _PASSAGE_KEYS:
        if any(len(case.tags.get(key, "").split()) > _MOST_WORDS_IN_A_TAG for case in cases):
            yield f"{key} {UNSEEN_TAG}"


def _given_ids(rows: Sequence[Fields]) -> list[str]:
    if not any(row.text("id").strip() for row in rows):
        return []
    ids = [row.required("id") for row in rows]
    check_distinct(zip(ids, rows, strict=True), "Rename one.")
    for case_id, row in zip(ids, rows, strict=True):
        row.place += f" ({case_id})"
    return ids


def _stable_ids(questions: Sequence[tuple[str, Sequence[str]]]) -> list[str]:
    """Make ids from the text alone, so editing other rows loses no cassette. Never change this."""
    seen: Counter[str] = Counter()
    ids = []
    for question in questions:
        case_id = f"q-{digest(question)[:_ID_LENGTH]}"
        seen[case_id] += 1
        ids.append(case_id if seen[case_id] == 1 else f"{case_id}-{seen[case_id]}")
    return ids


def _tags(row: Fields) -> dict[str, str]:
    """Collect every other key as a tag, whether at the top of the case or under `tags`."""
    found = dict(row.record)
    for key in (*CASES.other_names, *choice_columns(row)):
        found.pop(key, None)
    if isinstance(nested := found.get("tags"), Record):
        found |= nested
    tags = {}
    for key, value in found.items():
        texts = value if isinstance(value, list) else [value]
        text = ", ".join(clean(text) for text in texts if isinstance(text, str))
        if text and not key.startswith(_NOT_TAGS):
            tags[key] = text
    return tags
