"""Say what is not recorded, and what differs from the nearest recording."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from mothman_eval.core import (
    APP_MODEL,
    KEY_LENGTH,
    Request,
    Result,
    Setup,
    SetupChange,
    ids_of,
    parameters_text,
    request_changes,
    schema_texts,
)
from mothman_eval.errors import ReplyError, joined, listed, pluralize
from mothman_eval.options import PYTEST_PREFIX
from mothman_eval.recording.cassette_file import read_stored_call
from mothman_eval.recording.cassettes import Cassettes, key_of
from mothman_eval.report.word_diff import change_lines
from mothman_eval.storage import safe_name
from mothman_eval.terminal import excerpt

_LONGEST_QUESTION = 40


def misses_message(
    missing: Sequence[Result], cassettes: Cassettes, command: str, flag_prefix: str = PYTEST_PREFIX
) -> str:
    """Explain the results whose last call has no cassette, with the command that records them."""
    lines, last_calls = [], [result.calls[-1] for result in missing]
    by_task = defaultdict(list)
    for result in missing:
        setup = result.calls[-1].setup
        by_task[setup.task.name, setup.model].append(result)
    has_several_models = len({model for _, model in by_task} - {APP_MODEL}) > 1
    for (name, model), results in by_task.items():
        call = results[0].calls[-1]
        name += f"@{model}" * (has_several_models and model != APP_MODEL)
        what = "verdict of this judge" if call.is_by_judge else "recording"
        lines.append(f"{name}: no {what} for {pluralize(len(ids_of(results)), 'question')}.")
        causes = (
            _request_causes(results, cassettes)
            if call.is_whole
            else miss_causes(call.setup, results, cassettes)
        )
        lines += (
            f"  {c}" for c in causes or [f"Nothing like it has been recorded from {call.model}."]
        )
    calls = pluralize(len({call.id for call in last_calls}), "call")
    models = joined(sorted({call.model for call in last_calls}))
    if any(isinstance(call.prompt, Request) for call in last_calls):
        lines.append(f"Recording needs at least {calls} to {models}:")
    else:
        is_judged = any(r.case.is_judged and not r.calls[-1].is_by_judge for r in missing)
        lines.append(
            f"Recording needs {calls} to {models}{', and then the judge' * is_judged}, "
            f"at {flag_prefix}base-url or OPENAI_BASE_URL:"
        )
    return "\n".join([*lines, f"  {command}"])


def _request_causes(missing: Sequence[Result], cassettes: Cassettes) -> list[str]:
    """Diff one whole request against the nearest recording of its case, and list new cases."""
    by_case = defaultdict(list)
    for path, name in cassettes.request_files().items():
        by_case[name].append(path)
    known = [each for each in missing if safe_name(each.case.id) in by_case]
    if not known and not cassettes.path_of(missing[0].calls[-1]).parent.exists():
        return []
    lines = []
    if known and (found := _nearest_request(known[0], by_case[safe_name(known[0].case.id)])):
        origin, changes = found
        source = (
            ""
            if origin == safe_name(known[0].calls[-1].setup.task.name)
            else f", which is of {origin}"
        )
        lines = [f"For {known[0].case.id}, against the nearest recording{source}:"]
        lines += (f"  {line}" for change in changes for line in change_lines(change))
        if not changes:
            lines = [f"Not recorded in these repeats: {listed(ids_of(known))}."]
    cases = {r.case.id: r.case for r in missing if safe_name(r.case.id) not in by_case}
    new = [f'{c.id} "{excerpt(c.text, _LONGEST_QUESTION)}"' for c in cases.values()]
    return [*lines, *([f"Not recorded yet: {listed(new)}."] if new else [])]


def _nearest_request(result: Result, paths: Sequence[Path]) -> tuple[str, list[SetupChange]] | None:
    """Return the prompt set that recorded the most similar request, and the changes since."""
    *earlier, call = result.calls
    used = {each.key[:KEY_LENGTH] for each in earlier}
    found = []
    for path in (each for each in paths if key_of(each) not in used):
        with suppress(ReplyError):
            stored = read_stored_call(path)
            if stored.is_by_judge == call.is_by_judge:
                found.append((stored.prompt_set, request_changes(stored.request.body, call.body)))
    own = safe_name(call.setup.task.name)
    return min(found, key=lambda each: (_distance(each[1])[1], each[0] != own), default=None)


def miss_causes(setup: Setup, missing: Sequence[Result], cassettes: Cassettes) -> list[str]:
    cases = {result.case.id: result.case for result in missing}
    if not (recorded := cassettes.recorded_names(setup)):
        changes = nearest_changes(setup, cases, cassettes)
        return [line for change in changes for line in change_lines(change)]
    known = [each for each in cases if safe_name(each) in recorded]
    plain = {r.case.id for r in missing if not r.repeat and r.case.as_shown is r.case}
    # An id that was made from the text cannot be found in the user's sheet, so the text is quoted.
    new = [case for case in cases.values() if safe_name(case.id) not in recorded]
    changed = f"The question or its {missing[0].case.details_name} changed"
    causes = {
        changed: [each for each in known if each in plain],
        "Not recorded yet": [f'{c.id} "{excerpt(c.text, _LONGEST_QUESTION)}"' for c in new],
        "Not recorded in these repeats or this shuffle": [i for i in known if i not in plain],
    }
    return [f"{cause}: {listed(ids)}." for cause, ids in causes.items() if ids]


def nearest_changes(setup: Setup, ids: Iterable[str], cassettes: Cassettes) -> list[SetupChange]:
    """List how a setup differs from the most similar one that has recorded any of these cases."""
    names = set(map(safe_name, ids))
    candidates = [
        _changes(old, setup)
        for _, old in cassettes.stored_setups()
        if old.task.name == setup.task.name or old.preamble == setup.preamble
        if names & cassettes.recorded_names(old)
    ]
    return min(candidates, key=_distance, default=[])


def _changes(old: Setup, new: Setup) -> list[SetupChange]:
    if old.digest == new.digest:
        return [SetupChange("schema", *(" ".join(schema_texts(s.parameters)) for s in (old, new)))]
    before, after = (
        {"model": each.model, "parameters": parameters_text(each.parameters), **each.task.prompt}
        for each in (old, new)
    )
    changes = (SetupChange(part, before.get(part, ""), text) for part, text in after.items())
    return [each for each in changes if each.before != each.after]


def _distance(changes: Sequence[SetupChange]) -> tuple[int, int]:
    words = sum(len(set(each.before.split()) ^ set(each.after.split())) for each in changes)
    return len(changes), words


def stale_message(count: int) -> str:
    return (
        f"\nThe next replay would use {pluralize(count, 'reply', 'replies')} from before this "
        "recording. To record only those again, repeat the command with --last-failed."
    )
