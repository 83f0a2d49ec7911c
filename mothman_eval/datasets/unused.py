"""Say what each column of a table is used for, and warn of text that the model does not see."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from mothman_eval.datasets.case import CaseSet
from mothman_eval.datasets.names import EXPLANATION_NAME, ROWS_TO_LOOK_AT
from mothman_eval.errors import joined, listed
from mothman_eval.files.records import record_key

UNSEEN = "the model does not see"
"""Marks the notes that are about the paper's prompt. A template can use any column."""
_LETTERS_OF_A_PASSAGE = 40
_MOST_NAMED = 30


def column_summary(names: Iterable[str], used: Mapping[str, Sequence[str]]) -> Iterator[str]:
    roles = (f"{role}={','.join(columns)}" for role, columns in used.items() if columns)
    yield f"The columns are read as {joined(list(roles))}."
    taken = {each for name in chain(*used.values()) for each in (name, name.partition(".")[0])}
    if unused := [name for name in names if name not in taken]:
        yield f"Not used in the question: {listed(unused, _MOST_NAMED)}."


def unseen_prose(
    cases: CaseSet, used: Mapping[str, Sequence[str]], also_needed: str = ""
) -> Iterator[str]:
    """Name each unused column that could be a passage, where the questions have none."""
    sample = () if used.get("context") else cases.cases[:ROWS_TO_LOOK_AT]
    taken = set(map(record_key, chain(*used.values())))
    for key in dict.fromkeys(key for case in sample for key in case.tags if key not in taken):
        passages = sum(_is_passage(case.tags.get(key, ""), case.question) for case in sample)
        if 2 * passages > len(sample) and not EXPLANATION_NAME.search(key):
            yield (
                f"{UNSEEN} the column {key}. To show it, add the setting column context={key}"
                f"{also_needed}, and otherwise column context=none."
            )


def _is_passage(text: str, question: str) -> bool:
    is_prose = len(text) >= _LETTERS_OF_A_PASSAGE and (text.count(" ") > 4 or not text.isascii())
    return is_prose and text not in question and question not in text
