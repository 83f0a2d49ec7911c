"""What an evaluation prints last: the scores, the comparisons, the verdicts and what is missing."""

import shlex
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

import pytest

from mothman_eval.analysis.positions import positions_of
from mothman_eval.analysis.report import Report
from mothman_eval.core.request import Request
from mothman_eval.model.cassettes import NOT_RECORDED, Cassettes
from mothman_eval.model.endpoint import without_credentials
from mothman_eval.model.misses import explain_misses
from mothman_eval.options import OPTIONS
from mothman_eval.render.comparison import Detail, comparison_text
from mothman_eval.render.diagnosis import positions_text
from mothman_eval.render.findings import verdict_line
from mothman_eval.render.misses import misses_message
from mothman_eval.render.notes import leak_warning, run_notes
from mothman_eval.render.scores import error_lines, partial_note, scores_table, subject
from mothman_eval.render.terminal import printable
from mothman_eval.settings import Settings
from mothman_eval.storage import shown
from mothman_eval.workflows.evaluate import Evaluation, calls_for

_COLOURS = {"passed": "green", "failed": "red", "skipped": "yellow"}

# Each text with its colour.
Lines = Iterator[tuple[str, str]]


def write_summary(
    terminal: pytest.TerminalReporter,
    evaluations: Sequence[Evaluation],
    report: Report,
    saved: Mapping[str, Path],
    written: Sequence[str],
) -> None:
    terminal.write_sep("=", "mothman")
    is_verbose = terminal.config.get_verbosity() > 0
    for text, colour in (
        *_scores(evaluations, report, saved),
        *_comparisons(report, is_verbose),
        *_gates(evaluations, report),
        *((line, "") for line in (*(f"Saved {shown(path)}" for path in saved.values()), *written)),
    ):
        terminal.write_line(printable(text), **({colour: True} if colour else {}))


def _scores(evaluations: Sequence[Evaluation], report: Report, saved: Mapping[str, Path]) -> Lines:
    case_set = evaluations[0].case_set
    yield subject(report.runs[-len(evaluations) :]) + "\n", ""
    yield scores_table(report.runs, "Prompt set") + "\n", ""
    leaks = [leak_warning(each.setup.prompt_set, case_set) for each in evaluations]
    notes = run_notes(report.runs, saved, for_pytest=True)
    if lines := [*case_set.notes, *filter(None, leaks), *notes]:
        yield "\n".join(lines) + "\n", "yellow"
    for run in report.runs:
        if positions := positions_of(run):
            yield positions_text(run, positions) + "\n", ""


def _comparisons(report: Report, is_verbose: bool) -> Lines:
    """Replies are left out where several prompt sets would bury the gates in them."""
    for comparison in report.comparisons:
        if comparison.after.answered:
            detail: Detail = "replies" if len(report.comparisons) == 1 else "figures"
            yield comparison_text(comparison, "all" if is_verbose else detail) + "\n", ""
    for comparison in report.with_baselines:
        yield comparison_text(comparison, "all" if is_verbose else "replies") + "\n", ""


def _gates(evaluations: Sequence[Evaluation], report: Report) -> Lines:
    runs = {run.name: run for run in report.runs}
    for evaluation in evaluations:
        run = runs[evaluation.name]
        failed = (each for each in run.results if each.error != NOT_RECORDED)
        yield from ((line, "red") for line in error_lines(run, failed))
        if verdict := report.verdicts.get(run.name):
            yield verdict_line(run.name, verdict), _COLOURS[verdict.status]
            continue
        if not run.complete:
            yield partial_note(run), "yellow"
        if not evaluation.is_reference:
            why = "it was not selected" if evaluation.is_gated else "a sample is only a trial"
            yield f"{run.name}: gate not run: {why}.", "yellow"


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
