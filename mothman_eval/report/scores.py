"""The table of scores, and the errors and notes that a reader needs beside it."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from mothman_eval.core import OVERALL, Result, Run, Status, ids_of, known_sum
from mothman_eval.errors import listed, pluralize
from mothman_eval.gate.policy import describe_partial
from mothman_eval.options import OPTIONS
from mothman_eval.storage import display_path
from mothman_eval.terminal import MOST_IDS, money, percent, table

_MOST_KINDS_OF_ERROR = 10
_COUNTED: dict[str, Status] = {"Unresolved": "unresolved", "Errors": "error"}


def scores_table(runs: Sequence[Run], first_header: str) -> str:
    return table(*score_cells(runs, first_header))


def score_cells(runs: Sequence[Run], first_header: str) -> tuple[list[str], list[list[str]]]:
    """Return the table's headers and rows, without any column that would say nothing."""
    runs, titles = scored_runs(runs), metric_titles(runs)
    columns = {
        first_header: list(map(run_title, runs)),
        **{title: [percent(run.metrics.get(m)) for run in runs] for m, title in titles.items()},
    }
    for title, status in _COUNTED.items():
        if any(run.count(status) for run in runs):
            columns[title] = [str(run.count(status)) for run in runs]
    if any(run.tokens is not None for run in runs):
        columns["Tokens"] = ["n/a" if run.tokens is None else f"{run.tokens:,}" for run in runs]
    if any(run.entered for run in runs):
        columns["Entered"] = [str(len(run.entered)) for run in runs]
    setups = {
        "Model": [run.model or "n/a" for run in runs],
        "Repeats": [str(run.repeats) for run in runs],
        "Shuffle": ["none" if run.shuffle is None else str(run.shuffle) for run in runs],
    }
    if all(run.named_model for run in runs):
        del setups["Model"]
    columns |= {title: cells for title, cells in setups.items() if len(set(cells)) > 1}
    return list(columns), list(map(list, zip(*columns.values(), strict=True)))


def metric_titles(runs: Sequence[Run]) -> dict[str, str]:
    """Return the titles of the metrics that apply to any of the runs, by key."""
    used = {key for run in runs for key in _metrics_that_apply(run)}
    titles = {key: title for run in runs for key, title in run.metric_set.main_titles.items()}
    return {key: title for key, title in titles.items() if key in used}


def _metrics_that_apply(run: Run) -> set[str]:
    """Leave out a metric that has nothing to count, or that only repeats Overall."""
    counted = {key for key in run.metric_set.main_titles if run.metrics.get(key) is not None}
    return counted if run.metric_set.says_more_than_overall(counted) else {OVERALL.key}


def scored_runs(runs: Sequence[Run]) -> list[Run]:
    """List a run for each row: the runs, and then each without its set-aside questions."""
    return [*runs, *filter(None, (run.without_set_aside for run in runs))]


def questions_differ(runs: Iterable[Run]) -> bool:
    return len({run.cases.digest for run in runs}) > 1


def run_title(run: Run) -> str:
    return run.name + ("" if run.complete else " (partial)")


def best_scores(runs: Sequence[Run]) -> set[tuple[str, Fraction]]:
    """Find each metric's highest value. Only whole runs on the same questions are ranked."""
    if questions_differ(runs) or not all(run.complete for run in runs):
        return set()
    scores = {
        m: {s for run in runs if (s := run.metrics.get(m)) is not None} for m in metric_titles(runs)
    }
    return {(metric, max(values)) for metric, values in scores.items() if len(values) > 1}


def subject(runs: Sequence[Run]) -> str:
    """Describe what the runs have in common, as a title."""
    last, models = runs[-1], {run.model for run in runs}
    model = f"{last.model} on " if last.model and len(models) == 1 else ""
    if questions_differ(runs):
        return f"{model}different sets of questions"
    facts = [pluralize(last.cases.count, "question")]
    if {run.repeats for run in runs} == {last.repeats} != {1}:
        facts.append(f"{last.repeats} repeats")
    if {run.shuffle for run in runs} == {last.shuffle} != {None}:
        facts.append(f"shuffled by {last.shuffle}")
    return f"{model}{last.cases.name} ({', '.join(facts)})"


def partial_note(run: Run) -> str:
    return f"{run.name}: {describe_partial(run)}. Its scores cover only those."


def error_lines(run: Run, results: Iterable[Result]) -> Iterator[str]:
    """List each distinct error once, with the questions that met it."""
    failed: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.error:
            failed[result.error].append(result)
    for error in list(failed)[:_MOST_KINDS_OF_ERROR]:
        first, *traceback = error.split("\n")
        yield f"{run.name}: {first.rstrip('.:')} ({listed(ids_of(failed[error]), MOST_IDS)})."
        yield from (f"  {line}" for line in traceback)
    if rest := [each for error in list(failed)[_MOST_KINDS_OF_ERROR:] for each in failed[error]]:
        yield f"{run.name}: other errors ({listed(ids_of(rest), MOST_IDS)}). A saved run has all."


def run_notes(runs: Sequence[Run], saved: Mapping[str, Path], *, for_pytest: bool) -> Iterator[str]:
    """List the notes on the scores, and how to review replies. `saved` has each run's file."""
    yield from _score_notes(runs)
    waiting = [run.name for run in runs if run.awaiting_review]
    if waiting and saved:
        files = (shlex.quote(display_path(saved[name])) for name in waiting if name in saved)
        yield from (f"To read those replies yourself: mothman review {file}" for file in files)
    elif waiting:
        save = OPTIONS["save"].flag(for_pytest)
        yield f"To read those replies yourself, add {save}=run.json, then: mothman review run.json"


def report_notes(runs: Sequence[Run]) -> Iterator[str]:
    if questions_differ(runs):
        yield "The runs are on different questions, so their rows are not comparable."
    yield from (partial_note(run) for run in runs if not run.complete)
    yield from _score_notes(runs)


def _score_notes(runs: Sequence[Run]) -> Iterator[str]:
    whole = next((run for run in runs if run.complete and run.is_labelled), None)
    if whole and (caveat := whole.metric_set.caveat(whole.by_case)):
        yield f"{whole.cases.name}: {caveat}"
    for run in (run for run in runs if run.judge and run.answered and not run.task):
        cost = known_sum(each.scorer_dollars for each in run.expenses.each)
        yield f"{run.name}: the cost of judging is {money(cost)}."
    for judge in dict.fromkeys(run.judge for run in runs if run.judge and run.answered):
        yield f"Judged by {judge}. To check it against people: mothman calibrate --help"
    yield from set_aside_notes(runs)
    for run in runs:
        yield from (f"{run.name}: {note}" for note in _reading_notes(run))
        if unstable := run.unstable:
            questions, ids = (
                pluralize(len(unstable), "unstable question"),
                listed(unstable, MOST_IDS),
            )
            yield f"{run.name}: {questions}, whose repeats disagree: {ids}."
        elif run.repeats > 1 and run.complete:
            yield f"{run.name}: every question has the same answer in all its repeats."


def set_aside_notes(runs: Sequence[Run]) -> Iterator[str]:
    if ids := list(dict.fromkeys(each for run in runs for each in run.set_aside_reasons)):
        yield (
            f"Set aside ({len(ids)}): {listed(ids, MOST_IDS)}. Only the rows that say so leave "
            "them out, and their groups out of the group metrics. A gate counts every question."
        )
    known = set(map(str.casefold, ids))
    for run in [run for run in runs if run.complete][-1:]:
        meant = (each.id for each in run.set_aside if each.is_for(run.cases.name))
        if strangers := [each for each in meant if each.casefold() not in known]:
            yield f"On the set-aside list, but not in {run.cases.name}: {listed(strangers)}."


def _reading_notes(run: Run) -> Iterator[str]:
    if run.unresolved:
        from mothman_eval.report.unresolved import unresolved_notes  # most replays have none

        yield from unresolved_notes(run)
    if run.entered:
        ids = listed(ids_of(run.entered))
        yield f"{pluralize(len(run.entered), 'label')} entered by a person: {ids}."
