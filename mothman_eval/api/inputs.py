"""Load cases and prompt sets from files or from memory, with the same checks for both."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, Literal, TypeAlias, cast, overload

from mothman_eval import tasks as prompt_sets
from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.config import Settings
from mothman_eval.core import Dataset, Item, are_clean
from mothman_eval.datasets import cases_in_memory
from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.datasets.case import Case, CaseSet, needs_choices
from mothman_eval.datasets.open_ended import without_choices
from mothman_eval.datasets.row import Row
from mothman_eval.datasets.rows import metrics_of, rows_in_memory
from mothman_eval.errors import MothmanError
from mothman_eval.files.json_format import from_python
from mothman_eval.project import configured_dataset, labels_as_flag, row_format, scorer_of
from mothman_eval.project.evaluations import named_prompt_set
from mothman_eval.project.lookup import PROMPT_SETS_FOLDER, find_prompt_set
from mothman_eval.scorers import CHOICE, JUDGE
from mothman_eval.tasks.paper import PromptSet

Cases: TypeAlias = Dataset[Any]
Source: TypeAlias = Name | Iterable[Item | Mapping[str, Any]] | None
LabelsAs: TypeAlias = Literal[0, 1, "0", "1", "A", "text"] | None


@overload
def load_cases(
    source: Source = None,
    *,
    labels_as: LabelsAs = None,
    column: Mapping[str, str] | None = None,
    whole_questions: bool | None = None,
) -> CaseSet: ...


@overload
def load_cases(
    source: Source = None, *, scorer: str, column: Mapping[str, str] | None = None
) -> Cases: ...


@public
def load_cases(
    source: Source = None,
    *,
    labels_as: LabelsAs = None,
    scorer: str | None = None,
    column: Mapping[str, str] | None = None,
    whole_questions: bool | None = None,
) -> Cases:
    """Load cases from a name, a path or rows. By default, the project's, or else the sample.

    Rows are mappings with the keys of a cases file, or some cases of another set. With a scorer
    other than choice, any table will do.
    """
    settings = settings_with(
        labels_as=labels_as, scorer=scorer, column=column, whole_questions=whole_questions
    )
    if isinstance(source, str | os.PathLike | None):
        return cases_under(source, settings)
    given = list(source)
    if given and all(isinstance(each, Row) for each in given):
        rows = cast(tuple[Row, ...], tuple(given))
        return Dataset("cases", rows, counted_by=metrics_of(rows))
    if settings.scorer != CHOICE and not any(isinstance(each, Case) for each in given):
        return _warned(rows_in_memory(given, "cases", "the rows", row_format(settings)))
    records = [_row(each) if isinstance(each, Case) else each for each in given]
    labels_as = 0 if all(isinstance(each, Case) for each in given) else labels_as
    # [tool.mothman]'s labels-as describes the project's file, so it does not apply to rows.
    flag = LabelsAsFlag()
    if labels_as is not None:
        flag = labels_as_flag(settings_with(labels_as=labels_as))
    roles = settings.columns if column else {}
    if any(isinstance(each, Case) and each.passage for each in given):
        roles = {"context": "context"}
    whole = any(map(_was_read_whole, given)) or settings.whole_questions
    return _warned(cases_in_memory(records, "cases", "the rows", flag, roles, whole))


def cases_under(cases: Cases | Name | None, settings: Settings) -> Cases:
    """Load cases by these settings, or check a set that was made in Python as a file is."""
    if not isinstance(cases, Dataset | str | os.PathLike | None):
        raise MothmanError("cases must be a name, a path, or what load_cases makes of your rows.")
    if not isinstance(cases, Dataset):
        named = (
            settings
            if cases is None
            else replace(settings, cases=os.fspath(cases), flagged=settings.flagged | {"cases"})
        )
        return _warned(configured_dataset(named))
    if isinstance(cases, CaseSet):
        cases_in_memory(list(map(_row, cases)), cases.name, cases.name, LabelsAsFlag(value="0"))
        if settings.scorer == JUDGE:
            return _warned(without_choices(cases))
    if "scorer" in settings.flagged and settings.scorer != scorer_of(cases):
        raise MothmanError(
            f"{cases.name} was loaded for another scorer. Give scorer to load_cases."
        )
    return cases


def _warned(cases: Cases) -> Cases:
    warn(cases.notes)
    return cases


@public
def load_prompt_set(source: Name | Mapping[str, Any], *, name: str | None = None) -> PromptSet:
    """Load a prompt set from a name, a path, or a mapping with the keys of its file."""
    if isinstance(source, Mapping):
        name = name or "prompt"
        return prompt_sets.checked_prompt_set(from_python(source, name), name, name)
    found = prompt_sets.load_prompt_set(find_prompt_set(os.fspath(source), settings_with().root))
    return replace(found, name=name or found.name)


def as_cases(cases: CaseSet | Name, feature: str) -> CaseSet:
    """Load multiple-choice cases, for a feature that can use no others."""
    if not isinstance(found := cases_under(cases, settings_with()), CaseSet):
        raise needs_choices(feature, f"{found.name} has none")
    return found


def as_prompt_set(
    prompt_set: PromptSet | Name | Mapping[str, Any], settings: Settings
) -> tuple[PromptSet, Settings]:
    """Load the prompt set, and apply its own settings."""
    if isinstance(prompt_set, str | os.PathLike):
        return named_prompt_set(os.fspath(prompt_set), settings)
    if callable(prompt_set) and not isinstance(prompt_set, PromptSet):
        raise MothmanError('Name a function as the prompt set with {"call": "MODULE:FUNCTION"}.')
    if not isinstance(prompt_set, PromptSet):
        prompt_set = load_prompt_set(prompt_set)
    elif prompt_set.is_papers:  # reloaded, to send the same request as its file would
        data = asdict(prompt_set)
        del data["file_notes"], data["source"]
        prompt_set = load_prompt_set(data, name=data.pop("name"))
    file = settings.root / PROMPT_SETS_FOLDER / prompt_set.name
    return prompt_set, settings.with_own(prompt_set.settings, file)


def _was_read_whole(case: object) -> bool:
    """Whether a case came from a table with text that the first release's reading would flatten."""
    if not isinstance(case, Case) or case.record is None:
        return False
    return not are_clean(case.question, *case.choices)


def _row(case: Case) -> dict[str, object]:
    keys = ("id", "question", "choices", "label", "tags")
    row = {key: getattr(case, key) for key in keys}
    return row | ({"question": case.stem, "context": case.passage} if case.passage else {})
