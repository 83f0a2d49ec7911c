"""What an evaluation prints last: the verdicts, the scores, comparisons and what to do next."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pytest

from mothman_eval.core import Result, Run
from mothman_eval.errors import NOT_RECORDED, joined
from mothman_eval.plugin.arguments import flags_in_addopts
from mothman_eval.plugin.job import Job
from mothman_eval.plugin.next_steps import next_steps, record_command
from mothman_eval.project import bundled_folder
from mothman_eval.project.lookup import WORKFLOW
from mothman_eval.recording import Replies
from mothman_eval.report import Report, runs_by_cases
from mothman_eval.report.comparison import Detail, comparison_text
from mothman_eval.report.costs import cost_text
from mothman_eval.report.phrases import headline, one_model_notice, verdict_line
from mothman_eval.report.scores import error_lines, partial_note, run_notes, scores_table, subject
from mothman_eval.storage import display_path
from mothman_eval.tasks.lint import leak_warning
from mothman_eval.terminal import SCREEN_LINES, as_lines, as_prose, for_output

_COLOURS = {"passed": "green", "failed": "red", "skipped": "yellow"}
# The rest of the screen is for the lines that pytest prints round ours.
_MOST_LINES = SCREEN_LINES - 10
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
    gates = list(_gates(job, report))
    first = [*gates, *[("", "")] * bool(gates), *_scores(job, report, saved, is_verbose)]
    last = [
        *((f"Saved {display_path(path)}", "") for path in saved.values()),
        *((line, "") for line in (*written, *next_steps(job, report))),
        *_misses(job, report),
    ]
    room = _MOST_LINES - sum(text.count("\n") + 1 for text, _ in (*first, *last))
    for text, colour in (*first, *_comparisons(job, report, is_verbose, room), *last):
        terminal.write_line(for_output(text), **({colour: True} if colour else {}))


def _scores(job: Job, report: Report, saved: Mapping[str, Path], is_verbose: bool) -> Lines:
    evaluations = job.evaluations
    own = report.runs[-len(evaluations) :]
    # A comparison with the baseline says which classes moved, and how the cost did.
    is_brief = len(report.runs) == 1 and bool(report.with_baselines) and not is_verbose
    for runs in [list(report.runs)] if job.settings.compare else runs_by_cases(report.runs):
        yield subject(own if job.settings.compare else runs), ""
        yield scores_table(runs, "Prompt set") + "\n", ""
        if not (is_brief and runs[0].expenses.total is None) and (costs := cost_text(report, runs)):
            yield costs + "\n", ""
        if (is_verbose or (len(runs) == 1 and not is_brief)) and runs[-1].metric_set.details:
            yield from _breakdowns(runs)
    if any(bundled_folder("cassettes", each.settings) for each in evaluations):
        yield "These questions are the bundled sample. For your own, run: mothman init\n", ""
    own_notes = dict.fromkeys(note for each in evaluations for note in each.notes)
    leaks = (leak_warning(each.prompt_set, each.dataset) for each in evaluations)
    notes = run_notes(report.runs, saved, for_pytest=True)
    if lines := [*job.notes, *own_notes, *filter(None, leaks), *notes, *_unseen_by_ci(job)]:
        yield as_prose(each for line in lines for each in line.split("\n")) + "\n", "yellow"
    if shuffled := [run for run in report.runs if run.shuffle is not None]:
        yield from _positions(shuffled)


def _breakdowns(runs: Sequence[Run]) -> Lines:
    from mothman_eval.report.breakdown import breakdown_text

    for run in runs:
        if text := breakdown_text(run):
            yield (f"{run.name}:\n" if len(runs) > 1 else "") + text + "\n", ""


def _unseen_by_ci(job: Job) -> Iterator[str]:
    if (flags := flags_in_addopts(job.config)) and (job.settings.root / WORKFLOW).exists():
        yield (
            f"pytest's addopts has {joined(flags)}, and the workflow from mothman init does not "
            "read addopts, so CI may judge otherwise. Keep such settings in [tool.mothman]."
        )


def _positions(runs: Sequence[Run[Any]]) -> Lines:
    from mothman_eval.analyze.positions import positions_of
    from mothman_eval.analyze.report import positions_text

    for run in runs:
        if positions := positions_of(run):
            yield positions_text(run, positions) + "\n", ""


def _comparisons(job: Job, report: Report, is_verbose: bool, room: int) -> Lines:
    """Print the comparisons, more briefly where several would bury the scores and gates."""
    comparisons = [each for each in report.comparisons if each.after.answered]
    share = room // max(len(report.all_comparisons), 1) - 1
    # The first of all is only the first in the alphabet.
    is_overview = job.settings.prompt_sets == ("all",) or bool(job.settings.models)
    if is_overview and not job.settings.compare and len(comparisons) > 1 and not is_verbose:
        # The table of costs gives the verdicts on models.
        lines = (
            *(headline(each) for each in comparisons if not each.after.named_model),
            *(line for each in comparisons for line in one_model_notice(each)),
            "For the figures, add -v, or run: mothman compare A B",
        )
        yield as_prose(lines) + "\n", ""
    else:
        detail: Detail = "replies" if len(report.comparisons) == 1 else "figures"
        for comparison in comparisons:
            yield comparison_text(comparison, "all" if is_verbose else detail, share) + "\n", ""
    for comparison in report.with_baselines:
        yield comparison_text(comparison, "all" if is_verbose else "replies", share) + "\n", ""
    if report.since:
        yield as_lines(report.since.lines) + "\n", ""


def _gates(job: Job, report: Report) -> Lines:
    runs = {run.name: run for run in report.runs}
    for evaluation in job.evaluations:
        run = runs[evaluation.name]
        failed = (each for each in run.results if each.error != NOT_RECORDED)
        if verdict := report.verdicts.get(run.name):
            yield as_prose([verdict_line(run.name, verdict)]), _COLOURS[verdict.status]
        elif evaluation.is_chosen:
            yield as_prose([f"{run.name}: gate not run: {_why_no_gate(job)}."]), "yellow"
        if not (verdict or run.complete):
            yield partial_note(run), "yellow"
        yield from ((line, "red") for line in error_lines(run, failed))
    evaluated = {each.name for each in job.evaluations}
    for name, verdict in report.verdicts.items():
        if name not in evaluated:
            yield as_prose([verdict_line(name, verdict)]), _COLOURS[verdict.status]


def _why_no_gate(job: Job) -> str:
    if job.is_whole:
        return "it was not selected"
    if shard := job.settings.shard:
        return (
            f"this is shard {shard}. Copy every shard's cassettes into one folder, "
            "and run without --mothman-shard for the verdict"
        )
    return "a sample is only a trial"


def _misses(job: Job, report: Report) -> Lines:
    """Say what is not recorded, among all the selected questions, even if -x stopped the run."""
    if not any(result.error for run in report.runs for result in run.results):
        return
    from mothman_eval.recording.batch.pending import pending_note
    from mothman_eval.report.misses import misses_message, stale_message

    failed: dict[Replies, list[Result]] = defaultdict(list)
    for node_id, results in job.results.items():
        replies = job.replies_for(job.questions[node_id][0].name)
        failed[replies] += (each for each in results if each.lacks_reply)
    for replies, results in failed.items():
        recorded = {each.calls[-1].id for each in results if replies.cassettes.has(each.calls[-1])}
        if stale := recorded & replies.failures.keys():
            yield stale_message(len(stale)), "yellow"
        if missing := [each for each in results if each.calls[-1].id not in recorded]:
            calls = [each.calls[-1] for each in missing]
            command = record_command(job, calls)
            yield "\n" + misses_message(missing, replies.cassettes, command), ""
            if note := pending_note(calls, replies.cassettes):
                yield note, "yellow"
