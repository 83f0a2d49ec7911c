"""Make a run by calling any function as the model, or by scoring replies made elsewhere."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Any, Literal, TypeAlias

from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.api.inputs import as_cases, as_prompt_set
from mothman_eval.api.run import Run, require_complete
from mothman_eval.core import Call, Reply, without_surrogates
from mothman_eval.datasets.case import FIRST_LABELS, CaseSet, ChoiceRun
from mothman_eval.errors import MothmanError, ReplyError, did_you_mean
from mothman_eval.project import configured_labels, configured_set_aside, evaluations_of
from mothman_eval.project.external_replies import score_file, score_replies
from mothman_eval.scorers.choice.manual_labels import reply_key, with_manual_labels
from mothman_eval.tasks.lint import leak_warning
from mothman_eval.tasks.paper import PromptSet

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
    """Call the model once for each question and repeat. Nothing is recorded.

    A call that raises, or returns no string, is never a wrong answer: it ends in PartialRun.
    """
    if not callable(model) or iscoroutinefunction(model):
        raise MothmanError("The model must be a plain function from messages to a reply's text.")
    settings = settings_with(repeats=repeats, shuffle=shuffle, concurrency=concurrency)
    case_set, prompt = as_cases(cases), as_prompt_set(prompt_set)
    warn([leak_warning(prompt, case_set)])
    model_name = getattr(model, "__name__", type(model).__name__)
    settings = replace(settings, model=model_name, parameters={})
    (evaluation,) = evaluations_of([prompt], case_set, settings)
    caller = _ModelCaller(model)
    answers = partial(evaluation.answers, model=caller)
    with ThreadPoolExecutor(settings.concurrency) as pool:
        # Without concurrency, stay in this thread, since some models work in no other.
        found = list((pool.map if settings.concurrency > 1 else map)(answers, case_set))
    run = evaluation.run_of({results[0].case.id: results for results in found})
    return require_complete(replace(run, name=name or run.name), next(iter(caller.failures), None))


@public
def score(
    cases: CaseSet | Name,
    replies: Mapping[str, str | None] | Name,
    *,
    name: str | None = None,
    first_label: Literal[0, 1, "0", "1", "A"] | None = None,
    entered: Mapping[str, int | None] | None = None,
) -> Run:
    """Score replies by id, or any file that `mothman score` takes.

    `entered` has labels, from 0, that a person read from replies. They count as with `review`.
    """
    first = None if first_label is None else str(first_label).upper()
    if first not in (None, *FIRST_LABELS):
        raise MothmanError(f"first_label is {first}. Use one of {', '.join(FIRST_LABELS)}.")
    settings, case_set = settings_with(), as_cases(cases)
    saved_labels = configured_labels(settings)
    if isinstance(replies, Mapping):
        run, warnings = score_replies(replies, case_set, first, saved_labels)
    elif isinstance(replies, str | os.PathLike):
        run, warnings = score_file(Path(replies).expanduser(), case_set, first, None, saved_labels)
    else:
        raise MothmanError("replies must be a file, or a mapping from each case's id to its reply.")
    warn(warnings)
    run = replace(run, name=name or run.name, set_aside=configured_set_aside(settings))
    return require_complete(_with_entered_labels(run, entered or {}))


@dataclass
class _ModelCaller:
    """Calls the user's function, keeps its exceptions, and gives up if the first calls all fail."""

    model: Model
    failures: list[Exception] = field(default_factory=list)
    has_replied: bool = False

    def __call__(self, request: Call) -> Reply:
        if not self.has_replied and len(self.failures) >= _FAILURES_TO_GIVE_UP:
            raise ReplyError("not asked, since every call had failed")
        try:
            text = self.model(request.body["messages"])
            if not isinstance(text, str):
                raise TypeError(f"The model returned {type(text).__name__}, and not text.")
        except Exception as error:
            self.failures.append(error)
            # Keep only the type: the message may quote a key, and a run may be saved.
            raise ReplyError(f"the call failed with {type(error).__name__}") from error
        self.has_replied = True
        return Reply(without_surrogates(text))


def _with_entered_labels(run: ChoiceRun, labels: Mapping[str, int | None]) -> ChoiceRun:
    entered = {}
    for case_id, label in labels.items():
        if case_id not in run.by_case:
            hint = did_you_mean(str(case_id), run.by_case)
            raise MothmanError(f"{run.name} has no reply to {case_id} to enter a label for.{hint}")
        (result,) = run.by_case[case_id]
        if label not in (None, *range(len(result.case.choices))):
            raise MothmanError(f"The label {label!r} for {case_id} is not the index of a choice.")
        entered[reply_key(result.case, result.text)] = label if label is None else int(label)
    return with_manual_labels(run, entered)
