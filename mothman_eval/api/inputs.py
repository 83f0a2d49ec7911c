"""Load cases and prompt sets from files or from memory, with the same checks for both."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, Literal

from mothman_eval import tasks as prompt_sets
from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.datasets import cases_in_memory
from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.files.json_format import from_python
from mothman_eval.project import configured_cases, labels_as_flag
from mothman_eval.project.lookup import find_prompt_set
from mothman_eval.tasks.paper import PromptSet


@public
def load_cases(
    source: Name | Iterable[Case | Mapping[str, Any]] | None = None,
    *,
    labels_as: Literal[0, 1, "0", "1", "A", "text"] | None = None,
) -> CaseSet:
    """Load cases from a name, a path or rows. By default, the project's, or else the sample.

    Rows are mappings with the keys of a cases file, or some cases of another set.
    """
    if isinstance(source, str | os.PathLike | None):
        case_set = configured_cases(settings_with(cases=source, labels_as=labels_as))
    else:
        given = list(source)
        rows = [_row(each) if isinstance(each, Case) else each for each in given]
        labels_as = 0 if all(isinstance(each, Case) for each in given) else labels_as
        # [tool.mothman]'s labels-as describes the project's file, so it does not apply to rows.
        flag = LabelsAsFlag()
        if labels_as is not None:
            flag = labels_as_flag(settings_with(labels_as=labels_as))
        case_set = cases_in_memory(rows, "cases", "the rows", flag)
    warn(case_set.notes)
    return case_set


@public
def load_prompt_set(source: Name | Mapping[str, Any], *, name: str | None = None) -> PromptSet:
    """Load a prompt set from a name, a path, or a mapping with the keys of its file."""
    if isinstance(source, Mapping):
        name = name or "prompt"
        return prompt_sets.checked_prompt_set(from_python(source, name), name, name)
    found = prompt_sets.load_prompt_set(find_prompt_set(os.fspath(source), settings_with().root))
    return replace(found, name=name or found.name)


def as_cases(cases: CaseSet | Name) -> CaseSet:
    """Load the cases, or put a set that was made in Python through the checks of a file."""
    if not isinstance(cases, CaseSet):
        return load_cases(cases)
    cases_in_memory(list(map(_row, cases)), cases.name, cases.name, LabelsAsFlag(value="0"))
    return cases


def as_prompt_set(prompt_set: PromptSet | Name) -> PromptSet:
    """Load the prompt set. One from Python is reloaded, to send the same request as its file."""
    if not isinstance(prompt_set, PromptSet):
        return load_prompt_set(prompt_set)
    data = asdict(prompt_set)
    return load_prompt_set(data, name=data.pop("name"))


def _row(case: Case) -> dict[str, object]:
    keys = ("id", "question", "choices", "label", "tags")
    return {key: getattr(case, key) for key in keys}
