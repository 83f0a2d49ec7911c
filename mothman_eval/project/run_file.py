"""Save and load a run as JSON. It holds no time or path, so equal replies give equal files."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, get_args

import msgspec

from mothman_eval.brainteaser import (
    SIX_METRICS,
    BrainTeaserMetrics,
    are_variant_ids,
    incomplete_groups,
)
from mothman_eval.core import DatasetInfo, Reply, Result, Run, Score, Span, Votes
from mothman_eval.datasets.case import Case, ChoiceResult, ChoiceRun, first_label_of
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_text
from mothman_eval.files.json_format import from_python
from mothman_eval.files.records import Fields
from mothman_eval.report.json_data import scores_data
from mothman_eval.scorers.choice.verdict import UnresolvedReason
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.tasks import prompt_set_data, prompt_set_of
from mothman_eval.tasks.paper import PromptSet

RUN_FORMAT = 1


class _StoredResult(msgspec.Struct):
    id: str
    repeat: int
    question: str
    choices: tuple[str, ...]
    tags: dict[str, str]
    label: int | None
    predicted: int | None
    reply: str | None
    order: tuple[int, ...] | None = None
    reason: str | None = None
    span: Span | None = None
    entered: bool | int | None = False
    finish_reason: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    error: str | None = None
    votes: Votes | None = None


class _StoredCases(msgspec.Struct):
    name: str
    digest: str
    count: int


class _StoredRun(msgspec.Struct):
    name: str
    model: str | None
    parameters: dict[str, Any]
    first_label: Literal["0", "1", "A"]
    cases: _StoredCases
    prompt_set: dict[str, Any] | None
    results: list[_StoredResult]
    repeats: int = 1
    shuffle: int | None = None
    metrics: dict[str, Any] | None = None


def save_run(run: Run, path: Path) -> None:
    write_atomically(path, json.dumps(run_data(run), indent=2, ensure_ascii=False) + "\n")


def load_run(path: Path) -> ChoiceRun:
    """Load a saved run. Its labels are taken as saved, and not read from the replies again."""
    text, file = read_text(path), display_path(path)
    try:
        data = json.loads(text)
        if msgspec.convert(data["format"], int) > RUN_FORMAT:
            raise MothmanError(f"{file} has a newer format. Upgrade mothman-eval.")
        return _restore_run(msgspec.convert(data, _StoredRun), file)
    except (
        msgspec.ValidationError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ) as error:
        fault = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise MothmanError(
            f"{file} is not a whole saved run ({fault}). "
            "Write one with pytest --mothman-save or mothman score --save."
        ) from error


def run_data(run: Run) -> dict[str, Any]:
    prompt_set = run.task if isinstance(run.task, PromptSet) else None
    has_variants = run.metric_set == SIX_METRICS
    return {
        "format": RUN_FORMAT,
        "name": run.name,
        "complete": run.complete,
        "model": run.model,
        "parameters": dict(sorted(run.parameters.items())),
        "first_label": first_label_of(run),
        "repeats": run.repeats,
        "shuffle": run.shuffle,
        "cases": {"name": run.cases.name, "digest": run.cases.digest, "count": run.cases.count},
        "prompt_set": prompt_set
        and {"name": prompt_set.name, "digest": prompt_set.digest, **prompt_set_data(prompt_set)},
        "metrics": scores_data(run.metrics),
        "incomplete_groups": incomplete_groups(run.by_case) if has_variants else [],
        "unstable": run.unstable,
        "results": [result_data(result) for result in run.results],
    }


def result_data(result: Result) -> dict[str, Any]:
    case, reply = result.case, result.reply
    assert isinstance(case, Case), "the format has only multiple-choice questions"
    return {
        "id": case.id,
        "repeat": result.repeat,
        "question": case.question,
        "choices": list(case.choices),
        "order": list(case.order) or None,
        "tags": dict(case.tags),
        "label": case.label,
        "predicted": result.predicted,
        "status": result.status,
        "reason": result.score.reason,
        "span": result.score.span and list(result.score.span),
        "entered": result.score.entered,
        "reply": reply and reply.text,
        "finish_reason": reply and reply.finish_reason,
        "prompt_tokens": reply and reply.prompt_tokens,
        "completion_tokens": reply and reply.completion_tokens,
        "error": result.error,
        **({"votes": asdict(result.votes)} if result.votes else {}),
    }


def is_saved_run(data: bytes) -> bool:
    return b'"first_label":' in data and b'"results":' in data


def _restore_run(data: _StoredRun, file: str) -> ChoiceRun:
    cases, ids = data.cases, {each.id for each in data.results}
    # A partial run lacks some of the ids that would show its variants, so check its metrics too.
    is_counted = any((data.metrics or {}).get(key) is not None for key in ("sr", "cr"))
    has_variants = (len(ids) != cases.count and is_counted) or are_variant_ids(ids)
    results = tuple(_restore_result(each, has_variants, data.first_label) for each in data.results)
    _check_results(results, cases.count, data.repeats)
    fields = Fields(from_python(data.prompt_set, file), file) if data.prompt_set else None
    task = prompt_set_of(fields, fields.required("name")) if fields else None
    info = DatasetInfo(cases.name, cases.digest, cases.count, BrainTeaserMetrics(has_variants))
    setup = {"first_label": data.first_label}, data.model, data.parameters, task
    return Run(data.name, info, results, *setup, data.repeats, data.shuffle)


def _restore_result(data: _StoredResult, has_variants: bool, first_label: str) -> ChoiceResult:
    indexes, order, votes = range(len(data.choices)), data.order or (), data.votes
    if not {data.label, data.predicted} <= {None, *indexes}:
        raise ValueError(f"a label of {data.id} is out of range")
    if order and sorted(order) != list(indexes):
        raise ValueError(f"the order of {data.id} does not have each choice once")
    counts = (*votes.choices, votes.unsure) if votes else ()
    if votes and (len(votes.choices) != len(indexes) or min(counts) < 0 or not any(counts)):
        raise ValueError(f"the votes for {data.id} are not a count for each choice")
    question = data.id, data.question, data.choices, data.label, data.tags
    case = Case(*question, has_variants=has_variants, first_label=first_label, order=order)
    if data.reply is None:
        return Result(case, error=data.error, repeat=data.repeat)
    reply = Reply(data.reply, data.finish_reason, data.prompt_tokens, data.completion_tokens)
    is_explained = data.predicted is not None or data.reason in get_args(UnresolvedReason)
    reason = data.reason if is_explained else "no verdict"
    score = Score.of(
        case, data.predicted, reason=reason, span=data.span, entered=bool(data.entered)
    )
    return Result(case, reply, score, None, data.repeat, votes)


def _check_results(results: Sequence[ChoiceResult], count: int, repeats: int) -> None:
    """Refuse inconsistent results. A duplicate could hide a missing one in a partial run."""
    seen: dict[str, tuple[Case, set[int]]] = {}
    for result in results:
        case, found = seen.setdefault(result.case.id.casefold(), (result.case, set()))
        if result.repeat in found or result.repeat not in range(repeats) or result.case != case:
            raise ValueError(f"{case.id} stands more often than its repeats allow")
        found.add(result.repeat)
    if len(seen) > count or count < 1 or repeats < 1:
        raise ValueError(f"it counts {count} questions, and has results for {len(seen)}")
    if len({result.case.label is None for result in results}) > 1:
        raise ValueError("only some of its questions have a label")
