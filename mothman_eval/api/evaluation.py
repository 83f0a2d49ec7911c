"""Runs from any callable, and from replies made elsewhere."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Any, Literal, TypeAlias

from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.api.inputs import as_cases, as_prompt_set, evaluation_of
from mothman_eval.api.run import Run, whole
from mothman_eval.core import run as core
from mothman_eval.core.case import CaseSet
from mothman_eval.core.entered import entry_key, run_with_entered
from mothman_eval.core.prompt_set import FIRST_LABELS, PromptSet
from mothman_eval.core.request import Reply, Request, Setup
from mothman_eval.core.text import encodable
from mothman_eval.errors import MothmanError, ReplyError, did_you_mean
from mothman_eval.render.notes import leak_warning
from mothman_eval.workflows.inputs import chosen_entered, chosen_set_aside
from mothman_eval.workflows.score import score_file, score_replies

Model: TypeAlias = Callable[[list[Any]], str | None]
"""Takes chat messages, each a dict with a role and a content, and returns the reply's text."""

_FAILURES_TO_GIVE_UP = 8


@public
def evaluate(
    cases: CaseSet | Name,
    prompt_set: PromptSet | Name,
    model: Model,
    *,
    name: str | None = None,
    repeats: int | None = None,
    shuffle: int | None = None,
    concurrency: int = 1,
) -> Run:
    """Calls the model once for each question and repeat. Nothing is recorded.

    A call that raises, or returns no string, is never a wrong answer: it ends in PartialRun.
    """
    if not callable(model) or iscoroutinefunction(model):
        raise MothmanError("The model must be a plain function from messages to a reply's text.")
    settings = settings_with(repeats=repeats, shuffle=shuffle, concurrency=concurrency)
    case_set, prompt = as_cases(cases), as_prompt_set(prompt_set)
    warn([leak_warning(prompt, case_set)])
    setup = Setup(prompt, getattr(model, "__name__", type(model).__name__), {})
    evaluation = evaluation_of(setup, case_set, settings)
    calls = _Calls(model)
    answers = partial(evaluation.answers, model=calls)
    with ThreadPoolExecutor(settings.concurrency) as pool:
        # One at a time, it stays in this thread, since not every model may leave it.
        found = list((pool.map if settings.concurrency > 1 else map)(answers, evaluation.questions))
    run = evaluation.run_of({results[0].case.id: results for results in found})
    return whole(replace(run, name=name or run.name), next(iter(calls.failures), None))


@public
def score(
    cases: CaseSet | Name,
    replies: Mapping[str, str | None] | Name,
    *,
    name: str | None = None,
    first_label: Literal[0, 1, "0", "1", "A"] | None = None,
    entered: Mapping[str, int | None] | None = None,
) -> Run:
    """Scores replies by id, or any file that `mothman score` takes.

    `entered` has labels, from 0, that a person read from replies. They count as with `review`.
    """
    first = None if first_label is None else str(first_label).upper()
    if first not in (None, *FIRST_LABELS):
        raise MothmanError(f"first_label is {first}. Use one of {', '.join(FIRST_LABELS)}.")
    settings, case_set = settings_with(), as_cases(cases)
    kept = chosen_entered(settings)
    if isinstance(replies, Mapping):
        run, warnings = score_replies(replies, case_set, first, kept)
    elif isinstance(replies, str | os.PathLike):
        run, warnings = score_file(Path(replies).expanduser(), case_set, first, None, kept)
    else:
        raise MothmanError("replies must be a file, or a mapping from each case's id to its reply.")
    warn(warnings)
    run = replace(run, name=name or run.name, set_aside=chosen_set_aside(settings))
    return whole(_with_labels(run, entered or {}))


@dataclass
class _Calls:
    model: Model
    failures: list[Exception] = field(default_factory=list)
    has_replied: bool = False

    def __call__(self, request: Request) -> Reply:
        if not self.has_replied and len(self.failures) >= _FAILURES_TO_GIVE_UP:
            raise ReplyError("not asked, since every call had failed")
        try:
            text = self.model(request.body["messages"])
            if not isinstance(text, str):
                raise TypeError(f"The model returned {type(text).__name__}, and not text.")
        except Exception as error:
            self.failures.append(error)
            # Its words may quote a key, and a run may be saved.
            raise ReplyError(f"the call failed with {type(error).__name__}") from error
        self.has_replied = True
        return Reply(encodable(text))


def _with_labels(run: core.Run, labels: Mapping[str, int | None]) -> core.Run:
    entered = {}
    for case_id, label in labels.items():
        if case_id not in run.by_case:
            hint = did_you_mean(str(case_id), run.by_case)
            raise MothmanError(f"{run.name} has no reply to {case_id} to enter a label for.{hint}")
        (result,) = run.by_case[case_id]
        if label not in (None, *range(len(result.case.choices))):
            raise MothmanError(f"The label {label!r} for {case_id} is not the index of a choice.")
        entered[entry_key(result, run.first_label)] = label if label is None else int(label)
    return run_with_entered(run, entered)
