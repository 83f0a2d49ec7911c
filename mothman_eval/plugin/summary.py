"""What an evaluation prints last: the scores, the comparisons, the verdicts and the errors."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pytest

from mothman_eval.analysis.report import Report
from mothman_eval.core.run import Run
from mothman_eval.errors import joined
from mothman_eval.files.lookup import WORKFLOW
from mothman_eval.model.cassette_file import NOT_RECORDED
from mothman_eval.plugin.arguments import flags_in_addopts
from mothman_eval.plugin.job import Job
from mothman_eval.render.comparison import Detail, comparison_text
from mothman_eval.render.findings import headline, verdict_line
from mothman_eval.render.notes import leak_warning, run_notes
from mothman_eval.render.scores import error_lines, partial_note, scores_table, subject
from mothman_eval.render.since import since_lines
from mothman_eval.render.terminal import as_lines, for_output
from mothman_eval.storage import shown
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.inputs import bundled_folder

_COLOURS = {"passed": "green", "failed": "red", "skipped": "yellow"}

# Each text with its colour.
Lines = Iterator[tuple[str, str]]


def write_summary(
    terminal: pytest.TerminalReporter,
    job: Job,
    report: Report,
    saved: Mapping[str, Path],
    written: Sequence[str],
) -> None:
    terminal.write_sep("=", "mothman")
    is_verbose = terminal.config.get_verbosity() > 0
    for text, colour in (
        *_scores(job, report, saved),
        *_comparisons(job, report, is_verbose),
        *_gates(job.evaluations, report),
        *((line, "") for line in (*(f"Saved {shown(path)}" for path in saved.values()), *written)),
    ):
        terminal.write_line(for_output(text), **({colour: True} if colour else {}))


def _scores(job: Job, report: Report, saved: Mapping[str, Path]) -> Lines:
    evaluations, case_set = job.evaluations, job.evaluations[0].case_set
    yield subject(report.runs[-len(evaluations) :]) + "\n", ""
    yield scores_table(report.runs, "Prompt set") + "\n", ""
    if bundled_folder("cassettes", job.settings):
        yield "These questions are the bundled sample. For your own, run: mothman init\n", ""
    leaks = [leak_warning(each.setup.prompt_set, case_set) for each in evaluations]
    notes = run_notes(report.runs, saved, for_pytest=True)
    if lines := [*job.notes, *case_set.notes, *filter(None, leaks), *notes, *_unseen_by_ci(job)]:
        yield "\n".join(lines) + "\n", "yellow"
    if shuffled := [run for run in report.runs if run.shuffle is not None]:
        yield from _positions(shuffled)


def _unseen_by_ci(job: Job) -> Iterator[str]:
    if (flags := flags_in_addopts(job.config)) and (job.settings.root / WORKFLOW).exists():
        yield (
            f"pytest's addopts has {joined(flags)}, and the workflow from mothman init does not "
            "read addopts, so CI may judge otherwise. Keep such settings in [tool.mothman]."
        )


def _positions(runs: Sequence[Run]) -> Lines:
    from mothman_eval.analysis.positions import positions_of
    from mothman_eval.render.diagnosis import positions_text

    for run in runs:
        if positions := positions_of(run):
            yield positions_text(run, positions) + "\n", ""


def _comparisons(job: Job, report: Report, is_verbose: bool) -> Lines:
    """Less is said of each where several would bury the scores and the gates."""
    comparisons = [each for each in report.comparisons if each.after.answered]
    # The first of all is only the first in the alphabet.
    is_overview = job.settings.prompt_sets == ("all",) and not job.settings.compare
    if is_overview and len(comparisons) > 1 and not is_verbose:
        lines = (
            *map(headline, comparisons),
            "For the figures, add -v, or run: mothman compare A B",
        )
        yield as_lines(lines) + "\n", ""
    else:
        detail: Detail = "replies" if len(report.comparisons) == 1 else "figures"
        for comparison in comparisons:
            yield comparison_text(comparison, "all" if is_verbose else detail) + "\n", ""
    for comparison in report.with_baselines:
        yield comparison_text(comparison, "all" if is_verbose else "replies") + "\n", ""
    if report.since:
        yield as_lines(since_lines(report.since)) + "\n", ""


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
            yield f"{run.name}: gate not run: {_why_no_gate(evaluation)}.", "yellow"
    evaluated = {each.name for each in evaluations}
    for name, verdict in report.verdicts.items():
        if name not in evaluated:
            yield verdict_line(name, verdict), _COLOURS[verdict.status]


def _why_no_gate(evaluation: Evaluation) -> str:
    if evaluation.is_gated:
        return "it was not selected"
    if evaluation.shard:
        return (
            f"this is shard {evaluation.shard}. Copy every shard's cassettes into one folder, "
            "and run without --mothman-shard for the verdict"
        )
    return "a sample is only a trial"
