"""A run as JSON. It holds no time or path, so the same replies always give the same file."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar, get_args

from mothman_eval.core.case import Case, CaseSetInfo, are_variant_ids
from mothman_eval.core.labels.reading import Reading, Reason
from mothman_eval.core.metrics import Scores
from mothman_eval.core.prompt_set import FIRST_LABELS, PromptSet
from mothman_eval.core.request import Reply
from mothman_eval.core.run import Result, Run
from mothman_eval.core.votes import Votes
from mothman_eval.errors import MothmanError
from mothman_eval.files.fields import Fields
from mothman_eval.files.json_values import value_of
from mothman_eval.files.prompt_sets import prompt_set_data, prompt_set_of
from mothman_eval.files.text import read_text
from mothman_eval.storage import shown, write_atomically

T = TypeVar("T")

RUN_FORMAT = 1


def save_run(run: Run, path: Path) -> None:
    write_atomically(path, json.dumps(run_data(run), indent=2, ensure_ascii=False) + "\n")


def load_run(path: Path) -> Run:
    """Labels are taken as they were saved, and not read again."""
    text, file = read_text(path), shown(path)
    try:
        data = json.loads(text)
        if _typed(data["format"], int) > RUN_FORMAT:
            raise MothmanError(f"{file} has a newer format. Upgrade mothman-eval.")
        return _run(data, file)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        fault = f"it has no {error}" if isinstance(error, KeyError) else str(error)
        raise MothmanError(
            f"{file} is not a whole saved run ({fault}). "
            "Write one with pytest --mothman-save or mothman score --save."
        ) from error


def run_data(run: Run) -> dict[str, Any]:
    prompt_set = run.prompt_set
    return {
        "format": RUN_FORMAT,
        "name": run.name,
        "complete": run.complete,
        "model": run.model,
        "parameters": dict(sorted(run.parameters.items())),
        "first_label": run.first_label,
        "repeats": run.repeats,
        "shuffle": run.shuffle,
        "cases": {
            "name": run.cases.name,
            "digest": run.cases.digest,
            "count": run.cases.count,
        },
        "prompt_set": prompt_set
        and {"name": prompt_set.name, "digest": prompt_set.digest, **prompt_set_data(prompt_set)},
        "metrics": scores_data(run.scores),
        "incomplete_groups": run.incomplete_groups,
        "unstable": run.unstable,
        "results": [result_data(result) for result in run.results],
    }


def scores_data(scores: Scores) -> dict[str, float | None]:
    return {metric: None if value is None else float(value) for metric, value in scores.items()}


def result_data(result: Result) -> dict[str, Any]:
    case, reply = result.case, result.reply
    return {
        "id": case.id,
        "repeat": result.repeat,
        "question": case.question,
        "choices": list(case.choices),
        "order": list(result.order) or None,
        "tags": dict(case.tags),
        "label": case.label,
        "predicted": result.predicted,
        "status": result.status,
        "reason": result.reading.reason,
        "span": result.reading.span and list(result.reading.span),
        "entered": result.reading.entered,
        "reply": reply and reply.text,
        "finish_reason": reply and reply.finish_reason,
        "prompt_tokens": reply and reply.prompt_tokens,
        "completion_tokens": reply and reply.completion_tokens,
        "error": result.error,
        **({"votes": asdict(result.votes)} if result.votes else {}),
    }


def _run(data: dict[str, Any], file: str) -> Run:
    cases, has_variants = data["cases"], _has_variants(data)
    results = tuple(_result(each, has_variants) for each in data["results"])
    if data["first_label"] not in FIRST_LABELS:
        raise ValueError(f"first_label is {data['first_label']}")
    count, repeats = _typed(cases["count"], int), _typed(data.get("repeats", 1), int)
    _check_results(results, count, repeats)
    return Run(
        name=_typed(data["name"], str),
        cases=CaseSetInfo(_typed(cases["name"], str), cases["digest"], count),
        results=results,
        first_label=data["first_label"],
        model=_optional(data["model"], str),
        parameters=_typed(data["parameters"], dict),
        prompt_set=data["prompt_set"] and _prompt_set(data["prompt_set"], file),
        repeats=repeats,
        shuffle=_optional(data.get("shuffle"), int),
    )


def _has_variants(data: dict[str, Any]) -> bool:
    """A partial run lacks some of the ids that would show it, so there its metrics tell."""
    ids, metrics = {_typed(each["id"], str) for each in data["results"]}, data.get("metrics", {})
    if len(ids) != data["cases"]["count"] and any(metrics.get(m) is not None for m in ("sr", "cr")):
        return True
    return are_variant_ids(ids)


def _check_results(results: Sequence[Result], count: int, repeats: int) -> None:
    """A result that stands twice could hide a missing one, and make the run look complete."""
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


def _prompt_set(data: dict[str, Any], file: str) -> PromptSet:
    fields = Fields(value_of(data, file), file)
    return prompt_set_of(fields, fields.required("name"))


def _result(data: dict[str, Any], has_variants: bool) -> Result:
    choices = tuple(_typed(choice, str) for choice in _typed(data["choices"], list))
    label, predicted = (_optional(data[key], int) for key in ("label", "predicted"))
    if not {label, predicted} <= {None, *range(len(choices))}:
        raise ValueError(f"a label of {data['id']} is out of range")
    tags = {name: _typed(text, str) for name, text in _typed(data["tags"], dict).items()}
    case = Case(
        data["id"], _typed(data["question"], str), choices, label, tags, has_variants=has_variants
    )
    repeat = _typed(data["repeat"], int)
    order = tuple(_typed(index, int) for index in data.get("order") or ())
    if order and sorted(order) != list(range(len(choices))):
        raise ValueError(f"the order of {case.id} does not have each choice once")
    if data["reply"] is None:
        return Result(case, error=_optional(data["error"], str), repeat=repeat, order=order)
    used, made = (_optional(data[key], int) for key in ("prompt_tokens", "completion_tokens"))
    reply = Reply(_typed(data["reply"], str), _optional(data["finish_reason"], str), used, made)
    # Runs may lack these three keys.
    reason, span, entered = data.get("reason"), data.get("span"), bool(data.get("entered"))
    if predicted is None and reason not in get_args(Reason):
        reason = "no verdict"
    span = span and (_typed(span[0], int), _typed(span[1], int))
    reading, votes = Reading(predicted, reason, span, entered), _votes(data.get("votes"), case)
    return Result(case, reply, reading, None, repeat, order, votes)


def _votes(data: dict[str, Any] | None, case: Case) -> Votes | None:
    if data is None:
        return None
    *choices, unsure = counts = [_typed(n, int) for n in (*data["choices"], data["unsure"])]
    if len(choices) != len(case.choices) or min(counts) < 0 or not any(counts):
        raise ValueError(f"the votes for {case.id} are not a count for each choice")
    return Votes(tuple(choices), unsure)


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{json.dumps(value)[:40]} stands where a {kind.__name__} should")
    return value


def _optional(value: object, kind: type[T]) -> T | None:
    return None if value is None else _typed(value, kind)
