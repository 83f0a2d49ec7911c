"""Say what is not recorded, and what differs from the nearest recording."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from mothman_eval.core import Result, Setup, SetupChange, ids_of, parameters_text, schema_texts
from mothman_eval.errors import listed, pluralize
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.report.word_diff import change_lines
from mothman_eval.storage import safe_name
from mothman_eval.terminal import excerpt

_LONGEST_QUESTION = 40


def misses_message(missing: Sequence[Result], cassettes: Cassettes, command: str) -> str:
    """Explain the results whose last call has no cassette, with the command that records them."""
    lines, model = [], missing[0].calls[-1].setup.model
    by_task = defaultdict(list)
    for result in missing:
        by_task[result.calls[-1].setup.task.name].append(result)
    for results in by_task.values():
        setup = results[0].calls[-1].setup
        questions = pluralize(len(ids_of(results)), "question")
        lines.append(f"{setup.task.name}: no recording for {questions}.")
        causes = miss_causes(setup, results, cassettes)
        lines += (f"  {c}" for c in causes or [f"Nothing like it has been recorded from {model}."])
    calls = pluralize(len({result.calls[-1].id for result in missing}), "call")
    lines.append(f"Recording needs {calls} to {model}, at --mothman-base-url or OPENAI_BASE_URL:")
    return "\n".join([*lines, f"  {command}"])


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
