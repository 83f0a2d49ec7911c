"""Make a run from cassettes, with any function as the model, or from replies made elsewhere."""

import os
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Any, Literal, TypeAlias

from mothman_eval import core
from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.api.inputs import Cases, as_prompt_set, cases_under
from mothman_eval.api.run import Run, require_complete
from mothman_eval.config import Settings
from mothman_eval.core import Call, Reply, without_surrogates
from mothman_eval.datasets.case import FIRST_LABELS, Case
from mothman_eval.errors import NOT_RECORDED, MothmanError, ReplyError, did_you_mean
from mothman_eval.project import configured_cassettes, configured_set_aside, with_slices_of
from mothman_eval.project.evaluations import backend_of, evaluation_of
from mothman_eval.project.external_replies import reply_format, score_file, score_replies
from mothman_eval.recording import CallBudget, Replies
from mothman_eval.report.misses import misses_message
from mothman_eval.runner import Evaluation
from mothman_eval.scorers.manual_labels import ReplyKey, reply_key, with_manual_labels
from mothman_eval.tasks.lint import leak_warning
from mothman_eval.tasks.paper import PromptSet

Model: TypeAlias = Callable[[list[Any]], str | None]
"""Takes chat messages, each a dict with a role and a content, and returns the reply's text."""

_FAILURES_TO_GIVE_UP = 8


@public
def evaluate(
    cases: Cases | Name | None,
    prompt_set: PromptSet | Name | Mapping[str, Any],
    model: Model | str | None = None,
    *,
    name: str | None = None,
    repeats: int | None = None,
    shuffle: int | None = None,
    concurrency: int | None = None,
    record: Literal["none", "missing", "all"] | None = None,
    param: Mapping[str, Any] | None = None,
    base_url: str | None = None,
    scorer: str | None = None,
    column: Mapping[str, str] | None = None,
    slice: str | list[str] | None = None,
    judge: Name | None = None,
) -> Run:
    """Run a prompt set as pytest does: replay its cassettes, and with `record` fetch the rest.

    Where the model is a function, that is called for each question, and nothing is recorded.
    A question with no reply is never a wrong answer: it ends in PartialRun.

    A function gets a list of dicts with `role` and `content`, and returns the reply's text. For an
    async one, call `asyncio.run` inside a plain function. With a `concurrency` above 1, it is
    called from several threads. After a failed call the others go on, unless the first eight all
    fail. The first exception is the error's cause, and a run keeps only its type, since its words
    may quote a key. Ctrl-C loses the replies so far, so cache a costly model's calls. Text alone
    does not show that a token limit cut a reply off.
    """
    model_name = model if isinstance(model, str) else None
    settings = settings_with(
        model=model_name,
        repeats=repeats,
        shuffle=shuffle,
        concurrency=concurrency,
        record=record,
        param=param,
        base_url=base_url,
        scorer=scorer,
        column=column,
        slice=slice,
        judge=judge,
    )
    task, settings = as_prompt_set(prompt_set, settings)
    if isinstance(cases, str | os.PathLike):
        settings = replace(settings, cases=os.fspath(cases))  # which cassettes apply depends on it
    caller = None if isinstance(model, str | None) else _caller_of(model, task, settings)
    if caller:
        own_name = getattr(model, "__name__", type(model).__name__)
        settings = replace(settings, model=own_name, parameters={}, api="chat", names_model=False)
    evaluation = evaluation_of(task, cases_under(cases, settings), settings)
    warn([leak_warning(task, evaluation.dataset), *evaluation.prompt_notes])
    if caller and evaluation.judge:
        raise MothmanError(
            "A judge needs recorded calls. Give a model's name, or pass your replies to score."
        )
    if caller:
        run = _run_with(caller, evaluation, concurrency or 1)
        return require_complete(
            replace(run, name=name or run.name), next(iter(caller.failures), None)
        )
    replies = Replies(configured_cassettes(settings), replaces=settings.record == "all")
    backend = backend_of([evaluation], CallBudget.of(settings), sys.stderr)
    run = evaluation.run(replies, backend)
    missing = [each for each in run.results if each.error == NOT_RECORDED]
    misses = missing and misses_message(
        missing, replies.cassettes, 'evaluate(..., record="missing")'
    )
    return require_complete(replace(run, name=name or run.name), advice=misses or "")


def _caller_of(model: Model, task: PromptSet, settings: Settings) -> "_ModelCaller":
    if not callable(model) or iscoroutinefunction(model):
        raise MothmanError(
            "The model must be a name, or a plain function from messages to a reply's text."
        )
    if task.runs_user_code:
        raise MothmanError(f"{task.name} runs an app, which calls its own model. Give no model.")
    if settings.record != "none":
        raise MothmanError(
            "A function's replies are not recorded. Give a model's name, or no record."
        )
    return _ModelCaller(model)


def _run_with(caller: "_ModelCaller", evaluation: Evaluation, concurrency: int) -> core.Run[Any]:
    answers = partial(evaluation.answers, model=caller)
    with ThreadPoolExecutor(concurrency) as pool:
        # Without concurrency, stay in this thread, since some models work in no other.
        found = list((pool.map if concurrency > 1 else map)(answers, evaluation.dataset))
    return evaluation.run_of({results[0].case.id: results for results in found})


@public
def score(
    cases: Cases | Name,
    replies: Mapping[str, str | None] | Name,
    *,
    name: str | None = None,
    first_label: Literal[0, 1, "0", "1", "A"] | None = None,
    entered: Mapping[str, int | str | None] | None = None,
    scorer: str | None = None,
    column: Mapping[str, str] | None = None,
    slice: str | list[str] | None = None,
    answer_field: str | None = None,
    judge: Name | None = None,
    record: Literal["none", "missing", "all"] | None = None,
    base_url: str | None = None,
) -> Run:
    """Score replies by id, or any file that `mothman score` takes.

    `entered` has labels, from 0, that a person read from replies. They count as with `review`.
    `record` and `base_url` are for a judge's verdicts.
    """
    first = None if first_label is None else str(first_label).upper()
    if first not in (None, *FIRST_LABELS):
        raise MothmanError(f"first_label is {first}. Use one of {', '.join(FIRST_LABELS)}.")
    settings = settings_with(
        scorer=scorer, column=column, slice=slice, judge=judge, record=record, base_url=base_url
    )
    case_set = with_slices_of(cases_under(cases, settings), settings)
    form = reply_format(case_set, settings, first, answer_field)
    if isinstance(replies, Mapping):
        run, warnings = score_replies(replies, case_set, form)
    elif isinstance(replies, str | os.PathLike):
        run, warnings = score_file(Path(replies).expanduser(), case_set, form)
    else:
        raise MothmanError("replies must be a file, or a mapping from each case's id to its reply.")
    warn(warnings)
    run = replace(run, name=name or run.name, set_aside=configured_set_aside(settings))
    misses = form.judged and form.judged.misses(run, 'score(..., record="missing")')
    return require_complete(_with_entered_labels(run, entered or {}), advice=misses or "")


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


def _with_entered_labels(
    run: core.Run[Any], labels: Mapping[str, int | str | None]
) -> core.Run[Any]:
    entered: dict[ReplyKey, int | str | None] = {}
    for case_id, label in labels.items():
        if case_id not in run.by_case:
            hint = did_you_mean(str(case_id), run.by_case)
            raise MothmanError(f"{run.name} has no reply to {case_id} to enter a label for.{hint}")
        (result,) = run.by_case[case_id]
        if not isinstance(result.case, Case):
            entered[reply_key(result.case, result.text)] = label if label is None else str(label)
            continue
        if label not in (None, *range(len(result.case.choices))):
            raise MothmanError(f"The label {label!r} for {case_id} is not the index of a choice.")
        entered[reply_key(result.case, result.text)] = label if label is None else int(label)
    return with_manual_labels(run, entered)
