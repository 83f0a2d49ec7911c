"""Cases and prompt sets, from files or from memory. Both ways are checked alike."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any, Literal

from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.core.case import Case, CaseSet
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Setup
from mothman_eval.files import prompt_sets
from mothman_eval.files.answers import FormFlag
from mothman_eval.files.cases import cases_in_memory
from mothman_eval.files.json_values import value_of
from mothman_eval.files.lookup import find_prompt_set
from mothman_eval.settings import Settings
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.inputs import chosen_cases, chosen_entered, chosen_set_aside, form_flag


@public
def load_cases(
    source: Name | Iterable[Case | Mapping[str, Any]] | None = None,
    *,
    labels_as: Literal[0, 1, "0", "1", "A", "text"] | None = None,
) -> CaseSet:
    """Questions from a name, a path or rows. With none, the project's, or else the sample.

    Rows are mappings with the keys of a cases file, or some cases of another set.
    """
    if isinstance(source, str | os.PathLike | None):
        case_set = chosen_cases(settings_with(cases=source, labels_as=labels_as))
    else:
        given = list(source)
        rows = [_row(each) if isinstance(each, Case) else each for each in given]
        labels_as = 0 if all(isinstance(each, Case) for each in given) else labels_as
        # [tool.mothman]'s labels-as is for the project's file.
        flag = FormFlag() if labels_as is None else form_flag(settings_with(labels_as=labels_as))
        case_set = cases_in_memory(rows, "cases", "the rows", flag)
    warn(case_set.notes)
    return case_set


@public
def load_prompt_set(source: Name | Mapping[str, Any], *, name: str | None = None) -> PromptSet:
    """A prompt set from a name, a path, or a mapping with the keys of its file."""
    if isinstance(source, Mapping):
        name = name or "prompt"
        return prompt_sets.checked_prompt_set(value_of(source, name), name, name)
    found = prompt_sets.load_prompt_set(find_prompt_set(os.fspath(source), settings_with().root))
    return replace(found, name=name or found.name)


def as_cases(cases: CaseSet | Name) -> CaseSet:
    """A set that was made in Python must pass the checks of a file."""
    if not isinstance(cases, CaseSet):
        return load_cases(cases)
    cases_in_memory(list(map(_row, cases)), cases.name, cases.name, FormFlag(value="0"))
    return cases


def evaluation_of(setup: Setup, case_set: CaseSet, settings: Settings) -> Evaluation:
    entered, aside = chosen_entered(settings), chosen_set_aside(settings)
    return Evaluation(setup, case_set, entered, settings.repeats, settings.shuffle, set_aside=aside)


def as_prompt_set(prompt_set: PromptSet | Name) -> PromptSet:
    """One that was made or changed in Python builds the same request as its file would."""
    if not isinstance(prompt_set, PromptSet):
        return load_prompt_set(prompt_set)
    data = asdict(prompt_set)
    return load_prompt_set(data, name=data.pop("name"))


def _row(case: Case) -> dict[str, object]:
    keys = ("id", "question", "choices", "label", "tags")
    return {key: getattr(case, key) for key in keys}
