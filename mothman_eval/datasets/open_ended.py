"""Turn multiple-choice questions into open-ended ones, which expect the right choice's text."""

from mothman_eval.core import Dataset
from mothman_eval.datasets.case import Case, CaseSet, needs_its_choices
from mothman_eval.datasets.row import Row
from mothman_eval.errors import MothmanError, listed, pluralize


def without_choices(cases: CaseSet) -> Dataset[Row]:
    """Drop the choices. A question is left out where that leaves no answer to judge by."""
    if not cases.is_labelled:
        raise MothmanError(f"{cases.name} has no labels, so a judge has no answer to go by.")
    kept, left_out = [], []
    for row in map(_open_row, cases):
        if needs_its_choices(row.text, row.expected):
            left_out.append(row.id)
        else:
            kept.append(row)
    why = 'as the answer is one like "None of above", or the question points at its choices'
    if not kept:
        raise MothmanError(f"No question of {cases.name} can be asked without its choices, {why}.")
    note = f"{cases.name} is asked without its choices."
    if left_out:
        count = f"{len(left_out)} of its {pluralize(len(cases), 'question')}"
        note += f" That leaves out {count}, {why}: {listed(left_out)}."
    return Dataset(cases.name, tuple(kept), (*cases.notes, note), cases.metric_set, cases.reading)


def _open_row(case: Case) -> Row:
    return Row(
        case.id,
        {"question": case.stem},
        case.meaning_of(case.label),
        group=case.group,
        other_columns={"context": case.passage} if case.passage else {},
        roles={**case.tags, "id": case.id},
        tags=case.tags,
        scorer="judge",
    )
