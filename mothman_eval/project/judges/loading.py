"""Load the judge that the settings name."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, cast

from mothman_eval.config import Settings
from mothman_eval.core import Dataset, Setup
from mothman_eval.errors import MothmanError
from mothman_eval.options import DEFAULT_JUDGE
from mothman_eval.project.judges import judge_file
from mothman_eval.project.lookup import JUDGED_SETS
from mothman_eval.scorers.judge import Judge
from mothman_eval.storage import display_path
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.tasks.template import Template


def configured_judge(settings: Settings) -> tuple[Judge, Settings]:
    """Load the judge that the settings name, with the settings that it runs under."""
    path, model = judge_file(settings)
    return judge_from(load_prompt_set(path), path, model, settings)


def judge_from(
    task: PromptSet, path: Path, model: str | None, settings: Settings
) -> tuple[Judge, Settings]:
    own, template = settings.for_judge(task.settings, path, model), _template_of(task, path)
    return Judge(Setup(template, own.model, own.request_parameters), template.messages), own


def checked_judge(cases: Dataset[Any], settings: Settings) -> tuple[Judge, Settings]:
    """Load the judge, and check it before any call. Add its server and prices to the settings."""
    judge, own = configured_judge(settings)
    task = cast(Template, judge.setup.task)
    judge.prompt_for(cases.cases[0], "")
    if cases.cases[0].expected == "" and _needs_expected(task):
        raise MothmanError(
            f"The judge {task.name} compares a reply with the expected answer, and {cases.name} "
            "has none. Name their column with the setting column expected=NAME, or write a judge "
            "whose instruction says what makes a reply right."
        )
    if (own.servers, own.prices) == (settings.servers, settings.prices):
        return judge, settings
    return judge, replace(settings, servers=own.servers, prices=own.prices)


def _template_of(task: PromptSet, path: Path) -> Template:
    """Return a judge's messages. One that has none gets the default's, around its instruction."""
    file = display_path(path)
    if task.runs_user_code:
        raise MothmanError(f"{file} has a call. To judge with a function, make it the scorer.")
    if isinstance(task, Template):
        if "reply" not in task.variables:
            raise MothmanError(f"{file}: no message has {{{{ reply }}}}, so it cannot judge one.")
        return task
    if task.examples:
        raise MothmanError(f"{file} has multiple-choice examples, which a judge cannot use.")
    default = _default_judge()
    instruction = " ".join(filter(None, (task.system, task.instruction))) or default.instruction
    return replace(default, name=task.name, instruction=instruction, answer_field=task.answer_field)


def _needs_expected(template: Template) -> bool:
    default = _default_judge()
    if template.turns == default.turns:  # which leave out an expected answer that is not there
        return template.instruction == default.instruction
    return "expected" in template.variables


@cache
def _default_judge() -> Template:
    found = load_prompt_set(JUDGED_SETS / f"{DEFAULT_JUDGE}.yaml")
    assert isinstance(found, Template)
    return found
