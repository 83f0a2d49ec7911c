"""What runs cost and how slow they were: as sentences, as a table and as JSON."""

from collections.abc import Iterator, Sequence, Set
from typing import Any

from mothman_eval.core import Expenses, Run
from mothman_eval.errors import joined
from mothman_eval.gate.comparison import Comparison
from mothman_eval.report import Report
from mothman_eval.report.phrases import verdict_text
from mothman_eval.report.scores import run_title
from mothman_eval.terminal import as_prose, money, percent, signed, table

HEADERS = ("Run", "Overall", "Verdict", "Cost", "Per 1,000", "Latency p50", "p95")


def expenses_data(expenses: Expenses) -> dict[str, Any]:
    return {
        "cost": expenses.total,
        "cost_per_thousand": expenses.per_thousand,
        "latency": expenses.latency._asdict(),
    }


def model_runs(runs: Sequence[Run]) -> list[Run]:
    """Pick the runs that we asked a model for. People and replies made elsewhere have no cost."""
    return [run for run in runs if run.task and run.answered]


def cost_rows(report: Report, runs: Sequence[Run]) -> list[list[str]]:
    """Return a row for each run, or none where a sentence says it all."""
    runs = model_runs(runs)
    is_telling = len({run.model for run in runs}) > 1 or any(r.expenses.is_any_known for r in runs)
    if len(runs) < 2 or not is_telling:
        return []
    return [
        [
            run_title(run),
            percent(run.metrics.get("overall")),
            _verdict_of(run, report),
            money(run.expenses.total),
            money(run.expenses.per_thousand),
            *map(_seconds, run.expenses.latency),
        ]
        for run in runs
    ]


def cost_text(report: Report, runs: Sequence[Run]) -> str:
    rows = cost_rows(report, runs)
    parts = (table(HEADERS, rows) if rows else "", as_prose(cost_lines(runs, bool(rows))))
    return "\n\n".join(filter(None, parts))


def cost_lines(runs: Sequence[Run], has_table: bool = False) -> Iterator[str]:
    """Give the figures that no table has, and say why any is unknown or not the usual one."""
    runs = model_runs(runs)
    for run in () if has_table else runs:
        if figures := " ".join(_figures(run.expenses)):
            yield f"{run.name}: {figures}"
    yield from _unknown_cost_lines([run for run in runs if run.expenses.total is None])
    for run in runs:
        expenses, count = run.expenses, len(run.answered)
        if batched := sum(each.is_batch for each in expenses.each):
            share = "the" if batched == count else f"{batched:,} of {count:,}"
            yield f"{run.name}: {share} replies came in a batch, at its price and with no latency."
        elif 0 < len(expenses.timed) < count:
            yield f"{run.name}: {len(expenses.timed):,} of {count:,} replies have a latency."
        if expenses.total and (scoring := sum(each.scorer_dollars or 0 for each in expenses.each)):
            yield f"{run.name}: of the cost, {money(scoring)} is for scoring, and not per 1,000."


def expense_changes(comparison: Comparison) -> Iterator[str]:
    """Say how the cost and the latency differ, where they do."""
    before, after = comparison.expenses
    old, new = before.per_thousand, after.per_thousand
    if old != new and (comparison.before.task or old is not None) and comparison.after.task:
        share = f" ({100 * (new - old) / old:+.0f}%)" if old and new is not None else ""
        yield f"The cost of 1,000 questions went from {money(old)} to {money(new)}{share}."
    if before.timed and after.timed and before.latency != after.latency:
        old_p50, old_p95, new_p50, new_p95 = map(_seconds, (*before.latency, *after.latency))
        yield (
            f"As recorded, the median latency went from {old_p50} to {new_p50}, "
            f"and p95 from {old_p95} to {new_p95}."
        )


def unpriced_line(models: Set[str]) -> str:
    return f"The cost of {joined(sorted(models))} is unknown. Set a price in [tool.mothman.prices]."


def _figures(expenses: Expenses) -> Iterator[str]:
    if expenses.total is not None:
        total, per_thousand = money(expenses.total), money(expenses.per_thousand)
        yield f"cost {total}, or {per_thousand} for 1,000 questions."
    if expenses.timed:
        p50, p95 = map(_seconds, expenses.latency)
        start = "latency" if expenses.total is None else "Latency"
        yield f"{start} {p50} at the median, and {p95} at p95."


def _unknown_cost_lines(runs: Sequence[Run]) -> Iterator[str]:
    uncounted = [
        run for run in runs if any(r.reply and r.reply.prompt_tokens is None for r in run.answered)
    ]
    if names := [run.name for run in uncounted]:
        yield f"The cost of {joined(names)} is unknown, as some replies have no token counts."
    unpriced = (
        model
        for run in runs
        if run.name not in names
        for result in run.answered
        for model in result.expense.unpriced
    )
    if models := set(unpriced):
        yield unpriced_line(models)
    elif others := [run.name for run in runs if run.name not in names]:
        yield f"The cost of {joined(others)} is unknown."


def _verdict_of(run: Run, report: Report) -> str:
    found = next((each for each in report.comparisons if each.after is run), None)
    if not found:
        return "reference"
    if not (overall := found.diffs.metrics.get("overall")) or not found.is_whole:
        return "n/a"
    if found.one_model_for_both:
        return "the same model"
    return f"{verdict_text(found.diffs.verdict)} ({signed(overall.change)})"


def _seconds(seconds: float | None) -> str:
    if seconds is None:
        return "n/a"
    return f"{seconds:.1f} s" if seconds >= 1 else f"{1000 * seconds:.0f} ms"
