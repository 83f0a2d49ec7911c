"""Table 1 of some runs, and the errors that kept questions out of it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from mothman_eval.analysis.gate import partial
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Result, Run, ids_of
from mothman_eval.errors import listed
from mothman_eval.render.terminal import MOST_IDS, counted, table

_MOST_KINDS_OF_ERROR = 10


def scores_table(runs: Sequence[Run], first_header: str) -> str:
    return table(*score_cells(runs, first_header))


def score_cells(runs: Sequence[Run], first_header: str) -> tuple[list[str], list[list[str]]]:
    """The headers and the rows. A column that would say nothing is left out."""
    runs = scored_runs(runs)
    columns = {
        first_header: list(map(run_title, runs)),
        **{title: [percent(run.scores[m]) for run in runs] for m, title in METRICS.items()},
        "Unresolved": [str(run.count("unresolved")) for run in runs],
        "Errors": [str(run.count("error")) for run in runs],
        "Tokens": ["n/a" if run.tokens is None else f"{run.tokens:,}" for run in runs],
    }
    if any(run.entered for run in runs):
        columns["Entered"] = [str(len(run.entered)) for run in runs]
    setups = {
        "Model": [run.model or "n/a" for run in runs],
        "Repeats": [str(run.repeats) for run in runs],
        "Shuffle": ["none" if run.shuffle is None else str(run.shuffle) for run in runs],
    }
    columns |= {title: cells for title, cells in setups.items() if len(set(cells)) > 1}
    return list(columns), list(map(list, zip(*columns.values(), strict=True)))


def scored_runs(runs: Sequence[Run]) -> list[Run]:
    """One for each row of scores: the runs, and then each without its set-aside questions."""
    return [*runs, *filter(None, (run.without_set_aside for run in runs))]


def questions_differ(runs: Iterable[Run]) -> bool:
    return len({run.cases.digest for run in runs}) > 1


def run_title(run: Run) -> str:
    return run.name + ("" if run.complete else " (partial)")


def best_scores(runs: Sequence[Run]) -> set[tuple[str, Fraction]]:
    """Each metric with its highest score. Only whole runs on the same questions can be ranked."""
    if questions_differ(runs) or not all(run.complete for run in runs):
        return set()
    scores = {m: {s for run in runs if (s := run.scores[m]) is not None} for m in METRICS}
    return {(metric, max(values)) for metric, values in scores.items() if len(values) > 1}


def subject(runs: Sequence[Run]) -> str:
    """What the runs have in common."""
    last, models = runs[-1], {run.model for run in runs}
    model = f"{last.model} on " if last.model and len(models) == 1 else ""
    if questions_differ(runs):
        return f"{model}different sets of questions"
    facts = [counted(last.cases.count, "question")]
    if {run.repeats for run in runs} == {last.repeats} != {1}:
        facts.append(f"{last.repeats} repeats")
    if {run.shuffle for run in runs} == {last.shuffle} != {None}:
        facts.append(f"shuffled by {last.shuffle}")
    return f"{model}{last.cases.name} ({', '.join(facts)})"


def percent(value: Fraction | float | None) -> str:
    return "n/a" if value is None else f"{float(value):.1f}"


def partial_note(run: Run) -> str:
    return f"{run.name}: {partial(run)}. Its scores cover only those."


def error_lines(run: Run, results: Iterable[Result]) -> Iterator[str]:
    """Each distinct error once, with the questions that met it."""
    failed: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.error:
            failed[result.error].append(result)
    for error in list(failed)[:_MOST_KINDS_OF_ERROR]:
        yield f"{run.name}: {error.rstrip('.')} ({listed(ids_of(failed[error]), MOST_IDS)})."
    if rest := [each for error in list(failed)[_MOST_KINDS_OF_ERROR:] for each in failed[error]]:
        yield f"{run.name}: other errors, as in a saved run ({listed(ids_of(rest), MOST_IDS)})."
