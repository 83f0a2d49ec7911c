"""Save and load a run as JSON. It holds no time or path, so equal replies give equal files.

- `format` and `name`: the version, and the name of the prompt set or replies file.
- `complete`: whether every question has a reply in every repeat.
- `model`, `parameters`, `first_label`, `repeats` and `shuffle`: what was run. `named_model` is only
  in a run of `NAME@MODEL`.
- `cases` has `name`, `digest` and `count`. `prompt_set` has `name`, `digest` and the set's own
  keys, and is null from `mothman score`.
- `metrics`: percentages, unrounded, with `macro_f1` and each slice. One with nothing to count is
  null.
- With the label scorer, `classes.LABEL.{count,recall,precision}` and
  `confusions[].{expected,answer,count}`. `slices` names the sliced columns.
- `incomplete_groups` are left out of the group metrics, and `unstable` has the ids whose repeats
  disagree.
- `cost`, `cost_per_thousand` and `latency.{p50,p95}`: dollars and seconds, or null where unknown.

Each of `results` has:

- `id`, `repeat` (from 0), `question`, `choices`, `tags`, and `order` (the index of the choice shown
  at each place, or null).
- `label` and `predicted` (indexes of `choices`, or null), `answer` and `expected` (the same, or any
  scorer's own values), and `score` (0 to 1).
- `status` (`correct`, `wrong`, `unresolved`, `error` or `unscored`), `reason`, `entered`, and
  `span` (where the reply gives its answer, in Unicode characters).
- `reply`, `finish_reason`, `prompt_tokens`, `completion_tokens` (with any reasoning), `cost`,
  `latency` and `error`, and `scorer_cost` and `batch` where they apply.
- For people, `votes.{choices,unsure}`.

A run of a template, a function, another scorer or grouped cases has format 2. It adds `scorer`,
`judge`, `answer_field`, `prompt` and `cases.{context,labels}`, and its `prompt_set` has only `name`
and `digest`. Its results add `group`, `aliases`, `inputs`, `context` and
`calls[].{key,request,reply}`. For a function, `reply` is what it returned, and `model` names the
models that it called.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec

from mothman_eval.brainteaser import (
    SIX_METRICS,
    BrainTeaserMetrics,
    are_variant_ids,
    incomplete_groups,
)
from mothman_eval.breakdown import Breakdown, with_slices
from mothman_eval.core import (
    DatasetInfo,
    Exchange,
    Expense,
    Item,
    MetricSet,
    Reply,
    Result,
    Run,
    Score,
    Span,
    StoredTask,
    Task,
    Votes,
    digest,
    share_of,
)
from mothman_eval.datasets.case import Case, ChoiceResult, first_label_of
from mothman_eval.datasets.row import Row, synonyms_in
from mothman_eval.datasets.rows import metrics_of
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_text
from mothman_eval.files.json_format import from_python
from mothman_eval.files.records import Fields
from mothman_eval.memory import collection_paused
from mothman_eval.options import SCORERS
from mothman_eval.report.breakdown import metrics_and_classes
from mothman_eval.report.costs import expenses_data
from mothman_eval.scorers import CHOICE, is_function
from mothman_eval.scorers.choice.verdict import UnresolvedReason
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.tasks import prompt_set_data, prompt_set_of
from mothman_eval.tasks.paper import PromptSet

RUN_FORMAT = 2
_Amount = Annotated[float, msgspec.Meta(ge=0, le=1e12)]


class _StoredCall(msgspec.Struct):
    key: str
    request: dict[str, Any] | None
    reply: str | None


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
    # These came with format 2.
    answer: Any = None
    expected: Any = None
    score: float | None = None
    aliases: list[Any] = []
    group: str = ""
    inputs: dict[str, Any] = {}
    context: dict[str, Any] = {}
    calls: list[_StoredCall] = []
    cost: _Amount | None = None
    latency: _Amount | None = None
    scorer_cost: _Amount | None = 0.0
    batch: bool = False


class _StoredCases(msgspec.Struct):
    name: str
    digest: str
    count: int
    context: dict[str, str] = {}
    labels: tuple[str, ...] = ()


class _StoredRun(msgspec.Struct):
    format: int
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
    scorer: str = CHOICE
    answer_field: str = ""
    slices: list[str] = []
    prompt: dict[str, str] | None = None
    named_model: str = ""
    judge: str = ""


def save_run(run: Run, path: Path) -> None:
    write_atomically(path, json.dumps(run_data(run), indent=2, ensure_ascii=False) + "\n")


@collection_paused()
def load_run(path: Path) -> Run[Any]:
    """Load a saved run. Its labels are taken as saved, and not read from the replies again."""
    text, file = read_text(path), display_path(path)
    try:
        return _restore_run(_decoded(text, file), file)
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


def _decoded(text: str, file: str) -> _StoredRun:
    with suppress(msgspec.DecodeError, ValueError):
        if (stored := msgspec.json.decode(text, type=_StoredRun)).format <= RUN_FORMAT:
            return stored
    # The slower way also reads NaN and lone surrogates, and names a newer format before any fault.
    data = json.loads(text)
    if msgspec.convert(data["format"], int) > RUN_FORMAT:
        raise MothmanError(f"{file} has a newer format. Upgrade mothman-eval.")
    return msgspec.convert(data, _StoredRun)


def run_data(run: Run) -> dict[str, Any]:
    prompt_set = run.task if isinstance(run.task, PromptSet) else None
    has_variants = run.metric_set.plain == SIX_METRICS
    data: dict[str, Any] = {
        "format": 1 if run.fits_first_format else RUN_FORMAT,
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
        **metrics_and_classes(run),
        "incomplete_groups": incomplete_groups(run.by_case) if has_variants else [],
        "unstable": run.unstable,
        **expenses_data(run.expenses),
    }
    if run.judge:
        data["judge"] = run.judge
    if run.named_model:
        data["named_model"] = run.named_model
    if isinstance(run.metric_set, Breakdown) and run.metric_set.slices:
        data["slices"] = list(run.metric_set.slices)
    if not run.fits_first_format:
        labels = next((getattr(each.case, "labels", ()) for each in run.results), ())
        data["cases"] |= {"context": dict(run.cases.context_digests), "labels": list(labels)}
        data["scorer"] = run.answer_format.get("scorer", CHOICE)
        data["answer_field"] = run.answer_format.get("answer_field", "")
        data["prompt"] = run.task and dict(run.task.prompt)
        data["prompt_set"] = run.task and {"name": run.task.name, "digest": digest(run.task.prompt)}
    return data | {"results": [result_data(result) for result in run.results]}


def result_data(result: Result) -> dict[str, Any]:
    case, reply, expense = result.case, result.reply, result.expense
    choice = case if isinstance(case, Case) else None
    optional: dict[str, Any] = {
        "votes": result.votes and asdict(result.votes),
        "group": choice.own_group if choice else case.group,
        "aliases": list(case.aliases),
        "inputs": not choice and dict(case.inputs),
        "context": dict(case.context),
        "calls": [each._asdict() for each in result.exchanges],
        "batch": expense.is_batch,
    }
    return {
        "id": case.id,
        "repeat": result.repeat,
        "question": case.text,
        "choices": list(choice.choices) if choice else [],
        "order": list(choice.order) if choice and choice.order else None,
        "tags": dict(case.tags),
        "label": choice and choice.label,
        "predicted": choice and result.predicted,
        "answer": result.predicted,
        "expected": case.expected,
        "score": float(result.score.value) if reply and case.expected is not None else None,
        "status": result.status,
        "reason": result.score.reason,
        "span": result.score.span and list(result.score.span),
        "entered": result.score.entered,
        "reply": reply and reply.text,
        "finish_reason": reply and reply.finish_reason,
        "prompt_tokens": reply and reply.prompt_tokens,
        "completion_tokens": reply and reply.completion_tokens,
        "cost": expense.dollars,
        "latency": expense.seconds,
        **({"scorer_cost": expense.scorer_dollars} if expense.scorer_dollars != 0 else {}),
        "error": result.error,
        **{key: value for key, value in optional.items() if value},
    }


def is_saved_run(data: bytes) -> bool:
    return b'"first_label":' in data and b'"results":' in data


def _restore_run(data: _StoredRun, file: str) -> Run[Any]:
    results, metric_set = _choice_results(data) if data.scorer == CHOICE else _row_results(data)
    _check_results(results, data.cases.count, data.repeats)
    metric_set = with_slices(metric_set, [each.case for each in results], data.slices, [])
    task: Task | None = None
    if data.prompt is not None:
        task = StoredTask(str((data.prompt_set or {})["name"]), data.prompt)
    elif data.prompt_set:
        fields = Fields(from_python(data.prompt_set, file), file)
        task = prompt_set_of(fields, fields.required("name"))
    cases = data.cases
    info = DatasetInfo(cases.name, cases.digest, cases.count, metric_set, cases.context)
    answer_format = {
        "first_label": data.first_label,
        **({"answer_field": data.answer_field} if data.answer_field else {}),
        **({"scorer": data.scorer} if data.scorer != CHOICE else {}),
        **({"judge": data.judge} if data.judge else {}),
    }
    setup = answer_format, data.model, data.parameters, task
    asked = data.repeats, data.shuffle
    return Run(data.name, info, tuple(results), *setup, *asked, named_model=data.named_model)


def _choice_results(data: _StoredRun) -> tuple[list[Result[Any]], MetricSet]:
    groups = {each.id: each.group or each.id.casefold() for each in data.results}
    is_grouped = any(each.group for each in data.results)
    has_variants = _has_variants(data) and not is_grouped
    results = [_choice_result(each, has_variants, data.first_label) for each in data.results]
    return results, MetricSet(groups) if is_grouped else BrainTeaserMetrics(has_variants)


def _has_variants(data: _StoredRun) -> bool:
    ids = {each.id for each in data.results}
    # A partial run lacks some of the ids that would show its variants, so check its metrics too.
    is_counted = any((data.metrics or {}).get(key) is not None for key in ("sr", "cr"))
    is_part = len(ids) != data.cases.count or data.scorer != CHOICE
    return (is_part and is_counted) or are_variant_ids(ids)


def _row_results(data: _StoredRun) -> tuple[list[Result[Any]], MetricSet]:
    if not (data.scorer in SCORERS or is_function(data.scorer)):
        raise ValueError(f"it has the unknown scorer {data.scorer}")
    labels = data.cases.labels
    answers = ([each.expected, *each.aliases] for each in data.results)
    synonyms = synonyms_in(answers, labels) if labels else ()
    results, rows = [], []
    for each in data.results:
        if not each.inputs or not 0 <= (each.score or 0) <= 1:
            raise ValueError(f"{each.id} lacks its inputs, or a score from 0 to 1")
        row = Row(
            each.id,
            each.inputs,
            each.expected,
            tuple(each.aliases),
            each.group or each.id,
            each.context,
            tags=each.tags,
            scorer=data.scorer,
            labels=labels,
            synonyms=synonyms,
        )
        score = Score(
            share_of(each.score or 0), each.answer, each.reason, each.span, bool(each.entered)
        )
        rows.append(row)
        results.append(_result(each, row, score))
    has_six = "base" in (data.metrics or {})
    return results, metrics_of(rows, BrainTeaserMetrics(_has_variants(data)) if has_six else None)


def _result(data: _StoredResult, case: Item, score: Score) -> Result[Any]:
    if data.reply is None:
        return Result(case, error=data.error, repeat=data.repeat)
    reply = Reply(data.reply, data.finish_reason, data.prompt_tokens, data.completion_tokens)
    exchanges = [Exchange(each.key, each.request, each.reply) for each in data.calls]
    expense = Expense(data.cost, data.latency, data.scorer_cost, data.batch)
    return Result(
        case, reply, score, None, data.repeat, data.votes, exchanges=exchanges, expense=expense
    )


def _choice_result(data: _StoredResult, has_variants: bool, first_label: str) -> ChoiceResult:
    indexes, order, votes = range(len(data.choices)), data.order or (), data.votes
    if not {data.label, data.predicted} <= {None, *indexes}:
        raise ValueError(f"a label of {data.id} is out of range")
    if order and sorted(order) != list(indexes):
        raise ValueError(f"the order of {data.id} does not have each choice once")
    counts = (*votes.choices, votes.unsure) if votes else ()
    if votes and (len(votes.choices) != len(indexes) or min(counts) < 0 or not any(counts)):
        raise ValueError(f"the votes for {data.id} are not a count for each choice")
    question = data.id, data.question, data.choices, data.label, data.tags
    case = Case(
        *question,
        has_variants=has_variants,
        first_label=first_label,
        order=order,
        own_group=data.group,
    )
    is_explained = data.predicted is not None or data.reason in (
        *get_args(UnresolvedReason),
        "no such field",
    )
    reason = data.reason if is_explained else "no verdict"
    score = Score.of(
        case, data.predicted, reason=reason, span=data.span, entered=bool(data.entered)
    )
    return _result(data, case, score)


def _check_results(results: Sequence[Result], count: int, repeats: int) -> None:
    """Refuse inconsistent results. A duplicate could hide a missing one in a partial run."""
    seen: dict[str, tuple[Item, set[int]]] = {}
    for result in results:
        case, found = seen.setdefault(result.case.id.casefold(), (result.case, set()))
        if result.repeat in found or result.repeat not in range(repeats) or result.case != case:
            raise ValueError(f"{case.id} stands more often than its repeats allow")
        found.add(result.repeat)
    if len(seen) > count or count < 1 or repeats < 1:
        raise ValueError(f"it counts {count} questions, and has results for {len(seen)}")
    if len({result.case.expected is None for result in results}) > 1:
        raise ValueError("only some of its questions have a label")
