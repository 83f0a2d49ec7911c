"""What is not recorded, why, and the command that records it."""

import shlex
from collections.abc import Sequence
from itertools import groupby

import pytest

from mothman_eval.core.request import Request
from mothman_eval.model.endpoint import without_credentials
from mothman_eval.model.misses import explain_misses
from mothman_eval.options import OPTIONS
from mothman_eval.plugin.job import Job
from mothman_eval.render.misses import misses_message, stale_message
from mothman_eval.render.terminal import for_output
from mothman_eval.storage import pytest_program


def write_misses(terminal: pytest.TerminalReporter, selected: Sequence[Request], job: Job) -> None:
    """Asks the cassettes, not the results, so that the count is right when -x stopped the run."""
    cassettes = job.replies.cassettes
    failed = filter(job.replies.has_failed, selected)
    if stale := {request.call for request in failed if cassettes.has(request)}:
        terminal.write_line(stale_message(len(stale)), yellow=True)
    if not (missing := [request for request in selected if not cassettes.has(request)]):
        return
    by_set = groupby(missing, key=lambda request: request.setup.prompt_set.name)
    misses = [explain_misses(list(requests), cassettes) for _, requests in by_set]
    calls = len({request.call for request in missing})
    command = _record_command(terminal.config.invocation_params.args)
    message = misses_message(misses, job.settings.model, calls, command)
    terminal.write_line(for_output(f"\n{message}"))


def _record_command(arguments: Sequence[str]) -> str:
    """The command as it was typed, with recording switched on and no credentials."""
    flag = OPTIONS["record"].pytest_flag
    kept = [
        without_credentials(argument) if "://" in argument else argument
        for previous, argument in zip(("", *arguments), map(str, arguments), strict=False)
        if flag not in (previous, argument.partition("=")[0])
    ]
    return shlex.join([pytest_program(), *kept, f"{flag}=missing"])
