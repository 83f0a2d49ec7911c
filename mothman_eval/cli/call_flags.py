"""The flags and inputs of the commands that call a model: `optimize` and `prompts sample`."""

from argparse import ArgumentParser
from dataclasses import replace
from typing import Any, TypeVar

from mothman_eval.cli.command import add_number_flag, add_record_flag
from mothman_eval.cli.output import warn_of_each
from mothman_eval.config import Settings
from mothman_eval.core import Dataset, Setup
from mothman_eval.datasets.case import CaseSet, needs_choices
from mothman_eval.errors import MothmanError
from mothman_eval.optimize.writer_prompts import writer_setup
from mothman_eval.options import WRITER_SETTINGS
from mothman_eval.project import configured_cases
from mothman_eval.project.evaluations import named_prompt_set
from mothman_eval.scorers import CHOICE
from mothman_eval.tasks.paper import PromptSet

Cases = TypeVar("Cases", bound=Dataset[Any])
CALL_SETTINGS = (
    *("model", "param", "base-url", "concurrency", "timeout", "retries", "max-calls"),
    *("key-variable", "api", "prices", "max-cost"),
    *WRITER_SETTINGS,
    *("cassettes", "labels-as", "set-aside"),
)


def add_call_flags(parser: ArgumentParser) -> None:
    add_record_flag(parser)
    add_number_flag(parser, "--seed", default=0, help="for every draw")


def configured_writer(settings: Settings) -> Setup:
    return writer_setup(settings.for_writer.model, settings.for_writer.request_parameters)


def labelled(cases: Cases) -> Cases:
    if not cases.is_labelled:
        raise MothmanError(f"{cases.name} has no labels. Name a set with the right answers.")
    return cases


def labelled_cases(name: str, settings: Settings) -> CaseSet:
    case_set = labelled(configured_cases(replace(settings, cases=name)))
    warn_of_each(case_set.notes)
    return case_set


def papers_prompt_set(name: str, settings: Settings, feature: str) -> tuple[PromptSet, Settings]:
    """Load a prompt set for a feature that writes the paper's prompt, with its own settings."""
    task, own = named_prompt_set(name, settings)
    if not task.is_papers or task.answer_field:
        raise MothmanError(
            f"{feature} needs multiple-choice questions and the paper's prompt, and {task.name} "
            "has messages, a call or an answer_field."
        )
    if own.scorer != CHOICE:
        raise needs_choices(feature, f"the scorer is {own.scorer}")
    return task, replace(own, cases=settings.cases)
