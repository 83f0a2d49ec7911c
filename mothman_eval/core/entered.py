"""Labels that a person entered, each tied to the reply that it was entered for."""

from collections.abc import Mapping
from dataclasses import replace

from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.run import Result, Run
from mothman_eval.core.text import clean, digest
from mothman_eval.errors import ReplyError

# A case's id and its reply's hash.
EntryKey = tuple[str, str]
# The place that each reply names. None says that the person found no verdict either.
Entered = Mapping[EntryKey, int | None]


def entry_key(result: Result, first_label: str) -> EntryKey:
    """Covers all that gives the reply its meaning, but not its spacing. This can never change."""
    case, text = result.as_shown.case, result.text
    # The letter keeps a spreadsheet from taking the hash for a number.
    return case.id, f"r{digest([clean(text), case.choices, first_label])[:16]}"


def with_entered(result: Result, first_label: str, entered: Entered) -> Result:
    """A person's label stands even where a later release would read the reply otherwise."""
    if not entered or not result.reply or (key := entry_key(result, first_label)) not in entered:
        return result
    label = entered[key]
    if label is None:
        reading = Reading(reason=result.reading.reason or "no verdict", entered=True)
    elif 0 <= label < len(result.case.choices):
        reading = result.mapped_back(Reading(label, entered=True))
    else:
        raise ReplyError(
            f"The entered label {label} for {result.case.id} is out of range. "
            "Correct it in the file of entered labels, where labels count from 0."
        )
    return replace(result, reading=reading)


def run_with_entered(run: Run, entered: Entered) -> Run:
    results = tuple(with_entered(each, run.first_label, entered) for each in run.results)
    return replace(run, results=results)
