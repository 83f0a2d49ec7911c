"""Find a project's judges, and tell them from the prompt sets that are under test."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mothman_eval.config import Settings
from mothman_eval.core import Dataset
from mothman_eval.errors import MothmanError
from mothman_eval.options import SAMPLE_MODEL
from mothman_eval.project import configured_dataset, scorer_of
from mothman_eval.project.lookup import find_prompt_set, split_model
from mothman_eval.scorers import CHOICE, JUDGE
from mothman_eval.tasks.paper import PromptSet

if TYPE_CHECKING:
    from mothman_eval.scorers.judge import Judge

Loaded = tuple[PromptSet, Settings]
_ABOUT_CHOICES = re.compile(r"\b(?:choices?|options?)\b", re.IGNORECASE)


def judge_file(settings: Settings) -> tuple[Path, str | None]:
    """Find the judge's file, and the model of a judge that is named as NAME@MODEL."""
    root, (name, model) = settings.root, split_model(settings.judge, settings.root)
    is_from_root = "judge" not in settings.flagged and (root / name).is_file()
    try:
        return find_prompt_set(str(root / name) if is_from_root else name, root), model
    except MothmanError as error:
        raise MothmanError(f"{error} Correct {settings.source.place_of('judge')}.") from error


def without_judges(loaded: Mapping[Path, Loaded], settings: Settings) -> list[Loaded]:
    """Leave out the prompt sets that a setting names as a judge, or that can only be one."""
    named = set()
    for each in (settings, *(own for _, own in loaded.values())):
        with suppress(MothmanError):  # a run that needs it says what is wrong
            named |= {judge_file(each)[0].resolve()} if "judge" in each.given else set()
    return [
        (task, own)
        for path, (task, own) in loaded.items()
        if not (named and path.resolve() in named) and not _can_only_judge(task, own)
    ]


def _can_only_judge(task: PromptSet, settings: Settings) -> bool:
    """Whether it asks for the expected answer, and no column that it may see has that name."""
    return task.looks_like_a_judge and (
        "expected" not in configured_dataset(settings).cases[0].variables
    )


def judge_of(cases: Dataset[Any], settings: Settings) -> tuple["Judge | None", Settings]:
    """Load the judge, if the cases have that scorer, with settings that know its server."""
    if scorer_of(cases) != JUDGE:
        return None, settings
    from mothman_eval.project.judges.loading import checked_judge  # few runs need it

    return checked_judge(cases, settings)


def scoring_of(cases: Dataset[Any], judge: "Judge | None") -> dict[str, str]:
    """Name the scorer, where it is not the default, and its judge."""
    name = scorer_of(cases)
    return ({} if name == CHOICE else {"scorer": name}) | ({"judge": judge.title} if judge else {})


def judge_notes(judge: "Judge | None", task: PromptSet, settings: Settings) -> Iterator[str]:
    """Warn of a judge that is not used, is not independent, or has the wrong prompt to judge."""
    if not judge:
        if "judge" in settings.flagged:
            yield f"the judge is not used, as the scorer is {settings.scorer}."
        return
    model = judge.setup.model
    remedy = f'Name another, as in judge = "{judge.setup.task.name}@MODEL".'
    if task.runs_user_code and model == SAMPLE_MODEL:
        yield f"the judge has the sample's model, {model}. {remedy}"
    elif not task.runs_user_code and model == settings.model:
        yield f"{model} judges its own replies. {remedy}"
    opening = task.instruction.partition("\n\n")[0]  # any examples follow it
    if task.is_papers and _ABOUT_CHOICES.search(f"{task.system} {opening}"):
        yield "its prompt speaks of choices, and none are shown. Try the prompt set open-ended."
