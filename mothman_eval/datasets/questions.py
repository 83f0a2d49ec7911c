"""Make a set of cases from a table's questions, by adding their ids, labels and tags."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from mothman_eval.brainteaser import are_variant_ids
from mothman_eval.core import clean, digest
from mothman_eval.datasets.answers import LabelsAsFlag, read_labels, stated_answer
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.choices import Choices
from mothman_eval.datasets.names import CASES
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files.faults import Faults
from mothman_eval.files.records import Fields, Record, given_ids
from mothman_eval.files.tables import Table

_ID_LENGTH = 12
# The official files repeat the choices under these keys, one of them misspelt.
_NOT_TAGS = ("choice_order", "distractor", "distrator", "unnamed: ")


class Question(NamedTuple):
    row: Fields
    stem: str
    choices: Choices
    keys: Collection[str]
    """The keys that the stem and the choices came from, which are no tags."""
    context: str = ""
    may_count_from_one: bool = False
    """Whether it is so unlike our own format that a `label` need not count from 0."""

    @property
    def text(self) -> str:
        return f"{self.context}\n\n{self.stem}" if self.context else self.stem


def case_set_of(
    table: Table,
    read: Callable[[Fields], Question],
    name: str,
    faults: Faults,
    flag: LabelsAsFlag | None,
    is_grouped: bool = False,
) -> CaseSet:
    """Read each row, and report all faults at once. With no `flag`, the labels are left out."""
    has_ids = any(each.strip() for each in faults.each(table.rows, lambda row: row.text("id")))
    ids = given_ids(table.rows, lambda row: row.required("id"), faults) if has_ids else []
    questions = faults.each(table.rows, read)
    try:
        labels, note = _labels(table, questions, faults, flag)
    except MothmanError:
        faults.check()  # they may be why the labels are unclear
        raise
    faults.check()
    ids = ids or _stable_ids(questions)
    has_variants = are_variant_ids(ids) and not is_grouped
    cases = tuple(
        Case(
            case_id,
            question.text,
            question.choices.texts,
            label,
            _tags(question),
            stated_answer(question.row),
            has_variants,
            own_group=clean(question.row.text("group")).casefold() if is_grouped else "",
            record=question.row.record,
            passage=question.context,
        )
        for case_id, question, label in zip(ids, questions, labels, strict=True)
    )
    notes = [note] if note else []
    if ids := [case.id for case in cases if case.contradicts_itself]:
        notes.append(f"the answer is not the labelled choice in {listed(ids)}. The label counts.")
    return CaseSet(name, cases, notes=(*table.notes, *(f"{faults.file}: {n}" for n in notes)))


def _labels(
    table: Table, questions: Sequence[Question], faults: Faults, flag: LabelsAsFlag | None
) -> tuple[Sequence[int | None], str]:
    if flag is None or not questions:
        return [None] * len(questions), ""
    rows = [(each.row, each.choices) for each in questions]
    return read_labels(table, rows, faults, flag, all(q.may_count_from_one for q in questions))


def _stable_ids(questions: Sequence[Question]) -> list[str]:
    """Make ids from the text alone, so editing other rows loses no cassette. Never change this."""
    seen: Counter[str] = Counter()
    ids = []
    for question in questions:
        case_id = f"q-{digest((question.text, question.choices.texts))[:_ID_LENGTH]}"
        seen[case_id] += 1
        ids.append(case_id if seen[case_id] == 1 else f"{case_id}-{seen[case_id]}")
    return ids


def _tags(question: Question) -> dict[str, str]:
    """Collect every other key as a tag, whether at the top of the case or under `tags`."""
    found = dict(question.row.record)
    for key in (*CASES.other_names, *question.keys):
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
