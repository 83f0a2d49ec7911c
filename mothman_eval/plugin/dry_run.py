"""Say how many calls a recording needs, and what they may cost. Nothing is sent, run or written."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pytest

from mothman_eval.core import Call, Result
from mothman_eval.errors import joined, pluralize
from mothman_eval.plugin.job import Job
from mothman_eval.project.evaluations import ProjectEvaluation
from mothman_eval.recording.batch.pending import pending_note
from mothman_eval.recording.cost_limit import BYTES_A_TOKEN
from mothman_eval.recording.estimate import Estimate, estimate
from mothman_eval.report.costs import unpriced_line
from mothman_eval.terminal import for_output, money, one_line, table

_BYTES_OF_A_REPLY = 400


class DryRun:
    def __init__(self, job: Job) -> None:
        # xdist and syrupy read these after us, and then start no worker and update no snapshot.
        vars(job.config.option).update(dist="no", tx=[], numprocesses=0, update_snapshots=False)
        self._job = job

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self._job.answer(item.nodeid for item in session.items)
        return True

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.write_sep("=", "mothman")
        for text in (*self._job.notes, *self._lines()):
            terminalreporter.write_line(for_output(text))

    def _lines(self) -> Iterator[str]:
        """Count the calls. Prompt sets with one text share theirs, so rows may overlap."""
        job, limit = self._job, self._job.settings.max_calls
        by_set: dict[str, list[Result]] = defaultdict(list)
        for node_id, results in job.results.items():
            by_set[job.questions[node_id][0].name] += results
        wanted = {name: job.replies_for(name).wanted(results) for name, results in by_set.items()}
        for each in (each for each in job.evaluations if each.judge and each.name in wanted):
            wanted[each.name] += _verdicts_to_come(each, by_set[each.name])
        distinct: dict[tuple[str, str], list[Call]] = defaultdict(list)
        for name, call in {c.id: (n, c) for n, calls in wanted.items() for c in calls}.values():
            distinct[name, call.model].append(call)
        settings = {each.name: each.settings for each in job.evaluations}
        estimates = {
            (name, model): estimate(calls, job.replies_for(name).cassettes, settings[name])
            for (name, model), calls in distinct.items()
        }
        if rows := [[name, str(len(by_set[name])), str(len(wanted[name]))] for name in by_set]:
            yield table(["Prompt set", "Replies needed", "Calls"], rows) + "\n"
        count, models = sum(map(len, distinct.values())), {model for _, model in distinct}
        # An app's later calls depend on replies that are not there yet.
        is_open = any(each.runs_user_code and wanted.get(each.name) for each in job.evaluations)
        needed = f"{'at least ' * is_open}{pluralize(count, 'call')}"
        to = joined(sorted(models or {each.setup.model for each in job.evaluations}))
        yield one_line(
            f"Dry run: recording needs {needed} to {to}. Nothing was sent, and no gate was run."
        )
        if estimates:
            yield from map(one_line, _cost_lines(estimates, is_open, job.settings.max_cost))
        if any(each.judge and wanted.get(each.name) for each in job.evaluations):
            yield "That is with the judge's calls, of which replies that are alike need fewer."
        for name, calls in wanted.items():
            if note := pending_note(calls, job.replies_for(name).cassettes):
                yield one_line(f"{name}: {note}")
        if limit is not None and count > limit:
            yield f"The limit of max-calls would stop it after {limit}."


def _verdicts_to_come(evaluation: ProjectEvaluation, results: Sequence[Result[Any]]) -> list[Call]:
    """Build the judge's call for each reply that is still missing, around a stand-in."""
    assert evaluation.judge
    calls = []
    for result in (r for r in results if r.lacks_reply and not r.calls[-1].is_by_judge):
        stand_in = f"{evaluation.name} {result.repeat} ".ljust(_BYTES_OF_A_REPLY, "x")
        setup, prompt = evaluation.judge.prompt_for(result.case, stand_in)
        calls.append(Call(setup, result.case.id, prompt, is_by_scorer=True))
    return calls


def _cost_lines(
    estimates: Mapping[tuple[str, str], Estimate], is_open: bool, limit: float | None
) -> Iterator[str]:
    """`estimates` has one for each prompt set and model. With `is_open`, more calls may follow."""
    priced = {key: each for key, each in estimates.items() if each.dollars is not None}
    if unpriced := {model for _, model in estimates.keys() - priced.keys()}:
        yield unpriced_line(unpriced)
    if not priced:
        return
    total = sum(each.dollars or 0 for each in priced.values())
    calls = "The other calls" if unpriced else "Those calls" if is_open else "It"
    yield f"{calls} would cost about {money(total)}, at {BYTES_A_TOKEN} bytes a prompt token:"
    for (name, _), each in priced.items():
        yield f"  {name}: {money(each.dollars)}, with replies of {each.basis}."
    if limit is not None and total > limit:
        yield f"The limit of max-cost, {money(limit)}, would stop it before the end."
