"""What an evaluation prints last: the scores, what is missing, and the verdicts."""

import shlex
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path

import pytest

from mothman_eval.analysis.gate import Verdict
from mothman_eval.core.request import Request
from mothman_eval.core.run import Run
from mothman_eval.model.cassettes import NOT_RECORDED, Cassettes
from mothman_eval.model.endpoint import without_credentials
from mothman_eval.model.misses import explain_misses
from mothman_eval.options import OPTIONS
from mothman_eval.render.misses import misses_message
from mothman_eval.render.notes import leak_warning, run_notes
from mothman_eval.render.scores import error_lines, partial_note, scores_table
from mothman_eval.render.terminal import counted, printable
from mothman_eval.render.verdicts import verdict_details, verdict_line
from mothman_eval.settings import Settings
from mothman_eval.storage import shown
from mothman_eval.workflows.evaluate import Evaluation, calls_for

_COLOURS = {"passed": "green", "failed": "red", "skipped": "yellow"}


def write_summary(
    terminal: pytest.TerminalReporter,
    evaluations: Sequence[Evaluation],
    runs: Sequence[Run],
    verdicts: Mapping[str, Verdict],
    saved: Sequence[Path],
) -> None:
    def write(text: str, colour: str = "") -> None:
        terminal.write_line(printable(text), **({colour: True} if colour else {}))

    case_set, model = evaluations[0].case_set, evaluations[0].setup.model
    terminal.write_sep("=", "mothman")
    write(f"{model} on {case_set.name} ({counted(len(case_set.cases), 'question')})\n")
    write(scores_table(runs, "Prompt set") + "\n")
    leaks = [leak_warning(each.setup.prompt_set, case_set) for each in evaluations]
    notes = [*case_set.notes, *filter(None, leaks), *run_notes(runs, saved, for_pytest=True)]
    if notes:
        write("\n".join(notes) + "\n", "yellow")
    for run in runs:
        for line in error_lines(run, (each for each in run.results if each.error != NOT_RECORDED)):
            write(line, "red")
        if verdict := verdicts.get(run.name):
            write(verdict_line(run, verdict), _COLOURS[verdict.status])
            if details := verdict_details(run, verdict):
                write(f"\n{details}\n")
        else:
            if not run.complete:
                write(partial_note(run), "yellow")
            write(f"{run.name}: gate not run: it was not selected.", "yellow")
    for path in saved:
        write(f"Saved {shown(path)}")


def write_misses(
    terminal: pytest.TerminalReporter, selected: Iterable[Request], settings: Settings
) -> None:
    """Asks the cassettes, not the results, so that the count is right when -x stopped the run."""
    cassettes = Cassettes(settings.cassettes)
    missing = [request for request in selected if not cassettes.has(request)]
    by_set = groupby(missing, key=lambda request: request.setup.prompt_set.name)
    misses = [explain_misses(list(requests), cassettes) for _, requests in by_set]
    command = _record_command(terminal.config.invocation_params.args)
    message = misses_message(misses, settings.model, len(calls_for(missing)), command)
    terminal.write_line(printable(f"\n{message}"))


def _record_command(arguments: Sequence[str]) -> str:
    """The command as it was typed, with recording switched on and no credentials."""
    flag = OPTIONS["record"].pytest_flag
    kept = [
        without_credentials(argument) if "://" in argument else argument
        for previous, argument in zip(("", *arguments), map(str, arguments), strict=False)
        if flag not in (previous, argument.partition("=")[0])
    ]
    return shlex.join([_program(), *kept, f"{flag}=missing"])


def _program() -> str:
    """`make eval` runs a pytest that is not on the PATH."""
    started = Path(sys.argv[0]).absolute()
    if started.name == "pytest" and shutil.which("pytest") != str(started):
        return shown(started)
    return "pytest"
