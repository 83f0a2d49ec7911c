"""Lay out the plot of each run's score against its cost. Places are percentages of the plot."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mothman_eval.core import Run
from mothman_eval.terminal import money, percent

_MARGIN = 6
_LABEL_GAP = 7
_MOST_TICKS = 5
_RATIO_FOR_A_LOG_SCALE = 20


class Point(NamedTuple):
    name: str
    title: str
    x: float
    y: float
    label_y: float
    is_unbeaten: bool
    """Whether no other run is both as good and as cheap, and better in one of the two."""


class CostPlot(NamedTuple):
    points: Sequence[Point]
    x_ticks: Sequence[tuple[float, str]]
    y_ticks: Sequence[tuple[float, str]]
    is_logarithmic: bool


def cost_plot(runs: Sequence[Run]) -> CostPlot | None:
    """Plot the whole runs on the same questions that have a price, if there are two or more."""
    found = [
        (run.name, cost, float(score))
        for run in runs
        if run.complete
        and (cost := run.expenses.per_thousand) is not None
        and (score := run.metrics.get("overall")) is not None
    ]
    if len(found) < 2:
        return None
    _, costs, scores = zip(*found, strict=True)
    is_log = min(costs) > 0 and max(costs) / min(costs) > _RATIO_FOR_A_LOG_SCALE
    x_ticks = _powers_of_ten(min(costs), max(costs)) if is_log else _even(0, max(costs) or 1)
    y_ticks = _even(max(min(scores) - 2, 0), min(max(scores) + 2, 100))
    scale = math.log10 if is_log else float

    def x_of(cost: float) -> float:
        return _place(scale(cost), scale(x_ticks[0]), scale(x_ticks[-1]))

    def y_of(score: float) -> float:
        return 100 - _place(score, y_ticks[0], y_ticks[-1])

    found.sort(key=lambda each: (-each[2], each[1]))
    labels = _spread([y_of(score) for _, _, score in found])
    points = [
        Point(
            name,
            f"{name}: {percent(score)}, at {money(cost)} for 1,000 questions",
            x_of(cost),
            y_of(score),
            label_y,
            not any(c <= cost and s >= score and (c, s) != (cost, score) for _, c, s in found),
        )
        for (name, cost, score), label_y in zip(found, labels, strict=True)
    ]
    xs, ys = [(x_of(t), money(t)) for t in x_ticks], [(y_of(t), f"{t:g}") for t in y_ticks]
    return CostPlot(points, xs, ys, is_log)


def _place(value: float, low: float, high: float) -> float:
    return round(_MARGIN + (100 - 2 * _MARGIN) * (value - low) / (high - low), 2)


def _even(low: float, high: float) -> list[float]:
    """Return round, evenly spaced ticks that cover a range."""
    power = 10.0 ** math.floor(math.log10((high - low) / _MOST_TICKS))
    step = next(n * power for n in (1, 2, 5, 10, 20) if (high - low) / (n * power) < _MOST_TICKS)
    first, last = math.floor(low / step), math.ceil(round(high / step, 6))
    return [round(n * step, 12) for n in range(first, last + 1)]


def _powers_of_ten(low: float, high: float) -> list[float]:
    first, last = math.floor(math.log10(low)), math.ceil(math.log10(high))
    return [10.0**exponent for exponent in range(first, last + 1)]


def _spread(places: Sequence[float]) -> list[float]:
    """Move labels, given from the top, apart so that none overlap and all stay in the plot."""
    gap = min(_LABEL_GAP, (100 - 2 * _MARGIN) / len(places))
    moved = [places[0]]
    for place in places[1:]:
        moved.append(max(place, moved[-1] + gap))
    lowest = (100 - _MARGIN - gap * below for below in reversed(range(len(moved))))
    return [round(min(each), 2) for each in zip(moved, lowest, strict=True)]
