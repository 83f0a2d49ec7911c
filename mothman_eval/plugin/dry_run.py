"""Say how many calls a recording needs. Nothing is sent, run or written."""

from collections import defaultdict
from collections.abc import Iterator

import pytest

from mothman_eval.core import Result
from mothman_eval.errors import joined, pluralize
from mothman_eval.plugin.job import Job
from mothman_eval.terminal import for_output, one_line, table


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
        if rows := [[name, str(len(by_set[name])), str(len(wanted[name]))] for name in by_set]:
            yield table(["Prompt set", "Replies needed", "Calls"], rows) + "\n"
        count = len({call.id for calls in wanted.values() for call in calls})
        models = {call.model for calls in wanted.values() for call in calls}
        # An app's later calls depend on replies that are not there yet.
        is_open = any(each.runs_user_code and wanted.get(each.name) for each in job.evaluations)
        needed = f"{'at least ' * is_open}{pluralize(count, 'call')}"
        to = joined(sorted(models or {each.setup.model for each in job.evaluations}))
        yield one_line(
            f"Dry run: recording needs {needed} to {to}. Nothing was sent, and no gate was run."
        )
        if limit is not None and count > limit:
            yield f"The limit of max-calls would stop it after {limit}."
